// WebGPU's dictionaries, with each GPU object replaced by the descriptor that creates it. Enumerations are
// strings here, so that values of every version of `@webgpu/types` fit. A wrong one gets a diagnostic.
import type { Constants, Diagnostic, Note, Options, Origin } from '../types.js';

export type ShaderStage = 'vertex' | 'fragment' | 'compute';

/** A dictionary whose members may be missing or `undefined`. */
type Optional<Members> = { [Key in keyof Members]?: Members[Key] | undefined };

interface Labelled {
  label?: string | undefined;
}

export interface ShaderModuleDescriptor extends Labelled {
  code: string;
  /** The files that the pieces of `code` came from, as `assemble` gives them. */
  origins?: readonly Origin[] | undefined;
}

export interface ProgrammableStage {
  module: ShaderModuleDescriptor;
  entryPoint?: string | undefined;
  constants?: Constants | undefined;
}

export interface BindGroupLayoutEntry {
  binding: number;
  visibility: number;
  buffer?: Optional<{ type: string; hasDynamicOffset: boolean; minBindingSize: number }> | undefined;
  sampler?: Optional<{ type: string }> | undefined;
  texture?: Optional<{ sampleType: string; viewDimension: string; multisampled: boolean }> | undefined;
  storageTexture?: ({ format: string } & Optional<{ access: string; viewDimension: string }>) | undefined;
  externalTexture?: object | undefined;
}

export interface BindGroupLayoutDescriptor extends Labelled {
  entries: Iterable<BindGroupLayoutEntry>;
}

export interface PipelineLayoutDescriptor extends Labelled {
  bindGroupLayouts: Iterable<BindGroupLayoutDescriptor | null | undefined>;
  immediateSize?: number | undefined;
}

export interface ComputePipelineDescriptor extends Labelled {
  layout: 'auto' | PipelineLayoutDescriptor;
  compute: ProgrammableStage;
}

export interface VertexBufferLayout {
  arrayStride: number;
  stepMode?: string | undefined;
  attributes: Iterable<{ format: string; offset: number; shaderLocation: number }>;
}

export interface VertexState extends ProgrammableStage {
  buffers?: Iterable<VertexBufferLayout | null | undefined> | undefined;
}

export type PrimitiveState = Optional<{
  topology: string;
  stripIndexFormat: string;
  frontFace: string;
  cullMode: string;
  unclippedDepth: boolean;
}>;

export type StencilFaceState = Optional<{
  compare: string;
  failOp: string;
  depthFailOp: string;
  passOp: string;
}>;

export type DepthStencilState = { format: string } & Optional<{
  depthWriteEnabled: boolean;
  depthCompare: string;
  stencilFront: StencilFaceState;
  stencilBack: StencilFaceState;
  stencilReadMask: number;
  stencilWriteMask: number;
  depthBias: number;
  depthBiasSlopeScale: number;
  depthBiasClamp: number;
}>;

export type MultisampleState = Optional<{ count: number; mask: number; alphaToCoverageEnabled: boolean }>;

export type BlendComponent = Optional<{ operation: string; srcFactor: string; dstFactor: string }>;

export interface ColorTargetState {
  format: string;
  blend?: { color: BlendComponent; alpha: BlendComponent } | undefined;
  writeMask?: number | undefined;
}

export interface FragmentState extends ProgrammableStage {
  targets: Iterable<ColorTargetState | null | undefined>;
}

export interface RenderPipelineDescriptor extends Labelled {
  layout: 'auto' | PipelineLayoutDescriptor;
  vertex: VertexState;
  primitive?: PrimitiveState | undefined;
  depthStencil?: DepthStencilState | undefined;
  multisample?: MultisampleState | undefined;
  fragment?: FragmentState | undefined;
}

export type PipelineOptions = Options;

export interface PipelineNote extends Note {
  /** The stage whose source the note points into. It can differ from its diagnostic's. */
  stage: ShaderStage | null;
}

export interface PipelineDiagnostic extends Diagnostic {
  /** The stage whose source the span and the fixes point into, or null if no shader is involved. */
  stage: ShaderStage | null;
  /** The member of the descriptor that is at fault, such as `vertex.buffers[0].attributes[1].format`. */
  field: string;
  notes: PipelineNote[];
}

export interface PipelineResult {
  /** False exactly when a diagnostic is an error. */
  ok: boolean;
  diagnostics: PipelineDiagnostic[];
}
