// The way through a function's statements, followed only as far as it bears on some of them.
import { contains, enclosing, isLoop, type Loop, type Node, type NodeOf, startOf } from '../script/syntax.js';
import { evaluate } from './expressions.js';
import { equality } from './operators.js';
import type { Run } from './run.js';
import { type Frame, known, type Lazy, plain, primitive, unknownAt } from './values.js';

const MAX_ITERATIONS = 1024;

export interface Reached {
  statement: Node;
  frame: Frame;
}

/**
 * The statements that hold one of `targets`, in the order in which they run. A loop whose rounds are not known is
 * given whole. With `goal`, the way leads to that node and ends before its statement.
 */
export function* statementsReached(
  run: Run,
  statement: Node,
  frame: Frame,
  targets: readonly Node[],
  goal?: Node,
): Generator<Reached> {
  run.spend(targets.length / 16);
  const inside = targets.filter((target) => contains(statement, target));
  if (inside.length === 0 || (goal && startOf(statement) > startOf(goal))) return;
  const holdsGoal = (node: Node | null | undefined) => !!goal && !!node && contains(node, goal);
  const follow = function* (nodes: readonly (Node | null | undefined)[], within = frame) {
    for (const node of nodes) {
      if (node && inside.some((target) => contains(node, target)))
        yield* statementsReached(run, node, within, inside, goal);
    }
  };
  if (statement.type === 'Program' || statement.type === 'BlockStatement') {
    yield* follow(statement.body);
  } else if (statement.type === 'IfStatement') {
    const { test, consequent, alternate } = statement;
    const isTaken = holdsGoal(statement) ? holdsGoal(consequent) : run.isTruthy(evaluate(run, test, frame));
    yield* follow([isTaken ? consequent : alternate]);
  } else if (statement.type === 'SwitchStatement') {
    yield* follow(statement.cases.find(holdsGoal)?.consequent ?? chosenCases(run, statement, frame));
  } else if (statement.type === 'TryStatement') {
    yield* follow([statement.block, statement.finalizer]);
  } else if (isLoop(statement)) {
    const rounds =
      holdsGoal(statement) || hasJumps(statement, frame) ? undefined : roundsOf(run, statement, frame);
    if (!rounds) yield { statement, frame };
    for (const item of rounds ?? []) yield* follow([statement.body], roundFrame(statement, frame, item));
  } else if (!holdsGoal(statement)) {
    yield { statement, frame };
  }
}

/** The statements of a switch that run, up to the first `break`. */
function chosenCases(run: Run, { discriminant, cases }: NodeOf<'SwitchStatement'>, frame: Frame): Node[] {
  const subject = evaluate(run, discriminant, frame);
  const matches = ({ test }: NodeOf<'SwitchCase'>) =>
    !!test && run.isTruthy(equality(run, subject, evaluate(run, test, frame)) ?? unknownAt(test, frame));
  const match = cases.findIndex(matches);
  const first = match >= 0 ? match : cases.findIndex(({ test }) => !test);
  const statements = (first < 0 ? [] : cases.slice(first))
    .flatMap(({ consequent }) => consequent)
    .flatMap((statement) => (statement.type === 'BlockStatement' ? statement.body : [statement]));
  const end = statements.findIndex(({ type }) => type === 'BreakStatement' || type === 'ThrowStatement');
  return end < 0 ? statements : statements.slice(0, end);
}

function hasJumps(loop: Loop, { module }: Frame): boolean {
  return /\b(?:break|continue)\b\s*(?:\w+\s*)?[;}\n]/.test(
    module.source.slice(loop.start ?? 0, loop.end ?? 0),
  );
}

function roundFrame(loop: Loop, parent: Frame, item: Lazy): Frame {
  return { module: parent.module, node: loop, parent, values: new Map(), inputs: { values: [item] } };
}

/** The value of a loop's variable in each round. */
export function roundsOf(run: Run, loop: Loop, frame: Frame): readonly Lazy[] | undefined {
  if (loop.type === 'ForStatement') return countedRounds(run, loop, frame);
  if (!('left' in loop) || loop.left.type !== 'VariableDeclaration') return undefined;
  const subject = evaluate(run, loop.right, frame);
  if (loop.type === 'ForOfStatement') return subject.kind === 'array' ? subject.items : undefined;
  const keys = subject.kind === 'object' ? subject.keys() : undefined;
  return keys?.map((key) => () => known(key, frame.module.rangeOf(loop.left)));
}

function countedRounds(run: Run, loop: NodeOf<'ForStatement'>, frame: Frame): Lazy[] | undefined {
  const { init, test, update } = loop;
  const [counter, ...others] = init?.type === 'VariableDeclaration' ? init.declarations : [];
  if (counter?.id.type !== 'Identifier' || !counter.init || others.length > 0 || !test || !update)
    return undefined;
  const writes = frame.module.scopes.find(counter.id.name, loop)?.writes;
  if (writes?.length !== 1 || writes[0] !== update) return undefined;
  const step = stepOf(run, update, frame);
  const start = plain(evaluate(run, counter.init, frame))?.value;
  if (typeof start !== 'number' || step === undefined) return undefined;
  const rounds: Lazy[] = [];
  while (rounds.length < MAX_ITERATIONS) {
    const value = primitive(start + step * rounds.length);
    const goesOn = plain(
      evaluate(
        run,
        test,
        roundFrame(loop, frame, () => value),
      ),
    );
    if (!goesOn?.value) return goesOn && rounds;
    rounds.push(() => value);
  }
  return undefined;
}

function stepOf(run: Run, update: Node, frame: Frame): number | undefined {
  if (update.type === 'UpdateExpression') return update.operator === '++' ? 1 : -1;
  if (update.type !== 'AssignmentExpression' || !/^[+-]=$/.test(update.operator)) return undefined;
  const step = plain(evaluate(run, update.right, frame))?.value;
  return typeof step === 'number' ? step * (update.operator === '+=' ? 1 : -1) : undefined;
}

/** Assumes each condition on the way to `node`, and says whether it can be reached. */
export function assumeReached(run: Run, node: Node, frame: Frame): boolean {
  const isBranching = ({ type }: Node) => type === 'IfStatement' || type === 'ConditionalExpression';
  for (let outer = enclosing(node, isBranching); outer; outer = enclosing(outer, isBranching)) {
    const { test, consequent } = outer as NodeOf<'IfStatement' | 'ConditionalExpression'>;
    if (contains(test, node)) continue;
    const condition = evaluate(run, test, run.frameAround(test, frame.module));
    if (!run.assume(condition, contains(consequent, node))) return false;
  }
  return true;
}
