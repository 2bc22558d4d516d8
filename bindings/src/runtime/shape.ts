// A type that a buffer can hold, with its layout. Typed modules spell these out as plain data.
import type { Reflection, TypeName } from '../pipeline/reflection-types.js';

const SCALARS = ['f32', 'i32', 'u32', 'f16'] as const;
export type ScalarName = (typeof SCALARS)[number];

export interface ScalarShape {
  kind: 'scalar';
  name: ScalarName;
  size: number;
}

interface Repetition<Kind, Element, Count = number> {
  kind: Kind;
  name: string;
  size: number;
  element: Element;
  count: Count;
  stride: number;
}

export type VectorShape = Repetition<'vector', ScalarShape>;
export type MatrixShape = Repetition<'matrix', VectorShape>;
export interface ArrayShape extends Repetition<'array', Shape, number | null> {}

export interface MemberShape {
  name: string;
  offset: number;
  shape: Shape;
}

/**
 * Generated code that writes an array of structs, from `values[from]` on. `arrays` lie over that array's bytes. It
 * returns the index of the first value that is not in its usual form, which the general writer takes or refuses.
 */
export type RunWriter = (
  arrays: Record<ScalarName, ArrayBufferView>,
  values: ArrayLike<unknown>,
  from: number,
) => number;

export interface StructShape {
  kind: 'struct';
  name: string;
  size: number;
  members: MemberShape[];
  writeRun?: RunWriter;
}

/** An atomic has the shape of its content. */
export type Shape = ScalarShape | VectorShape | MatrixShape | ArrayShape | StructShape;

export function roundUp(alignment: number, value: number): number {
  return Math.ceil(value / alignment) * alignment;
}

/** Gives the shape of each type, made once, or undefined if it is not host-shareable. */
export function shapesOf(types: Reflection['types']): (name: TypeName) => Shape | undefined {
  const made = new Map<TypeName, Shape | undefined>();
  function shapeOf(name: TypeName): Shape | undefined {
    if (!made.has(name)) made.set(name, Object.hasOwn(types, name) ? make(name) : undefined);
    return made.get(name);
  }
  function make(name: TypeName): Shape | undefined {
    const type = types[name];
    switch (type?.kind) {
      case 'scalar': {
        // The key has a suffix if a struct has taken the scalar's name.
        const scalar = SCALARS.find((each) => name.startsWith(each));
        return scalar && { kind: 'scalar', name: scalar, size: type.size };
      }
      case 'atomic':
        return shapeOf(type.element);
      case 'vector':
      case 'matrix':
      case 'array': {
        const { kind, size, count } = type;
        const element = shapeOf(type.element);
        if (!element) return undefined;
        const stride = kind === 'vector' ? element.size : type.stride;
        return { kind, name, size, element, count, stride } as Shape;
      }
      case 'struct': {
        const members = type.members.map(({ name, offset, type }) => ({
          name,
          offset,
          shape: shapeOf(type),
        }));
        const isShareable = members.every((member): member is MemberShape => member.shape !== undefined);
        return isShareable ? { kind: 'struct', name, size: type.size, members } : undefined;
      }
      default:
        return undefined;
    }
  }
  return shapeOf;
}

/** Where the runtime-sized array of a type starts, and its stride, if the type has one. */
export function tailOf(shape: Shape): { offset: number; stride: number } | undefined {
  const last = shape.kind === 'struct' ? (shape.members.at(-1) as MemberShape) : { offset: 0, shape };
  const isOpen = last.shape.kind === 'array' && last.shape.count === null;
  return isOpen ? { offset: last.offset, stride: (last.shape as ArrayShape).stride } : undefined;
}

/** The number of elements of a type at `at`. A runtime-sized array has all that fit, as for `arrayLength`. */
export function countAt(shape: VectorShape | MatrixShape | ArrayShape, view: DataView, at: number): number {
  return shape.count ?? Math.floor((view.byteLength - at) / shape.stride);
}

/** The one scalar type that all of a type is made of, unless it holds a struct. */
export function scalarOf(shape: Shape): ScalarName | undefined {
  if (shape.kind === 'struct') return undefined;
  return shape.kind === 'scalar' ? shape.name : scalarOf(shape.element);
}
