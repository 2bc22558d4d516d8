// What a typed module holds, and what its functions make on Dawn.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { build } from 'esbuild';
import { pipelineLayout } from '../../dist/runtime.js';
import { isTypedModule, typedModule } from '../../dist/typed.js';
import { ROOT } from '../../scripts/lib/process.js';
import { deviceFor } from '../pipeline/devices.js';
import { loadTyped, reflectionOf } from './load.js';
import { AWKWARD, PARTICLES } from './shaders.js';

const shader = await loadTyped(PARTICLES);
const device = await deviceFor();
after(() => device.destroy());

const buffer = (usage) => device.createBuffer({ size: 256, usage });
const resources = {
  params: buffer(GPUBufferUsage.UNIFORM),
  particles: { buffer: buffer(GPUBufferUsage.STORAGE) },
};

async function assertValid(body) {
  device.pushErrorScope('validation');
  body();
  assert.equal((await device.popErrorScope())?.message, undefined);
}

test('it holds the code, constants, overrides, entry points and layouts', () => {
  const { code, constants, overrides, entryPoints, bindings, layout } = shader;
  assert.equal(code, PARTICLES);
  assert.deepEqual(constants, { GRAVITY: [0, -9.5, 0], COUNT: 64 });
  assert.deepEqual(overrides, {
    drag: { type: 'f32', id: 7, default: null },
    bounce: { type: 'bool', default: true },
  });
  assert.deepEqual([entryPoints.step.stage, entryPoints.step.workgroupSize], ['compute', [64, 1, 1]]);
  assert.deepEqual(bindings.particles, { group: 0, binding: 1 });
  assert.deepEqual(layout, pipelineLayout(reflectionOf(PARTICLES).entryPoints));
  assert.deepEqual(pipelineLayout(Object.values(entryPoints)), layout);
  assert.deepEqual(shader.pipelineConstants({ drag: 0.5, bounce: false }), { 7: 0.5, bounce: 0 });
});

test("its bind groups fit its own layouts, and those of 'auto'", () =>
  assertValid(() => {
    const module = device.createShaderModule(shader);
    const compute = { module, constants: shader.pipelineConstants({ drag: 1 }) };
    const render = { vertex: { module }, fragment: { module, targets: [{ format: 'rgba8unorm' }] } };
    for (const [entryPoints, create] of [
      [['step'], (layout) => device.createComputePipeline({ layout, compute })],
      [['place', 'shade'], (layout) => device.createRenderPipeline({ layout, ...render })],
    ]) {
      shader.bindGroup0(device, create('auto'), resources, { entryPoints });
      shader.bindGroup0(device, create(shader.createLayout(device, { entryPoints })), resources, {
        entryPoints,
      });
      shader.bindGroup0(device, create(shader.createLayout(device)).getBindGroupLayout(0), resources);
    }
  }));

test('a variable that no entry point uses is bound only on request', () =>
  assertValid(() => {
    const { entries } = shader.layout.bindGroupLayouts[0];
    const all = { ...resources, debug: resources.params };
    const wider = [...entries, { binding: 2, visibility: 4, buffer: {} }];
    shader.bindGroup0(device, device.createBindGroupLayout({ entries }), all);
    shader.bindGroup0(device, device.createBindGroupLayout({ entries: wider }), all, { unused: true });
  }));

test('wrong names are told to those who have no type checker', () => {
  const group = (given, options) => () => shader.bindGroup0(device, {}, given, options);
  assert.throws(group({ params: resources.params }), /^TypeError: resources.particles must be/);
  assert.throws(group({ ...resources, parmas: {} }), /one of params, particles, debug, but is "parmas"/);
  assert.throws(group(resources, { entryPoints: ['toString'] }), /one of step, place, shade/);
  assert.throws(() => shader.pipelineConstants({ darg: 1 }), /one of drag, bounce/);
});

test('names that JavaScript or the module has taken get a suffix, and text stays text', async () => {
  const module = await loadTyped(AWKWARD);
  for (const name of [
    'function$',
    'code$',
    'bindGroup0$',
    'string$',
    'Float32Array$',
    'Δ',
    'values',
    'u32',
  ]) {
    const items = Array(5).fill({ constructor: 1 });
    assert.deepEqual(module[name].read(module[name].encode(items[0])), items[0], name);
  }
  assert.equal(module.code, AWKWARD);
  const nested = Array(5).fill({ i: { constructor: 1 }, length: 2, f32: [3, 4] });
  assert.deepEqual(module.buffers.window.read(module.buffers.window.encode(nested)), nested);

  const { js, dts } = typedModule(AWKWARD, reflectionOf(AWKWARD), { label: 'a\nb\u2028</script>' });
  assert.ok(isTypedModule(js) && isTypedModule(dts) && !isTypedModule('export {};'));
  assert.doesNotMatch(js + dts, /<\/script|<!--|\u2028|^b/m);
});

test('entry points that need different things in one slot have no common layout', async () => {
  const module = await loadTyped(AWKWARD);
  assert.equal(module.layout, undefined);
  assert.throws(() => module.bindGroup0(device, {}, { window: {}, toString: {} }), /share @binding\(0\)/);
  await assertValid(() => module.createLayout(device, { entryPoints: ['valueOf'] }));
});

test('deep nesting gives a module of linear size', async () => {
  const structs = Array.from({ length: 20 }, (_, i) => `struct S${i + 1} { a: S${i}, b: S${i} }`);
  const code = `struct S0 { x: f32 } ${structs.join('\n')}`;
  assert.ok(typedModule(code, reflectionOf(code)).js.length < 30_000);
  assert.equal((await loadTyped(code)).S20.size, 4 << 20);
});

test('a bundle has only what it uses, and neither WebAssembly nor eval', async () => {
  const { js } = typedModule(PARTICLES, reflectionOf(PARTICLES), { runtime: `${ROOT}/dist/runtime.js` });
  const plugin = {
    name: 'shader',
    setup(hooks) {
      hooks.onResolve({ filter: /^shader$/ }, ({ path }) => ({ path, namespace: 'shader' }));
      hooks.onLoad({ filter: /./, namespace: 'shader' }, () => ({ contents: js, resolveDir: ROOT }));
    },
  };
  const bundle = async (names) => {
    const options = { bundle: true, format: 'esm', minify: true, write: false, plugins: [plugin] };
    return (await build({ stdin: { contents: `export ${names} from 'shader';` }, ...options })).outputFiles[0]
      .text;
  };
  assert.ok((await bundle('{ label }')).length < 100);
  assert.doesNotMatch(await bundle('{ Params }'), /velocity|createBindGroup|arrayStride/);
  assert.doesNotMatch(await bundle('{ bindGroup0 }'), /DataView|velocity/);
  assert.doesNotMatch(await bundle('*'), /WebAssembly|\beval\b|\bFunction\b/);
});
