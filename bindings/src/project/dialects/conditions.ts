// Conditions whose value only the host knows, as formulas over yes-or-no questions such as `SHADOWS`.
import type { FileRange } from '../pieces.js';

/** A string is a question. */
export type Condition =
  boolean | string | { not: Condition } | { operator: 'and' | 'or'; left: Condition; right: Condition };

export type Answer = (question: string) => boolean;
export type Answers = ReadonlyMap<string, boolean>;

/** One that was put to the host and made a difference, with the answer assumed. */
export interface Question {
  name: string;
  answer: boolean;
  at: FileRange;
}

/** Whether `answer` would give the same text again. */
export function agrees(questions: Iterable<Question>, answer: Answer | undefined): boolean {
  for (const each of questions) if (answer?.(each.name) !== each.answer) return false;
  return true;
}

/** The text under one `#if`, `#else`, `@if` or the like. */
export interface Branch {
  at: FileRange;
  /** When it is taken. This takes in the branches around it, and those before it. */
  guard: Condition;
  isTaken: boolean;
  /** Whether something in it seems to declare this name. */
  declares(name: string): boolean;
}

export function not(condition: Condition): Condition {
  return typeof condition === 'boolean' ? !condition : { not: condition };
}

export function and(left: Condition, right: Condition): Condition {
  if (typeof left === 'boolean') return left && right;
  return typeof right === 'boolean' ? right && left : { operator: 'and', left, right };
}

export function or(left: Condition, right: Condition): Condition {
  if (typeof left === 'boolean') return left || right;
  return typeof right === 'boolean' ? right || left : { operator: 'or', left, right };
}

export function isTrue(condition: Condition, answer: Answer): boolean {
  if (typeof condition === 'boolean') return condition;
  if (typeof condition === 'string') return answer(condition);
  if ('not' in condition) return !isTrue(condition.not, answer);
  const left = isTrue(condition.left, answer);
  const right = isTrue(condition.right, answer);
  return condition.operator === 'and' ? left && right : left || right;
}

/** Past this many choices, a search gives up. Real conditions need a few. */
const MAX_CHOICES = 256;

type Goals = { condition: Condition; wanted: boolean; rest: Goals } | undefined;

/** Answers that make the condition true and agree with `given`. `undefined` if there are none. */
export function satisfy(condition: Condition, given?: Answers): Answers | undefined {
  let choices = 0;
  const search = (first: Goals, answers: Map<string, boolean>): Answers | undefined => {
    for (let goals = first; goals; ) {
      const { condition: goal, wanted, rest } = goals;
      goals = rest;
      if (typeof goal === 'boolean') {
        if (goal !== wanted) return undefined;
      } else if (typeof goal === 'string') {
        if ((answers.get(goal) ?? given?.get(goal)) === !wanted) return undefined;
        answers.set(goal, wanted);
      } else if ('not' in goal) {
        goals = { condition: goal.not, wanted: !wanted, rest };
      } else if ((goal.operator === 'and') === wanted) {
        goals = { condition: goal.left, wanted, rest: { condition: goal.right, wanted, rest } };
      } else {
        if (++choices > MAX_CHOICES) return undefined;
        const byLeft = search({ condition: goal.left, wanted, rest }, new Map(answers));
        if (byLeft) return byLeft;
        goals = { condition: goal.right, wanted, rest };
      }
    }
    return answers;
  };
  return search({ condition, wanted: true, rest: undefined }, new Map());
}
