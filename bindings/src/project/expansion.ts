// A shader as the core is to see it, with all that is needed to speak of it in the author's terms.
import type { Branch } from './dialects/conditions.js';
import { MappedText } from './mapped-text.js';
import type { FileRange, Problem } from './pieces.js';
import type { AnalysisOptions, Hole, Link } from './types.js';

export class Expansion extends MappedText {
  /** If one is an error, the text is not what the host would make. */
  readonly problems: Problem[] = [];
  readonly links: Link[] = [];
  /** Every branch of a condition in the files that were read, taken or not. */
  readonly branches: Branch[] = [];
  /** The author's name for each that had to be changed to be unique. */
  readonly renamed = new Map<string, string>();

  get holes(): Hole[] {
    return this.segments.flatMap(({ from, reason }) => (reason === undefined ? [] : [{ at: from, reason }]));
  }

  /** The option of that name for `validate`, `lint` and the editor services. */
  get holesOption(): AnalysisOptions['holes'] {
    const ranges = this.segments.flatMap(({ kind, offset, length }) =>
      kind === 'hole' ? [{ offset, length }] : [],
    );
    return ranges.length > 0 ? { ranges, names: [] } : undefined;
  }

  /** The text of the branches that were not taken. */
  get inactive(): FileRange[] {
    return this.branches.filter(({ isTaken }) => !isTaken).map(({ at }) => at);
  }

  /** A message, a label or an edit, with the names that the author wrote. */
  withAuthorNames(text: string): string {
    if (this.renamed.size === 0) return text;
    return text.replace(/\p{XID_Continue}+/gu, (word) => this.renamed.get(word) ?? word);
  }
}
