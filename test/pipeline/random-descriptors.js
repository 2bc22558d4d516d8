// Seeded descriptors that are mostly right, so that a verdict usually hangs on one rule.
import { bind, fsGiving, times } from './build.js';

const cross = (...lists) =>
  lists.reduce((all, list) => all.flatMap((start) => list.map((end) => start + end)));
const CHANNELS = ['r', 'rg', 'rgba'];
const NORMALIZED_OR_INTEGER = ['unorm', 'snorm', 'uint', 'sint'];

export const TEXEL_FORMATS = [
  ...cross(CHANNELS, ['8', '16'], NORMALIZED_OR_INTEGER),
  ...cross(CHANNELS, ['16float', '32uint', '32sint', '32float']),
  ...['bgra8unorm', 'rgb10a2unorm', 'rgb10a2uint', 'rg11b10ufloat'],
];
const DEPTH_FORMATS = [
  'stencil8',
  'depth16unorm',
  ...cross(['depth24plus', 'depth32float'], ['', '-stencil8']),
];
export const TEXTURE_FORMATS = [
  ...TEXEL_FORMATS,
  ...DEPTH_FORMATS,
  'rgba8unorm-srgb',
  'bgra8unorm-srgb',
  'rgb9e5ufloat',
  'bc1-rgba-unorm',
  'eac-r11unorm',
  'astc-4x4-unorm',
];
export const VERTEX_FORMATS = [
  ...cross([...cross(NORMALIZED_OR_INTEGER, ['8', '16']), 'float16'], ['', 'x2', 'x4']),
  ...cross(['float32', 'uint32', 'sint32'], ['', 'x2', 'x3', 'x4']),
  ...['unorm10-10-10-2', 'snorm10-10-10-2', 'unorm8x4-bgra'],
];
const FACTORS = [
  'zero',
  'one',
  'src-alpha-saturated',
  ...cross(['', 'one-minus-'], ['src', 'src-alpha', 'dst', 'dst-alpha', 'constant', 'src1', 'src1-alpha']),
];
const INTERPOLATIONS = [
  'perspective',
  'perspective, centroid',
  'linear',
  'perspective, sample',
  'flat',
  'flat, either',
];

export const scalarOf = (format) =>
  format.includes('uint') ? 'u32' : format.includes('sint') ? 'i32' : 'f32';

export class RandomDescriptors {
  constructor(seed) {
    this.state = seed;
  }

  below(count) {
    this.state = (Math.imul(this.state, 1664525) + 1013904223) >>> 0;
    return Math.floor((this.state / 2 ** 32) * count);
  }

  pick(choices) {
    return choices[this.below(choices.length)];
  }

  /** The usual value, or once in `odds` another. */
  usually(value, others, odds = 14) {
    return this.below(odds) === 0 ? this.pick(others) : value;
  }

  vectorOf(scalar, width = 1 + this.below(4)) {
    const component = this.usually(scalar, ['f32', 'u32', 'i32'], 30);
    return width === 1 ? component : `vec${width}<${component}>`;
  }

  /** A variable's declaration, a statement that uses it, and its layout entry. `$` stands for its name. */
  resource() {
    const viewDimension = this.pick(['2d', '2d', '2d-array', 'cube', '3d']);
    const shape = viewDimension.replace('-', '_');
    const coords = { '2d': 'vec2f()', '2d-array': 'vec2f(), 0' }[viewDimension] ?? 'vec3f()';
    const format = this.pick(TEXEL_FORMATS);
    const [access, mode] = this.pick([
      ['write-only', 'write'],
      ['read-only', 'read'],
      ['read-write', 'read_write'],
    ]);
    const buffer = (type) => ({
      buffer: {
        type,
        minBindingSize: this.usually(0, [16, 28, 32], 4),
        hasDynamicOffset: this.below(2) === 0,
      },
    });
    const sampleType = this.usually('float', ['unfilterable-float'], 4);
    return this.pick([
      ['<uniform> $: array<vec4f, 2>', '_ = $[0];', buffer('uniform')],
      ['<storage> $: array<vec3f>', '_ = $[0];', buffer('read-only-storage')],
      ['<storage, read_write> $: mat2x3f', '_ = $[0];', buffer('storage')],
      [' $: sampler_comparison', '_ = $;', { sampler: { type: 'comparison' } }],
      [
        ` $: texture_${shape}<f32>`,
        `_ = textureSampleLevel($, plain, ${coords}, 0);`,
        { texture: { viewDimension, sampleType } },
      ],
      [
        ` $: texture_${shape}<i32>`,
        '_ = textureDimensions($);',
        { texture: { viewDimension, sampleType: 'sint' } },
      ],
      [
        ' $: texture_depth_2d',
        this.pick(['_ = $;', '_ = textureLoad($, vec2i(), 0);', '_ = textureGather($, plain, vec2f());']),
        { texture: { sampleType: 'depth' } },
      ],
      [
        ' $: texture_multisampled_2d<f32>',
        '_ = textureLoad($, vec2i(), 0);',
        { texture: { multisampled: true, sampleType: 'unfilterable-float' } },
      ],
      [
        ` $: texture_storage_2d<${format}, ${mode}>`,
        '_ = textureDimensions($);',
        { storageTexture: { format, access } },
      ],
      [
        ' $: texture_external',
        this.pick(['_ = textureDimensions($);', '_ = textureSampleBaseClampToEdge($, plain, vec2f());']),
        { externalTexture: {} },
      ],
    ]);
  }

  /** Declarations, a body for each of the stages that `flags` names, and a layout. */
  resources(flags) {
    const all = flags.reduce((a, b) => a | b);
    const entries = [
      { binding: 99, visibility: all, sampler: { type: this.pick(['filtering', 'non-filtering']) } },
    ];
    const bodies = flags.map(() => '');
    let declarations = bind(99, ' plain: sampler');
    const repeated = this.below(4) === 0 ? this.resource() : undefined;
    for (let binding = this.below(repeated ? 18 : 4); binding-- > 0; ) {
      const [declaration, use, entry] = repeated ?? this.resource();
      const stage = this.usually(flags.length - 1, [0], 5);
      declarations += bind(binding, declaration.replace('$', `r${binding}`));
      bodies[stage] += use.replace('$', `r${binding}`);
      entries.push({
        binding,
        visibility: this.usually(flags[stage], [0, 1, 2, 7], 40),
        ...this.usually(entry, [this.resource()[2]], 30),
      });
    }
    return { declarations, bodies, layout: this.pick(['auto', { bindGroupLayouts: [{ entries }] }]) };
  }

  compute() {
    const { declarations, bodies, layout } = this.resources([4]);
    const size = times(3, () => this.usually(1, ['n', 8, 64, 65, 128, 129, 256], 3));
    const code = `${declarations} override n = 4; var<workgroup> tile: array<vec3f, n * 16>;
      @compute @workgroup_size(${size}) fn main() { _ = tile[0]; ${bodies[0]} }`;
    return { layout, compute: { module: { code }, constants: { n: this.usually(4, [0, 64, 65, 2.5], 5) } } };
  }

  vertexInputs() {
    const attributes = times(this.usually(this.below(3), [15, 16]), (location) => ({
      format: this.pick(VERTEX_FORMATS),
      offset: this.usually(0, [1, 2, 4, 12, 2044], 30),
      shaderLocation: this.usually(location, [0, 15, 16], 50),
    }));
    const parameters = attributes.map(
      ({ format }, i) => `@location(${i}) a${i}: ${this.vectorOf(scalarOf(format))}`,
    );
    if (this.below(2) === 0) parameters.push('@builtin(instance_index) instance: u32');
    return {
      parameters,
      buffers: [null, { arrayStride: this.usually(16, [0, 4, 18, 2048, 2052]), attributes }],
    };
  }

  interStage() {
    const value = (location) =>
      `@location(${location}) @interpolate(${this.usually('perspective', INTERPOLATIONS, 30)}) v${location}: ${this.vectorOf('f32', 2).replace(/[iu]32/, 'f32')}`;
    const outputs = times(this.usually(this.below(3), [14, 15, 16], 5), value);
    const inputs = outputs.map((output, location) =>
      this.usually(output, [value(location + 20), value(location)], 60),
    );
    if (this.below(4) === 0)
      inputs.push(
        this.pick([
          '@builtin(front_facing) front: bool',
          '@builtin(sample_index) index: u32',
          '@builtin(position) p: vec4f',
        ]),
      );
    return { outputs, inputs };
  }

  target() {
    const component = () => ({
      operation: this.usually('add', ['min', 'subtract']),
      srcFactor: this.usually('one', FACTORS, 3),
      dstFactor: this.usually('one', FACTORS, 3),
    });
    return {
      format: this.usually('rgba8unorm', TEXTURE_FORMATS, 3),
      blend: this.usually(undefined, [{ color: component(), alpha: component() }], 4),
      writeMask: this.usually(15, [0, 1, 16]),
    };
  }

  depthStencil() {
    const face = () => ({
      compare: this.usually('always', ['less']),
      depthFailOp: this.usually('keep', ['zero']),
      passOp: this.usually('keep', ['invert']),
    });
    return {
      format: this.usually(this.pick(DEPTH_FORMATS), TEXTURE_FORMATS),
      depthWriteEnabled: this.usually(false, [true, undefined], 3),
      depthCompare: this.usually('always', ['less', undefined], 3),
      stencilFront: face(),
      stencilBack: face(),
      [this.pick(['depthBias', 'depthBiasSlopeScale', 'depthBiasClamp'])]: this.usually(0, [1, -0.5], 4),
    };
  }

  render() {
    const { declarations, bodies, layout } = this.resources([1, 2]);
    const { parameters, buffers } = this.vertexInputs();
    const { outputs, inputs } = this.interStage();
    const targets = times(this.usually(1, [2, 3, 5], 5), () => this.target());
    const colors = targets.map(
      ({ format }, i) =>
        `@location(${i}) c${i}: ${this.vectorOf(scalarOf(format), this.usually(4, [1, 2, 3], 8))}`,
    );
    colors.push(
      this.usually('', [
        '@builtin(frag_depth) z: f32',
        '@builtin(sample_mask) mask: u32',
        '@location(7) extra: f32',
      ]),
    );
    const code = `${declarations} struct Out { @builtin(position) position: vec4f, ${outputs} }
      @vertex fn vs(${parameters}) -> Out { ${bodies[0]} return Out(); }
      ${fsGiving(colors).replace('fs()', `fs(${inputs})`).replace('return', `${bodies[1]} return`)}`;
    return {
      layout,
      vertex: { module: { code }, buffers },
      fragment: this.usually({ module: { code }, targets }, [undefined], 20),
      primitive: {
        topology: this.pick(['point-list', 'line-strip', 'triangle-list', 'triangle-strip']),
        stripIndexFormat: this.usually(undefined, ['uint16']),
        unclippedDepth: this.usually(false, [true]),
      },
      depthStencil: this.usually(undefined, [this.depthStencil()], 3),
      multisample: {
        count: this.usually(4, [1, 1, 2]),
        alphaToCoverageEnabled: this.usually(false, [true], 8),
      },
    };
  }
}
