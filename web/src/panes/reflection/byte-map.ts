// Draws a struct as rows of 16 bytes, with its padding hatched.

import type { Member, TypeName } from 'umber-wgsl';
import { sizeOf, type Types } from '../../inputs/memory.ts';
import { h } from '../../ui/dom.ts';
import { count } from '../../ui/widgets.ts';

const ROW_BYTES = 16;
/** Of a padded array that is larger, only the first elements are drawn one by one. */
const MAX_DETAILED_BYTES = 128;
/** After these, each part that is left is one block. */
const MAX_RUNS = 400;
const MAX_MEMBERS = 128;
const COLOURS = 6;

interface Run {
  start: number;
  end: number;
  /** Padding has none. */
  member?: Member;
  /** The bytes of padding in a block that is too large to draw in detail. */
  padding?: number;
}

/** The bytes of a type that hold data. */
function dataBytes(types: Types, name: TypeName, known = new Map<TypeName, number>()): number {
  const type = types[name];
  let bytes = known.get(name);
  if (bytes !== undefined) return bytes;
  if (type?.kind === 'struct')
    bytes = type.members.reduce((sum, m) => sum + dataBytes(types, m.type, known), 0);
  else if (type?.kind === 'array' || type?.kind === 'matrix')
    bytes = (type.count ?? 1) * dataBytes(types, type.element, known);
  else bytes = sizeOf(types, name);
  known.set(name, bytes);
  return bytes;
}

function runsOf(types: Types, members: Member[], size: number): Run[] {
  const runs: Run[] = [];
  const padTo = (end: number): void => {
    const start = runs.at(-1)?.end ?? 0;
    if (start < end) runs.push({ start, end });
  };
  const known = new Map<TypeName, number>();
  const add = (member: Member, start: number, bytes: number, padding: number): void => {
    padTo(start);
    const last = runs.at(-1);
    if (last?.member === member && !last.padding && !padding) last.end += bytes;
    else runs.push({ start, end: start + bytes, member, padding });
  };
  const place = (member: Member, name: TypeName, start: number): void => {
    const [type, bytes] = [types[name], sizeOf(types, name)];
    const padding = bytes - dataBytes(types, name, known);
    const isDetailed = padding > 0 && runs.length < MAX_RUNS;
    if (isDetailed && type?.kind === 'struct') {
      for (const inner of type.members) place(member, inner.type, start + inner.offset);
    } else if (isDetailed && (type?.kind === 'array' || type?.kind === 'matrix')) {
      const { element, stride } = type;
      const length = type.count ?? 1;
      const drawn =
        bytes <= MAX_DETAILED_BYTES ? length : Math.max(1, Math.floor(MAX_DETAILED_BYTES / stride / 2));
      for (let index = 0; index < drawn; index++) place(member, element, start + index * stride);
      const rest = length - drawn;
      if (rest > 0) add(member, start + drawn * stride, rest * stride, (padding / length) * rest);
    } else add(member, start, bytes, padding);
  };
  for (const member of members) place(member, member.type, member.offset);
  padTo(size);
  return runs;
}

function cells(runs: Run[], members: Member[]): HTMLElement[] {
  const elements: HTMLElement[] = [];
  const named = new Set<Member>();
  for (const { start, end, member, padding } of runs) {
    for (let at = start; at < end; ) {
      const column = at % ROW_BYTES;
      const wholeRows = column === 0 ? Math.floor((end - at) / ROW_BYTES) : 0;
      const bytes = wholeRows > 1 ? wholeRows * ROW_BYTES : Math.min(end - at, ROW_BYTES - column);
      if (column === 0) elements.push(h('span', { class: 'offset' }, `${at}`));
      const inside = padding ? `, ${padding.toLocaleString('en')} of them padding` : '';
      const title = `${member ? `${member.name}: ${member.type}` : 'padding'}, bytes ${start} to ${end - 1}${inside}`;
      const cell = h('span', {
        title,
        class: member ? `bytes hue-${members.indexOf(member) % COLOURS}` : 'bytes padding',
      });
      cell.style.gridColumn = `span ${Math.min(bytes, ROW_BYTES)}`;
      if (member && !named.has(member)) cell.append(h('b', {}, member.name), h('span', {}, member.type));
      if (!member || wholeRows > 1)
        cell.append(
          h(
            'i',
            {},
            wholeRows > 1 ? count(bytes, 'byte') + (bytes === end - start ? inside : '') : `${bytes}`,
          ),
        );
      cell.classList.toggle('padded', !!padding);
      cell.classList.toggle('tall', wholeRows > 1);
      if (member) named.add(member);
      elements.push(cell);
      at += bytes;
    }
  }
  return elements;
}

export function byteMap(types: Types, name: TypeName): HTMLElement | false {
  const type = types[name];
  if (type?.kind !== 'struct') return false;
  const members = type.members.slice(0, MAX_MEMBERS);
  const end = type.members[MAX_MEMBERS]?.offset ?? type.size;
  const last = types[type.members.at(-1)?.type ?? ''];
  const isOpenEnded = last?.kind === 'array' && last.count === null;
  const padding = type.size - dataBytes(types, name);
  const facts = [
    count(type.size, 'byte') + (isOpenEnded ? ' with one element' : ''),
    `aligned to ${type.alignment}`,
    padding > 0 ? `${padding} of padding` : 'no padding',
    end < type.size && `first ${MAX_MEMBERS} members shown`,
  ];
  return h(
    'figure',
    { class: 'byte-map', 'aria-label': `Layout of ${name}` },
    h(
      'figcaption',
      {},
      h('code', { class: 'token-type' }, name),
      h('small', {}, facts.filter(Boolean).join(' · ')),
    ),
    h('div', { class: 'grid' }, ...cells(runsOf(types, members, end), members)),
  );
}
