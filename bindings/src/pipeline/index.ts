export type * from './descriptor-types.js';
export { pipelineLayout, vertexBufferLayout } from './layouts.js';
export type * from './reflection-types.js';
