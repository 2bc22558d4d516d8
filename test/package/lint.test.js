import assert from 'node:assert/strict';
import fs from 'node:fs';
import test from 'node:test';
import { init, lint, lintRules } from '../../dist/editor.js';
import * as library from '../../dist/index.js';
import { ROOT } from '../../scripts/lib/process.js';
import { F16_PROBES, GROWING_PROBES, largestAccepted, PROBES } from '../browser-support/probes.js';

await Promise.all([init(), library.init()]);
const read = (file) => fs.readFileSync(`${ROOT}/${file}`, 'utf8');
const allOn = Object.fromEntries(Object.keys(lintRules).map((rule) => [rule, 'warning']));
const textOf = (source, { offset, length }) => source.substr(offset, length);

function findings(rule, source, options) {
  const { ok, diagnostics } = lint(source, { rules: allOn, ...options });
  assert.ok(ok, `${source}\n${diagnostics[0]?.message}`);
  return diagnostics.filter(({ code }) => code === rule);
}

/** Each case marks what must be reported with « and ». */
function expectMarked(rule, cases, wrap = (text) => text) {
  test(rule, () => {
    for (const marked of cases.map(wrap)) {
      const source = marked.replace(/[«»]/g, '');
      const found = findings(rule, source);
      assert.deepEqual(
        found.map((each) => textOf(source, each)),
        [...marked.matchAll(/«(.*?)»/g)].map((match) => match[1]),
        source,
      );
      for (const fix of found.flatMap(({ fixes }) => fixes)) {
        const fixed = library.applyFixes(source, [{ fixes: [fix] }]);
        assert.ok(findings(rule, fixed).length < found.length, fixed);
      }
    }
  });
}

test('the manual has each rule, with its default and an example that gives the message shown', () => {
  const manual = read('docs/lints.md');
  const entries = manual
    .split(/^### `/m)
    .slice(1)
    .map((text) => ({ rule: text.split('`')[0], text }));
  const inCore = [...read('src/lint/lint.h').matchAll(/X\(\w+, "(.+?)"\)/g)].map((match) => match[1]);
  assert.deepEqual(Object.keys(lintRules), inCore);
  assert.deepEqual(
    entries.map(({ rule }) => rule),
    inCore,
  );
  for (const { rule, text } of entries) {
    const [source, message] = ['wgsl', 'text'].map(
      (kind) => text.split(`\`\`\`${kind}\n`)[1].split('\n```')[0],
    );
    const { diagnostics } = lint(source, { rules: allOn, browsers: ['firefox'] });
    assert.deepEqual(
      diagnostics.map((each) => [each.code, `${each.severity}: ${each.message}`]),
      [[rule, message]],
    );
    if (rule !== 'browser-support') assert.ok(manual.includes(`(#${rule}) | ${lintRules[rule]} |`), rule);
  }
});

const MAIN = '@compute @workgroup_size(1) fn main()';
const inFunction = (body) => `fn f(u: u32, i: i32, x: f32) { ${body} }`;

expectMarked('unused-variable', [
  inFunction('let «a» = x; const «b» = 1; var «c»: f32; let _d = x;'),
  inFunction('var «a» = 1; a = 2; a += 1; var b = 1; b++; _ = b;'),
  inFunction('var a = 1; let p = &a; *p = 2; const_assert true;'),
  inFunction('for (var «a» = 0; ; ) { break; } // Kept.\n let «b» = 1;'),
  `var<private> «a»: f32; var<workgroup> b: f32; const c = 1; ${MAIN} { b = 1; }`,
  'var<private> inLibrary: f32;',
]);
expectMarked('unused-parameter', [
  'fn f(«a»: f32, _b: f32, c: f32) { _ = c; }',
  '@fragment fn f(@location(0) a: f32) {}',
]);
expectMarked('unused-function', [
  `fn a() {} fn «b»() { a(); } fn c() {} ${MAIN} { c(); }`,
  'fn inLibrary() {}',
]);
expectMarked('unused-binding', [
  `@group(0) @binding(0) var<uniform> «a»: f32; @group(0) @binding(1) var b: sampler; fn dead() { _ = a; } ${MAIN} { _ = b; }`,
  '@group(0) @binding(0) var<uniform> inLibrary: f32;',
]);
expectMarked(
  'needless-var',
  [
    'var<function> «a» = x; var «b»: f32; _ = a + b;',
    'var v = vec2(x); v.x = 1; var w = v; let p = &w; _ = *p; var list = array(x, x); _ = list[u];',
  ],
  inFunction,
);
expectMarked(
  'struct-padding',
  [
    'struct «S» { a: f32, b: vec4f, c: f32 }',
    'struct «T» { a: f32, b: vec2f, c: f32 } alias U = array<T, 2>; struct S { list: U }',
    'struct S { a: vec3f, b: f32, c: vec3f }',
    'struct S { a: f32, @align(16) b: vec4f, c: f32 }',
    'struct S { a: f32, b: vec4f, padding: f32 }',
    'struct Local { a: f32, b: vec4f, c: f32 } struct S { a: f32 }',
  ],
  (text) => `${text} @group(0) @binding(0) var<storage> s: S;`,
);
expectMarked(
  'integer-division',
  [
    '_ = f32(«u / 3»); _ = x * («1 / 2»); _ = vec2f(«vec2(u) / 4»);',
    '_ = f32(u) / 3; _ = x * (4 / 2); _ = i32(u / 3); _ = f32(u / 8) + f32(u % 8);',
  ],
  inFunction,
);
expectMarked(
  'unsigned-comparison',
  [
    '_ = «u >= 0»; _ = «u < 0u»; _ = «0 <= u»; _ = «vec2u() > vec2(u)»;',
    'const margin = 0u; _ = u >= margin; _ = u > 0; _ = u <= 0; _ = i >= 0; _ = u >= 1;',
  ],
  inFunction,
);
expectMarked(
  'loop-direction',
  [
    'for (var k = 0; k < i; «k--») {} for (var k = x; 0 < k; «k += 0.5») {} for (var k = 0u; k < u; «k = k - 1») {}',
    'var k = i; while k > 0 { «k -= -1»; }',
    'for (var j = 0; j < i; j++) { for (var k = 0; «k < i»; j++) {} }',
    'for (var k = u - 1; k < u; k--) {} for (var k = 0; k < i; k--) { k += 2; } for (var k = 0; k < 9; k += i) {}',
    'var n = i; for (var k = 0; k < n; n--) {}',
  ],
  inFunction,
);
expectMarked(
  'self-assignment',
  [
    'var v = array(x, x); «v[u + 1] = (v[u+1])»; v[0] = v[1]; v[u] += v[u];',
    'var v = vec2(x); v.x = v.y; v.xy = v.yx;',
  ],
  inFunction,
);
expectMarked(
  'negative-pow-base',
  [
    '_ = pow(«-2», x); let down = -abs(x); _ = pow(«down», x); _ = pow(«cos(x)», 3);',
    '_ = pow(2, x); _ = pow(-x, x); _ = pow(sin(x), 0.5); _ = pow(x - 1, 2);',
  ],
  inFunction,
);
expectMarked(
  'crossed-smoothstep',
  [
    '_ = 2 * smoothstep(«1, 0», x); _ = smoothstep(«vec2(0, 2), vec2(1)», vec2(x));',
    '_ = smoothstep(0, 1, x); _ = smoothstep(1, x, x);',
  ],
  inFunction,
);
expectMarked(
  'missing-barrier',
  [
    'a[i] = 1; _ = «a[0]»;',
    'a[i] = 1; let next = (i + 1) % 64; _ = «a[next]»;',
    'if i == 0 { total = 1; } _ = «total»;',
    'a[i] = 1; if i == 0 { for (var k = 0; k < 64; k++) { total += «a[k]»; } }',
    'for (var s = 32u; s > 0; s /= 2) { if i < s { a[i] += «a[i + s]»; } }',
    'grid[id.y][id.x] = 1; for (var k = 0; k < 8; k++) { _ = «grid[id.y][k]»; }',
    'a[i] = 1; workgroupBarrier(); _ = a[0];',
    'a[i] = 1; sync(); _ = a[0];',
    'a[i] = 1; _ = a[i]; a[i + 64] = 2; _ = a[i + 64];',
    'a[i * 2] = 1; a[i * 2 + 1] = a[i * 2];',
    'if i == 0 { total = 1; a[1] = total; } if i == 0 { _ = a[1]; }',
    'a[i] = 1; if i == 0 { total = a[0]; }',
    'if group.x > 0 { a[i] = 1; } else { _ = a[0]; }',
    'for (var s = 32u; s > 0; s /= 2) { if i < s { a[i] += a[i + s]; } workgroupBarrier(); }',
    'for (var row = 0; row < 8; row++) { grid[row][id.x] += grid[row][id.x + 4]; }',
  ],
  (
    body,
  ) => `var<workgroup> a: array<f32, 128>; var<workgroup> grid: array<array<f32, 8>, 8>; var<workgroup> total: f32;
  fn sync() { workgroupBarrier(); }
  @compute @workgroup_size(8, 8) fn main(@builtin(local_invocation_index) i: u32, @builtin(local_invocation_id) id: vec3u, @builtin(workgroup_id) group: vec3u) { ${body} }`,
);

test("the findings stand in source order among validate's diagnostics, each with its severity", () => {
  const source = 'fn a() { let x = 1; }\nfn b() { _ = missing; }\nfn c(y: f32) {}';
  const summary = ({ diagnostics }) =>
    diagnostics.map(({ code, severity, line }) => `${line} ${severity} ${code}`);
  assert.deepEqual(summary(lint(source, { rules: { 'unused-parameter': 'info' } })), [
    '1 warning unused-variable',
    '2 error unknown-name',
    '3 info unused-parameter',
  ]);
  assert.equal(lint('fn c(y: f32) {}').ok, true);
  assert.equal(lint('fn c(y: f32) {}', { rules: { 'unused-parameter': 'error' } }).ok, false);
  assert.deepEqual(lint('fn c(y: f32) {}', { rules: { 'unused-parameter': 'off' } }).diagnostics, []);
  assert.equal(
    lint('fn c(y: f32) {}', { origins: [{ offset: 0, file: 'a.wgsl' }] }).diagnostics[0].origin.file,
    'a.wgsl',
  );
});

test('a wrong option is a TypeError', () => {
  for (const options of [
    { rules: { unused: 'off' } },
    { rules: { 'needless-var': true } },
    { rules: [] },
    { browsers: 'firefox' },
    { browsers: ['edge'] },
  ]) {
    assert.throws(() => lint('', options), TypeError);
  }
});

test('a comment silences a line, the next statement or the file', () => {
  const source = `fn f() {
    let a = 1; // umber-ignore unused-variable: the reason
    let reported1 = 1;
    // umber-ignore self-assignment, unused-variable
    let
      b = 1;
    let reported2 = 1; // umber-ignore self-assignment
    /* umber-ignore */ let c = 1;
    let reported3 = 1; // umber-ignore unused-varable
  }
  // umber-ignore unused-parameter
  @must_use
  fn g(d: f32) -> f32 {
    let reported4 = 1;
    return 1;
  }`;
  for (const text of [source, source.replaceAll('\n', '\r\n')]) {
    assert.deepEqual(
      lint(text).diagnostics.map((each) => textOf(text, each)),
      ['reported1', 'reported2', 'reported3', 'reported4'],
    );
  }
  assert.deepEqual(lint(`${source} // umber-ignore-file unused-variable`).diagnostics, []);
});

test('nothing is said that a hole or an error could make untrue', () => {
  const template = `@group(0) @binding(0) var<storage> s: S; fn helper() {}
    struct Inner { a: f32, HOLE } struct S { a: f32, inner: Inner, b: vec4f, c: f32 }
    fn value(p: f32) -> f32 { var v = 1f; return HOLE; }
    fn statement(p: f32) { var v = 1f; _ = v; HOLE }
    fn whole() { let unused = 1; }
    ${MAIN} {}`;
  const ranges = [...template.matchAll(/HOLE/g)].map(({ index }) => ({ offset: index, length: 4 }));
  const reported = (source, options) =>
    lint(source, { rules: allOn, ...options })
      .diagnostics.filter(({ code }) => code in lintRules)
      .map((each) => textOf(source, each));
  assert.deepEqual(reported(template, { holes: { ranges } }), ['unused']);
  assert.deepEqual(reported(template), ['unused']);
  assert.deepEqual(reported(`fn helper() {} ${MAIN} {}`, { holes: { names: ['prepended'] } }), []);
});

test('a fix that keeps the meaning is safe, unless it would lose a comment or the text has errors', () => {
  const isSafe = (source) =>
    lint(source, { rules: allOn }).diagnostics.find(({ code }) => code === 'needless-var').fixes[0].safe;
  assert.equal(isSafe('fn f() { var a = 1; _ = a; }'), true);
  assert.equal(isSafe('fn f() { var /* why */ a = 1; _ = a; }'), false);
  assert.equal(isSafe('#ifdef A\nfn f() { var a = 1; _ = a; }\n#endif'), false);
});

const refusals = (source, ...browsers) => findings('browser-support', source, { browsers });

test('a refusal names every chosen browser that makes it, and no other', () => {
  const [{ message }] = refusals('enable subgroups;', 'chrome', 'firefox', 'safari');
  assert.match(message, /^Firefox \d+ and Safari [\d.]+ refuse the extension 'subgroups': /);
  assert.deepEqual(refusals('enable subgroups;', 'chrome'), []);
  assert.deepEqual(refusals('enable subgroups;'), []);
});

test("every probe is valid, and a refusal's fix removes it", () => {
  const refused = [...PROBES, ...F16_PROBES].filter((source) => refusals(source, 'firefox').length > 0);
  assert.ok(refused.length > 40);
  for (const source of refused) {
    const found = refusals(source, 'firefox');
    if (found[0].fixes.length > 0)
      assert.deepEqual(refusals(library.applyFixes(source, found, { safeOnly: true }), 'firefox'), []);
  }
});

test('the limits are those that were measured', async () => {
  const measured = {
    'else if links': [124, 300],
    'nested ifs': [63, 126],
    'nested loops': [62, 120],
    'nested switches': [42, 63],
    'nested braces': [126, 126],
    'nested parentheses': [126, 197],
    'nested calls': [125, 196],
    'prefix operators': [126, 250],
    additions: [512, 600],
    conjunctions: [511, 600],
    'words copied': [16_384, 20_000],
  };
  for (const [shape, { most, source }] of Object.entries(GROWING_PROBES)) {
    const limits = ['chrome', 'firefox'].map((name) =>
      largestAccepted(most, (n) => refusals(source(n), name).length === 0),
    );
    assert.deepEqual(await Promise.all(limits), measured[shape], shape);
  }
});
