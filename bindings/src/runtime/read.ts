// Gets at the values in a buffer: as a copy in plain data, or in place through typed arrays.
import { fromHalf } from './half.js';
import { type ArrayShape, countAt, type ScalarName, type Shape, scalarOf } from './shape.js';

type Visit = (shape: Shape, view: DataView, at: number) => unknown;

function mapParts(
  shape: Exclude<Shape, { kind: 'scalar' }>,
  view: DataView,
  at: number,
  visit: Visit,
): unknown {
  if (shape.kind === 'struct') {
    const parts: Record<string, unknown> = {};
    for (const member of shape.members) parts[member.name] = visit(member.shape, view, at + member.offset);
    return parts;
  }
  const parts = [];
  const count = countAt(shape, view, at);
  for (let i = 0; i < count; i++) parts.push(visit(shape.element, view, at + i * shape.stride));
  return parts;
}

export function readValue(shape: Shape, view: DataView, at: number): unknown {
  if (shape.kind !== 'scalar') return mapParts(shape, view, at, readValue);
  if (shape.name === 'f32') return view.getFloat32(at, true);
  if (shape.name === 'f16') return fromHalf(view.getUint16(at, true));
  return shape.name === 'u32' ? view.getUint32(at, true) : view.getInt32(at, true);
}

type TypedArrayType = {
  new (buffer: ArrayBufferLike, byteOffset: number, length: number): ArrayBufferView;
  BYTES_PER_ELEMENT: number;
};

export const TYPED_ARRAYS: Record<ScalarName, TypedArrayType & { name: string }> = {
  f32: Float32Array,
  i32: Int32Array,
  u32: Uint32Array,
  f16: Uint16Array,
};

export function typedArray(scalar: ScalarName, view: DataView, at: number, bytes: number): ArrayBufferView {
  const TypedArray = TYPED_ARRAYS[scalar];
  return new TypedArray(view.buffer, view.byteOffset + at, Math.floor(bytes / TypedArray.BYTES_PER_ELEMENT));
}

export function viewsOf(shape: Shape, view: DataView, at: number): unknown {
  const scalar = scalarOf(shape);
  if (!scalar) return mapParts(shape as ArrayShape, view, at, viewsOf);
  const bytes = shape.kind === 'array' ? countAt(shape, view, at) * shape.stride : shape.size;
  return typedArray(scalar, view, at, bytes);
}
