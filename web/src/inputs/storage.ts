// Storage buffers: their first contents, and their division into tables.

import type { Binding, Reflection, TypeName } from 'umber-wgsl';
import { type Fill, own, type State } from '../state/state.ts';
import { type Field, fieldsOf, isFloat, sizeOf, writeField } from './memory.ts';

/** An array in a buffer, or the one row that its other members make. */
export interface Rows {
  path: string;
  offset: number;
  stride: number;
  count: number;
  /** With offsets from the start of a row. */
  columns: Field[];
}

const MAX_COLUMNS = 64;
const MAX_FILLED_FIELDS = 1 << 18;

export function rowsOf(types: Reflection['types'], { name, type: root }: Binding, elements: number): Rows[] {
  const columnsOf = (type: TypeName, path = '', offset = 0): Field[] =>
    fieldsOf(types, type, path, offset).take(MAX_COLUMNS).toArray();
  const rootType = types[root];
  if (rootType?.kind === 'buffer') {
    const word = { path: '', owner: undefined, type: 'u32', scalar: 'u32', offsets: [0], columns: 1 };
    return [{ path: name, offset: 0, stride: 4, count: sizeOf(types, root, elements) >> 2, columns: [word] }];
  }
  const members = rootType?.kind === 'struct' ? rootType.members : [{ name: '', type: root, offset: 0 }];
  const loose: Rows = { path: name, offset: 0, stride: 0, count: 1, columns: [] };
  const arrays: Rows[] = [];
  for (const { name: member, type: typeName, offset } of members) {
    const type = types[typeName];
    if (type?.kind === 'array') {
      const path = member ? `${name}.${member}` : name;
      arrays.push({
        path,
        offset,
        stride: type.stride,
        count: type.count ?? elements,
        columns: columnsOf(type.element),
      });
    } else if (loose.columns.length < MAX_COLUMNS) {
      loose.columns.push(...columnsOf(typeName, member, offset));
      loose.stride = offset + sizeOf(types, typeName);
    }
  }
  return loose.columns.length > 0 ? [loose, ...arrays] : arrays;
}

export const fillOf = ({ name, access }: Binding, state: State): Fill =>
  own(state.fills, name) ?? (access === 'read' ? 'indices' : 'zeros');

/** Random values are the same each time, so that a link shows what its author saw. */
export function firstContents(size: number, tables: Rows[], fill: Fill): ArrayBuffer {
  const view = new DataView(new ArrayBuffer(size));
  let seed = 1;
  const random = (): number => {
    seed = (seed * 48271) % 0x7fffffff;
    return ((seed * 48271) % 0x7fffffff) / 0x7fffffff;
  };
  for (const { offset, stride, count, columns } of fill === 'zeros' ? [] : tables) {
    for (let row = 0; row < Math.min(count, MAX_FILLED_FIELDS / columns.length); row++) {
      for (const field of columns) {
        const next = (): number => (fill === 'indices' ? row : random() * (isFloat(field.scalar) ? 1 : 100));
        writeField(view, field, field.offsets.map(next), offset + row * stride);
      }
    }
  }
  return view.buffer;
}
