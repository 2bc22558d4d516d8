import type { PipelineDiagnostic, PipelineOptions } from '../pipeline/descriptor-types.js';

/** The part of a `GPUDevice` that the guard needs. */
export interface GuardableDevice {
  readonly features: Iterable<string>;
  readonly limits: object;
  createShaderModule(descriptor: never): unknown;
  createBindGroupLayout(descriptor: never): unknown;
  createPipelineLayout(descriptor: never): unknown;
  createComputePipeline(descriptor: never): unknown;
  createRenderPipeline(descriptor: never): unknown;
  createComputePipelineAsync(descriptor: never): unknown;
  createRenderPipelineAsync(descriptor: never): unknown;
}

/** The part of `navigator.gpu` that the guard needs. */
export interface GuardableGPU {
  readonly wgslLanguageFeatures?: Iterable<string> | undefined;
  requestAdapter(options?: never): Promise<unknown>;
}

export type PipelineMethod = `create${'Compute' | 'Render'}Pipeline${'' | 'Async'}`;
export type DrawMethod = `${'draw' | 'drawIndexed' | 'dispatchWorkgroups'}${'' | 'Indirect'}`;
export type GuardedMethod = PipelineMethod | DrawMethod | 'createShaderModule' | 'createBindGroup';

/** What is wrong with one call. */
export interface GuardReport {
  method: GuardedMethod;
  /** 'error' if the call fails. 'warning' if this browser accepts it, though the specification does not. */
  severity: 'error' | 'warning';
  /** The label of what is created, or of the pipeline that draws, or an empty string. */
  label: string;
  diagnostics: PipelineDiagnostic[];
  /** The sources that the diagnostics' spans point into: by stage, or `module` for `createShaderModule`. */
  sources: { vertex?: string; fragment?: string; compute?: string; module?: string };
  /** All of it as text for people. */
  message: string;
}

/** What the guard throws, or rejects with in the `Async` methods. */
export interface GuardError extends Error, GuardReport {
  name: 'GuardError';
}

/** `features`, `limits` and the rest replace the device's own, to check against a weaker device. */
export interface GuardOptions extends PipelineOptions {
  /**
   * With 'console' (the default) or a function, a faulty call is reported and then goes on to WebGPU.
   * 'throw' stops faulty pipelines, and logs the rest. 'throw-all' also stops modules, bind groups and draws.
   */
  report?: 'console' | 'throw' | 'throw-all' | ((report: GuardReport) => void) | undefined;
}

export interface Guard {
  /** Gives back the methods that were shadowed. Calling it again does nothing. */
  remove(): void;
}
