// Which numbers each scalar type holds. The tests are kept short enough for an engine always to inline them.

/** A little less than the square of the largest `f32`. */
export const isSmallF32 = (x: unknown): x is number => typeof x === 'number' && x * x < 1.157e77;
/** From 65520 on, a number rounds to infinity. */
export const isSmallF16 = (x: unknown): x is number => typeof x === 'number' && x < 65520 && x > -65520;
export const isI32 = (x: unknown): x is number => typeof x === 'number' && (x | 0) === x;
export const isU32 = (x: unknown): x is number => typeof x === 'number' && x >>> 0 === x;

/** Infinities and NaN can be stored. A finite number that would become infinite cannot. */
export const isF32 = (x: number): boolean => Number.isFinite(Math.fround(x)) || !Number.isFinite(x);
export const isF16 = (x: number): boolean => isSmallF16(x) || !Number.isFinite(x);

export function countKeys(value: unknown): number {
  let count = 0;
  for (const _ in value as object) count++;
  return count;
}
