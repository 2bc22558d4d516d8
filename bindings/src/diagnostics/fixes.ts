import { expectArray, expectBoolean, expectObject, expectString, optional } from '../core/arguments.js';
import type { Edit, Fix } from '../types.js';

export interface ApplyFixesOptions {
  /** Whether to leave out the fixes that are not `safe`. Default: false. */
  safeOnly?: boolean | undefined;
}

/** `safe` may be missing, so that callers can bring fixes of their own. */
type Fixable = { fixes: readonly (Omit<Fix, 'safe'> & { safe?: boolean })[] };

/**
 * The source with each diagnostic's best fix applied. A fix that touches text which an earlier one changes
 * is left out whole: validate the result to get it again. An edit that several fixes share is made once.
 */
export function applyFixes(
  source: string,
  diagnostics: readonly Fixable[],
  options: ApplyFixesOptions = {},
): string {
  const plan = new EditPlan(expectString(source, 'source').length);
  const safeOnly = optional(expectBoolean, expectObject(options, 'options').safeOnly, 'options.safeOnly');
  for (const { fixes } of expectArray(diagnostics, 'diagnostics'))
    plan.add(bestFix(fixes, safeOnly)?.edits ?? []);
  return applyEdits(source, plan.edits);
}

/** @internal */
export function bestFix<T extends { safe?: boolean }>(fixes: readonly T[], safeOnly = false): T | undefined {
  return fixes.find(({ safe }) => safe || !safeOnly);
}

const FREE = 0;
const REPLACED = 1;
const INSERTED = 2;

/** Edits to one text that do not overlap. @internal */
export class EditPlan {
  readonly edits: Edit[] = [];
  readonly #keys = new Set<string>();
  /** Cell 2n is the gap before code unit n, and cell 2n + 1 is that unit. */
  readonly #cells: Uint8Array;

  constructor(private readonly length: number) {
    this.#cells = new Uint8Array(2 * length + 1);
  }

  /** Takes all the edits of a fix, or none if one overlaps an edit that was taken before. */
  add(edits: readonly Edit[]): boolean {
    if (edits.some(({ offset, length }) => !(offset >= 0 && length >= 0 && offset + length <= this.length))) {
      throw new RangeError('a fix reaches outside the source: the diagnostics belong to another text');
    }
    const isTaken = (edit: Edit) => this.#keys.has(keyOf(edit));
    if (edits.every(isTaken)) return true;
    // A closing bracket belongs to its own fix's opening one, though another fix closes at the same place.
    const fresh = edits.filter(
      (edit) => !isTaken(edit) || (edit.length === 0 && /^\s*[)\]}]/.test(edit.text)),
    );
    if (fresh.some((edit) => this.#overlaps(edit))) return false;
    for (const edit of fresh) {
      this.edits.push(edit);
      this.#keys.add(keyOf(edit));
      if (edit.length === 0) this.#cells[2 * edit.offset] = INSERTED;
      else this.#inside(edit).fill(REPLACED);
    }
    return true;
  }

  #overlaps(edit: Edit): boolean {
    if (edit.length === 0) return this.#cells[2 * edit.offset] === REPLACED;
    return this.#inside(edit).some((cell) => cell !== FREE);
  }

  #inside({ offset, length }: Edit): Uint8Array {
    return this.#cells.subarray(2 * offset + 1, 2 * (offset + length));
  }
}

function keyOf({ offset, length, text }: Edit): string {
  return `${offset} ${length} ${text}`;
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
