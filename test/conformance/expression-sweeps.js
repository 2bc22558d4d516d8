// Sweeps of expressions. A sweep is some lists, and a function that makes a case from one item of each.
import * as wgsl from './vocabulary.js';

const { words, ENABLE_ALL } = wgsl;

const inFunction = (body, globals = '') => `${ENABLE_ALL}${globals}\nfn f() { ${body} }`;
const named = (pattern) => wgsl.BUILTINS.filter((name) => pattern.test(name));

const ABSTRACT = words(
  '1 1.0 vec2(1) vec2(1.0) vec3(1) vec3(1.0) vec4(1) vec4(1.0) mat2x2(1,1,1,1) array(1,1)',
);
const CONCRETE = wgsl.VALUE_TYPES.map((type) =>
  /^(mat|array)/.test(type) ? `${type}()` : `${type}(${type.includes('bool') ? true : 1})`,
);
const OPERANDS = [...ABSTRACT, ...CONCRETE];
const FEW_OPERANDS = words(
  '1 1.0 1i 1u 1f 1h true vec2(1) vec2(2.0) vec2i(1) vec2u(1) vec2f(1) vec2h(1) vec2(true) vec3f(1)',
);
const TERNARY = words('clamp extractBits faceForward fma mix refract select smoothstep');
const BINARY = words('atan2 cross distance dot dot4U8Packed dot4I8Packed ldexp max min pow reflect step');
const CONSTRUCTORS = [...wgsl.VALUE_TYPES, ...words('vec2 vec3 vec4 mat2x2 mat3x2 array S')];

/** Values at the edges of each type, and of the domains of the built-ins. */
const EDGES = {
  'abstract-int':
    '0 1 -1 2 31 32 63 64 1024 1025 65504 65520 2147483648 -2147483649 4294967296 9223372036854775807 (-9223372036854775807-1)',
  'abstract-float':
    '0.0 -0.0 0.5 1.0 -1.0 1.5 -2.0 709.0 711.0 1024.0 65505.0 3.4028235e38 1e154 2e154 1.7976931348623157e308 -1e308 1e-170 5e-324',
  i32: '0i 1i -1i 2i 16i 17i 128i 129i 65536i 1073741824i 2147483647i i32(-2147483648)',
  u32: '0u 1u 2u 16u 31u 32u 33u 0x7c00u 0x7f800000u 0x80000000u 0xffffffffu',
  f32: '0f -0f 0.5f 1f -1f 1.5f -2f 88f 89.5f 128f 65504f 65519f 1e19f 2e19f 0x1.fffffep127f -3e38f 1e-25f 0x1p-149f',
  f16: '0h -0h 0.5h 1h -1h 1.5h -2h 11h 12h 16h 255h 256h 65504h -65504h 1e-4h 0x1p-24h',
};
const KINDS = Object.keys(EDGES);
const EDGE_POSITIONS = Array.from({ length: 18 }, (_, i) => i);
const edge = (kind, position) => words(EDGES[kind]).at(position % words(EDGES[kind]).length);

/** A compute shader that evaluates `make` of operands, each of which is known at the time given for it. */
function atTimes(operands, times, width, make) {
  let [globals, locals] = ['', ''];
  const names = operands.map((value, i) => {
    if (times[i] === 'o') globals += `override v${i} = ${value};\n`;
    else locals += `${times[i] === 'c' ? 'const' : 'let'} v${i} = ${value}; `;
    return width === 1 ? `v${i}` : `vec${width}(v${i})`;
  });
  const code = `${ENABLE_ALL}${globals}@compute @workgroup_size(1) fn main() { ${locals}let r = ${make(...names)}; }`;
  return { code, entryPoint: globals ? 'main' : undefined };
}

const TEXTURE_ARGUMENTS = words('1 1u 1f vec2(1) vec2u() vec2f() vec3(1) vec3f() vec4(1) vec4f()');

export const EXPRESSION_SWEEPS = {
  'operator types': [
    [OPERANDS, wgsl.BINARY_OPERATORS, OPERANDS, ['const', 'let']],
    (a, operator, b, kind) => inFunction(`${kind} b = ${b}; let r = ${a} ${operator} b;`),
  ],
  'compound assignment types': [
    [wgsl.VALUE_TYPES, wgsl.ASSIGNMENTS, [...OPERANDS, '0', '32', 'vec2(0)']],
    (type, operator, b) => inFunction(`var a: ${type}; a ${operator} ${b};`),
  ],
  'unary types': [
    [
      [...wgsl.BUILTINS, ...wgsl.UNARY_OPERATORS],
      ['', ...OPERANDS],
      ['const r = ', 'let r = ', ''],
    ],
    (name, a, use) => inFunction(`${use}${name}(${a});`),
  ],
  'binary types': [
    [[...BINARY, ...named(/Shuffle|Broadcast$/)], OPERANDS, OPERANDS],
    (name, a, b) => inFunction(`let r = ${name}(${a}, ${b});`),
  ],
  'ternary types': [
    [TERNARY, FEW_OPERANDS, FEW_OPERANDS, FEW_OPERANDS],
    (name, a, b, c) => inFunction(`let r = ${name}(${a}, ${b}, ${c});`),
  ],
  'result types': [
    [
      [...BINARY, 'select', 'frexp', 'modf'],
      FEW_OPERANDS,
      FEW_OPERANDS,
      ['const', 'let'],
      words('i32 u32 f32 f16 vec2i vec2f vec2h'),
    ],
    (name, a, b, kind, type) => {
      const call = { select: `select(${a}, ${a}, bool(b))`, frexp: 'frexp(b).exp', modf: 'modf(b).whole' }[
        name
      ];
      return inFunction(`${kind} b = ${b}; let r: ${type} = ${call ?? `${name}(${a}, b)`};`);
    },
  ],
  bitcasts: [
    [
      [...wgsl.VALUE_TYPES, 'vec2', 'atomic<u32>'],
      [...OPERANDS, ...Object.values(EDGES).flatMap(words)],
      ['%', 'vec2(%)', 'vec4(%)'],
    ],
    (type, a, shape) =>
      `${type.endsWith('h') || /f16|h\b/.test(type + a) ? ENABLE_ALL : ''}const r = bitcast<${type}>(${shape.replace('%', a)});`,
  ],
  constructors: [
    [CONSTRUCTORS, OPERANDS, ['', ...FEW_OPERANDS], ['', '1', '1f', 'vec2(1)']],
    (type, ...operands) =>
      inFunction(`let r = ${type}(${operands.filter(Boolean)});`, 'struct S { a: f32, b: vec2u }'),
  ],
  conversions: [
    [
      wgsl.SCALARS,
      KINDS,
      EDGE_POSITIONS,
      words('T(%) vec2<T>(vec2(%)) vec2<T>(%) array<T,1>(%) mat2x2<T>(mat2x2(%,%,%,%))'),
      ['c', 'o'],
    ],
    (type, kind, i, pattern, time) =>
      atTimes([edge(kind, i)], time, 1, (a) => pattern.replace('T', type).replaceAll('%', a)),
  ],
  'unary values': [
    [
      [
        ...wgsl.BUILTINS.slice(5, wgsl.BUILTINS.indexOf('dpdx')).filter(
          (name) => ![...BINARY, ...TERNARY].includes(name),
        ),
        ...named(/pack/),
        '-',
        '~',
      ],
      KINDS,
      EDGE_POSITIONS,
      [1, 2, 4],
    ],
    (name, kind, i, width) => atTimes([edge(kind, i)], 'c', width, (a) => `${name}(${a})`),
  ],
  'operator values': [
    [words('+ - * / % << >>'), KINDS, EDGE_POSITIONS, EDGE_POSITIONS, words('cc rc cr oo ro co oc')],
    (operator, kind, i, j, times) =>
      atTimes(
        [edge(kind, i), edge(operator.length === 2 && kind !== 'abstract-int' ? 'u32' : kind, j)],
        times,
        1 + ((i + j) % 2),
        (a, b) => `${a} ${operator} ${b}`,
      ),
  ],
  'binary values': [
    [BINARY, KINDS, EDGE_POSITIONS, EDGE_POSITIONS, [1, 3], words('cc cc rc oo ro')],
    (name, kind, i, j, width, times) =>
      atTimes(
        [edge(kind, i), edge(name === 'ldexp' ? ['i32', 'abstract-int'][i % 2] : kind, j)],
        times,
        width,
        (a, b) => `${name}(${a}, ${b})`,
      ),
  ],
  'ternary values': [
    [
      TERNARY,
      KINDS,
      EDGE_POSITIONS,
      EDGE_POSITIONS,
      EDGE_POSITIONS,
      [1, 2],
      words('ccc ccc ccc rcc ccr ooo roc cor'),
    ],
    (name, kind, i, j, k, width, times) =>
      atTimes(
        [edge(kind, i), edge(kind, j), edge(kind, k)],
        times,
        width,
        (a, b, c) => `${name}(${a}, ${b}, ${name === 'refract' ? 'v2' : c})`,
      ),
  ],
  'matrix values': [
    [
      words('determinant(%) %*% %*%[0] %[1]*% %+% %*v0 transpose(%)-%'),
      [2, 3, 4],
      words('abstract-float f32 f16'),
      EDGE_POSITIONS,
      EDGE_POSITIONS,
      [2, 3, 5],
    ],
    (pattern, size, kind, i, j, period) => {
      const cells = Array.from({ length: size * size }, (_, cell) => (cell % period ? 'v0' : 'v1'));
      return atTimes([edge(kind, i), edge(kind, j)], 'cc', 1, () =>
        pattern.replaceAll('%', `mat${size}x${size}(${cells})`),
      );
    },
  ],
  'texture calls': [
    [
      named(/^texture(?!Barrier)/),
      wgsl.TEXTURES,
      ['t', 't, s', 't, c', '1, t, s'],
      ['', ...TEXTURE_ARGUMENTS],
      ['', ...TEXTURE_ARGUMENTS],
      words(', 1 1f vec2(1) vec2(8) vec3(1) vec4(1)'),
    ],
    (name, texture, ...operands) =>
      inFunction(
        `${name === 'textureStore' ? '' : '_ = '}${name}(${operands.filter((operand) => operand && operand !== ',')});`,
        `@group(0) @binding(0) var t: ${texture}; @group(0) @binding(1) var s: sampler; @group(0) @binding(2) var c: sampler_comparison;`,
      ),
  ],
  'pointer calls': [
    [
      named(/^atomic|Length$|UniformLoad/),
      words('workgroup storage storage,read_write private uniform'),
      [...wgsl.MEMORY_TYPES.slice(0, 8), ...words('u32 array<u32,2> array<u32,n>')],
      words('&v v &v[0]'),
      ['', ...words(',1 ,1u ,1.0 ,vec2(1) ,1,1i')],
      ['', '_ = '],
    ],
    (name, space, type, pointer, rest, use) =>
      inFunction(
        `${use}${name}(${pointer}${rest});`,
        `override n = 1; ${/^(st|un)/.test(space) ? '@group(0) @binding(0)' : ''} var<${space}> v: ${type};`,
      ),
  ],
  'buffer views': [
    [
      words('workgroup storage storage,read_write uniform'),
      words('buffer buffer<16> buffer<64> buffer<n>'),
      words(
        'u32 f16 vec3f mat2x2f bool atomic<u32> array<u32> array<vec3f> array<u32,4> array<u32,n> Open Fixed buffer buffer<4> sampler',
      ),
      words('0 2 4 16 -4 48 64 r n 4u 4.0'),
      ['', ...words(',0 ,4 ,12 ,16 ,20 ,32 ,64 ,-4 ,r ,n')],
    ],
    (space, buffer, type, offset, size) => ({
      code: `${ENABLE_ALL}override n = 16; struct Open { a: vec4f, b: array<u32> } struct Fixed { a: u32, b: vec2f }
${space === 'workgroup' ? '' : '@group(0) @binding(0)'} var<${space}> v: ${buffer};
@compute @workgroup_size(1) fn main() { let r = 0; let p = buffer${size && 'Array'}View<${type}>(&v, ${offset}${size}); }`,
      entryPoint: 'main',
    }),
  ],
};
