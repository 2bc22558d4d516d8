// WGSL lets a stray index reach any part of its variable. Umber promises more: the index is clamped, as unsigned.
// That is also what makes these tests able to fail, because lavapipe keeps accesses inside a buffer by itself.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { junk } from './support/job.js';
import { assertNear, range, run, umberOnly } from './support/run.js';

// Just past the end, just before the start, and offsets that wrap to 0 when scaled.
const STRAY = [4, 5, -1, -2, 0x40000000, -0x80000000];

/** Sentinels surround each indexable member. Word `n` of the structure holds `n + 1`. */
const GUARDED = `
  struct Guarded {
    a: vec4f, list: array<f32, 4>,
    b: vec4f, vector: vec4f,
    c: vec4f, matrix: mat4x2f,
    d: vec4f,
  }
  const filled = Guarded(
    vec4(1, 2, 3, 4), array(5, 6, 7, 8),
    vec4(9, 10, 11, 12), vec4(13, 14, 15, 16),
    vec4(17, 18, 19, 20), mat4x2(21, 22, 23, 24, 25, 26, 27, 28),
    vec4(29, 30, 31, 32));
  var<storage> indices: array<i32>;`;
const filled = () => Float32Array.from(range(32), (word) => word + 1);

/** Each access, and the word that it reaches once clamped. */
const ACCESSES = [
  ['.list[i]', 7],
  ['.list[u32(i)]', 7],
  ['.vector[i]', 15],
  ['.matrix[i].x', 26],
  ['.matrix[1][i]', 23],
  ['.matrix[i][i]', 27],
];

const SPACES = {
  function: { local: 'var v = filled;', writable: true },
  private: { global: 'var<private> v = filled;', writable: true },
  workgroup: { global: 'var<workgroup> v: Guarded;', local: 'v = filled;', writable: true },
  storage: { global: 'var<storage, read_write> v: Guarded;', writable: true },
  uniform: { global: 'var<uniform> v: Guarded;' },
  'a let': { local: 'var source = filled; let v = source;' },
  'a const': { local: 'const v = filled;' },
};

const eachStrayIndex = (body) => `for (var n = 0; n < ${STRAY.length}; n++) { let i = indices[n]; ${body} }`;

async function runMain(declarations, body, outputLength, resources = {}, pass = {}) {
  return run({
    code: `${declarations}
      var<storage, read_write> out: array<f32>;
      @compute @workgroup_size(1) fn main() { ${body} }`,
    resources: { indices: Int32Array.from(STRAY), out: junk(outputLength, Float32Array), ...resources },
    passes: [pass],
  });
}

for (const [space, { global = '', local = '', writable }] of Object.entries(SPACES)) {
  describe(`a stray index into ${space}`, umberOnly, () => {
    test('reads the last element', async () => {
      const reads = ACCESSES.map(([path], slot) => `out[n * ${ACCESSES.length} + ${slot}] = v${path};`).join(
        '\n',
      );
      const body = local + eachStrayIndex(reads);
      const { out } = await runMain(`${GUARDED}\n${global}`, body, STRAY.length * ACCESSES.length, {
        v: filled(),
      });
      assertNear(
        out,
        STRAY.map(() => ACCESSES.map(([, word]) => word + 1)),
      );
    });

    if (!writable) return;
    test('writes the last element, directly and through a pointer', async () => {
      const pointer = space === 'storage' ? 'storage, f32, read_write' : `${space}, f32`;
      const writes = ACCESSES.map(([path]) => `v${path} += 100;`).join('\n');
      const { copy } = await runMain(
        `${GUARDED}
        ${global}
        var<storage, read_write> copy: Guarded;
        fn bump(p: ptr<${pointer}>) { *p += 100; }`,
        `${local} ${eachStrayIndex(`${writes} bump(&v.list[i]);`)} copy = v;`,
        1,
        { v: filled(), copy: junk(32, Float32Array) },
      );
      const expected = filled();
      for (const word of [...ACCESSES.map((access) => access[1]), 7]) expected[word] += 100 * STRAY.length;
      assertNear(copy, expected);
    });
  });
}

describe('a stray index', umberOnly, () => {
  test('into immediates reads the last element', async () => {
    const { out } = await runMain(
      `struct Pushed { a: vec4f, vector: vec4f, matrix: mat4x2f }
      var<immediate> v: Pushed;
      var<storage> indices: array<i32>;`,
      eachStrayIndex('out[2 * n] = v.vector[i]; out[2 * n + 1] = v.matrix[i].x;'),
      2 * STRAY.length,
      {},
      { immediates: filled().slice(0, 16) },
    );
    assertNear(
      out,
      STRAY.map(() => [8, 15]),
    );
  });

  test('into a runtime-sized array stays between the header and the end of the binding', async () => {
    const { out, bare, headed, counters } = await runMain(
      `struct Headed { header: vec2f, rows: array<array<f32, 2>> }
      struct Counters { header: u32, slots: array<atomic<u32>> }
      var<storage> indices: array<i32>;
      var<storage, read_write> bare: array<f32>;
      var<storage, read_write> headed: Headed;
      var<storage, read_write> counters: Counters;
      fn lastOf(p: ptr<storage, array<array<f32, 2>>, read_write>, i: i32) -> f32 { return p[i][0]; }`,
      eachStrayIndex(`
        out[2 * n] = bare[i];
        out[2 * n + 1] = lastOf(&headed.rows, i);
        bare[i] += 100;
        headed.rows[i][i] += 100;
        atomicAdd(&counters.slots[i], 100);
        bare[1000] += 1;`),
      2 * STRAY.length,
      { bare: filled().slice(0, 4), headed: filled().slice(0, 8), counters: Uint32Array.of(1, 2, 3) },
    );
    assertNear(
      out,
      range(STRAY.length, (turn) => [4 + 101 * turn, 7]),
    );
    assertNear(bare, [1, 2, 3, 610]);
    assertNear(headed, [1, 2, 3, 4, 5, 6, 7, 608]);
    assertNear(counters, [1, 2, 603]);
  });

  test('into an override-sized array uses the size that the pipeline chose', async () => {
    const { out } = await run({
      code: `
        override size = 64;
        var<workgroup> v: array<i32, size>;
        var<storage> indices: array<i32>;
        var<storage, read_write> out: array<i32, 3>;
        @compute @workgroup_size(1) fn main() {
          ${eachStrayIndex('v[i] += 1;')}
          out = array(v[0], v[1], v[2]);
        }`,
      resources: { indices: Int32Array.from(STRAY), out: junk(3, Int32Array) },
      options: { constants: { size: 3 } },
    });
    assertNear(out, [0, 0, STRAY.length]);
  });
});

describe('a stray buffer view', umberOnly, () => {
  for (const access of [
    '*bufferView<f32>(&bytes, 8 * i)',
    'bufferView<vec4f>(&bytes, 16 + 4 * i).w',
    'bufferView<array<f32>>(&bytes, 16)[i]',
    'bufferView<array<f32>>(&bytes, 8 * i)[i]',
    'bufferArrayView<array<f32>>(&bytes, 16, 8 * i)[i]',
    'bufferArrayView<array<f32>>(&bytes, 8 * i, 8 * i)[3]',
  ]) {
    // Outside the buffer the driver would read a zero, and drop a write.
    test(`${access} stays inside the buffer`, async () => {
      const { out, bytes } = await runMain(
        `var<storage> indices: array<i32>;
        var<storage, read_write> bytes: buffer;`,
        eachStrayIndex(`out[n] = ${access}; ${access} += 1;`),
        STRAY.length,
        { bytes: new Float32Array(8).fill(100) },
      );
      assertNear(
        out,
        STRAY.map(() => 100),
        STRAY.length,
      );
      assert.equal(
        bytes.reduce((sum, value) => sum + value),
        800 + STRAY.length,
      );
    });
  }
});
