// The command's ways to write a shader as other text: formatted, minified, or in another language.
import assert from 'node:assert/strict';
import test from 'node:test';
import * as editor from '../../dist/editor.js';
import * as translator from '../../dist/translate.js';
import { project } from '../support/command.js';
import { VALID } from '../support/shaders.js';

await Promise.all([editor.init(), translator.init()]);

const UNTIDY = 'fn one()->i32{\nreturn 1;}\n';
const tidy = (style) => editor.format(UNTIDY, style).code;
const DRAWING = `@group(1) @binding(2) var<uniform> tint: vec4f;
@vertex fn place() -> @builtin(position) vec4f { return vec4f(); }
@fragment fn shade() -> @location(0) vec4f { return tint; }`;

test('fmt formats in place as the file is saved, and --check only reports', () => {
  const saved = (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`;
  const { umber, read } = project({ 'a.wgsl': saved(UNTIDY), 'b.wgsl': tidy() });
  const { status, err } = umber('fmt --check');
  assert.deepEqual([status, read('a.wgsl', 'utf8')], [1, saved(UNTIDY)]);
  assert.match(err, /^error\[unformatted\].*\n --> a\.wgsl:1:9\n[^$]*2 files: 1 error\n$/);
  assert.equal(umber('fmt').err, 'Formatted a.wgsl\n2 files: no errors\n');
  assert.deepEqual([read('a.wgsl', 'utf8'), umber('fmt --check').status], [saved(tidy()), 0]);
});

test('fmt takes its style from the configuration and the flags, and reaches template strings', () => {
  const { umber, read } = project({
    'umber.config.json': '{ "format": { "indent": "tab" } }',
    'a.wgsl': UNTIDY,
    'app.js': `export const code   = /* wgsl */ \`\n${UNTIDY}\`;`,
  });
  assert.equal(umber('fmt').status, 0);
  assert.equal(read('a.wgsl', 'utf8'), tidy({ indent: 'tab' }));
  assert.equal(read('app.js', 'utf8'), `export const code   = /* wgsl */ \`\n${tidy({ indent: 'tab' })}\`;`);
  assert.match(umber('fmt --check').err, /^2 files: no errors/);
  assert.equal(umber('fmt - --indent 4', UNTIDY).out, tidy({ indent: 4 }));
});

test('fmt gives back a shader with a syntax error as it was, and says why', () => {
  const { status, out, err } = project({}).umber('fmt --stdin-name a.wgsl', 'fn  f( {');
  assert.deepEqual([status, out], [1, 'fn  f( {']);
  assert.match(err, /^error\[not-formatted\].*\n --> a\.wgsl:1:/);
});

test('--emit wgsl --minify is the library, and writes no file over its source', () => {
  const { umber, read } = project({ 'a.wgsl': VALID });
  assert.equal(umber('compile a.wgsl --emit wgsl --minify').out, `${editor.minify(VALID).code}\n`);
  umber('compile . --emit wgsl --minify --keep data -o out');
  assert.equal(read('out/a.wgsl', 'utf8'), `${editor.minify(VALID, { keep: ['data'] }).code}\n`);
  assert.equal(umber('compile a.wgsl --emit wgsl --minify -o .').status, 2);
});

const LANGUAGES = [
  { target: 'glsl', version: '310 es', flag: '310es', extension: 'glsl' },
  { target: 'hlsl', version: '5.1', flag: '5.1', extension: 'hlsl' },
  { target: 'msl', version: '3.0', flag: '3.0', extension: 'metal' },
];
for (const { target, version, flag, extension } of LANGUAGES) {
  test(`--emit ${target} writes a file for each entry point, with its binding map`, () => {
    const { umber, read } = project({ 'a.wgsl': DRAWING });
    assert.equal(
      umber(`compile a.wgsl --emit ${target} --target-version ${flag} --bind 1:2=0:3 --binding-map`).status,
      0,
    );
    for (const entryPoint of ['place', 'shade']) {
      const bindings = [{ group: 1, binding: 2, to: { set: 0, binding: 3 } }];
      const { ok, diagnostics, requirements, code, ...map } = translator.translate(DRAWING, {
        target,
        version,
        entryPoint,
        bindings,
      });
      const file = `a.${entryPoint}.${extension}`;
      assert.deepEqual([read(file, 'utf8'), JSON.parse(read(`${file}.json`))], [code, map]);
    }
  });
}

test('one file or standard output takes one entry point, and the report in JSON has its bindings', () => {
  const { umber } = project({});
  assert.match(umber('compile --emit glsl', DRAWING).err, /choose 'place' or 'shade' with --entry-point/);
  const { out, err } = umber('compile --emit glsl -e shade --surface texture --format json', DRAWING);
  const { code, bindings } = translator.translate(DRAWING, {
    target: 'glsl',
    entryPoint: 'shade',
    surface: 'texture',
  });
  assert.deepEqual([out, JSON.parse(err)[0].translations.shade.bindings], [code, bindings]);
  assert.match(umber('compile --emit glsl', VALID).err, /unsupported-by-target/);
  assert.match(umber('compile --emit glsl --flip-y', DRAWING).err, /--flip-y does not go with --emit glsl/);
  assert.match(umber('compile --emit glsl --target-version 450', DRAWING).err, /--target-version must be/);
});
