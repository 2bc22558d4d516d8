import { expectArray, expectString } from '../core/arguments.js';
import type { Diagnostic, Edit } from '../types.js';

/**
 * The source with each diagnostic's best fix applied. A fix that touches text which an earlier one changes
 * is left out whole: validate the result to get it again. An edit that several fixes share is made once.
 */
export function applyFixes(source: string, diagnostics: readonly Pick<Diagnostic, 'fixes'>[]): string {
  expectString(source, 'source');
  const chosen: Edit[] = [];
  for (const diagnostic of expectArray(diagnostics, 'diagnostics')) {
    const edits = (diagnostic.fixes[0]?.edits ?? []).filter((edit) => !chosen.some((c) => isSame(c, edit)));
    if (
      edits.some(({ offset, length }) => !(offset >= 0 && length >= 0 && offset + length <= source.length))
    ) {
      throw new RangeError('a fix reaches outside the source: the diagnostics belong to another text');
    }
    if (!edits.some((edit) => chosen.some((other) => overlap(edit, other)))) chosen.push(...edits);
  }
  return applyEdits(source, chosen);
}

/** The edits must not overlap. Insertions at one offset keep their order, and precede a replacement there. */
export function applyEdits(source: string, edits: readonly Edit[]): string {
  let [result, position] = ['', 0];
  for (const edit of [...edits].sort((a, b) => a.offset - b.offset || a.length - b.length)) {
    result += source.slice(position, edit.offset) + edit.text;
    position = edit.offset + edit.length;
  }
  return result + source.slice(position);
}

function isSame(a: Edit, b: Edit): boolean {
  return a.offset === b.offset && a.length === b.length && a.text === b.text;
}

function overlap(a: Edit, b: Edit): boolean {
  return a.offset < b.offset + b.length && b.offset < a.offset + a.length;
}
