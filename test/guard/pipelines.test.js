// The guard on Dawn's devices. test/browser/pipeline.test.js has it in a page.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { guardDevice, guardGPU } from '../../dist/index.js';
import { bind, compute, fs, layoutOf, main, render, vs } from '../pipeline/build.js';
import { createPipeline, refusalOf } from '../pipeline/create.js';
import { deviceFor, gpu } from '../pipeline/devices.js';
import { captureConsole, collect, withDevice } from './support.js';

const OVERSIZED = compute(main('', 300));
const USES_BUFFER = bind(0, '<uniform> u: u32') + main('_ = u;');

/** Guards the device, and returns the list that gets the code of each problem of a pipeline. */
function watch(device, options) {
  const codes = [];
  guardDevice(device, {
    ...options,
    report({ method, diagnostics }) {
      if (method.includes('Pipeline')) codes.push(...diagnostics.map(({ code }) => code));
    },
  });
  return codes;
}

withDevice('a valid program keeps its real objects, and hears nothing', async (device) => {
  const codes = watch(device);
  assert.ok(
    createPipeline(device, compute(USES_BUFFER, layoutOf({ buffer: {} }))) instanceof GPUComputePipeline,
  );
  assert.ok((await createPipeline(device, render(), 'Async')) instanceof GPURenderPipeline);
  assert.deepEqual([codes, await device.popErrorScope()], [[], null]);
});

withDevice('a callback gets the report, and WebGPU still gets the call', async (device) => {
  const reports = [];
  guardDevice(device, { report: (report) => reports.push(report) });
  assert.ok(await refusalOf(device, { ...OVERSIZED, label: 'blur' }));
  const [{ method, label, sources, diagnostics, message }] = reports;
  assert.deepEqual(
    [reports.length, method, label, sources],
    [1, 'createComputePipeline', 'blur', { compute: main('', 300) }],
  );
  assert.deepEqual([diagnostics[0].line, diagnostics[0].column], [1, 26]);
  assert.match(
    message,
    /^createComputePipeline 'blur' will fail:\n\nerror\[device-limit\].*\n --> compute shader:1:26\n/,
  );
});

withDevice('the console is the default', (device, context) => {
  const { mock } = context.mock.method(console, 'error', () => {});
  guardDevice(device);
  createPipeline(device, OVERSIZED);
  assert.match(mock.calls[0].arguments[1], /maxComputeWorkgroupSizeX/);
});

withDevice("'throw' throws, or rejects, before WebGPU sees the call", async (device) => {
  guardDevice(device, { report: 'throw' });
  assert.throws(() => createPipeline(device, OVERSIZED), {
    name: 'GuardError',
    method: 'createComputePipeline',
  });
  await assert.rejects(createPipeline(device, render({ targets: [] }), 'Async'), {
    name: 'GuardError',
    method: 'createRenderPipelineAsync',
  });
  assert.equal(await device.popErrorScope(), null);
});

const LARGER = { maxComputeWorkgroupSizeX: 512, maxComputeInvocationsPerWorkgroup: 512 };
withDevice(
  "it uses the device's features and limits",
  (device) => {
    // The null backend has only the default limits.
    Object.defineProperty(device, 'limits', { value: LARGER });
    const codes = watch(device);
    createPipeline(device, OVERSIZED);
    createPipeline(device, compute(`enable f16;${main()}`));
    assert.deepEqual(codes, ['unavailable-extension']);
  },
  { features: [] },
);

withDevice(
  "it uses the device's feature level",
  (device) => {
    const codes = watch(device);
    createPipeline(device, render({ fragment: fs('', '_ = dpdxFine(1.0);') }));
    assert.deepEqual(codes, ['compatibility-mode']);
  },
  { featureLevel: 'compatibility' },
);

withDevice('options stand in for a weaker device', (device) => {
  const codes = watch(device, { limits: { maxComputeWorkgroupSizeX: 8 }, languageFeatures: [] });
  createPipeline(device, compute(main('', 16)));
  createPipeline(device, compute(main('_ = dot4U8Packed(1, 2);')));
  assert.deepEqual(codes, ['device-limit', 'unavailable-extension']);
});

withDevice('an extension that only the browser knows is let through', (device) => {
  const codes = watch(device, { languageFeatures: ['from_the_future'] });
  createPipeline(device, compute(`requires from_the_future;${main()}`));
  createPipeline(device, compute(`requires from_nowhere;${main()}`));
  assert.deepEqual(codes, ['unknown-extension']);
});

withDevice('older objects are let through, and the rest is still checked', (device) => {
  const oldModule = device.createShaderModule({ code: vs('@location(0) a: f32') });
  const oldGroup = device.createBindGroupLayout({ entries: [] });
  const oldLayout = device.createPipelineLayout({ bindGroupLayouts: [] });
  const codes = watch(device);
  const module = device.createShaderModule({ code: USES_BUFFER + fs('@location(0) a: f32') });
  device.createComputePipeline({ layout: oldLayout, compute: { module } });
  device.createComputePipeline({
    layout: device.createPipelineLayout({ bindGroupLayouts: [oldGroup] }),
    compute: { module },
  });
  assert.deepEqual(codes, []);
  device.createRenderPipeline({
    layout: 'auto',
    vertex: { module: oldModule },
    fragment: { module, targets: [{ format: 'r8uint' }] },
  });
  assert.deepEqual(codes, ['fragment-output-mismatch']);
});

withDevice('a descriptor that is changed afterwards does not matter', (device) => {
  const codes = watch(device);
  const [source, group] = [{ code: USES_BUFFER }, layoutOf({ buffer: {} }).bindGroupLayouts[0]];
  const module = device.createShaderModule(source);
  const layout = device.createPipelineLayout({ bindGroupLayouts: [device.createBindGroupLayout(group)] });
  source.code = 'oops';
  group.entries[0].buffer.type = 'storage';
  device.createComputePipeline({ layout, compute: { module } });
  assert.deepEqual(codes, []);
});

withDevice('an iterator is left for WebGPU to read', (device) => {
  let received;
  device.createRenderPipeline = ({ fragment }) => {
    received = [...fragment.targets];
  };
  const codes = watch(device);
  createPipeline(device, render({ targets: [{ format: 'r8unorm' }].values() }));
  assert.deepEqual([codes, received], [[], [{ format: 'r8unorm' }]]);
});

withDevice('removing it leaves no trace, and a second guard replaces the first', (device) => {
  const before = [Reflect.ownKeys(device), device.createComputePipeline];
  const replaced = watch(device);
  const guard = guardDevice(device, { report: 'throw' });
  assert.throws(() => createPipeline(device, OVERSIZED));
  guard.remove();
  guard.remove();
  createPipeline(device, OVERSIZED);
  assert.deepEqual([Reflect.ownKeys(device), device.createComputePipeline, replaced], [...before, []]);
});

withDevice("removing it keeps another tool's wrapper", (device) => {
  const guard = guardDevice(device, { report: 'throw' });
  const inner = device.createComputePipeline.bind(device);
  device.createComputePipeline = (descriptor) => [inner(descriptor)];
  guard.remove();
  assert.ok(createPipeline(device, OVERSIZED)[0] instanceof GPUComputePipeline);
});

withDevice('wrong arguments are named', (device) => {
  assert.throws(() => guardDevice({}), { name: 'TypeError', message: /^device/ });
  assert.throws(() => guardDevice(device, { report: 'log' }), {
    name: 'TypeError',
    message: /^options.report/,
  });
  assert.throws(() => guardDevice(device, { features: 'shader-f16' }), {
    name: 'TypeError',
    message: /^options.features/,
  });
});

const BROKEN = { label: 'sky.wgsl', code: main('let a = colr;') };

withDevice('a broken shader is reported when it is created', (device) => {
  const reports = collect(device);
  assert.ok(device.createShaderModule(BROKEN) instanceof GPUShaderModule);
  const [{ method, severity, label, sources, message }] = reports;
  assert.deepEqual(
    [method, severity, label, sources],
    ['createShaderModule', 'error', 'sky.wgsl', { module: BROKEN.code }],
  );
  assert.match(
    message,
    /^createShaderModule 'sky.wgsl' will fail:\n\nerror\[unknown-name\].*\n --> sky.wgsl:1:49\n/,
  );
});

withDevice('the console shows each fault once', (device, context) => {
  const lines = captureConsole(context);
  guardDevice(device);
  for (let i = 0; i < 3; i++) {
    createPipeline(device, compute(BROKEN.code));
    createPipeline(device, OVERSIZED);
    createPipeline(device, render({ fragment: fs() + BROKEN.code, multisample: { count: 2 } }));
  }
  assert.deepEqual(
    lines.map(([, text]) => [text.split(' ')[0], ...text.match(/(?<=^error\[)[\w-]+/gm)]),
    [
      ['createShaderModule', 'unknown-name'],
      ['createComputePipeline', 'device-limit'],
      ['createShaderModule', 'unknown-name'],
      ['createRenderPipeline', 'invalid-render-state'],
    ],
  );
});

withDevice("'throw' logs a broken shader, and throws at each of its pipelines", (device, context) => {
  const lines = captureConsole(context);
  guardDevice(device, { report: 'throw' });
  const descriptor = { layout: 'auto', compute: { module: device.createShaderModule(BROKEN) } };
  for (let i = 0; i < 2; i++) assert.throws(() => device.createComputePipeline(descriptor), /unknown-name/);
  assert.equal(lines.length, 1);
});

withDevice("'throw-all' throws at the shader", async (device) => {
  guardDevice(device, { report: 'throw-all' });
  assert.throws(() => device.createShaderModule(BROKEN), {
    name: 'GuardError',
    method: 'createShaderModule',
  });
  assert.equal(await device.popErrorScope(), null);
});

withDevice("a callback's exception reaches the application only at a pipeline", (device, context) => {
  const lines = captureConsole(context);
  guardDevice(device, { report: ({ method }) => assert.fail(method) });
  const module = device.createShaderModule(BROKEN);
  assert.match(lines[0][1], /createShaderModule/);
  assert.throws(
    () => device.createComputePipeline({ layout: 'auto', compute: { module } }),
    /createComputePipeline/,
  );
});

withDevice('a Map as constants is empty, as it is to WebGPU', async (device) => {
  const codes = watch(device);
  const constants = new Map([['size', 2]]);
  createPipeline(device, compute(`override size = 1; ${main('', 'size')}`, 'auto', { constants }));
  assert.deepEqual([codes, await device.popErrorScope()], [[], null]);
  device.pushErrorScope('validation');
  createPipeline(device, compute(`override size: u32; ${main('', 'size')}`, 'auto', { constants }));
  assert.deepEqual(codes, ['missing-override']);
});

test('guardGPU guards each new device, until it is removed', async () => {
  const before = Reflect.ownKeys(gpu);
  const guard = guardGPU(gpu, { report: 'throw' });
  const devices = [await deviceFor(), await deviceFor({ features: [] })];
  try {
    for (const device of devices)
      assert.throws(() => createPipeline(device, OVERSIZED), { name: 'GuardError' });
    guard.remove();
    devices.push(await deviceFor());
    for (const device of devices)
      assert.match(await refusalOf(device, OVERSIZED), /^(?!.*will fail).*exceed/s);
    assert.deepEqual(Reflect.ownKeys(gpu), before);
  } finally {
    for (const device of devices) device.destroy();
  }
  assert.throws(() => guardGPU(undefined), { name: 'TypeError', message: /^gpu/ });
  assert.throws(() => guardGPU(gpu, { limits: 4 }), { name: 'TypeError', message: /^options.limits/ });
});
