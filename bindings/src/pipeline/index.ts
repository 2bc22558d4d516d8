export type * from './descriptor-types.js';
export { formatPipelineDiagnostics, type PipelineSources } from './format.js';
export { pipelineLayout } from './layouts.js';
export { reflect } from './reflect.js';
export type * from './reflection-types.js';
export { validateComputePipeline, validateRenderPipeline } from './validate.js';
export { vertexBufferLayout } from './vertex-layout.js';
