import { expectObject, wrongType } from '../core/arguments.js';
import { call } from '../core/call.js';
import { addOrigins } from '../diagnostics/origins.js';
import type { Diagnostic } from '../types.js';
import type {
  ComputePipelineDescriptor,
  PipelineDiagnostic,
  PipelineOptions,
  PipelineResult,
  RenderPipelineDescriptor,
  ShaderStage,
} from './descriptor-types.js';
import { type Converter, type Encoder, makeEncoder } from './encode.js';
import type { PipelineSources } from './format.js';

export type PipelineKind = 'compute' | 'render';

let plainEncoder: Encoder | undefined;

/** The verdict of `createComputePipeline`, with every problem. */
export function validateComputePipeline(
  descriptor: ComputePipelineDescriptor,
  options: PipelineOptions = {},
): PipelineResult {
  return validatePlain('compute', descriptor, options);
}

/** The verdict of `createRenderPipeline`, with every problem. */
export function validateRenderPipeline(
  descriptor: RenderPipelineDescriptor,
  options: PipelineOptions = {},
): PipelineResult {
  return validatePlain('render', descriptor, options);
}

function validatePlain(kind: PipelineKind, descriptor: object, options: PipelineOptions): PipelineResult {
  const asItIs = (value: unknown, convert: Converter) => convert(value);
  plainEncoder ??= makeEncoder({ module: asItIs, pipelineLayout: asItIs, bindGroupLayout: asItIs });
  const encoded = plainEncoder[kind](expectObject(descriptor, 'descriptor'));
  const result = validateEncoded('pipeline', kind, encoded, options);
  addStageOrigins(result, descriptor, kind === 'compute' ? ['compute'] : ['vertex', 'fragment'], options);
  return result;
}

/** Each stage has the origins of its module, or else those of the options, which can describe only one source. */
function addStageOrigins(
  { diagnostics }: PipelineResult,
  descriptor: PipelineSources,
  stages: ShaderStage[],
  options: PipelineOptions,
): void {
  const spans = diagnostics.flatMap((each) => [each, ...each.notes]);
  let described: string | undefined;
  for (const stage of stages) {
    const { code, origins: own } = descriptor[stage]?.module ?? {};
    const origins = own ?? options.origins;
    if (typeof code !== 'string' || origins === undefined) continue;
    if (!own) described ??= code;
    if (!own && described !== code) {
      throw new TypeError(
        "options.origins cannot describe two sources: give each stage's module its own origins",
      );
    }
    const name = own ? `descriptor.${stage}.module.origins` : 'options.origins';
    addOrigins(
      spans.filter((span) => span.stage === stage),
      code,
      origins,
      name,
    );
  }
}

/** As src/api/serve_pipeline.cpp writes it. If the core itself fails, only a `Diagnostic` is there. */
interface RepliedDiagnostic extends Diagnostic {
  stage?: ShaderStage | null;
  noteStage?: ShaderStage | null;
  field?: string;
}

export function validateEncoded(
  operation: 'pipeline' | 'guardedPipeline',
  kind: PipelineKind,
  descriptor: unknown,
  options: PipelineOptions,
): PipelineResult {
  const { features, languageFeatures, featureLevel, limits } = expectObject(options, 'options');
  const request = { kind, descriptor, limits: encodeLimits(limits) };
  const { ok, diagnostics } = call(operation, '', { features, languageFeatures, featureLevel }, request);
  return { ok, diagnostics: diagnostics.map(decodeDiagnostic) };
}

function decodeDiagnostic(replied: RepliedDiagnostic): PipelineDiagnostic {
  const { stage = null, noteStage = null, field = '', ...diagnostic } = replied;
  return {
    ...diagnostic,
    stage,
    field,
    notes: diagnostic.notes.map((note) => ({ ...note, stage: noteStage })),
  };
}

export function encodeLimits(limits: object = {}): Record<string, number> {
  const copy: Record<string, number> = {};
  // The members of a GPUSupportedLimits are on its prototype.
  for (const name in expectObject(limits, 'options.limits')) {
    const value = (limits as Record<string, unknown>)[name];
    if (value === undefined || !name.startsWith('max')) continue;
    if (typeof value !== 'number' || !(value >= 0)) {
      throw wrongType(`options.limits.${name}`, 'a number that is not negative', value);
    }
    copy[name] = Math.min(value, Number.MAX_SAFE_INTEGER);
  }
  return copy;
}
