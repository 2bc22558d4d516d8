// naga_oil and WESL.
import assert from 'node:assert/strict';
import test from 'node:test';
import { applyFixes, compile, reflect } from '../../dist/index.js';
import { ENTRY, found, open } from './model.js';

const MATHS =
  '#define_import_path lib::maths\nconst PI = 3.0;\nfn twice(x: f32) -> f32 { return x * 2; }\nfn unused() {}';

test("each of naga_oil's imports leads to the declaration, and only what is used comes in", () => {
  const forms = {
    '#import lib::maths::twice': 'twice',
    '#import lib::maths::{PI, twice};': 'twice',
    '#import lib::{\n  maths::{twice as double},\n}': 'double',
    '#import lib::maths': 'maths::twice',
    '#import lib::maths as m': 'm::twice',
    '#import lib::maths PI, twice': 'twice',
    '#import "shaders/maths.wgsl"::twice': 'twice',
    '#import "shaders/maths.wgsl" as m': 'm::twice',
    '': 'lib::maths::twice',
  };
  for (const [line, name] of Object.entries(forms)) {
    const { text, found } = open({
      'assets/shaders/maths.wgsl': MATHS,
      'a.wgsl': `${line}\nfn f() { _ = ${name}(1); }`,
    });
    assert.equal(text('a.wgsl'), 'fn twice(x: f32) -> f32 { return x * 2; } fn f() { _ = twice(1); }', line);
    assert.deepEqual(found(), [], line);
  }
});

test("naga_oil's conditions and values", () => {
  const source = '#define LOW\n#ifdef HIGH\na\n#else ifdef LOW\n#if N >= 3\n#{N}u #N\n#endif\n#endif';
  const { text, holes } = open({ 'a.wgsl': source }, { dialects: ['naga_oil'] });
  assert.equal(text('a.wgsl', { defines: { N: 4 } }), '4u 4');
  assert.ok(holes().includes("the host supplies 'N'"));
});

test("a shader's #define reaches the modules that it imports", () => {
  const files = {
    'm.wgsl': '#define_import_path m\nconst n = #{N};',
    'a.wgsl': '#define N 7\n#import m::n\nconst a = n;',
  };
  assert.equal(open(files).text('a.wgsl'), 'const n = 7; const a = n;');
});

test('an override takes the calls of a virtual function, but for its own', () => {
  const files = {
    'm.wgsl': '#define_import_path m\nvirtual fn f() -> f32 { return 1; }\nfn g() -> f32 { return f(); }',
    'a.wgsl': '#import m\noverride fn m::f() -> f32 { return m::f() + 1; }\nfn h() { _ = m::g(); }',
  };
  const { text, found } = open(files);
  assert.match(
    text('a.wgsl'),
    /fn g\(\) -> f32 { return f\(\); }.*fn f\(\) -> f32 { return f__1\(\) \+ 1; }/,
  );
  assert.deepEqual(found(), []);
});

test("modules have namespaces of their own, and messages show the author's names", () => {
  const source = `import package::b::{Light as Other, make};\nstruct Light { a: f32 }\nfn f() {\n  let l: Light = make();\n  let o: Other = mkae();\n}`;
  const { diagnostics, expand } = open({
    'a.wesl': source,
    'b.wesl': 'struct Light { b: f32 }\nfn make() -> Light { return Light(); }',
  });
  const [mismatch, slip] = diagnostics();
  assert.match(expand('a.wesl').text, /Light__1/);
  assert.deepEqual([mismatch.line, /__/.test(JSON.stringify(mismatch.message))], [4, false]);
  assert.equal(applyFixes(source, [slip]), source.replace('mkae', 'make'));
});

test('linking changes no meaning: not by a local, a member, a built-in or a name that was not imported', () => {
  const files = {
    'a.wesl': `import package::{b, c};
struct S { gain: f32 }
fn f(s: S) -> f32 {
  let gain = true;
  for (var max = 0; max < 2; max++) {}
  return b::gain + s.gain + max(1, 2) + b::max() + c::pick();
}
const hidden = secret;`,
    'b.wesl': 'const gain = 2.0;\nconst secret = 1.0;\nfn max() -> f32 { return secret; }',
    'c.wesl': 'fn pick() -> f32 { let gain = 1.0; { let pick = gain; } return max(gain, 2); }',
  };
  assert.deepEqual(found(files), ['a.wesl:8 unknown-name']);
});

test('a linked shader compiles, with its directives first and its spans leading back', () => {
  const files = {
    'a.wesl': `import super::b::data;\n${ENTRY} { data = 1h; }`,
    'b.wesl': 'enable f16;\n\n@group(0) @binding(0) var<storage, read_write> data: f16;',
  };
  const { expand, project, place } = open(files);
  const expansion = expand('a.wesl');
  assert.ok(compile(expansion.text).ok);
  assert.equal(
    place(project.mapSpan(expansion, reflect(expansion.text).reflection.bindings[0].span)),
    'b.wesl:3',
  );
  assert.deepEqual(
    expansion.links.map(({ name }) => name),
    ['data'],
  );
});

test('an error in a module is reported once, with an import that leads to it', () => {
  for (const condition of ['', '@if(A) const c = 1;']) {
    const user = `import package::m::n;\n${condition}\nconst a = n;`;
    const { diagnostics, place } = open({ 'a.wesl': user, 'b.wesl': user, 'm.wesl': 'const n = missing;' });
    assert.deepEqual(
      diagnostics().map((each) => [place(each), ...each.notes.map(place)]),
      [['m.wesl:1', 'a.wesl:1']],
    );
  }
});

test('a missing module or item is reported once, at the import, and only warned of if it is unused', () => {
  const source =
    'import package::gone::{a, b};\nimport package::m::twcie;\nimport package::idle::c;\nconst x = a + b + twcie;';
  const { diagnostics } = open({ 'a.wesl': source, 'm.wesl': 'const twice = 2;' });
  assert.deepEqual(
    diagnostics().map(({ line, severity, message }) => `${line} ${severity}: ${message}`),
    [
      "1 error: there is no module 'package::gone'",
      "2 error: 'package::m' does not declare 'twcie'; did you mean 'twice'?",
      "3 warning: there is no module 'package::idle'",
    ],
  );
});

test('modules may import each other, and a syntax error in one does not spread to those that use it', () => {
  const files = {
    'a.wesl': 'import package::b::{b, c};\nconst a = 1;\nconst d = b + c;',
    'b.wesl': 'import package::a::a;\nfn broken() { if true {\nfn next() {}\nconst b = a;\nconst c = 2;',
  };
  assert.ok(found(files).every((each) => each.startsWith('b.wesl')));
});

test('wesl.toml says which files of a package are searched, and the others can still be imported', () => {
  const wrong = 'const a: u32 = 1.5f;';
  const files = {
    'pkg/wesl.toml': '[package]\nroot = "."\ninclude = ["gpu"]\nexclude = ["**/drafts"]',
    'pkg/gpu/a.wesl': 'const a: u32 = package::old::n;',
    'pkg/gpu/drafts/b.wgsl': wrong,
    'pkg/old.wesl': `const n = 1.5f;\n${wrong}`,
    'pkg/plain.wgsl': wrong,
    'other/drafts/c.wesl': wrong,
  };
  const places = ['other/drafts/c.wesl', 'pkg/gpu/a.wesl', 'pkg/plain.wgsl'];
  assert.deepEqual(
    found(files),
    places.map((file) => `${file}:1 type-mismatch`),
  );
});

test('a glob that is longer than any path matches nothing', () => {
  const long = 'x'.repeat(70_000);
  const files = { 'wesl.toml': `exclude = ["${long}"]`, 'a.wesl': 'const a: u32 = 1.5f;' };
  assert.deepEqual(found(files, { ignore: [long] }), ['a.wesl:1 type-mismatch']);
});

test('an import that the host completes silences only what may come from it', () => {
  const body = (uses) => `\nconst a = ${uses};\nconst b = missing;\nconst c: u32 = 1.5f;`;
  const files = {
    'm.wgsl': 'const n = 1;',
    'named.wgsl': `#import {PATH} as sdf\n#import m::##ITEM## as item${body('sdf::n + item')}`,
    'unnamed.wesl': `import package::m::##ITEM##;${body('anything')}`,
  };
  assert.deepEqual(found(files, { placeholders: ['##NAME##', '{NAME}'] }), [
    'named.wgsl:4 unknown-name',
    'named.wgsl:5 type-mismatch',
    'unnamed.wesl:4 type-mismatch',
  ]);
});

test('a message tells apart two declarations of one name', () => {
  const { diagnostics } = open({
    'a.wesl': 'struct S { a: f32 }\nfn f() { package::b::take(S()); }',
    'b.wesl': 'struct S { b: f32 }\nfn take(s: S) {}',
    'c.wesl': 'fn f(given: Shape) { _ = package::d::unit; }',
    'd.wesl': 'struct Shape { b: f32 }\nconst unit = Shape();',
  });
  const [mismatch, unknown] = diagnostics();
  assert.match(mismatch.message, /must be 'b::S', but this is 'S'/);
  assert.deepEqual([unknown.message, unknown.fixes], ["unknown type 'Shape'; did you mean 'd::Shape'?", []]);
});

test('packages are found by wesl.toml, Cargo, npm and the configuration', () => {
  const names = ['package::own', 'near::m', 'my_crate::m', 'scope__npm_lib::m', 'listed::m'];
  const files = {
    'app/wesl.toml': '[package]\nroot = "gpu"\n[dependencies]\nnear = { path = "../near" }\nunseen = {}',
    'app/gpu/deep/a.wesl': `const a = ${names.map((name) => `${name}::n`).join(' + ')} + near::top;\nconst b = unseen::x + absent::y::z + constants::N;`,
    'app/gpu/own.wgsl': 'const n = 1;',
    'near/wesl.toml': 'edition = "2026_pre"',
    'near/shaders/m.wesl': 'const n = 2;',
    'near/shaders/package.wesl': 'const top = 2;',
    'crates/x/Cargo.toml': '[package]\nname = "my-crate"',
    'crates/x/src/m.wesl': 'const n = 3;',
    'node_modules/@scope/npm-lib/package.json': '{}',
    'node_modules/@scope/npm-lib/shaders/m.wesl': 'const n = 4;',
    'vendor/m.wesl': 'const n = 5;',
  };
  const { found, holes, text } = open(files, { packages: { listed: 'vendor', absent: null } });
  assert.deepEqual(found(), []);
  assert.deepEqual(holes(), [
    "the host has the package 'unseen'",
    "the host has the package 'absent'",
    "the host supplies 'N'",
  ]);
  assert.match(text('app/gpu/deep/a.wesl', { defines: { N: 6 } }), /= 1;.*= 2;.*= 3;.*= 4;.*= 5;.*\+ 6;$/);
});

test('@if governs each kind of node', () => {
  const source = `@if(A) import package::m::n;
@if(A) enable f16;
struct S { @if(A) a: array<f32, 2>, @location(0) @if(!A) b: f32 }
@if(A) { const x = n; const y = 2; } @else { const z = 3; }
fn f(@if(A) p: ptr<function, f32>, q: f32) {
  @if(A && !B) if q > 0 { return; } else { return; }
  @elif(B) for (var i = 0; i < 1; i++) {}
  @else let r = q;
  switch 1 { @if(A) case 1, 2: {} default: {} }
}`;
  const { text, found } = open({ 'a.wesl': source, 'm.wesl': 'const n = 1;' });
  assert.equal(
    text('a.wesl'),
    'struct S { @location(0) b: f32 } const z = 3; fn f( q: f32) { let r = q; switch 1 { default: {} } }',
  );
  assert.match(
    text('a.wesl', { defines: { A: true } }),
    /^enable f16; const n = 1;.* else { return; } switch 1 { case 1, 2/,
  );
  assert.deepEqual(found(), []);
});

test('a conditional block keeps its scope, unless a later use needs what it declares', () => {
  const body = (text) =>
    open({ 'a.wesl': `fn f() { ${text} }` })
      .text('a.wesl', { defines: { A: true } })
      .slice(9, -2);
  assert.equal(body('@if(A) { let x = 1; } @else { let x = 2; } _ = x;'), 'let x = 1; _ = x;');
  assert.equal(
    body('@if(A) { let x = 1; } @if(A) { let x = 2; _ = x; }'),
    '{ let x = 1; } { let x = 2; _ = x; }',
  );
  assert.equal(body('let x = 0; @if(A) { let x = 1; } _ = x;'), 'let x = 0; { let x = 1; } _ = x;');
});

test('bad syntax of a dialect gets one diagnostic', () => {
  const sources = [
    'import a::{b;',
    'import a::b\nfn f() {}',
    'import a::*;',
    '@else fn f() {}',
    '@if(A &&) fn f() {}',
    '@if(A)',
  ];
  for (const source of sources)
    assert.deepEqual(found({ 'a.wesl': source }), ['a.wesl:1 invalid-directive'], source);
  assert.deepEqual(found({ 'a.wgsl': '#import a::{b c d}\nfn f() {}' }), ['a.wgsl:1 invalid-directive']);
});

test("wgpu's extensions are unknowns if they are allowed, and other mistakes still count", () => {
  const files = {
    'a.wgsl': `enable wgpu_ray_query;
var<push_constant> push: u32;
@group(0) @binding(0) var all: binding_array<texture_2d<f32>>;
@group(0) @binding(1) var wide: texture_storage_2d<r64uint, atomic>;
fn f() { var query: ray_query; let n: u64 = 1lu; _ = all[push]; _ = subgroupAdd(1); }
fn g() { _ = task; }`,
  };
  assert.deepEqual(found(files, { dialects: ['wgpu'] }), ['a.wgsl:6 unknown-name']);
  assert.ok(found(files).length > 5);
});

test('a module that cannot be expanded is a hole in those that import it', () => {
  const files = {
    'a.wgsl': '#import m::n\nconst a = n + slip;',
    'm.wgsl': '#define_import_path m\n#ifdef A\nconst n = 1;',
  };
  const { found, check } = open(files);
  assert.deepEqual(found(), ['a.wgsl:2 unknown-name', 'm.wgsl:2 invalid-directive']);
  assert.equal(check().checkedInFull, 0);
});

test("a branch in another module does not excuse a shader's unknown name", () => {
  const files = {
    'a.wesl': 'import package::m::f;\nfn g() { f(); _ = uv; }',
    'm.wesl': 'fn f() { @if(!A) let uv = 1; }',
  };
  assert.deepEqual(found(files), ['a.wesl:2 unknown-name']);
});

test('a stub beside a module of the same name does not hide it', () => {
  const { found } = open({
    'dummy.wgsl': '#define_import_path lib::maths\n',
    'maths.wgsl': MATHS,
    'a.wgsl': '#import lib::maths::twice\nfn f() { _ = twice(1); }',
  });
  assert.deepEqual(found(), []);
});

test('a declaration can still be imported when one of its attributes is not closed', () => {
  const files = {
    'a.wesl': 'import package::m::u;\nfn f() { _ = u; }',
    'm.wesl': '@group(0 @binding(0) var<uniform> u: f32;',
  };
  assert.deepEqual(found(files), ['m.wesl:1 expected-token']);
});

test('a name is local only in its scope, whatever lies between its tokens', () => {
  const bodies = {
    'for (var n = 0; n < 2; n++) { _ = n; }': false,
    'for (var n = 0; n < 2; n++) {} _ = n;': true,
    'for (;;) { let n = 1; _ = n; }': false,
    'var /* ; */ <function> // >\n n = 1; _ = n;': false,
    'let n = n;': true,
    '_ = v . /* x */ n;': false,
    '// The end.\n_ = 1.0 * // Another.\n n;': true,
    '_ = package :: m /* x */ :: n;': true,
    '_ = én + né + 1n;': false,
  };
  for (const [body, isImported] of Object.entries(bodies)) {
    const { text } = open({
      'a.wesl': `import package::m::n;\nfn f() { ${body} }`,
      'm.wesl': 'const n = 7;',
    });
    assert.equal(text('a.wesl').includes('const n = 7;'), isImported, body);
  }
});

test("a module's name leads to it from its neighbours, though not from itself", () => {
  const user = '#import lib::n\nconst x = n;';
  const files = { 'a.wgsl': `#define_import_path lib\nconst n = 1;\nconst y = lib::n;`, 'b.wgsl': user };
  assert.deepEqual(found(files), ['a.wgsl:3 unknown-module']);
});

test('an import that is not used links to a module of that path, or else to the item', () => {
  const { expand, file } = open({
    'a.wesl': 'import package::m::{inner, n};',
    'm.wesl': 'const n = 1;',
    'm/inner.wesl': '',
  });
  assert.deepEqual(
    expand('a.wesl').links.map(({ target, name }) => [target, name]),
    [
      [file('m/inner.wesl'), undefined],
      [file('m.wesl'), 'n'],
    ],
  );
});

test('of very many conditional blocks in one function, only those whose names are used later lose their braces', () => {
  const blocks = Array.from({ length: 10_000 }, (_, i) => `@if(true) { let x${i} = 1; }`).join('\n');
  const { text, found } = open({ 'a.wesl': `fn f() { let x1 = 2;\n${blocks}\n_ = x1 + x2; }` });
  assert.deepEqual(found(), []);
  assert.match(text('a.wesl'), /\{ let x1 = 1; \}\s+let x2 = 1;\s+\{ let x3 = 1; \}/);
});

test('a branch with very many open template lists gets one error', () => {
  assert.deepEqual(found({ 'a.wesl': `fn f() { @if(A) { ${'var<'.repeat(60_000)} } }` }), [
    'a.wesl:1 expected-token',
  ]);
});
