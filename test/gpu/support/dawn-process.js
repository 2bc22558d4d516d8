// The process behind `dawn.js`. It has to be a process: the path to the Vulkan loader is read at start-up.
import { create, globals } from 'webgpu';
import { formats, vertexFormats } from './formats.js';
import { levelSize, usesOf } from './job.js';

const { GPUBufferUsage, GPUMapMode, GPUShaderStage, GPUTextureUsage } = globals;
// Dawn lives only as long as this object is reachable.
globalThis.dawn = create(['backend=vulkan', 'enable-dawn-features=allow_unsafe_apis']);
const adapter = await globalThis.dawn.requestAdapter();
const device = await adapter.requestDevice({
  requiredFeatures: [...adapter.features].filter((feature) => !feature.startsWith('chromium')),
  requiredLimits: { maxColorAttachmentBytesPerSample: adapter.limits.maxColorAttachmentBytesPerSample },
});

const ROW_ALIGNMENT = 256;
const TEXTURE_USAGE = {
  texture: GPUTextureUsage.TEXTURE_BINDING,
  storageTexture: GPUTextureUsage.STORAGE_BINDING,
  attachment: GPUTextureUsage.RENDER_ATTACHMENT,
};

const levelsOf = (texture) =>
  Array.from({ length: texture.data.length ? texture.levels : 0 }, (_, mipLevel) => {
    const size = levelSize(texture, mipLevel);
    return { mipLevel, size, rowSize: size[0] * formats[texture.format].size, rows: size[1] * size[2] };
  });

function createTexture(description, uses) {
  const { format, dimension, size, levels, samples, data } = description;
  const texture = device.createTexture({
    format,
    size,
    dimension: ['1d', '3d'].includes(dimension) ? dimension : '2d',
    mipLevelCount: levels,
    sampleCount: samples,
    usage: [...uses].reduce(
      (all, use) => all | TEXTURE_USAGE[use],
      GPUTextureUsage.COPY_SRC | GPUTextureUsage.COPY_DST,
    ),
  });
  let offset = 0;
  for (const level of uses.has('attachment') ? [] : levelsOf(description)) {
    const layout = { offset, bytesPerRow: level.rowSize, rowsPerImage: level.size[1] };
    device.queue.writeTexture({ texture, mipLevel: level.mipLevel }, data, layout, level.size);
    offset += level.rowSize * level.rows;
  }
  return { description, texture, resource: texture.createView({ dimension }) };
}

function createResource(description, uses) {
  if (description.kind === 'texture') return createTexture(description, uses);
  if (description.kind === 'sampler') {
    const { filter, address, compare } = description;
    const filters = { magFilter: filter, minFilter: filter, mipmapFilter: filter };
    const addresses = { addressModeU: address, addressModeV: address, addressModeW: address };
    return { description, resource: device.createSampler({ ...filters, ...addresses, compare }) };
  }
  const { STORAGE, UNIFORM, VERTEX, COPY_SRC, COPY_DST } = GPUBufferUsage;
  const buffer = device.createBuffer({
    size: description.byteLength,
    usage: STORAGE | UNIFORM | VERTEX | COPY_SRC | COPY_DST,
  });
  device.queue.writeBuffer(buffer, 0, new description.constructor(description));
  return { description, buffer, resource: { buffer } };
}

function bindingLayout({ kind, access }, { format, dimension: viewDimension, samples, filter, compare }) {
  if (kind === 'uniform') return { buffer: {} };
  if (kind === 'storage') return { buffer: { type: access === 'read' ? 'read-only-storage' : 'storage' } };
  if (kind === 'sampler') {
    return {
      sampler: { type: compare ? 'comparison' : { nearest: 'non-filtering', linear: 'filtering' }[filter] },
    };
  }
  if (kind === 'storageTexture') {
    return {
      storageTexture: {
        format,
        viewDimension,
        access: access === 'read_write' ? 'read-write' : `${access}-only`,
      },
    };
  }
  const multisampled = samples > 1;
  const colorType = { u32: 'uint', i32: 'sint', f32: multisampled ? 'unfilterable-float' : 'float' }[
    formats[format].scalar
  ];
  return {
    texture: { sampleType: format.startsWith('depth') ? 'depth' : colorType, viewDimension, multisampled },
  };
}

/** Sets the pass's bind groups and immediates, and returns their layout. */
function bind(encoder, { bindings, immediates }, resources) {
  const { COMPUTE, FRAGMENT, VERTEX } = GPUShaderStage;
  const groupCount = Math.max(0, ...bindings.map(({ group }) => group + 1));
  const bindGroupLayouts = Array.from({ length: groupCount }, (_, group) => {
    const members = bindings.filter((binding) => binding.group === group);
    const layout = device.createBindGroupLayout({
      entries: members.map((member) => ({
        binding: member.binding,
        visibility: COMPUTE | FRAGMENT | (member.access === 'read' ? VERTEX : 0),
        ...bindingLayout(member, resources[member.name].description),
      })),
    });
    const entries = members.map(({ binding, name }) => ({ binding, resource: resources[name].resource }));
    encoder.setBindGroup(group, device.createBindGroup({ layout, entries }));
    return layout;
  });
  if (immediates) encoder.setImmediates(0, new immediates.constructor(immediates));
  return device.createPipelineLayout({ bindGroupLayouts, immediateSize: immediates?.byteLength ?? 0 });
}

function dispatch(commands, pass, stage, resources) {
  const encoder = commands.beginComputePass();
  const layout = bind(encoder, pass, resources);
  encoder.setPipeline(
    device.createComputePipeline({ layout, compute: { ...stage, entryPoint: pass.compute } }),
  );
  encoder.dispatchWorkgroups(...pass.workgroups);
  encoder.end();
}

function renderPipeline(layout, pass, stage, resources) {
  const { targets, depth } = pass;
  const describe = ({ name }) => resources[name].description;
  const buffers = pass.attributes.map(({ format, stepMode }, shaderLocation) => ({
    arrayStride: vertexFormats[format].size,
    stepMode,
    attributes: [{ format, offset: 0, shaderLocation }],
  }));
  const targetState = (target) => {
    const [srcFactor, dstFactor] = target.blend;
    const blend = { color: { srcFactor, dstFactor }, alpha: { srcFactor, dstFactor } };
    return { format: describe(target).format, ...(dstFactor !== 'zero' && { blend }) };
  };
  return device.createRenderPipeline({
    layout,
    vertex: { ...stage, entryPoint: pass.vertex, buffers },
    fragment: { ...stage, entryPoint: pass.fragment, targets: targets.map(targetState) },
    primitive: { topology: pass.topology },
    multisample: { count: describe(targets[0] ?? depth).samples },
    depthStencil: depth && {
      format: describe(depth).format,
      depthWriteEnabled: true,
      depthCompare: depth.compare,
    },
  });
}

function draw(commands, pass, stage, resources) {
  const { targets, depth } = pass;
  const viewOf = ({ name }) => resources[name].resource;
  const encoder = commands.beginRenderPass({
    colorAttachments: targets.map((target) => ({
      view: viewOf(target),
      clearValue: target.clear,
      loadOp: 'clear',
      storeOp: 'store',
    })),
    depthStencilAttachment: depth && {
      view: viewOf(depth),
      depthClearValue: depth.clear,
      depthLoadOp: 'clear',
      depthStoreOp: 'store',
    },
  });
  encoder.setPipeline(renderPipeline(bind(encoder, pass, resources), pass, stage, resources));
  encoder.setViewport(0, 0, pass.width, pass.height, ...pass.depthRange);
  for (const [slot, { name }] of pass.attributes.entries())
    encoder.setVertexBuffer(slot, resources[name].buffer);
  encoder.draw(pass.vertices, pass.instances, pass.firstVertex, pass.firstInstance);
  encoder.end();
}

async function readBack(size, copy) {
  const staging = device.createBuffer({ size, usage: GPUBufferUsage.MAP_READ | GPUBufferUsage.COPY_DST });
  const commands = device.createCommandEncoder();
  copy(commands, staging);
  device.queue.submit([commands.finish()]);
  await staging.mapAsync(GPUMapMode.READ);
  const bytes = new Uint8Array(staging.getMappedRange()).slice();
  staging.destroy();
  return bytes;
}

async function contentsOf({ description, buffer, texture }) {
  if (buffer)
    return readBack(buffer.size, (commands, staging) =>
      commands.copyBufferToBuffer(buffer, 0, staging, 0, buffer.size),
    );
  const tightRows = [];
  for (const { mipLevel, size, rowSize, rows } of texture ? levelsOf(description) : []) {
    const bytesPerRow = Math.ceil(rowSize / ROW_ALIGNMENT) * ROW_ALIGNMENT;
    const bytes = await readBack(bytesPerRow * rows, (commands, staging) =>
      commands.copyTextureToBuffer(
        { texture, mipLevel },
        { buffer: staging, bytesPerRow, rowsPerImage: size[1] },
        size,
      ),
    );
    for (let row = 0; row < rows; row++)
      tightRows.push(bytes.subarray(row * bytesPerRow, row * bytesPerRow + rowSize));
  }
  return Buffer.concat(tightRows);
}

async function run(plan) {
  device.pushErrorScope('validation');
  const stage = { module: device.createShaderModule({ code: plan.code }), constants: plan.options.constants };
  const resources = Object.fromEntries(
    Object.entries(plan.resources).map(([name, description]) => [
      name,
      createResource(description, usesOf(plan, name)),
    ]),
  );
  const commands = device.createCommandEncoder();
  for (const pass of plan.passes) (pass.compute ? dispatch : draw)(commands, pass, stage, resources);
  device.queue.submit([commands.finish()]);
  const contents = await Promise.all(Object.values(resources).map(contentsOf));
  const error = await device.popErrorScope();
  for (const { buffer, texture } of Object.values(resources)) (buffer ?? texture)?.destroy();
  return { error: error?.message, contents };
}

process.on('message', async (plan) =>
  process.send(await run(plan).catch((error) => ({ error: error.stack }))),
);
process.on('disconnect', () => process.exit());
