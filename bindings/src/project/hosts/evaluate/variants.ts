// The texts that a shader's expression can have: one for each call that leads to it, and some for each guess.
import type { Module } from '../script/module.js';
import type { Root } from '../script/roots.js';
import { type Part, textOf } from '../text.js';
import { evaluate } from './expressions.js';
import { type Plan, Run, TooMuchWork } from './run.js';
import { assumeReached } from './statements.js';
import type { Workspace } from './workspace.js';

const MAX_RUNS = 128;
/** For each call: every guess true, every guess false, and then one changed at a time. */
const MAX_CHANGED_GUESSES = 12;

export interface Variant {
  parts: readonly Part[];
  isGuessed: boolean;
}

function attempt(
  run: Run,
  { node, at, role }: Root,
  module: Module,
  mustBeReached: boolean,
): readonly Part[] | undefined {
  const frame = run.frameAround(node, module);
  try {
    if (mustBeReached && !assumeReached(run, node, frame)) return undefined;
    let value = evaluate(run, node, frame);
    if (role === 'module' && value.kind === 'object') value = value.get('code', value) ?? value;
    return value.kind === 'text' ? value.parts : undefined;
  } catch (error) {
    if (!(error instanceof TooMuchWork)) throw error;
    return [{ kind: 'hole', from: at, reason: 'working it out takes too many steps' }];
  }
}

function explore(workspace: Workspace, root: Root, module: Module, mustBeReached: boolean): Variant[] {
  const variants = new Map<string, Variant>();
  const calls: Plan[] = [{ choices: new Map(), guess: true }];
  const guesses: Plan[] = [];
  const changed = (plan: Plan, key: string, way: number) => ({
    ...plan,
    choices: new Map(plan.choices).set(key, way),
  });
  const follow = (plan: Plan): Run => {
    const run = new Run(workspace, plan);
    const parts = attempt(run, root, module, mustBeReached);
    const identity = parts
      ?.map((part) => `${part.kind === 'written' ? part.from.offset : ''}:${textOf(part)}`)
      .join();
    if (parts && identity && !variants.has(identity))
      variants.set(identity, { parts, isGuessed: run.guesses.size > 0 });
    return run;
  };
  for (const first of calls) {
    const run = follow(first);
    let plan = first;
    for (const [key, count] of run.alternatives) {
      if (plan.choices.has(key)) continue;
      for (let way = 1; way < count && calls.length < MAX_RUNS; way++) calls.push(changed(plan, key, way));
      plan = changed(plan, key, 0);
    }
    if (run.guesses.size === 0) continue;
    const opposite = { ...plan, guess: false };
    const flips = [
      ...Array.from(run.guesses, (key) => changed(plan, key, 0)),
      ...Array.from(follow(opposite).guesses, (key) => changed(opposite, key, 1)),
    ];
    guesses.push(...flips.slice(0, MAX_CHANGED_GUESSES));
  }
  for (const plan of guesses.slice(0, MAX_RUNS)) follow(plan);
  return [...variants.values()];
}

/** Throws `TooLong`. */
export function variantsOf(workspace: Workspace, root: Root, module: Module): Variant[] {
  const variants = explore(workspace, root, module, true);
  // Code that a constant switches off is checked too.
  return variants.length > 0 || root.role === 'module' ? variants : explore(workspace, root, module, false);
}
