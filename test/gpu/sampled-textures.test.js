import { describe, test } from 'node:test';
import { checkCalls, runtime } from './support/calls.js';
import { levelSize, sampler, texture } from './support/job.js';
import { COVER, onDirect3d, range, umberOnly } from './support/run.js';
import { DIMENSIONS, TextureModel } from './support/texture-model.js';

const INTEGERS = ['i32', 'u32'];
const DEPTH_TOLERANCE = 1e-6;

const call = (name, ...parts) => `${name}(${parts.flat().join(', ')})`;

function* queries(model) {
  const sizeAt = (level) => levelSize(model, level).slice(0, model.axes);
  const last = model.levels - 1;
  yield ['textureDimensions(t)', sizeAt(0)];
  for (const type of INTEGERS) yield [call('textureDimensions', 't', runtime(type, last)), sizeAt(last)];
  yield ['textureNumLevels(t)', [model.levels]];
  if (model.layers) yield ['textureNumLayers(t)', [model.layers]];
}

function load(model, types, { coords, layer, level }) {
  const layerArgument = model.layers ? [runtime(types[1], layer)] : [];
  return call(
    'textureLoad',
    't',
    runtime(types[0], coords.slice(0, model.axes)),
    layerArgument,
    runtime(types[2], level),
  );
}

function texelAt(model, { coords, layer, level }) {
  const [x, y = 0, slice = model.layers ? layer : 0] = coords.slice(0, model.axes);
  return model.texel(x, y, slice, level);
}

function* loads(model) {
  const address = { coords: [5, 2, 1], layer: 2, level: Math.min(1, model.levels - 1) };
  for (const types of [
    ['i32', 'u32', 'i32'],
    ['u32', 'i32', 'u32'],
  ]) {
    yield [load(model, types, address), texelAt(model, address)];
  }
}

/** Each way to give coordinates, a layer and an offset: as arguments, and as the address that they mean. */
function* addressings(model) {
  const coords = model.isCube ? [1, 0.2, -0.3] : [0.41, 0.7, 0.3].slice(0, model.axes);
  const point = runtime('f32', coords);
  const layers = model.layers
    ? [
        ['i32', 1],
        ['u32', 1000],
        ['i32', -2],
      ]
    : [[]];
  for (const [type, layer] of layers) {
    yield { point, layer: type ? [runtime(type, layer)] : [], offset: [], address: { coords, layer } };
  }
  if (model.isCube || model.axes === 1) return;
  const shift = [-3, 1, 1].slice(0, model.axes);
  yield {
    point,
    layer: model.layers ? [runtime('u32', 1)] : [],
    offset: [call(`vec${model.axes}`, shift)],
    address: { coords, layer: 1, shift },
  };
}

/** The change of coordinates from one pixel to the next that selects a level. */
function slope(model, level) {
  const texels = 2 ** level / model.size[0];
  return runtime('f32', model.isCube ? [0, 0, 2 * texels] : [texels, 0, 0].slice(0, model.axes));
}

function* gathers(model) {
  for (const [index, { point, layer, offset, address }] of [...addressings(model)].entries()) {
    const components = model.isDepth ? [0] : index === 0 ? [0, 1, 2, 3] : [index];
    for (const component of components) {
      const selector = model.isDepth ? [] : [`${component}${'iu'[component % 2]}`];
      yield [
        call('textureGather', selector, 't', 's', point, layer, offset),
        model.gather(component, address),
      ];
    }
    if (!model.isDepth) continue;
    const depths = model.gather(0, address);
    for (const reference of [depths[0], depths[3]].map((depth) => model.beside(depth, 1))) {
      const passes = depths.map((depth) => Number(reference < depth));
      yield [
        call('textureGatherCompare', 't', 'less', point, layer, runtime('f32', reference), offset),
        passes,
      ];
    }
  }
}

/** References just under and just over the expected depth tell that texel from all others. */
function* comparisons(model, name, point, { layer, offset, address }, level) {
  const [depth] = model.sample({ ...address, level });
  for (const side of [-1, 1]) {
    yield [
      call(name, 't', 'less', point, layer, runtime('f32', model.beside(depth, side)), offset),
      [Number(side < 0)],
    ];
  }
}

function* explicitSamples(model) {
  const last = model.levels - 1;
  for (const addressing of addressings(model)) {
    const { point, layer, offset, address } = addressing;
    const at = (level) => model.sample({ ...address, level });
    for (const type of model.isDepth ? INTEGERS : ['f32']) {
      yield [call('textureSampleLevel', 't', 's', point, layer, runtime(type, last), offset), at(last)];
    }
    if (model.isDepth) {
      yield* comparisons(model, 'textureSampleCompareLevel', point, addressing, 0);
    } else if (model.axes > 1 && !(model.isCube && onDirect3d)) {
      // Gradients on a cube crash Wine.
      yield [
        call('textureSampleGrad', 't', 's', point, layer, slope(model, 1), slope(model, -4), offset),
        at(1),
      ];
      yield [
        call('textureSampleGrad', 't', 's', point, layer, slope(model, -4), slope(model, 2), offset),
        at(2),
      ];
    }
  }
}

function* implicitSamples(model) {
  const level = Math.min(1, model.levels - 1);
  for (const addressing of addressings(model)) {
    const { layer, offset, address } = addressing;
    const point = `${addressing.point} + pixel.x * ${slope(model, level)}`;
    yield [call('textureSample', 't', 's', point, layer, offset), model.sample({ ...address, level })];
    if (model.isDepth) {
      yield* comparisons(model, 'textureSampleCompare', point, addressing, level);
    } else if (model.axes > 1) {
      yield [
        call('textureSampleBias', 't', 's', point, layer, runtime('f32', 1), offset),
        model.sample({ ...address, level: 2 }),
      ];
    }
  }
}

function checkModel(model, calls, stage) {
  return checkCalls({
    declarations: `
      var t: ${model.type};
      var s: sampler;
      var less: sampler_comparison;`,
    resources: { t: model.resource(), s: sampler(), less: sampler({ compare: 'less' }) },
    calls,
    stage,
    tolerance: DEPTH_TOLERANCE,
  });
}

const models = DIMENSIONS.flatMap((dimension) =>
  ['f32', 'i32', 'u32', 'depth'].map((scalar) => new TextureModel(dimension, scalar)),
).filter(({ isDepth, axes }) => !isDepth || axes === 2);

for (const model of models) {
  describe(model.type, () => {
    const isFilterable = model.isDepth || model.scalar === 'f32';

    test('queries, loads, gathers and samples at explicit levels', () =>
      checkModel(model, [
        ...queries(model),
        ...(model.isCube ? [] : loads(model)),
        ...(model.axes === 2 ? gathers(model) : []),
        ...(isFilterable ? explicitSamples(model) : []),
      ]));

    if (isFilterable)
      test('samples with derivatives', () => checkModel(model, [...implicitSamples(model)], 'fragment'));

    // The driver answers an unclamped load with zero, which no texel holds.
    if (isFilterable && !model.isCube) {
      test('clamps the address of a load', umberOnly, () => {
        const level = model.levels - 1;
        const inside = { coords: [1, 1, 0], layer: 1, level };
        const corner = levelSize(model, level).map((length) => length - 1);
        const cases = [
          ['i32', { coords: corner.map((last) => last + 1) }, { coords: corner }],
          ['i32', { coords: [-1, -2147483648, -7] }, { coords: corner }],
          ['u32', { coords: [0xffffffff, 1, 0] }, { coords: [corner[0], 1, 0] }],
          ['i32', { layer: 3 }, { layer: 2 }],
          ['i32', { layer: -1 }, { layer: 2 }],
          ['u32', { level: model.levels }, {}],
          ['i32', { level: -1, coords: [15, 7, 3] }, { coords: corner }],
        ];
        const calls = cases.map(([type, given, meant]) => [
          load(model, [type, type, type], { ...inside, ...given }),
          texelAt(model, { ...inside, ...meant }),
        ]);
        return checkModel(model, calls);
      });
    }
  });
}

test('the bias is clamped to -16', () => {
  const model = new TextureModel('2d', 'f32');
  const coords = [0.41, 0.7];
  const point = `${runtime('f32', coords)} + pixel.x * ${slope(model, 17)}`;
  return checkModel(
    model,
    [[call('textureSampleBias', 't', 's', point, runtime('f32', -100)), model.sample({ coords, level: 1 })]],
    'fragment',
  );
});

describe('linear filtering', () => {
  // Red counts columns and green rows. The second level is blue.
  const ramp = texture({
    format: 'rgba32float',
    size: [4, 2],
    levels: 2,
    texel: (x, y, _, level) => [x, y, level, 1],
  });
  const resources = { t: ramp, s: sampler({ filter: 'linear' }) };
  const clampedSamples = [
    [
      [0, 0],
      [0, 0, 0, 1],
    ],
    [
      [1, 1],
      [3, 1, 0, 1],
    ],
    [
      [-3.3, 0.5],
      [0, 0.5, 0, 1],
    ],
    [
      [0.5, 7.1],
      [1.5, 1, 0, 1],
    ],
  ].map(([coords, texel]) => [call('textureSampleBaseClampToEdge', 't', 's', runtime('f32', coords)), texel]);
  const declare = (type) => `var t: ${type};\nvar s: sampler;`;

  test('blends texels and levels, and textureSampleBaseClampToEdge never wraps', () =>
    checkCalls({
      declarations: declare('texture_2d<f32>'),
      resources,
      calls: [
        [`textureSampleLevel(t, s, ${runtime('f32', [0, 0.25])}, 0)`, [1.5, 0, 0, 1]],
        [`textureSampleLevel(t, s, ${runtime('f32', [0.5, 0.5])}, 0.5)`, [1, 0.25, 0.5, 1]],
        ...clampedSamples,
      ],
      tolerance: 0.01,
    }));

  test('texture_external is one sampled texture', umberOnly, () =>
    checkCalls({
      declarations: declare('texture_external'),
      resources,
      calls: [
        ['textureDimensions(t)', [4, 2]],
        ...INTEGERS.map((type) => [`textureLoad(t, ${runtime(type, [2, 1])})`, [2, 1, 0, 1]]),
        [`textureLoad(t, ${runtime('i32', [9, -1])})`, [3, 1, 0, 1]],
        ...clampedSamples,
      ],
      tolerance: 0.01,
    }),
  );
});

test('textures and samplers pass through parameters and lets', () => {
  const [color, depth] = ['f32', 'depth'].map((scalar) => new TextureModel('2d', scalar));
  const coords = [0.41, 0.7];
  return checkCalls({
    declarations: `
      var first: texture_2d<f32>;
      var second: texture_2d<f32>;
      var shadow: texture_depth_2d;
      var repeating: sampler;
      var clamping: sampler;
      fn inner(t: texture_2d<f32>, s: sampler, at: vec2f) -> vec4f { return textureSampleLevel(t, s, at, 0); }
      fn outer(s: sampler, t: texture_2d<f32>) -> vec4f {
        let sameTexture = t;
        let sameSampler = s;
        return inner(sameTexture, sameSampler, vec2f(1.41, 0.7));
      }
      fn depthOf(t: texture_depth_2d) -> f32 { return textureSampleLevel(t, repeating, vec2f(0.41, 0.7), 0); }`,
    resources: {
      first: color.resource(),
      second: texture({ format: 'rgba32float', size: [1], texel: () => [9, 8, 7, 6] }),
      shadow: depth.resource(),
      repeating: sampler(),
      clamping: sampler({ address: 'clamp-to-edge' }),
    },
    calls: [
      ['outer(repeating, first)', color.sample({ coords })],
      ['outer(clamping, first)', color.sample({ coords: [0.99, 0.7] })],
      ['outer(repeating, second)', [9, 8, 7, 6]],
      ['depthOf(shadow)', depth.sample({ coords })],
    ],
    tolerance: DEPTH_TOLERANCE,
  });
});

describe('multisampled textures', () => {
  const kinds = [
    { type: 'texture_multisampled_2d<f32>', format: 'rgba16float', output: '@location(0) vec4f' },
    { type: 'texture_multisampled_2d<i32>', format: 'rgba16sint', output: '@location(0) vec4i' },
    { type: 'texture_multisampled_2d<u32>', format: 'rgba16uint', output: '@location(0) vec4u' },
    { type: 'texture_depth_multisampled_2d', format: 'depth32float', output: '@builtin(frag_depth) f32' },
  ];
  for (const { type, format, output } of kinds) {
    const isDepth = format.startsWith('depth');
    const texel = (x, y, sample) => (isDepth ? [(1 + x + 4 * y + 8 * sample) / 64] : [x, y, sample, 7]);
    const value = isDepth
      ? '(1 + at.x + 4 * at.y + 8 * f32(sample)) / 64'
      : `${output.split(' ')[1]}(vec4f(at, f32(sample), 7))`;
    const check = (calls) =>
      checkCalls({
        declarations: `
          var t: ${type};
          ${COVER}
          @fragment fn fs(@builtin(position) position: vec4f, @builtin(sample_index) sample: u32) -> ${output} {
            let at = floor(position.xy);
            return ${value};
          }`,
        resources: { t: texture({ format, size: [4, 2], samples: 4 }) },
        before: [isDepth ? { depth: { name: 't' } } : { targets: ['t'] }],
        calls,
      });

    test(type, () =>
      check([
        ['textureDimensions(t)', [4, 2]],
        ['textureNumSamples(t)', [4]],
        ...range(4, (sample) => [
          call(
            'textureLoad',
            't',
            runtime(INTEGERS[sample >> 1], [2, 1]),
            runtime(INTEGERS[sample & 1], sample),
          ),
          texel(2, 1, sample),
        ]),
      ]),
    );

    test(`${type} clamps the address of a load`, umberOnly, () =>
      check([
        [call('textureLoad', 't', runtime('i32', [4, -1]), '1'), texel(3, 1, 1)],
        [call('textureLoad', 't', 'vec2(1, 0)', runtime('u32', 4)), texel(1, 0, 3)],
        [call('textureLoad', 't', 'vec2(1, 0)', runtime('i32', -1)), texel(1, 0, 3)],
      ]),
    );
  }
});
