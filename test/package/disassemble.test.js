import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { disassemble } from '../../dist/disassemble.js';
import { compile, init } from '../../dist/index.js';
import { nativePrefix } from '../../scripts/lib/tools.js';

function assemble(text, flags = ['--preserve-numeric-ids']) {
  const tool = path.join(nativePrefix(), 'bin/spirv-as');
  const bytes = execFileSync(tool, [...flags, '--target-env', 'spv1.6', '-', '-o', '-'], { input: text });
  return new Uint32Array(Uint8Array.from(bytes).buffer);
}

/** The header is left out of the comparison: an assembler writes its own. */
function assertRoundTrip(spirv) {
  const numbered = disassemble(spirv, { numericIds: true }).text;
  assert.deepEqual(assemble(numbered).subarray(5), spirv.subarray(5));
  // Named ids get new numbers, so both texts are numbered afresh.
  assert.deepEqual(assemble(disassemble(spirv).text, []), assemble(numbered, []));
}

const instruction = (opcode, ...words) => [((words.length + 1) << 16) | opcode, ...words];
const moduleOf = (...words) => Uint32Array.from([0x07230203, 0x10300, 0, 1, 0, ...words.flat()]);

function seeded(seed) {
  let state = seed;
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return state >>> 0;
  };
}

const SAMPLE = String.raw`
        OpCapability Shader
   %1 = OpExtInstImport "GLSL.std.450"
        OpMemoryModel Logical GLSL450
        OpEntryPoint Fragment %2 "größe" %3
        OpExecutionMode %2 LocalSize 1 2 3
   %4 = OpString "a \"quoted\" \\ path
on two lines"
        OpName %2 "größe"
        OpName %3 "f32"
        OpName %30 "7"
        OpName %31 "f32_2"
        OpDecorate %3 BuiltIn FragCoord
        OpMemberDecorate %9 0 Offset 16
   %5 = OpTypeFloat 32
   %6 = OpTypeVector %5 4
   %7 = OpTypeInt 64 1
   %8 = OpTypeImage %5 2D 0 0 0 1 Unknown
  %10 = OpConstant %5 0.1
  %11 = OpConstant %7 -5000000000
  %12 = OpSpecConstantOp %7 IAdd %11 %11
   %2 = OpFunction %13 Inline|Pure %14
  %15 = OpLabel
        OpLine %4 12 5
  %30 = OpExtInst %5 %1 FMix %10 %10 %10
  %31 = OpImageSampleExplicitLod %6 %16 %17 Grad|ConstOffset %18 %19 %20
        OpNoLine
        OpStore %3 %30 Volatile|Aligned 4
        OpLine %4 14 1
        OpSwitch %11 %21 -1 %21 5000000000 %21
  %21 = OpLabel
  %22 = OpPhi %5 %10 %15 %30 %21
        OpReturn
        OpFunctionEnd`;

test('spirv-as turns every kind of operand back into the same words', () => {
  assertRoundTrip(assemble(SAMPLE));
});

test("the compiler's output for each example makes the round trip", async () => {
  await init();
  const sources = ['examples', 'web/examples'].flatMap((folder) => {
    const url = new URL(`../../${folder}/`, import.meta.url);
    const names = fs.readdirSync(url).filter((name) => name.endsWith('.wgsl'));
    return names.map((name) => fs.readFileSync(new URL(name, url), 'utf8'));
  });
  // Some examples are wrong on purpose.
  const binaries = sources.flatMap((source) => compile(source, { debug: true }).spirv ?? []);
  assert.ok(binaries.length >= 10);
  for (const spirv of binaries) {
    assert.doesNotMatch(disassemble(spirv).text, /OpUnknown/);
    assertRoundTrip(spirv);
  }
});

test('constants of every width keep their bits, special values included', () => {
  const random = seeded(8);
  const many = (make) => Array.from({ length: 2000 }, make);
  const types = [
    [22, [16], [[0x8000], [1], [0x7c00], [0xfe01], ...many(() => [random() >>> 16])]],
    [22, [32], [[0x80000000], [1], [0x7f7fffff], [0x800000], [0xff800000], ...many(() => [random()])]],
    [22, [64], [[1, 0], [0, 0x7ff00000], [1, 0xfff80000], ...many(() => [random(), random()])]],
    [21, [16, 1], many(() => [random() >> 16])],
    [21, [32, 1], [[0x80000000], ...many(() => [random()])]],
    [21, [64, 0], many(() => [random(), random()])],
  ];
  for (const [opcode, operands, values] of types) {
    const constants = values.flatMap((words, index) => instruction(43, 1, index + 2, ...words));
    const spirv = moduleOf(instruction(opcode, 1, ...operands), constants);
    assert.doesNotMatch(disassemble(spirv).text, /OpUnknown/);
    assertRoundTrip(spirv);
  }
});

test('ids are named after their OpName or what they are', () => {
  const { text } = disassemble(assemble(SAMPLE));
  assert.match(text, /%GLSL_std_450 = OpExtInstImport/);
  assert.match(text, /%i64_n5000000000 = OpConstant %i64 -5000000000\n/);
  assert.match(text, /%_7 = OpExtInst %f32_3 %GLSL_std_450 FMix %f32_3_0_1 /);
});

test('a line of the text has the place of the OpLine in force', () => {
  const { text, lines } = disassemble(assemble(SAMPLE));
  assert.deepEqual([...lines.map((line) => line.text), ''], text.split('\n'));
  const placed = lines.filter((line) => line.sourceLine > 0 && line.opcode !== 'OpLine');
  assert.deepEqual(
    placed.map((line) => [line.opcode, line.sourceLine, line.sourceColumn]),
    [
      ['OpExtInst', 12, 5],
      ['OpImageSampleExplicitLod', 12, 5],
      ['OpSwitch', 14, 1],
    ],
  );
});

test('what the grammar does not describe is kept as raw words', () => {
  const spirv = moduleOf(instruction(17, 1), instruction(0xfff0, 7, 0xffffffff), instruction(17, 999999));
  assert.match(disassemble(spirv).text, /OpUnknown\(65520, 3\) 7 4294967295\n/);
  assertRoundTrip(spirv);
});

test('bytes in either order read as the words do', () => {
  const spirv = assemble(SAMPLE);
  const bytes = Buffer.concat([Buffer.of(0), new Uint8Array(spirv.buffer)]).subarray(1);
  assert.equal(disassemble(bytes).text, disassemble(spirv).text);
  assert.equal(disassemble(bytes.swap32()).text, disassemble(spirv).text);
});

test('what is not a module is refused, with the reason', () => {
  assert.throws(() => disassemble([1, 2, 3]), { name: 'TypeError', message: /spirv must be/ });
  assert.throws(() => disassemble(moduleOf(), null), { name: 'TypeError', message: /options must be/ });
  assert.throws(() => disassemble(new Uint8Array(21)), { name: 'RangeError', message: /whole 32-bit words/ });
  assert.throws(() => disassemble(new Uint32Array(5)), { name: 'RangeError', message: /magic number/ });
  assert.throws(() => disassemble(moduleOf(0)), { name: 'RangeError', message: /word 5/ });
  assert.throws(() => disassemble(moduleOf(0x30011, 1)), { name: 'RangeError', message: /cut short/ });
});
