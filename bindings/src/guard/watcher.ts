// Follows one device: it notes what each object was made from, for as long as the object lives, and checks each
// call against that. It keeps copies, because applications reuse and change their descriptors.
import type { ShaderModuleDescriptor } from '../pipeline/descriptor-types.js';
import { makeEncoder, OPAQUE } from '../pipeline/encode.js';
import { checkBindGroup, type GroupEntry, type GroupLayout } from './bind-group.js';
import type { Capabilities } from './capabilities.js';
import type { Certainty } from './certainty.js';
import { type Bound, watchDraws } from './draws.js';
import { type EncodedPipeline, Pipeline } from './pipeline.js';
import { type ErrorScopes, refusesCall } from './probe.js';
import type { Reporter } from './reporter.js';
import { Resources } from './resources.js';
import { Shader } from './shader.js';
import {
  afterwards,
  attempt,
  type Interceptor,
  labelOf,
  observe,
  refuseIterator,
  type Shadows,
} from './shadows.js';
import type { PipelineMethod } from './types.js';

const PIPELINE_METHODS: PipelineMethod[] = [
  'createComputePipeline',
  'createComputePipelineAsync',
  'createRenderPipeline',
  'createRenderPipelineAsync',
];

interface BindGroupDescriptor {
  layout: object;
  entries: Iterable<{ binding: number; resource: object }>;
}

export class Watcher {
  readonly #shaders = new WeakMap<object, Shader | undefined>();
  readonly #pipelineLayouts = new WeakMap<object, unknown>();
  /** By `GPUBindGroupLayout`, and by the copy of its descriptor that pipeline layouts hold. */
  readonly #groupLayouts = new WeakMap<object, GroupLayout>();
  readonly #groupDescriptors = new WeakMap<object, unknown>();
  readonly #bound: Bound = { pipelines: new WeakMap(), bindGroups: new WeakMap() };
  readonly #resources: Resources;

  readonly #encoder = makeEncoder({
    module: (value) => this.#shaders.get(value as object) ?? OPAQUE,
    bindGroupLayout: (value) => this.#groupDescriptors.get(value as object) ?? OPAQUE,
    pipelineLayout: (value) => this.#pipelineLayouts.get(value as object) ?? OPAQUE,
    acceptsMap: true,
    willIterate: refuseIterator,
  });

  constructor(
    private readonly device: ErrorScopes,
    private readonly shadows: Shadows,
    private readonly capabilities: Capabilities,
    private readonly certainty: Certainty,
    private readonly reporter: Reporter,
  ) {
    const notePipelineLayout = afterwards((layout, descriptor) =>
      this.#pipelineLayouts.set(
        layout,
        attempt(() => this.#encoder.pipelineLayout(descriptor)),
      ),
    );
    shadows.intercept(device, 'createShaderModule', this.#createShaderModule);
    shadows.intercept(device, 'createBindGroupLayout', this.#createBindGroupLayout);
    shadows.intercept(device, 'createPipelineLayout', notePipelineLayout);
    for (const method of PIPELINE_METHODS) shadows.intercept(device, method, this.#createPipeline(method));
    shadows.intercept(device, 'createBindGroup', this.#createBindGroup);
    this.#resources = new Resources(device, shadows);
    watchDraws(device, shadows, this.#bound, reporter);
  }

  readonly #createShaderModule: Interceptor = ([descriptor], proceed) => {
    const shader = attempt(
      () => new Shader(descriptor as ShaderModuleDescriptor, this.capabilities, this.certainty),
    );
    return observe(this.reporter.handle(shader?.fault, proceed), (module) =>
      this.#shaders.set(module, shader),
    );
  };

  readonly #createBindGroupLayout = afterwards((created, descriptor) => {
    const copy = attempt(() => this.#encoder.bindGroupLayout(descriptor)) as GroupLayout | undefined;
    if (!copy) return;
    const layout = { entries: copy.entries };
    this.#groupDescriptors.set(created, copy);
    this.#groupLayouts.set(created, layout).set(copy, layout);
  });

  #createPipeline(method: PipelineMethod): Interceptor {
    const encode = this.#encoder[method.includes('Compute') ? 'compute' : 'render'];
    return ([descriptor], proceed) => {
      const pipeline = attempt(
        () => new Pipeline(encode(descriptor) as EncodedPipeline, labelOf(descriptor)),
      );
      if (!pipeline) return proceed();
      const fault = pipeline.fault(method, this.capabilities, this.certainty, () =>
        refusesCall(this.device, proceed),
      );
      return observe(this.reporter.handle(fault, proceed), (created) =>
        this.#notePipeline(created, pipeline),
      );
    };
  }

  #notePipeline(created: object, pipeline: Pipeline): void {
    this.#bound.pipelines.set(created, pipeline);
    const layouts = pipeline.groupDescriptors.map((descriptor, group) => {
      const layout = this.#groupLayouts.get(descriptor as object);
      if (layout) layout.user = { pipeline, group };
      return layout && { ...layout };
    });
    const noteLayout = afterwards((object, index) => {
      const group = Math.trunc(Number(index));
      const entries = pipeline.isAutomatic && !layouts[group] && pipeline.automaticEntries(group);
      if (entries) layouts[group] = { entries, user: { pipeline, group } };
      const layout = layouts[group];
      if (layout) this.#groupLayouts.set(object, layout);
    });
    this.shadows.interceptForLife(created, 'getBindGroupLayout', noteLayout);
  }

  readonly #createBindGroup: Interceptor = ([descriptor], proceed) => {
    const checked = attempt(() => {
      const { layout: object, entries: given } = descriptor as BindGroupDescriptor;
      const layout = this.#groupLayouts.get(object);
      const entries = this.#readEntries(given);
      return { entries, layout, errors: layout ? checkBindGroup(layout, entries, this.capabilities) : [] };
    });
    if (!checked) return proceed();
    const { entries, layout, errors } = checked;
    if (errors.length === 0)
      return observe(proceed(), (created) => this.#bound.bindGroups.set(created, entries));
    return this.reporter.handle(
      {
        method: 'createBindGroup',
        label: labelOf(descriptor),
        diagnostics: errors,
        shaders: layout?.user?.pipeline.shaders ?? {},
        isCertain: this.certainty.refusesBindGroup(errors, layout?.user?.pipeline.setting ?? { sources: [] }),
        isRefused: () => refusesCall(this.device, proceed),
      },
      proceed,
    );
  };

  #readEntries(entries: BindGroupDescriptor['entries']): GroupEntry[] {
    refuseIterator(entries);
    return Array.from(entries, ({ binding, resource }) => ({
      binding: Math.trunc(binding),
      resource: this.#resources.describe(resource),
    }));
  }
}
