// Calls of the project's own functions.
import type { Node } from '../script/syntax.js';
import { evaluate } from './expressions.js';
import type { Run } from './run.js';
import { statementsReached } from './statements.js';
import {
  type Frame,
  type FunctionValue,
  type Inputs,
  type Lazy,
  lazy,
  UNDEFINED,
  unknownAt,
  type Value,
} from './values.js';

/** The values of a list of arguments or elements, each worked out when it is needed. */
export function inputsOf(run: Run, nodes: readonly (Node | null)[], frame: Frame): Inputs {
  run.spend(nodes.length / 16);
  const values: Lazy[] = [];
  for (const node of nodes) {
    if (node?.type === 'SpreadElement') {
      const spread = evaluate(run, node.argument, frame);
      if (spread.kind !== 'array') return { values: [...values, () => unknownAt(node, frame)], isOpen: true };
      run.spend(spread.items.length);
      for (const item of spread.items) values.push(item);
    } else {
      values.push(node ? lazy(node, frame, () => evaluate(run, node, frame)) : () => UNDEFINED);
    }
  }
  return { values };
}

export function callFunction(run: Run, callee: FunctionValue, inputs: Inputs, self?: Value): Value {
  const { node, frame: parent } = callee;
  const { module } = parent;
  const frame: Frame = { module, node, parent, values: new Map(), inputs, self };
  if (node.body.type !== 'BlockStatement') return evaluate(run, node.body, frame);
  const [first] = statementsReached(run, node.body, frame, module.scopes.returns.get(node) ?? []);
  if (first?.statement.type !== 'ReturnStatement' || node.generator) {
    return unknownAt(first?.statement ?? node, frame, 'is not seen to return a value');
  }
  return first.statement.argument ? evaluate(run, first.statement.argument, first.frame) : UNDEFINED;
}
