import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import test from 'node:test';
import { applyFixes } from '../../dist/index.js';
import { scratchFolder } from '../support/scratch.js';
import { ENTRY, found, open } from './model.js';

test('an include may be spelled in each usual way', () => {
  for (const line of ['"lib/a.wgsl"', '<lib/a.wgsl>', "'./lib/a.wgsl';", 'lib/a;', '/lib/a.wgsl // why']) {
    const { text } = open({ 'main.wgsl': `#include ${line}\nconst b = a;`, 'lib/a.wgsl': 'const a = 1;' });
    assert.match(text('main.wgsl'), /^const a = 1; (\/\/ why )?const b = a;$/, line);
  }
});

test('#import finds a name on the include paths, and takes it in once', () => {
  const files = {
    'main.wgsl': '#import a\n#import b\n',
    'shared/a.wgsl': 'const a = 1;',
    'shared/b.wgsl': '#import a\nconst b = a;',
  };
  assert.equal(open(files, { includePaths: ['shared'] }).text('main.wgsl'), 'const a = 1; const b = a;');
});

test('a file comes in twice, unless a guard, a pragma or the configuration says once', () => {
  const twice = (text, configuration) =>
    found({ 'main.wgsl': '#include "a"\n#include "a"', 'a.wgsl': text }, configuration);
  assert.deepEqual(twice('const a = 1;'), ['a.wgsl:1 redeclaration']);
  assert.deepEqual(twice('const a = 1;', { includeOnce: true }), []);
  assert.deepEqual(twice('#pragma once\nconst a = 1;'), []);
  assert.deepEqual(twice('#ifndef A\n#define A\nconst a = 1;\n#endif'), []);
});

test('an included piece is checked where it is included, and its error is reported once with the chain', () => {
  const { diagnostics, place, check } = open({
    'one.wgsl': 'const given = 1;\n#include "middle.wgsl"',
    'two.wgsl': 'const given = 2;\n#include "middle.wgsl"',
    'middle.wgsl': '\n\n#include "piece.wgsl"',
    'piece.wgsl': 'const a = given;\nconst b: u32 = 1.5f;',
  });
  const [error, ...others] = diagnostics();
  assert.deepEqual([place(error), others], ['piece.wgsl:2', []]);
  const chain = error.notes.filter(({ message }) => message === 'included from here');
  assert.deepEqual(chain.map(place), ['middle.wgsl:3', 'one.wgsl:2']);
  assert.equal(check().checkedInFull, 2);
});

test("a comment at an included file's end does not swallow what follows", () => {
  assert.deepEqual(
    found({ 'a.wgsl': '// no newline', 'b.wgsl': 'const b = 1;' }, { groups: [['a.wgsl', 'b.wgsl']] }),
    [],
  );
});

test('conditions are evaluated as in C', () => {
  const defines = { N: 3, ON: true, OFF: false, MODE: 'fast' };
  const cases = {
    'N >= 3 && !OFF': true,
    'N * 2 + 1 == 7': true,
    '(N & 1) && (N << 1) > 6': false,
    'defined(ON) && !defined OFF': true,
    'MISSING || 0': false,
    'MODE == fast': true,
    'ON == true': true,
    '-N < 0': true,
  };
  for (const [condition, isTrue] of Object.entries(cases)) {
    const { text } = open({ 'a.wgsl': `#if ${condition}\nyes\n#else\nno\n#endif` }, { defines });
    assert.equal(text('a.wgsl'), isTrue ? 'yes' : 'no', condition);
  }
});

test('only the first true branch is taken, and a directive in a comment is none', () => {
  const source = '/*\n#if 0\n*/\n#if N == 1\na\n#elif N < 3\nb\n#elif N < 4\nc\n#else\nd\n#endif';
  const { text } = open({ 'a.wgsl': source });
  assert.deepEqual(
    [1, 2, 3, 4].map((N) => text('a.wgsl', { defines: { N } }).at(-1)),
    ['a', 'b', 'c', 'd'],
  );
});

test('macros are replaced, but not in comments, in themselves, or after #undef', () => {
  const source = `#define N 4
#define SQUARE(x) \\
  ((x) * (x))
#define VEC(n) vec##n##f
#define SELF SELF + 1
SQUARE(f(N, 2)) VEC(3) SELF NN // N
#undef N
N`;
  assert.equal(open({ 'a.wgsl': source }).text('a.wgsl'), '((f(4, 2)) * (f(4, 2))) vec3f SELF + 1 NN // N N');
});

test("an error in a macro stands at its use, and a fix edits only the author's text", () => {
  const source = '#define SLIP colr\nfn f(color: f32) {\n  _ = SLIP;\n}\nfn g(color: f32) {\n  _ = colr;\n}';
  const [inMacro, written] = open({ 'a.wgsl': source }).diagnostics();
  assert.deepEqual([inMacro.line, inMacro.column, inMacro.length, inMacro.fixes], [3, 7, 4, []]);
  assert.equal(applyFixes(source, [written]), source.replace('_ = colr', '_ = color'));
});

test('#error counts where it is sure to be reached', () => {
  const files = { 'a.wgsl': `#ifndef A\n#error set A\n#endif\n${ENTRY} {}` };
  assert.deepEqual(found(files), []);
  assert.deepEqual(found(files, { defines: { A: false } }), ['a.wgsl:2 error-directive']);
});

test('a placeholder is a hole, or its value if it has one', () => {
  const files = {
    'a.wgsl': '@group(0) @binding(0) var t: texture_storage_2d<{FORMAT}, write>;\nconst a: u32 = 1.5f;',
  };
  const around = open(files, { placeholders: ['{NAME}'] });
  assert.deepEqual(
    [around.found(), around.holes()],
    [['a.wgsl:2 type-mismatch'], ["the host supplies 'FORMAT'"]],
  );
  assert.match(around.text('a.wgsl'), /<{FORMAT}, write>/);
  const full = open(files, { placeholders: ['{NAME}'], defines: { FORMAT: 'rgba8unorm' } });
  assert.deepEqual([full.holes(), full.text('a.wgsl').includes('<rgba8unorm, write>')], [[], true]);
});

test("a template engine's conditions and includes are followed", () => {
  const files = {
    'a.wgsl':
      '{{include "b.wgsl"}}\n{{#if (eq a "b")}}\nconst c = b;\n{{else}}\nconst c: u32 = 1.5f;\n{{/if}}',
    'b.wgsl': 'const b = {{ size * 2 }};',
  };
  assert.deepEqual(found(files, { placeholders: ['{{NAME}}'] }), ['a.wgsl:5 type-mismatch']);
});

test('an external name silences only itself', () => {
  const files = {
    'a.wgsl': 'fn f(v: Vertex) {\n  _ = v.any;\n  _ = other;\n}',
    'b.wgsl': 'fn f(v: Vertex) {}',
  };
  const { found, holes } = open(files, { external: { 'a.wgsl': ['Vertex', 'Unused'] } });
  assert.deepEqual(found(), ['a.wgsl:3 unknown-name', 'b.wgsl:1 unknown-name']);
  assert.deepEqual(holes(), ["the host declares 'Vertex'"]);
});

test('directives work inside an embedded shader', () => {
  const files = {
    'a.js': `export const code = /* wgsl */ \`\n#include "lib.wgsl"\n${ENTRY} {\n  help(1, 2);\n}\`;`,
    'lib.wgsl': 'fn help() {}',
  };
  assert.deepEqual(found(files), ['a.js:4 argument-count']);
});

test('a name that a piece elsewhere declares is pointed to', () => {
  const { diagnostics, place } = open({
    'a.wgsl': `${ENTRY} { help(1, 2); help(3); }`,
    'lib.wgsl': '\nfn help(a: array<f32, 2>) {}',
  });
  const [error] = diagnostics();
  assert.equal(error.message, "unknown function 'help'; the one in lib.wgsl takes 1 argument, not 2");
  assert.equal(place(error.notes[0]), 'lib.wgsl:2');
});

const BAD_INPUT = {
  'a missing file': [{ 'a.wgsl': '#include "gone.wgsl"\nconst a = b;' }, 'a.wgsl:1 missing-file'],
  'a cycle': [
    { 'a.wgsl': '#include "b"\nconst a = 1;', 'b.wgsl': '\n#include "a"' },
    'b.wgsl:2 include-cycle',
  ],
  'a file that includes itself': [{ 'a.wgsl': '#include "a"' }, 'a.wgsl:1 include-cycle'],
  'an unclosed #if': [{ 'a.wgsl': '\n#ifdef A\nfn f() {' }, 'a.wgsl:2 invalid-directive'],
  'a stray #endif': [{ 'a.wgsl': '#endif' }, 'a.wgsl:1 invalid-directive'],
  'a second #else': [{ 'a.wgsl': '#if 1\n#else\n#else\n#endif' }, 'a.wgsl:3 invalid-directive'],
  'a broken condition': [{ 'a.wgsl': '#if (A &&\n#endif' }, 'a.wgsl:1 invalid-directive'],
  'a misspelled directive': [{ 'a.wgsl': '#inclde "a"' }, 'a.wgsl:1 invalid-directive'],
  'conditions without end': [{ 'a.wgsl': '#ifdef A\n'.repeat(50_000) }, 'a.wgsl:501 invalid-directive'],
  'a syntax error in a host file': [
    { 'a.js': `const a = \`${ENTRY} {}\`;\nlet = = ;` },
    'a.js:2 host-syntax',
  ],
  'an include bomb': [
    Object.fromEntries(
      Array.from({ length: 30 }, (_, i) => [`${i}.wgsl`, i < 29 ? `#include "${i + 1}"\n`.repeat(10) : '']),
    ),
    '0.wgsl:1 expansion-too-large',
  ],
  'a macro bomb': [
    { 'a.wgsl': `${Array.from({ length: 40 }, (_, i) => `#define M${i} M${i + 1} M${i + 1}\n`).join('')}M0` },
    'a.wgsl:41 expansion-too-large',
  ],
};

for (const [name, [files, expected]] of Object.entries(BAD_INPUT)) {
  test(`${name} gets one diagnostic, and other files go on`, () => {
    assert.deepEqual(found({ ...files, 'z.wgsl': 'const z = y;' }), [expected, 'z.wgsl:1 unknown-name']);
  });
}

test('includes stay inside the project and its packages', () => {
  const outside = scratchFolder({ 'other.wgsl': 'const other = 1;' });
  const { root, file, found, project } = open({
    'node_modules/lib/a.wgsl': 'const a = 1;',
    'c.wgsl': '#include "lib/a.wgsl"',
  });
  fs.symlinkSync(outside, file('link'));
  fs.writeFileSync(file('a.wgsl'), `#include "${path.relative(root, outside)}/other.wgsl"`);
  fs.writeFileSync(file('b.wgsl'), '#include "link/other.wgsl"');
  assert.deepEqual(found(), ['a.wgsl:1 outside-project', 'b.wgsl:1 outside-project']);
  project.overlay(file('umber.config.json'), JSON.stringify({ includePaths: [outside] }));
  assert.deepEqual(found(), []);
});

test('a string that the host may add to can call what another declares, if the call suits it', () => {
  const files = {
    'lib.js': 'export const lib = /* wgsl */ `fn one(a: f32) {}\nfn two(a: f32) {}`;',
    'a.js': `export const code = /* wgsl */ \`${ENTRY} {\n  one(1);\n  two(1, 2);\n}\`;`,
  };
  assert.deepEqual(found(files), ['a.js:3 unknown-name']);
});

test('what a limit leaves unchecked is named as a hole', () => {
  const calls = Array.from({ length: 20 }, (_, size) => `make(${size});`);
  const files = {
    'a.js': `const make = (size) => \`${ENTRY} { _ = \${size}; }\`;\n${calls.join('\n')}`,
    'b.wgsl': `fn f() { ${'_ = 1 {OP} 2;'.repeat(401)} }`,
  };
  const { holes, check } = open(files, { placeholders: ['{NAME}'] });
  assert.deepEqual(
    holes().filter((reason) => !reason.includes("'OP'")),
    [
      'it has over 400 holes, so its check may have ended early',
      'the host fills it in in more ways than are checked',
    ],
  );
  assert.equal(check().checkedInFull, 0);
});

test('a condition sees through macros, and #undef takes back a configured name', () => {
  const source =
    '#define A 2\n#define B (A * 3)\n#define C B\n#define D D + 1\n#undef ON\n#if C == 6 && D == 1 && !ON\nyes\n#endif';
  assert.equal(open({ 'a.wgsl': source }, { defines: { ON: true } }).text('a.wgsl'), 'yes');
});

test('an include that is left to the host stays in the text', () => {
  const { text, found } = open(
    { 'a.wgsl': '#include <fog>\nconst a = density;' },
    { packages: { fog: null } },
  );
  assert.deepEqual([text('a.wgsl'), found()], ['#include <fog> const a = density;', []]);
});
