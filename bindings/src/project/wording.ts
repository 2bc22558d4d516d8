// Parts of messages.
import { closest, distance } from 'fastest-levenshtein';

/** Such as "'a', 'b' or 'c'". */
export function quoted(words: readonly string[], conjunction: 'and' | 'or'): string {
  const all = words.map((word) => `'${word}'`);
  return all.length > 1 ? `${all.slice(0, -1).join(', ')} ${conjunction} ${all.at(-1)}` : all.join('');
}

/** The end of a message about `word`, if a candidate is near enough to be what was meant. */
export function didYouMean(word: string, candidates: readonly string[]): string {
  if (candidates.length === 0) return '';
  const best = closest(word, candidates);
  const isNear = distance(word.toLowerCase(), best.toLowerCase()) <= Math.max(1, (word.length + 1) / 3);
  return isNear ? `; did you mean '${best}'?` : '';
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** The first few different words, and how many more there are. */
export function listed(words: readonly string[]): string {
  const all = [...new Set(words)];
  if (all.length <= 5) return quoted(all, 'and');
  return `'${all.slice(0, 4).join("', '")}' and ${all.length - 4} more`;
}
