// Texel and vertex formats: their numbers in Vulkan, and their bits.

/** A small float with five exponent bits. Encoding is for values that the format holds exactly. */
function smallFloat(fractionBits) {
  const one = 2 ** fractionBits;
  return {
    decode(bits) {
      const exponent = (bits >> fractionBits) & 31;
      const fraction = bits % one;
      let magnitude = exponent ? (1 + fraction / one) * 2 ** (exponent - 15) : (fraction / one) * 2 ** -14;
      if (exponent === 31) magnitude = fraction ? NaN : Infinity;
      return bits >> (fractionBits + 5) ? -magnitude : magnitude;
    },
    encode(value) {
      const magnitude = Math.abs(value);
      const exponent = Math.max(Math.floor(Math.log2(magnitude)), -14);
      return (value < 0 ? 32 * one : 0) + (exponent + 14) * one + (magnitude / 2 ** exponent) * one;
    },
  };
}

export const half = smallFloat(10);

const single = {
  decode: (bits) => new Float32Array(Uint32Array.of(bits).buffer)[0],
  encode: (value) => new Uint32Array(Float32Array.of(value).buffer)[0],
};

function channelCodec(kind, width) {
  const signed = (bits) => (bits << (32 - width)) >> (32 - width);
  if (kind === 'float') return width === 32 ? single : half;
  if (kind === 'ufloat') return smallFloat(width - 5);
  const scale = { unorm: 2 ** width - 1, snorm: 2 ** (width - 1) - 1 }[kind] ?? 1;
  return {
    decode: (bits) => (kind.startsWith('s') ? signed(bits) : bits) / scale,
    encode: (value) => Math.round(value * scale),
  };
}

function describe(vulkan, kind, widths, order = widths.map((_, channel) => channel)) {
  return {
    vulkan,
    kind,
    widths,
    order,
    scalar: { uint: 'u32', sint: 'i32' }[kind] ?? 'f32',
    size: widths.reduce((sum, width) => sum + width) / 8,
    codecs: widths.map((width) => channelCodec(kind, width)),
  };
}

/** Vulkan numbers the kinds of one channel layout consecutively, from the first number given here. */
function family(width, firstNumbers, kinds) {
  return Object.entries(firstNumbers).flatMap(([channels, first]) =>
    Object.entries(kinds).map(([kind, step]) => [
      `${channels}${width}${kind}`,
      describe(first + step, kind, Array(channels.length).fill(width)),
    ]),
  );
}

export const storageFormats = Object.fromEntries([
  ...family(8, { r: 9, rg: 16, rgba: 37 }, { unorm: 0, snorm: 1, uint: 4, sint: 5 }),
  ...family(16, { r: 70, rg: 77, rgba: 91 }, { unorm: 0, snorm: 1, uint: 4, sint: 5, float: 6 }),
  ...family(32, { r: 98, rg: 101, rgba: 107 }, { uint: 0, sint: 1, float: 2 }),
  // SPIR-V has no BGRA image format, so the shader swizzles and the view is RGBA.
  ['bgra8unorm', describe(37, 'unorm', [8, 8, 8, 8], [2, 1, 0, 3])],
  ['rgb10a2unorm', describe(64, 'unorm', [10, 10, 10, 2])],
  ['rgb10a2uint', describe(68, 'uint', [10, 10, 10, 2])],
  ['rg11b10ufloat', describe(122, 'ufloat', [11, 11, 10])],
]);

export const formats = {
  ...storageFormats,
  depth16unorm: describe(124, 'unorm', [16]),
  depth32float: describe(126, 'float', [32]),
};

/** A vertex format has the layout of the texel format that it maps to. */
export const vertexFormats = {
  float32: formats.r32float,
  float32x2: formats.rg32float,
  float32x4: formats.rgba32float,
  float16x2: formats.rg16float,
  uint32: formats.r32uint,
  sint32x2: formats.rg32sint,
  unorm8x4: formats.rgba8unorm,
};

/** Texels are arrays of channel values, in RGBA order. */
export function encodeTexels(formatName, texels) {
  const { size, widths, order, codecs } = formats[formatName];
  const bytes = new Uint8Array(texels.length * size);
  texels.forEach((texel, index) => {
    let bits = 0n;
    for (let slot = widths.length - 1; slot >= 0; slot--) {
      const channel = BigInt.asUintN(widths[slot], BigInt(codecs[slot].encode(texel[order[slot]])));
      bits = (bits << BigInt(widths[slot])) | channel;
    }
    for (let byte = 0; byte < size; byte++, bits >>= 8n) bytes[index * size + byte] = Number(bits & 255n);
  });
  return bytes;
}

export function decodeTexels(formatName, bytes) {
  const { size, widths, order, codecs } = formats[formatName];
  return Array.from({ length: bytes.length / size }, (_, index) => {
    let bits = bytes
      .subarray(index * size, (index + 1) * size)
      .reduceRight((high, byte) => (high << 8n) | BigInt(byte), 0n);
    const texel = [];
    widths.forEach((width, slot) => {
      texel[order[slot]] = codecs[slot].decode(Number(BigInt.asUintN(width, bits)));
      bits >>= BigInt(width);
    });
    return texel;
  });
}
