// Wrong use of the command, and the wording that its messages share.

/** It gets one line, and exit code 2. */
export class UsageError extends Error {}

export function list(items: readonly string[], joint: 'and' | 'or'): string {
  return items.length > 1 ? `${items.slice(0, -1).join(', ')} ${joint} ${items.at(-1)}` : items.join();
}

export function count(number: number, noun: string, plural = `${noun}s`): string {
  return `${number === 0 ? 'no' : number} ${number === 1 ? noun : plural}`;
}

export function oneOf<const T extends string>(
  what: string,
  value: string | undefined,
  choices: readonly T[],
) {
  if (value === undefined || choices.includes(value as T)) return value as T | undefined;
  throw new UsageError(
    `${what} must be ${list(choices, 'or')}${value && `, not '${value}'`}; see umber --help`,
  );
}
