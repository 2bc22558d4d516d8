// A vertex buffer's layout from a reflected entry point. This needs no WebAssembly.
import {
  expectArray,
  expectIterable,
  expectObject,
  expectOneOf,
  optional,
  wrongType,
} from '../core/arguments.js';
import { roundUp } from '../runtime/shape.js';
import type {
  ReflectedVertexBufferLayout,
  StructLayout,
  VertexFormat,
  VertexLayoutOptions,
  VertexNeeds,
} from './reflection-types.js';

type Input = Required<VertexNeeds['inputs'][number]>;
type Placement = Omit<ReflectedVertexBufferLayout, 'stepMode'>;

/**
 * One interleaved buffer for the inputs of a vertex entry point: packed as tightly as WebGPU allows, or laid
 * out as `options.struct` is in memory.
 */
export function vertexBufferLayout(
  entryPoint: VertexNeeds,
  options: VertexLayoutOptions = {},
): ReflectedVertexBufferLayout {
  if (expectObject(entryPoint, 'entryPoint').stage !== 'vertex') {
    throw wrongType('entryPoint.stage', '"vertex"', entryPoint.stage);
  }
  const { inputs, struct, stepMode = 'vertex' } = expectObject(options, 'options');
  expectOneOf(stepMode, ['vertex', 'instance'], 'options.stepMode');

  const located = entryPoint.inputs
    .filter((input): input is Input => input.location !== undefined)
    .sort((a, b) => a.location - b.location);
  // Members of two struct parameters can share a name.
  const named = (name: string, option: string): Input[] => {
    const matches = located.filter((input) => input.name === name);
    if (matches.length === 0) throw wrongType(option, `an input of '${entryPoint.name}'`, name);
    return matches;
  };
  const byInput = <T>(record: Readonly<Record<string, T>> | undefined, option: string): Map<string, T> => {
    const entries = Object.entries<T>(optional(expectObject, record, option) ?? {});
    for (const [name] of entries) named(name, `each key of ${option}`);
    return new Map(entries);
  };
  const formats = byInput(options.formats, 'options.formats');
  const renamed = byInput(options.members, 'options.members');
  const names = optional(expectIterable, inputs, 'options.inputs');
  const listed = names && [...names].flatMap((name) => named(name, 'each of options.inputs'));

  let placement: Placement;
  if (struct === undefined) {
    placement = packed(listed ?? located, formats);
  } else {
    const members = expectArray(
      expectObject(struct, 'options.struct').members ?? [],
      'options.struct.members',
    );
    const isFed = ({ name }: Input) => renamed.has(name) || members.some((member) => member.name === name);
    const chosen = listed ?? located.filter(isFed);
    if (chosen.length === 0) {
      throw wrongType(
        'options.struct',
        `a struct with a member named as an input of '${entryPoint.name}'`,
        struct,
      );
    }
    placement = asInMemory(chosen, formats, { size: struct.size ?? 0, members }, renamed);
  }
  return { arrayStride: placement.arrayStride, stepMode, attributes: placement.attributes };
}

function packed(inputs: Input[], formats: Map<string, VertexFormat>): Placement {
  let end = 0;
  const attributes = inputs.map(({ name, type, location }) => {
    const format = formats.get(name) ?? naturalFormat(name, type);
    const size = byteSize(format, `options.formats.${name}`);
    const offset = roundUp(Math.min(4, size), end);
    end = offset + size;
    return { format, offset, shaderLocation: location };
  });
  return { arrayStride: roundUp(4, end), attributes };
}

function asInMemory(
  inputs: Input[],
  formats: Map<string, VertexFormat>,
  { size, members }: StructLayout,
  renamed: Map<string, string>,
): Placement {
  if (size % 4 !== 0)
    throw new RangeError(`the struct has ${size} bytes, but a stride must be a multiple of 4`);
  const attributes = inputs.map(({ name, location }) => {
    const memberName = renamed.get(name) ?? name;
    const member = members.find((each) => each.name === memberName);
    if (!member) throw new TypeError(`the struct has no member '${memberName}' to feed the input '${name}'`);
    const format = formats.get(name) ?? naturalFormat(memberName, member.type);
    if (member.offset + byteSize(format, `options.formats.${name}`) > size) {
      throw new RangeError(`'${format}' at the offset of '${memberName}' passes the end of the struct`);
    }
    return { format, offset: member.offset, shaderLocation: location };
  });
  return { arrayStride: size, attributes };
}

function naturalFormat(name: string, type: string): VertexFormat {
  const [, width, letter, bits] = /^(?:atomic<)?(?:vec(\d)<)?([fiu])(16|32)\b/.exec(type) ?? [];
  if (!letter) throw new TypeError(`'${name}' is ${type}, which no vertex format matches`);
  const component = `${letter === 'f' ? 'float' : letter === 'i' ? 'sint' : 'uint'}${bits}`;
  // No 16-bit format has three components.
  const count = bits === '16' && width === '3' ? 4 : width;
  return (count ? `${component}x${count}` : component) as VertexFormat;
}

function byteSize(format: string, name: string): number {
  const match = /^(?:[us]int|[us]norm|float)(8|16|32|10-10-10-2)(?:x([234]))?(?:-bgra)?$/.exec(format);
  if (!match) throw wrongType(name, 'a GPUVertexFormat', format);
  return (Number(match[1]) / 8) * Number(match[2] ?? 1) || 4;
}
