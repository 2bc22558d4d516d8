// How descriptors and options are read, and how problems are worded.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  assemble,
  formatPipelineDiagnostics,
  init,
  validateComputePipeline,
  validateRenderPipeline,
} from '../../dist/index.js';
import { bind, bufferOf, compute, fs, layoutOf, main, render, times, vs, vsGiving } from './build.js';
import { RandomDescriptors } from './random-descriptors.js';

await init();

const messagesOf = ({ diagnostics }) => diagnostics.map(({ message }) => message);
const fieldsOf = ({ diagnostics }) => diagnostics.map(({ field }) => field);

test('a wrong argument throws a TypeError that names it', () => {
  assert.throws(() => validateComputePipeline(null), { name: 'TypeError', message: /^descriptor/ });
  assert.throws(() => validateRenderPipeline(render(), 4), { name: 'TypeError', message: /^options/ });
  assert.throws(() => validateRenderPipeline(render(), { limits: { maxBindGroups: '8' } }), {
    name: 'TypeError',
    message: /^options.limits.maxBindGroups/,
  });
});

test('a malformed member is reported once, and the rest is still checked', () => {
  const descriptor = render({
    vertex: vs('@location(0) a: u32'),
    buffers: [{ arrayStride: -4, attributes: [{ format: 'uint32x', shaderLocation: 0 }] }, 7],
    targets: [{ format: 'rgba8unrom', blend: { color: {} } }],
    primitive: { topology: 'quads', stripIndexFormat: 'uint16' },
    multisample: { count: 3 },
    layout: 'automatic',
  });
  assert.deepEqual(messagesOf(validateRenderPipeline(descriptor)), [
    "layout must be 'auto' or an object with 'bindGroupLayouts'",
    'vertex.buffers[0].arrayStride must be from 0 to 9007199254740991',
    "vertex.buffers[0].attributes[0].format cannot be 'uint32x'; did you mean 'uint32'?",
    'vertex.buffers[0].attributes[0].offset is required',
    'vertex.buffers[1] must be an object',
    "fragment.targets[0].format cannot be 'rgba8unrom'; did you mean 'rgba8unorm'?",
    'fragment.targets[0].blend.alpha is required',
    "primitive.topology cannot be 'quads'; use one of 'point-list', 'line-list', 'line-strip', 'triangle-list', 'triangle-strip'",
    'the sample count is 3, but must be 1 or 4',
  ]);
  assert.deepEqual(fieldsOf(validateComputePipeline({})), ['compute', 'layout']);
  assert.deepEqual(fieldsOf(validateComputePipeline({ layout: 'auto', compute: { module: main() } })), [
    'compute.module',
  ]);
});

test("a shader's type in place of a vertex format gets the format that feeds it", () => {
  const meant = {
    vec3f: 'float32x3',
    float3: 'float32x3',
    'vec2<u32>': 'uint32x2',
    ivec4: 'sint32x4',
    f32: 'float32',
  };
  for (const [format, suggestion] of Object.entries(meant)) {
    const buffers = [{ arrayStride: 16, attributes: [{ format, offset: 0, shaderLocation: 0 }] }];
    assert.deepEqual(messagesOf(validateRenderPipeline(render({ buffers }))), [
      `vertex.buffers[0].attributes[0].format cannot be '${format}', which is a type; did you mean '${suggestion}'?`,
    ]);
  }
});

test('a constant must be finite', () => {
  for (const n of [Number.NaN, Number.POSITIVE_INFINITY, undefined, 1n, Symbol()]) {
    const result = validateComputePipeline(
      compute(`override n: u32;${main('', 'n')}`, 'auto', { constants: { n } }),
    );
    assert.deepEqual(messagesOf(result), ['compute.constants.n must be a finite number']);
  }
});

test('members are read as WebIDL reads them', () => {
  class Target {
    get format() {
      return 'r8unorm';
    }
  }
  const descriptor = render({
    buffers: new Set([undefined, Object.create(bufferOf('4', ['float32', 0.9, -0]))]),
    targets: [new Target()].values(),
    primitive: null,
    multisample: { count: 4.5, alphaToCoverageEnabled: 0 },
  });
  descriptor.owner = descriptor;
  assert.deepEqual(validateRenderPipeline(descriptor), { ok: true, diagnostics: [] });
});

test('an endless list gets a verdict, and at most 100 errors', () => {
  const entries = {
    [Symbol.iterator]: () => ({ next: () => ({ value: { binding: 0, visibility: 0, sampler: {} } }) }),
  };
  const { ok, diagnostics } = validateComputePipeline(compute(main(), { bindGroupLayouts: [{ entries }] }));
  assert.equal(ok, false);
  assert.deepEqual(
    diagnostics.map(({ severity }) => severity),
    [...times(100, () => 'error'), 'info'],
  );
});

test('any value in any member gets a verdict', () => {
  const random = new RandomDescriptors(1);
  const junk = [
    null,
    undefined,
    true,
    -1,
    2 ** 32,
    1e300,
    '',
    'auto',
    '\0\ud800',
    [],
    [[]],
    {},
    [null],
    () => {},
    1n,
    Object.create(null),
  ];
  const places = (object) =>
    Object.entries(object).flatMap(([key, value]) => [
      [object, key],
      ...(Object(value) === value ? places(value) : []),
    ]);
  for (let round = 0; round < 1000; round++) {
    const [descriptor, validate] =
      round % 4 ? [random.render(), validateRenderPipeline] : [random.compute(), validateComputePipeline];
    const [object, key] = random.pick(places(descriptor));
    object[key] = random.pick(junk);
    const { ok, diagnostics } = validate(descriptor);
    assert.equal(ok, !diagnostics.some(({ severity }) => severity === 'error'));
    for (const { field, message } of diagnostics) assert.ok(field, message);
  }
});

test('limits are taken as given, lower ones too', () => {
  const descriptor = render({
    layout: { bindGroupLayouts: [null, null] },
    buffers: [null, bufferOf(4), null],
  });
  const withLimit = (maxBindGroupsPlusVertexBuffers) =>
    validateRenderPipeline(descriptor, { limits: { maxBindGroupsPlusVertexBuffers } });
  assert.equal(withLimit(4).ok, true);
  assert.equal(withLimit(undefined).ok, true);
  assert.deepEqual(messagesOf(withLimit(3)), [
    "the number of bind groups and vertex buffers is 4, but the device's 'maxBindGroupsPlusVertexBuffers' is 3",
  ]);
});

test('the storage limits of the stages follow the general one, as on a new device', () => {
  const visibleTo = (visibility, count) =>
    compute(main(), layoutOf(...times(count, () => ({ visibility, buffer: { type: 'read-only-storage' } }))));
  const roomIn = (options) =>
    [1, 2, 4].map((stage) =>
      times(13, (count) => count).findLast(
        (count) => validateComputePipeline(visibleTo(stage, count), options).ok,
      ),
    );
  const featureLevel = 'compatibility';
  assert.deepEqual(roomIn({}), [8, 8, 8]);
  assert.deepEqual(roomIn({ limits: { maxStorageBuffersPerShaderStage: 10 } }), [10, 10, 10]);
  assert.deepEqual(roomIn({ limits: { maxStorageBuffersPerShaderStage: 2 } }), [2, 2, 2]);
  assert.deepEqual(roomIn({ limits: { maxStorageBuffersInVertexStage: 10 } }), [10, 10, 10]);
  assert.deepEqual(roomIn({ featureLevel }), [0, 4, 8]);
  assert.deepEqual(roomIn({ featureLevel, limits: { maxStorageBuffersPerShaderStage: 10 } }), [0, 4, 10]);
  assert.deepEqual(roomIn({ featureLevel, limits: { maxStorageBuffersInVertexStage: 10 } }), [10, 4, 10]);
});

test('the feature level is never guessed from the features', () => {
  const descriptor = render({ targets: [{ format: 'bgra8unorm-srgb' }] });
  assert.equal(validateRenderPipeline(descriptor, { features: [] }).ok, true);
  assert.equal(
    validateRenderPipeline(descriptor, {
      features: ['core-features-and-limits'],
      featureLevel: 'compatibility',
    }).ok,
    false,
  );
});

test('language features apply to the shaders', () => {
  const descriptor = compute(main('_ = dot4U8Packed(1, 2);'));
  assert.deepEqual(fieldsOf(validateComputePipeline(descriptor, { languageFeatures: [] })), [
    'compute.module.code',
  ]);
});

test('places count UTF-16 code units, and a note can be in the other stage', () => {
  const descriptor = render({
    vertex: `/* 😀 */ ${vsGiving('@location(0) sent: vec3f')}`,
    fragment: `// é\n${fs('@location(0) uv: vec2f')}`,
  });
  const [{ stage, offset, line, column, notes }] = validateRenderPipeline(descriptor).diagnostics;
  assert.deepEqual({ stage, offset, line, column }, { stage: 'fragment', offset: 34, line: 2, column: 30 });
  assert.deepEqual(
    [notes[0].stage, notes[0].offset],
    ['vertex', descriptor.vertex.module.code.indexOf('sent')],
  );
});

test('formatPipelineDiagnostics quotes the right source', () => {
  const descriptor = render({
    vertex: bind(0, '<uniform> camera: mat4x4f') + vs('', '_ = camera;'),
    fragment: fs('@location(0) uv: vec2f'),
    layout: layoutOf({ visibility: 1, buffer: { minBindingSize: 16 } }),
    multisample: { count: 2 },
  });
  descriptor.vertex.module.label = 'mesh.wgsl';
  assert.equal(
    formatPipelineDiagnostics(descriptor, validateRenderPipeline(descriptor).diagnostics),
    `error[binding-mismatch]: layout.bindGroupLayouts[0].entries[0].buffer.minBindingSize: 'camera' at @group(0) @binding(0) needs 64 bytes, but the layout has a minBindingSize of 16
 --> mesh.wgsl:1:36
1 | @group(0) @binding(0) var<uniform> camera: mat4x4f;
  |                                    ^^^^^^

error[invalid-render-state]: multisample.count: the sample count is 2, but must be 1 or 4

error[inter-stage-mismatch]: fragment.module: no vertex output supplies 'uv' at @location(0)
 --> fragment shader:1:30
1 | @fragment fn fs(@location(0) uv: vec2f) -> @location(0) vec4f {  return vec4f(); }
  |                              ^^
note: the vertex entry point is 'vs' (mesh.wgsl:2:12)`,
  );
});

test("origins place each diagnostic and note in its own stage's files", () => {
  const pieces = (file, code) =>
    assemble([
      { file: 'common.wgsl', code: '\n\n' },
      { file, line: 10, code },
    ]);
  const descriptor = render();
  descriptor.vertex.module = pieces('mesh.js', vs());
  descriptor.fragment.module = pieces('paint.js', fs('@location(0) uv: vec2f'));
  const text = formatPipelineDiagnostics(descriptor, validateRenderPipeline(descriptor).diagnostics);
  assert.match(text, /--> paint.js:10:30\n.*is 'vs' \(mesh.js:10:12\)$/s);

  const { code, origins } = pieces('main.js', 'const a = b;');
  const [{ origin }] = validateComputePipeline(
    { layout: 'auto', compute: { module: { code } } },
    { origins },
  ).diagnostics;
  assert.deepEqual(origin, { file: 'main.js', line: 10, column: 11 });
  assert.throws(() => validateRenderPipeline(render(), { origins }), {
    name: 'TypeError',
    message: /two sources/,
  });
});
