// Constant evaluation is accurate, and gives the same bits in the native and the WebAssembly build.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { generateProgram } from './generator/program.js';
import { Random } from './generator/random.js';
import { half } from './support/formats.js';
import { junk, planJob } from './support/job.js';
import { range } from './support/run.js';
import { compile, runOnVulkan } from './support/vulkan.js';
import { bytesOf, connect } from './support/wire.js';

const SAMPLES = 40;

const compileNatively = connect('umber_native_compiler');

async function assertSameBinary(code) {
  const [[native], wasm] = await Promise.all([compileNatively(code), compile(code)]);
  assert.ok(Buffer.from(native).equals(bytesOf(wasm)), 'the native and WebAssembly builds differ');
}

const named = (name, model, ...domains) => [(...values) => `${name}(${values})`, model, ...domains];
const same = (name, ...domains) => named(name, Math[name], ...domains);
const ANY = [-8, 8];
const POSITIVE = [0.01, 9];
const UNIT = [-0.99, 0.99];

/** An operation's spelling, its exact value, and the range of each argument. */
const OPERATIONS = [
  ...['sin', 'cos', 'atan', 'sinh', 'cosh', 'tanh', 'asinh', 'exp'].map((name) => same(name, ANY)),
  ...['asin', 'acos', 'atanh', 'tan'].map((name) => same(name, UNIT)),
  ...['log', 'log2', 'sqrt'].map((name) => same(name, POSITIVE)),
  same('acosh', [1.1, 90]),
  same('atan2', ANY, POSITIVE),
  same('pow', [0.5, 9], [-3, 3]),
  named('exp2', (x) => 2 ** x, ANY),
  named('inverseSqrt', (x) => x ** -0.5, POSITIVE),
  named('degrees', (x) => (x * 180) / Math.PI, ANY),
  named('radians', (x) => (x * Math.PI) / 180, ANY),
  named('fma', (a, b, c) => a * b + c, POSITIVE, POSITIVE, POSITIVE),
  named('mix', (a, b, t) => a * (1 - t) + b * t, POSITIVE, POSITIVE, [0, 1]),
  [(x) => `smoothstep(0, 9, ${x})`, (x) => (x / 9) ** 2 * (3 - (2 * x) / 9), POSITIVE],
  [(...values) => `length(vec3(${values}))`, Math.hypot, ANY, ANY, ANY],
  [(x, y) => `normalize(vec2(${x}, ${y})).x`, (x, y) => x / Math.hypot(x, y), ANY, POSITIVE],
  [(a, b) => `dot(vec2(${a}, ${b}), vec2(${b}, ${b}))`, (a, b) => a * b + b * b, POSITIVE, POSITIVE],
  [(a, b) => `${a} / ${b}`, (a, b) => a / b, ANY, POSITIVE],
  [(a) => `${a} % 2`, (a) => a % 2, ANY],
  [(x) => `sin(${x})`, Math.sin, [1000, 60000]],
];

/** The tolerances are a few units in the last place, which is well inside what WGSL allows. */
const TYPES = [
  { name: 'AbstractFloat', suffix: '', round: (value) => value, tolerance: 2 ** -46 },
  { name: 'f32', suffix: 'f', round: Math.fround, tolerance: 2 ** -20 },
  {
    name: 'f16',
    suffix: 'h',
    round: (value) => half.decode(Math.round(half.encode(value))),
    tolerance: 2 ** -8,
  },
];

/** Three f32 values whose sum is the whole result: an abstract one has 53 bits, which no WGSL buffer holds. */
function spellBits(name, type) {
  if (type.suffix) return `vec4(f32(${name}), 0, 0, 0)`;
  const [fraction, scale] = [`frexp(${name}).fract`, `exp2(0.0 + frexp(${name}).exp)`];
  const upTo = (bits) => `trunc(${fraction} * 0x1p${bits}) * 0x1p-${bits}`;
  return `vec4f(vec4(${upTo(20)}, ${upTo(40)} - ${upTo(20)}, ${fraction} - ${upTo(40)}, 0) * ${scale})`;
}

for (const type of TYPES) {
  test(`built-in functions and operators on ${type.name}`, async () => {
    const random = new Random(1);
    const pick = ([low, high]) => type.round(low + (random.word() / 2 ** 32) * (high - low));
    const cases = OPERATIONS.flatMap(([spell, model, ...domains]) =>
      range(SAMPLES, () => {
        const values = domains.map(pick);
        return {
          text: spell(...values.map((value) => `${value.toExponential()}${type.suffix}`)),
          exact: model(...values),
        };
      }),
    );
    const plan = planJob({
      code: `enable f16;
        ${cases.map(({ text }, index) => `const c${index} = ${text};`).join('\n')}
        const results = array(${cases.map((_, index) => spellBits(`c${index}`, type)).join(',\n')});
        var<storage, read_write> out: array<vec4f>;
        @compute @workgroup_size(1) fn main(@builtin(workgroup_id) id: vec3u) { out[id.x] = results[id.x]; }`,
      resources: { out: junk(4 * cases.length, Float32Array) },
      passes: [{ workgroups: [cases.length] }],
    });
    await assertSameBinary(plan.code);
    const { out } = await runOnVulkan(plan);
    cases.forEach(({ text, exact }, index) => {
      const actual = out[4 * index] + out[4 * index + 1] + out[4 * index + 2];
      const allowed = type.tolerance * Math.max(Math.abs(exact), 2 ** -6);
      assert.ok(Math.abs(actual - exact) <= allowed, `${text} is ${actual}, not ${exact}`);
    });
  });
}

test('literals and conversions at the edges of their types', () =>
  assertSameBinary(`enable f16;
    @group(0) @binding(0) var<storage, read_write> out: array<vec4u, 6>;
    @compute @workgroup_size(1) fn main() {
      out = array(
        bitcast<vec4u>(vec4f(1e-45, 1.1754942e-38, 3.4028234e38, 16777217)),
        bitcast<vec4u>(vec4f(0x1.000001p0, 0x1.0000010000001p0, 1.00000005960464477539062500001f, -0.0)),
        vec4u(vec4f(5e9, -1, 4294967040, 0.99)),
        vec4u(vec4i(vec4(3e9, -3e9, 9.3e18, -1.9))),
        vec4(bitcast<vec2u>(vec4h(6e-8, 65504, 2049, 0.1)), pack2x16float(vec2(1e-7, 0.3)), pack4x8snorm(vec4(0.5, -0.5, 0.1, 2))),
        vec4(u32((9223372036854775807 / 3) % 1000), u32(-7 % 3 + 9), 0xffffffffu * 3u, bitcast<u32>(ldexp(1.5f, -140))));
    }`));

test('generated programs compile to the same binary in both builds', async () => {
  for (let seed = 1; seed <= 50; seed++) await assertSameBinary(generateProgram(seed).code);
});
