// Valid shaders that show what a browser refuses: one for each fact in src/lint/browsers/facts.h, and its portable form.
const inFunction = (body) => `fn f() { var x = 1; var y = 1f; ${body} }`;
const withF16 = (body) => `enable f16; ${inFunction(body)}`;
const nest = (count, open, middle, close) => open.repeat(count) + middle + close.repeat(count);
const resource = (declaration) => `@group(0) @binding(0) ${declaration};`;

const ENABLE_EXTENSIONS = [
  'f16',
  'clip_distances',
  'dual_source_blending',
  'subgroups',
  'subgroup_size_control',
  'primitive_index',
  'atomic_vec2u_min_max',
];
const LANGUAGE_EXTENSIONS = {
  readonly_and_readwrite_storage_textures: resource('var t: texture_storage_2d<r32float, read_write>'),
  packed_4x8_integer_dot_product: inFunction('_ = dot4U8Packed(u32(x), 1u);'),
  unrestricted_pointer_parameters: `fn g(p: ptr<function, f32>) {} ${inFunction('var a: array<f32, 2>; g(&a[1]);')}`,
  pointer_composite_access: inFunction('var v: vec2f; let p = &v; p.x = 1;'),
  uniform_buffer_standard_layout: resource('var<uniform> u: array<f32, 4>'),
  texture_and_sampler_let: resource('var s: sampler') + inFunction('let copy = s;'),
  texture_formats_tier1: resource('var t: texture_storage_2d<r8unorm, write>'),
  linear_indexing: '@compute @workgroup_size(1) fn f(@builtin(workgroup_index) i: u32) {}',
  immediate_address_space: 'requires immediate_address_space; var<immediate> a: f32;',
  fragment_depth: '@fragment fn f() -> @builtin(frag_depth, less) f32 { return 1; }',
  buffer_view: resource('var<storage> b: buffer'),
  swizzle_assignment: inFunction('var v: vec4f; v.xy = vec2f();'),
};

const HALF = 'vec2(0.5)';
const MATRIX = 'mat2x2(1, 2, 3, 4)';
const CONSTANT_CALLS = [
  ...[
    'bitcast<u32>(1f)',
    'extractBits(1, 1, 1)',
    'insertBits(1, 1, 1, 1)',
    'frexp(0.5)',
    'modf(0.5)',
    'ldexp(0.5, 1)',
  ],
  ...[`faceForward(${HALF}, ${HALF}, ${HALF})`, `reflect(${HALF}, ${HALF})`, `refract(${HALF}, ${HALF}, 1)`],
  ...[
    `determinant(${MATRIX})`,
    `transpose(${MATRIX})`,
    'mix(0, 1, 0.5)',
    'mix(0, 1, 0.5f)',
    'smoothstep(0, 1, 0.5)',
  ],
  ...[
    'quantizeToF16(0.5)',
    `pack2x16float(${HALF})`,
    'unpack4x8unorm(1)',
    'pack4xI8(vec4(1))',
    'dot4U8Packed(1, 1)',
  ],
  ...['pow(2, 0.5)', `normalize(${HALF})`, 'fma(1, 2, 0.5)', 'countOneBits(7u)'],
];

/** Whether a browser takes one of these also depends on the GPU's features. */
export const DEVICE_PROBES = ENABLE_EXTENSIONS.map((name) => `enable ${name};`);

export const PROBES = [
  ...Object.values(LANGUAGE_EXTENSIONS),
  ...[...Object.keys(LANGUAGE_EXTENSIONS), 'subgroup_id', 'subgroup_uniformity']
    .filter((name) => name !== 'immediate_address_space')
    .map((name) => `requires ${name};`),
  ...['r16unorm', 'rgba16snorm', 'rgba16float'].map((format) =>
    resource(`var t: texture_storage_2d<${format}, write>`),
  ),
  resource('var t: texture_external'),
  ...['private', 'workgroup', 'uniform', 'storage'].map((space) => `fn f(p: ptr<${space}, f32>) {}`),
  ...CONSTANT_CALLS.flatMap((call) => [`const c = ${call};`, inFunction(`let c = ${call};`)]),
  inFunction('var a: array<f32, u32(mix(1f, 3f, 0.5f))>;'),
  ...['let', 'var'].flatMap((keyword) => [
    inFunction(`${keyword} zero = 0; _ = x / zero;`),
    inFunction(`${keyword} count = 32u; _ = x << count;`),
    inFunction(`${keyword} i = 2; var a: array<f32, 2>; _ = a[i];`),
  ]),
  inFunction('let zero = 0f; _ = y / zero;'),
  'fn f() -> i32 { loop { return 1; } }',
  'fn f() -> i32 { loop { return 1; } return 0; }',
  'fn f(c: bool) -> i32 { if c { return 1; } else { for (;;) { return 2; } } }',
  'fn f(c: i32) -> i32 { switch c { case 1 { return 1; } default { return 2; } } }',
  'fn f() -> i32 { return 1; var a = 1; a = 2; }',
  inFunction('@diagnostic(off, derivative_uniformity) {}'),
  'fn f() @diagnostic(off, derivative_uniformity) {}',
  '@diagnostic(off, derivative_uniformity) fn f() {}',
  'const_assert (1) == 1;',
  'const_assert((1) == 1);',
  inFunction('x = x--x;'),
  inFunction('x = x - -x; x--;'),
];

export const F16_PROBES = [
  withF16('let h: vec2h = bitcast<vec2h>(x);'),
  withF16('let h = vec2h(unpack2x16float(u32(x)));'),
  withF16('_ = frexp(f16(y));'),
  withF16('_ = modf(f16(y));'),
  withF16('_ = 0x1p4h;'),
];

const copy = (words) =>
  `@group(0) @binding(0) var<storage, read_write> a: array<array<u32, ${words}>, 2>;
  @compute @workgroup_size(1) fn main() { a[0] = a[1]; }`;

/** Each is valid for every size up to `most`, and a browser may refuse it from some size on. */
export const GROWING_PROBES = {
  'else if links': { most: 300, source: (n) => inFunction(`if x == 0 {}${' else if x == 1 {}'.repeat(n)}`) },
  'nested ifs': { most: 127, source: (n) => inFunction(nest(n, 'if x == 0 {', '', '}')) },
  'nested loops': { most: 120, source: (n) => inFunction(nest(n, 'for (; x < 1;) {', 'x++;', '}')) },
  'nested switches': { most: 80, source: (n) => inFunction(nest(n, 'switch x { default {', '', '} }')) },
  'nested braces': { most: 250, source: (n) => inFunction(nest(n, '{', '', '}')) },
  'nested parentheses': { most: 250, source: (n) => inFunction(`x = ${nest(n, '(', 'x', ')')};`) },
  'nested calls': { most: 250, source: (n) => inFunction(`{ x = ${nest(n, 'abs(', 'x', ')')}; }`) },
  'prefix operators': { most: 250, source: (n) => inFunction(`x = ${'~'.repeat(n)}x;`) },
  additions: { most: 600, source: (n) => inFunction(`x = x${' + x'.repeat(n)};`) },
  conjunctions: { most: 600, source: (n) => inFunction(`_ = x > 0${' && true'.repeat(n)};`) },
  // Only its refusal is tried, so that no driver has to compile so large a copy.
  'words copied': { most: 20_000, source: copy, needsPipeline: true },
};

/** The largest size from 1 to `most` that `accepts`. */
export async function largestAccepted(most, accepts) {
  let [low, high] = [1, most + 1];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (await accepts(middle)) low = middle;
    else high = middle;
  }
  return low;
}
