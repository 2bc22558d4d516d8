import assert from 'node:assert/strict';
import { SourceMap } from 'node:module';
import test from 'node:test';
import * as editor from '../../dist/editor.js';
import { compile, init, validate } from '../../dist/index.js';
import { ROOT } from '../../scripts/lib/process.js';
import { mutants, readShaders } from '../conformance/mutants.js';
import { generateProgram } from '../gpu/generator/program.js';

await init();
await editor.init();

/** Holds the result to the promise. */
function minified(source, options) {
  const result = editor.minify(source, options);
  assert.ok(result.ok, `${result.diagnostics[0]?.message}\n${source}`);
  assert.ok(validate(result.code).ok, `${source}\n${result.code}`);
  const before = compile(source);
  if (before.ok) assert.deepEqual(compile(result.code).spirv, before.spirv, `${source}\n${result.code}`);
  return result;
}

/** What some statements become, among the variables f, i, u, b and v. */
function body(statements) {
  const source = `var<private> f: f32; var<private> i: i32; var<private> u: u32; var<private> b: bool;
    var<private> v: vec3f; @compute @workgroup_size(1) fn main() { ${statements} }`;
  return /main\(\)\{(.*)\}/.exec(minified(source, { keep: [...'fiubv'] }).code)[1];
}

test('unreachable declarations go, and the host still finds its names', () => {
  const { code, names } = minified(`
    // A comment.
    struct Params { scale: f32, unused: f32, }
    @group(0) @binding(0) var<uniform> params: Params;
    @group(0) @binding(1) var<storage, read> idle: array<u32>;
    override gain: f32 = 2.0;
    const_assert true;
    fn never() {}
    @fragment fn shade() -> @location(0) vec4<f32> { let factor = params.scale * gain; return vec4<f32>(factor); }`);
  assert.equal(
    code,
    'struct A{a:f32,b:f32}@group(0)@binding(0)var<uniform>B:A;override gain=2.;' +
      '@fragment fn shade()->@location(0)vec4f{let a=B.a*gain;return vec4f(a);}',
  );
  assert.deepEqual(names, { Params: 'A', params: 'B', gain: 'gain', shade: 'shade' });
});

test('an option keeps more, and a source with no entry point keeps all', () => {
  const library =
    'struct Ray { origin: vec3f } const unused = 1; fn start(ray: Ray) -> vec3f { return ray.origin; }';
  assert.equal(
    minified(library).code,
    'struct Ray{origin:vec3f}const unused=1;fn start(a:Ray)->vec3f{return a.origin;}',
  );
  const { code } = minified(`${library} @compute @workgroup_size(1) fn main() {}`, {
    keep: ['start', 'origin'],
  });
  assert.match(code, /^struct A\{origin:vec3f\}fn start\(/);
});

test('a literal says no more of its type than its place needs', () => {
  assert.equal(
    body('f = f * 2.0 + 0.50; let a: u32 = 16; let c: f32 = 1000000.0;'),
    'f=f*2+.5;let a=16u;let c=1e6;',
  );
  assert.equal(
    body('f = 1.0 / 3.0; u = extractBits(1u, u, 2u); u = min(u, 3u);'),
    'f=1./3.;u=extractBits(1u,u,2u);u=min(u,3);',
  );
  assert.equal(body('v = vec3(0.0); v = vec3<f32>(1.0, 1.0, 1.0); f = -0.0;'), 'v=vec3f();v=vec3f(1);f=-0.;');
  assert.equal(
    body('const n = 4u; u = u + 1u; i = i * i32(n); var<function> a = 3.14159265358979;'),
    'u++;i*=4;var a=3.1415927;',
  );
});

test('an element of a swizzle takes `+= 1`, but not `++`', () => {
  assert.match(
    body('var a = vec2i(); a.yx[i] += 1; a.yx[0] -= 1; a.yx.x += 1; a[i] += 1;'),
    /\+=1;.*-=1;.*\+=1;.*\+\+;$/,
  );
});

test('f16 is not named in a shader that does not enable it', () => {
  assert.match(body('let halves = bitcast<vec2u>(vec4(1, 2, 3, 4));'), /\(vec4\(1,2,3,4\)\);$/);
});

test('parentheses and spaces stay where the meaning needs them', () => {
  assert.equal(
    body('if ((f > 1.0) && (i < 2)) { i = -(-i) - (i - (i * i)); }'),
    'if f>1&&i<2{i=- -i-(i-i*i);}',
  );
  assert.equal(body('_ = vec2((i < i), i > i); b = i < (i >> u);'), '_=vec2<bool>((i<i),i>i);b=i<(i>>u);');
  assert.equal(body('let p = &f; f = 2.0 / (*p); i = 3 * i--i;'), 'let a=&f;f=2/ *a;i=3*i--i;');
});

test('a frequent type gets an alias, unless a name that stays would hide it', () => {
  const uses = Array.from({ length: 6 }, (_, i) => `var m${i}: mat4x4<f32>;`).join('');
  assert.match(
    minified(`@compute @workgroup_size(1) fn main() { ${uses} }`).code,
    /var a:A;.*alias A=mat4x4f;$/,
  );
  assert.match(
    minified(`override mat4x4f = 1; @compute @workgroup_size(1) fn main() { ${uses} }`).code,
    /mat4x4<f32>/,
  );
});

test('thousands of names avoid the words of the language', () => {
  const lets = Array.from({ length: 12_000 }, (_, i) => `let value${i} = u;`).join('');
  assert.doesNotMatch(body(lets), /let (as|do|fn|if|of|abs|for|u)=/);
});

test('the source map leads back to each name', () => {
  const source =
    '// é𝄞\n@compute @workgroup_size(1)\nfn mäin() {\n  var /* 𝄞 */ total = 1;\n  total += 2;\n}';
  const { code, map } = minified(source, { sourceMap: 'sum.wgsl' });
  const entry = new SourceMap(map).findEntry(0, code.indexOf('a=1'));
  assert.deepEqual(
    [entry.originalSource, entry.originalLine, entry.originalColumn, entry.name],
    ['sum.wgsl', 3, 15, 'total'],
  );
  assert.equal(minified(source).map, undefined);
});

test('an invalid shader is refused', () => {
  const { ok, code, diagnostics } = editor.minify('fn f() { g(); }');
  assert.deepEqual([ok, code, diagnostics[0].code], [false, undefined, 'unknown-name']);
  assert.throws(() => editor.minify('', { keep: 'main' }), TypeError);
});

test('generated programs and valid mutants keep their SPIR-V', () => {
  for (let seed = 1; seed <= 60; seed++) minified(generateProgram(seed).code);
  const seeds = readShaders(
    ['examples', 'web/examples', 'test/gpu/programs'].map((folder) => `${ROOT}/${folder}`),
  );
  const isValid = (code) => validate(code).ok;
  const valid = [...mutants(seeds, 3000, 17, isValid)].filter(({ code }) => isValid(code));
  assert.ok(valid.length > 200);
  for (const { code } of valid) minified(code);
});
