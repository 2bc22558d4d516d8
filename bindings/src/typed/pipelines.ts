// The part of a typed module that serves pipelines: entry points, constants, overrides, layouts and bind groups.
import { pipelineLayout } from '../pipeline/layouts.js';
import type { Binding, EntryPoint, Reflection } from '../pipeline/reflection-types.js';
import { block, literal, type Part, quote } from './syntax.js';

function data(name: string, comment: string, value: unknown, type = literal(value, 'readonly ')): Part {
  return {
    js: `export const ${name} = ${literal(value)};`,
    dts: `/** ${comment} */\nexport declare const ${name}: ${type};`,
  };
}

function byName<T extends { name: string }>(list: T[], describe: (item: T) => unknown): object {
  return Object.fromEntries(list.map((item) => [item.name, describe(item)]));
}

function union(names: string[]): string {
  return names.map(quote).join(' | ') || 'never';
}

export function pipelineParts(reflection: Reflection): Part[] {
  const { constants, bindings } = reflection;
  const groups = [...new Set(bindings.map(({ group }) => group))].sort((a, b) => a - b);
  return [
    data(
      'constants',
      'The value of each module-scope `const`.',
      byName(constants, ({ value }) => value),
    ),
    ...overrideParts(reflection),
    entryPointsPart(reflection.entryPoints),
    data(
      'bindings',
      'Where each resource is bound.',
      byName(bindings, ({ group, binding }) => ({ group, binding })),
    ),
    ...layoutParts(reflection.entryPoints),
    ...groups.map((group) => bindGroupPart(reflection, group)),
  ];
}

function overrideParts({ overrides, entryPoints }: Reflection): Part[] {
  const members = overrides.map(({ name, type, required }) => {
    const isAlwaysNeeded = required && entryPoints.every((entryPoint) => entryPoint.overrides.includes(name));
    const valueType = type.startsWith('bool') ? 'boolean' : 'number';
    return isAlwaysNeeded ? `${name}: ${valueType};` : `${name}?: ${valueType} | undefined;`;
  });
  const described = data(
    'overrides',
    'Each `override`. Its `default` is null if it has none.',
    byName(overrides, (override) => ({ type: override.type, id: override.id, default: override.default })),
  );
  if (overrides.length === 0) return [described];
  const convert = {
    js: block('export function pipelineConstants(values)', [
      'return $.$pipelineConstants(overrides, values);',
    ]),
    dts: [
      block('export interface Overrides', members),
      "/** A stage's `constants`, from values by name. An override that has an `@id` gets that as its key. */",
      'export declare function pipelineConstants(values: Overrides): Record<string, number>;',
    ].join('\n'),
  };
  return [described, convert];
}

function entryPointsPart(entryPoints: EntryPoint[]): Part {
  const identify = ({ name, stage, workgroupSize }: EntryPoint) => ({ name, stage, workgroupSize });
  const value = byName(entryPoints, (entryPoint) => ({
    ...identify(entryPoint),
    inputs:
      entryPoint.stage === 'vertex'
        ? entryPoint.inputs.flatMap(({ name, type, location }) =>
            location === undefined ? [] : { name, type, location },
          )
        : undefined,
    bindings: entryPoint.bindings.map(({ name, type, group, binding, layout }) => ({
      name,
      type,
      group,
      binding,
      layout,
    })),
    immediateSize: entryPoint.immediateSize,
  }));
  const members = entryPoints.map((entryPoint) => {
    const needs = entryPoint.stage === 'vertex' ? '$.ResourceNeeds & $.VertexNeeds' : '$.ResourceNeeds';
    return `readonly ${entryPoint.name}: ${literal(identify(entryPoint), 'readonly ')} & ${needs};`;
  });
  const comment = 'Each entry point, as `pipelineLayout` and `vertexBufferLayout` take it.';
  return data('entryPoints', comment, value, block('', members).trimStart());
}

function layoutParts(entryPoints: EntryPoint[]): Part[] {
  const create = {
    js: block('export function createLayout(device, options)', [
      'return $.$createLayout(entryPoints, device, options);',
    ]),
    dts: [
      '/** A pipeline layout for all the entry points, or for those that the options name. */',
      'export declare function createLayout(',
      '  device: GPUDevice,',
      '  options?: $.LayoutOptions<keyof typeof entryPoints>,',
      '): GPUPipelineLayout;',
    ].join('\n'),
  };
  try {
    const layout = pipelineLayout(entryPoints);
    const groups = layout.bindGroupLayouts.map(() => '{ entries: $.LayoutEntry[] }');
    const type = `{ bindGroupLayouts: [${groups.join(', ')}]; immediateSize: ${layout.immediateSize} }`;
    return [
      data('layout', 'The descriptors of the layout that serves all the entry points.', layout, type),
      create,
    ];
  } catch {
    // Two entry points need different resources in one slot, so only some of them can share a layout.
    return [create];
  }
}

function resourceType({ addressSpace, type }: Binding, types: Reflection['types']): string {
  if (addressSpace !== 'handle') return 'GPUBuffer | GPUBufferBinding';
  if (types[type]?.kind === 'sampler') return 'GPUSampler';
  return `${type.startsWith('texture_external') ? 'GPUExternalTexture | ' : ''}GPUTextureView | GPUTexture`;
}

function bindGroupPart({ bindings, entryPoints, types }: Reflection, group: number): Part {
  const inGroup = (list: Binding[]) => list.filter((binding) => binding.group === group);
  const members = inGroup(bindings).flatMap((variable) => [
    `/** \`@binding(${variable.binding})\`: \`${variable.type}\`. */`,
    `${variable.name}: ${resourceType(variable, types)};`,
  ]);
  const uses = entryPoints.map(
    (entryPoint) => `${entryPoint.name}: ${union(inGroup(entryPoint.bindings).map(({ name }) => name))};`,
  );
  const [variables, used] = [`BindGroup${group}`, `$Used${group}`];
  return {
    js: block(`export function bindGroup${group}(device, layout, resources, options)`, [
      `return $.$createBindGroup(entryPoints, bindings, ${group}, device, layout, resources, options);`,
    ]),
    dts: [
      block(`export interface ${variables}`, members),
      block(`interface ${used}`, uses),
      `/** A bind group for \`@group(${group})\`, with the variables that the entry points use. */`,
      `export declare function bindGroup${group}<$Name extends keyof ${used} = keyof ${used}>(`,
      '  device: GPUDevice,',
      '  layout: GPUBindGroupLayout | GPUComputePipeline | GPURenderPipeline,',
      `  resources: $.Resources<${variables}, ${used}[$Name]>,`,
      '  options?: $.BindGroupOptions<$Name>,',
      '): GPUBindGroup;',
    ].join('\n'),
  };
}
