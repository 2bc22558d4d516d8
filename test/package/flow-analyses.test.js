// Holds the uniformity and alias analyses to Tint's verdicts, and checks what they offer beyond a verdict.
import assert from 'node:assert/strict';
import { before, test } from 'node:test';
import { applyFixes, init, validate } from '../../dist/index.js';
import { aliasingShader, uniformityShader } from '../support/control-flow-shaders.js';
import { openDawn } from '../support/dawn.js';

before(() => init());

for (const [generate, code] of [
  [uniformityShader, 'non-uniform'],
  [aliasingShader, 'aliased-pointer'],
]) {
  test(`${generate.name} gets Tint's verdicts`, async () => {
    const device = await openDawn('null');
    const count = 1000;
    let [accepted, refused] = [0, 0];
    // Tint aborts while it explains the failure of seed 377.
    for (let seed = 1000; seed < 1000 + count; seed++) {
      const source = generate(seed);
      device.pushErrorScope('validation');
      device.createShaderModule({ code: source });
      const error = await device.popErrorScope();
      const { ok, diagnostics } = validate(source);
      assert.equal(ok, !error, `seed ${seed}: ${error?.message ?? diagnostics[0]?.message}\n${source}`);
      if (ok) accepted++;
      if (diagnostics.some((diagnostic) => diagnostic.code === code)) refused++;
    }
    device.destroy();
    assert.ok(accepted > count / 5 && refused > count / 5, `${accepted} accepted, ${refused} refused`);
  });
}

test('the fix for samples under a branch makes the shader valid', () => {
  const source = `@group(0) @binding(0) var color: texture_2d_array<f32>;
@group(0) @binding(1) var shadow: texture_depth_2d;
@group(0) @binding(2) var linear: sampler;
@fragment fn main(@location(0) uv: vec2f) {
  if uv.x > 0 { _ = textureSample(color, linear, uv, 1, vec2(1)) * textureSample(shadow, linear, uv,); }
}`;
  const { diagnostics } = validate(source);
  assert.equal(diagnostics.length, 1);
  assert.deepEqual(validate(applyFixes(source, diagnostics)).diagnostics, []);
});

test('subgroup_uniformity is a requirement only where it decides', () => {
  const needs = (condition) =>
    validate(`enable subgroups; fn f() { if ${condition} { _ = subgroupAny(true); } }`).requirements.some(
      ({ name }) => name === 'subgroup_uniformity',
    );
  assert.equal(needs('true'), false);
  assert.equal(needs('subgroupAll(true)'), true);
});

const lines = (count, line) => Array.from({ length: count }, (_, i) => line(i)).join('\n');

test('a long chain of calls is explained by its two ends', () => {
  const [failure, ...others] = validate(`fn f0() { workgroupBarrier(); }
${lines(20_000, (i) => `fn f${i + 1}() { f${i}(); }`)}
@compute @workgroup_size(2) fn main(@builtin(local_invocation_index) lane: u32) {
  if lane == 0 { f20000(); }
}`).diagnostics;
  assert.deepEqual(others, []);
  assert.match(failure.message, /workgroupBarrier.*lane/);
  assert.ok(failure.notes.length < 20);
});

test('an analysis that would grow too large says so', () => {
  const each = (text) => lines(255, text);
  const { diagnostics } = validate(`fn mingle(${each((i) => `p${i}: ptr<function, u32>,`)}) {
  let sum = ${each((i) => `*p${i} +`)} 0;
  ${each((i) => `*p${i} = sum;`)}
}
fn main() {
  ${each((i) => `var v${i} = 0u;`)}
  ${lines(200, () => `mingle(${each((i) => `&v${i},`)});`)}
  if v0 == 0 { workgroupBarrier(); }
}`);
  assert.deepEqual(
    diagnostics.map(({ code }) => code),
    ['limit-exceeded'],
  );
});
