// What the guard knows of one pipeline: what is wrong with it, and what its shaders need of bind groups.
import type { PipelineDiagnostic, ShaderStage } from '../pipeline/descriptor-types.js';
import type { PipelineSources } from '../pipeline/format.js';
import { pipelineLayout } from '../pipeline/layouts.js';
import type { Binding, EntryPoint, LayoutEntry, Reflection } from '../pipeline/reflection-types.js';
import { type PipelineKind, validateEncoded } from '../pipeline/validate.js';
import type { Capabilities } from './capabilities.js';
import { type Certainty, isModuleError, type Setting } from './certainty.js';
import type { Fault } from './reporter.js';
import { gaveUp, Shader } from './shader.js';
import { attempt } from './shadows.js';
import type { PipelineMethod } from './types.js';

/** A descriptor as the encoder copies it. Any member may be malformed, or stand for an unknown object. */
export type EncodedPipeline = { layout?: unknown } & {
  [Stage in ShaderStage]?: { module?: unknown; entryPoint?: unknown; targets?: unknown };
};

/** A resource that a pipeline's shader declares. */
export interface Variable extends Binding {
  stage: ShaderStage;
  types: Reflection['types'];
  /** What the pipeline needs of it, unless it does not use it. */
  layout?: LayoutEntry;
}

interface Stage {
  stage: ShaderStage;
  shader: Shader;
}

export class Pipeline {
  readonly #stages: Stage[];
  readonly #isWhollyKnown: boolean;
  #variables: Variable[] | undefined;

  constructor(
    private readonly encoded: EncodedPipeline,
    readonly label: string,
  ) {
    const present = (['vertex', 'fragment', 'compute'] as const).filter((stage) => encoded[stage]);
    this.#stages = present.flatMap((stage) => {
      const shader = encoded[stage]?.module;
      return shader instanceof Shader ? { stage, shader } : [];
    });
    this.#isWhollyKnown = this.#stages.length === present.length;
  }

  get shaders(): PipelineSources {
    return Object.fromEntries(this.#stages.map(({ stage, shader }) => [stage, { module: shader }]));
  }

  get isAutomatic(): boolean {
    return this.encoded.layout === 'auto';
  }

  /** The encoded descriptor of each group of an explicit layout. */
  get groupDescriptors(): unknown[] {
    const groups = (this.encoded.layout as { bindGroupLayouts?: unknown } | undefined)?.bindGroupLayouts;
    return Array.isArray(groups) ? groups : [];
  }

  get setting(): Setting {
    const targets = this.encoded.fragment?.targets;
    return {
      sources: this.#stages.map(({ shader }) => shader.code),
      hasDeadCode: this.#stages.some(({ shader }) => shader.hasDeadCode),
      formats: Array.isArray(targets) ? targets.map((target) => target?.format) : [],
    };
  }

  /** `probe` asks the browser about the whole call. */
  fault(
    method: PipelineMethod,
    capabilities: Capabilities,
    certainty: Certainty,
    probe: () => Promise<boolean>,
  ): Fault | undefined {
    const shaders = this.#stages.map(({ shader }) => shader);
    if (shaders.some((shader) => shader.isBeyondUmber)) return undefined;
    const kind = method.includes('Compute') ? 'compute' : 'render';
    const { ok, diagnostics: found } = validateEncoded('guardedPipeline', kind, this.encoded, capabilities);
    if (ok || found.some(gaveUp)) return undefined;

    const isLenient = shaders.some((shader) => shader.lenientCode !== shader.code);
    const diagnostics = isLenient
      ? [...found.filter(isModuleError), ...this.#lenientErrors(kind, capabilities)]
      : found;
    const ownErrors = diagnostics.filter((each) => each.severity === 'error' && !isModuleError(each));
    const isCertain =
      shaders.some((shader) => shader.willFail) || certainty.refusesAny(ownErrors, this.setting);
    return { method, label: this.label, diagnostics, shaders: this.shaders, isCertain, isRefused: probe };
  }

  /** The errors that a fault of uniformity would hide. */
  #lenientErrors(kind: PipelineKind, capabilities: Capabilities): PipelineDiagnostic[] {
    const lenient = { ...this.encoded };
    for (const { stage, shader } of this.#stages) {
      lenient[stage] = { ...lenient[stage], module: { code: shader.lenientCode } };
    }
    const inCode = <T extends PipelineDiagnostic['notes'][number]>(span: T): T =>
      this.#stages.find(({ stage }) => stage === span.stage)?.shader.inCode(span) ?? span;
    return validateEncoded('guardedPipeline', kind, lenient, capabilities)
      .diagnostics.filter((each) => each.severity === 'error' && !isModuleError(each))
      .map((error) => ({ ...inCode(error), notes: error.notes.map(inCode), fixes: [] }));
  }

  #entryPointOf({ stage, shader }: Stage): EntryPoint | undefined {
    const name = this.encoded[stage]?.entryPoint;
    const matches = shader.reflection?.entryPoints.filter(
      (entryPoint) => entryPoint.stage === stage && (name ?? entryPoint.name) === entryPoint.name,
    );
    return matches?.length === 1 ? matches[0] : undefined;
  }

  get entryPointNames(): string[] {
    return this.#stages.flatMap((stage) => this.#entryPointOf(stage)?.name ?? []);
  }

  /** Those that it uses come first. */
  get variables(): Variable[] {
    const list = (choose: (stage: Stage) => Binding[] | undefined) =>
      this.#stages.flatMap(({ stage, shader }) => {
        const types = shader.reflection?.types ?? {};
        const chosen = choose({ stage, shader }) ?? [];
        return chosen.map((binding) => ({ ...binding, span: shader.inCode(binding.span), stage, types }));
      });
    this.#variables ??= [
      ...list((stage) => this.#entryPointOf(stage)?.bindings),
      ...list(({ shader }) => shader.reflection?.bindings),
    ];
    return this.#variables;
  }

  /** What `layout: 'auto'` makes of a group, if every stage can be seen into. */
  automaticEntries(group: number): LayoutEntry[] | undefined {
    const entryPoints = this.#stages.map((stage) => this.#entryPointOf(stage));
    if (!this.#isWhollyKnown || !entryPoints.every((entryPoint) => entryPoint !== undefined))
      return undefined;
    return attempt(() => pipelineLayout(entryPoints).bindGroupLayouts[group]?.entries ?? []);
  }
}
