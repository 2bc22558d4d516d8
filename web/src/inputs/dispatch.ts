// How many workgroups a compute entry point gets.

import type { EntryPoint } from 'umber-wgsl';
import { MAX_COUNT, type State } from '../state/state.ts';
import type { Types } from './memory.ts';
import { rowsOf } from './storage.ts';
import { STORAGE_SIDE, textureExtent } from './textures.ts';

/** Lays `elements` out as a row, a square or a cube: over the axes along which the workgroup extends. */
function gridFor(elements: number, sizes: number[]): number[] {
  let axes = sizes.filter((size) => size > 1).length;
  if (axes === 0) return [elements, 1, 1];
  let left = elements;
  return sizes.map((size) => {
    if (size === 1) return 1;
    // A cube root may come out a little over a whole number.
    const groups = Math.ceil(left ** (1 / axes--) / size - 1e-9);
    left = Math.ceil(left / (groups * size));
    return groups;
  });
}

export const workgroupSizes = ({ workgroupSize }: EntryPoint): number[] =>
  (workgroupSize ?? []).map((size) => size || 1);

/** An invocation for each texel of a storage texture, or else for each element of the longest array. */
function workgroupsToCover(types: Types, entryPoint: EntryPoint, elements: number): number[] {
  const sizes = workgroupSizes(entryPoint);
  const [texture] = entryPoint.bindings.flatMap(({ layout }) => layout.storageTexture ?? []);
  if (texture) {
    return textureExtent(texture.viewDimension, STORAGE_SIDE).map((length, axis) =>
      Math.ceil(length / (sizes[axis] ?? 1)),
    );
  }
  const buffers = entryPoint.bindings.filter(({ addressSpace }) => addressSpace === 'storage');
  const counts = buffers.flatMap((binding) => rowsOf(types, binding, elements).map(({ count }) => count));
  return gridFor(Math.max(1, ...counts), sizes);
}

export function workgroupsOf(
  types: Types,
  entryPoint: EntryPoint,
  { workgroups, elements }: State,
): number[] {
  return workgroupsToCover(types, entryPoint, elements).map((covering, axis) => {
    const chosen = workgroups === null ? null : workgroups[axis];
    return chosen === null ? Math.min(MAX_COUNT, covering) : (chosen ?? 1);
  });
}
