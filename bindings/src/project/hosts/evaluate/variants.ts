// The texts that a shader's expression can have: one for each call that leads to it, and some for each guess.
import type { Module } from '../script/module.js';
import type { Root } from '../script/roots.js';
import { flatten, type Part } from '../text.js';
import { evaluate } from './expressions.js';
import { type Plan, Run, TooMuchWork } from './run.js';
import { assumeReached } from './statements.js';
import type { Workspace } from './workspace.js';

const MAX_CALLS = 128;
/** For each call: every guess true, every guess false, and then one changed at a time. */
const MAX_CHANGED_GUESSES = 12;
/** No further variant is started after this much work. One `createShaderModule` may serve a whole project. */
const MAX_STEPS = { module: 40_000, text: 8000, part: 1000 };

/** What an author writes in the branch for a value that must not occur. */
const DELIBERATE_ERROR = /^[ \t]*(?:#error|ERROR)\b/m;

export interface Variant {
  parts: readonly Part[];
  isGuessed: boolean;
}

const changed = (plan: Plan, key: string, way: number): Plan => ({
  ...plan,
  choices: new Map(plan.choices).set(key, way),
});

const identityOf = (parts: readonly Part[]): string =>
  parts
    .map((part) => (part.kind === 'computed' ? part.text : `${part.from.offset}+${part.from.length}`))
    .join();

class Search {
  readonly variants = new Map<string, Variant>();
  private hasRefusal = false;
  private steps = 0;

  constructor(
    private readonly workspace: Workspace,
    private readonly root: Root,
    private readonly module: Module,
    private readonly isWanted: (parts: readonly Part[]) => boolean,
  ) {}

  /** Says whether the program can get to the expression. */
  explore(mustBeReached: boolean): boolean {
    const calls: Plan[] = [{ choices: new Map(), guess: true }];
    const guesses: Plan[] = [];
    for (let plan of calls) {
      const run = this.follow(plan, mustBeReached);
      for (const [key, count] of run.alternatives) {
        if (plan.choices.has(key)) continue;
        for (let way = 1; way < count && calls.length < MAX_CALLS; way++) calls.push(changed(plan, key, way));
        plan = changed(plan, key, 0);
      }
      if (run.guesses.size > 0) {
        const opposite = { ...plan, guess: false };
        const flips = [
          ...Array.from(run.guesses, (key) => changed(plan, key, 0)),
          ...Array.from(this.follow(opposite, mustBeReached).guesses, (key) => changed(opposite, key, 1)),
        ];
        guesses.push(...flips.slice(0, MAX_CHANGED_GUESSES));
      }
      // Statements stay statements, however they are filled in.
      if (this.hasRefusal && this.variants.size === 0 && this.root.role !== 'module') return true;
      if (this.isSpent) break;
    }
    for (const plan of guesses) if (!this.isSpent) this.follow(plan, mustBeReached);
    return this.hasRefusal || this.variants.size > 0;
  }

  private get isSpent(): boolean {
    return this.steps > MAX_STEPS[this.root.role];
  }

  private follow(plan: Plan, mustBeReached: boolean): Run {
    const run = new Run(this.workspace, plan);
    const parts = this.partsBy(run, mustBeReached);
    this.steps += run.steps;
    const identity = parts && identityOf(parts);
    if (!parts || identity === undefined || this.variants.has(identity)) return run;
    if (run.unmatched.size > 0 && DELIBERATE_ERROR.test(flatten(parts))) return run;
    if (this.isWanted(parts)) this.variants.set(identity, { parts, isGuessed: run.guesses.size > 0 });
    else this.hasRefusal = true;
    return run;
  }

  private partsBy(run: Run, mustBeReached: boolean): readonly Part[] | undefined {
    const { node, at, isDescriptor } = this.root;
    const frame = run.frameAround(node, this.module);
    try {
      if (mustBeReached && !assumeReached(run, node, frame)) return undefined;
      const value = evaluate(run, node, frame);
      const code = isDescriptor ? value.kind === 'object' && value.get('code', value) : value;
      return code && code.kind === 'text' ? code.parts : undefined;
    } catch (error) {
      if (!(error instanceof TooMuchWork)) throw error;
      return [{ kind: 'hole', from: at, reason: 'working it out takes too many steps' }];
    }
  }
}

/** Throws `TooLong`. */
export function variantsOf(
  workspace: Workspace,
  root: Root,
  module: Module,
  isWanted: (parts: readonly Part[]) => boolean,
): Variant[] {
  const search = new Search(workspace, root, module, isWanted);
  // Code that a constant switches off is checked too.
  if (!search.explore(true) && root.role !== 'module') search.explore(false);
  return [...search.variants.values()];
}
