import { expectObject, expectString, expectU32, wrongType } from '../core/arguments.js';
import type { Reflection, StructLayout } from '../pipeline/reflection-types.js';
import { readValue, viewsOf } from './read.js';
import { roundUp, type Shape, shapesOf, tailOf } from './shape.js';
import type { Bytes } from './value-types.js';
import { unknownMember, writeValue } from './write.js';

/**
 * A WGSL type as it lies in a buffer. The parameters are what `read` gives, what `write` and `patch` take, and
 * what `views` gives. The functions need no `this`.
 */
export interface BufferType<Value = unknown, Input = Value, Patch = unknown, Views = unknown>
  extends StructLayout {
  readonly kind: Shape['kind'];
  /** As WGSL spells it. */
  readonly name: string;
  /** Its bytes, counting one element of a runtime-sized array. */
  readonly size: number;
  /**
   * The size of a buffer for `count` elements of its runtime-sized array or, if it has none, for `count` values
   * of the type. It is a multiple of 4, and large enough to bind.
   */
  sizeFor(count: number): number;
  /** Where a part starts, such as `offsetOf('lights', 2, 'power')`. */
  offsetOf(...path: (string | number)[]): number;
  /** A new buffer that holds `value`. */
  encode(value: Input): ArrayBuffer;
  /** Writes every member, and leaves the padding alone. */
  write(bytes: Bytes, value: Input, byteOffset?: number): void;
  /** Writes the members and elements that are given, and leaves the rest alone. */
  patch(bytes: Bytes, value: Patch, byteOffset?: number): void;
  /** A runtime-sized array gets every element that fits in `bytes`. */
  read(bytes: Bytes, byteOffset?: number): Value;
  /** Typed arrays over `bytes`, with their padding. An `f16` shows as its bits. */
  views(bytes: Bytes, byteOffset?: number): Views;
}

/** The type of that name or, failing that, the type of the variable of that name. */
export function bufferType<Value = unknown, Input = Value, Patch = unknown, Views = unknown>(
  reflection: Reflection,
  name: string,
): BufferType<Value, Input, Patch, Views> {
  const { types, bindings, entryPoints } = expectObject(reflection, 'reflection');
  const isType = Object.hasOwn(expectObject(types, 'reflection.types'), expectString(name, 'name'));
  const variables = [...bindings, ...entryPoints.map((entryPoint) => entryPoint.immediate)];
  const variable = variables.find((each) => each?.name === name);
  const typeName = isType ? name : variable?.type;
  if (typeName === undefined) throw wrongType('name', 'a type or a variable of the reflection', name);
  const shape = shapesOf(types)(typeName);
  if (!shape) throw new TypeError(`${typeName} has no layout in a buffer`);
  return defineBufferType(shape) as BufferType<Value, Input, Patch, Views>;
}

export function defineBufferType(shape: Shape): BufferType {
  const { kind, name, size } = shape;
  const tail = tailOf(shape);

  function sizeFor(count: number): number {
    expectU32(count, 'count');
    // Rounding up to the struct's alignment would add to `arrayLength`.
    return roundUp(4, Math.max(size, tail ? tail.offset + count * tail.stride : count * strideOf(shape)));
  }

  function open(bytes: Bytes, byteOffset: number): DataView {
    const view = dataView(bytes);
    const needed = tail?.offset ?? size;
    if (expectU32(byteOffset, 'byteOffset') + needed > view.byteLength) {
      const where = byteOffset ? ` at offset ${byteOffset}` : '';
      throw new RangeError(`${name} needs ${needed} bytes${where}, but the buffer has ${view.byteLength}`);
    }
    return view;
  }

  return {
    kind,
    name,
    size,
    members:
      kind === 'struct'
        ? shape.members.map(({ name, offset, shape }) => ({ name, type: shape.name, offset }))
        : [],
    sizeFor,
    offsetOf: (...path) => offsetOf(shape, path),
    encode(value) {
      const bytes = new ArrayBuffer(sizeFor(tail ? tailLength(shape, value) : 1));
      writeValue(shape, new DataView(bytes), 0, value, false);
      return bytes;
    },
    write: (bytes, value, at = 0) => writeValue(shape, open(bytes, at), at, value, false),
    patch: (bytes, value, at = 0) => writeValue(shape, open(bytes, at), at, value, true),
    read: (bytes, at = 0) => readValue(shape, open(bytes, at), at),
    views: (bytes, at = 0) => viewsOf(shape, open(bytes, at), at),
  };
}

function dataView(bytes: Bytes): DataView {
  if (ArrayBuffer.isView(bytes)) return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  if (typeof bytes?.byteLength !== 'number')
    throw wrongType('bytes', 'an ArrayBuffer or a view of one', bytes);
  return new DataView(bytes);
}

/** Of all types, only a three-component vector has a size that is not a multiple of its alignment. */
function strideOf(shape: Shape): number {
  return shape.kind === 'vector' && shape.count === 3 ? shape.size + shape.stride : shape.size;
}

/** Zero for a malformed value, which the writer then explains. */
function tailLength(shape: Shape, value: unknown): number {
  const last = shape.kind === 'struct' ? shape.members.at(-1) : undefined;
  const list = last ? (value as Record<string, unknown> | undefined)?.[last.name] : value;
  return (list as ArrayLike<unknown> | undefined)?.length ?? 0;
}

function offsetOf(root: Shape, path: (string | number)[]): number {
  let [shape, offset, spelled] = [root, 0, root.name];
  for (const step of path) {
    if (shape.kind === 'struct') {
      spelled += `.${step}`;
      const member = shape.members.find(({ name }) => name === step);
      if (!member) throw unknownMember(shape, spelled);
      [shape, offset] = [member.shape, offset + member.offset];
    } else {
      if (shape.kind === 'scalar' || expectU32(step, `an index of ${spelled}`) >= (shape.count ?? Infinity)) {
        throw new RangeError(`${spelled}[${step}] is not a part of ${shape.name}`);
      }
      spelled += `[${step}]`;
      [shape, offset] = [shape.element, offset + Number(step) * shape.stride];
    }
  }
  return offset;
}
