// One sentence for each built-in function of src/lang/builtin_names.h.

const atomic = (change: string) => `Atomically ${change}, and returns what was there before.`;
const derivative = (axis: string, how: string) =>
  `How fast the value changes along the window's ${axis} axis${how}.`;
const width = (how: string) => `The sum of the absolute derivatives along x and y${how}.`;
const across = (result: string) => `The ${result} over the subgroup's active invocations.`;
const scan = (result: string, which: string) =>
  `The ${result} over the subgroup's active invocations ${which} this one.`;
const pack = (what: string) => `Packs ${what} into a u32, with the first component in the lowest bits.`;
const unpack = (what: string) => `Reads a u32 as ${what}, taking the first component from the lowest bits.`;
const barrier = (memory: string) =>
  `Waits for the whole workgroup, whose earlier writes to ${memory} can then be read.`;
const COARSE = ', perhaps computed once for a whole quad';
const FINE = ", from this fragment's own neighbours";

const sentences = (): Record<string, string> => ({
  bitcast: 'The same bits, read as another type of the same size.',
  all: 'Whether every component is true.',
  any: 'Whether at least one component is true.',
  select: 'The second argument where the condition holds, and the first where it does not.',
  arrayLength: 'How many elements of a runtime-sized array fit in the bound buffer.',

  abs: 'The value without its sign.',
  acos: 'The angle from 0 to π, in radians, that has this cosine.',
  acosh: 'The non-negative number that has this hyperbolic cosine.',
  asin: 'The angle from -π/2 to π/2, in radians, that has this sine.',
  asinh: 'The number that has this hyperbolic sine.',
  atan: 'The angle from -π/2 to π/2, in radians, that has this tangent.',
  atanh: 'The number that has this hyperbolic tangent.',
  atan2: 'The angle of the point (x, y), from -π to π; y comes first.',
  ceil: 'Rounds up to a whole number.',
  clamp: 'The value, kept between a lower and an upper bound.',
  cos: 'The cosine of an angle in radians.',
  cosh: 'The hyperbolic cosine.',
  countLeadingZeros: 'How many zero bits stand above the highest one bit.',
  countOneBits: 'How many bits are set.',
  countTrailingZeros: 'How many zero bits stand below the lowest one bit.',
  cross: 'The vector at right angles to both, as long as the area that they span.',
  degrees: 'An angle in radians, converted to degrees.',
  determinant: 'The determinant of a square matrix.',
  distance: 'How far apart two points are.',
  dot: 'The sum of the products of matching components.',
  dot4U8Packed: 'The dot product of two words that each hold four unsigned bytes.',
  dot4I8Packed: 'The dot product of two words that each hold four signed bytes.',
  exp: 'e raised to this power.',
  exp2: '2 raised to this power.',
  extractBits: 'A run of bits moved down to bit 0, with its sign extended if the type is signed.',
  faceForward: 'The first vector if the dot product of the other two is negative, or else its opposite.',
  firstLeadingBit:
    'The position of the highest one bit (of a negative number, zero bit), or all ones if there is none.',
  firstTrailingBit: 'The position of the lowest one bit, or all ones if there is none.',
  floor: 'Rounds down to a whole number.',
  fma: 'Multiplies the first two arguments and adds the third, perhaps with a single rounding.',
  fract: 'What is left above the floor, so -0.25 gives 0.75.',
  frexp: 'Splits a number into `fract`, of magnitude from 0.5 up to 1, and `exp`, a power of two.',
  insertBits: 'The first argument, with a run of its bits replaced by the low bits of the second.',
  inverseSqrt: 'One divided by the square root.',
  ldexp: 'The first argument times 2 raised to the second.',
  length: 'How long a vector is, or the magnitude of a scalar.',
  log: 'The logarithm to base e.',
  log2: 'The logarithm to base 2.',
  max: 'The greater of two values.',
  min: 'The lesser of two values.',
  mix: 'Blends linearly, from the first argument at 0 to the second at 1.',
  modf: 'Splits a number into `fract` and `whole`, which both have its sign.',
  normalize: 'The vector of length 1 that points the same way; a zero vector has none.',
  pow: 'The first argument, which should not be negative, raised to the second.',
  quantizeToF16: 'Rounds an f32 to a value that an f16 can hold.',
  radians: 'An angle in degrees, converted to radians.',
  reflect: 'The direction of a ray after it bounces off a surface with this unit normal.',
  refract: 'The direction of a ray bent by a ratio of refractive indices, or zero if it is wholly reflected.',
  reverseBits: 'The bits in the opposite order.',
  round: 'Rounds to the nearest whole number, and a half to the even one.',
  saturate: 'The value, kept between 0 and 1.',
  sign: '-1, 0 or 1, as the value is negative, zero or positive.',
  sin: 'The sine of an angle in radians.',
  sinh: 'The hyperbolic sine.',
  smoothstep: 'Eases from 0 at the first edge to 1 at the second, along a cubic curve.',
  sqrt: 'The square root.',
  step: '1 once the second argument has reached the edge, and 0 before.',
  tan: 'The tangent of an angle in radians.',
  tanh: 'The hyperbolic tangent.',
  transpose: 'The matrix with its rows as columns.',
  trunc: 'Rounds towards zero, to a whole number.',

  dpdx: derivative('x', ''),
  dpdxCoarse: derivative('x', COARSE),
  dpdxFine: derivative('x', FINE),
  dpdy: derivative('y', ''),
  dpdyCoarse: derivative('y', COARSE),
  dpdyFine: derivative('y', FINE),
  fwidth: width(''),
  fwidthCoarse: width(COARSE),
  fwidthFine: width(FINE),

  textureDimensions: 'The size in texels of a texture, or of one of its mip levels.',
  textureGather: 'One channel from each of the four texels that linear filtering would blend.',
  textureGatherCompare:
    'Compares a reference depth with each of the four texels that linear filtering would blend.',
  textureLoad: 'Reads one texel by its integer coordinates, with no sampler.',
  textureNumLayers: 'How many layers an array texture has.',
  textureNumLevels: 'How many mip levels a texture has.',
  textureNumSamples: 'How many samples each texel of a multisampled texture has.',
  textureSample:
    'Samples at the mip level that derivatives choose, so it needs uniform control flow in a fragment shader.',
  textureSampleBias: 'Samples as `textureSample` does, with a bias added to the mip level.',
  textureSampleCompare:
    'The filtered result of comparing a reference depth with a depth texture, at the mip level that derivatives choose.',
  textureSampleCompareLevel:
    'The filtered result of comparing a reference depth with mip level 0, in any stage.',
  textureSampleGrad: 'Samples at the mip level that the given gradients choose, in any stage.',
  textureSampleLevel: 'Samples at the given mip level, in any stage.',
  textureSampleBaseClampToEdge:
    'Samples mip level 0, keeping half a texel from the edges so that nothing wraps.',
  textureStore: 'Writes one texel of a storage texture.',

  atomicLoad: 'Reads an atomic.',
  atomicStore: 'Writes an atomic.',
  atomicAdd: atomic('adds the value'),
  atomicSub: atomic('subtracts the value'),
  atomicMax: atomic('keeps the greater value'),
  atomicMin: atomic('keeps the lesser value'),
  atomicAnd: atomic('applies a bitwise and'),
  atomicOr: atomic('applies a bitwise or'),
  atomicXor: atomic('applies a bitwise exclusive or'),
  atomicExchange: atomic('stores the value'),
  atomicCompareExchangeWeak:
    'Stores a value if the atomic holds the expected one; it may fail even then, so loop on `exchanged`.',
  atomicStoreMin: 'Atomically keeps the lesser of two 64-bit values, each held in a vec2u.',
  atomicStoreMax: 'Atomically keeps the greater of two 64-bit values, each held in a vec2u.',

  pack4x8snorm: pack('four numbers from -1 to 1'),
  pack4x8unorm: pack('four numbers from 0 to 1'),
  pack4xI8: pack('the low bytes of four signed integers'),
  pack4xU8: pack('the low bytes of four unsigned integers'),
  pack4xI8Clamp: pack('four integers, each kept between -128 and 127,'),
  pack4xU8Clamp: pack('four integers, each kept below 256,'),
  pack2x16snorm: pack('two numbers from -1 to 1'),
  pack2x16unorm: pack('two numbers from 0 to 1'),
  pack2x16float: pack('two numbers as 16-bit floats'),
  unpack4x8snorm: unpack('four numbers from -1 to 1'),
  unpack4x8unorm: unpack('four numbers from 0 to 1'),
  unpack4xI8: unpack('four signed bytes'),
  unpack4xU8: unpack('four unsigned bytes'),
  unpack2x16snorm: unpack('two numbers from -1 to 1'),
  unpack2x16unorm: unpack('two numbers from 0 to 1'),
  unpack2x16float: unpack('two 16-bit floats'),

  storageBarrier: barrier('storage buffers'),
  textureBarrier: barrier('storage textures'),
  workgroupBarrier: barrier('workgroup variables'),
  workgroupUniformLoad: 'Reads workgroup memory between barriers, so that the result counts as uniform.',

  subgroupAdd: across('sum'),
  subgroupExclusiveAdd: scan('sum', 'before'),
  subgroupInclusiveAdd: scan('sum', 'up to and including'),
  subgroupAll: "Whether the condition holds in all of the subgroup's active invocations.",
  subgroupAnd: across('bitwise and'),
  subgroupAny: "Whether the condition holds in any of the subgroup's active invocations.",
  subgroupBallot: 'A mask with a bit set for each active invocation of the subgroup whose condition holds.',
  subgroupBroadcast: 'The value in the invocation of the subgroup that has this constant id.',
  subgroupBroadcastFirst: "The value in the subgroup's active invocation with the lowest id.",
  subgroupElect: "True only in the subgroup's active invocation with the lowest id.",
  subgroupMax: across('greatest value'),
  subgroupMin: across('least value'),
  subgroupMul: across('product'),
  subgroupExclusiveMul: scan('product', 'before'),
  subgroupInclusiveMul: scan('product', 'up to and including'),
  subgroupOr: across('bitwise or'),
  subgroupShuffle:
    'The value in the invocation of the subgroup that has this id, which may differ for each caller.',
  subgroupShuffleDown: "The value in the invocation whose id is this one's plus the delta.",
  subgroupShuffleUp: "The value in the invocation whose id is this one's minus the delta.",
  subgroupShuffleXor: "The value in the invocation whose id is this one's with the mask's bits flipped.",
  subgroupXor: across('bitwise exclusive or'),
  quadBroadcast: 'The value in the invocation of the quad that has this constant id.',
  quadSwapDiagonal: 'The value in the opposite corner of the quad.',
  quadSwapX: "The value in the other invocation of the quad's row.",
  quadSwapY: "The value in the other invocation of the quad's column.",

  bufferView: 'A pointer that reads a buffer as the given type, from an offset in bytes.',
  bufferArrayView: 'A pointer that reads a range of bytes of a buffer as a type with a runtime-sized array.',
  bufferLength: 'How many bytes a buffer has.',
});

let table: Record<string, string> | undefined;

/** `name` is that of a built-in function. */
export function describeBuiltin(name: string): string {
  table ??= sentences();
  return table[name] ?? '';
}
