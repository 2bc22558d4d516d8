// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the strings are JavaScript source.
import assert from 'node:assert/strict';
import test from 'node:test';
import { absolute, find, hosts, MAIN, readerOf } from './find.js';

const template = (expression) => `/* wgsl */ \`${MAIN}\${${expression}}\``;
const fillings = ({ shaders }) => shaders.at(-1).texts.map((text) => text.slice(MAIN.length));
const valuesOf = (expression, setup = '', others = {}) =>
  fillings(find({ 'a.ts': `${setup}\nexport const shader = ${template(expression)};`, ...others }));

const KNOWN = [
  ['N * 2 + (1 << 4) - 7 % 4', 'const N = 8;'],
  ['Math.ceil(Math.PI).toFixed(1) + Float32Array.BYTES_PER_ELEMENT', ''],
  [
    'o.a.b + o.twice + o.m(2)',
    'const o = { a: { b: 3 }, get twice() { return this.a.b * 2; }, m(x) { return x; } };',
  ],
  ['a + c + d', 'const { a, b: [, c], d = 9 } = { ...{ a: 1 }, b: [2, 3] };'],
  [
    'A.s + new B(4).text',
    'class A { static s = "s"; constructor(n) { this.n = n; } } class B extends A { constructor(n) { super(n + 1); } get text() { return `n${this.n}`; } }',
  ],
  [
    'f("x") + f("y") + f()',
    'function f(t = "z") { if (t === "x") return 1; switch (t) { case "y": return "b"; default: return "c"; } }',
  ],
  ['["a", "", "b"].filter(Boolean).map((x, i) => x + i).join(";")', ''],
  ['Array.from({ length: 3 }, (_, i) => i).reduce((a, b) => a + b) + Array(2).fill("x").join()', ''],
  ['Object.entries({ a: 1, b: 2 }).map(([k, v]) => k + v).join("")', ''],
  ['" a-b-c ".trim().replace("-", "+").replace(/[a-c]/g, (x) => x.toUpperCase()).slice(1).repeat(2)', ''],
  ['"a,b".split(",").concat("c").join("") + "aXa".replaceAll("a", "")', ''],
  [
    'f(3)',
    'function f(n) { let s = "s"; for (let i = 0; i < n; i++) { if (i !== 1) s += i; } s = s.replace("s", "t"); return s; }',
  ],
  ['lines.join("|")', 'const lines = []; for (const x of [1, 2]) lines.push(`v${x}`);'],
  ['(o.missing ?? 4) + (o.none?.x || 5)', 'const o = { none: null };'],
  ['"\\x41\\u0042\\u{43}\\t\\\n" + String.raw`\\n`', ''],
];

test('expressions come out as JavaScript has them', () => {
  for (const [expression, setup] of KNOWN) {
    const expected = new Function(`${setup}; return \`\${${expression}}\`;`)();
    assert.deepEqual(valuesOf(expression, setup), [expected], expression);
  }
  assert.deepEqual(
    valuesOf('E.B + S.n!', 'enum E { A = 4, B } namespace S { export const n = 1 as number; }'),
    ['6'],
  );
});

test('what may change, or is not seen, is a hole', () => {
  for (const [expression, setup, others] of [
    ['window.size'],
    ['Math.random()'],
    ['n', 'let n = 0; function grow() { n++; }'],
    ['o.n', 'const o = { n: 1 }; onload = () => { o.n = 2; };'],
    ['o.n', 'export const o = { n: -1 };', { 'b.ts': 'o.n = count();' }],
    ['list.join("")', 'const list = []; fill(list);'],
    ['o.typo', 'const o = { n: 1 };'],
    ['a', 'const a = b, b = a;'],
    ['f(1)', 'const f = (n) => f(n + 1);'],
    ['"aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa!".replace(/(a+)+$/, "")'],
    ['x', 'import { x } from "./missing";'],
    ['x', 'import { x } from "./b";', { 'b.ts': 'export * from "./a"; export * from "./b";' }],
  ]) {
    assert.deepEqual(valuesOf(expression, setup, others), ['?'], expression);
  }
});

test('imports are followed as bundlers follow them', () => {
  const setup = `import a from './a.wgsl?raw'; import * as b from './lib/index.js'; import { c } from '@/c';
    import { d } from 'pkg/d'; import e from '#e'; const { f } = require('./f.cjs');`;
  const others = {
    'a.wgsl': 'A',
    'lib/index.ts': 'export * from "./one"; export { default as two } from "./two";',
    'lib/one.ts': 'export const one = 1;',
    'lib/two.js': 'export default "2";',
    'tsconfig.json': '{ "extends": "./base", /* comment */ }',
    'base.json': '{ "compilerOptions": { "paths": { "@/*": ["source/*"] } } }',
    'source/c.ts': 'const x = "C"; export { x as c };',
    'package.json': '{ "imports": { "#e": "./e.js" } }',
    'e.js': 'export default "E";',
    'f.cjs': 'module.exports = { f: "F" };',
    'node_modules/pkg/package.json': '{ "name": "pkg", "exports": { "./d": "./src/d.js" } }',
    'node_modules/pkg/src/d.js': 'export const d = "D";',
  };
  assert.deepEqual(valuesOf('a + b.one + b.two + c + d + e + f', setup, others), ['A12CDEF']);
});

test("a function's calls are its variants, in other files too, but not in tests", () => {
  const found = find({
    'a.js': `export function make({ size = 1 }) { return ${template('size')}; } make({});`,
    'b.js':
      'import { make as build } from "./a.js"; const wrap = (n) => build({ size: n }); wrap(2); wrap(3);',
    'c.js': 'function make() {} make({ size: 4 });',
    'a.test.js': 'import { make } from "./a.js"; make({ size: -1 });',
  });
  assert.deepEqual(fillings(found), ['1', '2', '3']);
  assert.equal(found.shaders[0].isGuessed, false);
});

test('an unknown condition is guessed both ways, and alike wherever it stands', () => {
  const found = find({
    'a.js': `export const f = (o) => wgsl\`${MAIN}\n#if \${o.on}\n\${!o.on ? 'off' : 'on'}\`;`,
  });
  assert.deepEqual(fillings(found), ['\n#if 1\non', '\n#if 0\noff']);
  assert.equal(found.shaders[0].isGuessed, true);
  assert.deepEqual(valuesOf('(t === 1 ? "a" : "") + (t === 2 ? "b" : "")').sort(), ['', 'a', 'b']);
  const guarded = find({ 'a.js': `if (on) use(${template('on ? "on" : "off"')});` });
  assert.deepEqual(fillings(guarded), ['on']);
});

test('a module takes in the strings and files that make it', () => {
  const source = `import head from './h.wgsl'; const body = \`${MAIN}\`;
    device.createShaderModule({ code: head.replace('{T}', type) + body });`;
  const {
    shaders: [body, module],
  } = find({ 'a.js': source, 'h.wgsl': 'alias A = {T};' });
  assert.deepEqual(module.texts, [`alias A = ?;${MAIN}`]);
  assert.deepEqual(module.includes, [{ file: absolute('h.wgsl'), offset: 0, length: 14 }, body.at]);
  assert.deepEqual([body.mayBeJoined, module.mayBeJoined], [true, false]);
});

test('escapes and line ends keep their places', () => {
  const source = `x = \`${MAIN}\r\n//\\\`a\\n\${1}b\``;
  const [pieces] = find({ 'a.js': source }).shaders[0].variants;
  assert.deepEqual(
    pieces.slice(1).map(({ kind, text, from }) => [kind, text, source.substr(from.offset, from.length)]),
    [
      ['computed', '`', '\\`'],
      ['written', 'a', 'a'],
      ['computed', '\n', '\\n'],
      ['computed', '1', '${1}'],
      ['written', 'b', 'b'],
    ],
  );
  const [{ slots, hasEscapes }] = hosts.findTemplates(absolute('a.js'), source);
  assert.deepEqual([slots[0].offset, hasEscapes], [source.indexOf('${'), true]);
});

test('other text is left alone', () => {
  for (const source of [
    '/* wgsl */ `#version 300 es\nvoid main() {}`',
    `const help = \`Write ${MAIN} to start\``,
    `const sample = \`const code = "${MAIN}";\``,
    '/* wgsl */ `let x = vec2f(1); return x;`',
    `test('rejects this', () => { compile(\`${MAIN}\`); });`,
    `// umber-skip\nconst code = \`${MAIN}\`;\n\ndevice.createShaderModule({ code });`,
    `x = \`${MAIN}\`;\n//# sourceMappingURL=a.js.map\n`,
    'helpers.createShaderModule(load(), "A label");',
  ]) {
    assert.deepEqual(find({ 'a.js': source }), { shaders: [], problems: [] }, source);
  }
});

test('pages and components', () => {
  const page = `<!-- <script>\`${MAIN}\`</script> --><script type="text/wgsl" id="s">${MAIN}</script>
    <script>const n = '&amp;';</script>
    <script>device.createShaderModule({ code: document.getElementById('s').textContent + n + SHARED });</script>`;
  const { shaders } = find({ 'a.html': page, 'shared.js': 'const SHARED = 1;' });
  assert.deepEqual(
    shaders.map(({ texts }) => texts),
    [[MAIN], [`${MAIN}&amp;1`]],
  );
  const component = `<template><p v-if="a < b"/></template><script lang="ts">const n: number = 2; use(${template('n')})</script>`;
  for (const name of ['a.vue', 'a.svelte']) assert.deepEqual(fillings(find({ [name]: component })), ['2']);
  assert.deepEqual(fillings(find({ 'a.tsx': `const a = <Canvas code={${template('3 as number')}} />;` })), [
    '3',
  ]);
});

test('what an engine adds or rewrites', () => {
  const files = {
    'a.js': 'use(`varying uv: vec2f;\n@fragment fn f() -> @location(auto) f16 {}`)',
    'b.js':
      'head += "enable f16;\\n"; add({ frames: { type: "f32" } }, `@group(0) @binding(0) var tex: T;`);',
  };
  assert.deepEqual(find(files).shaders[0].texts, ['enable f16;\n?\n@fragment fn f() -> @location(?) f16 {}']);
  const names = ['frames', 'tex', 'head', 'typo'];
  assert.deepEqual(
    names.filter((name) => hosts.isSuppliedByHost(name, readerOf(files))),
    ['frames', 'tex'],
  );
});

test('a syntax error is one problem, at its place', () => {
  const page = `<p>\n<script>\nconst a = \`${MAIN}\`;\nconst = 1;</script><script>{{ no shader }}</script>`;
  const { problems } = find({ 'a.html': page });
  assert.deepEqual(
    problems.map(({ code, at }) => [code, at.offset]),
    [['host-syntax', page.indexOf('= 1')]],
  );
  const deep = find({ 'a.js': `x = ${'['.repeat(50_000)}\`${MAIN}\`${']'.repeat(50_000)}` });
  assert.match(deep.problems[0].message, /nested too deeply/);
});

test('a string or a template that is never closed is reported where it is', () => {
  for (const [open, distance] of [
    ["'", 0],
    ['`', 1],
  ]) {
    const script = `const a = \`${MAIN}\`;\nuse(${open}x)`;
    for (const [file, text] of [
      ['a.js', script],
      ['a.html', `<p>Some text<script>${script}</script>`],
    ]) {
      const { problems } = find({ [file]: text });
      assert.deepEqual(
        problems.map(({ at }) => at.offset),
        [text.indexOf(`${open}x)`) + distance],
      );
    }
  }
});

test('work is bounded', () => {
  const doubling = (first) =>
    `const a0 = ${first};${Array.from({ length: 40 }, (_, i) => `const a${i + 1} = a${i} + a${i};`).join('')}`;
  const bomb = find({ 'a.js': `${doubling(`"${'x'.repeat(100)}"`)} use(${template('a40')})` });
  assert.deepEqual(
    bomb.problems.map(({ code }) => code),
    ['expansion-too-large'],
  );
  const calls = find({ 'a.js': `const f = (n) => n ? f(n - 1) + f(n - 1) : 1; use(${template('f(40)')})` });
  assert.deepEqual(calls.shaders[0].texts, ['?']);
  assert.ok(valuesOf(Array.from({ length: 40 }, (_, i) => `(c${i} ? "a" : "b")`).join('+')).length <= 16);
  assert.deepEqual(valuesOf(Array(500).fill('"a"').join('+')), ['a'.repeat(500)]);
});

test('a script may start with a hashbang, a pragma or a huge blank comment', () => {
  const starts = ['#!/usr/bin/env node\n', '// @flow\nnew Set<string>();', `/*${' '.repeat(2_000_000)}*/`];
  for (const start of starts) {
    assert.deepEqual(fillings(find({ 'a.js': `${start}use(${template('1')})` })), ['1']);
  }
});

test('a guess does not lead into a branch that is there to fail', () => {
  assert.deepEqual(valuesOf('n === 1 ? "a" : n === 2 ? "b" : "\\nERROR: bad n"').sort(), ['a', 'b']);
});
