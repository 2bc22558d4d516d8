// Guarantees that no run on lavapipe can show, because it keeps them unasked. Other drivers need to be told.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { planJob } from './support/job.js';
import { compile, inspect } from './support/vulkan.js';

async function assemble(code) {
  const text = await inspect(await compile(planJob({ code }).code, { debug: true }));
  const instructions = [...text.matchAll(/^ *(?:(%\w+) = )?(Op\w+) ?(.*)$/gm)].map(
    ([, id, opcode, rest]) => ({
      id,
      opcode,
      operands: rest.split(' '),
    }),
  );
  const all = (opcode) => instructions.filter((instruction) => instruction.opcode === opcode);
  const definition = (id) => instructions.find((instruction) => instruction.id === id);
  return {
    text,
    all,
    definition,
    constant: (id) => Number(definition(id).operands[1] ?? 0),
    decorations: (id) =>
      all('OpDecorate').flatMap(({ operands: [target, name] }) => (target === id ? [name] : [])),
  };
}

const kernel = (body, declarations = '') =>
  assemble(`${declarations}
    var<storage, read_write> data: vec4u;
    @compute @workgroup_size(8) fn main() { ${body} }`);

const SCOPE = { device: 1, workgroup: 2 };
const SEMANTICS = { acquireRelease: 0x8, uniform: 0x40, workgroup: 0x100, image: 0x800 };

test('a loop does not measure a buffer on each turn', async () => {
  const { text, all } = await kernel(
    'for (var i = 0u; i < data.x; i++) { data.y += list[i]; } data.z = sum(data.w);',
    `var<storage> list: array<u32>;
    fn sum(n: u32) -> u32 { loop { if list[data.x] == n { return 1; } data.x++; } }`,
  );
  assert.equal(all('OpArrayLength').length, 2);
  for (const body of text.split('OpFunctionEnd')) assert.doesNotMatch(body, /OpLoopMerge.*OpArrayLength/s);
});

test('an index is clamped unless it plainly wraps within its array', async () => {
  const isClamped = async (element) => {
    const { text } = await kernel(
      `data.x = ${element};`,
      `var<private> four: array<u32, 4>;
      var<storage> list: array<u32>;
      var<storage> other: array<u32>;`,
    );
    return text.includes('UMin');
  };
  for (const element of ['four[data.y % 4]', 'four[data.y & 3]', 'list[data.y % arrayLength(&list)]']) {
    assert.equal(await isClamped(element), false, element);
  }
  for (const element of [
    'four[data.y % 5]',
    'four[data.y & 4]',
    'four[data.y | 3]',
    'four[data.y % data.z]',
    'four[i32(data.y) % 4]',
    'four[i32(data.y) & -2]',
    'list[data.y % 4]',
    'list[data.y % arrayLength(&other)]',
    'list[data.y & arrayLength(&list)]',
  ]) {
    assert.equal(await isClamped(element), true, element);
  }
});

test('a shift count is masked', async () => {
  const { all, definition, constant } = await kernel(
    'data.x = u32(i32(data.x << data.y) >> data.z) >> data.w;',
  );
  for (const opcode of ['OpShiftLeftLogical', 'OpShiftRightArithmetic', 'OpShiftRightLogical']) {
    const count = definition(all(opcode)[0].operands[2]);
    assert.equal(count.opcode, 'OpBitwiseAnd');
    assert.equal(constant(count.operands[2]), 31);
  }
});

test('a signed remainder avoids the instructions that Vulkan leaves undefined for negative operands', async () => {
  const { text } = await kernel('data.x = u32(i32(data.x) % i32(data.y));');
  assert.doesNotMatch(text, /OpSRem|OpSMod/);
});

test('a shuffle never gets its id or distance straight from the program', async () => {
  for (const name of ['Shuffle', 'ShuffleXor', 'ShuffleUp', 'ShuffleDown']) {
    const { all, definition } = await kernel(
      `data.x = subgroup${name}(data.x, data.y);`,
      'enable subgroups; diagnostic(off, subgroup_uniformity);',
    );
    assert.notEqual(definition(all(`OpGroupNonUniform${name}`)[0].operands[3]).opcode, 'OpLoad', name);
  }
});

test('a loop that may never end gets a second way out, so that a driver cannot drop the guards around it', async () => {
  const exits = async (loop) => {
    const { all } = await kernel(loop);
    const [merge] = all('OpLoopMerge')[0].operands;
    return [...all('OpBranch'), ...all('OpBranchConditional')].filter(({ operands }) =>
      operands.includes(merge),
    ).length;
  };
  for (const finite of [
    'for (var i = 0u; i < data.y; i++) { data.x++; }',
    'for (var i = data.y; i > 0; i /= 2) {}',
    'for (var i = i32(data.y); i >= 1; i = i >> 3) {}',
    'for (var i = 1u; i <= 0x7fffffff; i <<= 1) {}',
    'for (var i = 2; i < 1000; i *= 3) {}',
  ]) {
    assert.equal(await exits(finite), 1, finite);
  }
  for (const endless of [
    'while (data.y != 0) { data.x++; }',
    'for (var i = 0u; i <= data.y; i++) {}',
    'for (var i = 0u; i < data.y; i += 2) {}',
    'for (var i = 0u; i <= 0xffffffff; i++) {}',
    'for (var i = 9u; i >= 0; i--) {}',
    'for (var i = data.y; i >= 0; i /= 2) {}',
    'for (var i = data.y; i > 0; i /= 1) {}',
    'for (var i = data.y; i > 0; i >>= 0) {}',
    'for (var i = i32(data.y); i > -2; i >>= 1) {}',
    'for (var i = data.y; i < 64; i /= 2) {}',
    'for (var i = data.y; i < 64; i *= 2) {}',
    'for (var i = 0u; i < 64; i *= 2) {}',
    'for (var i: u32; i < 64; i *= 2) {}',
    'for (var i = -1; i < 64; i *= 2) {}',
    'for (var i = 1u; i < data.y; i *= 2) {}',
    'for (var i = 1u; i <= 0x80000000; i <<= 1) {}',
    'for (var i = 1; i <= 0x40000000; i <<= 1) {}',
    'for (var i = 1; i < 64; i <<= 31) {}',
    'for (var i = 64u; i > 0; i /= 2) { i = 2; }',
    'for (var i = 0u; i < 9; i++) { i--; }',
    'for (var i = 0u; i < 9; i++) { let p = &i; *p = 0; }',
  ]) {
    assert.equal(await exits(endless), 2, endless);
  }
});

describe('synchronization', () => {
  for (const [barrier, memory] of [
    ['workgroupBarrier', 'workgroup'],
    ['storageBarrier', 'uniform'],
    ['textureBarrier', 'image'],
  ]) {
    test(`${barrier} acquires and releases ${memory} memory`, async () => {
      const { all, constant } = await kernel(`${barrier}();`);
      assert.deepEqual(
        all('OpControlBarrier').map(({ operands }) => operands.map(constant)),
        [[SCOPE.workgroup, SCOPE.workgroup, SEMANTICS.acquireRelease | SEMANTICS[memory]]],
      );
    });
  }

  test('an atomic is relaxed, in the scope of its address space', async () => {
    const { all, constant } = await kernel(
      'atomicAdd(&far, 1); atomicAdd(&near, 1);',
      'var<storage, read_write> far: atomic<u32>;\nvar<workgroup> near: atomic<u32>;',
    );
    assert.deepEqual(
      all('OpAtomicIAdd').map(({ operands }) => operands.slice(2, 4).map(constant)),
      [
        [SCOPE.device, 0],
        [SCOPE.workgroup, 0],
      ],
    );
  });
});

test('resources declare their access, and those that invocations share are coherent', async () => {
  const { decorations } = await kernel(
    `data = input + textureLoad(source, 0) + textureLoad(both, 0);
    textureStore(destination, 0, data);
    textureStore(both, 0, data);
    storageBarrier();
    textureBarrier();`,
    `var<storage> input: vec4u;
    var source: texture_storage_1d<r32uint, read>;
    var destination: texture_storage_1d<r32uint, write>;
    var both: texture_storage_1d<r32uint, read_write>;`,
  );
  const access = (name) => decorations(`%${name}`).filter((decoration) => /^Non|Coherent/.test(decoration));
  assert.deepEqual(['input', 'source', 'destination', 'data', 'both'].map(access), [
    ['NonWritable'],
    ['NonWritable'],
    ['NonReadable'],
    ['Coherent'],
    ['Coherent'],
  ]);
});

test('a vertex shader writes the point size, and keeps @invariant', async () => {
  const { text } = await assemble(
    '@vertex fn vs() -> @invariant @builtin(position) vec4f { return vec4f(); }',
  );
  assert.match(text, /BuiltIn PointSize/);
  assert.match(text, /OpDecorate %\w+ Invariant/);
});

test('a depth mode becomes an execution mode', async () => {
  for (const [mode, expected] of [
    ['', ['DepthReplacing', 'OriginUpperLeft']],
    [', less', ['DepthLess', 'DepthReplacing', 'OriginUpperLeft']],
    [', greater', ['DepthGreater', 'DepthReplacing', 'OriginUpperLeft']],
  ]) {
    const { all } = await assemble(`@fragment fn fs() -> @builtin(frag_depth${mode}) f32 { return 0.5; }`);
    assert.deepEqual(
      all('OpExecutionMode')
        .map(({ operands }) => operands[1])
        .sort(),
      expected,
    );
  }
});

test('a plain shader asks nothing optional of the device', async () => {
  const { all } = await kernel('data /= data.wzyx;');
  assert.deepEqual(
    all('OpCapability').map(({ operands }) => operands[0]),
    ['Shader'],
  );
  assert.deepEqual(all('OpExtension'), []);
});
