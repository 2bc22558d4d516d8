// Storage buffers: their size, their first contents, and their division into tables.

import type { Binding, TypeName, UsedBinding } from 'umber-wgsl';
import { type Fill, own, type State } from '../state/state.ts';
import { type Field, fieldsOf, sizeOf, type Types } from './memory.ts';
import { isFloat, writeScalar } from './scalars.ts';

/** An array in a buffer, or the one row that its other members make. */
export interface Rows {
  path: string;
  offset: number;
  stride: number;
  count: number;
  /** What a row is made of, with offsets from its start. */
  parts: { name: string; type: TypeName; offset: number }[];
}

const MAX_BUFFER_BYTES = 64 << 20;

export function bufferSize(types: Types, { name, type, layout }: UsedBinding, elements: number): number {
  const size = Math.max(sizeOf(types, type, elements), layout.buffer?.minBindingSize ?? 0);
  if (size > MAX_BUFFER_BYTES)
    throw new RangeError(`'${name}' needs more than the 64 MiB that the preview gives a buffer.`);
  return Math.ceil(size / 4) * 4;
}

export function rowsOf(types: Types, { name, type: root }: Binding, elements: number): Rows[] {
  const whole = (type: TypeName): Rows['parts'] => [{ name: '', type, offset: 0 }];
  const rootType = types[root];
  if (rootType?.kind === 'buffer') {
    return [
      { path: name, offset: 0, stride: 4, count: sizeOf(types, root, elements) >> 2, parts: whole('u32') },
    ];
  }
  const loose: Rows = { path: name, offset: 0, stride: 0, count: 1, parts: [] };
  const arrays: Rows[] = [];
  for (const member of rootType?.kind === 'struct' ? rootType.members : whole(root)) {
    const type = types[member.type];
    if (type?.kind === 'array') {
      const path = member.name ? `${name}.${member.name}` : name;
      const { stride, element } = type;
      arrays.push({
        path,
        offset: member.offset,
        stride,
        count: type.count ?? elements,
        parts: whole(element),
      });
    } else {
      loose.parts.push(member);
      loose.stride = member.offset + sizeOf(types, member.type);
    }
  }
  return loose.parts.length > 0 ? [loose, ...arrays] : arrays;
}

/** A `buffer` is shown as words, though the reflection may not list their type. */
const withWords = (types: Types): Types => ({ u32: { kind: 'scalar', size: 4, alignment: 4 }, ...types });

export function* columnsOf(types: Types, { parts }: Rows): Generator<Field> {
  for (const { name, type, offset } of parts) yield* fieldsOf(withWords(types), type, name, offset);
}

export const fillOf = ({ name, access }: Binding, state: State): Fill =>
  own(state.fills, name) ?? (access === 'read' ? 'indices' : 'zeros');

type Visit = (offset: number) => void;

/** Visits every scalar of a type in memory order. A buffer has millions, so the type is looked at only once. */
function scalarWalker(types: Types, name: TypeName, visitorOf: (scalar: TypeName) => Visit): Visit {
  const type = types[name];
  if (type?.kind === 'struct') {
    const members = type.members.map(({ type, offset }) => ({
      offset,
      walk: scalarWalker(types, type, visitorOf),
    }));
    return (at) => {
      for (const { offset, walk } of members) walk(at + offset);
    };
  }
  if (!type || !('element' in type)) return visitorOf(name);
  const walk = scalarWalker(types, type.element, visitorOf);
  if (type.kind === 'atomic') return walk;
  const [count, stride] = [type.count ?? 0, 'stride' in type ? type.stride : sizeOf(types, type.element)];
  return (at) => {
    for (let index = 0; index < count; index++) walk(at + index * stride);
  };
}

/** Random values are the same each time, so that a link shows what its author saw. */
export function firstContents(types: Types, binding: UsedBinding, state: State): ArrayBuffer {
  const view = new DataView(new ArrayBuffer(bufferSize(types, binding, state.elements)));
  const fill = fillOf(binding, state);
  let [seed, row] = [1, 0];
  const random = (): number => {
    seed = (seed * 48271) % 0x7fffffff;
    return ((seed * 48271) % 0x7fffffff) / 0x7fffffff;
  };
  const writerOf = (scalar: TypeName): Visit => {
    const scale = isFloat(scalar) ? 1 : 100;
    return (at) => writeScalar(view, scalar, at, fill === 'indices' ? row : random() * scale);
  };
  for (const { offset, stride, count, parts } of fill === 'zeros'
    ? []
    : rowsOf(types, binding, state.elements)) {
    const writers = parts.map((part) => ({
      at: offset + part.offset,
      write: scalarWalker(types, part.type, writerOf),
    }));
    for (row = 0; row < count; row++) for (const { at, write } of writers) write(at + row * stride);
  }
  return view.buffer;
}
