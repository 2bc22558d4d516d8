import assert from 'node:assert/strict';
import test from 'node:test';
import { format, init } from '../../dist/editor.js';
import { ROOT } from '../../scripts/lib/process.js';
import { readShaders } from '../conformance/mutants.js';
import { Random } from '../gpu/generator/random.js';

await init();

/** Each «…» is a hole. */
function formatted(source, style = {}) {
  const ranges = [...source.matchAll(/«[^»]*»/g)].map(({ 0: text, index }) => ({
    offset: index,
    length: text.length,
  }));
  const { ok, code, diagnostics } = format(source, { ...style, holes: { ranges } });
  assert.ok(ok, `${diagnostics[0]?.message}\n${source}`);
  return code;
}

function becomes(source, lines, style) {
  const expected = `${lines.join('\n')}\n`;
  assert.equal(formatted(source, style), expected);
  assert.equal(formatted(expected, style), expected);
}
const stays = (lines, style) => becomes(lines.join('\n'), lines, style);

test('declarations and statements are spaced as the specification has them', () => {
  becomes(
    'enable f16;struct S{@size(16)a:f32,b:array<vec2<u32>,2>};@group(0)@binding(0)var<storage,read>s:S;' +
      '@compute@workgroup_size(8,1,)fn main(){var a=-s.b[0].x;let p=&a;*p*=- -2;a=a--1;a--;' +
      'if(a>1){}else if!true{return;}else{discard;}for(;;){}for(var i=0;i<2;i++){}' +
      'switch a{case 1,2,:{}default{}}loop{continuing{break if a<1;}}}',
    [
      'enable f16;',
      '',
      'struct S {',
      '  @size(16) a: f32,',
      '  b: array<vec2<u32>, 2>,',
      '};',
      '',
      '@group(0) @binding(0) var<storage, read> s: S;',
      '',
      '@compute @workgroup_size(8, 1)',
      'fn main() {',
      '  var a = -s.b[0].x;',
      '  let p = &a;',
      '  *p *= - -2;',
      '  a = a - -1;',
      '  a--;',
      '  if (a > 1) {} else if !true {',
      '    return;',
      '  } else {',
      '    discard;',
      '  }',
      '  for (;;) {}',
      '  for (var i = 0; i < 2; i++) {}',
      '  switch a {',
      '    case 1, 2: {}',
      '    default {}',
      '  }',
      '  loop {',
      '    continuing {',
      '      break if a < 1;',
      '    }',
      '  }',
      '}',
    ],
  );
});

test('long lines break from the outside in', () => {
  becomes(
    'fn shade(normal: vec3f, light: vec3f, view: vec3f) -> vec3f { let glow = ambient * occlusion + albedo;' +
      'let color = diffuse * shadow + specular * fresnel + emission * exposure;' +
      'if first_condition && second_condition && third { return normalize(mix(first_color, second_color, amount_of_blend)); }' +
      'return mix(first_color, second_color, t); }',
    [
      'fn shade(',
      '  normal: vec3f,',
      '  light: vec3f,',
      '  view: vec3f,',
      ') -> vec3f {',
      '  let glow =',
      '    ambient * occlusion + albedo;',
      '  let color = diffuse * shadow',
      '    + specular * fresnel',
      '    + emission * exposure;',
      '  if first_condition && second_condition',
      '      && third {',
      '    return normalize(mix(',
      '      first_color,',
      '      second_color,',
      '      amount_of_blend,',
      '    ));',
      '  }',
      '  return mix(',
      '    first_color, second_color, t,',
      '  );',
      '}',
    ],
    { width: 40 },
  );
});

test('tables keep their rows, and a long matrix gets a line for each column', () => {
  becomes('const m = mat2x2f(1, 0,\n 0, 1) * v;', ['const m = mat2x2f(', '  1, 0,', '  0, 1,', ') * v;']);
  stays(['const t = array(', '  1, 2, 3, // odd', '', '  4,', ');']);
  becomes('const a = max(1,\n 2);', ['const a = max(1, 2);']);
  becomes(
    'const m = mat2x3f(0.125, 0.25, 0.5, 0.625, 0.75, 0.875);',
    ['const m = mat2x3f(', '  0.125, 0.25, 0.5,', '  0.625, 0.75, 0.875,', ');'],
    { width: 36 },
  );
});

test('a table in a template list is joined, and does not part a declaration from its attributes', () => {
  becomes('@group(0) @binding(0) var<storage> a: array<f32, array(1,\n2)[0]>;', [
    '@group(0) @binding(0) var<storage> a: array<f32, array(1, 2)[0]>;',
  ]);
});

test('comments stay with what they speak of', () => {
  becomes(
    '\n\n// Top.\n\n\nstruct S { // Opening.\na: f32, // First.  \nlonger: f32 // Last.\n// Closing.\n}\n' +
      '     /**\n * Starred.\n */\nfn f(/* none */) {\n\nlet a = g(/* x */1, 2 /* y */); /* After. */\n\n\n' +
      'let b = 1 + // Why.\n2;\nif a {\n// Only.\n} // Then.\nelse { /* nothing */ }\n\n}\n// End.',
    [
      '// Top.',
      '',
      'struct S {     // Opening.',
      '  a: f32,      // First.',
      '  longer: f32, // Last.',
      '  // Closing.',
      '}',
      '',
      '/**',
      ' * Starred.',
      ' */',
      'fn f(/* none */) {',
      '  let a = g(/* x */ 1, 2 /* y */); /* After. */',
      '',
      '  let b = 1 + // Why.',
      '    2;',
      '  if a {',
      '    // Only.',
      '  } // Then.',
      '  else { /* nothing */ }',
      '}',
      '// End.',
    ],
  );
});

test('a comment turns it off for a region', () => {
  const region = '// umber-format off\nconst  a =  array( 1,2 , );\n      // umber-format on';
  becomes(`const b=1;\n${region}\nconst c=2;`, ['const b = 1;', region, 'const c = 2;']);
  assert.equal(
    formatted('const b=1;\n// umber-format off\nconst  c=2; '),
    'const b = 1;\n// umber-format off\nconst  c=2; ',
  );
});

test('the indent and the line ends are kept to', () => {
  assert.equal(formatted('fn f(){\r\nf();}', { indent: 'tab' }), 'fn f() {\r\n\tf();\r\n}\r\n');
  assert.equal(formatted('fn f(){f();}', { indent: 4, margin: ' ' }), ' fn f() {\n     f();\n }\n');
  assert.equal(formatted(' \n'), '');
  for (const style of [{ indent: 0 }, { indent: '  ' }, { width: -1 }, { margin: '>' }]) {
    assert.throws(() => format('', style), TypeError);
  }
});

test('a syntax error changes nothing, and other errors do not matter', () => {
  const { ok, code, diagnostics } = format('fn f(){let a=1}');
  assert.deepEqual([ok, code, diagnostics[0].code], [false, 'fn f(){let a=1}', 'expected-token']);
  stays(['const a: u32 = unknown(1.5);']);
  becomes('enable  wgpu_binding_array ;', ['enable wgpu_binding_array;']);
});

test('a comment that a directive leaves open is a syntax error', () => {
  for (const source of [
    '#define A 1 /* open\nconst  a=1;\n\n',
    '#if A\nfn f(){\n#else\nfn g(){ /* /* */\n}',
  ]) {
    const { ok, code, diagnostics } = format(source);
    assert.deepEqual([ok, code, diagnostics[0].code], [false, source, 'unterminated-comment']);
  }
});

test('no line is made to start with `#N`, which would be a directive there', () => {
  const { code } = format('fn f(){g(first_argument, #COUNT, /* c */ #MORE, #{LAST}); #X = 1;}', {
    width: 20,
  });
  assert.doesNotMatch(code, /^ *(\/\* c \*\/ )?#\w/m);
  assert.match(code, /^ *#\{LAST\}/m);
  assert.equal(format(code, { width: 20 }).code, code);
});

test('directives, imports and conditions are copied, and the code around them is formatted', () => {
  becomes(
    '#import a::{\n      b,c }\n#include "x//y"\nimport  p::{q,r};\nfn f(a:u32,\n#ifdef B\nb:u32\n#endif\n){\n' +
      '  #if N>1\nlet c=m::n(#{N}u);\n  #endif\n@if(A&&B) g();}\n@if(C){const d=1;}',
    [
      '#import a::{\n      b,c }',
      '#include "x//y"',
      'import  p::{q,r};',
      'fn f(',
      '  a: u32,',
      '#ifdef B',
      '  b: u32',
      '#endif',
      ') {',
      '  #if N>1',
      '  let c = m::n(#{N}u);',
      '  #endif',
      '  @if(A&&B) g();',
      '}',
      '',
      '@if(C) {',
      '  const d = 1;',
      '}',
    ],
  );
});

test('branches that do not parse together leave the later ones as they are', () => {
  becomes('#ifdef A\nfn f(a:u32){\n#else\nfn f( ){\n#endif\ng();}', [
    '#ifdef A',
    'fn f(a: u32) {',
    '#else\nfn f( ){\n#endif',
    '  g();',
    '}',
  ]);
});

test('a hole keeps its lines, and what it touches', () => {
  becomes('«before» /*\n*/ const a=1;', ['«before»', '/*', ' */ const a = 1;']);
  becomes(
    '«declarations»\nstruct S{a:f32,\n«members»\n}fn f(){\n«statements»\nlet v=vec«n»f(«x».0,«more»);a «op»= 1;}',
    [
      '«declarations»',
      'struct S {',
      '  a: f32,',
      '  «members»',
      '}',
      '',
      'fn f() {',
      '  «statements»',
      '  let v = vec«n»f(«x».0, «more»);',
      '  a «op»= 1;',
      '}',
    ],
  );
});

const shaders = readShaders(
  ['examples', 'web/examples', 'test/gpu/programs'].map((folder) => `${ROOT}/${folder}`),
).filter(({ code }) => format(code).ok);

test('the examples are formatted', () => {
  const examples = readShaders([`${ROOT}/examples`, `${ROOT}/web/examples`]);
  assert.deepEqual(
    examples.filter(({ code }) => format(code).code !== code).map(({ origin }) => origin),
    [],
  );
});

test('with comments and breaks anywhere, nothing is lost and a second run changes nothing', () => {
  const random = new Random(17);
  const squeeze = (text) => text.replace(/[\s,]/g, '');
  for (let round = 0; round < 400; round++) {
    const gaps = [
      ' ',
      '\n',
      '\n\n',
      ' // a\n',
      '\n// b\n',
      ' /* c */ ',
      '\n/* d */ ',
      ' /* e\n f */ ',
      ' /* g */\n',
    ];
    const source = random
      .pick(shaders)
      .code.replace(/\/\/.*/g, '')
      .replace(/ |(?=[(),;{}[\]])|(?<=[([])/g, (gap) => (random.chance(0.06) ? random.pick(gaps) : gap));
    const style = { width: random.between(20, 100) };
    const once = formatted(source, style);
    assert.equal(squeeze(once), squeeze(source));
    assert.equal(formatted(once, style), once);
  }
});
