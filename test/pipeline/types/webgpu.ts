// Compiled, never run: values of `@webgpu/types` go into Umber, and Umber's layouts go into WebGPU.
import {
  guardDevice,
  guardGPU,
  pipelineLayout,
  reflect,
  validateComputePipeline,
  validateRenderPipeline,
  vertexBufferLayout,
} from 'umber-wgsl';

declare const device: GPUDevice;
declare const module: GPUShaderModuleDescriptor;
declare const group: GPUBindGroupLayoutDescriptor;
declare const stage: GPUProgrammableStage;
declare const vertex: GPUVertexState;
declare const fragment: GPUFragmentState;
declare const pipeline: GPURenderPipelineDescriptor;

const layout = { bindGroupLayouts: [group, null] };
validateComputePipeline({ layout, compute: { ...stage, module } }, device);
validateRenderPipeline(
  { ...pipeline, layout, vertex: { ...vertex, module }, fragment: { ...fragment, module } },
  { features: device.features, limits: device.limits, languageFeatures: navigator.gpu.wgslLanguageFeatures },
);
// @ts-expect-error A GPUShaderModule has no `code`.
validateComputePipeline({ layout: 'auto', compute: stage });

guardDevice(device, { report: ({ diagnostics }) => console.log(diagnostics[0]?.field) }).remove();
guardGPU(navigator.gpu, { report: 'throw-all' }).remove();

const { ok, reflection } = reflect(module.code, device);
if (ok) {
  const { bindGroupLayouts, immediateSize } = pipelineLayout(reflection.entryPoints);
  device.createPipelineLayout({
    bindGroupLayouts: bindGroupLayouts.map((each) => device.createBindGroupLayout(each)),
    immediateSize,
  });
  const buffers = reflection.entryPoints.map((entryPoint) => vertexBufferLayout(entryPoint));
  device.createRenderPipeline({ ...pipeline, vertex: { ...vertex, buffers } });
  validateComputePipeline({ layout: pipelineLayout(reflection.entryPoints), compute: { module } });
}
