// Sweeps of declarations, attributes and statements, in the form of those in expression-sweeps.js.
import * as wgsl from './vocabulary.js';

const { words, ENABLE_ALL } = wgsl;

const PRELUDE = `${ENABLE_ALL}override n = 2; const k = 2; struct S { a: f32, b: vec2u } struct B { a: bool }
struct Open { a: u32, b: array<u32> } struct A { a: atomic<u32> } struct W { a: atomic<vec2u> } struct R { a: array<f32, 2> }\n`;
const TYPES = [
  ...words(
    'bool i32 f16 vec3f vec2<bool> mat2x2f array<f32,2> array<u32,n> array<u32,n*2> buffer<n> S B Open A W R',
  ),
  ...words('texture_2d<f32> texture_external texture_storage_2d<r32uint,read_write> vec2 array k read'),
  ...wgsl.MEMORY_TYPES,
];
const SPACES = [
  '',
  ...wgsl.ADDRESS_SPACES.flatMap((space) => [space, ...wgsl.ACCESS_MODES.map((mode) => `${space},${mode}`)]),
];
const NESTINGS = words(
  '% array<%,2> array<%> array<%,n> vec2<%> mat2x2<%> atomic<%> texture_2d<%> ptr<function,%>',
);
const PLACES = [
  'alias X = %;',
  'struct X { a: % }',
  'struct X { a: %, b: u32 }',
  'struct X { @size(64) a: % }',
  'fn f(a: %) {}',
  'fn f() -> % { return %(); }',
  'fn f() { var a: %; }',
  'fn f() { let a = %(); }',
  'const a = %();',
  'override a: %;',
];
const NUMBERS = words(
  '0 1 -1 2 3 4 16 1u 4i 1.0 1f true k n n*2 k*8 65535 65536 2147483647 2147483648 4294967295u 4294967296 vec2(4).x S',
);
const IO_TYPES = words(
  'bool u32 i32 f32 f16 vec2u vec3u vec4f vec4h mat2x2f array<f32,1> array<f32,8> array<f32,9> S',
);
const IO = [
  '',
  '@location(0)',
  '@location(1)',
  '@location(0) @blend_src(0)',
  '@location(0) @blend_src(1)',
  ...wgsl.BUILTIN_VALUES.map((name) => `@builtin(${name})`),
];
const STAGES = ['@vertex', '@fragment', '@compute @workgroup_size(1)', ''];
const FLOW = [
  '',
  'break;',
  'continue;',
  'return;',
  'discard;',
  'if c { break; }',
  'if c { continue; }',
  'if c { return; } else { break; }',
  'loop {}',
  'loop { break; }',
  'let x = 1;',
  '_ = x;',
  'workgroupBarrier();',
  'break if c;',
];
const VIEWS = words(
  'v v.x v.xy v.xx v.zyx.xy v.xy.x v.xy[0] v.xy[i] v[i] p p.x p.xy p[0] (*p).yx *p (v) (v.xy) (&v).xy m[0] m[0].xy l l.x u.x u.xy s.a.xy a t k n _',
);

// Declarations and uses of the name %. Those that start with a space are statements.
const NAMED = [
  ...[
    '',
    'const % = 1;',
    'alias % = i32;',
    'struct % { %: i32 }',
    'fn %() {}',
    'var<private> %: i32;',
    'override % = 1;',
  ],
  ...[
    'alias # = %;',
    'const # = %;',
    'const # = %(1);',
    'struct # { @size(%) m: f32 }',
    'fn #(%: %) {}',
    'var<%> #: i32;',
  ],
  ...[
    'fn #(%: i32) { let % = 1; }',
    'fn #(%: i32) { { let % = %; } }',
    'fn #(%: i32) -> % { return %; }',
    'const % = n0;',
  ],
  ...[
    '@compute @workgroup_size(%) fn #() { let % = 1; }',
    '@fragment fn #(@location(%) %: vec4f) {}',
    'alias # = ptr<storage, i32, %>;',
  ],
  ...[
    ' let % = 1;',
    ' var %: %;',
    ' const % = %;',
    ' _ = %;',
    ' %();',
    ' _ = %(1);',
    ' { let % = 1; }',
    ' var #: array<i32, %>;',
  ],
  ...[
    ' for (var % = 0; % < 1; %++) { let % = 1; }',
    ' loop { let % = 1; continuing { let % = %; break if % > 0; } }',
  ],
];

export const DECLARATION_SWEEPS = {
  'types in places': [
    [PLACES, NESTINGS, TYPES],
    (place, nesting, type) => PRELUDE + place.replaceAll('%', nesting.replace('%', type)),
  ],
  variables: [
    [['% ', '@group(0) @binding(0) % ', 'fn f() { % }'], SPACES, NESTINGS.slice(0, 4), TYPES],
    (place, space, nesting, type) =>
      PRELUDE + place.replace('%', `var${space && `<${space}>`} v: ${nesting.replace('%', type)};`),
  ],
  'pointer types': [
    [
      ['alias X = %;', 'fn f(p: %) {}', 'fn f(p: %) { let q = *p; }', 'fn f(p: %) { _ = p; let q = &*p; }'],
      SPACES,
      TYPES,
    ],
    (place, space, type) =>
      PRELUDE + place.replace('%', `ptr<${[space.split(',')[0], type, ...space.split(',').slice(1)]}>`),
  ],
  initializers: [
    [
      [
        'const',
        'override',
        'var<private>',
        'var<workgroup>',
        'fn f() { const',
        'fn f() { let',
        'fn f() { var',
      ],
      ['', ...wgsl.VALUE_TYPES.map((type) => `: ${type}`)],
      [...wgsl.LITERALS, ...words('n n*1.5 array(n,1) S() frexp(1.0) g g() &p p')],
    ],
    (start, type, value) =>
      `${PRELUDE}var<private> p: i32; fn g() -> i32 { return 1; }\n${start} v${type} = ${value};${start.includes('{') ? '}' : ''}`,
  ],
  'numbers in places': [
    [
      [
        ...[
          'struct X { @align(%) a: f32 }',
          'struct X { @size(%) a: f32 }',
          'struct X { @location(%) a: f32 }',
          '@id(%) override o = 1;',
        ],
        ...[
          '@group(%) @binding(0) var t: sampler;',
          '@group(0) @binding(%) var t: sampler;',
          'alias X = array<u32, %>;',
        ],
        ...[
          'alias X = buffer<%>;',
          'var<workgroup> w: array<u32, %>;',
          'var<workgroup> w: buffer<%>;',
          'fn f() { var a: array<u32, %>; }',
        ],
        ...[
          '@compute @workgroup_size(%) fn f() {}',
          '@compute @workgroup_size(1u, %) fn f() {}',
          '@compute @workgroup_size(%, %, %) fn f() {}',
        ],
        ...[
          '@compute @workgroup_size(8) @subgroup_size(%) fn f() {}',
          'fn f() { switch 1u { case %, 2, default {} } }',
          'fn f() { switch % { case 1, default {} } }',
        ],
        ...[
          'fn f() { _ = array(1, 2, 3)[%]; }',
          'fn f(p: ptr<storage, array<u32>>) { _ = p[%]; }',
          'fn f(p: ptr<workgroup, array<u32, n>>) { _ = p[%]; }',
          'const_assert %;',
        ],
        ...[
          'struct X { @location(0) @blend_src(%) a: vec4f, @location(0) @blend_src(1) b: vec4f }',
          'struct X { @align(%) a: vec4f } @group(0) @binding(0) var<storage> x: X;',
        ],
      ],
      NUMBERS,
    ],
    (place, number) => PRELUDE + place.replaceAll('%', number),
  ],
  'attributes in places': [
    [
      [
        '% fn f() {}',
        '% fn f() -> f32 { return 1; }',
        'fn f(% a: f32) {}',
        'fn f() -> % f32 { return 1; }',
        'fn f() % {}',
        '% struct X { a: f32 }',
        'struct X { % a: vec4f }',
        '% var<private> v: f32;',
        '% var v: sampler;',
        '% override o: f32;',
        '% const c = 1;',
        '% alias X = f32;',
        '% const_assert true;',
        '@fragment fn f(@location(1) % a: f32) {}',
        '@fragment fn f() -> @location(0) % vec4f { return vec4f(); }',
      ].concat(
        [
          '% var v: f32;',
          '% {}',
          '% if true {}',
          'if true % {} else % {}',
          'if true {} else % if true {}',
          '% switch 1 % { default % {} }',
          'switch 1 { % default {} }',
          '% loop % { continuing % { break if true; } }',
          'loop { break; % continuing {} }',
          '% for (;false;) % {}',
          '% while false % {}',
          '% return;',
          '% _ = 1;',
          '% ;',
        ].map((body) => `fn f() { ${body} }`),
      ),
      [...wgsl.ATTRIBUTES, '@builtin(position)'],
      ['', ...wgsl.ATTRIBUTES],
    ],
    (place, a, b) => ENABLE_ALL + place.replaceAll('%', `${a} ${b}`),
  ],
  interfaces: [
    [
      STAGES,
      ['in', 'out', 'struct in', 'struct out'],
      IO,
      ['', '@invariant', '@interpolate(flat)', '@interpolate(linear)'],
      IO_TYPES,
      ['', '@builtin(position) z: vec4f', '@location(0) @blend_src(1) z: vec4f'],
    ],
    (stage, way, io, more, type, other) => {
      const [attributes, outer] = way.startsWith('struct') ? ['', 'X'] : [`${io} ${more}`, type];
      const struct = outer === 'X' ? `struct X { ${io} ${more} a: ${type}, ${other} }` : '';
      const position = stage === '@vertex' ? '-> @builtin(position) vec4f { return vec4f(); }' : '{}';
      const rest = way.endsWith('in')
        ? `(${attributes} a: ${outer}) ${position}`
        : `() -> ${attributes} ${outer} { return ${outer}(); }`;
      return `${PRELUDE}${struct}\n${stage} fn f${rest}`;
    },
  ],
  'stages of calls': [
    [
      STAGES,
      [
        '_ = w',
        '_ = &rw',
        '_ = ro',
        '_ = t',
        '_ = tr',
        '_ = im',
        'discard',
        'textureStore(t, vec2(0), vec4(0))',
        '_ = textureLoad(tr, vec2(0))',
        'atomicAdd(&rw, 1)',
        'textureBarrier()',
        '_ = fwidth(1.0)',
        '_ = subgroupElect()',
        '_ = quadSwapX(1)',
        '_ = false && dpdx(1.0) > 0',
        '_ = true || w > 0',
        'const_assert true || w > 0',
      ],
      ['%;', 'if false { %; }', 'return; %;'],
    ],
    (stage, use, place) => `${ENABLE_ALL}var<workgroup> w: u32; var<immediate> im: u32;
@group(0) @binding(0) var<storage, read_write> rw: atomic<u32>; @group(0) @binding(1) var<storage> ro: u32;
@group(0) @binding(2) var t: texture_storage_2d<r32uint, write>; @group(0) @binding(3) var tr: texture_storage_2d<r32uint, read>;
fn g() { ${place.replace('%', use)} }
${stage} fn f() ${stage === '@vertex' ? '-> @builtin(position) vec4f { g(); return vec4f(); }' : '{ g(); }'}`,
  ],
  behaviours: [
    [
      [
        'loop { % % continuing { % } }',
        'loop { % continuing { % % } }',
        'for (;;) { % % } %',
        'while c { % % } %',
        'loop { switch 1 { case 0 { % } default { % } } % }',
        'loop { continuing { loop { % % } % } }',
        'loop { { % } % continuing { % break if c; } }',
      ],
      FLOW,
      FLOW,
      FLOW,
      ['', '-> i32'],
    ],
    (shape, a, b, c, result) => {
      const parts = [a, b, c];
      const body = shape.replace(/%/g, () => parts.shift());
      return `var<private> c: bool; const x = 1; fn f() ${result} { ${result ? body.replaceAll('return', 'return 1') : body} }`;
    },
  ],
  'memory views': [
    [
      [
        '% = %;',
        '% += 1;',
        '% <<= vec2(1u);',
        '% *= vec2(2);',
        '%++;',
        '_ = %;',
        '_ = &%;',
        '_ = *%;',
        'let q = %;',
        'var q = %;',
        'g(%);',
        'g(&%);',
        '% = vec2(1);',
        '% = 1;',
        '_ = %[1];',
        '_ = %[2];',
        '_ = -%;',
        '_ = vec4(%);',
        'for (% = %; false; %--) {}',
        '%;',
      ],
      VIEWS,
    ],
    (
      use,
      view,
    ) => `${PRELUDE}struct X { a: vec3i } @group(0) @binding(0) var<uniform> u: vec3i; var<workgroup> a: atomic<i32>;
@group(0) @binding(1) var t: sampler; fn g(p: ptr<function, vec3i>) {}
fn f(i: i32) { var v: vec3i; var m: mat2x2f; var s: X; let p = &v; let l = v; ${use.replaceAll('%', view)} }`,
  ],
  aliases: [
    [
      [
        '',
        '_ = *a;',
        '*a = 1;',
        '_ = a;',
        'let c = a; *c += 1;',
        'h(a);',
        '_ = false && *a == 0;',
        'return; *a = 1;',
      ],
      [
        '',
        '_ = *b;',
        '*b = 1;',
        '(*b)++;',
        '_ = v;',
        'v = 1;',
        '_ = &v;',
        'h(&v);',
        'h(b);',
        '_ = x[0];',
        'x[1] = 1;',
      ],
      [
        '&v, &v',
        '&v, &w',
        '&w, &w',
        'p, &w',
        '&w, p',
        '&x[0], &x[1]',
        '&x[0], &w',
        '&x.x, &w',
        'q, &w',
        'q, q',
      ],
      ['', '_ = *p;', '*p = 1;'],
      ['private', 'workgroup'],
    ],
    (first, second, pointers, inner, space) => `var<${space}> v: i32; var<${space}> w: i32;
var<${space}> x: array<i32, 2>; alias P = ptr<${space}, i32>;
fn h(p: P) { ${inner} } fn g(a: P, b: P) { ${first} ${second} } fn f(q: P) { let p = &v; g(${pointers}); }`,
  ],
  scopes: [
    [NAMED, NAMED, NAMED, words('a f32 vec2 read sin private')],
    (a, b, c, name) => {
      const parts = [a, b, c].map((part, i) => part.replaceAll('%', name).replaceAll('#', `n${i}`));
      const isLocal = (part) => part.startsWith(' ');
      return `${parts.filter((part) => !isLocal(part)).join('\n')}\nfn f() {${parts.filter(isLocal).join('')} }`;
    },
  ],
  'short circuits': [
    [
      [
        'const r = false && %;',
        'const r = true && %;',
        'override r = false && %;',
        'override r = n == 0 && %; @compute @workgroup_size(1) fn main() { _ = r; }',
        ...[
          'let r = false && %;',
          'const r = true || %;',
          'let r = n == 0 && %;',
          'let r = l == 0 && %;',
          'let r = n == 2 && (false && %);',
          'const_assert !(false && %);',
          'var r: array<u32, 1 + u32(false && %)>;',
        ].map((body) => `@compute @workgroup_size(1) fn main() { let l = 1; ${body} }`),
      ],
      [
        '1 / 0',
        'l / 0',
        'n / 0',
        '1 / (n - 2)',
        'l',
        'n',
        'g()',
        'sqrt(-1.0)',
        'i32(4294967296)',
        '1i + 4294967296',
        'array(1, 2)[2]',
        'array(1, 2)[n]',
        'vec2(1, l)[2]',
        'array<i32, 1 / 0>()[0]',
        'array<i32, 1 + 1>(1, 2)[0]',
        'array<i32, n>()[0]',
        '1u << 32',
        'u32(l) << 32',
        'clamp(l, 2, 1)',
        '1 << (k - 3)',
        'subgroupBroadcast(1, 1 + 1)',
        'subgroupBroadcast(1, 200)',
        'subgroupBroadcast(1, l)',
        '1e39 * 1f',
        'k / 0',
      ],
    ],
    (place, operand) => ({
      code: `${PRELUDE}fn g() -> i32 { return 1; }\n${place.replace('%', `(${operand}) == 0`)}`,
      entryPoint: place.includes('main') ? 'main' : undefined,
    }),
  ],
};
