// A shader as the core is to see it, with all that is needed to speak of it in the author's terms.
import type { Branch, Question } from './dialects/conditions.js';
import { type Inclusion, MappedText } from './mapped-text.js';
import type { FileRange, Problem } from './pieces.js';
import type { AnalysisOptions, Hole, Link } from './types.js';

export interface ExpansionProblem extends Problem {
  via?: Inclusion | undefined;
}

const WORD = /\p{XID_Continue}+/gu;

export class Expansion extends MappedText {
  /** If one is an error, the text is not what the host would make. */
  readonly problems: ExpansionProblem[] = [];
  /** After some problems the text is no use, and what the core says of it would only mislead. */
  isBroken = false;
  /** Only an editor asks for links, and to settle one may take a search of the disk. */
  readonly #links: (() => Link)[] = [];
  /** Every branch of a condition, taken or not, in the shader's files and those that they include. */
  readonly branches: Branch[] = [];
  /** The same for the modules that it imports, a list for each. */
  readonly importedBranches: Branch[][] = [];
  /** The conditions that were left to the host and made a difference, each with the answer assumed. */
  readonly questions = new Map<string, Question>();
  /** The module-scope names in the text that the host declares, each with its first use. */
  readonly externalNames = new Map<string, FileRange>();
  /** For each name that had to be changed to be unique, the author's, and the last name of its module. */
  readonly renamed = new Map<string, { name: string; module: string }>();

  /** The holes for which the text no longer has what the author wrote, so that no host could fill them in. */
  readonly lostHoles: Hole[] = [];

  /** The text that is not known. */
  get holes(): Hole[] {
    if (this.isBroken)
      return this.problems.map(({ at }) => ({ at, reason: 'the shader cannot be expanded' }));
    return [
      ...this.holeSegments.map(({ from, reason = '' }) => ({ at: from, reason })),
      ...Array.from(this.externalNames, ([name, at]) => ({ at, reason: `the host declares '${name}'` })),
    ];
  }

  /** The option of that name for `validate`, `lint` and the editor services. */
  get holesOption(): AnalysisOptions['holes'] {
    const ranges = this.holeSegments.map(({ offset, length }) => ({ offset, length }));
    const names = [...this.externalNames.keys()];
    return ranges.length + names.length > 0 ? { ranges, names } : undefined;
  }

  /** Where its includes and imports lead. */
  get links(): Link[] {
    return this.#links.map((settle) => settle());
  }

  get allBranches(): Branch[] {
    return this.branches.concat(...this.importedBranches);
  }

  /** The text of the branches that were not taken. */
  get inactive(): FileRange[] {
    return this.allBranches.filter(({ isTaken }) => !isTaken).map(({ at }) => at);
  }

  /** A message, a label or an edit, with the names that the author wrote. */
  withAuthorNames(text: string): string {
    if (this.renamed.size === 0) return text;
    return text.replace(WORD, (word) => this.renamed.get(word)?.name ?? word);
  }

  /** The same, but with its module where two things in the message would have one name. */
  inAuthorTerms(message: string): string {
    if (this.renamed.size === 0) return message;
    const words = new Set(message.match(WORD));
    return message.replace(WORD, (word) => {
      const own = this.renamed.get(word);
      if (!own) return word;
      const isAlike = (other: string) => other !== word && this.withAuthorNames(other) === own.name;
      return [...words].some(isAlike) ? `${own.module}::${own.name}` : own.name;
    });
  }

  /** Takes over what was met in reading an imported module. */
  absorb(record: Expansion, via: Inclusion): void {
    this.importedBranches.push(record.branches);
    for (const hole of record.lostHoles) this.lostHoles.push(hole);
    for (const question of record.questions.values()) {
      if (!this.questions.has(question.name)) this.questions.set(question.name, question);
    }
    for (const { code, message, at } of record.problems) this.complain(code, message, at, via);
  }

  addLink(settle: () => Link): void {
    this.#links.push(settle);
  }

  complain(code: string, message: string, at: FileRange, via?: Inclusion): void {
    if (!this.hasProblemAt(at)) this.problems.push({ code, message, at, via });
  }

  warnUnlessSaid(code: string, message: string, at: FileRange): void {
    if (!this.hasProblemAt(at)) this.problems.push({ severity: 'warning', code, message, at });
  }

  /** Only the first such problem counts: others may follow from it. */
  giveUp(code: string, message: string, at: FileRange, via?: Inclusion): void {
    if (!this.isBroken) this.problems.splice(0, Infinity, { code, message, at, via });
    this.isBroken = true;
  }

  hasProblemAt({ file, offset }: FileRange): boolean {
    return this.isBroken || this.problems.some(({ at }) => at.file === file && at.offset === offset);
  }
}
