// Buffers at run time. Each test runs on `bufferType` and on a typed module, which has writers of its own.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { bufferType, fromHalf, toHalf, vertexBufferLayout } from '../../dist/runtime.js';
import { loadTyped, reflectionOf } from './load.js';

const CODE = `enable f16;
  struct Light { at: vec3f, kind: i32, glow: vec2h, hits: atomic<u32> }
  struct Params { gain: f32, tint: vec3f, basis: mat3x3f, weights: array<f32, 2> }
  struct Scene { params: Params, lights: array<Light> }
  struct Tail { first: vec4f, rest: array<f32> }
  struct Flags { isOn: bool }
  @group(0) @binding(0) var<storage, read_write> scene: Scene;
  @group(0) @binding(1) var<storage, read_write> lights: array<Light>;
  @group(0) @binding(2) var<storage> eye: vec3f;`;
const reflection = reflectionOf(CODE);
const generated = await loadTyped(CODE);

const COLUMNS = [
  [1, 2, 3],
  [4, 5, 6],
  [7, 8, 9],
];
const params = (changes) => ({ gain: 2, tint: [1, 0, 0.5], basis: COLUMNS, weights: [3, 4], ...changes });
const light = (changes) => ({ at: [1, 2, 3], kind: -7, glow: [0.5, -2], hits: 2 ** 32 - 1, ...changes });
const sixLights = (fifth) => [light(), light(), light(), light(), fifth, light()];

for (const [source, typeOf] of Object.entries({
  bufferType: (name) => bufferType(reflection, name),
  'a typed module': (name) => generated[name] ?? generated.buffers[name],
})) {
  const [Params, Scene, Light, Tail, lights, eye] = ['Params', 'Scene', 'Light', 'Tail', 'lights', 'eye'].map(
    typeOf,
  );

  describe(source, () => {
    test('sizes and offsets', () => {
      assert.deepEqual([Params.size, Scene.size, Scene.sizeFor(0), Scene.sizeFor(10)], [96, 128, 128, 416]);
      assert.deepEqual([Light.sizeFor(3), lights.sizeFor(3), eye.sizeFor(2)], [96, 96, 32]);
      assert.deepEqual([Tail.sizeFor(1), Tail.sizeFor(5)], [32, 36]);
      assert.deepEqual([Scene.offsetOf('lights', 2, 'glow', 1), Params.offsetOf('basis', 1)], [178, 48]);
      assert.throws(() => Params.offsetOf('weights', 2), RangeError);
      assert.throws(() => Params.offsetOf('gian'), /Params.gian does not exist/);
      assert.throws(() => Scene.sizeFor(1.5), /^TypeError: count/);
    });

    test('what is written is read back, at any offset of any kind of bytes', () => {
      const value = { params: params(), lights: sixLights(light({ at: [Infinity, Number.NaN, -0] })) };
      assert.deepEqual(Scene.read(Scene.encode(value)), value);
      const size = Scene.sizeFor(6);
      for (const offset of [0, 1, 2, 256]) {
        for (const bytes of [
          new SharedArrayBuffer(size + offset),
          new Uint8Array(size + offset + 4).subarray(4),
        ]) {
          Scene.write(bytes, value, offset);
          assert.deepEqual(Scene.read(bytes, offset), value);
        }
      }
    });

    test('a matrix is columns, or flat with or without padding, which is left alone', () => {
      for (const basis of [
        COLUMNS,
        COLUMNS.flat(),
        new Float32Array(COLUMNS.flatMap((column) => [...column, 0])),
      ]) {
        const floats = new Float32Array(24).fill(-1);
        Params.write(floats, params({ basis }));
        assert.equal(floats.join(' '), '2 -1 -1 -1 1 0 0.5 -1 1 2 3 -1 4 5 6 -1 7 8 9 -1 3 4 -1 -1');
      }
    });

    test('a patch changes only what it names', () => {
      const bytes = Scene.encode({ params: params(), lights: sixLights(light()) });
      Scene.patch(bytes, {
        params: { gain: undefined, weights: [undefined, 9] },
        lights: { 4: { kind: 1 } },
      });
      assert.deepEqual(Scene.read(bytes), {
        params: params({ weights: [3, 9] }),
        lights: sixLights(light({ kind: 1 })),
      });
    });

    test('members may come in any order, or from getters', () => {
      const reversed = Object.fromEntries(Object.entries(light()).reverse());
      const getters = Object.create(Object.defineProperty({}, 'at', { get: () => [1, 2, 3] }));
      for (const value of [
        reversed,
        Object.assign(getters, { kind: -7, glow: [0.5, -2], hits: 2 ** 32 - 1 }),
      ]) {
        assert.deepEqual(lights.read(lights.encode(sixLights(value))), sixLights(light()));
      }
    });

    test('views share the bytes', () => {
      const bytes = new ArrayBuffer(Scene.sizeFor(2));
      const views = Scene.views(bytes);
      views.params.basis.set([1, 2, 3], 4);
      views.lights[1].glow[1] = toHalf(1.5);
      views.lights[1].kind[0] = -3;
      const read = Scene.read(bytes);
      assert.deepEqual(
        [read.params.basis[1], read.lights[1].glow, read.lights[1].kind],
        [[1, 2, 3], [0, 1.5], -3],
      );
      assert.deepEqual(Tail.views(new ArrayBuffer(36)).rest, new Float32Array(5));
    });

    test('a wrong member, length or range throws with its path', () => {
      const { kind, ...kindless } = light();
      for (const [fifth, expected] of [
        [{ ...kindless, knid: kind }, 'TypeError: .knid does not exist: Light has at, kind, glow, hits'],
        [light({ extra: 1 }), 'TypeError: .extra does not exist: Light has at, kind, glow, hits'],
        [kindless, 'TypeError: .kind must be a number (i32), but is undefined'],
        [null, 'TypeError:  must be an object (Light), but is null'],
        [light({ at: 1 }), 'TypeError: .at must be an array (vec3<f32>), but is 1'],
        [light({ at: [1, 2] }), 'RangeError: .at has length 2, but vec3<f32> takes 3'],
        [light({ at: [1, 2, 3, 4] }), 'RangeError: .at has length 4, but vec3<f32> takes 3'],
        [light({ at: [1, '2', 3] }), 'TypeError: .at[1] must be a number (f32), but is "2"'],
        [light({ at: [Number.NaN, 2, 1e39] }), 'RangeError: .at[2] is 1e+39, which f32 cannot hold'],
        [light({ glow: [0, 65520] }), 'RangeError: .glow[1] is 65520, which f16 cannot hold'],
        [light({ kind: 1.5 }), 'RangeError: .kind is 1.5, which i32 cannot hold'],
        [light({ kind: 2 ** 31 }), 'RangeError: .kind is 2147483648, which i32 cannot hold'],
        [light({ kind: true }), 'TypeError: .kind must be a number (i32), but is true'],
        [light({ hits: -1 }), 'RangeError: .hits is -1, which u32 cannot hold'],
      ]) {
        const [name, message] = expected.split(/(?<=Error): /);
        const write = () => Scene.encode({ params: params(), lights: sixLights(fifth) });
        assert.throws(write, { name, message: `Scene.lights[4]${message}` });
      }
      const bytes = new ArrayBuffer(Scene.sizeFor(2));
      for (const [call, expected] of [
        [
          () => Params.encode(params({ basis: [1, 2] })),
          /basis has length 2, .* 3 columns, or 9 or 12 numbers$/,
        ],
        [() => Params.encode(params({ weights: [1] })), /weights has length 1, but array<f32, 2> takes 2$/],
        [() => lights.write(bytes, sixLights(light())), /value has length 6, but the buffer has room for 5$/],
        [
          () => Params.write(bytes, params(), 128),
          /Params needs 96 bytes at offset 128, but the buffer has 160$/,
        ],
        [() => Params.read(new ArrayBuffer(68)), /Params needs 96 bytes, but the buffer has 68$/],
        [() => Params.write([], params()), /bytes must be/],
        [() => Scene.patch(bytes, { lights: { 2: {} } }), /Scene.lights\[2\] is past the end/],
        [() => Scene.patch(bytes, { lights: { kind: 1 } }), /each key of Scene.lights must be an index/],
        [() => Params.patch(bytes, new Map([['gain', 1]])), /Params must be an object/],
      ]) {
        assert.throws(call, expected);
      }
    });
  });
}

test('only what a buffer can hold has a buffer type', () => {
  assert.throws(() => bufferType(reflection, 'Flags'), /Flags has no layout/);
  assert.throws(() => bufferType(reflection, 'constructor'), /name must be a type or a variable/);
  assert.equal(generated.Flags, undefined);
});

test('every f16 survives, and numbers between two round to the nearer or the even one', () => {
  assert.deepEqual([0x3c00, 0xc100, 1, 0x7bff, 0x7c00, 0x7e00].map(fromHalf), [
    1,
    -2.5,
    2 ** -24,
    65504,
    Infinity,
    Number.NaN,
  ]);
  for (let bits = 0; bits < 0x7bff; bits++) {
    const [low, high] = [fromHalf(bits), fromHalf(bits + 1)];
    const [middle, nudge] = [(low + high) / 2, (high - low) / 2 ** 30];
    const rounded = [low, -low, middle - nudge, middle, middle + nudge].map(toHalf);
    assert.equal(`${rounded}`, `${[bits, bits | 0x8000, bits, bits + (bits & 1), bits + 1]}`);
  }
  assert.deepEqual([65519.9, 65520, -Infinity, Number.NaN].map(toHalf), [0x7bff, 0x7c00, 0xfc00, 0x7e00]);
});

test('a vertex buffer can follow the memory layout of a struct', async () => {
  const code = `struct Particle { position: vec3f, velocity: vec3f, color: u32 }
    @vertex fn draw(@location(0) position: vec3f, @location(1) velocity: vec3f, @location(2) tint: vec4f)
      -> @builtin(position) vec4f { return vec4f(); }`;
  const [{ entryPoints, types }, module] = [reflectionOf(code), await loadTyped(code)];
  const describe = ({ arrayStride, attributes }) => [
    arrayStride,
    ...attributes.map((a) => `${a.format} ${a.offset}`),
  ];
  for (const [entryPoint, struct] of [
    [entryPoints[0], types.Particle],
    [module.entryPoints.draw, module.Particle],
  ]) {
    const layoutOf = (options) => describe(vertexBufferLayout(entryPoint, options));
    assert.deepEqual(layoutOf({ inputs: ['position', 'velocity'] }), [24, 'float32x3 0', 'float32x3 12']);
    assert.deepEqual(layoutOf({ struct }), [32, 'float32x3 0', 'float32x3 16']);
    const tinted = { struct, inputs: ['tint'], members: { tint: 'color' } };
    assert.deepEqual(layoutOf({ ...tinted, formats: { tint: 'unorm8x4' } }), [32, 'unorm8x4 28']);
    assert.throws(() => layoutOf({ ...tinted, formats: { tint: 'float32x4' } }), /passes the end/);
    assert.throws(() => layoutOf({ struct, inputs: ['tint'] }), /no member 'tint'/);
    assert.throws(() => layoutOf({ struct: types.u32 }), /^TypeError: options.struct/);
  }
});
