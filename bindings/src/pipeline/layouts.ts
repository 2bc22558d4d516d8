// WebGPU layouts from reflected entry points. These need no WebAssembly, so they also serve a reflection
// that was made at build time.
import {
  expectArray,
  expectIterable,
  expectObject,
  expectOneOf,
  optional,
  wrongType,
} from '../core/arguments.js';
import type {
  EntryPoint,
  LayoutEntry,
  ReflectedPipelineLayout,
  ReflectedVertexBufferLayout,
  StageValue,
  UsedBinding,
  VertexFormat,
  VertexLayoutOptions,
} from './reflection-types.js';

/** Far beyond any device's `maxBindGroups`. A larger `@group` would only make a huge list. */
const MAX_GROUPS = 256;

/**
 * The layout that serves all of `entryPoints`, which may come from several sources. Throws if two of them
 * need different resources in one slot.
 */
export function pipelineLayout(entryPoints: Iterable<EntryPoint>): ReflectedPipelineLayout {
  const groups: Map<number, UsedBinding>[] = [];
  let immediateSize = 0;
  Array.from(expectIterable(entryPoints, 'entryPoints')).forEach((entryPoint, index) => {
    const name = `entryPoints[${index}]`;
    for (const used of expectArray(expectObject(entryPoint, name).bindings, `${name}.bindings`)) {
      if (used.group >= MAX_GROUPS) {
        throw new RangeError(`'${used.name}' is in @group(${used.group}), which no device has`);
      }
      const slots = groups[used.group] ?? new Map<number, UsedBinding>();
      const earlier = slots.get(used.binding);
      slots.set(used.binding, earlier ? { ...earlier, layout: merge(earlier, used) } : used);
      groups[used.group] = slots;
    }
    immediateSize = Math.max(immediateSize, entryPoint.immediateSize);
  });
  const bindGroupLayouts = Array.from(groups, (slots) => ({
    entries: Array.from(slots?.values() ?? [], (used) => copy(used.layout)).sort(
      (a, b) => a.binding - b.binding,
    ),
  }));
  return { bindGroupLayouts, immediateSize };
}

function copy(entry: LayoutEntry): LayoutEntry {
  return JSON.parse(JSON.stringify(entry));
}

function merge(first: UsedBinding, second: UsedBinding): LayoutEntry {
  const merged = widen(first.layout, second.layout);
  if (JSON.stringify(merged) !== JSON.stringify(widen(second.layout, first.layout))) {
    throw new Error(
      `'${first.name}' (${first.type}) and '${second.name}' (${second.type}) need different resources at ` +
        `@group(${first.group}) @binding(${first.binding}), so their entry points cannot share a layout`,
    );
  }
  return merged;
}

/** Changes `entry` to meet the needs of `other` too, wherever it then still meets its own. */
function widen(entry: LayoutEntry, other: LayoutEntry): LayoutEntry {
  const widened = { ...copy(entry), visibility: entry.visibility | other.visibility };
  const { buffer, sampler, texture, storageTexture } = widened;
  if (buffer) buffer.minBindingSize = Math.max(buffer.minBindingSize, other.buffer?.minBindingSize ?? 0);
  if (sampler?.type === 'filtering' && other.sampler?.type === 'non-filtering')
    sampler.type = 'non-filtering';
  if (texture?.sampleType === 'unfilterable-float' && other.texture?.sampleType === 'float') {
    texture.sampleType = 'float';
  }
  if (storageTexture?.access === 'write-only' && other.storageTexture?.access === 'read-write') {
    storageTexture.access = 'read-write';
  }
  return widened;
}

/** One interleaved buffer for the inputs of a vertex entry point, packed as tightly as WebGPU allows. */
export function vertexBufferLayout(
  entryPoint: EntryPoint,
  options: VertexLayoutOptions = {},
): ReflectedVertexBufferLayout {
  if (expectObject(entryPoint, 'entryPoint').stage !== 'vertex') {
    throw wrongType('entryPoint.stage', '"vertex"', entryPoint.stage);
  }
  const { inputs, formats, stepMode = 'vertex' } = expectObject(options, 'options');
  expectOneOf(stepMode, ['vertex', 'instance'], 'options.stepMode');

  const located = entryPoint.inputs
    .filter((input): input is LocatedInput => input.location !== undefined)
    .sort((a, b) => a.location - b.location);
  // Members of two struct parameters can share a name.
  const named = (name: string, option: string): LocatedInput[] => {
    const matches = located.filter((input) => input.name === name);
    if (matches.length === 0) throw wrongType(option, `an input of '${entryPoint.name}'`, name);
    return matches;
  };
  const chosenFormats = new Map<string, VertexFormat>(
    Object.entries(optional(expectObject, formats, 'options.formats') ?? {}),
  );
  for (const name of chosenFormats.keys()) named(name, 'each key of options.formats');
  const names = optional(expectIterable, inputs, 'options.inputs');
  const chosen = names ? [...names].flatMap((name) => named(name, 'each of options.inputs')) : located;

  let end = 0;
  const attributes = chosen.map(({ name, type, location }) => {
    const format = chosenFormats.get(name) ?? naturalFormat(type);
    const size = byteSize(format, `options.formats.${name}`);
    const offset = roundUp(Math.min(4, size), end);
    end = offset + size;
    return { format, offset, shaderLocation: location };
  });
  return { arrayStride: roundUp(4, end), stepMode, attributes };
}

type LocatedInput = StageValue & { location: number };

function roundUp(alignment: number, value: number): number {
  return Math.ceil(value / alignment) * alignment;
}

function naturalFormat(type: string): VertexFormat {
  const [, width, letter, bits] = /(?:vec(\d)<)?([fiu])(16|32)/.exec(type) ?? [];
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
