// Draws one scene with WebGPU and with WebGL 2. test/browser/webgl/scene.js says what a scene is.
import { createProgram, createStorageBuffer, glslExtensionsOf, init, linkProgram } from '/dist/webgl.js';

await init();
const adapter = await navigator.gpu.requestAdapter();
const device = await adapter.requestDevice({ requiredFeatures: [...adapter.features] });
const glCanvas = document.createElement('canvas');
const gl = glCanvas.getContext('webgl2', { antialias: false, premultipliedAlpha: false });
gl.getExtension('EXT_color_buffer_float');

const FORMATS = {
  rgba8unorm: [Uint8Array, 4, gl.RGBA8, gl.RGBA, gl.UNSIGNED_BYTE],
  rgba8uint: [Uint8Array, 4, gl.RGBA8UI, gl.RGBA_INTEGER, gl.UNSIGNED_BYTE],
  rgba8sint: [Int8Array, 4, gl.RGBA8I, gl.RGBA_INTEGER, gl.BYTE],
  depth16unorm: [Uint16Array, 1, gl.DEPTH_COMPONENT16, gl.DEPTH_COMPONENT, gl.UNSIGNED_SHORT],
};
const TARGETS = {
  rgba32float: [Float32Array, gl.RGBA32F, gl.RGBA, gl.FLOAT],
  rgba32uint: [Uint32Array, gl.RGBA32UI, gl.RGBA_INTEGER, gl.UNSIGNED_INT],
};
const GL_TARGETS = {
  '1d': gl.TEXTURE_2D,
  '2d': gl.TEXTURE_2D,
  '2d-array': gl.TEXTURE_2D_ARRAY,
  '3d': gl.TEXTURE_3D,
  cube: gl.TEXTURE_CUBE_MAP,
};

/** The size and the texels of each level, which differ wherever one looks. */
function levelsOf({ format, view, size, levels }) {
  const [Type, channels] = FORMATS[format];
  return Array.from({ length: levels }, (_, level) => {
    const extent = size.map((length, axis) =>
      axis < 2 || view === '3d' ? Math.max(length >> level, 1) : length,
    );
    const length = extent[0] * extent[1] * extent[2] * channels;
    return {
      extent,
      texels: Type.from({ length }, (_, i) => Math.imul((i + 1) ** 2 + level * 7919, 0x9e3779b1) >>> 13),
    };
  });
}

function gpuResource(resource) {
  if (resource.words) {
    const usage = GPUBufferUsage[resource.kind.toUpperCase()] | GPUBufferUsage.COPY_DST;
    const buffer = device.createBuffer({ size: 4 * resource.words.length, usage });
    device.queue.writeBuffer(buffer, 0, Uint32Array.from(resource.words));
    return { buffer };
  }
  if (resource.kind === 'sampler') {
    const { filter, address, compare } = resource;
    const filters = { minFilter: filter, magFilter: filter, mipmapFilter: filter };
    return device.createSampler({
      ...filters,
      addressModeU: address,
      addressModeV: address,
      addressModeW: address,
      compare,
    });
  }
  const { format, view, size, levels, isStorage } = resource;
  const usage = GPUTextureUsage[isStorage ? 'STORAGE_BINDING' : 'TEXTURE_BINDING'] | GPUTextureUsage.COPY_DST;
  const dimension = view === '1d' || view === '3d' ? view : '2d';
  const texture = device.createTexture({ format, size, dimension, mipLevelCount: levels, usage });
  levelsOf(resource).forEach(({ extent, texels }, mipLevel) => {
    const layout = { bytesPerRow: texels.byteLength / extent[1] / extent[2], rowsPerImage: extent[1] };
    device.queue.writeTexture({ texture, mipLevel }, texels, layout, extent);
  });
  return texture.createView({ dimension: view });
}

function glResource(resource) {
  if (resource.kind === 'storage') return createStorageBuffer(gl, Uint32Array.from(resource.words));
  if (resource.kind === 'uniform') {
    const buffer = gl.createBuffer();
    gl.bindBuffer(gl.UNIFORM_BUFFER, buffer);
    gl.bufferData(gl.UNIFORM_BUFFER, Uint32Array.from(resource.words), gl.STATIC_DRAW);
    return buffer;
  }
  if (resource.kind === 'sampler') {
    const sampler = gl.createSampler();
    const set = (name, value) => gl.samplerParameteri(sampler, gl[`TEXTURE_${name}`], value);
    const filter = resource.filter.toUpperCase();
    set('MAG_FILTER', gl[filter]);
    set('MIN_FILTER', gl[`${filter}_MIPMAP_${filter}`]);
    for (const axis of 'STR')
      set(`WRAP_${axis}`, resource.address === 'repeat' ? gl.REPEAT : gl.CLAMP_TO_EDGE);
    if (resource.compare) {
      set('COMPARE_MODE', gl.COMPARE_REF_TO_TEXTURE);
      set('COMPARE_FUNC', gl[resource.compare.toUpperCase()]);
    }
    return sampler;
  }
  const [, , internalFormat, format, type] = FORMATS[resource.format];
  const target = GL_TARGETS[resource.view];
  const isSolid = target === gl.TEXTURE_3D || target === gl.TEXTURE_2D_ARRAY;
  const texture = gl.createTexture();
  gl.bindTexture(target, texture);
  gl.pixelStorei(gl.UNPACK_ALIGNMENT, 1);
  if (isSolid) gl.texStorage3D(target, resource.levels, internalFormat, ...resource.size);
  else gl.texStorage2D(target, resource.levels, internalFormat, ...resource.size.slice(0, 2));
  levelsOf(resource).forEach(({ extent: [width, height, slices], texels }, level) => {
    if (isSolid) gl.texSubImage3D(target, level, 0, 0, 0, width, height, slices, format, type, texels);
    for (let face = 0; face < slices && !isSolid; face++) {
      const part = target === gl.TEXTURE_2D ? target : gl.TEXTURE_CUBE_MAP_POSITIVE_X + face;
      gl.texSubImage2D(
        part,
        level,
        0,
        0,
        width,
        height,
        format,
        type,
        texels,
        (face * texels.length) / slices,
      );
    }
  });
  return texture;
}

/** What the page would show, from the top row down. A canvas can be read only in the task that drew it. */
function shownBy(canvas) {
  const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
  copy.drawImage(canvas, 0, 0);
  return [...copy.getImageData(0, 0, canvas.width, canvas.height).data];
}

async function drawOnWebGPU(scene) {
  const { width, height, surface, samples } = scene;
  const format = surface === 'canvas' || samples > 1 ? 'rgba8unorm' : scene.format;
  device.pushErrorScope('validation');
  const stage = (name) => ({ module: device.createShaderModule({ code: scene[name] ?? scene.code }) });
  const pipeline = device.createRenderPipeline({
    layout: 'auto',
    vertex: stage('vertex'),
    fragment: { ...stage('fragment'), targets: [{ format }] },
    primitive: {
      topology: scene.topology,
      cullMode: scene.culls ? 'back' : 'none',
      frontFace: scene.frontFace,
    },
    depthStencil: { format: 'depth32float', depthWriteEnabled: true, depthCompare: 'less' },
    multisample: { count: samples },
  });
  const attachment = (format, sampleCount) =>
    device.createTexture({
      size: [width, height],
      format,
      sampleCount,
      usage: GPUTextureUsage.RENDER_ATTACHMENT | GPUTextureUsage.COPY_SRC,
    });
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  if (surface === 'canvas') canvas.getContext('webgpu').configure({ device, format });
  const target =
    surface === 'canvas' ? canvas.getContext('webgpu').getCurrentTexture() : attachment(format, 1);
  const views =
    samples > 1
      ? { view: attachment(format, samples).createView(), resolveTarget: target.createView() }
      : { view: target.createView() };

  const encoder = device.createCommandEncoder();
  const pass = encoder.beginRenderPass({
    colorAttachments: [{ ...views, clearValue: [0, 0, 0, 1], loadOp: 'clear', storeOp: 'store' }],
    depthStencilAttachment: {
      view: attachment('depth32float', samples).createView(),
      depthClearValue: 1,
      depthLoadOp: 'clear',
      depthStoreOp: 'store',
    },
  });
  pass.setPipeline(pipeline);
  if (scene.resources.length > 0) {
    const entries = scene.resources.map((resource, binding) => ({
      binding,
      resource: gpuResource(resource),
    }));
    pass.setBindGroup(0, device.createBindGroup({ layout: pipeline.getBindGroupLayout(0), entries }));
  }
  pass.draw(scene.vertices, scene.instances, scene.firstVertex, scene.firstInstance);
  pass.end();

  const bytesPerRow = width * (format === 'rgba8unorm' ? 4 : 16);
  const buffer = device.createBuffer({
    size: bytesPerRow * height,
    usage: GPUBufferUsage.COPY_DST | GPUBufferUsage.MAP_READ,
  });
  if (surface !== 'canvas')
    encoder.copyTextureToBuffer({ texture: target }, { buffer, bytesPerRow }, [width, height]);
  device.queue.submit([encoder.finish()]);
  const shown = surface === 'canvas' && shownBy(canvas);
  const error = await device.popErrorScope();
  if (error) throw new Error(`WebGPU: ${error.message}`);
  if (shown) return shown;
  await buffer.mapAsync(GPUMapMode.READ);
  return [...new (TARGETS[format]?.[0] ?? Uint8Array)(buffer.getMappedRange())];
}

function glFramebuffer({ width, height }, internalFormat, samples) {
  const framebuffer = gl.createFramebuffer();
  gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
  for (const [point, format] of [
    [gl.COLOR_ATTACHMENT0, internalFormat],
    [gl.DEPTH_ATTACHMENT, gl.DEPTH_COMPONENT32F],
  ]) {
    const renderbuffer = gl.createRenderbuffer();
    gl.bindRenderbuffer(gl.RENDERBUFFER, renderbuffer);
    gl.renderbufferStorageMultisample(gl.RENDERBUFFER, samples > 1 ? samples : 0, format, width, height);
    gl.framebufferRenderbuffer(gl.FRAMEBUFFER, point, gl.RENDERBUFFER, renderbuffer);
  }
  return framebuffer;
}

function drawOnWebGL(scene) {
  const { code, width, height, surface, samples } = scene;
  const program = createProgram(gl, {
    code,
    surface,
    vertex: { code: scene.vertex },
    fragment: { code: scene.fragment },
  });
  const [Type, internalFormat, format, type] =
    samples > 1 ? [Uint8Array, gl.RGBA8, gl.RGBA, gl.UNSIGNED_BYTE] : TARGETS[scene.format];
  Object.assign(glCanvas, { width, height });
  const framebuffer = surface === 'canvas' ? null : glFramebuffer(scene, internalFormat, samples);
  gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
  gl.viewport(0, 0, width, height);
  if (framebuffer && Type === Uint32Array) gl.clearBufferuiv(gl.COLOR, 0, [0, 0, 0, 1]);
  else gl.clearBufferfv(gl.COLOR, 0, [0, 0, 0, 1]);
  gl.clearBufferfv(gl.DEPTH, 0, [1]);
  gl.enable(gl.DEPTH_TEST);
  gl[scene.culls ? 'enable' : 'disable'](gl.CULL_FACE);

  program.use({
    groups: [scene.resources.map(glResource)],
    firstInstance: scene.firstInstance,
    frontFace: scene.frontFace,
  });
  const mode = scene.topology === 'point-list' ? gl.POINTS : gl.TRIANGLES;
  gl.drawArraysInstanced(mode, scene.firstVertex, scene.vertices, scene.instances);
  if (samples > 1) {
    const resolved = glFramebuffer(scene, internalFormat, 1);
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, framebuffer);
    gl.blitFramebuffer(0, 0, width, height, 0, 0, width, height, gl.COLOR_BUFFER_BIT, gl.NEAREST);
    gl.bindFramebuffer(gl.FRAMEBUFFER, resolved);
  }
  const pixels = surface === 'canvas' ? shownBy(glCanvas) : new Type(4 * width * height);
  if (surface !== 'canvas') gl.readPixels(0, 0, width, height, format, type, pixels);
  const error = gl.getError();
  if (error) throw new Error(`WebGL error 0x${error.toString(16)}`);
  return [...pixels];
}

/** The channels of each picture, in the order of a texture's rows. */
export async function drawOnBoth(scene) {
  return { webgl: drawOnWebGL(scene), webgpu: await drawOnWebGPU(scene) };
}

export function capabilities() {
  return { glsl: glslExtensionsOf(gl), webgl: gl.getSupportedExtensions(), webgpu: [...device.features] };
}

/** Throws unless WebGL links the translations. */
export function link([vertex, fragment]) {
  gl.deleteProgram(linkProgram(gl, vertex, fragment ?? undefined).program);
}

/** What the helper throws for a call, which is the body of a function. */
export function errorOf(body) {
  const scope = { gl, createProgram, createStorageBuffer, linkProgram };
  try {
    new Function(...Object.keys(scope), body)(...Object.values(scope));
  } catch ({ name, message }) {
    return { name, message };
  }
}
