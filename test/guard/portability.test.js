// The guard says that a call will fail only if this browser refuses it.
import assert from 'node:assert/strict';
import { guardDevice } from '../../dist/index.js';
import { bind, compute, fs, main, render } from '../pipeline/build.js';
import { createPipeline } from '../pipeline/create.js';
import { captureConsole, collect, until, withDevice } from './support.js';

const NON_UNIFORM =
  bind(0, '<uniform> u: vec4f') + fs('@builtin(position) p: vec4f', 'if p.x > u.x { _ = dpdx(p.y); }');
const summary = (reports) => reports.map(({ method, severity }) => `${method} ${severity}`);

function pretend(context, navigator) {
  const own = Object.getOwnPropertyDescriptor(globalThis, 'navigator');
  Object.defineProperty(globalThis, 'navigator', { value: navigator, configurable: true });
  context.after(() =>
    own ? Object.defineProperty(globalThis, 'navigator', own) : delete globalThis.navigator,
  );
}

function prefixShaders(device, prefix) {
  const create = device.createShaderModule.bind(device);
  device.createShaderModule = ({ code }) => create({ code: prefix + code });
}

/** Dawn stands in for a Firefox that gives Chrome's name. test/browser/guard-firefox.test.js has the real one. */
function inFirefox(name, body) {
  withDevice(name, (device, context) => {
    pretend(context, { userAgent: 'Mozilla/5.0 Chrome/156.0' });
    prefixShaders(device, 'diagnostic(off, derivative_uniformity);');
    return body(device, context);
  });
}

inFirefox('a rule that the browser skips gives one warning, and does not throw', async (device, context) => {
  const lines = captureConsole(context);
  guardDevice(device, { report: 'throw-all' });
  createPipeline(device, render({ fragment: NON_UNIFORM }));
  assert.ok(
    (await createPipeline(device, render({ fragment: NON_UNIFORM }), 'Async')) instanceof GPURenderPipeline,
  );
  assert.equal(await device.popErrorScope(), null);
  const [[method, text], ...more] = await until(lines, 1);
  assert.deepEqual([method, more], ['warn', []]);
  assert.match(text, /works in this browser, but is not portable:\n\nwarning\[non-uniform\]/);
});

inFirefox('what the browser refuses is an error, and the application still sees its own', async (device) => {
  const reports = collect(device);
  createPipeline(device, compute(main('', 300)));
  device.createShaderModule({ code: main('let a = colr;') });
  assert.deepEqual(summary(await until(reports, 2)).sort(), [
    'createComputePipeline error',
    'createShaderModule error',
  ]);
  assert.match((await device.popErrorScope()).message, /exceed/);
});

inFirefox('a faulty pipeline still throws, even behind a fault of uniformity', async (device, context) => {
  const lines = captureConsole(context);
  guardDevice(device, { report: 'throw' });
  const descriptor = render({ fragment: NON_UNIFORM, layout: { bindGroupLayouts: [] } });
  const atU = /error\[missing-binding\].*\n --> fragment shader:1:36\n/;
  assert.throws(() => createPipeline(device, descriptor), atU);
  await assert.rejects(createPipeline(device, descriptor, 'Async'), atU);
  await until(lines, 1);
});

inFirefox('the bind groups of a shader that is not portable are checked', async (device) => {
  const reports = collect(device);
  const layout = createPipeline(device, render({ fragment: NON_UNIFORM })).getBindGroupLayout(0);
  device.createBindGroup({ layout, entries: [] });
  const report = (await until(reports, 3)).find(({ method }) => method === 'createBindGroup');
  assert.match(report.message, /will fail:.*'u' at @group\(0\).*fragment shader:1:36\n/s);
});

inFirefox('options that name another device are obeyed', (device, context) => {
  captureConsole(context);
  guardDevice(device, { report: 'throw', features: [] });
  assert.throws(() => createPipeline(device, render({ fragment: NON_UNIFORM })), /non-uniform/);
});

withDevice('Dawn enforces the uniformity rule, so the guard throws', (device, context) => {
  captureConsole(context);
  guardDevice(device, { report: 'throw' });
  assert.throws(() => createPipeline(device, render({ fragment: NON_UNIFORM })), /will fail.*non-uniform/s);
});

const snorm = { format: 'rgba8snorm', writeMask: 0 };
for (const [name, descriptor, options] of [
  ['targets that are all null', render({ fragment: '@fragment fn fs() {}', targets: [null] })],
  ['five rgba8snorm targets', render({ targets: Array(5).fill(snorm) })],
  [
    'sample_mask',
    render({ fragment: fs('@builtin(sample_mask) m: u32') }),
    { featureLevel: 'compatibility' },
  ],
]) {
  const check = async (device, context) => {
    const lines = captureConsole(context);
    guardDevice(device, { report: 'throw' });
    createPipeline(device, descriptor);
    assert.deepEqual([(await until(lines, 1))[0][0], await device.popErrorScope()], ['warn', null]);
  };
  withDevice(`Dawn accepts ${name}, against the specification`, check, options);
}

const SKIPS_A_VARIABLE = 'var a = true; const b = false && a;';

for (const [accepted, refused] of [
  [SKIPS_A_VARIABLE, 'var a = true; const b = a;'],
  ['_ = 0x1p-1075f;', '_ = 5000000000i;'],
  ['_ = ldexp(1f, 4294967296);', '_ = ldexp(1f, 200);'],
  ['return; _ = 1 / zero;', '_ = 1 / zero;'],
]) {
  withDevice(`Tint accepts '${accepted}', so only '${refused}' throws`, async (device, context) => {
    const lines = captureConsole(context);
    const create = (body) => createPipeline(device, compute(`override zero = 0; ${main(body)}`));
    guardDevice(device, { report: 'throw' });
    create(accepted);
    assert.deepEqual([(await until(lines, 1))[0][0], await device.popErrorScope()], ['warn', null]);
    device.pushErrorScope('validation');
    assert.throws(() => create(refused), { name: 'GuardError' });
  });
}

inFirefox(
  "a doubtful shader's pipelines throw from when the browser has refused it",
  async (device, context) => {
    const lines = captureConsole(context);
    guardDevice(device, { report: 'throw' });
    const descriptor = {
      layout: 'auto',
      compute: { module: device.createShaderModule({ code: main('let a: u32 = 1.5;') }) },
    };
    device.createComputePipeline(descriptor);
    await assert.rejects(device.createComputePipelineAsync(descriptor), { name: 'GuardError' });
    assert.match((await until(lines, 1))[0][1], /will fail/);
    assert.throws(() => device.createComputePipeline(descriptor), { name: 'GuardError' });
  },
);

withDevice('a browser with a newer language is asked about each shader', async (device, context) => {
  pretend(context, { userAgentData: {}, gpu: { wgslLanguageFeatures: ['from_the_future'] } });
  prefixShaders(device, 'fn future() {}');
  const lines = captureConsole(context);
  guardDevice(device, { report: 'throw' });
  createPipeline(device, compute(main('future();')));
  assert.equal((await until(lines, 1))[0][0], 'warn');
  assert.throws(() => createPipeline(device, compute(main('', 300))), { name: 'GuardError' });
});

withDevice('a device with a newer feature is asked about an unknown format', async (device, context) => {
  Object.defineProperty(device, 'features', { value: ['core-features-and-limits', 'from-the-future'] });
  const create = device.createRenderPipeline.bind(device);
  device.createRenderPipeline = ({ fragment, ...rest }) => {
    const format = fragment.targets[0].format.replace('future', 'unorm');
    return create({ ...rest, fragment: { ...fragment, targets: [{ format }] } });
  };
  const lines = captureConsole(context);
  guardDevice(device, { report: 'throw' });
  createPipeline(device, render({ targets: [{ format: 'rgba8future' }] }));
  assert.equal((await until(lines, 1))[0][0], 'warn');
  assert.throws(() => createPipeline(device, render({ targets: [{ format: 'rgba8' }] })), {
    name: 'GuardError',
  });
});

inFirefox("'throw-all' waits for the verdict on a module", async (device, context) => {
  const lines = captureConsole(context);
  guardDevice(device, { report: 'throw-all' });
  const module = device.createShaderModule({ code: main(SKIPS_A_VARIABLE) });
  assert.equal((await until(lines, 1))[0][0], 'warn');
  assert.ok(device.createComputePipeline({ layout: 'auto', compute: { module } }));
});
