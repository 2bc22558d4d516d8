// Built-in values and interpolation. Each scene is drawn to a canvas and to a texture.
import { bound, COVER, floatBits, uniform } from './scene.js';

/** Three lopsided triangles, of which the second turns the other way, each with its own depths and w. */
const triangles = (members = '', values = '') => `
  struct Out { @builtin(position) position: vec4f, @location(0) color: vec3f, ${members} }
  @vertex fn place(@builtin(vertex_index) vertex: u32, @builtin(instance_index) instance: u32) -> Out {
    var corners = array(
      vec4(-0.93, 0.91, 0.1, 1), vec4(-0.81, -0.87, 0.9, 2), vec4(0.43, 0.37, 0.4, 3),
      vec4(-0.33, 0.83, 0.8, 2), vec4(0.95, 0.61, 0.2, 1), vec4(0.21, -0.93, 0.3, 4),
      vec4(0.11, -0.21, -0.5, 1), vec4(0.97, -0.89, 1.5, 1), vec4(0.89, 0.23, 0.1, 1));
    let corner = corners[vertex % 9];
    let color = vec3f(vec3(vertex % 3) == vec3(0, 1, 2));
    return Out(vec4((corner.xyz + vec3(0.013, -0.02, -0.01) * f32(instance)) * corner.w, corner.w), color, ${values});
  }`;

const shaded = (inputs, color, members, values) => ({
  code: `${triangles(members, values)}
    @fragment fn shade(in: Out, ${inputs}) -> @location(0) vec4f { return vec4(${color}, 1); }`,
  vertices: 9,
});

const facing = shaded('@builtin(front_facing) front: bool', 'select(in.color.bgr * 0.3, in.color, front)');

export const STAGES = {
  'clip space, with depths on both sides of its range': shaded('', 'in.color'),
  "position's x and y": shaded('', 'vec3(in.position.xy / vec2(64, 16), 0)'),
  "position's z and w": shaded('', 'vec3(in.position.zw, 0)'),
  'position in a function': {
    code: `${COVER}
      fn rowOf(in: Covered) -> f32 { return in.position.y; }
      @fragment fn shade(in: Covered) -> @location(0) vec4f { return vec4(rowOf(in) / 16, 0, 0, 1); }`,
  },
  front_facing: facing,
  'front_facing, where clockwise is the front': { ...facing, frontFace: 'cw' },
  culling: { ...facing, culls: true },
  'vertex_index and instance_index, with their first values': {
    ...shaded('', 'vec3(in.indices / 20, 0)', '@location(1) indices: vec2f', 'vec2f(vec2(vertex, instance))'),
    firstVertex: 9,
    firstInstance: 5,
    instances: 3,
  },
  derivatives: {
    code: `${COVER} @fragment fn shade(in: Covered) -> @location(0) vec4f {
      let ramp = dot(in.uv, vec2(9.0, 3.0));
      let column = u32(in.uv.x * 9);
      var slopes = array(dpdx(ramp), dpdxFine(ramp), dpdxCoarse(ramp), dpdy(ramp), dpdyFine(ramp), dpdyCoarse(ramp),
        fwidth(ramp), fwidthFine(ramp), fwidthCoarse(ramp));
      return vec4(0.5 + slopes[column], 0.5 + dpdy(in.position.y) / 4, f32(column) / 9, 1);
    }`,
  },
  'a derivative after discard': {
    code: `${COVER} @fragment fn shade(in: Covered) -> @location(0) vec4f {
      if u32(in.position.x + in.position.y) % 3 == 0 { discard; }
      let ramp = in.uv.x * 20;
      return vec4(dpdx(ramp), in.uv, 1);
    }`,
  },
  frag_depth: {
    code: `${triangles()}
      struct Shaded { @location(0) color: vec4f, @builtin(frag_depth) depth: f32 }
      @fragment fn shade(in: Out) -> Shaded { return Shaded(vec4(in.color, 1), 1.5 * in.color.r - 0.2); }`,
    vertices: 9,
  },
  'linear interpolation': {
    ...shaded('', 'in.even', '@location(1) @interpolate(linear) even: vec3f', 'color'),
    // A clipped triangle's linear values differ between drivers.
    vertices: 6,
  },
  'flat integers and centroids': shaded(
    '',
    'vec3(vec2f(in.which) / 4, in.middle)',
    '@location(3) @interpolate(flat, either) which: vec2i, @location(7) @interpolate(perspective, centroid) middle: f32',
    'vec2i(vec2(vertex / 3, 3 - vertex / 3)), color.g',
  ),
  'a flat value from the first vertex': {
    ...shaded(
      '',
      'vec3(f32(in.which) / 9, in.color.gb)',
      '@location(1) @interpolate(flat) which: u32',
      'vertex',
    ),
    needs: { webgl: 'WEBGL_provoking_vertex' },
  },
  points: { ...shaded('', 'in.color'), topology: 'point-list', leastColors: 4 },
  clip_distances: {
    ...shaded('', 'in.color'),
    vertex: `enable clip_distances; ${triangles('@builtin(clip_distances) sides: array<f32, 2>', 'array(color.r - 0.2, color.g - 0.1)')}`,
    needs: { webgl: 'WEBGL_clip_cull_distance', webgpu: 'clip-distances' },
  },
  'stages of two modules, which give one binding two types and one name two bindings': {
    vertex: bound(`struct Params { scale: vec2f }
      var<uniform> params: Params;
      struct Out { @location(2) spare: f32, @location(5) a: vec2f, @builtin(position) @invariant position: vec4f }
      @vertex fn main(@builtin(vertex_index) index: u32) -> Out {
        let corner = vec2f(vec2(index & 1, index >> 1) * 2);
        return Out(0, corner, vec4((2 * corner - 1) * params.scale, 0, 1));
      }`),
    fragment: bound(`struct Params { blue: f32 }
      var<uniform> params_vs: vec4f;
      var<uniform> params: Params;
      @fragment fn main(@location(5) b: vec2f) -> @location(0) vec4f { return vec4(b * params_vs.z, params.blue, 1); }`),
    resources: [uniform(floatBits(4, (i) => 0.9 - i / 5)), uniform(floatBits(4, () => 0.25))],
  },
};

const multisampled = (scene, extension) => ({
  ...scene,
  samples: 4,
  tolerance: 2,
  needs: { webgl: extension },
});

/** These have several samples a pixel, and are drawn to a texture. */
export const SAMPLES = {
  sample_index: multisampled(
    shaded('@builtin(sample_index) index: u32', 'vec3(f32(index * index) / 9, in.color.gb)'),
    'OES_sample_variables',
  ),
  sample_mask: multisampled(
    {
      code: `${triangles()}
        struct Shaded { @location(0) color: vec4f, @builtin(sample_mask) mask: u32 }
        @fragment fn shade(in: Out, @builtin(sample_mask) mask: u32) -> Shaded {
          return Shaded(vec4(f32(countOneBits(mask)) / 4, in.color.gb, 1), u32(in.position.x) % 16);
        }`,
      vertices: 3,
    },
    'OES_sample_variables',
  ),
  'sample interpolation': multisampled(
    shaded(
      '',
      'step(vec3(0.4), in.fine)',
      '@location(1) @interpolate(perspective, sample) fine: vec3f',
      'color',
    ),
    'OES_shader_multisample_interpolation',
  ),
};
