// particles.wgsl is the one source of truth. `umber types` wrote particles.typed.js from it.
import { guardGPU, init } from 'umber-wgsl';
import { vertexBufferLayout } from 'umber-wgsl/runtime';
import * as shader from './particles.typed.js';

const { bindGroup0, constants, entryPoints, Params, Particle } = shader;
const output = /** @type {HTMLElement} */ (document.querySelector('#report'));

// Without `report`, problems go to the console.
await init();
if (navigator.gpu) {
  guardGPU(navigator.gpu, {
    report({ message }) {
      output.textContent = message;
    },
  });
}
const adapter = await navigator.gpu?.requestAdapter();
if (!adapter) {
  output.textContent = 'This browser has no WebGPU.';
  throw new Error(output.textContent);
}
const device = await adapter.requestDevice();
const format = navigator.gpu.getPreferredCanvasFormat();
const context = /** @type {GPUCanvasContext} */ (document.querySelector('canvas')?.getContext('webgpu'));
context.configure({ device, format });

const { COPY_DST, STORAGE, UNIFORM, VERTEX } = GPUBufferUsage;
const params = device.createBuffer({ size: Params.size, usage: UNIFORM | COPY_DST });
const particles = device.createBuffer({
  size: Particle.sizeFor(constants.COUNT),
  usage: STORAGE | VERTEX | COPY_DST,
});
const swarm = Array.from({ length: constants.COUNT }, (_, i) => {
  const [x, y, far] = [Math.cos(i), Math.sin(i), i / constants.COUNT];
  return { position: [x * far, y * far], velocity: [-y / 80, x / 80], color: [1, far, 1 - far] };
});
device.queue.writeBuffer(particles, 0, shader.buffers.particles.encode(swarm));
const paramBytes = Params.encode({ center: [0, 0], pull: 0.0004, tint: [1, 0.8, 0.9] });

const module = device.createShaderModule(shader);
const advance = device.createComputePipeline({ label: 'advance', layout: 'auto', compute: { module } });
const draw = device.createRenderPipeline({
  label: 'draw',
  layout: 'auto',
  vertex: {
    module,
    constants: shader.pipelineConstants({ radius: 0.008 }),
    buffers: [vertexBufferLayout(entryPoints.place, { struct: Particle, stepMode: 'instance' })],
  },
  fragment: { module, targets: [{ format }] },
});
const advanceGroup = bindGroup0(device, advance, { params, particles });
const drawGroup = bindGroup0(device, draw, { params }, { entryPoints: ['place', 'shade'] });

/** @param {number} time */
function frame(time) {
  Params.patch(paramBytes, { center: [Math.sin(time / 2000) / 8, 0] });
  device.queue.writeBuffer(params, 0, paramBytes);

  const encoder = device.createCommandEncoder();
  const compute = encoder.beginComputePass();
  compute.setPipeline(advance);
  compute.setBindGroup(0, advanceGroup);
  compute.dispatchWorkgroups(constants.COUNT / entryPoints.advance.workgroupSize[0]);
  compute.end();

  const view = context.getCurrentTexture().createView();
  const render = encoder.beginRenderPass({ colorAttachments: [{ view, loadOp: 'clear', storeOp: 'store' }] });
  render.setPipeline(draw);
  render.setBindGroup(0, drawGroup);
  render.setVertexBuffer(0, particles);
  render.draw(3, constants.COUNT);
  render.end();
  device.queue.submit([encoder.finish()]);
  // A slow GPU must not fall ever further behind.
  device.queue.onSubmittedWorkDone().then(() => requestAnimationFrame(frame));
}
requestAnimationFrame(frame);

const mistakes = {
  'Misspelt name': () =>
    device.createShaderModule({ ...shader, code: shader.code.replace('params.tint', 'params.tnit') }),
  'Missing vertex buffer': () =>
    device.createRenderPipeline({
      layout: 'auto',
      vertex: { module },
      fragment: { module, targets: [{ format }] },
    }),
  'Short buffer': () => {
    const short = device.createBuffer({ label: 'six floats', size: 6 * 4, usage: UNIFORM });
    bindGroup0(device, advance, { params: short, particles });
  },
  'Dropped binding': () => bindGroup0(device, draw, { params, particles }),
};
for (const [textContent, onclick] of Object.entries(mistakes)) {
  document
    .querySelector('#mistakes')
    ?.append(Object.assign(document.createElement('button'), { textContent, onclick }), ' ');
}
