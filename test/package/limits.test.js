import assert from 'node:assert/strict';
import test from 'node:test';
import * as umber from '../../dist/index.js';
import { VALID } from '../support/shaders.js';

// The package keeps its instance to itself, so its memory is caught as it is made.
let memory;
WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
  construct(Instance, args) {
    const instance = new Instance(...args);
    memory = Object.values(instance.exports).find((value) => value instanceof WebAssembly.Memory);
    return instance;
  },
});
await umber.init();

const times = (n, item, separator = '') => Array.from({ length: n }, (_, i) => item(i)).join(separator);
const nest = (n, open, middle, close) => open.repeat(n) + middle + close.repeat(n);
const main = (body) => `@compute @workgroup_size(1) fn main() { var x = 1; ${body} }`;
const codesOf = ({ diagnostics }) => diagnostics.map(({ code }) => code);

/** Each has a size that is accepted and one that is refused. docs/limits.md gives the same figures. */
const LIMITS = {
  'source bytes': [16 << 20, (16 << 20) + 1, (n) => main('').padEnd(n)],
  'source bytes beyond ASCII': [1 << 20, 8 << 20, (n) => `${main('')} // ${'é'.repeat(n)}`],
  tokens: [4_999_000, 5_000_001, (n) => main(';'.repeat(n))],
  'nested statements': [250, 256, (n) => main(nest(n, 'if x > 0 {', 'x++;', '}'))],
  'nested loops': [
    250,
    256,
    (n) => main(nest(n, 'for (var i = 0; i < 2; i++) {', 'workgroupBarrier();', '}')),
  ],
  'nested expressions': [500, 513, (n) => main(`x = ${nest(n, 'abs(', 'x', ')')};`)],
  'nested types': [254, 256, (n) => `var<private> v: ${nest(n, 'array<', 'u32', ', 1>')}; ${main('_ = v;')}`],
  'struct members': [
    16_383,
    16_384,
    (n) => `struct S { ${times(n, (i) => `m${i}: u32,`)} } ${main('_ = S();')}`,
  ],
  parameters: [
    255,
    256,
    (n) => `fn f(${times(n, (i) => `p${i}: i32,`)}) {} ${main(`f(${'x,'.repeat(n)});`)}`,
  ],
  arguments: [32_767, 32_768, (n) => main(`x = array(${'1,'.repeat(n)})[x];`)],
  'array elements': [65_535, 65_536, (n) => main(`var a: array<i32, ${n}>; x = a[x];`)],
  'case selectors': [
    16_383,
    16_384,
    (n) => main(`switch x { case ${times(n - 1, (i) => `${i},`)} default {} }`),
  ],
  'matrix evaluation steps': [60_000, 65_000, (n) => main(`const m = mat4x4f(); _ = m${' * m'.repeat(n)};`)],
  'evaluation steps': [19_000, 21_000, (n) => main(`const c = vec4(1.5); ${'_ = abs(c);'.repeat(n)}`)],
};

for (const [name, [accepted, refused, source]] of Object.entries(LIMITS)) {
  test(`the limit on ${name}`, () => {
    assert.deepEqual(codesOf(umber.compile(source(accepted))), []);
    assert.deepEqual(codesOf(umber.compile(source(refused))), ['limit-exceeded']);
    assert.ok(umber.compile(VALID).ok);
  });
}

test('the limit on the inputs and outputs of all entry points', () => {
  const source = (n) =>
    `struct S { ${times(1000, (i) => `@location(${i}) m${i}: f32,`)} } ${times(n, (i) => `@fragment fn main${i}(s: S) {}`)}`;
  assert.deepEqual(codesOf(umber.validate(source(990))), []);
  assert.deepEqual(codesOf(umber.validate(source(1010))), ['limit-exceeded']);
});

test('a hundred errors are shown, and no number of warnings crowds them out', () => {
  const warnings = main('{ return; x++; }'.repeat(500));
  const { diagnostics } = umber.validate(warnings + times(500, (i) => `const c${i}: u32 = true;`));
  const count = (severity) => diagnostics.filter((each) => each.severity === severity).length;
  assert.deepEqual([count('error'), count('warning'), count('info')], [100, 100, 1]);
});

test('memory stays flat over 100,000 calls', () => {
  const calls = [
    (i) => umber.compile(main(`x = ${i};`)),
    (i) => umber.validate(main(`x = y${i};`)),
    (i) => umber.reflect(main(`x = ${i};`)),
    (i) =>
      umber.validateComputePipeline({ layout: 'auto', compute: { module: { code: main(`x = ${i};`) } } }),
  ];
  const run = (count) => {
    for (let i = 0; i < count; i++) calls[i % calls.length](i);
    return memory.buffer.byteLength;
  };
  // A source this large has its instance replaced, so the count starts from a small memory.
  umber.validate(main('x++;'.repeat(1_500_000)));
  const before = run(100);
  assert.ok(before < 8 << 20);
  assert.equal(run(100_000), before);
});

test('a result does not depend on how earlier calls left the heap', () => {
  // Tables of these sizes outgrow the arena's block, and so are moved and freed one by one.
  const sources = [10, 40_000, 3_000, 90_000, 17_000].map((n) => main(times(n, (i) => `x += ${i} * x;`)));
  const expected = sources.map((source) => umber.compile(source).spirv);
  assert.ok(expected.every((spirv) => spirv.length > 0));
  for (const [before, first] of sources.entries()) {
    for (const [i, source] of sources.entries()) {
      umber.validate(first);
      assert.deepEqual(umber.compile(source).spirv, expected[i], `${i} after ${before}`);
    }
  }
  // Freed pieces are joined, so the same calls need no more memory.
  const bytes = memory.buffer.byteLength;
  for (const source of sources) umber.compile(source);
  assert.equal(memory.buffer.byteLength, bytes);
});
