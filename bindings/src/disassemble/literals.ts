// Prints numbers so that an assembler reads back the same bits.

export interface NumberType {
  kind: 'int' | 'uint' | 'float';
  width: number;
}

const FRACTION_BITS: Record<number, number> = { 16: 10, 32: 23, 64: 52 };

/** `undefined` for bits that no literal of the type stands for. */
export function formatNumber(bits: bigint, { kind, width }: NumberType): string | undefined {
  const value = kind === 'int' ? BigInt.asIntN(width, bits) : BigInt.asUintN(width, bits);
  if (BigInt.asUintN(Math.max(width, 32), value) !== bits) return undefined;
  return kind === 'float' ? formatFloat(bits, width) : String(value);
}

function formatFloat(bits: bigint, width: number): string | undefined {
  const fractionBits = FRACTION_BITS[width];
  if (fractionBits === undefined) return undefined;
  const exponentBits = width - 1 - fractionBits;
  const bias = 2 ** (exponentBits - 1) - 1;
  const sign = bits >> BigInt(width - 1) ? '-' : '';
  const exponent = Number(BigInt.asUintN(exponentBits, bits >> BigInt(fractionBits)));
  const fraction = Number(BigInt.asUintN(fractionBits, bits));

  if (exponent === 0 && fraction === 0) return `${sign}0`;
  if (exponent === 0) {
    const leadingBit = fraction.toString(2).length - 1;
    return sign + hexFloat(fraction / 2 ** leadingBit, leadingBit + 1 - bias - fractionBits);
  }
  const significand = 1 + fraction / 2 ** fractionBits;
  // Assemblers spell infinity and NaN with the exponent one past the largest.
  if (exponent === 2 * bias + 1) return sign + hexFloat(significand, bias + 1);
  const magnitude = significand * 2 ** (exponent - bias);
  // spirv-as rounds 16-bit floats toward zero, so only 32-bit ones can be shortened.
  return sign + String(width === 32 ? shortestFloat32(magnitude) : magnitude);
}

const hexFloat = (significand: number, exponent: number): string =>
  `0x${significand.toString(16)}p${exponent < 0 ? '' : '+'}${exponent}`;

function shortestFloat32(value: number): number {
  for (let digits = 1; digits <= 9; digits++) {
    const short = Number(value.toPrecision(digits));
    // Both neighbours must agree, or rounding twice (to 64 bits, then 32) could hide a tie.
    const nearby = [short * (1 - Number.EPSILON), short * (1 + Number.EPSILON)];
    if (nearby.every((candidate) => Math.fround(candidate) === value)) return short;
  }
  return value;
}
