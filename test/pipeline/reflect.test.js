import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { init, pipelineLayout, reflect, vertexBufferLayout } from '../../dist/index.js';
import { bind, fs, main, times, vs } from './build.js';
import { refusalOf } from './create.js';
import { deviceFor } from './devices.js';
import { reflectedPipelines } from './reflected-pipelines.js';

await init();

function reflectionOf(source, options) {
  const { diagnostics, reflection } = reflect(source, options);
  assert.deepEqual(diagnostics, []);
  assert.deepEqual(JSON.parse(JSON.stringify(reflection)), reflection);
  return reflection;
}

const withoutSpans = (value) =>
  JSON.parse(JSON.stringify(value, (key, member) => (key === 'span' ? undefined : member)));
const names = (list) => list.map(({ name }) => name);

describe('reflect', () => {
  test('an invalid source has no reflection', () => {
    const { ok, diagnostics, reflection } = reflect('const a = b;');
    assert.deepEqual([ok, diagnostics[0].code, reflection], [false, 'unknown-name', undefined]);
    assert.throws(() => reflect(1), { name: 'TypeError', message: /^source/ });
  });

  test('an empty source', () => {
    assert.deepEqual(reflectionOf(''), {
      entryPoints: [],
      bindings: [],
      overrides: [],
      constants: [],
      types: {},
    });
  });

  test('attributes are evaluated', () => {
    const { entryPoints, bindings, types } = reflectionOf(`const base = 2; const n = 4u;
      struct S { @size(4 * 8) a: f32, @align(1 << 6) b: u32 }
      @group(base - 1) @binding(base + 1) var<uniform> s: S;
      @compute @workgroup_size(n * 2, base) fn main() {}`);
    assert.deepEqual(withoutSpans(bindings), [
      { name: 's', type: 'S', group: 1, binding: 3, addressSpace: 'uniform', access: 'read' },
    ]);
    assert.deepEqual(types.S, {
      kind: 'struct',
      size: 128,
      alignment: 64,
      members: [
        { name: 'a', type: 'f32', offset: 0, size: 32, alignment: 4 },
        { name: 'b', type: 'u32', offset: 64, size: 4, alignment: 64 },
      ],
    });
    assert.deepEqual(entryPoints[0].workgroupSize, [8, 2, 1]);
  });

  test('every kind of type', () => {
    const { types } = reflectionOf(`alias Pair = array<mat2x3f, 2>;
      struct S { count: atomic<u32>, pairs: array<Pair> }
      ${bind(0, '<storage, read_write> s: S')}${bind(1, '<storage> b: buffer<64>')}${bind(2, ' t: texture_2d<f32>')}`);
    const { S, ...others } = types;
    assert.deepEqual([S.size, S.members[1].offset], [80, 16]);
    assert.deepEqual(others, {
      'buffer<64>': { kind: 'buffer', count: 64 },
      'texture_2d<f32>': { kind: 'texture' },
      'atomic<u32>': { kind: 'atomic', size: 4, alignment: 4, element: 'u32' },
      'array<array<mat2x3<f32>, 2>>': {
        kind: 'array',
        size: 64,
        alignment: 16,
        element: 'array<mat2x3<f32>, 2>',
        count: null,
        stride: 64,
      },
      'array<mat2x3<f32>, 2>': {
        kind: 'array',
        size: 64,
        alignment: 16,
        element: 'mat2x3<f32>',
        count: 2,
        stride: 32,
      },
      'mat2x3<f32>': { kind: 'matrix', size: 32, alignment: 16, element: 'vec3<f32>', count: 2, stride: 16 },
      'vec3<f32>': { kind: 'vector', size: 12, alignment: 16, element: 'f32', count: 3 },
      u32: { kind: 'scalar', size: 4, alignment: 4 },
      f32: { kind: 'scalar', size: 4, alignment: 4 },
    });
  });

  test('types that share a spelling have keys of their own', () => {
    const { types, constants } = reflectionOf('struct i32 { x: u32 } const a = i32(1); const b = 1i;');
    assert.deepEqual(
      constants.map(({ type }) => types[type].kind),
      ['struct', 'scalar'],
    );
  });

  test('a type is listed once, however often it is nested', () => {
    const source = `struct S0 { a: f32 }${times(28, (i) => `struct S${i + 1} { a: S${i}, b: S${i} }`).join('')} const huge = S28();`;
    const { types, constants } = reflectionOf(source);
    assert.deepEqual([Object.keys(types).length, types.S28.size, constants[0].value], [30, 2 ** 30, null]);
  });

  test('the values of constants', () => {
    const { constants } = reflectionOf(`struct S { on: bool, v: vec2u }
      const a = 0.1f; const b = 1.0 / 3; const c = 1 << 62; const d = -0.0; const e: f32 = 2;
      const m = mat2x2f(1, 2, 3, 4); const list = array(S(true, vec2(7)), S()); const parts = modf(1.5);`);
    assert.deepEqual(Object.fromEntries(constants.map(({ name, value }) => [name, value])), {
      a: 0.1,
      b: 1 / 3,
      c: '4611686018427387904',
      d: 0,
      e: 2,
      m: [
        [1, 2],
        [3, 4],
      ],
      list: [
        { on: true, v: [7, 7] },
        { on: false, v: [0, 0] },
      ],
      parts: { fract: 0.5, whole: 1 },
    });
  });

  const overridden = `override n: u32; @id(3) override twice = n * 2; override side = 4; override area = side * side; override on = true;
    var<workgroup> tile: array<vec3f, twice>; var<workgroup> flag: u32;
    ${main('_ = tile[0]; _ = flag;', 'area, side')}`;

  test('overrides, and sizes that have no value yet', () => {
    const { overrides, entryPoints } = reflectionOf(overridden);
    assert.deepEqual(withoutSpans(overrides), [
      { name: 'n', type: 'u32', required: true, default: null },
      { name: 'twice', type: 'u32', required: false, id: 3, default: null },
      { name: 'side', type: 'i32', required: false, default: 4 },
      { name: 'area', type: 'i32', required: false, default: 16 },
      { name: 'on', type: 'bool', required: false, default: true },
    ]);
    const [{ overrides: used, workgroupSize, workgroupStorageSize }] = entryPoints;
    assert.deepEqual(
      [used, workgroupSize, workgroupStorageSize],
      [['n', 'twice', 'side', 'area'], [16, 4, 1], null],
    );
  });

  test('constants change the sizes, but not the defaults', () => {
    const { overrides, entryPoints } = reflectionOf(overridden, { constants: { n: 5, side: 2 } });
    assert.deepEqual([entryPoints[0].workgroupSize, entryPoints[0].workgroupStorageSize], [[4, 2, 1], 176]);
    assert.equal(overrides[3].default, 16);
    assert.equal(reflect(overridden, { constants: { sied: 2 } }).diagnostics[0].code, 'unknown-override');
  });

  test('inputs and outputs', () => {
    const source = `struct In { @builtin(position) p: vec4f, @location(2) @interpolate(flat) id: u32 }\n${fs('all: In, @location(0) uv: vec2f')}`;
    const [{ inputs, outputs, span }] = reflectionOf(source).entryPoints;
    assert.deepEqual(span, { offset: source.indexOf('fs'), length: 2, line: 2, column: 14 });
    assert.deepEqual(withoutSpans([...inputs, ...outputs]), [
      { name: 'p', type: 'vec4<f32>', builtin: 'position' },
      { name: 'id', type: 'u32', location: 2, interpolation: { type: 'flat', sampling: 'first' } },
      {
        name: 'uv',
        type: 'vec2<f32>',
        location: 0,
        interpolation: { type: 'perspective', sampling: 'center' },
      },
      { name: '', type: 'vec4<f32>', location: 0 },
    ]);
  });

  test('the size of immediate data is rounded up without wrapping', () => {
    const { entryPoints } = reflectionOf(`enable f16;
      struct S { a: f16, @size(2147483646) b: f16, @size(2147483646) c: f16 }
      var<immediate> data: S; ${fs('', '_ = data.a;')}`);
    assert.equal(entryPoints[0].immediateSize, 2 ** 32);
  });

  test('an entry point lists only what it uses', () => {
    const { entryPoints, bindings } =
      reflectionOf(`${times(3, (i) => bind(i, `<uniform> u${i}: u32`)).join('')}
      var<immediate> data: vec3f; fn helper() { _ = u2; }
      ${vs('', 'helper(); let u1 = 0; _ = u1; _ = u0;')}${fs('', '_ = data;')}`);
    assert.deepEqual([bindings, ...entryPoints.map((each) => each.bindings)].map(names), [
      ['u0', 'u1', 'u2'],
      ['u0', 'u2'],
      [],
    ]);
    assert.deepEqual(
      entryPoints.map((each) => [each.immediate?.name, each.immediateSize]),
      [
        [undefined, 0],
        ['data', 12],
      ],
    );
  });

  test('many entry points each cost only what they reach', () => {
    const source = times(
      10_000,
      (i) => `override o${i} = ${i + 1}; @compute @workgroup_size(o${i}) fn e${i}() {}`,
    );
    const { overrides, workgroupSize } = reflectionOf(source.join('\n')).entryPoints.at(-1);
    assert.deepEqual([overrides, workgroupSize], [['o9999'], [10_000, 1, 1]]);
  });

  test('a reflection that would be enormous is refused', () => {
    const source = `${bind(0, `<uniform> ${'u'.repeat(50_000)}: u32`)} fn f() { _ = ${'u'.repeat(50_000)}; }
      ${times(1500, (i) => `@fragment fn e${i}() { f(); }`).join('')}`;
    const { ok, diagnostics, reflection } = reflect(source);
    assert.deepEqual([ok, diagnostics[0].code, reflection], [false, 'limit-exceeded', undefined]);
  });
});

describe('layouts', () => {
  const textured = `${bind(1, ' color: texture_2d<f32>', 2)}${bind(0, ' smoothly: sampler', 2)}${bind(2, ' depth: texture_depth_cube', 2)}
    ${bind(3, ' nearest: sampler', 2)}${bind(0, '<storage> items: array<vec3f>')}${bind(1, ' video: texture_external')}
    ${bind(2, ' image: texture_storage_3d<rgba8uint, write>')} var<immediate> data: u32;
    fn sample(t: texture_2d<f32>, s: sampler) { _ = textureSample(t, s, vec2f()); }
    ${vs('@location(1) a: vec3f, @location(0) b: i32', '_ = textureLoad(color, vec2i(), 0); _ = items[0]; _ = nearest; _ = data;')}
    ${fs('', 'sample(color, smoothly); _ = textureSample(depth, nearest, vec3f()); _ = video; _ = image;')}`;

  test('pipelineLayout merges the needs of its entry points', () => {
    const { entryPoints } = reflectionOf(textured);
    const before = structuredClone(entryPoints);
    assert.deepEqual(pipelineLayout(entryPoints), {
      immediateSize: 4,
      bindGroupLayouts: [
        {
          entries: [
            { binding: 0, visibility: 1, buffer: { type: 'read-only-storage', minBindingSize: 16 } },
            { binding: 1, visibility: 2, externalTexture: {} },
            {
              binding: 2,
              visibility: 2,
              storageTexture: { access: 'write-only', format: 'rgba8uint', viewDimension: '3d' },
            },
          ],
        },
        { entries: [] },
        {
          entries: [
            { binding: 0, visibility: 2, sampler: { type: 'filtering' } },
            {
              binding: 1,
              visibility: 3,
              texture: { sampleType: 'float', viewDimension: '2d', multisampled: false },
            },
            {
              binding: 2,
              visibility: 2,
              texture: { sampleType: 'depth', viewDimension: 'cube', multisampled: false },
            },
            { binding: 3, visibility: 3, sampler: { type: 'non-filtering' } },
          ],
        },
      ],
    });
    assert.equal(
      pipelineLayout([entryPoints[0]]).bindGroupLayouts[2].entries[0].texture.sampleType,
      'unfilterable-float',
    );
    assert.deepEqual(entryPoints, before);
  });

  test('Dawn accepts them', async () => {
    const device = await deviceFor();
    const refusals = [];
    for (const descriptor of reflectedPipelines(textured, reflectionOf(textured)))
      refusals.push(await refusalOf(device, descriptor));
    device.destroy();
    assert.deepEqual(refusals, [undefined, undefined]);
  });

  test('entry points of several sources', () => {
    const using = (declaration) => reflectionOf(bind(0, declaration) + main('_ = r;')).entryPoints[0];
    const [entry] = pipelineLayout([using('<uniform> r: u32'), using('<uniform> r: vec4f')])
      .bindGroupLayouts[0].entries;
    assert.equal(entry.buffer.minBindingSize, 16);
    assert.throws(
      () => pipelineLayout([using('<uniform> r: u32'), using(' r: sampler')]),
      /@group\(0\) @binding\(0\)/,
    );
    assert.throws(() => pipelineLayout(['main']), { name: 'TypeError', message: /^entryPoints\[0\]/ });
  });

  test('vertexBufferLayout packs the inputs', () => {
    const parameters =
      '@location(3) color: vec4f, @builtin(vertex_index) i: u32, @location(0) weight: f16, @location(1) id: u32, @location(2) normal: vec3h';
    const [entryPoint] = reflectionOf(`enable f16;${vs(parameters)}`).entryPoints;
    const summary = ({ arrayStride, stepMode, attributes }) => [
      arrayStride,
      stepMode,
      ...attributes.map((each) => Object.values(each).join(' ')),
    ];
    assert.deepEqual(summary(vertexBufferLayout(entryPoint)), [
      32,
      'vertex',
      'float16 0 0',
      'uint32 4 1',
      'float16x4 8 2',
      'float32x4 16 3',
    ]);
    const options = {
      inputs: ['color', 'id', 'weight'],
      formats: { color: 'unorm10-10-10-2', id: 'uint8' },
      stepMode: 'instance',
    };
    assert.deepEqual(summary(vertexBufferLayout(entryPoint, options)), [
      8,
      'instance',
      'unorm10-10-10-2 0 3',
      'uint8 4 1',
      'float16 6 0',
    ]);
    assert.throws(() => vertexBufferLayout(entryPoint, { inputs: ['colour'] }), {
      name: 'TypeError',
      message: /options.inputs/,
    });
    assert.throws(() => vertexBufferLayout(entryPoint, { formats: { id: 'u8' } }), {
      name: 'TypeError',
      message: /options.formats.id/,
    });
  });
});
