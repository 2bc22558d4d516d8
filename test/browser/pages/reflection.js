// What test/browser/pipeline.test.js runs in its page to check `reflect` against a real device.
import { init, pipelineLayout, reflect } from '../../../dist/index.js';
import { createPipeline, refusalOf } from '../../pipeline/create.js';
import { reflectedPipelines } from '../../pipeline/reflected-pipelines.js';

await init();
const adapter = await navigator.gpu.requestAdapter();
const device = await adapter.requestDevice({ requiredFeatures: [...adapter.features] });

/** What WebGPU says to each pipeline that the reflection of `code` suggests: null if it is valid. */
export async function buildPipelines(code) {
  const refusals = [];
  for (const descriptor of reflectedPipelines(code, reflect(code).reflection)) {
    refusals.push((await refusalOf(device, descriptor)) ?? null);
  }
  return refusals;
}

/** Every scalar within a value, with the expression that reads it. A runtime-sized array has two elements. */
function* scalarsOf(types, name, path, offset) {
  const type = types[name];
  if (type.kind === 'scalar') yield { name, path, offset };
  for (const member of type.members ?? [])
    yield* scalarsOf(types, member.type, `${path}.${member.name}`, offset + member.offset);
  for (let i = 0; type.element && i < (type.count ?? 2); i++) {
    yield* scalarsOf(
      types,
      type.element,
      `${path}[${i}]`,
      offset + i * (type.stride ?? types[type.element].size),
    );
  }
}

/** Writes 1, 2, 3… at the reflected offsets of the variable `data`, and returns what a shader reads there. */
export async function readBack(declarations) {
  const { bindings, types } = reflect(declarations).reflection;
  const scalars = [...scalarsOf(types, bindings[0].type, 'data', 0)];
  const bytes = new DataView(new ArrayBuffer(4096));
  for (const [i, { name, offset }] of scalars.entries())
    bytes[name === 'f32' ? 'setFloat32' : 'setInt32'](offset, i + 1, true);

  const code = `${declarations}
    @group(0) @binding(1) var<storage, read_write> results: array<u32>;
    @compute @workgroup_size(1) fn main() { ${scalars.map(({ path }, i) => `results[${i}] = u32(${path});`).join('\n')} }`;
  const pipeline = createPipeline(device, {
    layout: pipelineLayout(reflect(code).reflection.entryPoints),
    compute: { module: { code } },
  });
  const { UNIFORM, STORAGE, COPY_SRC, COPY_DST, MAP_READ } = GPUBufferUsage;
  const [data, results, staging] = [
    UNIFORM | STORAGE | COPY_DST,
    STORAGE | COPY_SRC,
    COPY_DST | MAP_READ,
  ].map((usage) => device.createBuffer({ size: bytes.byteLength, usage }));
  device.queue.writeBuffer(data, 0, bytes);

  const encoder = device.createCommandEncoder();
  const pass = encoder.beginComputePass();
  const entries = [data, results].map((buffer, binding) => ({ binding, resource: { buffer } }));
  pass.setPipeline(pipeline);
  pass.setBindGroup(0, device.createBindGroup({ layout: pipeline.getBindGroupLayout(0), entries }));
  pass.dispatchWorkgroups(1);
  pass.end();
  encoder.copyBufferToBuffer(results, 0, staging, 0, bytes.byteLength);
  device.queue.submit([encoder.finish()]);
  await staging.mapAsync(GPUMapMode.READ);
  return [...new Uint32Array(staging.getMappedRange(), 0, scalars.length)];
}
