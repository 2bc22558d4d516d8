import { guardDevice, init } from 'umber-wgsl';

const output = /** @type {HTMLElement} */ (document.querySelector('#report'));
const adapter = await navigator.gpu?.requestAdapter();
if (!adapter) {
  output.textContent = 'This browser has no WebGPU.';
  throw new Error(output.textContent);
}
const device = await adapter.requestDevice();

// This is all that the page does for Umber. Without `report`, problems go to the console.
await init();
guardDevice(device, {
  report({ message }) {
    output.textContent = message;
  },
});

const module = device.createShaderModule({
  label: 'triangle.wgsl',
  code: `struct Vertex { @location(0) position: vec2f, @location(1) color: vec4f }
struct Fragment { @builtin(position) position: vec4f, @location(0) color: vec4f }

@group(0) @binding(0) var<storage, read_write> pixels: array<u32>;
override side = 8;

@vertex fn place(vertex: Vertex) -> Fragment {
  return Fragment(vec4f(vertex.position, 0, 1), vertex.color);
}

@fragment fn shade(fragment: Fragment) -> @location(0) vec4f {
  return fragment.color;
}

@compute @workgroup_size(side, side) fn clear(@builtin(local_invocation_index) index: u32) {
  pixels[index] = 0;
}`,
});
const format = navigator.gpu.getPreferredCanvasFormat();

/** @param {GPUVertexFormat} colorFormat */
function createTrianglePipeline(colorFormat) {
  /** @type {GPUVertexAttribute[]} */
  const attributes = [
    { format: 'float32x2', offset: 0, shaderLocation: 0 },
    { format: colorFormat, offset: 8, shaderLocation: 1 },
  ];
  return device.createRenderPipeline({
    label: 'triangle',
    layout: 'auto',
    vertex: { module, buffers: [{ arrayStride: 24, attributes }] },
    fragment: { module, targets: [{ format }] },
  });
}

function drawTriangle() {
  const context = /** @type {GPUCanvasContext} */ (document.querySelector('canvas')?.getContext('webgpu'));
  context.configure({ device, format });
  const data = new Float32Array([
    0, 0.8, 1, 0.3, 0, 1, -0.8, -0.8, 0, 0.7, 0.4, 1, 0.8, -0.8, 0.2, 0.3, 1, 1,
  ]);
  const vertices = device.createBuffer({
    size: data.byteLength,
    usage: GPUBufferUsage.VERTEX | GPUBufferUsage.COPY_DST,
  });
  device.queue.writeBuffer(vertices, 0, data);

  const encoder = device.createCommandEncoder();
  const view = context.getCurrentTexture().createView();
  const pass = encoder.beginRenderPass({ colorAttachments: [{ view, loadOp: 'clear', storeOp: 'store' }] });
  pass.setPipeline(createTrianglePipeline('float32x4'));
  pass.setVertexBuffer(0, vertices);
  pass.draw(3);
  pass.end();
  device.queue.submit([encoder.finish()]);
}

const mistakes = {
  'Mismatched vertex format': () => createTrianglePipeline('uint8x4'),
  'Missing binding': () => {
    const layout = device.createPipelineLayout({
      bindGroupLayouts: [device.createBindGroupLayout({ entries: [] })],
    });
    device.createComputePipeline({ label: 'clear', layout, compute: { module } });
  },
  'Oversized workgroup': () => {
    device.createComputePipeline({
      label: 'clear',
      layout: 'auto',
      compute: { module, constants: { side: 32 } },
    });
  },
};

drawTriangle();
for (const [textContent, onclick] of Object.entries(mistakes)) {
  document
    .querySelector('#mistakes')
    ?.append(Object.assign(document.createElement('button'), { textContent, onclick }), ' ');
}
