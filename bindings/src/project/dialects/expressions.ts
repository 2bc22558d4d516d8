// The expressions of `#if` and `@if`: C's, without `?:`. Those of naga_oil and WESL are subsets.
import { HOLE } from '../mapped-text.js';
import { and, type Condition, not, or } from './conditions.js';
import { isName, type Token } from './tokens.js';

export type Expression =
  | { kind: 'number'; value: number }
  /** A 'hole' is named by its offset. */
  | { kind: 'name' | 'defined' | 'hole'; name: string }
  | { kind: 'binary'; operator: string; left: Expression; right: Expression };

/** A word that is no number stands for itself, so that `#if MODE == fast` can be told. */
export type Value = number | string;

/** A name's value: `false` if it is not defined, and `undefined` if only the host knows. */
export type LookUp = (name: string) => Value | false | undefined;

type Operation = (left: number, right: number) => number | boolean;

/** From the loosest to the tightest. */
const LEVELS: Record<string, Operation>[] = [
  { '||': (a, b) => Boolean(a || b) },
  { '&&': (a, b) => Boolean(a && b) },
  { '|': (a, b) => a | b },
  { '^': (a, b) => a ^ b },
  { '&': (a, b) => a & b },
  { '==': (a, b) => a === b, '!=': (a, b) => a !== b },
  { '<': (a, b) => a < b, '<=': (a, b) => a <= b, '>': (a, b) => a > b, '>=': (a, b) => a >= b },
  { '<<': (a, b) => a << b, '>>': (a, b) => a >> b },
  { '+': (a, b) => a + b, '-': (a, b) => a - b },
  { '*': (a, b) => a * b, '/': (a, b) => Math.trunc(a / b), '%': (a, b) => a % b },
];

const OPERATORS = new Map(
  LEVELS.flatMap((level, rank) => Object.entries(level).map(([text, apply]) => [text, { rank, apply }])),
);

/** This bounds the depth of every walk over an expression. */
const MAX_TOKENS = 500;

const ZERO: Expression = { kind: 'number', value: 0 };

export const negated = (left: Expression): Expression => ({
  kind: 'binary',
  operator: '==',
  left,
  right: ZERO,
});

export function toValue(text: string): Value {
  const bare = text.trim().replace(/^\((.*)\)$/, '$1');
  if (bare === 'true' || bare === 'false') return Number(bare === 'true');
  const number = Number(bare.replace(/(?<=\d)[ui]$/, ''));
  return Number.isNaN(number) ? bare : number;
}

/** `undefined` unless the tokens are exactly one expression. */
export function parseExpression(tokens: readonly Token[]): Expression | undefined {
  let index = 0;
  const accept = (text: string) => tokens[index]?.text === text && ++index > 0;

  function operand(): Expression | undefined {
    const token = tokens[index++];
    if (!token) return undefined;
    const { text } = token;
    if (text === '(') {
      const inner = binary(0);
      return accept(')') ? inner : undefined;
    }
    if (text === '!' || text === '-') {
      const right = operand();
      return right && (text === '!' ? negated(right) : { kind: 'binary', operator: '-', left: ZERO, right });
    }
    if (text === 'defined') {
      const isWrapped = accept('(');
      const name = tokens[index++];
      return isName(name) && (!isWrapped || accept(')')) ? { kind: 'defined', name: name.text } : undefined;
    }
    if (text === HOLE) return { kind: 'hole', name: `${HOLE}${token.offset}` };
    const value = toValue(text);
    if (typeof value === 'number') return { kind: 'number', value };
    return isName(token) ? { kind: 'name', name: text } : undefined;
  }

  function binary(lowestRank: number): Expression | undefined {
    let left = operand();
    for (;;) {
      const operator = tokens[index]?.text ?? '';
      const rank = OPERATORS.get(operator)?.rank ?? -1;
      if (!left || rank < lowestRank) return left;
      index++;
      const right = binary(rank + 1);
      left = right && { kind: 'binary', operator, left, right };
    }
  }

  const expression = tokens.length <= MAX_TOKENS ? binary(0) : undefined;
  return index === tokens.length ? expression : undefined;
}

/** Each comparison that cannot be worked out becomes a question of its own, spelled as it is written. */
export function toCondition(expression: Expression, lookUp: LookUp): Condition {
  if (expression.kind === 'binary') {
    const { operator, left, right } = expression;
    if (operator === '&&') return and(toCondition(left, lookUp), toCondition(right, lookUp));
    if (operator === '||') return or(toCondition(left, lookUp), toCondition(right, lookUp));
    if (right === ZERO) return not(toCondition(left, lookUp));
  }
  const value = evaluate(expression, lookUp);
  return value === undefined ? spell(expression) : Boolean(value);
}

/** `undefined` if only the host knows. */
export function evaluate(expression: Expression, lookUp: LookUp): Value | undefined {
  if (expression.kind === 'number') return expression.value;
  if (expression.kind === 'hole') return undefined;
  if (expression.kind !== 'binary') {
    const value = lookUp(expression.name);
    if (value === undefined) return undefined;
    return expression.kind === 'defined' ? Number(value !== false) : value || 0;
  }
  const [left, right] = [evaluate(expression.left, lookUp), evaluate(expression.right, lookUp)];
  if (typeof left === 'string' && /^[=!]=$/.test(expression.operator)) {
    const isSame = left === (typeof right === 'string' ? right : spell(expression.right));
    return Number(isSame === (expression.operator === '=='));
  }
  if (left === undefined || right === undefined) return undefined;
  return Number(OPERATORS.get(expression.operator)?.apply(Number(left), Number(right)));
}

function spell(expression: Expression): string {
  if (expression.kind === 'number') return `${expression.value}`;
  if (expression.kind !== 'binary') return expression.name;
  const [left, right] = [expression.left, expression.right].map((side) =>
    side.kind === 'binary' ? `(${spell(side)})` : spell(side),
  );
  return `${left} ${expression.operator} ${right}`;
}
