// What `translate` does for every target. test/package/glsl.test.js has the text, and test/browser/webgl.test.js runs it.
import assert from 'node:assert/strict';
import test from 'node:test';
import { init, translate } from '../../dist/translate.js';
import { MISSPELLED, VALID } from '../support/shaders.js';

await init();

const TARGETS = [
  { target: 'glsl', version: '300 es' },
  { target: 'glsl', version: '310 es' },
  { target: 'hlsl', version: '5.1' },
  { target: 'hlsl', version: '6.2' },
  { target: 'msl', version: '2.3' },
];
const GLSL = { target: 'glsl', version: '310 es' };
const codesOf = ({ diagnostics }) => diagnostics.map(({ code }) => code);

const TWO_STAGES = `@vertex fn place() -> @builtin(position) vec4f { return vec4f(); }
@fragment fn red() -> @location(0) vec4f { return vec4f(1, 0, 0, 1); }
@fragment fn green() -> @location(0) vec4f { return vec4f(0, 1, 0, 1); }`;

test('a result has the code, and what a host binds', () => {
  const { code, ...rest } = translate(VALID, { ...GLSL, constants: { tile: 16 } });
  assert.match(code, /^#version 310 es\n.*local_size_x = 16,/s);
  assert.deepEqual(rest, {
    ok: true,
    diagnostics: [],
    requirements: [],
    entryPoint: 'main',
    stage: 'compute',
    workgroupSize: [16, 1, 1],
    bindings: [
      { group: 0, binding: 0, kind: 'storage-buffer', name: 'data_block', variable: 'data', slot: 0 },
    ],
    added: [],
    attributes: [],
    extensions: [],
  });
});

test('a bad shader gives diagnostics and no code', () => {
  const result = translate(MISSPELLED, GLSL);
  assert.deepEqual([result.ok, result.code, codesOf(result)], [false, undefined, ['unknown-name']]);
});

test('an entry point is chosen by name, by stage, or as the only one', () => {
  const choose = (options) => {
    const { stage, diagnostics } = translate(TWO_STAGES, { target: 'glsl', ...options });
    return stage ?? diagnostics[0].message;
  };
  assert.equal(choose({ entryPoint: 'green' }), 'fragment');
  assert.equal(choose({ stage: 'vertex' }), 'vertex');
  assert.equal(choose({}), "there are 3 entry points: choose one with 'entryPoint'");
  assert.equal(
    choose({ stage: 'fragment' }),
    "there are 2 fragment entry points: choose one with 'entryPoint'",
  );
  assert.equal(choose({ stage: 'compute' }), 'there is no compute entry point');
  assert.equal(choose({ stage: 'vertex', entryPoint: 'red' }), "'red' is not a vertex entry point");
  assert.equal(choose({ entryPoint: 'blue' }), "there is no entry point named 'blue'");
});

test('a wrong argument is a TypeError that names it', () => {
  for (const [options, name] of [
    [undefined, 'options'],
    [{}, 'options.target'],
    [{ target: 'constructor' }, 'options.target'],
    [{ target: 'glsl', version: '450' }, 'options.version'],
    [{ target: 'glsl', stage: 'pixel' }, 'options.stage'],
    [{ target: 'glsl', surface: 'screen' }, 'options.surface'],
    [{ target: 'glsl', extensions: 'GL_OES_sample_variables' }, 'options.extensions'],
    [{ target: 'glsl', lines: 1 }, 'options.lines'],
    [{ target: 'glsl', bindings: [{ group: 0, binding: 0 }] }, 'options.bindings[0].to'],
  ]) {
    assert.throws(
      () => translate(VALID, options),
      (error) => error instanceof TypeError && error.message.startsWith(`${name} must`),
    );
  }
});

for (const options of TARGETS) {
  test(`each line of ${options.version} has its place in the source`, () => {
    const source = `// é😀
struct Light { power: f32 }
@group(0) @binding(0) var<uniform> light: Light;
const FLOOR = 0.25;
fn dim(by: Light) -> f32 {
  return max(by.power, FLOOR);
}
@fragment fn main() -> @location(0) vec4f {
  var total = 0.0;
  for (var i = 0; i < 3; i++) {
    total += dim(light);
  }
  return vec4f(total);
}`;
    const origins = [{ offset: 0, file: 'lit.wgsl', line: 101 }];
    const { code, lines } = translate(source, { ...options, lines: true, origins });
    const written = code.split('\n').slice(0, -1);
    assert.equal(lines.length, written.length);
    const placeOf = (pattern) => lines[written.findIndex((line) => pattern.test(line))];
    const linesOf = (...patterns) => patterns.map((pattern) => placeOf(pattern).line);
    assert.deepEqual(
      linesOf(/^struct Light/, /FLOOR =/, /^float dim/, /return max/, /for \(/, /total \+=/),
      [2, 4, 5, 6, 10, 11],
    );
    const { offset, length, origin } = placeOf(/total \+=/);
    assert.equal(source.slice(offset, offset + length), 'total += dim(light)');
    assert.deepEqual(origin, { file: 'lit.wgsl', line: 111, column: 5 });
    assert.equal(placeOf(/^$/), null);
    assert.equal(translate(source, options).code, code);
  });
}

test('a uniform that GLSL adds for the draw has no place in the source', () => {
  const source =
    '@vertex fn main(@builtin(instance_index) i: u32) -> @builtin(position) vec4f { return vec4f(f32(i)); }';
  const { code, lines } = translate(source, { ...GLSL, lines: true });
  assert.equal(
    lines[code.split('\n').findIndex((line) => /^uniform uint \w*first_instance/.test(line))],
    null,
  );
});

for (const options of TARGETS) {
  test(`names of every length are kept whole and legal in ${options.target} ${options.version}`, () => {
    const names = Array.from({ length: 50 }, (_, length) => `v${'q'.repeat(length)}`);
    const body = names.map((name) => `let ${name} = x + 1; let ${name}__z = ${name}; x = ${name}__z;`);
    const { code } = translate(shader('', body.join('\n')), options);
    for (const name of names) assert.match(code, new RegExp(`\\b${name}_z = ${name};`));
    assert.doesNotMatch(code, /__/);
  });
}

const times = (n, item, separator = '\n') => Array.from({ length: n }, (_, i) => item(i)).join(separator);
const shader = (declarations, body) =>
  `${declarations} @fragment fn main(@builtin(position) at: vec4f) -> @location(0) u32 { var x = u32(at.x); ${body} return x; }`;

/** Shapes for which a simple writer's text would grow with the square of the source, or faster. */
const GROWING = {
  'continues in a loop with a long continuing part': (n) =>
    shader(
      '',
      `loop { ${times(n, (i) => `if x == ${i} { continue; }`)} continuing { ${times(n, () => 'x *= 3;')} break if x > 9; } }`,
    ),
  'loops within continuing parts': (n) =>
    shader(
      '',
      `${'loop { if x > 1 { continue; } if x > 2 { continue; } continuing {'.repeat(n / 4)} x++; ${'break if x > 9; } }'.repeat(n / 4)}`,
    ),
  'operands that a polyfill repeats': (n) =>
    shader('', `x = u32(${'abs('.repeat(n)}i32(x)${' % 7)'.repeat(n)});`),
  'a long sum': (n) => shader('', `x = x${' + x'.repeat(50 * n)};`),
  'a chain of else ifs': (n) =>
    shader(
      '',
      times(5 * n, (i) => `if x == ${i} { x++; }`, ' else '),
    ),
  'a table that is used often': (n) =>
    shader(
      `const table = array(${times(n, (i) => `${i}u`, ',')});`,
      times(n, () => 'x += table[x];'),
    ),
  'a large zero that is used often': (n) =>
    shader(
      '',
      times(n, () => `{ var a: array<u32, ${n * 10}>; x += a[x]; }`),
    ),
  'constants that share their parts': (n) =>
    shader(
      `const c0 = array(${times(n, (i) => `${i}u`, ',')}); const c1 = array(${times(n, () => 'c0', ',')});`,
      'x = c1[x][x];',
    ),
  'a long name that is used often': (n) =>
    shader(
      `alias T = ${'S'.repeat(n * 10)}; struct ${'S'.repeat(n * 10)} { a: u32 }`,
      times(n, () => 'x = T(x).a;'),
    ),
  'a chain of calls': (n) =>
    shader(
      `fn f0(a: u32) -> u32 { return a; } ${times(10 * n, (i) => `fn f${i + 1}(a: u32) -> u32 { return f${i}(a) + f${i}(1); }`)}`,
      `x = f${10 * n}(x);`,
    ),
};

for (const [name, sourceOf] of Object.entries(GROWING)) {
  test(`the code grows linearly with ${name}`, () => {
    for (const options of TARGETS) {
      const [small, large] = [80, 240].map((n) => {
        const { code, diagnostics } = translate(sourceOf(n), options);
        assert.deepEqual(diagnostics, []);
        return code.length / sourceOf(n).length;
      });
      assert.ok(large < 1.5 * small, `${options.version}: ${small} and then ${large} bytes for each byte`);
    }
  });
}

test('the limit on the length of the code', () => {
  const name = 'S'.repeat(120);
  const source = (n) =>
    shader(`struct ${name} { a: u32 } alias T = array<${name}, 64>; fn f(t: T) {}`, 'f(T());'.repeat(n));
  assert.ok(translate(source(7000), GLSL).code.length > 50 << 20);
  assert.deepEqual(codesOf(translate(source(9000), GLSL)), ['limit-exceeded']);
  assert.ok(translate(VALID, GLSL).ok);
});

test('the deepest nesting that is allowed fits the stack', () => {
  const nest = (n, open, middle, close) => open.repeat(n) + middle + close.repeat(n);
  for (const source of [
    shader('', nest(60, 'switch x { default { for (var i = 0; i < 2; i++) {', 'x++;', '} } }')),
    shader('', nest(250, 'if x > 0 {', `x = ${nest(250, 'u32(x > 0 && ', 'x', ' > 1)')};`, '}')),
    shader(`var<private> v: ${nest(250, 'array<', 'u32', ', 1>')};`, `x = v${'[x]'.repeat(250)};`),
  ]) {
    for (const options of TARGETS.slice(1)) assert.deepEqual(codesOf(translate(source, options)), []);
  }
});

test("ldexp's two factors reach zero, so that the largest float can vanish", () => {
  const source = `@fragment fn main(@location(0) x: f32) -> @location(0) f32 { return ldexp(x, i32(x)); }`;
  for (const target of ['glsl', 'hlsl']) {
    const [, least] = translate(source, { target }).code.match(/clamp\(exponent, (-\d+)/);
    assert.equal((least >> 1) + 127, 0, target);
  }
});
