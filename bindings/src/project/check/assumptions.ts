// The answers that are tried for the conditions which only the host knows.
import { type Answer, type Answers, type Branch, type Condition, satisfy } from '../dialects/conditions.js';
import type { Expansion } from '../expansion.js';
import { contains } from '../mapped-text.js';
import type { FileRange } from '../pieces.js';

/** Expands a shader, with these answers for the host. */
export type Expander = (answer: Answer) => Expansion;

/** An `#if` with more branches than this has some that go unseen. */
const MAX_COVERING = 64;

/** What is not chosen is on, since a text with more in it has more of the names that it uses. */
export const assuming = (answers: Answers) => (question: string) => answers.get(question) ?? true;

const keyOf = ({ at }: Branch) => `${at.file}:${at.offset}:${at.length}`;

/** Few expansions that between them take every branch, but for those of imported modules. */
export function cover(expander: Expander): Expansion[] {
  const expansions: Expansion[] = [];
  const waiting = new Map<string, Branch>();
  const done = new Set<string>();
  let answers = new Map<string, boolean>();
  do {
    const expansion = expander(assuming(answers));
    expansions.push(expansion);
    if (expansion.isBroken) break;
    for (const branch of expansion.branches) {
      if (branch.guard === false) continue;
      if (branch.isTaken) done.add(keyOf(branch));
      else waiting.set(keyOf(branch), branch);
    }
    answers = new Map();
    for (const [key, { guard }] of waiting) {
      const needed = done.has(key) ? undefined : satisfy(guard, answers);
      if (!needed) continue;
      for (const [question, answer] of needed) answers.set(question, answer);
      done.add(key);
    }
  } while (answers.size > 0 && expansions.length < MAX_COVERING);
  return expansions;
}

/** What must hold for the text at a place to be there: the guard of the innermost branch around it. */
export function guardAt({ allBranches }: Expansion, place: FileRange): Condition {
  const around = allBranches
    .filter(({ at }) => contains(at, place))
    .sort((a, b) => a.at.length - b.at.length);
  return (around.find(({ isTaken }) => isTaken) ?? around[0])?.guard ?? true;
}

export function holds({ segments }: Expansion, place: FileRange): boolean {
  const start = { file: place.file, offset: place.offset, length: 0 };
  return segments.some(({ from }) => contains(from, start));
}
