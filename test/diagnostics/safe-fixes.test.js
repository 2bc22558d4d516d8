import assert from 'node:assert/strict';
import fs from 'node:fs';
import test from 'node:test';
import { applyFixes, compile, init, validate } from '../../dist/index.js';
import { findFiles } from '../../scripts/lib/files.js';
import { ROOT } from '../../scripts/lib/process.js';
import { habitsIn, seededRandom, slipsIn } from './faults.js';
import { tryFault } from './safe-fix-property.js';

await init();

test('a safe fix loses no comment, and if it makes the shader valid, the SPIR-V is the original', (t) => {
  const randomBelow = seededRandom(1);
  const counts = {};
  const complaints = [];
  for (const file of ['examples', 'web/examples'].flatMap((folder) => findFiles(folder, /\.wgsl$/))) {
    const source = fs.readFileSync(`${ROOT}/${file}`, 'utf8');
    const { spirv } = compile(source);
    if (!spirv) continue;
    const slips = [...slipsIn(source, randomBelow)].filter(() => randomBelow(3) === 0);
    for (const fault of [...slips, ...habitsIn(source)]) {
      const { outcome, complaint } = tryFault(source, spirv, fault, randomBelow);
      counts[outcome] = (counts[outcome] ?? 0) + 1;
      if (complaint) complaints.push(`${file}:${complaint}`);
    }
  }
  t.diagnostic(JSON.stringify(counts));
  assert.deepEqual(complaints, []);
  assert.ok(counts.restored > 500, `only ${counts.restored} shaders were restored`);
});

test("C's 'const' stays 'const' for a table too long to read through", () => {
  const table = `array(${'1.0, '.repeat(2000)})[0]`;
  const source = `fn f() -> f32 { const float first = ${table}; return first; }`;
  const [{ fixes }] = validate(source).diagnostics;
  assert.equal(fixes[0].message, "replace it with 'first: f32'");
});

test('the last error that is shown has its whole fix', () => {
  const source = Array.from({ length: 150 }, (_, i) => `fn g${i}(x: f32) -> u32 { return x; }`).join('\n');
  const errors = validate(source).diagnostics.filter(({ severity }) => severity === 'error');
  assert.equal(errors.length, 100);
  assert.deepEqual([...new Set(errors.map(({ fixes }) => fixes[0].message))], ["write 'u32(x)'"]);
});

test("a missing 'default' and missing braces at one place are mended together", () => {
  const source = 'fn f(a: i32) { switch a{case 1:_=1;break;} }';
  assert.deepEqual(validate(applyFixes(source, validate(source).diagnostics)).diagnostics, []);
});

test('the search for suggestions is bounded, and the first mistakes get it', () => {
  const name = (i) => `a_member_with_a_very_long_name_no_${String(i).padStart(6, '0')}`;
  const members = Array.from({ length: 10_000 }, (_, i) => `${name(i)}: f32,`).join('\n');
  const uses = Array.from({ length: 100 }, (_, i) => `_ = s.${name(9000 + i)}x;`).join('\n');
  const { diagnostics } = validate(`struct S { ${members} } fn f(s: S) { ${uses} }`);
  assert.equal(diagnostics.length, 100);
  assert.equal(diagnostics[0].fixes[0].edits[0].text, name(9000));
  assert.deepEqual(diagnostics.at(-1).fixes, []);
});
