// Seeded shaders with resources, and bind groups for them that are mostly right.
import { Random } from '../gpu/generator/random.js';
import { bind, main } from '../pipeline/build.js';

const FORMATS =
  `rgba8unorm bgra8unorm rgba16float r32float rgba32float r16unorm rg11b10ufloat r32uint rgba8sint
  rgb10a2uint stencil8 depth16unorm depth32float depth24plus-stencil8`.split(/\s+/);
const BUFFER_TYPES = [
  ['f32', 4],
  ['vec3f', 12],
  ['Params', 80],
  ['array<vec4f, 3>', 48],
];
const DIMENSIONS = ['1d', '2d', '2d-array', 'cube', '3d'];
const COORDINATES = {
  '1d': '0.0',
  '2d': 'vec2f()',
  '2d-array': 'vec2f(), 0',
  cube: 'vec3f()',
  '3d': 'vec3f()',
};

export class RandomGroups extends Random {
  /** `right`, or now and then one of `others`. */
  mostly(right, others) {
    return this.chance(0.07) ? this.pick(others) : right;
  }

  /** `{ code, entries }`, where each entry has a description of its resource. */
  next() {
    const uses = [];
    const variables = [];
    const declare = (declaration, resource) => {
      const name = `v${variables.length}`;
      variables.push({ text: bind(variables.length, declaration.replace('NAME', name)), resource });
      return name;
    };
    const makers = [this.buffer, this.buffer, this.sampled, this.sampled, this.storage, this.special];
    this.some(1, 2, (i) => {
      const use = this.pick(makers).call(this, declare);
      if (i === 0 || this.chance(0.9)) uses.push(`_ = ${use};`);
    });
    const declarations = variables.map(({ text }) => text).join('');
    const entries = variables.flatMap(({ resource }, binding) => {
      const entry = { binding, resource };
      const other = this.pick([{ sampler: {} }, this.view('2d', 'rgba8unorm'), this.range('UNIFORM', 80)]);
      return this.mostly(
        [entry],
        [[], [entry, entry], [{ ...entry, binding: 7 }], [{ binding, resource: other }]],
      );
    });
    return {
      code: `struct Params { view: mat4x4f, gain: f32 }\n${declarations}${main(uses.join(' '))}`,
      entries,
    };
  }

  buffer(declare) {
    const space = this.pick(['uniform', 'storage', 'storage, read_write']);
    const [type, size] = this.pick([...BUFFER_TYPES, ...(space === 'uniform' ? [] : [['array<vec3f>', 16]])]);
    return `&${declare(`<${space}> NAME: ${type}`, this.range(space === 'uniform' ? 'UNIFORM' : 'STORAGE', size))}`;
  }

  range(usage, needed) {
    const size = this.pick([needed, needed, needed, needed + 4, needed + 2, needed - 4, 65536, 65540]);
    const offset = this.mostly(this.pick([0, 0, 256]), [4, 128]);
    const buffer = {
      size: offset + size,
      usage: GPUBufferUsage[this.mostly(usage, ['UNIFORM', 'STORAGE', 'VERTEX'])],
    };
    if (offset === 0 && this.chance(0.3)) return { buffer };
    return {
      buffer,
      range: {
        offset: this.mostly(offset, [2 ** 17]),
        size: this.mostly(this.pick([undefined, size]), [0, size + 4]),
      },
    };
  }

  sampled(declare) {
    const dimension = this.pick(DIMENSIONS);
    const scalar = this.pick(['f32', 'f32', 'u32', 'i32']);
    const format = { f32: this.pick(FORMATS.slice(0, 7)), u32: 'r32uint', i32: 'rgba8sint' }[scalar];
    const texture = declare(
      ` NAME: texture_${dimension.replace('-', '_')}<${scalar}>`,
      this.view(dimension, format),
    );
    if (dimension === '1d' || this.chance(0.4)) return `textureDimensions(${texture})`;
    const operands = `${texture}, ${declare(' NAME: sampler', this.sampler(false))}, ${COORDINATES[dimension]}`;
    if (scalar === 'f32') return `textureSampleLevel(${operands}, 0)`;
    return dimension === '3d' ? `textureDimensions(${texture})` : `textureGather(0, ${operands})`;
  }

  storage(declare) {
    const [dimension, format] = [
      this.pick(['1d', '2d', '2d-array', '3d']),
      this.pick(['r32float', 'r32uint']),
    ];
    const type = `texture_storage_${dimension.replace('-', '_')}<${format}, ${this.pick(['read', 'write', 'read_write'])}>`;
    return `textureDimensions(${declare(` NAME: ${type}`, this.view(dimension, format, 'STORAGE_BINDING'))})`;
  }

  special(declare) {
    const kind = this.pick(['depth', 'depth', 'multisampled', 'external']);
    if (kind === 'external')
      return `textureDimensions(${declare(' NAME: texture_external', this.view('2d', 'rgba8unorm'))})`;
    if (kind === 'multisampled') {
      const view = this.view('2d', 'rgba8unorm', 'TEXTURE_BINDING', 4);
      return `textureDimensions(${declare(' NAME: texture_multisampled_2d<f32>', view)})`;
    }
    const texture = declare(' NAME: texture_depth_2d', this.view('2d', this.pick(FORMATS.slice(-3))));
    const compares = this.chance(0.5);
    const sampler = declare(` NAME: sampler${compares ? '_comparison' : ''}`, this.sampler(compares));
    return `textureSample${compares ? 'Compare' : ''}Level(${texture}, ${sampler}, vec2f(), 0)`;
  }

  sampler(compares) {
    const filter = this.chance(0.5) ? { [`${this.pick(['mag', 'min', 'mipmap'])}Filter`]: 'linear' } : {};
    return { sampler: { ...filter, compare: this.mostly(compares, [!compares]) ? 'less' : undefined } };
  }

  view(rightDimension, rightFormat, usage = 'TEXTURE_BINDING', samples = 1) {
    const dimension = this.mostly(rightDimension, DIMENSIONS);
    const format = this.chance(0.2) ? this.pick(FORMATS) : rightFormat;
    const sampleCount = this.mostly(samples, [1, 4]);
    const layers = { cube: 6, '2d-array': 3, '3d': 2, '2d': this.mostly(1, [2]) }[dimension] ?? 1;
    const usages = [usage, 'COPY_SRC', ...(sampleCount > 1 ? ['RENDER_ATTACHMENT'] : [])].slice(
      this.mostly(0, [1]),
    );
    const texture = {
      format,
      sampleCount,
      dimension: ['1d', '3d'].includes(dimension) ? dimension : '2d',
      size: [4, dimension === '1d' ? 1 : 4, layers],
      mipLevelCount: this.chance(0.2) ? 2 : 1,
      usage: usages.reduce((all, name) => all | GPUTextureUsage[name], 0),
      textureBindingViewDimension: this.chance(0.8) ? dimension : undefined,
    };
    if (this.chance(0.1)) return { texture };
    const view = {
      dimension: this.chance(0.8) ? dimension : undefined,
      aspect: /stencil/.test(format) ? this.pick(['all', 'depth-only', 'stencil-only']) : undefined,
      baseMipLevel: this.between(0, texture.mipLevelCount - 1),
      baseArrayLayer: dimension === '2d-array' ? this.mostly(0, [1]) : 0,
      usage: this.mostly(0, [GPUTextureUsage.COPY_SRC]),
    };
    return { texture, view };
  }
}

export function createResource(device, { buffer, range, sampler, texture, view }) {
  if (sampler) return device.createSampler(sampler);
  if (texture) return view ? device.createTexture(texture).createView(view) : device.createTexture(texture);
  return range ? { ...range, buffer: device.createBuffer(buffer) } : device.createBuffer(buffer);
}
