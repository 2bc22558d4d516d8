// WebGPU layouts from reflected entry points. This needs no WebAssembly, so it also serves a reflection
// that was made at build time.
import { expectArray, expectIterable, expectObject } from '../core/arguments.js';
import type { LayoutEntry, ReflectedPipelineLayout, ResourceNeeds, SlotNeed } from './reflection-types.js';

/** Far beyond any device's `maxBindGroups`. A larger `@group` would only make a huge list. */
const MAX_GROUPS = 256;

/**
 * The layout that serves all of `entryPoints`, which may come from several sources. Throws if two of them
 * need different resources in one slot.
 */
export function pipelineLayout(entryPoints: Iterable<ResourceNeeds>): ReflectedPipelineLayout {
  const groups: Map<number, SlotNeed>[] = [];
  let immediateSize = 0;
  Array.from(expectIterable(entryPoints, 'entryPoints')).forEach((entryPoint, index) => {
    const name = `entryPoints[${index}]`;
    for (const used of expectArray(expectObject(entryPoint, name).bindings, `${name}.bindings`)) {
      if (used.group >= MAX_GROUPS) {
        throw new RangeError(`'${used.name}' is in @group(${used.group}), which no device has`);
      }
      const slots = groups[used.group] ?? new Map<number, SlotNeed>();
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

function merge(first: SlotNeed, second: SlotNeed): LayoutEntry {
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
