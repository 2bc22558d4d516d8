export const PARTICLES = `
const GRAVITY = vec3f(0, -9.5, 0);
const COUNT = 64u;
@id(7) override drag: f32;
override bounce = true;
struct Params { gain: f32, tint: vec3f }
struct Particle { position: vec3f, velocity: vec3f }
struct Scene { basis: mat3x3f, corners: array<Params, 2>, ids: array<u32> }
@group(0) @binding(0) var<uniform> params: Params;
@group(0) @binding(1) var<storage, read_write> particles: array<Particle>;
@group(0) @binding(2) var<uniform> debug: u32;
@group(1) @binding(0) var sky: texture_2d<f32>;
@group(1) @binding(1) var blend: sampler;

@compute @workgroup_size(COUNT) fn step() {
  if bounce { particles[0].velocity += GRAVITY * drag * params.gain; }
}
@vertex fn place() -> @builtin(position) vec4f { return vec4f(params.gain); }
@fragment fn shade() -> @location(0) vec4f { return textureSample(sky, blend, params.tint.xy); }
`;

const STRUCTS =
  'function code bindGroup0 BindGroup0 string Float32Array GPUBuffer Input Record undefined Δ values u32';

/** Names that mean something to JavaScript, to TypeScript or to a typed module. */
export const AWKWARD = `
// "\`\${1}\\ </script> <!-- \u2028// */ \r
${STRUCTS.split(' ')
  .map((name) => `struct ${name} { constructor: i32 }`)
  .join('\n')}
struct Outer { i: Input, length: f32, f32: vec2u }
const document = frexp(1.5);
const void = 9007199254740993;
override in = 1i;
@group(0) @binding(0) var<storage> window: array<Outer>;
@group(0) @binding(0) var toString: texture_2d<f32>;
@compute @workgroup_size(in) fn constructor() { _ = &window; }
@compute @workgroup_size(1) fn valueOf() { _ = toString; }
`;
