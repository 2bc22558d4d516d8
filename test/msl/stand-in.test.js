// The stand-in is evidence only if it refuses what Metal does, and if another compiler's output works with it.
import assert from 'node:assert/strict';
import { before, test } from 'node:test';
import { init } from '../../dist/index.js';
import { judge } from './stand-in.js';
import { loadNaga } from './translators.js';

const kernel = (body, declarations = '') => `#include <metal_stdlib>
using namespace metal;
${declarations}
kernel void run(device int* data [[buffer(0)]]) {
  ${body}
}
`;
const stage = (text) => `#include <metal_stdlib>\nusing namespace metal;\n${text}\n`;
const job = () => ({
  workgroupSize: [1, 1, 1],
  workgroups: [1, 1, 1],
  buffers: [{ slot: 0, bytes: Buffer.from(Int32Array.of(2 ** 31 - 1, 0, 4).buffer) }],
});

const REFUSED = [
  [kernel('float3 a = int3(1);'), /no viable conversion/],
  [kernel('float3 a = float3(1.0f) + half3(1.0h);'), /invalid operands/],
  [kernel('float4 a = float4(float2(1.0f), 1.0f);'), /no matching constructor/],
  [kernel('float a = min(1.0f, 1.0h);'), /ambiguous/],
  [kernel('float a = float2(1.0f).z;'), /no member named 'z'/],
  [kernel('float a = length(1.0f);'), /ambiguous/],
  [kernel('packed_float3 p = float3(1.0f); uint3 a = as_type<uint3>(p);'), /same size/],
  [kernel('packed_float3 p = float3(1.0f); float2 a = p.xy;'), /no member named 'xy'/],
  [kernel('packed_float3 p = float3(1.0f); float3 a = float3x3(1.0f) * p;'), /invalid operands/],
  [kernel('f(data[0]);', 'void f(thread int& x) {\n}'), /no matching function/],
  [kernel('f(data[0]);', 'void f(int& x) {\n}'), /no address space/],
  [kernel('atomic_load_explicit((threadgroup atomic_int*)data, memory_order_relaxed);'), /cast/],
  [kernel('', 'void f() {\n  threadgroup int x;\n}'), /address space/],
  [kernel('', 'int x = 1;'), /must be constant/],
  [kernel('x = 2;', 'constant int x = 1;'), /cannot assign/],
  [kernel('bool a = true; S s = S{a & a};', 'struct S { bool b; };'), /narrowed/],
  [kernel('if constexpr (true) {}'), /before C\+\+17/],
  [kernel('double a = 1;'), /no 'double'/],
  [kernel('', 'void f(texture2d<float> t) {\n  t.write(float4(0.0f), uint2(0u));\n}'), /no matching member/],
  [kernel('', 'void f(texture1d<float> t, uint l) {\n  t.read(0u, l);\n}'), /cannot initialize|no matching/],
  [stage('kernel void main() {\n}'), /'main'/],
  [stage('kernel void f(uint i [[vertex_id]]) {\n}'), /no attribute of kernel/],
  [stage('kernel void f(uint i [[thread_id]]) {\n}'), /no attribute of kernel/],
  [stage('kernel void f(float3 i [[thread_position_in_grid]]) {\n}'), /cannot have the type/],
  [stage('kernel void f(device int* a [[buffer(31)]]) {\n}'), /cannot take '31'/],
  [stage('kernel void f(device int* a [[buffer(0)]], device int* b [[buffer(0)]]) {\n}'), /of another/],
  [stage('vertex void f() {\n}'), /no position/],
];

test('it refuses what Metal refuses, and nothing in the shader beside it', async () => {
  const shaders = [kernel('data[0] = int(float3(1.0f).zy.x);'), ...REFUSED.map(([code]) => code)];
  const [sound, ...results] = await judge(shaders.map((code) => ({ code })));
  assert.deepEqual(sound, {});
  for (const [index, [code, reason]] of REFUSED.entries())
    assert.match(results[index].fault ?? '', reason, code);
});

test("a name of the library's clashes with a shader's own", async () => {
  const [{ fault }] = await judge([{ code: kernel('data[0] = level;', 'constant int level = 1;') }]);
  assert.match(fault, /ambiguous/);
});

test('it takes what Metal takes', async () => {
  const TAKEN = [
    '#include <metal_stdlib>\nfloat3 reflect(float3 a, float3 b) {\n  return a;\n}\nkernel void run() {\n  reflect(float3(1.0f), float3(1.0f));\n}\n',
    stage('typedef metal::uint3 Id;\nkernel void f(Id id [[thread_position_in_grid]]) {\n}'),
  ];
  assert.deepEqual(await judge(TAKEN.map((code) => ({ code }))), [{}, {}]);
});

test('it stops at undefined behaviour', async () => {
  const bodies = [
    ['data[0] += 1;', /undefined/],
    ['data[0] = (int2(data[0]) * 2).x;', /undefined/],
    ['data[0] /= data[1];', /undefined/],
    ['data[0] = int(float(data[0]) * 4.0f);', /undefined/],
    ['array<int, 4> a = {}; data[0] = a[data[2]];', /undefined/],
    ['data[0] = extract_bits(data[0], 30u, uint(data[2]));', /undefined/],
    ['data[3] = 1;', /out of bounds/],
    ['data[0] = data[data[2]];', /out of bounds/],
  ];
  const results = await judge(
    bodies.map(([body]) => ({ code: kernel(body), entryPoint: 'run', job: job() })),
  );
  for (const [index, [body, reason]] of bodies.entries())
    assert.match(results[index].fault ?? '', reason, body);
});

let withNaga;
before(async () => {
  await init();
  withNaga = await loadNaga();
});

test("naga's MSL computes the right values with it", async () => {
  const code = `
    struct Data { v: vec3f, n: u32, m: mat2x3f, out: array<f32> }
    @group(0) @binding(0) var<storage, read_write> data: Data;
    var<workgroup> sum: atomic<u32>;
    @compute @workgroup_size(4) fn main(@builtin(local_invocation_index) i: u32) {
      atomicAdd(&sum, i + data.n);
      workgroupBarrier();
      let picked = select(data.m * data.v.zx, vec3f(9), i == 3);
      data.out[i] = picked[i % 3] + f32(atomicLoad(&sum) * arrayLength(&data.out));
    }`;
  const floats = Float32Array.of(1, 0, 2, 0, 1, 2, 3, 0, 10, 20, 30, 0, 0, 0, 0, 0);
  const buffers = [{ group: 0, binding: 0, bytes: Buffer.from(floats.buffer) }];
  const [result] = await judge([withNaga({ code, entryPoint: 'main', buffers, workgroups: [1, 1, 1] })]);
  assert.equal(result.fault, undefined);
  assert.deepEqual(
    [48, 52, 56, 60].map((at) => result.buffers[0].readFloatLE(at)),
    [36, 48, 60, 33],
  );
});
