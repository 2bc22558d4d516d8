export type * from './descriptor-types.js';
export { formatPipelineDiagnostics, type PipelineSources } from './format.js';
export { guardDevice } from './guard.js';
export type * from './guard-types.js';
export { pipelineLayout } from './layouts.js';
export { reflect } from './reflect.js';
export type * from './reflection-types.js';
export { validateComputePipeline, validateRenderPipeline } from './validate.js';
export { vertexBufferLayout } from './vertex-layout.js';
