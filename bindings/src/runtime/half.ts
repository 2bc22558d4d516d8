// IEEE 754 binary16. Node 20 has neither `Float16Array` nor `DataView.setFloat16`.

const SIGN = 0x8000;
const INFINITY = 0x7c00;
const NOT_A_NUMBER = 0x7e00;
const FRACTION_STEPS = 1024;
const MIN_EXPONENT = -14;

/** The bits of the `f16` that is nearest to `value`, with ties to even. */
export function toHalf(value: number): number {
  if (Number.isNaN(value)) return NOT_A_NUMBER;
  const sign = value < 0 || Object.is(value, -0) ? SIGN : 0;
  const magnitude = Math.min(Math.abs(value), 2 ** 16);
  // Scaled so that the least normal number is 1. A subnormal one has that number's exponent.
  const scaled = magnitude * 2 ** -MIN_EXPONENT;
  const exponent = 31 - Math.clz32(scaled | 1);
  const steps = (scaled / (1 << exponent)) * FRACTION_STEPS;
  const rounded = steps % 2 === 0.5 ? steps - 0.5 : Math.round(steps);
  // The leading one, and any carry from rounding, add to the exponent.
  return sign | (exponent * FRACTION_STEPS + rounded);
}

/** The number that the bits of an `f16` stand for. */
export function fromHalf(bits: number): number {
  const sign = bits & SIGN ? -1 : 1;
  const fraction = (bits % FRACTION_STEPS) / FRACTION_STEPS;
  const exponent = (bits & INFINITY) / FRACTION_STEPS;
  if ((bits & INFINITY) === INFINITY) return fraction ? NaN : sign * Infinity;
  return sign * (exponent ? (1 + fraction) * 2 ** (exponent - 1) : fraction) * 2 ** MIN_EXPONENT;
}
