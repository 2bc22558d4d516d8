// `umber-wgsl/runtime`: buffers and layouts from a reflection, with no WebAssembly.
export { pipelineLayout } from '../pipeline/layouts.js';
export type * from '../pipeline/reflection-types.js';
export { vertexBufferLayout } from '../pipeline/vertex-layout.js';
// Typed modules call these. Files that `umber types` once wrote keep calling them, so they must not change.
export { type BufferType, bufferType, defineBufferType as $bufferType } from './buffer-type.js';
export { fromHalf, toHalf } from './half.js';
export type { BindGroupOptions, LayoutOptions, Resources } from './pipeline.js';
export {
  createBindGroup as $createBindGroup,
  createLayout as $createLayout,
  pipelineConstants as $pipelineConstants,
} from './pipeline.js';
