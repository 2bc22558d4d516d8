import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { half } from './support/formats.js';
import { JUNK, junk, sampler, texture } from './support/job.js';
import { assertNear, CORNER, COVER, grid, onDirect3d, range, run } from './support/run.js';

const SIZE = 4;
const CLEAR = [99, 99, 99, 99];
const pixels = (pixel) => grid(SIZE, SIZE, pixel);
const target = (format = 'rgba32float', samples = 1) => texture({ format, size: [SIZE, SIZE], samples });

/** Draws to `screen`, a 4×4 float texture. */
const draw = (code, pass = {}, resources = {}) =>
  run({ code, resources: { screen: target(), ...resources }, passes: [{ targets: ['screen'], ...pass }] });

/** Draws with four samples a pixel. Resolves with each pixel's list of samples. */
async function drawSamples(code) {
  const { samples } = await run({
    code: `${code}
      var screen: texture_multisampled_2d<f32>;
      var<storage, read_write> samples: array<vec4f>;
      @compute @workgroup_size(4, ${SIZE}, ${SIZE})
      fn main(@builtin(local_invocation_id) id: vec3u, @builtin(local_invocation_index) index: u32) {
        samples[index] = textureLoad(screen, id.yz, id.x);
      }`,
    resources: { screen: target('rgba16float', 4), samples: junk(16 * SIZE * SIZE, Float32Array) },
    passes: [{ targets: ['screen'] }, {}],
  });
  return range(SIZE * SIZE, (pixel) =>
    range(4, (sample) => range(4, (lane) => samples[16 * pixel + 4 * sample + lane])),
  );
}

describe('vertex stage', () => {
  test('attributes of each scalar type arrive from parameters and from structures', async () => {
    const { screen } = await draw(
      `enable f16;
      struct Rest { @location(3) tint: vec4f, @location(1) steps: vec2i, @builtin(instance_index) instance: u32 }
      struct Varyings { @location(5) @interpolate(flat) value: vec4f, @builtin(position) position: vec4f }
      @vertex fn vs(@location(2) count: u32, rest: Rest, @location(0) at: vec2f, @location(4) small: vec2h) -> Varyings {
        let value = vec4f(f32(count + rest.instance), f32(rest.steps.x * rest.steps.y), rest.tint.b, f32(small.y));
        return Varyings(value, vec4f(at, 0, 1));
      }
      @fragment fn fs(in: Varyings) -> @location(0) vec4f { return in.value; }`,
      {
        attributes: [
          { name: 'at', format: 'float32x2' },
          { name: 'steps', format: 'sint32x2', stepMode: 'instance' },
          { name: 'count', format: 'uint32', stepMode: 'instance' },
          { name: 'tint', format: 'unorm8x4', stepMode: 'instance' },
          { name: 'small', format: 'float16x2', stepMode: 'instance' },
        ],
      },
      {
        at: Float32Array.of(-1, -1, 3, -1, -1, 3),
        steps: Int32Array.of(-3, 5),
        count: Uint32Array.of(70000),
        tint: Uint8Array.of(0, 0, 255, 0),
        small: Uint16Array.from([9, -2.5], half.encode),
      },
    );
    assertNear(
      screen,
      pixels(() => [70000, -15, 1, -2.5]),
    );
  });

  test('vertex_index and instance_index start at the first of the draw, and points cover one pixel', async () => {
    const { screen } = await draw(
      `struct Varyings { @builtin(position) @invariant position: vec4f, @location(0) @interpolate(flat) ids: vec2u }
      @vertex fn vs(@builtin(vertex_index) vertex: u32, @builtin(instance_index) instance: u32) -> Varyings {
        let center = (vec2f(vec2(vertex, instance)) + 0.5) / 2 - 1;
        return Varyings(vec4f(center.x, -center.y, 0, 1), vec2(vertex, instance));
      }
      @fragment fn fs(in: Varyings) -> @location(0) vec4f { return vec4f(vec2f(in.ids), 0, 0); }`,
      { topology: 'point-list', vertices: 3, firstVertex: 1, instances: 2, firstInstance: 2 },
    );
    assertNear(
      screen,
      pixels((x, y) => (x >= 1 && y >= 2 ? [x, y, 0, 0] : CLEAR)),
    );
  });

  test('reads buffers, textures and immediates that the fragment stage shares', async () => {
    const { screen } = await draw(
      `${CORNER}
      var<uniform> scale: f32;
      var<storage> table: array<f32>;
      var t: texture_2d<f32>;
      var s: sampler;
      var<immediate> extra: vec2f;
      var<private> calls = 10.0;
      fn gather() -> vec4f {
        calls += 1;
        return vec4f(scale * calls, table[arrayLength(&table) - 1], textureSampleLevel(t, s, vec2(0.5), 0).r, extra.y);
      }
      struct Varyings { @builtin(position) position: vec4f, @location(0) @interpolate(flat) value: vec4f }
      @vertex fn vs(@builtin(vertex_index) index: u32) -> Varyings { return Varyings(vec4f(corner(index), 0, 1), gather()); }
      @fragment fn fs(in: Varyings) -> @location(0) vec4f { return in.value + 100 * gather(); }`,
      { immediates: Float32Array.of(1, 7) },
      {
        scale: Float32Array.of(2),
        table: Float32Array.of(1, 2, 3),
        t: texture({ format: 'r32float', size: [1], texel: () => [5] }),
        s: sampler(),
      },
    );
    assertNear(
      screen,
      pixels(() => [2222, 303, 505, 707]),
    );
  });

  test('each of clip_distances cuts the triangle', async () => {
    const { screen } = await draw(`enable clip_distances;
      ${CORNER}
      struct Output { @builtin(clip_distances) distances: array<f32, 2>, @builtin(position) position: vec4f }
      @vertex fn vs(@builtin(vertex_index) index: u32) -> Output {
        let at = corner(index);
        return Output(array(at.x, at.y + 0.5), vec4f(at, 0, 1));
      }
      @fragment fn fs() -> @location(0) vec4f { return vec4f(1); }`);
    assertNear(
      screen,
      pixels((x, y) => (x >= 2 && y < 3 ? [1, 1, 1, 1] : CLEAR)),
    );
  });
});

describe('fragment inputs', () => {
  test('position counts from the top left, and holds the depth and 1/w', async () => {
    const { screen } = await draw(`${CORNER}
      @vertex fn vs(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f { return 2 * vec4f(corner(index), 0.25, 1); }
      @fragment fn fs(@builtin(position) position: vec4f) -> @location(0) vec4f { return position; }`);
    assertNear(
      screen,
      pixels((x, y) => [x + 0.5, y + 0.5, 0.25, 0.5]),
      1e-6,
    );
  });

  test('front_facing and primitive_index tell triangles apart', async () => {
    const { screen } = await draw(
      `enable primitive_index;
      const corners = array(vec2f(0, -9), vec2f(0, 9), vec2f(-9, 0), vec2f(0, -9), vec2f(0, 9), vec2f(9, 0));
      @vertex fn vs(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f { return vec4f(corners[index], 0, 1); }
      @fragment fn fs(@builtin(front_facing) front: bool, @builtin(primitive_index) primitive: u32) -> @location(0) vec4f {
        return vec4f(f32(front), f32(primitive), 0, 0);
      }`,
      { vertices: 6 },
    );
    assertNear(
      screen,
      pixels((x) => (x < 2 ? [1, 0, 0, 0] : [0, 1, 0, 0])),
    );
  });

  test('perspective, linear and flat interpolation', async () => {
    const { screen } = await draw(`${CORNER}
      struct Varyings {
        @builtin(position) position: vec4f,
        @location(0) plain: f32,
        @location(1) @interpolate(perspective, center) corrected: f32,
        @location(2) @interpolate(linear) straight: f32,
        @location(3) @interpolate(flat, first) first: f32,
        @location(4) @interpolate(flat, either) same: i32,
      }
      @vertex fn vs(@builtin(vertex_index) index: u32) -> Varyings {
        let value = f32(index == 1);
        return Varyings((1 + 3 * value) * vec4f(corner(index), 0, 1), value, value, value, f32(index + 5), -20);
      }
      @fragment fn fs(in: Varyings) -> @location(0) vec4f {
        return vec4f(in.plain, in.corrected, in.straight, in.first + f32(in.same));
      }`);
    const expected = pixels((x) => {
      const weight = (x + 0.5) / 8;
      const corrected = weight / 4 / (1 - weight + weight / 4);
      return [corrected, corrected, weight, -15];
    });
    assertNear(screen, expected, 1e-5);
  });

  test('integers keep their bits between the stages, past locations that are not taken', async () => {
    const { screen } = await draw(
      `${CORNER}
      struct Varyings {
        @location(0) @interpolate(flat) skipped: vec2i,
        @location(1) small: f32,
        @location(3) @interpolate(flat) bits: vec4u,
        @builtin(position) position: vec4f,
      }
      @vertex fn vs(@builtin(vertex_index) index: u32) -> Varyings {
        return Varyings(vec2(5), 6, vec4(1, 0x7f800001, 0xffffffff, 0x80000000 + index), vec4f(corner(index), 0, 1));
      }
      @fragment fn fs(@location(3) @interpolate(flat) bits: vec4u) -> @location(0) vec4u { return bits; }`,
      {},
      { screen: target('rgba32uint') },
    );
    assertNear(
      screen,
      pixels(() => [1, 0x7f800001, 0xffffffff, 0x80000000]),
    );
  });

  const SAMPLE_POSITIONS = [
    [0.375, 0.125],
    [0.875, 0.375],
    [0.125, 0.625],
    [0.625, 0.875],
  ];

  /** `at` is the framebuffer position. Of the first pixel the triangle covers only sample 1. */
  const sampledAt = (interpolation, inputs = '', result = 'vec4f(in.at, 0, 0)') =>
    drawSamples(`
      struct Varyings { @builtin(position) position: vec4f, @location(0) @interpolate(${interpolation}) at: vec2f }
      @vertex fn vs(@builtin(vertex_index) index: u32) -> Varyings {
        let at = array(vec2f(0.75, 0), vec2f(4, 0), vec2f(0.75, 4))[index];
        return Varyings(vec4f(at.x / 2 - 1, 1 - at.y / 2, 0, 1), at);
      }
      @fragment fn fs(in: Varyings, ${inputs}) -> @location(0) vec4f { return ${result}; }`);
  const coverage = (x, y) =>
    SAMPLE_POSITIONS.map(([dx, dy]) => x + dx > 0.75 && (x + dx - 0.75) / 3.25 + (y + dy) / 4 < 1);
  const covered = (sample) =>
    pixels((x, y) => coverage(x, y).map((inside, index) => (inside ? sample(x, y, index) : CLEAR)));

  for (const type of ['perspective', 'linear']) {
    // Wine ignores the sampling of a linear input.
    const skip = onDirect3d && type === 'linear';
    test(`${type}, center is taken at the pixel's center, covered or not`, async () => {
      assertNear(
        await sampledAt(`${type}, center`),
        covered((x, y) => [x + 0.5, y + 0.5, 0, 0]),
        0.01,
      );
    });

    test(`${type}, centroid is taken inside the triangle`, { skip }, async () => {
      const [[, [x]]] = await sampledAt(`${type}, centroid`);
      assert.ok(x >= 0.75 && x <= 1, `x is ${x}`);
    });

    test(`${type}, sample is taken at each sample`, { skip }, async () => {
      const expected = covered((x, y, index) => [
        x + SAMPLE_POSITIONS[index][0],
        y + SAMPLE_POSITIONS[index][1],
        0,
        0,
      ]);
      assertNear(await sampledAt(`${type}, sample`), expected, 0.01);
    });
  }

  test('sample_index runs the shader for each sample', async () => {
    const samples = await sampledAt('flat', '@builtin(sample_index) index: u32', 'vec4f(f32(index))');
    assertNear(
      samples,
      covered((_x, _y, index) => [index, index, index, index]),
    );
  });

  for (const input of [
    '@builtin(sample_index) index: u32',
    '@location(0) @interpolate(linear, sample) index: f32',
  ]) {
    test(`position is that of the pixel's center with ${input}`, async () => {
      const samples = await drawSamples(`${CORNER}
        struct Varyings { @builtin(position) position: vec4f, @location(0) @interpolate(linear, sample) index: f32 }
        @vertex fn vs(@builtin(vertex_index) index: u32) -> Varyings {
          return Varyings(vec4f(corner(index), array(0, 1, 0.5)[index], 1) * array(1.0, 2, 4)[index], 0);
        }
        @fragment fn fs(@builtin(position) position: vec4f, ${input}) -> @location(0) vec4f {
          return select(position, vec4f(), index > 8);
        }`);
      const expected = pixels((x, y) => {
        const [right, up] = [(x + 0.5) / 8, (3.5 - y) / 8];
        return range(4, () => [x + 0.5, y + 0.5, right + up / 2, 1 - right / 2 - (up * 3) / 4]);
      });
      assertNear(samples, expected, 0.002);
    });
  }

  test('sample_mask holds the coverage', async () => {
    const samples = await sampledAt('flat', '@builtin(sample_mask) mask: u32', 'vec4f(f32(mask), 0, 0, 0)');
    const maskAt = (x, y) => coverage(x, y).reduce((mask, inside, index) => mask | (inside << index), 0);
    assertNear(
      samples,
      covered((x, y) => [maskAt(x, y), 0, 0, 0]),
    );
  });

  test('f16 passes between the stages and into a target', async () => {
    const { screen } = await draw(
      `enable f16;
      ${CORNER}
      struct Varyings { @builtin(position) position: vec4f, @location(0) at: vec2h, @location(1) @interpolate(flat) k: f16 }
      @vertex fn vs(@builtin(vertex_index) index: u32) -> Varyings {
        return Varyings(vec4f(corner(index), 0, 1), vec2h(corner(index)), 1.5);
      }
      @fragment fn fs(in: Varyings) -> @location(0) vec4h { return vec4h(in.at, in.k, -2); }`,
      {},
      { screen: target('rgba16float') },
    );
    assertNear(
      screen,
      pixels((x, y) => [x / 2 - 0.75, 0.75 - y / 2, 1.5, -2]),
      0.002,
    );
  });
});

describe('derivatives', () => {
  // The function is x * y - 9 * x, whose slopes differ between the rows and columns of a quad.
  const derive = async (suffix) => {
    const { screen } = await draw(`${COVER}
      @fragment fn fs(@builtin(position) position: vec4f) -> @location(0) vec4f {
        let at = floor(position.xy);
        let value = at.x * at.y - 9 * at.x;
        let pair = vec2f(at.y * 3, value);
        return vec4f(dpdx${suffix}(value), dpdy${suffix}(pair).y, fwidth${suffix}(vec4f(value)).w, dpdy${suffix}(pair.xxx).z);
      }`);
    return screen;
  };

  test("fine ones use the pixel's own row and column", async () => {
    assertNear(
      await derive('Fine'),
      pixels((x, y) => [y - 9, x, 9 - y + x, 3]),
    );
  });

  for (const suffix of ['Coarse', '']) {
    test(`dpdx${suffix}, dpdy${suffix} and fwidth${suffix} use a row and a column of the quad`, async () => {
      const expected = pixels((x, y) => [(y & 2) + 0.5 - 9, (x & 2) + 0.5]);
      const screen = await derive(suffix);
      assertNear(
        screen.map(([dx, dy]) => [dx, dy]),
        expected,
        0.5,
      );
      assertNear(
        screen.map(([, , width, slope]) => [width, slope]),
        screen.map(([dx, dy]) => [dy - dx, 3]),
      );
    });
  }
});

describe('discard', () => {
  test("leaves a helper behind for its neighbours' derivatives", async () => {
    const { screen } = await draw(`${COVER}
      fn dropUnless(keep: bool) { if (!keep) { discard; } }
      @fragment fn fs(@builtin(position) position: vec4f) -> @location(0) vec4f {
        let at = vec2u(position.xy);
        dropUnless(all(at % 2 == vec2(1)));
        var value = 0.0;
        for (var step = 0u; step < at.x + 2 * at.y; step++) { value += 5; }
        return vec4f(dpdxFine(value), dpdyFine(value), value, 0);
      }`);
    assertNear(
      screen,
      pixels((x, y) => (x & y & 1 ? [5, 10, 5 * x + 10 * y, 0] : CLEAR)),
    );
  });

  test('keeps the writes before it and drops those after', async () => {
    const { out, t, depth } = await draw(
      `${COVER}
      struct Out { count: atomic<u32>, marks: array<vec2u, 16> }
      var<storage, read_write> out: Out;
      var t: texture_storage_2d<r32uint, write>;
      @fragment fn fs(@builtin(position) position: vec4f) -> @location(0) vec4f {
        let at = vec2u(position.xy);
        let mark = &out.marks[at.x + 4 * at.y];
        mark.x = 1;
        if (at.x == at.y) { discard; }
        mark.y = 2;
        atomicAdd(&out.count, 1);
        textureStore(t, at, vec4u(3));
        return vec4f();
      }`,
      { depth: { name: 'depth' } },
      { out: junk(34).fill(100, 0, 1), t: target('r32uint'), depth: target('depth32float') },
    );
    assertNear(out, [112, JUNK, pixels((x, y) => [1, x === y ? JUNK : 2])]);
    assertNear(
      t,
      pixels((x, y) => (x === y ? JUNK : 3)),
    );
    assertNear(
      depth,
      pixels((x, y) => (x === y ? 1 : 0.5)),
    );
  });

  test('works in a switch, a continuing block and a function with a result', async () => {
    const { screen } = await draw(`${COVER}
      fn never() -> f32 { discard; return 1; }
      @fragment fn fs(@builtin(position) position: vec4f) -> @location(0) vec4f {
        let x = i32(position.x);
        switch (x) { case 0: { discard; } default: {} }
        var turn = 0;
        loop { continuing { turn++; if (x == 1 && turn == 2) { discard; } break if turn == 3; } }
        if (x == 2 && never() > 0) { return vec4f(7); }
        return vec4f(f32(turn));
      }`);
    assertNear(
      screen,
      pixels((x) => (x === 3 ? [3, 3, 3, 3] : CLEAR)),
    );
  });
});

describe('fragment outputs', () => {
  test('go to targets of each scalar type, by location', async () => {
    const { first, second, third } = await run({
      code: `${COVER}
        struct Output { @location(2) c: u32, @location(0) a: vec4f, @location(1) b: vec2i }
        @fragment fn fs() -> Output { return Output(4000000000, vec4f(1, 2, 3, 4), vec2i(-5, 6)); }`,
      resources: { first: target('rgba16float'), second: target('rg32sint'), third: target('r32uint') },
      passes: [{ targets: ['first', 'second', 'third'] }],
    });
    assertNear([first[5], second[5], third[5]], [1, 2, 3, 4, -5, 6, 4000000000]);
  });

  const drawDepth = (builtin, value, pass) =>
    draw(
      `${COVER}
      struct Output { @builtin(${builtin}) depth: f32, @location(0) color: vec4f }
      @fragment fn fs(@builtin(position) position: vec4f) -> Output {
        let x = floor(position.x);
        return Output(${value}, vec4f(x));
      }`,
      pass,
      { depth: target('depth32float') },
    );

  for (const [builtin, start, clear] of [
    ['frag_depth', 0.25, 0.45],
    ['frag_depth, less', 0, 0.2],
    ['frag_depth, greater', 0.5, 0.7],
  ]) {
    test(`@builtin(${builtin}) is what the depth test sees`, async () => {
      const { screen, depth } = await drawDepth(builtin, `${start} + x / 8`, {
        depth: { name: 'depth', clear, compare: 'less' },
      });
      assertNear(
        depth,
        pixels((x) => (x < 2 ? start + x / 8 : clear)),
        1e-6,
      );
      assertNear(
        screen,
        pixels((x) => (x < 2 ? [x, x, x, x] : CLEAR)),
      );
    });
  }

  test('frag_depth is clamped to the depth range', async () => {
    const { depth } = await drawDepth('frag_depth', 'x - 1.5', { depth: { name: 'depth' } });
    assertNear(
      depth,
      pixels((x) => [0, 0, 0.5, 1][x]),
    );
  });

  test('sample_mask chooses the samples that are written', async () => {
    const samples = await drawSamples(`${COVER}
      struct Output { @location(0) color: vec4f, @builtin(sample_mask) mask: u32 }
      @fragment fn fs(@builtin(position) position: vec4f, @builtin(sample_mask) coverage: u32) -> Output {
        return Output(vec4f(1), coverage & (u32(position.x) + 4 * u32(position.y)));
      }`);
    assertNear(
      samples,
      range(16, (mask) => range(4, (sample) => ((mask >> sample) & 1 ? [1, 1, 1, 1] : CLEAR))),
    );
  });

  test('blend_src(1) feeds the blend factors', async () => {
    const { screen } = await draw(
      `enable dual_source_blending;
      ${COVER}
      struct Output { @location(0) @blend_src(1) weight: vec4f, @location(0) @blend_src(0) color: vec4f }
      @fragment fn fs() -> Output { return Output(vec4f(0, 0.25, 0.5, 1), vec4f(8, 16, 24, 32)); }`,
      { targets: [{ name: 'screen', clear: [4, 4, 4, 4], blend: ['src1', 'one-minus-src1'] }] },
    );
    assertNear(
      screen,
      pixels(() => [4, 7, 14, 32]),
    );
  });
});

test('quad operations in a fragment shader reach the neighbouring pixels', async () => {
  const { screen } = await draw(`enable subgroups;
    ${COVER}
    @fragment fn fs(@builtin(position) position: vec4f, @builtin(subgroup_size) size: u32,
                    @builtin(subgroup_invocation_id) lane: u32) -> @location(0) vec4f {
      let index = floor(position.x) + 4 * floor(position.y);
      return vec4f(quadSwapX(index), quadSwapY(index), quadSwapDiagonal(index), f32(lane < size));
    }`);
  assertNear(
    screen,
    range(16, (index) => [index ^ 1, index ^ 4, index ^ 5, 1]),
  );
});
