// Umber's MSL compiles with the stand-in, and keeps WGSL's guarantees when it runs there.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { before, test } from 'node:test';
import { init, validate } from '../../dist/index.js';
import { init as initTranslator } from '../../dist/translate.js';
import { generateProgram } from '../gpu/generator/program.js';
import { runOnDawn } from '../gpu/support/dawn.js';
import { planJob } from '../gpu/support/job.js';
import { judge } from './stand-in.js';
import { withUmber } from './translators.js';

before(() => Promise.all([init(), initTranslator()]));

async function judgeAll(requests) {
  const shaders = requests.map(withUmber);
  for (const { refusal } of shaders) assert.equal(refusal, undefined);
  const results = await judge(shaders);
  for (const [index, { fault }] of results.entries()) assert.ok(!fault, `${fault}\n${shaders[index].code}`);
  return results;
}

/** Runs `main` on one buffer at binding 0, and gives its words. */
async function run(code, words) {
  const buffers = [{ group: 0, binding: 0, bytes: Buffer.from(Int32Array.from(words).buffer) }];
  const [result] = await judgeAll([
    { code: `@group(0) @binding(0) var<storage, read_write> ${code}`, buffers },
  ]);
  return words.map((_, index) => result.buffers[0].readInt32LE(4 * index));
}

const range = (count) => Array.from({ length: count }, (_, index) => index);

test('every texture function compiles for every type that has it', async () => {
  const shapes = ['1d', '2d', '2d_array', '3d', 'cube', 'cube_array'];
  const types = [
    ...shapes.flatMap((shape) => [`${shape}<f32>`, `${shape}<i32>`, `depth_${shape}`]),
    ...shapes.flatMap((shape) =>
      ['read', 'write', 'read_write'].map((mode) => `storage_${shape}<r32float, ${mode}>`),
    ),
    ...['multisampled_2d<u32>', 'depth_multisampled_2d', 'external'],
  ];
  const requests = types.flatMap((type) => {
    const axes = /1d/.test(type) ? 1 : /3d|cube/.test(type) ? 3 : 2;
    const vector = (scalar, value) =>
      axes === 1 ? `${scalar}(${value})` : `vec${axes}<${scalar}>(${value})`;
    const layer = type.includes('array') ? ', next()' : '';
    const [at, texel, slope] = [
      vector('f32', 'x') + layer,
      vector('i32', 'next()') + layer,
      vector('f32', 'x'),
    ];
    const sampling = [
      ...[`Sample(t, s, ${at}`, `SampleBias(t, s, ${at}, x`, `SampleLevel(t, s, ${at}, x`],
      ...[`SampleLevel(t, s, ${at}, next()`, `SampleGrad(t, s, ${at}, ${slope}, ${slope}`],
      ...[
        `SampleCompare(t, c, ${at}, x`,
        `SampleCompareLevel(t, c, ${at}, x`,
        `GatherCompare(t, c, ${at}, x`,
      ],
      ...[`Gather(2, t, s, ${at}`, `Gather(t, s, ${at}`, `SampleBaseClampToEdge(t, s, ${at}`],
    ];
    const calls = [
      ...sampling.flatMap((call) => [call, `${call}, ${vector('i32', 1)}`]),
      ...[`Load(t, ${texel}`, `Load(t, ${texel}, next()`, 'Dimensions(t', 'Dimensions(t, next()'],
      ...['NumLayers(t', 'NumLevels(t', 'NumSamples(t'],
    ];
    const shader = (statements) => `@group(0) @binding(0) var t: texture_${type};
      @group(0) @binding(1) var s: sampler;
      @group(0) @binding(2) var c: sampler_comparison;
      var<private> n: i32;
      fn next() -> i32 { n++; return n; }
      fn inner(t: texture_${type}, x: f32) { ${statements.join('\n')} }
      @fragment fn main(@location(0) x: f32) { inner(t, x); }`;
    const statements = [
      ...calls.map((call) => `{ let r = texture${call}); }`),
      `textureStore(t, ${texel}, vec4f(x));`,
    ];
    const valid = statements.filter((statement) => validate(shader([statement])).ok);
    return valid.length === 0
      ? []
      : [true, false].map((boundsChecks) => ({ code: shader(valid), options: { boundsChecks } }));
  });
  assert.equal(requests.length, 2 * 31);
  await judgeAll(requests);
});

test('every subgroup function compiles', async () => {
  const unary = [
    'Add',
    'ExclusiveAdd',
    'InclusiveAdd',
    'Mul',
    'ExclusiveMul',
    'InclusiveMul',
    'And',
    'Or',
    'Xor',
  ];
  const calls = [
    ...[...unary, 'Min', 'Max', 'BroadcastFirst'].map((name) => `subgroup${name}(v)`),
    ...['Broadcast', 'Shuffle', 'ShuffleUp', 'ShuffleDown', 'ShuffleXor'].map(
      (name) => `subgroup${name}(v, 1)`,
    ),
    ...['All', 'Any', 'Ballot'].map((name) => `subgroup${name}(v.x > 0)`),
    ...['subgroupElect()', 'quadBroadcast(v, 2)', 'quadSwapX(v)', 'quadSwapY(v)', 'quadSwapDiagonal(v)'],
  ];
  const code = `enable subgroups;
    @compute @workgroup_size(64) fn main(@builtin(subgroup_id) a: u32, @builtin(num_subgroups) b: u32) {
      let v = vec2(a, b);
      ${calls.map((call) => `{ let r = ${call}; }`).join('\n')}
    }`;
  await judgeAll([{ code }]);
});

test("any name that the library declares can be the author's", async () => {
  const folder = new URL('metal/', import.meta.url);
  const headers = fs.readdirSync(folder).filter((name) => name.endsWith('.h') && name !== 'host.h');
  const text = headers
    .map((name) => fs.readFileSync(new URL(name, folder), 'utf8').replace(/\/\/.*/g, ''))
    .join();
  // The stand-in's own names are not Metal's.
  const own = /^(host.*|require|Part|ZeroLevel)$/;
  const words = new Set([
    ...text.match(/\b[A-Za-z]\w*/g),
    'kernel',
    'device',
    'main',
    'and',
    'float2x2',
    'half3',
  ]);
  const names = [...words].filter((word) => !own.test(word) && validate(`const ${word} = 1;`).ok);
  const code = `${names.map((name) => `const ${name} = 1;`).join('\n')}
    @compute @workgroup_size(1) fn entry() { ${names.map((name) => `{ var result_ = ${name}; }`).join('\n')} }`;
  await judgeAll([{ code }]);
});

test('a store leaves all padding alone', async () => {
  const code = `data: Data;
    struct Inner { @size(8) a: i32, b: i32 }
    struct Data { v: vec3i, tail: i32, list: array<vec3i, 2>, inner: Inner, @align(16) rest: array<vec3i> }
    @compute @workgroup_size(1) fn main() {
      data.v = data.v.zyx;
      data.list[0] = data.v + 100;
      data.list[data.v.y].z = 200;
      data.inner = Inner(300, i32(arrayLength(&data.rest)));
      data.rest[data.tail] = vec3(400);
    }`;
  assert.deepEqual(
    await run(code, range(20)),
    [2, 1, 0, 3, 102, 101, 100, 7, 8, 9, 200, 11, 300, 13, 1, 15, 400, 400, 400, 19],
  );
});

test('signed arithmetic wraps, and conversions saturate', async () => {
  const code = `d: array<i32, 8>;
    @compute @workgroup_size(1) fn main() {
      let most = d[0];
      let least = most + 1;
      d = array(-least, abs(least), least / d[1], (vec2(most) * 2).y, d[1] << 31, i32(f32(most) * 4),
                firstLeadingBit(d[1]), sign(least));
      d[0]--;
    }`;
  const [least, most] = [-(2 ** 31), 2 ** 31 - 1];
  assert.deepEqual(await run(code, [most, -1, 0, 0, 0, 0, 0, 0]), [
    most,
    least,
    least,
    -2,
    least,
    most - 127,
    -1,
    -1,
  ]);
});

for (const count of [2, 12]) {
  test(`${count} private and workgroup variables start as they should, and reach the calls`, async () => {
    const code = `out: array<i32, 4>;
      ${range(count)
        .map((i) => `var<private> p${i} = ${i + 1}; var<workgroup> w${i}: atomic<i32>;`)
        .join('\n')}
      fn bump(p: ptr<private, i32>) { *p += 10; }
      fn add() { bump(&p0); ${range(count)
        .map((i) => `atomicAdd(&w${i}, p${i});`)
        .join('')} }
      fn outer() { add(); }
      @compute @workgroup_size(4) fn main(@builtin(local_invocation_index) i: u32) {
        outer();
        workgroupBarrier();
        out[i] = ${range(count)
          .map((i) => `atomicLoad(&w${i})`)
          .join(' + ')};
      }`;
    assert.deepEqual(await run(code, range(4)), Array(4).fill(40 + 2 * count * (count + 1)));
  });
}

test("an exchange is reported only if it happened, though Metal's may fail by chance", async () => {
  const code = `d: array<atomic<i32>, 2>;
    @compute @workgroup_size(1) fn main() {
      atomicStore(&d[1], i32(atomicCompareExchangeWeak(&d[0], 5, 6).exchanged));
    }`;
  assert.deepEqual(await run(code, [5, 0]), [6, 1]);
});

test('generated programs agree with Dawn', async () => {
  const plans = range(8).map((index) => planJob(generateProgram(index + 1)));
  const bytesOf = (array) => Buffer.from(array.slice().buffer);
  const results = await judgeAll(
    plans.map(({ code, resources, options, passes: [{ bindings, workgroups }] }) => ({
      code,
      workgroups,
      constants: options.constants,
      buffers: bindings.map((binding) => ({ ...binding, bytes: bytesOf(resources[binding.name]) })),
    })),
  );
  for (const [index, plan] of plans.entries()) {
    const expected = await runOnDawn(plan);
    for (const [position, { name }] of plan.passes[0].bindings.entries()) {
      assert.deepEqual(
        results[index].buffers[position],
        bytesOf(expected[name]),
        `seed ${index + 1}: ${name}`,
      );
    }
  }
});
