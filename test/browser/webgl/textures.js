// Every texture function on every kind of texture that WebGL 2 has. Each call fills two rows of a scene.
import { bound, COVER, sampler, texture } from './scene.js';

const SIZES = { '1d': [8, 1, 1], '2d': [8, 4, 1], '2d-array': [8, 4, 3], '3d': [8, 4, 4], cube: [8, 8, 6] };
/** For each shape: where to sample, where to load, a gradient and an offset. */
const PLACES = {
  '1d': ['at.x', 'cell.x'],
  '2d': ['at.xy', 'cell.xy', 'vec2(0.3, 0.1)', 'vec2(-2, 1)'],
  '2d-array': ['at.xy, layer', 'cell.xy, layer', 'vec2(0.3, 0.1)', 'vec2(-2, 1)'],
  '3d': ['at', 'cell', 'vec3(0.3, 0.1, 0.2)', 'vec3(-2, 1, 3)'],
  cube: ['at - 0.4', undefined, 'vec3(0.3, 0.1, 0.2)'],
};

function callsOf(view, { isDepth, isFloat, isComparison }) {
  const [at, cell, slope, offset] = PLACES[view];
  const withOffsets = (call) => [`${call})`, ...(offset ? [`${call}, ${offset})`] : [])];
  const gathers = view === '2d' || view === '2d-array';
  const queries = [
    'textureDimensions(t)',
    'textureNumLevels(t)',
    ...(view === '1d' ? [] : ['textureDimensions(t, level)']),
    ...(view === '2d-array' ? ['textureNumLayers(t)'] : []),
    ...(cell
      ? [`textureLoad(t, ${cell}, ${view === '1d' ? 0 : 'level'})`, `textureLoad(t, ${cell}, 0)`]
      : []),
  ];
  if (isComparison) {
    const names = [
      'textureSampleCompare',
      'textureSampleCompareLevel',
      ...(gathers ? ['textureGatherCompare'] : []),
    ];
    return [...names.flatMap((name) => withOffsets(`${name}(t, s, ${at}, 0.2 + 0.6 * in.uv.x`)), ...queries];
  }
  const calls = [
    gathers && `textureGather(${isDepth ? '' : '2, '}t, s, ${at}`,
    isFloat && `textureSample(t, s, ${at}`,
    isFloat && view !== '1d' && `textureSampleLevel(t, s, ${at}, ${isDepth ? 'level' : '1.25'}`,
    isFloat && !isDepth && slope && `textureSampleBias(t, s, ${at}, 1.5`,
    isFloat && !isDepth && slope && `textureSampleGrad(t, s, ${at}, ${slope}, ${slope} / 2`,
  ];
  const clamped = isFloat && !isDepth && view === '2d' ? [`textureSampleBaseClampToEdge(t, s, ${at})`] : [];
  return [...calls.filter(Boolean).flatMap(withOffsets), ...clamped, ...queries];
}

/** Any result as a vec4f. */
function widened(call, view) {
  if (!call.startsWith('textureDimensions') || view === '1d') return `vec4f(vec4(${call}))`;
  return `vec4f(${call}.${view === '3d' ? 'xyzz' : 'xyxy'})`;
}

function sceneOf(type, view, calls, resources) {
  const samples = calls.some((call) => call.includes(' s,'));
  const samplerType = resources[1]?.compare ? 'sampler_comparison' : 'sampler';
  return {
    code: bound(`${COVER}
      var t: ${type};
      ${samples ? `var s: ${samplerType};` : ''}
      @fragment fn shade(in: Covered) -> @location(0) vec4f {
        let column = i32(in.position.x);
        let at = vec3(in.uv.x * 1.4 - 0.203, in.uv.y * 0.9 + in.uv.x * 0.7 - 0.311, 0.907 - in.uv.x);
        let layer = column % 3;
        let level = column / 2 % 3;
        let cell = vec3(column % 8, column / 8 % 4, column / 16) >> vec3(u32(level));
        var results = array(${calls.map((call) => widened(call, view)).join(',\n')});
        return results[u32(in.position.y) / 2];
      }`),
    resources: resources.slice(0, samples ? 2 : 1),
    height: 2 * calls.length,
    tolerance: 0.005,
    describe: (_, y) => `for ${calls[y >> 1]}`,
  };
}

export const TEXTURES = {};
for (const [view, size] of Object.entries(SIZES)) {
  const shape = view.replace('-', '_');
  const levels = view === '1d' ? 1 : 3;
  const add = (name, type, format, traits, ...filtering) => {
    const resources = [texture(format, view, size, levels), sampler(...filtering)];
    TEXTURES[name] = sceneOf(type, view, callsOf(view, traits), resources);
  };
  const type = (scalar) => `texture_${shape}<${scalar}>`;
  add(type('f32'), type('f32'), 'rgba8unorm', { isFloat: true }, 'linear', 'repeat');
  if (view !== 'cube') {
    add(type('u32'), type('u32'), 'rgba8uint', {}, 'nearest', 'repeat');
    add(type('i32'), type('i32'), 'rgba8sint', {}, 'nearest', 'clamp-to-edge');
    const stored = `texture_storage_${shape}<rgba8uint, read>`;
    const calls = [`textureLoad(t, ${PLACES[view][1]})`, 'textureDimensions(t)'];
    TEXTURES[stored] = sceneOf(stored, view, calls, [
      { ...texture('rgba8uint', view, size), isStorage: true },
    ]);
  }
  if (view === '1d' || view === '3d') continue;
  const depth = `texture_depth_${shape}`;
  add(depth, depth, 'depth16unorm', { isDepth: true, isFloat: true }, 'nearest', 'repeat');
  add(`${depth}, compared`, depth, 'depth16unorm', { isComparison: true }, 'linear', 'clamp-to-edge', 'less');
}

TEXTURES.texture_external = sceneOf(
  'texture_external',
  '2d',
  ['textureSampleBaseClampToEdge(t, s, at.xy)', 'textureLoad(t, cell.xy)', 'textureDimensions(t)'],
  [texture('rgba8unorm', '2d', SIZES['2d']), sampler('linear', 'repeat')],
);

TEXTURES['two textures with two samplers, through parameters and in both stages'] = {
  code: bound(`
    var a: texture_2d<f32>;
    var b: texture_2d<f32>;
    var soft: sampler;
    var hard: sampler;
    fn look(t: texture_2d<f32>, s: sampler, at: vec2f) -> f32 { return textureSampleLevel(t, s, at, 0).r; }
    fn both(t: texture_2d<f32>, at: vec2f) -> vec2f { return vec2(look(t, soft, at), look(t, hard, at * 1.01)); }
    struct Out { @builtin(position) position: vec4f, @location(0) uv: vec2f }
    @vertex fn place(@builtin(vertex_index) index: u32) -> Out {
      let uv = vec2f(vec2(index & 1, index >> 1) * 2);
      return Out(vec4(2 * uv - 1, 0, 1), uv + look(a, hard, vec2(0.3)));
    }
    @fragment fn shade(in: Out) -> @location(0) vec4f { return vec4(both(a, in.uv), both(b, in.uv)); }`),
  resources: [
    texture('rgba8unorm', '2d', [8, 4, 1]),
    texture('rgba8unorm', '2d', [3, 5, 1]),
    sampler('linear', 'repeat'),
    sampler('nearest', 'clamp-to-edge'),
  ],
  tolerance: 0.005,
};
