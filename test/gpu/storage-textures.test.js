import { describe, test } from 'node:test';
import { checkCalls, runtime } from './support/calls.js';
import { storageFormats } from './support/formats.js';
import { junk, texture } from './support/job.js';
import { assertNear, COVER, grid, range, run, umberOnly } from './support/run.js';

const SHAPES = [
  { dimension: '1d', size: [5, 1, 1], axes: 1 },
  { dimension: '2d', size: [5, 3, 1], axes: 2 },
  { dimension: '2d-array', size: [5, 3, 4], axes: 2, isArray: true },
  { dimension: '3d', size: [5, 3, 4], axes: 3 },
];

for (const { dimension, size, axes, isArray } of SHAPES) {
  const typeOf = (format, access) => `texture_storage_${dimension.replace('-', '_')}<${format}, ${access}>`;
  const address = (type, coords, layerType = type) =>
    runtime(type, coords.slice(0, axes)) + (isArray ? `, ${runtime(layerType, coords[2])}` : '');
  const serial = (x, y, slice) => 1 + x + size[0] * (y + size[1] * slice);
  const numbered = (format) => texture({ format, dimension, size, texel: (...at) => [serial(...at)] });
  const serials = () => range(size[0] * size[1] * size[2], (index) => index + 1);
  const last = size.map((length) => length - 1);
  const inside = last.map((index) => Math.max(index - 1, 0));
  /** One address past each end of each axis. */
  const outside = range(axes + (isArray ? 1 : 0)).flatMap((axis) =>
    [size[axis], -1].map((value) => ({
      given: inside.with(axis, value),
      nearest: inside.with(axis, last[axis]),
    })),
  );

  describe(`texture_storage_${dimension}`, () => {
    for (const format of ['r32float', 'r32sint', 'r32uint']) {
      const { scalar } = storageFormats[format];
      test(`${format} is queried, loaded and stored with each access mode`, async () => {
        const queries = ['source', 'both', 'destination'].flatMap((name, index) => [
          `sizes[${index}] = vec4u(textureDimensions(${name})${', 0'.repeat(3 - axes)}, ${isArray ? `textureNumLayers(${name})` : 0});`,
        ]);
        const { both, destination, sizes } = await run({
          code: `
            var source: ${typeOf(format, 'read')};
            var both: ${typeOf(format, 'read_write')};
            var destination: ${typeOf(format, 'write')};
            var<uniform> zero: u32;
            var<storage, read_write> sizes: array<vec4u, 3>;
            fn twice(t: ${typeOf(format, 'read_write')}) {
              textureStore(t, ${address('u32', last, 'i32')}, 2 * textureLoad(t, ${address('i32', last, 'u32')}));
            }
            @compute @workgroup_size(1) fn main() {
              ${queries.join('\n')}
              let loaded = textureLoad(source, ${address('u32', inside, 'i32')});
              textureStore(destination, ${address('i32', last, 'u32')}, vec4<${scalar}>(loaded.r + 100 * loaded.a));
              twice(both);
            }`,
          resources: {
            source: numbered(format),
            both: numbered(format),
            destination: numbered(format),
            zero: new Uint32Array(4),
            sizes: junk(12),
          },
        });
        const reported = [...range(3, (axis) => (axis < axes ? size[axis] : 0)), isArray ? size[2] : 0];
        assertNear(sizes, [reported, reported, reported]);
        assertNear(destination, serials().with(-1, 100 + serial(...inside)));
        assertNear(both, serials().with(-1, 2 * serial(...last)));
      });
    }

    test('a store outside the texture changes nothing', async () => {
      const { t } = await run({
        code: `
          var t: ${typeOf('r32uint', 'write')};
          var<uniform> zero: u32;
          @compute @workgroup_size(1) fn main() {
            ${outside.map(({ given }) => `textureStore(t, ${address('i32', given)}, vec4u(999));`).join('\n')}
          }`,
        resources: { t: numbered('r32uint'), zero: new Uint32Array(4) },
      });
      assertNear(t, serials());
    });

    test('a load outside the texture is clamped', umberOnly, () =>
      checkCalls({
        declarations: `var t: ${typeOf('r32uint', 'read')};`,
        resources: { t: numbered('r32uint') },
        calls: outside.map(({ given, nearest }) => [
          `textureLoad(t, ${address('i32', given)}).r`,
          [serial(...nearest)],
        ]),
      }),
    );
  });
}

describe('texel formats', () => {
  const VALUES = {
    unorm: [0.2, 0.6, 0.8, 1 / 3],
    snorm: [-1, 1, 0, -1],
    uint: [200, 17, 99, 3],
    sint: [-100, 17, -1, 3],
    float: [-1.5, 0.25, 300, 7],
    ufloat: [1.5, 0.25, 96, 7],
  };
  const DAWN_HAS = /^(rgba(8|16.int|16float|32)|rg?32)/;

  for (const [format, { kind, scalar, widths }] of Object.entries(storageFormats)) {
    test(format, DAWN_HAS.test(format) ? {} : umberOnly, async () => {
      const values = VALUES[kind];
      const stored = values.slice(0, widths.length);
      const { destination, loaded } = await run({
        code: `
          var source: texture_storage_2d<${format}, read>;
          var destination: texture_storage_2d<${format}, write>;
          var<storage, read_write> loaded: vec4f;
          @compute @workgroup_size(1) fn main() {
            loaded = vec4f(textureLoad(source, vec2(0)));
            textureStore(destination, vec2(0), vec4<${scalar}>(${values.join(', ')}));
          }`,
        resources: {
          source: texture({ format, size: [1], texel: () => stored }),
          destination: texture({ format, size: [1] }),
          loaded: junk(4, Float32Array),
        },
      });
      assertNear(loaded, [...stored, ...[0, 0, 0, 1].slice(stored.length)], 0.002, 'loaded');
      assertNear(destination, stored, 0.002, 'stored');
    });
  }
});

test("textureBarrier orders a workgroup's texel accesses", async () => {
  const { t } = await run({
    code: `
      var t: texture_storage_1d<r32uint, read_write>;
      @compute @workgroup_size(64) fn main(@builtin(local_invocation_index) index: u32) {
        textureStore(t, index, vec4u(index * 3));
        textureBarrier();
        let mirrored = textureLoad(t, 63 - index);
        textureBarrier();
        textureStore(t, index, mirrored);
      }`,
    resources: { t: texture({ format: 'r32uint', dimension: '1d', size: [64] }) },
  });
  assertNear(
    t,
    range(64, (index) => (63 - index) * 3),
  );
});

test('a fragment shader stores texels', async () => {
  const { t } = await run({
    code: `${COVER}
      var t: texture_storage_2d<rg32uint, write>;
      @fragment fn fs(@builtin(position) position: vec4f) -> @location(0) f32 {
        textureStore(t, vec2u(position.yx), vec4u(position));
        return 0;
      }`,
    resources: {
      t: texture({ format: 'rg32uint', size: [2, 3] }),
      screen: texture({ format: 'r32float', size: [3, 2] }),
    },
    passes: [{ targets: ['screen'] }],
  });
  assertNear(
    t,
    grid(2, 3, (x, y) => [y, x]),
  );
});
