// In these shaders each «…» is a hole, and the name `wrong` is a mistake that must still be found.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import test from 'node:test';
import * as editor from '../../dist/editor.js';
import { compile, init, reflect, validate } from '../../dist/index.js';
import { findFiles } from '../../scripts/lib/files.js';
import { ROOT } from '../../scripts/lib/process.js';

await init();
await editor.init();

function holesOf(source, names) {
  const ranges = [...source.matchAll(/«[^»]*»/g)].map(({ 0: text, index }) => ({
    offset: index,
    length: text.length,
  }));
  return { holes: { ranges, names } };
}

function reported(source, names) {
  const { ok, diagnostics } = validate(source, holesOf(source, names));
  assert.equal(ok, diagnostics.length === 0, source);
  return diagnostics.map(({ offset, length }) => source.slice(offset, offset + length));
}

const ROLES = {
  expression: [
    'fn f() -> f32 { let a = «x» * 2.0; return a + wrong; }',
    'fn f() { «a»[0] = «b».x; «g»(wrong); }',
    'fn g(a: f32, b: f32) {} fn f() { g(«both»); _ = wrong; }',
    'const n = «n»; var<private> a: array<f32, n>; fn f() { a[9] = wrong; }',
  ],
  'part of a word or a number': [
    'fn f(v: vec«n»f) { let a = «x»u + «n».0 + 1.«f» + 0x«h»u + 1e-«e» + «a».«b» + «n». + v.«c»; _ = wrong; }',
  ],
  name: [
    'var<private> tex_«i»: f32; fn f() { tex_0 = tex_«j» + wrong; }',
    'fn f() { { let «a» = 1; let «b» = 2; _ = any_name; } _ = wrong; }',
    'fn f(«p»: f32) { _ = any_name; } fn g() { _ = wrong; }',
    'fn «prefix»_main() {} fn g() { a_main(); _ = wrong; }',
    'struct S { «m»: f32 } fn f(s: S) { _ = s.x + wrong; }',
  ],
  type: [
    'fn f(a: «T», p: ptr<«space and type»>) -> «T» { _ = wrong; return a; }',
    '@group(0) @binding(0) var t: texture_storage_2d<«format», «access»>; const a = wrong;',
    '@group(0) @binding(0) var<storage, «access»> b: f32; fn f() { b = wrong; }',
  ],
  attribute: [
    '«binding» var<uniform> u: f32; const a = wrong;',
    '@group(0) «binding» var<uniform> u: f32; const a = wrong;',
    '@compute @workgroup_size(«x», «y») fn f(@builtin(«id») i: u32) { _ = wrong; }',
    '@«stage» fn f(@location(«n») a: f32) -> «location» vec4f { return wrong; }',
    '@compute «size»\nfn f() { _ = wrong; }',
  ],
  'members or parameters': [
    'struct S {\n @location(0) a: f32,\n «more»\n}\n@vertex fn f() -> S { var s = S(1, 2); s.b = wrong; return s; }',
    'struct S { «a» «b» c: f32, «d», } const a = wrong;',
    'fn f(a: f32, «more») { _ = b; } fn g() { f(1, 2, 3); _ = wrong; }',
  ],
  statements: [
    'fn f() -> f32 {\n _ = wrong;\n «body»\n}',
    'fn f() {\n loop {\n «body»\n _ = declared;\n }\n _ = wrong;\n}',
    'fn f() {\n _ = wrong;\n if true {}\n «else ifs»\n else {}\n «header» { break; }\n}',
    'fn f() { for («header») { _ = i; } _ = wrong; }',
    'fn f(i: u32) { switch i {\n «cases»\n case 1 { _ = wrong; } } }',
  ],
  operator: ['fn f(a: f32) { var b = a «op» a; b «op»= 1; _ = max(a «more»); }\nconst c = wrong;'],
  comment: ['// «x»\n/* «*/» */ const a = wrong;'],
  directive: ['enable «f16»; const a = 1h; const b = wrong;'],
};

for (const [role, sources] of Object.entries(ROLES)) {
  test(`a hole for ${role} silences only what depends on it`, () => {
    for (const source of sources) assert.deepEqual(reported(source), ['wrong'], source);
  });
}

test('a hole for declarations may declare and enable anything', () => {
  const source =
    '«head»\nenable subgroups;\nfn f() -> f16 { return outside(); }\n«more»;\nfn g() -> f32 { return true; }';
  assert.deepEqual(reported(source), ['true']);
  assert.deepEqual(reported('«header» { return index; }\n«opens a function»\n let a = 1; }'), []);
});

test('past 1,000 holes that may declare names, no name is unknown', () => {
  const source = (count) => `${'const tex_«i» = 1;\n'.repeat(count)}const a = wrong;`;
  assert.deepEqual(reported(source(1000)), ['wrong']);
  assert.deepEqual(reported(source(1001)), []);
});

test('names from outside are not questioned', () => {
  const source = 'fn f(l: Light) -> f32 { return step(l, 1, 2, 3) + shade(l.color) + wrong; }';
  assert.deepEqual(reported(source, ['Light', 'shade', 'step', 'unused']), ['wrong']);
});

test('offsets count UTF-16 units, and ranges may overlap in any order', () => {
  const source = '// é😀\nconst a = 😀😀 + ??;';
  const at = source.indexOf('= ') + 2;
  const ranges = [
    { offset: at + 7, length: 2 },
    { offset: at + 2, length: 2 },
    { offset: at, length: 4 },
  ];
  assert.equal(validate(source, { holes: { ranges } }).ok, true);
  for (const range of [
    { offset: 0, length: 0 },
    { offset: 0, length: 99 },
    { offset: -1, length: 1 },
  ]) {
    assert.throws(() => validate(source, { holes: { ranges: [range] } }), /options\.holes\.ranges\[0\]/);
  }
});

test('a source with holes is never compiled', () => {
  const source = '@compute @workgroup_size(1) fn main() {}';
  assert.throws(() => compile(source, { holes: { names: ['a'] } }), TypeError);
  assert.equal(compile(source, { holes: { ranges: [] } }).ok, true);
});

test('reflection and editor services keep what is known', () => {
  const source = `@group(0) @binding(0) var<uniform> known: f32;
    @group(0) @binding(1) var<uniform> unknown: «T»;
    @compute @workgroup_size(1) fn a() { _ = known; }
    @compute @workgroup_size(1) fn b() { _ = unknown; }`;
  const { bindings, entryPoints } = reflect(source, holesOf(source)).reflection;
  assert.deepEqual(
    [...bindings, ...entryPoints].map(({ name }) => name),
    ['known', 'a'],
  );
  assert.equal(editor.hover(source, source.indexOf('= known') + 2, holesOf(source)).type, 'f32');
});

test('a hole in the place of any word, operator or statement of a valid shader draws no error', () => {
  const PIECES = /\/\/.*|\/\*[\s\S]*?\*\/|(\d[\w.]*|\w+|(?<= )[-+*/%&|^=!]+(?= ))/g;
  const STATEMENTS = /^ *(\w[^{}\n]*;)$/gm;
  const failures = [];
  for (const file of findFiles('examples', /\.wgsl$/)) {
    const source = fs.readFileSync(`${ROOT}/${file}`, 'utf8');
    for (const { 0: whole, 1: text, index } of [...source.matchAll(PIECES), ...source.matchAll(STATEMENTS)]) {
      if (text === undefined) continue;
      const offset = index + whole.length - text.length;
      const holes = { ranges: [{ offset, length: text.length }] };
      const { ok, diagnostics } = reflect(source, { holes, constants: { absent: 1 } });
      if (!ok)
        failures.push(
          `${file}:${source.slice(0, offset).split('\n').length} '${text}': ${diagnostics[0]?.message}`,
        );
    }
  }
  assert.deepEqual(failures, []);
});
