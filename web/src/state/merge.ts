// Joins what two tabs made of one draft.

import { DEFAULT_STATE, type State } from './state.ts';

export type Key = keyof State;

/** Each tab has its own pane in view. */
const SHARED_KEYS = (Object.keys(DEFAULT_STATE) as Key[]).filter((key) => key !== 'pane');

/** What the user writes, and must never lose. Of two changes to any other setting, the later wins. */
export const isWritten = (key: string): boolean => ['source', 'descriptor', 'name'].includes(key);

export const differences = (a: State, b: State): Key[] =>
  SHARED_KEYS.filter((key) => a[key] !== b[key] && JSON.stringify(a[key]) !== JSON.stringify(b[key]));

/** `mine` with the changes from `base` to `theirs`, or `undefined` if both rewrote one text. */
export function merge(base: State, mine: State, theirs: State): State | undefined {
  const [myKeys, apart] = [differences(base, mine), differences(mine, theirs)];
  const theirKeys = differences(base, theirs).filter((key) => apart.includes(key));
  if (theirKeys.some((key) => isWritten(key) && myKeys.includes(key))) return undefined;
  const taken = theirKeys.filter((key) => !myKeys.includes(key));
  return { ...mine, ...Object.fromEntries(taken.map((key) => [key, theirs[key]])) };
}
