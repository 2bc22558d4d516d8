import type { PipelineDiagnostic, PipelineOptions } from './descriptor-types.js';

/** The part of a `GPUDevice` that the guard uses. */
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

export type PipelineMethod = `create${'Compute' | 'Render'}Pipeline${'' | 'Async'}`;

/** What is wrong with one pipeline. */
export interface GuardReport {
  method: PipelineMethod;
  /** The pipeline's label, or an empty string. */
  label: string;
  diagnostics: PipelineDiagnostic[];
  /** The source of each stage, which the diagnostics' spans point into. */
  sources: { vertex?: string; fragment?: string; compute?: string };
  /** All of it as text for people. */
  message: string;
}

/** What `report: 'throw'` throws, or rejects with in the `Async` forms. */
export interface GuardError extends Error, GuardReport {
  name: 'GuardError';
}

/** `features`, `limits` and the rest replace the device's own, to check against a weaker device. */
export interface GuardOptions extends PipelineOptions {
  /**
   * Where a faulty pipeline is reported. With 'console' (the default) or a function, the call then goes on
   * to WebGPU as it would without the guard. With 'throw' it does not.
   */
  report?: 'console' | 'throw' | ((report: GuardReport) => void) | undefined;
}

export interface Guard {
  /** Gives the device its own methods back. Calling it again does nothing. */
  remove(): void;
}
