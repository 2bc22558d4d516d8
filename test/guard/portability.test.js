// The guard says that a call will fail only if this browser refuses it.
import assert from 'node:assert/strict';
import { guardDevice } from '../../dist/index.js';
import { bind, compute, fs, main, render } from '../pipeline/build.js';
import { createPipeline } from '../pipeline/create.js';
import { captureConsole, collect, until, withDevice } from './support.js';

const NON_UNIFORM =
  bind(0, '<uniform> u: vec4f') + fs('@builtin(position) p: vec4f', 'if p.x > u.x { _ = dpdx(p.y); }');
const summary = (reports) => reports.map(({ method, severity }) => `${method} ${severity}`);

/** Dawn stands in for Firefox, by its name and by skipping the uniformity rule. */
function inFirefox(name, body) {
  withDevice(name, async (device, context) => {
    const own = Object.getOwnPropertyDescriptor(globalThis, 'navigator');
    const value = { userAgent: 'Mozilla/5.0 Gecko/20100101 Firefox/157.0' };
    Object.defineProperty(globalThis, 'navigator', { value, configurable: true });
    context.after(() =>
      own ? Object.defineProperty(globalThis, 'navigator', own) : delete globalThis.navigator,
    );
    const create = device.createShaderModule.bind(device);
    device.createShaderModule = ({ code }) =>
      create({ code: `diagnostic(off, derivative_uniformity); ${code}` });
    await body(device, context);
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

withDevice(
  'Tint accepts a skipped operand that is not constant, against the specification',
  async (device) => {
    const reports = collect(device);
    createPipeline(device, compute(main(SKIPS_A_VARIABLE)));
    assert.deepEqual(summary(await until(reports, 2)), [
      'createShaderModule warning',
      'createComputePipeline warning',
    ]);
  },
);

inFirefox("'throw-all' waits for the verdict on a module", async (device, context) => {
  const lines = captureConsole(context);
  guardDevice(device, { report: 'throw-all' });
  const module = device.createShaderModule({ code: main(SKIPS_A_VARIABLE) });
  assert.equal((await until(lines, 1))[0][0], 'warn');
  assert.ok(device.createComputePipeline({ layout: 'auto', compute: { module } }));
});
