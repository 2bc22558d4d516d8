// Conditions that the host sets.
import assert from 'node:assert/strict';
import test from 'node:test';
import { ENTRY, found, open } from './model.js';

const lines = (...all) => ({ 'a.wgsl': all.join('\n') });

const SOUND = {
  'a member that another condition brings': [
    'struct S { a: f32,',
    '#ifndef A',
    'uv: f32,',
    '#endif',
    '}',
    'fn f(s: S) {',
    '#ifdef B',
    '_ = s.uv;',
    '#endif',
    '}',
  ],
  'alternatives under separate conditions': [
    '#ifdef A',
    'const n = 1;',
    '#endif',
    '#ifdef B',
    'const n = 2;',
    '#endif',
    'const m = n;',
  ],
  'a type that depends on another condition': [
    '#ifdef A',
    'alias T = f32;',
    '#else',
    'alias T = vec2f;',
    '#endif',
    'fn f(t: T) {',
    '#ifdef B',
    '_ = t.y;',
    '#endif',
    '}',
  ],
  'a type that needs two conditions to differ': [
    '#if A && !B',
    'alias T = vec2f;',
    '#else',
    'alias T = f32;',
    '#endif',
    'fn f(t: T) { _ = T().y; }',
  ],
  'parameters and arguments under separate conditions': [
    'fn g(',
    '#ifdef A',
    'a: f32',
    '#endif',
    ') {}',
    'fn f() { g(',
    '#ifndef B',
    '1',
    '#endif',
    '); }',
  ],
  'a return under each of several conditions': [
    'fn f() -> f32 {',
    '#ifndef A',
    'return 1;',
    '#endif',
    '#ifndef B',
    'return 2;',
    '#endif',
    '}',
  ],
  'a count of arguments that is right only where one of them is missing': [
    '#ifdef A',
    'fn g() {}',
    'const n = 1;',
    '#else',
    'fn g(a: i32) {}',
    '#ifndef B',
    '#ifdef C',
    'const n = 2;',
    '#endif',
    '#endif',
    '#endif',
    'fn f() {',
    '#ifdef D',
    'g(n);',
    '#endif',
    '}',
  ],
  'a chain with a second hash': [
    '#ifdef A',
    'const n = 1;',
    '#else #ifdef B',
    'const n = 2;',
    '#else #ifdef C',
    'const n = 3;',
    '#endif',
  ],
  'branches that each open a brace': ['#ifdef A', 'fn f(a: f32) {', '#else', 'fn f() {', '#endif', '}'],
};

for (const [name, source] of Object.entries(SOUND)) {
  test(`no error for ${name}`, () => {
    const errors = open(lines(...source))
      .diagnostics()
      .filter(({ severity }) => severity === 'error');
    assert.deepEqual(errors, []);
  });
}

test('a mistake is found in every branch, once', () => {
  const source = lines(
    'fn f() {',
    '#ifdef A',
    '#if N > 2',
    '_ = one;',
    '#elif B',
    '_ = two;',
    '#endif',
    '#else',
    '_ = three;',
    '#endif',
    '_ = always;',
    '}',
  );
  assert.deepEqual(
    found(source),
    [4, 6, 9, 11].map((line) => `a.wgsl:${line} unknown-name`),
  );
});

test('a name that is declared only where its use cannot be is unknown', () => {
  const source = lines('#ifdef A', 'const a = 1;', '#else', 'const b = a;', '#endif');
  assert.deepEqual(found(source), ['a.wgsl:4 unknown-name']);
});

test('a clash is reported if the one text always comes with the other', () => {
  assert.deepEqual(found(lines('const a = 1;', '#ifdef A', 'const a = 2;', '#endif')), [
    'a.wgsl:3 redeclaration',
  ]);
});

test('a mistake is not lost because other conditions hide it', () => {
  const source = lines(
    '#ifdef A',
    'const a = 1.5f;',
    '#endif',
    'fn f() {',
    '  let b = a;',
    '  let c: u32 = b;',
    '}',
  );
  assert.deepEqual(found(source), ['a.wgsl:6 type-mismatch']);
});

test('a type that another module imports under a condition may be the one that is passed', () => {
  const files = {
    'near.wgsl': 'struct In { a: f32 }',
    'far.wgsl': 'struct In { b: f32 }',
    'use.wgsl': `#if A && !B\n#import near::In\n#else\n#import far::In\n#endif\nfn take(value: In) {}`,
    'a.wgsl': '#import near\n#import use::take\nfn f() { let given = near::In();\ntake(given); }',
  };
  assert.deepEqual(found(files), []);
});

test("an error that a shader's call causes in a module stands unless a condition bears on it", () => {
  const caller = `#import m::slope\n#ifdef UNRELATED\nconst n = 1;\n#endif\n${ENTRY} { _ = slope(); }`;
  const withBody = (body) => found({ 'a.wgsl': caller, 'm.wgsl': `fn slope() -> f32 {\n${body}\n}` });
  assert.deepEqual(withBody('return dpdx(1.0);'), ['m.wgsl:2 wrong-stage']);
  assert.deepEqual(withBody('return\n#ifdef A\ndpdx\n#endif\n(1.0) +\n#ifdef B\n1.0 +\n#endif\n2.0;'), []);
});

test('a branch that can never be taken is not checked', () => {
  assert.deepEqual(
    found(lines('#if 0', 'nonsense', '#endif', '#ifdef OFF', 'nonsense', '#endif'), {
      defines: { OFF: false },
    }),
    [],
  );
});

test('open conditions are named as holes, and variants are checked in full', () => {
  const files = lines(
    '#ifdef A',
    'const a = 1;',
    '#endif',
    '#ifdef B',
    'const b = a;',
    '#endif',
    `${ENTRY} {}`,
  );
  const around = open(files);
  assert.deepEqual([around.found(), around.holes()], [[], ["the host decides 'A'", "the host decides 'B'"]]);
  assert.equal(around.check().checkedAroundHoles, 1);

  const variants = {
    both: { defines: { A: true, B: true } },
    half: { defines: { B: true } },
    other: { files: ['other.wgsl'], defines: { B: true } },
  };
  const full = open(files, { variants });
  const [error, ...rest] = full.diagnostics();
  assert.deepEqual([error.line, error.notes.at(-1).message, rest], [5, "in the variant 'half'", []]);
  assert.equal(full.check().checkedInFull, 1);
  assert.match(full.text('a.wgsl', { variant: 'half' }), /^const b = a; @compute/);
});

test('a value that only variants give is judged in them', () => {
  const files = lines('#ifdef MANY', 'const_assert SAMPLES == 8;', '#endif');
  const many = { defines: { MANY: true, SAMPLES: 8 } };
  assert.deepEqual(found(files, { variants: { many } }), []);
  assert.deepEqual(found(files, { variants: { many, vague: { defines: { MANY: true } } } }), [
    'a.wgsl:2 unknown-name',
  ]);
});

test('a call that one guess lacks the function for is reported once', () => {
  const source = `const helper = /* wgsl */ \`fn scale(a: f32) {}\`;
export const shader = (options) => /* wgsl */ \`\${options.scaled ? helper : ''}
${ENTRY} { scale(1, 2); }\`;`;
  assert.deepEqual(found({ 'a.js': source }), ['a.js:3 argument-count']);
});

test('an expansion can be asked to show a place, and tells which text it leaves out', () => {
  const source = '#ifdef A\nconst a = 1;\n#else\nconst b = 2;\n#endif';
  const { expand, file } = open({ 'a.wgsl': source });
  for (const [shown, hidden] of ['ab', 'ba']) {
    const offset = source.indexOf(`${shown} =`);
    const expansion = expand('a.wgsl', { showing: { file: file('a.wgsl'), offset } });
    assert.deepEqual(expansion.fromFile(file('a.wgsl'), offset), [expansion.text.indexOf(`${shown} =`)]);
    assert.match(
      source.substr(expansion.inactive[0].offset, expansion.inactive[0].length),
      RegExp(`const ${hidden}`),
    );
  }
});
