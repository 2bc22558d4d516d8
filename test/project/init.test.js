import assert from 'node:assert/strict';
import test from 'node:test';
import { adopt, ENTRY } from './model.js';

test('plain shaders need no settings, and their mistakes stay', () => {
  const { configuration, findings, found } = adopt({
    'a.wgsl': `${ENTRY} { let a = 1; let b = 2; _ = a%b%a; _ = missing; }`,
    'b.wgsl': `const missing = 1;\n@fragment fn other() { if true {discard} }`,
  });
  assert.deepEqual([configuration, found()], [{}, ['a.wgsl:1 unknown-name', 'b.wgsl:2 expected-token']]);
  assert.equal(findings[0], 'Found 2 shaders in 2 shader files.');
  assert.match(findings.at(-1), /"device"/);
});

test('fragments are completed by the files that the host names beside them', () => {
  const { configuration, found } = adopt({
    'a/main.wgsl': `${ENTRY} { shade(); }`,
    'a/wrong.wgsl': 'fn shade(a: f32) {}',
    'lib/right.wgsl': 'fn shade() { _ = gain; }',
    'lib/gain.wgsl': 'const gain = 1;',
    'host.rs':
      'concat!(include_str!("lib/right.wgsl"), include_str!("a/main.wgsl"));\n\n\ninclude_str!("a/wrong.wgsl");',
  });
  assert.deepEqual(
    [configuration, found()],
    [{ groups: [['lib/gain.wgsl', 'lib/right.wgsl', 'a/main.wgsl']] }, []],
  );
});

test('a name is external only on evidence', () => {
  const { configuration, found } = adopt({
    'a.wgsl': `${ENTRY} {\n  _ = tile_size;\n  _ = nowhere;\n}`,
    'host.rs': 'format!("const tile_size: u32 = {};{}", 4, include_str!("a.wgsl")); let nowhere = 1;',
  });
  assert.deepEqual(
    [configuration, found()],
    [{ external: { 'a.wgsl': ['tile_size'] } }, ['a.wgsl:3 unknown-name']],
  );
});

test('a file of statements is checked as part of a function, but outdated constants are no statements', () => {
  const { configuration, found, text } = adopt({
    'step.wgsl': 'if p.age > limit { continue; }\np.age += dt;\nlet n: u32 = 1.5f;\nreturn p; // The end.',
    'tint.wgsl': 'let tinted = color * 0.5;',
    'old.wgsl': 'let PI = 3.14;',
    'other.wgsl': 'float half(float x) { return x / 2.0; }',
  });
  assert.deepEqual(configuration, { statements: ['step.wgsl', 'tint.wgsl'] });
  assert.deepEqual(
    [...new Set(found().map((each) => each.split(' ')[0]))],
    ['old.wgsl:1', 'other.wgsl:1', 'step.wgsl:3'],
  );
  assert.equal(text('tint.wgsl', { isBare: true }), 'let tinted = color * 0.5;');
});

test("a home-made loader's includes are followed, each once", () => {
  const { configuration, found } = adopt({
    'a.wgsl': `use b.wgsl;\nimport "c.wgsl"\n@include('gone.wgsl')\nconst a = b + c;`,
    'b.wgsl': 'use c.wgsl;\nconst b = c;',
    'c.wgsl': 'const c: u32 = 1.5f;',
  });
  assert.deepEqual(configuration, { dialects: ['preprocessor'] });
  assert.deepEqual(found(), ['a.wgsl:3 missing-file', 'c.wgsl:1 type-mismatch']);
});

test('placeholders are found in the forms that are used', () => {
  const { configuration, found } = adopt({ 'a.wgsl': 'const a = {SIZE} + ##STEP## + {{ other.size }};' });
  assert.deepEqual([configuration, found()], [{ placeholders: ['##NAME##', '{{NAME}}', '{NAME}'] }, []]);
});

test('includes get their folders and aliases, but a missing file stays missing', () => {
  const { configuration, found } = adopt({
    'src/a.wgsl':
      '#import config\n#include "@gpu/noise.wgsl"\n#include "@gpu/noise.wgsl"\n#include "gone.wgsl"',
    'src/shared/config.wgsl': 'const a = 1;',
    'gpu/noise.wgsl': 'const b = 1;',
  });
  const expected = {
    dialects: ['preprocessor'],
    includePaths: ['src/shared'],
    includeOnce: true,
    packages: { '@gpu': 'gpu' },
  };
  assert.deepEqual([configuration, found()], [expected, ['src/a.wgsl:4 missing-file']]);
});

test("a plugin's imports from its engine are the host's, and a slip in its own are not", () => {
  const { configuration, found } = adopt({
    'a.wgsl':
      '#import engine::{view::View}\n#import plugin::m::n\n#import plugn::m::n as o\n#import plugin::made::p\nfn f(v: View) { _ = n + o + p; }',
    'b.wgsl': '#ifdef A\n@group(0) @binding(0) var t: binding_array<texture_2d<f32>>;\n#endif',
    'm.wgsl': '#define_import_path plugin::m\nconst n = 1;',
    'lib.rs': 'from_wgsl("#define_import_path plugin::made\\nconst p = 1;")',
  });
  assert.deepEqual(configuration, {
    dialects: ['naga_oil', 'wgpu'],
    packages: { engine: null, 'plugin::made': null },
  });
  assert.deepEqual(found(), ['a.wgsl:3 unknown-module']);
});

test('imports that take in whole modules are read as includes', () => {
  const { configuration, found } = adopt({
    'a.wgsl': '#import lib::m\nconst a = n;',
    'm.wgsl': '#define_import_path lib::m\nconst n = 1;',
  });
  assert.deepEqual([configuration, found()], [{ dialects: ['preprocessor'] }, []]);
});

test('what only wgpu has stays an error in a project for browsers', () => {
  const { configuration, found } = adopt({
    'a.wgsl': 'const a = f64(1);',
    'a.js': "import code from './a.wgsl';\ndevice.createShaderModule({ code: code });",
  });
  assert.deepEqual([configuration, found()], [{}, ['a.wgsl:1 unknown-name']]);
});

test('of several files that have a name, the one that fits is joined', () => {
  const { configuration } = adopt({
    'main.wgsl': `${ENTRY} { shade(1); }`,
    'a.wgsl': 'fn shade() {}',
    'lib/b.wgsl': 'fn shade(a: f32) {}',
  });
  assert.deepEqual(configuration, { groups: [['lib/b.wgsl', 'main.wgsl']] });
});

test('an extension that the host enables is enabled, and the shader is checked in full', () => {
  const { configuration, found, check } = adopt({
    'a.wgsl': 'const a: f16 = 1h;\nconst b: u32 = a;',
    'host.rs': 'format!("enable f16;\\n{}", include_str!("a.wgsl"))',
  });
  assert.deepEqual(
    [configuration, found()],
    [{ external: { 'a.wgsl': ['enable f16'] } }, ['a.wgsl:2 type-mismatch']],
  );
  assert.equal(check().checkedInFull, 1);
});

test('a path that starts with no name gives no package', () => {
  const { configuration } = adopt({ 'a.wgsl': '#import buffer\n#include <::b.wgsl>' });
  assert.ok(!('' in (configuration.packages ?? {})));
});

test("imports from an engine are not read as includes, which would hide a shader's mistake", () => {
  const { found } = adopt({ 'a.wgsl': '#import engine::io::Vertex\nfn f(v: Vertex) { _ = slip; }' });
  assert.deepEqual(found(), ['a.wgsl:2 unknown-name']);
});
