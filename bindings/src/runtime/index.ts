// `umber-wgsl/runtime`: buffers and layouts from a reflection, with no WebAssembly. The names with a `$` are for
// typed modules. Files that `umber types` once wrote keep calling them, so they must not change.
export { pipelineLayout } from '../pipeline/layouts.js';
export type * from '../pipeline/reflection-types.js';
export { vertexBufferLayout } from '../pipeline/vertex-layout.js';
export { type BufferType, bufferType, defineBufferType as $bufferType } from './buffer-type.js';
export { fromHalf, toHalf } from './half.js';
export {
  type BindGroupOptions,
  createBindGroup as $createBindGroup,
  createLayout as $createLayout,
  type LayoutOptions,
  pipelineConstants as $pipelineConstants,
  type Resources,
} from './pipeline.js';
export type * from './value-types.js';
