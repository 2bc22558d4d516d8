// Where the host sets conditions, most ways to set them are never built, and those that are never built may
// well be wrong. So a finding is reported only if no way is found to have its text without it.
import {
  type Answer,
  type Answers,
  agrees,
  and,
  type Branch,
  type Condition,
  not,
  satisfy,
} from '../dialects/conditions.js';
import { contains, endOf } from '../mapped-text.js';
import type { FileRange } from '../pieces.js';
import { identityOf, ownNotesOf } from '../report.js';
import type { FileDiagnostic } from '../types.js';
import { assuming, cover, type Expander, guardAt, holds } from './assumptions.js';
import type { Finding, Pass } from './pass.js';
import { dependsOnError, type Statement, statementAround } from './statements.js';

/** After this many further passes over one shader, only those that are made already count. */
const MAX_TRIALS = 48;
/** Of the branches that bear on one finding. The shader's own come first. */
const MAX_TURNS = 12;

const MISSING = ['unknown-name', 'unknown-member'];
/** Where one of these is reported, the names have been looked up. */
const AFTER_RESOLVING = ['argument-count', 'type-mismatch', 'no-matching-overload'];
const NEEDS_NO_TYPES = ['unknown-name', 'argument-count'];
const CLASHING = ['redeclaration', 'binding-collision', 'invalid-interface', 'duplicate-attribute'];

export class OpenConditions {
  /** Between them, they take every branch of the shader's own files. */
  readonly passes: Pass[];
  readonly #trials: Pass[] = [];

  constructor(
    private readonly expander: Expander,
    private readonly run: (expansion: Pass['expansion']) => Pass,
    /** A file's text without comments. */
    private readonly codeOf: (file: string) => string,
  ) {
    this.passes = cover(expander).map(run);
  }

  /** Whether the text alone shows other answers under which the finding goes away. This costs no pass. */
  isExplained({ diagnostic, text }: Finding, { expansion }: Pass): boolean {
    const guard = guardAt(expansion, diagnostic);
    const isPossible = (condition: Condition) => satisfy(and(guard, condition)) !== undefined;
    if (MISSING.includes(diagnostic.code)) {
      const name = text.slice(text.lastIndexOf(':') + 1);
      // What another module declares can be a member or an imported item, but no bare name here.
      const isForeign =
        diagnostic.code === 'unknown-member' || expansion.problems.some(({ at }) => contains(at, diagnostic));
      const isNear = (branch: Branch) =>
        isForeign || branch.at.file === diagnostic.file || expansion.branches.includes(branch);
      return expansion.allBranches.some(
        (each) => !each.isTaken && isNear(each) && each.declares(name) && isPossible(each.guard),
      );
    }
    if (!CLASHING.includes(diagnostic.code)) return false;
    return diagnostic.notes.some((note) => note.line > 0 && isPossible(not(guardAt(expansion, note))));
  }

  /** Whether some pass has the finding's text and nothing wrong with it. */
  isRefuted(finding: Finding, pass: Pass): boolean {
    const code = this.codeOf(finding.diagnostic.file);
    const statement = statementAround(code, finding.diagnostic);
    const mayBeSilenced = !NEEDS_NO_TYPES.includes(finding.diagnostic.code);
    const refutes = (other: Pass | undefined) =>
      other !== undefined &&
      clears(other, finding) &&
      !(mayBeSilenced && dependsOnError(code, statement, errorsOf(other)));
    if ([...this.passes, ...this.#trials].some(refutes)) return true;
    // For a warning it is enough that each branch of the shader has been seen.
    if (finding.diagnostic.severity !== 'error') return false;
    const turns = this.#turns(finding, statement, pass);
    // Such a finding rests on a chain of calls through other modules, and a few trials prove little of that.
    if (finding.isImported && !turns.next().done) return true;
    if (refutes(this.#try(oppositeOf(finding, pass)))) return true;
    for (const answer of turns) if (refutes(this.#try(answer))) return true;
    return false;
  }

  /** The answers of the pass, with one branch that bears on the finding turned over at a time. */
  *#turns({ diagnostic }: Finding, statement: Statement, { expansion }: Pass): Generator<Answer> {
    const notes = ownNotesOf(diagnostic);
    const noted = notes.flatMap((note) => statementAround(this.codeOf(note.file), note).names);
    const tests: ((branch: Branch) => boolean)[] = [
      ({ at }) => overlaps(at, statement) || notes.some((note) => overlaps(at, note)),
      (branch) => statement.names.some(branch.declares),
      (branch) => noted.some(branch.declares),
    ];
    const [guard, given, { allBranches }] = [guardAt(expansion, diagnostic), answersOf(expansion), expansion];
    const seen = new Set<Branch>();
    for (const bearsOnIt of tests) {
      for (const branch of allBranches) {
        if (seen.has(branch) || !bearsOnIt(branch)) continue;
        const answers = satisfy(and(guard, branch.isTaken ? not(branch.guard) : branch.guard));
        if (!answers) continue;
        yield assuming(new Map([...given, ...answers]));
        if (seen.add(branch).size === MAX_TURNS) return;
      }
    }
  }

  /** `undefined` if such a pass was made before, or too many were. */
  #try(answer: Answer): Pass | undefined {
    const isAlike = ({ expansion }: Pass) => agrees(expansion.questions.values(), answer);
    const isMade = this.passes.some(isAlike) || this.#trials.some(isAlike);
    if (isMade || this.#trials.length === MAX_TRIALS) return undefined;
    const pass = this.run(this.expander(answer));
    this.#trials.push(pass);
    return pass;
  }
}

function answersOf({ questions }: Pass['expansion']): Answers {
  return new Map(Array.from(questions, ([name, { answer }]) => [name, answer]));
}

/** All the answers of the pass turned over, but for those that the finding's text needs. */
function oppositeOf({ diagnostic }: Finding, { expansion }: Pass): Answer {
  const given = answersOf(expansion);
  const needed = satisfy(guardAt(expansion, diagnostic)) ?? given;
  return (question) => needed.get(question) ?? !assuming(given)(question);
}

function errorsOf({ findings }: Pass): FileRange[] {
  return findings.flatMap(({ diagnostic }) => (diagnostic.severity === 'error' ? diagnostic : []));
}

function overlaps(a: FileRange, b: FileRange): boolean {
  return a.file === b.file && a.offset < endOf(b) && b.offset < endOf(a);
}

/** Most errors can hide another on their line. */
function mayHide(other: FileDiagnostic, hidden: FileDiagnostic): boolean {
  if (other.severity !== 'error' || other.file !== hidden.file || other.line !== hidden.line) return false;
  if (hidden.code === 'unknown-name') return !AFTER_RESOLVING.includes(other.code);
  const isInArguments = MISSING.includes(other.code) && other.offset > hidden.offset;
  return !(hidden.code === 'argument-count' && isInArguments);
}

/** Whether the pass has the finding's text, and neither the finding nor what could hide it. */
export function clears({ expansion, findings }: Pass, { diagnostic }: Finding): boolean {
  const identity = identityOf(diagnostic);
  const isInTheWay = ({ diagnostic: other }: Finding) =>
    identityOf(other) === identity || mayHide(other, diagnostic);
  return !expansion.isBroken && !findings.some(isInTheWay) && holds(expansion, diagnostic);
}
