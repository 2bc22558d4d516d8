import * as scene from './scene.js';

/**
 * @param {HTMLCanvasElement} canvas
 * @param {string} code
 * @returns {Promise<{ draw: (frame: Float32Array<ArrayBuffer>) => void, shaders: string }>}
 */
export async function startWebGPU(canvas, code) {
  const device = await (await navigator.gpu?.requestAdapter())?.requestDevice();
  const context = canvas.getContext('webgpu');
  if (!device || !context) throw new Error('This browser has no WebGPU.');
  const format = navigator.gpu.getPreferredCanvasFormat();
  context.configure({ device, format });

  const module = device.createShaderModule({ code });
  const attributes = scene.ATTRIBUTES.map(({ location, floats, offset }) => ({
    shaderLocation: location,
    format: /** @type {GPUVertexFormat} */ (`float32x${floats}`),
    offset,
  }));
  const pipeline = device.createRenderPipeline({
    layout: 'auto',
    vertex: { module, buffers: [{ arrayStride: scene.VERTEX_BYTES, attributes }] },
    fragment: { module, targets: [{ format }] },
    primitive: { cullMode: 'back' },
    depthStencil: { format: 'depth24plus', depthWriteEnabled: true, depthCompare: 'less' },
  });

  /** @type {(data: Float32Array<ArrayBuffer>, usage: number) => GPUBuffer} */
  const bufferOf = (data, usage) => {
    const buffer = device.createBuffer({ size: data.byteLength, usage: usage | GPUBufferUsage.COPY_DST });
    device.queue.writeBuffer(buffer, 0, data);
    return buffer;
  };
  const vertices = bufferOf(scene.vertices, GPUBufferUsage.VERTEX);
  const uniforms = bufferOf(new Float32Array(4), GPUBufferUsage.UNIFORM);
  const size = [scene.PATTERN_SIZE, scene.PATTERN_SIZE];
  const usage = GPUTextureUsage.TEXTURE_BINDING | GPUTextureUsage.COPY_DST;
  const texture = device.createTexture({ size, format: 'rgba8unorm', usage });
  device.queue.writeTexture({ texture }, scene.pattern, { bytesPerRow: 4 * scene.PATTERN_SIZE }, size);
  const resources = [
    { buffer: uniforms },
    { buffer: bufferOf(scene.cubes, GPUBufferUsage.STORAGE) },
    texture.createView(),
    device.createSampler({ minFilter: 'linear', magFilter: 'linear' }),
  ];
  const group = device.createBindGroup({
    layout: pipeline.getBindGroupLayout(0),
    entries: resources.map((resource, binding) => ({ binding, resource })),
  });
  const depth = device.createTexture({
    size: [canvas.width, canvas.height],
    format: 'depth24plus',
    usage: GPUTextureUsage.RENDER_ATTACHMENT,
  });

  return {
    shaders: code,
    draw(frame) {
      device.queue.writeBuffer(uniforms, 0, frame);
      const encoder = device.createCommandEncoder();
      const view = context.getCurrentTexture().createView();
      const pass = encoder.beginRenderPass({
        colorAttachments: [{ view, clearValue: scene.BACKGROUND, loadOp: 'clear', storeOp: 'store' }],
        depthStencilAttachment: {
          view: depth.createView(),
          depthClearValue: 1,
          depthLoadOp: 'clear',
          depthStoreOp: 'discard',
        },
      });
      pass.setPipeline(pipeline);
      pass.setBindGroup(0, group);
      pass.setVertexBuffer(0, vertices);
      pass.draw(scene.VERTEX_COUNT, scene.CUBE_COUNT);
      pass.end();
      device.queue.submit([encoder.finish()]);
    },
  };
}
