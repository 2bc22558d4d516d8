// What the functions of a typed module do. The types of WebGPU's objects are in that module's declarations.
import { expectIterable, expectObject, wrongType } from '../core/arguments.js';
import { pipelineLayout } from '../pipeline/layouts.js';
import type { Binding, Override, ResourceNeeds } from '../pipeline/reflection-types.js';

type EntryPoints = Readonly<Record<string, ResourceNeeds>>;

export interface LayoutOptions<EntryPoint extends string = string> {
  /** The entry points of the pipeline. Default: all of the shader's. */
  entryPoints?: readonly EntryPoint[] | undefined;
  label?: string | undefined;
}

export interface BindGroupOptions<EntryPoint extends string = string> extends LayoutOptions<EntryPoint> {
  /** Also binds the given variables that those entry points do not use, for a layout of your own. */
  unused?: boolean | undefined;
}

/** A group's variables, of which those that are `Used` must be given. */
export type Resources<Group, Used extends keyof Group> = Pick<Group, Used> & Partial<Group>;

interface Device {
  createBindGroupLayout(descriptor: object): unknown;
  createPipelineLayout(descriptor: object): unknown;
  createBindGroup(descriptor: object): unknown;
}

/** A record from the shader may have a key such as `constructor`, and must not seem to when it has not. */
function own<T>(record: Readonly<Record<string, T>>, key: string): T | undefined {
  return Object.hasOwn(record, key) ? record[key] : undefined;
}

function lookUp<T>(record: Readonly<Record<string, T>>, key: string, what: string): T {
  const found = own(record, key);
  if (found === undefined) throw wrongType(what, `one of ${Object.keys(record).join(', ') || 'none'}`, key);
  return found;
}

function choose(all: EntryPoints, options: LayoutOptions): ResourceNeeds[] {
  const { entryPoints = Object.keys(all) } = expectObject(options, 'options');
  const names = [...expectIterable(entryPoints, 'options.entryPoints')];
  return names.map((name) => lookUp(all, name, 'each of options.entryPoints'));
}

export function createLayout(entryPoints: EntryPoints, device: Device, options: LayoutOptions = {}): unknown {
  const { bindGroupLayouts, immediateSize } = pipelineLayout(choose(entryPoints, options));
  const { label } = options;
  return device.createPipelineLayout({
    label,
    bindGroupLayouts: bindGroupLayouts.map(({ entries }) => device.createBindGroupLayout({ label, entries })),
    immediateSize,
  });
}

export function createBindGroup(
  entryPoints: EntryPoints,
  bindings: Readonly<Record<string, Pick<Binding, 'group' | 'binding'>>>,
  group: number,
  device: Device,
  layout: { getBindGroupLayout?(index: number): unknown },
  resources: Readonly<Record<string, object | undefined>>,
  options: BindGroupOptions = {},
): unknown {
  const variables = Object.fromEntries(Object.entries(bindings).filter(([, slot]) => slot.group === group));
  const given = Object.keys(expectObject(resources, 'resources'));
  for (const name of given) lookUp(variables, name, 'each key of resources');
  const used = choose(entryPoints, options).flatMap((entryPoint) =>
    entryPoint.bindings.map(({ name }) => name),
  );
  const names = new Set([...used, ...(options.unused ? given.filter((name) => resources[name]) : [])]);

  const slots = new Map<number, { name: string; resource: object }>();
  for (const name of names) {
    const binding = own(variables, name)?.binding;
    if (binding === undefined) continue;
    const resource = own(resources, name);
    if (!resource) throw wrongType(`resources.${name}`, `the resource at @binding(${binding})`, resource);
    const other = slots.get(binding);
    if (other && other.resource !== resource) {
      throw new TypeError(
        `'${other.name}' and '${name}' share @binding(${binding}): choose with options.entryPoints`,
      );
    }
    slots.set(binding, { name, resource });
  }
  return device.createBindGroup({
    label: options.label,
    layout: expectObject(layout, 'layout').getBindGroupLayout?.(group) ?? layout,
    // Not every browser takes a buffer by itself as a resource.
    entries: Array.from(slots, ([binding, { resource }]) => ({
      binding,
      resource: 'mapAsync' in resource ? { buffer: resource } : resource,
    })),
  });
}

export function pipelineConstants(
  overrides: Readonly<Record<string, Pick<Override, 'id'>>>,
  values: Readonly<Record<string, number | boolean | undefined>>,
): Record<string, number> {
  const constants: Record<string, number> = {};
  for (const [name, value] of Object.entries(expectObject(values, 'values'))) {
    const { id = name } = lookUp(overrides, name, 'each key of values');
    if (value !== undefined) constants[id] = Number(value);
  }
  return constants;
}
