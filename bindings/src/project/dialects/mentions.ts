// Whether a branch bears on a name, going by its text alone.
import { lastAtMost } from '../../diagnostics/lines.js';
import { endOf, type Range } from '../mapped-text.js';
import type { Source } from './source.js';
import { findWord } from './tokens.js';

/**
 * By a keyword, as a macro, by an import, or as a member or a parameter. It is tried at the start of each use of a
 * name, so it may look only so far back.
 */
const DECLARED =
  /(?<=\b(?:(?:let|var|const|override|fn|struct|alias|define)\s|var\s*<[^>]{0,100}>)\s*)|(?<=\bimport\b[^;#(]{0,4000})\w+\b(?!::)|\w+\s*:(?!:)/y;

/** Each branch of a file is asked about the same few names, in many expansions. */
const offsetsBySource = new WeakMap<Source, Map<string, number[]>>();

export function seemsToDeclare(source: Source, range: Range, name: string): boolean {
  const offsets = offsetsOf(source, name);
  const first = lastAtMost(offsets, Number, range.offset - 1) + 1;
  for (let index = first; index < offsets.length; index++) {
    const offset = offsets[index] as number;
    if (offset >= endOf(range)) break;
    DECLARED.lastIndex = offset - range.offset;
    if (DECLARED.test(source.code.slice(range.offset, endOf(range)))) return true;
  }
  return false;
}

function offsetsOf(source: Source, name: string): number[] {
  const byName = offsetsBySource.get(source) ?? new Map<string, number[]>();
  let offsets = byName.get(name);
  if (!offsets) {
    offsets = findWord(source.code, name);
    offsetsBySource.set(source, byName.set(name, offsets));
  }
  return offsets;
}
