// What the guard says of bind groups. against-dawn.test.js has its verdicts.
import assert from 'node:assert/strict';
import { guardDevice } from '../../dist/index.js';
import { bind, compute, fs, layoutOf, main, render } from '../pipeline/build.js';
import { createPipeline } from '../pipeline/create.js';
import { captureConsole, collect, dispatch, withDevice } from './support.js';

const DECLARATIONS = [
  'struct Params { view: mat4x4f, gain: f32 }\n',
  bind(0, '<uniform> params: Params'),
  bind(1, ' sky: texture_cube<f32>'),
  bind(2, '<storage> debug: array<u32>'),
].join('');
const CODE = DECLARATIONS + main('_ = params; _ = textureDimensions(sky);');

const buffer = (device, size, usage = 'UNIFORM') => ({
  buffer: device.createBuffer({ label: 'data', size, usage: GPUBufferUsage[usage] }),
});
const view = (device, format = 'rgba8unorm', dimension = 'cube') =>
  device
    .createTexture({ format, size: [1, 1, 6], usage: GPUTextureUsage.TEXTURE_BINDING })
    .createView({ dimension });
const createGroup = (device, layout, resources) =>
  device.createBindGroup({
    label: 'frame',
    layout,
    entries: resources.flatMap((resource, binding) => (resource ? { binding, resource } : [])),
  });

withDevice('a short buffer is shown with the layout of its struct', (device) => {
  const reports = collect(device);
  const layout = createPipeline(device, compute(CODE)).getBindGroupLayout(0);
  createGroup(device, layout, [buffer(device, 80), view(device)]);
  createGroup(device, layout, [buffer(device, 68), view(device)]);
  assert.deepEqual(
    reports.map(({ message }) => message),
    [
      `createBindGroup 'frame' will fail:

error[binding-mismatch]: entries[0].resource: 'params' at @group(0) @binding(0) needs at least 80 bytes, but the buffer 'data' has 68
 --> compute shader:2:36
2 | @group(0) @binding(0) var<uniform> params: Params;
  |                                    ^^^^^^
note: 'Params' is laid out in 80 bytes:
   0..64  view: mat4x4<f32>
  64..68  gain: f32
  68..80  (padding)`,
    ],
  );
});

for (const [name, resources, expected] of [
  ['a missing entry', (d) => [buffer(d, 80)], /^'sky' .* is in the layout, but has no entry$/],
  [
    "an entry that 'auto' dropped",
    (d) => [buffer(d, 80), view(d), buffer(d, 4, 'STORAGE')],
    /^'debug' .* 'auto' dropped it, as it is not used by 'main'$/,
  ],
  ['a wrong usage', (d) => [buffer(d, 80, 'STORAGE'), view(d)], /^'params' .* needs GPUBufferUsage.UNIFORM/],
  [
    'a wrong offset',
    (d) => [{ ...buffer(d, 256), offset: 16 }, view(d)],
    /^'params' .* multiple of 256 .* at 16$/,
  ],
  [
    'a wrong sample type',
    (d) => [buffer(d, 80), view(d, 'r8uint')],
    /^'sky' .* 'r8uint', which gives 'uint'$/,
  ],
  [
    'a wrong dimension',
    (d) => [buffer(d, 80), view(d, 'r8unorm', '2d-array')],
    /^'sky' .* 'cube', .* '2d-array'$/,
  ],
  ['a wrong kind', (d) => [d.createSampler(), view(d)], /^'params' .* needs a buffer, but the sampler/],
]) {
  withDevice(`${name} is named, also for a pipeline that was awaited`, async (device) => {
    const reports = collect(device);
    const pipeline = await createPipeline(device, compute(CODE), 'Async');
    createGroup(device, pipeline.getBindGroupLayout(0), resources(device));
    assert.deepEqual([reports.length, reports[0].diagnostics.length], [1, 1]);
    assert.match(reports[0].diagnostics[0].message, expected);
  });
}

withDevice('an explicit layout takes its names from a pipeline that uses it', (device) => {
  const reports = collect(device);
  const group = device.createBindGroupLayout(layoutOf({ buffer: {} }).bindGroupLayouts[0]);
  createGroup(device, group, []);
  device.createComputePipeline({
    layout: device.createPipelineLayout({ bindGroupLayouts: [group] }),
    compute: { module: device.createShaderModule({ code: DECLARATIONS + main('_ = params;') }) },
  });
  createGroup(device, group, []);
  assert.deepEqual(
    reports.map(({ diagnostics }) => diagnostics[0].message.split(' is ')[0]),
    ['binding 0', "'params' at @group(0) @binding(0)"],
  );
});

withDevice('without a minBindingSize, a short buffer is reported where it fails', (device) => {
  const reports = collect(device);
  const layout = layoutOf({ visibility: 6, buffer: {} });
  const pipeline = createPipeline(device, {
    ...compute(DECLARATIONS + main('_ = params;'), layout),
    label: 'step',
  });
  const group = createGroup(device, pipeline.getBindGroupLayout(0), [buffer(device, 68)]);
  assert.deepEqual(reports, []);
  dispatch(device, pipeline, group);
  assert.match(
    reports[0].message,
    /^dispatchWorkgroups with 'step' will fail:.*'params'.* 80 bytes.*\(padding\)/s,
  );

  const bundle = device.createRenderBundleEncoder({ colorFormats: ['rgba8unorm'] });
  bundle.setBindGroup(0, group);
  for (const body of ['', '_ = params;']) {
    bundle.setPipeline(createPipeline(device, render({ fragment: DECLARATIONS + fs('', body), layout })));
    bundle.draw(3);
  }
  assert.deepEqual(
    reports.map(({ method }) => method),
    ['dispatchWorkgroups', 'draw'],
  );
});

withDevice("only 'throw-all' throws at a bind group", (device, context) => {
  const lines = captureConsole(context);
  const faulty = () => createGroup(device, createPipeline(device, compute(CODE)).getBindGroupLayout(0), []);
  guardDevice(device, { report: 'throw' });
  assert.ok(faulty() instanceof GPUBindGroup && faulty());
  assert.equal(lines.length, 1);
  guardDevice(device, { report: 'throw-all' });
  assert.throws(faulty, { name: 'GuardError', method: 'createBindGroup' });
});

withDevice('what was made before the guard is let through', (device) => {
  const [oldView, module] = [view(device, 'r8uint'), device.createShaderModule({ code: CODE })];
  const reports = collect(device);
  createGroup(device, createPipeline(device, compute(CODE)).getBindGroupLayout(0), [
    buffer(device, 80),
    oldView,
  ]);
  createGroup(
    device,
    device.createComputePipeline({ layout: 'auto', compute: { module } }).getBindGroupLayout(0),
    [],
  );
  assert.deepEqual(reports, []);
});
