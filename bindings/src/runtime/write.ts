// Writes a value of any shape, and is the one judge of what is wrong with it.
import { wrongType } from '../core/arguments.js';
import { toHalf } from './half.js';
import { typedArray } from './read.js';
import {
  type ArrayShape,
  countAt,
  type MatrixShape,
  type MemberShape,
  type ScalarName,
  type Shape,
  type StructShape,
  type VectorShape,
} from './shape.js';

/** From these on, a number rounds to infinity. */
const F32_LIMIT = 2 ** 128 - 2 ** 103;
const F16_LIMIT = 65520;
/** A shorter array is not worth the typed arrays that a `RunWriter` needs. */
const MIN_RUN = 4;

/** Thrown at a wrong value. It gathers its path on the way out, so that right values never pay for one. */
class Misfit {
  path = '';
  constructor(readonly explain: (path: string) => Error) {}
}

function within(step: string, thrown: unknown): unknown {
  if (thrown instanceof Misfit) thrown.path = step + thrown.path;
  return thrown;
}

const notA = (expected: string, value: unknown) => new Misfit((path) => wrongType(path, expected, value));
const outOfRange = (fault: string) => new Misfit((path) => new RangeError(`${path} ${fault}`));

/** With `isPatch`, members and elements may be left out. */
export function writeValue(shape: Shape, view: DataView, at: number, value: unknown, isPatch: boolean): void {
  try {
    write(shape, view, at, value, isPatch);
  } catch (thrown) {
    if (!(thrown instanceof Misfit)) throw thrown;
    throw thrown.explain((shape.kind === 'struct' ? shape.name : 'value') + thrown.path);
  }
}

function write(shape: Shape, view: DataView, at: number, value: unknown, isPatch: boolean): void {
  if (shape.kind === 'scalar') writeScalar(shape.name, view, at, value);
  else if (shape.kind === 'vector') writeVector(shape, view, at, value);
  else if (shape.kind === 'matrix') writeMatrix(shape, view, at, value);
  else if (shape.kind === 'struct') writeStruct(shape, view, at, value, isPatch);
  else if (isPatch) patchArray(shape, view, at, value);
  else writeArray(shape, view, at, value);
}

/** Infinities and NaN can be stored. A finite number that would become infinite cannot. */
function fits(value: number, limit: number): boolean {
  return Math.abs(value) < limit || !Number.isFinite(value);
}

function writeScalar(scalar: ScalarName, view: DataView, at: number, value: unknown): void {
  if (typeof value !== 'number') throw notA(`a number (${scalar})`, value);
  if (scalar === 'f32' && fits(value, F32_LIMIT)) view.setFloat32(at, value, true);
  else if (scalar === 'u32' && value >>> 0 === value) view.setUint32(at, value, true);
  else if (scalar === 'i32' && (value | 0) === value) view.setInt32(at, value, true);
  else if (scalar === 'f16' && fits(value, F16_LIMIT)) view.setUint16(at, toHalf(value), true);
  else throw outOfRange(`is ${value}, which ${scalar} cannot hold`);
}

function isList(value: unknown): value is ArrayLike<unknown> {
  return typeof value === 'object' && typeof (value as ArrayLike<unknown> | null)?.length === 'number';
}

function expectList(shape: Shape, value: unknown): ArrayLike<unknown> {
  if (!isList(value)) throw notA(`an array (${shape.name})`, value);
  return value;
}

function wrongLength(shape: Shape, length: number, expected: number | string): Misfit {
  return outOfRange(`has length ${length}, but ${shape.name} takes ${expected}`);
}

function writeVector(shape: VectorShape, view: DataView, at: number, value: unknown): void {
  const list = expectList(shape, value);
  if (list.length !== shape.count) throw wrongLength(shape, list.length, shape.count);
  writeComponents(shape, view, at, list, 0);
}

function writeComponents(
  shape: VectorShape,
  view: DataView,
  at: number,
  list: ArrayLike<unknown>,
  from: number,
) {
  const { element, count, stride } = shape;
  let i = 0;
  try {
    for (; i < count; i++) {
      const value = list[from + i];
      // Nearly every number comes this way, and a call would put each on the heap.
      if (element.name === 'f32' && typeof value === 'number' && fits(value, F32_LIMIT))
        view.setFloat32(at + i * stride, value, true);
      else writeScalar(element.name, view, at + i * stride, value);
    }
  } catch (thrown) {
    throw within(`[${from + i}]`, thrown);
  }
}

/** The lengths that a matrix can have as one list of numbers: without its padding, and with it. */
export function flatLengths({ count, element, size }: MatrixShape): number[] {
  const [tight, padded] = [count * element.count, size / element.stride];
  return tight === padded ? [tight] : [tight, padded];
}

function writeMatrix(shape: MatrixShape, view: DataView, at: number, value: unknown): void {
  const { element, count, stride } = shape;
  const list = expectList(shape, value);
  if (flatLengths(shape).includes(list.length)) {
    for (let i = 0; i < count; i++)
      writeComponents(element, view, at + i * stride, list, (i * list.length) / count);
  } else if (list.length === count) {
    writeElements(shape, view, at, list);
  } else {
    throw wrongLength(shape, list.length, `${count} columns, or ${flatLengths(shape).join(' or ')} numbers`);
  }
}

function writeArray(shape: ArrayShape, view: DataView, at: number, value: unknown): void {
  const list = expectList(shape, value);
  const room = countAt(shape, view, at);
  if (shape.count !== null && list.length !== room) throw wrongLength(shape, list.length, room);
  if (list.length > room) throw outOfRange(`has length ${list.length}, but the buffer has room for ${room}`);
  writeElements(shape, view, at, list);
}

function writeElements(
  shape: MatrixShape | ArrayShape,
  view: DataView,
  at: number,
  list: ArrayLike<unknown>,
) {
  const { element, stride } = shape;
  const writeRun = list.length >= MIN_RUN ? runWriterAt(element, view, at, list) : undefined;
  let i = 0;
  try {
    for (; i < list.length; i++) {
      if (writeRun) i = writeRun(i);
      if (i < list.length) write(element, view, at + i * stride, list[i], false);
    }
  } catch (thrown) {
    throw within(`[${i}]`, thrown);
  }
}

function runWriterAt(element: Shape, view: DataView, at: number, list: ArrayLike<unknown>) {
  if (element.kind !== 'struct' || !element.writeRun || (view.byteOffset + at) % 4 !== 0) return undefined;
  const { writeRun, size } = element;
  const over = (scalar: ScalarName) => typedArray(scalar, view, at, list.length * size);
  const arrays = { f32: over('f32'), i32: over('i32'), u32: over('u32'), f16: over('f16') };
  return (from: number) => writeRun(arrays, list, from);
}

function patchArray(shape: ArrayShape, view: DataView, at: number, value: unknown): void {
  if (!isList(value) && !isRecord(value))
    throw notA(`an array, or an object by index (${shape.name})`, value);
  const room = countAt(shape, view, at);
  const patchElement = (index: number, element: unknown) => {
    try {
      if (index >= room) throw outOfRange(`is past the end: there is room for ${room}`);
      write(shape.element, view, at + index * shape.stride, element, true);
    } catch (thrown) {
      throw within(`[${index}]`, thrown);
    }
  };
  if (isList(value)) {
    for (let i = 0; i < value.length; i++) if (value[i] !== undefined) patchElement(i, value[i]);
    return;
  }
  for (const [key, element] of Object.entries(value)) {
    if (!/^\d+$/.test(key)) throw new Misfit((path) => wrongType(`each key of ${path}`, 'an index', key));
    if (element !== undefined) patchElement(Number(key), element);
  }
}

/** A `Map` or a `Set` has no keys to see, and would pass for a patch that changes nothing. */
function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !(Symbol.iterator in value);
}

function writeStruct(shape: StructShape, view: DataView, at: number, value: unknown, isPatch: boolean): void {
  if (!isRecord(value)) throw notA(`an object (${shape.name})`, value);
  const { members } = shape;
  let seen = 0;
  let name = '';
  try {
    for (const key in value) {
      name = key;
      const given = value[key];
      // Most objects list their members in the shader's order.
      const next = members[seen++];
      const member = next?.name === key ? next : memberNamed(shape, key);
      if (given !== undefined || !isPatch) write(member.shape, view, at + member.offset, given, isPatch);
    }
    if (isPatch || seen === members.length) return;
    // The others are missing, unless a class has getters for them.
    for (const member of members) {
      name = member.name;
      write(member.shape, view, at + member.offset, value[name], false);
    }
  } catch (thrown) {
    throw within(`.${name}`, thrown);
  }
}

function memberNamed(shape: StructShape, name: string): MemberShape {
  const member = shape.members.find((each) => each.name === name);
  if (!member) throw new Misfit((path) => unknownMember(shape, path));
  return member;
}

export function unknownMember({ name, members }: StructShape, path: string): TypeError {
  return new TypeError(`${path} does not exist: ${name} has ${members.map((each) => each.name).join(', ')}`);
}
