// Arithmetic, comparison and logic.
import type { FileRange } from '../../pieces.js';
import type { Node, NodeOf } from '../script/syntax.js';
import { evaluate } from './expressions.js';
import type { Run } from './run.js';
import {
  type Frame,
  isNullish,
  known,
  partsOf,
  plain,
  primitive,
  type Unknown,
  unknownAt,
  type Value,
} from './values.js';

/** The operands may be any primitives: JavaScript's own conversions apply. */
const OPERATIONS: Record<string, (a: number, b: number) => number | boolean> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '%': (a, b) => a % b,
  '**': (a, b) => a ** b,
  '<<': (a, b) => a << b,
  '>>': (a, b) => a >> b,
  '>>>': (a, b) => a >>> b,
  '&': (a, b) => a & b,
  '|': (a, b) => a | b,
  '^': (a, b) => a ^ b,
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
};

function keyOf(value: Value): string | undefined {
  if (value.kind === 'unknown') return value.key;
  const constant = plain(value);
  return constant && `${typeof constant.value} ${constant.value}`;
}

export interface Operand {
  value: Value;
  from: FileRange;
}

export function binary(run: Run, node: NodeOf<'BinaryExpression'>, frame: Frame): Value {
  // A sum of thousands of strings leans left, and must not count as deep nesting.
  const chain = [node];
  for (let { left } = node; left.type === 'BinaryExpression'; { left } = left) chain.push(left);
  const operand = (of: Node): Operand => ({
    value: evaluate(run, of, frame),
    from: frame.module.rangeOf(of),
  });
  let left = operand(chain.at(-1)?.left ?? node.left);
  for (const link of chain.reverse()) {
    const value = operate(run, link.operator, left, operand(link.right)) ?? unknownAt(link, frame);
    left = { value, from: frame.module.rangeOf(link) };
  }
  return left.value;
}

export function operate(run: Run, operator: string, left: Operand, right: Operand): Value | undefined {
  const [a, b] = [left.value, right.value];
  if (operator === '+' && (a.kind === 'text' || b.kind === 'text')) {
    return run.join([partsOf(a, left.from), partsOf(b, right.from)]);
  }
  if (/^[=!]==?$/.test(operator)) {
    const equal = equality(run, a, b, operator.length === 3);
    return equal && operator.startsWith('!') ? negation(run, equal) : equal;
  }
  const [x, y] = [plain(a), plain(b)];
  const operation = OPERATIONS[operator];
  // Arithmetic on `undefined` means that the value is set in a way that is not seen here.
  if (x?.value != null && y?.value != null && operation)
    return primitive(operation(x.value as number, y.value as number));
  return derived(operator, a, b);
}

/** The unknown result of an operation on an unknown value. */
function derived(operator: string, a: Value, b: Value): Unknown | undefined {
  const cause = a.kind === 'unknown' ? a : b;
  const keys = [keyOf(a), keyOf(b)];
  if (cause.kind !== 'unknown' || keys.some((key) => key === undefined || key.length > 1000))
    return undefined;
  return { kind: 'unknown', key: `(${keys.join(operator)})`, reason: cause.reason };
}

export function equality(run: Run, a: Value, b: Value, isStrict = true): Value | undefined {
  const [x, y] = [plain(a), plain(b)];
  // biome-ignore lint/suspicious/noDoubleEquals: this is the program's own `==`.
  if (x && y) return primitive(isStrict ? x.value === y.value : x.value == y.value);
  const [subject, constant] = x ? [b, a] : [a, b];
  if (subject.kind !== 'unknown') return isNullish(constant) ? primitive(false) : derived('=', a, b);
  const result = derived('=', subject, constant);
  if (!result || constant.kind === 'unknown') return result;
  // Programs mix `x != null` with `x`, and `x === true` with `x`, for one and the same condition.
  if (isNullish(constant)) return { ...result, test: () => !run.isTruthy(subject) };
  const flag = constant.kind === 'primitive' ? constant.value : undefined;
  if (typeof flag === 'boolean') return { ...result, test: () => run.isTruthy(subject) === flag };
  return { ...result, test: () => run.guessEqual(subject.key, keyOf(constant) ?? '') };
}

function negation(run: Run, value: Value): Value {
  if (value.kind !== 'unknown') return primitive(!run.isTruthy(value));
  return { ...value, key: `!${value.key}`, test: () => !run.isTruthy(value) };
}

export function unary(run: Run, node: NodeOf<'UnaryExpression'>, frame: Frame): Value | undefined {
  const value = evaluate(run, node.argument, frame);
  if (node.operator === '!') return negation(run, value);
  if (node.operator === 'void') return primitive(undefined);
  const constant = plain(value);
  if (!constant) return derived(node.operator, value, primitive(0));
  if (node.operator === 'typeof') return known(typeof constant.value, frame.module.rangeOf(node));
  const number = Number(constant.value);
  return node.operator === 'delete' || node.operator === 'throw'
    ? undefined
    : primitive({ '-': -number, '+': number, '~': ~number }[node.operator]);
}

export function logical(run: Run, node: NodeOf<'LogicalExpression'>, frame: Frame): Value {
  const left = evaluate(run, node.left, frame);
  const right = () => evaluate(run, node.right, frame);
  if (node.operator === '??') return isNullish(left) ? right() : left;
  const isAnd = node.operator === '&&';
  if (left.kind !== 'unknown') return run.isTruthy(left) === isAnd ? right() : left;
  const test = () => (run.isTruthy(left) === isAnd ? run.isTruthy(right()) : !isAnd);
  return { ...unknownAt(node, frame), reason: left.reason, test };
}
