// Sweeps of characters and tokens, in the form of those in expression-sweeps.js.
import { BINARY_OPERATORS, words } from './vocabulary.js';

const optional = (text) => ['', ...words(text)];
const repeated = (times, list) => Array.from({ length: times }, () => list);

const OPERATORS = [...BINARY_OPERATORS, ',', '= ', '>=', '>>='];
const TERMS = words(
  'a (a) -a a[a>1] g(a<a,a>a) vec2<i32>(a).x array<i32,1<<1>()[0] array<i32,(2>1)>() (a<a) b',
);
const STATEMENT_TOKENS = optional(
  'a _ = ; ( ) { } , : . x * & ++ -- - 1 g() var let if else i32 < > += break',
);

export const TEXT_SWEEPS = {
  numbers: [
    [
      optional('0x 0X 0 .'),
      optional(
        '0 1 01 9 f 7fffffff 80000000 65504 65520 100000000 8000000000000000 9223372036854775807 340282356779733661637539395458142568448',
      ),
      optional('. .0 .8 .f .ffc .ffe .fffffe .ffffff .00000000000000000001 .fffffffffffff8'),
      optional(
        'e e0 E+1 e-46 e38 e39 e308 e309 e-400 e99999999999 p p0 P-24 p-25 p15 p16 p127 p128 p-149 p-150 p1023 p1024 p-1074 p-1075 p99999999999',
      ),
      optional('i u f h F l'),
    ],
    (...parts) => `enable f16; const a = ${parts.join('')};`,
  ],
  characters: [
    [
      [
        'const a% = 1;',
        'const %a = 1;',
        'const%a = 1;',
        '// a%const a = ;',
        '/* % */',
        '/*%/ const a = 1; /%*/',
        '%',
        '/*/%*/',
      ],
      ...repeated(2, [
        ...'_1*/ \t\n\v\f\r\0\x7f\x85\xa0\xb7é\u0300\u200c\u200e\u200f\u2028\u2029\ufeff\u2118\u{1d400}\u{1e4d0}\u{1f600}',
        '',
      ]),
    ],
    (place, a, b) => place.replaceAll('%', a + b),
  ],
  'operators and templates': [
    [
      TERMS,
      OPERATORS,
      TERMS,
      OPERATORS,
      TERMS,
      ['', ' '],
      ['_ = %;', 'h(%);', 'let c: array<bool, 2> = array(%);', 'if % {}'],
    ],
    (
      a,
      first,
      b,
      second,
      c,
      gap,
      place,
    ) => `const a = 1; const b = true; fn g(x: bool, y: bool) -> i32 { return 1; }
fn h(x: bool, y: bool) {} fn f() { ${place.replace('%', () => [a, first, b, second, c].join(gap))} }`,
  ],
  'statement tokens': [
    [
      ['%;', 'for (%;;) { break; }', 'for (;; %) { break; }', 'a = %;', 'var c %;'],
      ...repeated(5, STATEMENT_TOKENS),
    ],
    (place, ...tokens) =>
      `fn g() -> i32 { return 1; } fn f() { var a = 1; ${place.replace('%', () => tokens.join(' '))} }`,
  ],
  'lists and directives': [
    [
      [
        ...[
          'enable %;',
          'requires %;',
          'diagnostic(%);',
          '@diagnostic(%) fn f() {}',
          'const a = 1; enable %;',
          '; enable %;',
        ],
        ...[
          '@fragment fn f(@builtin(%) a: vec4f) {}',
          '@fragment fn f(@location(0) @interpolate(%) a: f32) {}',
          '@fragment(%) fn f() {}',
        ],
        ...[
          '@compute @workgroup_size(%) fn f() {}',
          'fn f() { switch 1 { case % {} } }',
          'struct S { % }',
          'fn f(%) {}',
        ],
        ...[
          'alias A = array<%>;',
          '@group(0) @binding(0) var<%> v: u32;',
          'const a = vec2(%);',
          '@id(%) override a = 1;',
        ],
      ],
      ...repeated(
        2,
        optional(
          'f16 buffer_view off derivative_uniformity a.b a.b.c _ __a position flat either 1 default m:u32 u32 storage read let asm',
        ),
      ),
      optional(', ,, : ;'),
      optional(', ,, :'),
    ],
    (place, a, b, between, after) => place.replace('%', `${a} ${between} ${b} ${after}`),
  ],
};
