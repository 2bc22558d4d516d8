// Reads and writes WGSL values in bytes, by their reflected layout.

import type { Reflection, TypeName } from 'umber-wgsl';
import { readScalar, scalarSize, writeScalar } from './scalars.ts';

export type Types = Reflection['types'];

/** A scalar, vector or matrix inside a larger value. */
export interface Field {
  /** Such as `lights[2].color`. */
  path: string;
  /** The struct that declares it, if one does. */
  owner: TypeName | undefined;
  type: TypeName;
  scalar: TypeName;
  /** Of each component; a matrix goes column by column. */
  offsets: number[];
  /** 1, except for a matrix. */
  columns: number;
}

/** `color` for `lights[2].color`. */
export const lastName = (path: string): string => path.replace(/^.*\./, '').replace(/\[.*/, '');

/** With `elements` in a runtime-sized array, if the type ends in one. */
export function sizeOf(types: Types, name: TypeName, elements = 1): number {
  const type = types[name];
  if (type?.kind === 'buffer') return type.count ?? 4 * elements;
  if (!type || !('size' in type)) return 0;
  const tail = type.kind === 'struct' ? types[type.members.at(-1)?.type ?? ''] : type;
  return type.size + (tail?.kind === 'array' && tail.count === null ? (elements - 1) * tail.stride : 0);
}

const sequence = (length: number, start: number, stride: number): number[] =>
  Array.from({ length }, (_, index) => start + index * stride);

/** In memory order. It is lazy, because an array can be huge. A runtime-sized array gives one element. */
export function* fieldsOf(
  types: Types,
  name: TypeName,
  path = '',
  offset = 0,
  owner?: TypeName,
): Generator<Field> {
  const type = types[name];
  switch (type?.kind) {
    case 'struct':
      for (const member of type.members) {
        const memberPath = path ? `${path}.${member.name}` : member.name;
        yield* fieldsOf(types, member.type, memberPath, offset + member.offset, name);
      }
      break;
    case 'array':
      for (let index = 0; index < (type.count ?? 1); index++) {
        yield* fieldsOf(types, type.element, `${path}[${index}]`, offset + index * type.stride, owner);
      }
      break;
    case 'atomic':
      yield* fieldsOf(types, type.element, path, offset, owner);
      break;
    case 'matrix':
      for (const column of fieldsOf(types, type.element, path, 0, owner)) {
        const starts = sequence(type.count, offset, type.stride);
        const offsets = starts.flatMap((start) => column.offsets.map((row) => start + row));
        yield { ...column, type: name, offsets, columns: type.count };
      }
      break;
    case 'vector': {
      const offsets = sequence(type.count, offset, scalarSize(type.element));
      yield { path, owner, type: name, scalar: type.element, offsets, columns: 1 };
      break;
    }
    case 'scalar':
      yield { path, owner, type: name, scalar: name, offsets: [offset], columns: 1 };
  }
}

export function writeField(view: DataView, { scalar, offsets }: Field, values: number[]): void {
  for (const [index, offset] of offsets.entries()) writeScalar(view, scalar, offset, values[index] ?? 0);
}

export const readField = (view: DataView, { scalar, offsets }: Field, base = 0): number[] =>
  offsets.map((offset) => readScalar(view, scalar, base + offset));
