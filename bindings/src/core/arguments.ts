// Checks of what callers pass. Each failure is a TypeError that names the argument.

function describe(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  if (typeof value === 'function') return 'a function';
  if (typeof value !== 'object' || value === null) return String(value);
  return Array.isArray(value) ? 'an array' : `an object (${value.constructor?.name ?? 'Object'})`;
}

export function wrongType(name: string, expected: string, value: unknown): TypeError {
  return new TypeError(`${name} must be ${expected}, but is ${describe(value)}`);
}

export function expectString(value: unknown, name: string): string {
  if (typeof value !== 'string') throw wrongType(name, 'a string', value);
  return value;
}

export function expectBoolean(value: unknown, name: string): boolean {
  if (typeof value !== 'boolean') throw wrongType(name, 'a boolean', value);
  return value;
}

export function expectU32(value: unknown, name: string): number {
  if (typeof value !== 'number' || value >>> 0 !== value) {
    throw wrongType(name, 'an integer from 0 to 2^32 - 1', value);
  }
  return value;
}

export function expectObject<T>(value: T, name: string): T & object {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    throw wrongType(name, 'an object', value);
  }
  return value;
}

export function expectArray<T>(value: readonly T[], name: string): readonly T[] {
  if (!Array.isArray(value)) throw wrongType(name, 'an array', value);
  return value;
}

/** A string is iterable too, but one given where a list belongs is always a slip. */
export function expectIterable<T>(value: Iterable<T>, name: string): Iterable<T> {
  if (typeof value !== 'object' || typeof value?.[Symbol.iterator] !== 'function') {
    throw wrongType(name, 'an array, a set or another iterable', value);
  }
  return value;
}

export function expectOneOf<const T extends string>(value: unknown, choices: readonly T[], name: string): T {
  if (!choices.includes(value as T)) {
    throw wrongType(name, choices.map((choice) => `"${choice}"`).join(' or '), value);
  }
  return value as T;
}

/** Checks a value unless it is `undefined`, which stands for the default. */
export function optional<T, Checked>(
  expect: (value: T, name: string) => Checked,
  value: T | undefined,
  name: string,
): Checked | undefined {
  return value === undefined ? undefined : expect(value, name);
}
