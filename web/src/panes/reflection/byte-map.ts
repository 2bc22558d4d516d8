// Draws a struct as rows of 16 bytes, with its padding hatched.

import type { Member, Reflection, TypeName } from 'umber-wgsl';
import { fieldsOf, scalarSize, sizeOf } from '../../inputs/memory.ts';
import { h } from '../../ui/dom.ts';
import { count } from '../../ui/widgets.ts';

type Types = Reflection['types'];

const ROW_BYTES = 16;
/** A larger member is one block, without the padding inside it. */
const MAX_DETAILED_BYTES = 128;
const MAX_MEMBERS = 128;
const COLOURS = 6;

interface Run {
  start: number;
  end: number;
  /** Padding has none. */
  member?: Member;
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
  const add = (member: Member, start: number, bytes: number): void => {
    padTo(start);
    const last = runs.at(-1);
    if (last?.member === member) last.end += bytes;
    else runs.push({ start, end: start + bytes, member });
  };
  for (const member of members) {
    const bytes = sizeOf(types, member.type);
    if (bytes > MAX_DETAILED_BYTES) add(member, member.offset, bytes);
    else {
      for (const { scalar, offsets } of fieldsOf(types, member.type, '', member.offset)) {
        for (const offset of offsets) add(member, offset, scalarSize(scalar));
      }
    }
  }
  padTo(size);
  return runs;
}

function cells(runs: Run[], members: Member[]): HTMLElement[] {
  const elements: HTMLElement[] = [];
  const named = new Set<Member>();
  for (const { start, end, member } of runs) {
    for (let at = start; at < end; ) {
      const column = at % ROW_BYTES;
      const wholeRows = column === 0 ? Math.floor((end - at) / ROW_BYTES) : 0;
      const bytes = wholeRows > 1 ? wholeRows * ROW_BYTES : Math.min(end - at, ROW_BYTES - column);
      if (column === 0) elements.push(h('span', { class: 'offset' }, `${at}`));
      const title = `${member ? `${member.name}: ${member.type}` : 'padding'}, bytes ${start} to ${end - 1}`;
      const cell = h('span', {
        title,
        class: member ? `bytes hue-${members.indexOf(member) % COLOURS}` : 'bytes padding',
      });
      cell.style.gridColumn = `span ${Math.min(bytes, ROW_BYTES)}`;
      if (member && !named.has(member)) cell.append(h('b', {}, member.name), h('span', {}, member.type));
      if (!member || wholeRows > 1)
        cell.append(h('i', {}, wholeRows > 1 ? count(bytes, 'byte') : `${bytes}`));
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
