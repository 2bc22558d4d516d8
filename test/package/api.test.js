import assert from 'node:assert/strict';
import fs from 'node:fs';
import test from 'node:test';
import { disassemble } from '../../dist/disassemble.js';
import { assemble, compile, init, validate } from '../../dist/index.js';
import { findFiles } from '../../scripts/lib/files.js';
import { ROOT } from '../../scripts/lib/process.js';
import { MISSPELLED, SPIRV_MAGIC, VALID } from '../support/shaders.js';

await init();
const assembly = (source, options) => disassemble(compile(source, options).spirv).text;
const codes = (result) => result.diagnostics.map(({ code }) => code);
const textOf = (source, { offset, length }) => source.slice(offset, offset + length);

test('a valid shader gives plain data', () => {
  assert.deepEqual(validate(VALID), { ok: true, diagnostics: [], requirements: [] });
  assert.deepEqual(validate(''), { ok: true, diagnostics: [], requirements: [] });
  assert.equal(compile(VALID).spirv[0], SPIRV_MAGIC);
});

test('every example compiles without a diagnostic', () => {
  for (const file of findFiles('examples', /\.wgsl$/)) {
    assert.deepEqual(compile(fs.readFileSync(`${ROOT}/${file}`, 'utf8')).diagnostics, [], file);
  }
});

test('a result is its own copy, which later calls leave alone', () => {
  const { spirv } = compile(VALID);
  const before = [...spirv];
  compile('@fragment fn other() {}');
  assert.deepEqual([...spirv], before);
  assert.equal(spirv.buffer.byteLength, spirv.byteLength);
  validate(VALID).diagnostics.push('mine');
  assert.deepEqual(validate(VALID).diagnostics, []);
});

test('an invalid shader gives a diagnostic and no binary', () => {
  const { ok, spirv, diagnostics } = compile(MISSPELLED);
  assert.deepEqual([ok, spirv, diagnostics.length], [false, undefined, 1]);
  const [{ severity, code, line, column, fixes }] = diagnostics;
  assert.deepEqual([severity, code, line, column], ['error', 'unknown-name', 7, 23]);
  assert.deepEqual(fixes[0].edits, [{ offset: MISSPELLED.indexOf('datta'), length: 5, text: 'data' }]);
});

test('positions count UTF-16 code units and every kind of line break', () => {
  for (const comment of ['😀é漢', '\ud800', 'x\udc00\ud800x']) {
    for (const lineBreak of ['\n', '\r\n', '\r', '\v', '\f', '\u0085', '\u2028', '\u2029']) {
      const secondLine = `/* ${comment} */ const a = 𐐀;`;
      const source = `// ${comment}${lineBreak}${secondLine}`;
      const [error] = validate(source).diagnostics;
      assert.deepEqual(
        [textOf(source, error), error.line, error.column],
        ['𐐀', 2, secondLine.indexOf('𐐀') + 1],
      );
    }
  }
});

test('an unpaired surrogate outside a comment, a NUL and a byte order mark are errors', () => {
  for (const character of ['\ud800', '\0', '\ufeff']) {
    const source = `${character}const a = 1;`;
    const [error] = validate(source).diagnostics;
    assert.deepEqual([error.code, textOf(source, error)], ['invalid-character', character]);
  }
  assert.match(validate('\ufeff').diagnostics[0].message, /byte order mark/);
  assert.match(validate('const\u00a0a = 1;').diagnostics[0].message, /no-break space/);
  assert.match(validate('const a = “1”;').diagnostics[0].message, /quot/);
});

test('sources around the size of the input buffer arrive whole, with their options', () => {
  for (const filler of ['a', '漢']) {
    for (const count of [21_700, 21_845, 65_300, 65_536, 400_000]) {
      const source = `// ${filler.repeat(count)}\n${VALID}`;
      assert.match(assembly(source, { constants: { tile: 7 } }), /LocalSize 7 1 1/);
    }
  }
});

test('a source over the limit is refused', () => {
  for (const source of [' '.repeat(2 ** 24 + 1), `//${'漢'.repeat(6_000_000)}`]) {
    assert.deepEqual(codes(validate(source)), ['limit-exceeded']);
  }
  assert.ok(validate(VALID).ok);
});

test('features decide which extensions may be enabled, and bring those that they imply', () => {
  const source = 'enable subgroups;';
  assert.ok(validate(source).ok);
  assert.ok(validate(source, { features: undefined }).ok);
  assert.ok(validate(source, { features: new Set(['from-the-future', 'subgroups']) }).ok);
  assert.ok(validate(source, { features: ['subgroup-size-control'].values() }).ok);
  assert.ok(!validate(source, { features: [] }).ok);
  assert.ok(!validate(source, { features: ['shader-f16'], languageFeatures: ['subgroups'] }).ok);
});

test('a result lists what the shader really uses, in source order', () => {
  const source = 'enable f16, subgroups;\nfn f(p: ptr<function, vec2h>) -> f16 { return p.x; }';
  assert.deepEqual(
    validate(source).requirements.map(({ kind, name, line }) => [kind, name, line]),
    [
      ['feature', 'shader-f16', 2],
      ['languageFeature', 'pointer_composite_access', 2],
    ],
  );
  assert.ok(validate(source, { languageFeatures: ['pointer_composite_access'] }).ok);
  assert.ok(!validate(source, { languageFeatures: ['buffer_view'] }).ok);
});

test('it also lists the features that storage texture formats take', () => {
  const source = ['rgba8unorm', 'bgra8unorm', 'r8unorm', 'bgra8unorm']
    .map((format, i) => `@group(0) @binding(${i}) var t${i}: texture_storage_2d<${format}, write>;`)
    .join('\n');
  assert.deepEqual(
    validate(source).requirements.map(({ kind, name, line }) => [kind, name, line]),
    [
      ['feature', 'bgra8unorm-storage', 2],
      ['feature', 'texture-formats-tier1', 3],
      ['languageFeature', 'texture_formats_tier1', 3],
    ],
  );
});

test('entryPoint chooses one entry point', () => {
  const source = '@fragment fn a() {}\n@fragment fn b() {}';
  const names = (options) => assembly(source, options).match(/(?<=OpEntryPoint .*")\w+(?=")/g);
  assert.deepEqual(names(), ['a', 'b']);
  assert.deepEqual(names({ entryPoint: 'b' }), ['b']);
  for (const entryPoint of ['c', '']) {
    const [error] = compile(source, { entryPoint }).diagnostics;
    assert.deepEqual([error.code, error.line, error.notes.length], ['unknown-entry-point', 0, 2]);
  }
  assert.deepEqual(codes(compile('fn helper() {}')), ['unknown-entry-point']);
});

test('constants cross exactly', () => {
  const source = `@id(3) override value: f32;
    override on: bool;
    @fragment fn main() -> @location(0) f32 { return select(5.0, value, on); }`;
  const bits = (value) => new Uint32Array(Float32Array.of(value).buffer)[0];
  for (const value of [-0, 0.1, -3e38, 1e-30]) {
    assert.ok(compile(source, { constants: { 3: value, on: true } }).spirv.includes(bits(value)), `${value}`);
  }
  assert.deepEqual(codes(compile(VALID, { constants: { 'no"such': 1 } })), ['unknown-override']);
});

test('each SPIR-V option reaches the binary', () => {
  assert.equal(compile(VALID).spirv[1], 0x10300);
  assert.equal(compile(VALID, { spirvVersion: '1.6' }).spirv[1], 0x10600);
  const moved = assembly(VALID, { bindings: [{ group: 0, binding: 0, to: { set: 2, binding: 9 } }] });
  assert.match(moved, /DescriptorSet 2/);
  assert.match(moved, /Binding 9/);
  const vertex = '@vertex fn main(@location(0) p: vec4f) -> @builtin(position) vec4f { return p; }';
  assert.notEqual(assembly(vertex, { flipY: true }), assembly(vertex));
  assert.equal(assembly(vertex, { flipY: false }), assembly(vertex));
  assert.match(assembly(VALID), /OpArrayLength/);
  assert.doesNotMatch(assembly(VALID, { boundsChecks: false }), /OpArrayLength/);
  assert.doesNotMatch(assembly(VALID), /OpLine/);
  assert.match(assembly(VALID, { debug: true }), /OpLine/);
});

test('a wrong argument is a TypeError that names it', () => {
  const wrong = (call, name) =>
    assert.throws(call, (error) => error instanceof TypeError && error.message.includes(`${name} must be`));
  for (const call of [validate, compile]) {
    for (const source of [undefined, null, 1, Buffer.from(VALID), { code: VALID }])
      wrong(() => call(source), 'source');
    for (const options of [null, 'main', []]) wrong(() => call(VALID, options), 'options');
  }
  const cases = [
    [{ features: 'shader-f16' }, 'features'],
    [{ features: [1] }, 'features'],
    [{ languageFeatures: null }, 'languageFeatures'],
    [{ featureLevel: 'compat' }, 'featureLevel'],
    [{ limits: 4 }, 'limits'],
    [{ entryPoint: 0 }, 'entryPoint'],
    [{ constants: new Map() }, 'constants'],
    [{ constants: { tile: '8' } }, 'constants.tile'],
    [{ constants: { tile: Number.NaN } }, 'constants.tile'],
    [{ spirvVersion: 1.3 }, 'spirvVersion'],
    [{ bindings: [{ group: 0, binding: 0 }] }, 'bindings[0].to'],
    [{ bindings: [{ group: -1, binding: 0, to: { set: 0, binding: 0 } }] }, 'bindings[0].group'],
    [{ flipY: 1 }, 'flipY'],
    [{ origins: [{ offset: 0 }] }, 'origins[0].file'],
  ];
  for (const [options, name] of cases) wrong(() => compile(VALID, options), `options.${name}`);
});

test('places in an assembled shader name the files of its pieces', () => {
  const { code, origins } = assemble([
    { file: 'common.wgsl', code: 'const a = 1;\r\nconst b = 2; // no line break' },
    { file: 'empty.wgsl', code: '' },
    { file: 'app.js', line: 40, column: 17, code: 'const c = x1x1;\n  const b = 3;\n' },
  ]);
  const [unknown, twice] = validate(code, { origins }).diagnostics;
  assert.equal(textOf(code, unknown), 'x1x1');
  assert.deepEqual(unknown.origin, { file: 'app.js', line: 40, column: 27 });
  assert.deepEqual(twice.origin, { file: 'app.js', line: 41, column: 9 });
  assert.deepEqual(twice.notes[0].origin, { file: 'common.wgsl', line: 2, column: 7 });

  const [uncovered] = validate('const a = x1x1;\n', { origins: [{ offset: 16, file: 'later' }] }).diagnostics;
  assert.equal(uncovered.origin, undefined);
});
