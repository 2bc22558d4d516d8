// WGSL's scalars as JavaScript numbers: their range, their bytes and their text.

import type { TypeName } from 'umber-wgsl';
import { fromHalf, toHalf } from 'umber-wgsl/runtime';

const MAX_F32 = 3.4028234663852886e38;
const RANGES: Record<TypeName, [min: number, max: number]> = {
  bool: [0, 1],
  u32: [0, 2 ** 32 - 1],
  i32: [-(2 ** 31), 2 ** 31 - 1],
  f16: [-65504, 65504],
};

export const scalarSize = (scalar: TypeName): number => (scalar === 'f16' ? 2 : 4);

export const isFloat = (scalar: TypeName): boolean => scalar.startsWith('f');

export const rangeOf = (scalar: TypeName): [min: number, max: number] =>
  RANGES[scalar] ?? [-MAX_F32, MAX_F32];

/** The nearest value that is in range and, unless it is a float, whole. */
export function fitted(scalar: TypeName, value: number): number {
  const [min, max] = rangeOf(scalar);
  return Math.max(min, Math.min(max, isFloat(scalar) ? value : Math.trunc(value)));
}

export function writeScalar(view: DataView, scalar: TypeName, offset: number, value: number): void {
  if (scalar === 'f16') view.setUint16(offset, toHalf(value), true);
  else if (scalar === 'f32') view.setFloat32(offset, value, true);
  else view.setUint32(offset, value, true);
}

export function readScalar(view: DataView, scalar: TypeName, offset: number): number {
  if (scalar === 'f16') return fromHalf(view.getUint16(offset, true));
  if (scalar === 'f32') return view.getFloat32(offset, true);
  return scalar === 'i32' ? view.getInt32(offset, true) : view.getUint32(offset, true);
}

/** The shortest text that reads back as the same `scalar`. It never pads a number with zeros that it lacks. */
export function scalarText(scalar: TypeName, value: number): string {
  if (!isFloat(scalar) || !Number.isFinite(value)) return `${value}`;
  const round = scalar === 'f16' ? (number: number) => fromHalf(toHalf(number)) : Math.fround;
  const held = round(value);
  const isLarge = Math.abs(held) >= 1e9;
  if (Number.isInteger(held) && !isLarge) return `${Object.is(held, -0) ? '-0' : held}.0`;
  let digits = 1;
  while (round(Number(held.toPrecision(digits))) !== held) digits++;
  const shortest = Number(held.toPrecision(digits));
  return isLarge ? shortest.toExponential() : `${shortest}`;
}
