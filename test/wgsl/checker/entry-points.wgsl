// Inputs and outputs.
struct Varyings {
  @builtin(position) clip: vec4f,
  @location(0) material: u32,
//             ^^^^^^^^ error[missing-attribute]: 'material' is an integer output of a vertex shader, so it needs '@interpolate(flat)'
//   safe-fix[@location(0) @interpolate(flat) material: u32,]: add '@interpolate(flat)'
  uv: vec2f,
//^^ error[missing-attribute]: 'uv' is an output of a vertex shader, so it needs '@location' or '@builtin'
}
@vertex fn vs(@builtin(front_facing) front: bool) -> Varyings { return Varyings(); }
//                                   ^^^^^ error[invalid-interface]: 'front' cannot be an input of a vertex shader, which has no '@builtin(front_facing)' there
@fragment fn fs(in: Varyings, @location(0) tint: f32) -> vec4f { return vec4f(); }
//                                         ^^^^ error[invalid-interface]: 'fs' already has an input with '@location(0)'
//                                                       ^^^^^ error[missing-attribute]: the return value is an output of a fragment shader, so it needs '@location' or '@builtin'
//   safe-fix[@fragment fn fs(in: Varyings, @location(0) tint: f32) -> @location(0) vec4f { return vec4f(); }]: add '@location(0)'
@vertex fn lost() -> @location(0) vec4f { return vec4f(); }
//         ^^^^ error[invalid-interface]: the vertex entry point 'lost' must return a '@builtin(position)', alone or as a member of a struct

// --- Attributes that are wrong wherever they stand.
struct S {
  @builtin(position) a: vec3f,
//^^^^^^^^^^^^^^^^^^ error[invalid-interface]: '@builtin(position)' must be 'vec4<f32>', not 'vec3<f32>'
//   fix[@builtin(position) a: vec4<f32>,]: replace it with 'vec4<f32>'
  @location(0) b: bool,
//^^^^^^^^^^^^ error[invalid-interface]: '@location' applies to numeric scalars and vectors, not to 'bool'
  @location(1) @interpolate(linear) c: i32,
//             ^^^^^^^^^^^^^^^^^^^^ error[invalid-interface]: integers cannot be interpolated, so 'i32' must be 'flat'
//   fix[@location(1) @interpolate(flat) c: i32,]: replace it with '@interpolate(flat)'
  @location(2) @interpolate(flat, centroid) d: f32,
//             ^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-attribute]: 'flat' interpolation is sampled at 'first' or 'either', not 'centroid'
  @location(3) e: f32,
  @location(3) f: f32,
//^^^^^^^^^^^^ error[invalid-interface]: 'e' already has '@location(3)'
//   note[-1 e]: 'e' is declared here
  @interpolate(flat) g: f32,
//^^^^^^^^^^^^^^^^^^ error[misplaced-attribute]: '@interpolate' applies only together with '@location'
  @invariant h: f32,
//^^^^^^^^^^ error[misplaced-attribute]: '@invariant' applies only together with '@builtin(position)'
  @location(-1) i: f32,
//          ^^ error[invalid-attribute]: '@location' is -1, but must be at least 0
}

// --- Compute shaders.
@compute fn a() {}
//          ^ error[missing-attribute]: the compute entry point 'a' needs '@workgroup_size'
//   fix[@compute @workgroup_size(1) fn a() {}]: add '@workgroup_size(1)', to be tuned
@workgroup_size(1) fn b() {}
//<^^^^^^^^^^^^^^^ error[misplaced-attribute]: '@workgroup_size' applies only together with '@compute'
//   safe-fix[@compute @workgroup_size(1) fn b() {}]: add '@compute'
@compute @workgroup_size(0) fn c() {}
//                       ^ error[invalid-attribute]: a size in '@workgroup_size' is 0, but must be at least 1
@compute @workgroup_size(1u, 2i) fn d() {}
//                           ^^ error[type-mismatch]: like the sizes before it, this one must be 'u32', but this is 'i32'
//   safe-fix[@compute @workgroup_size(1u, 2u) fn d() {}]: write '2u'
@compute @workgroup_size(65536, 65536) fn e() {}
//                              ^^^^^ error[invalid-attribute]: a workgroup cannot have more than 4294967295 invocations
@compute @workgroup_size(1) fn f(@location(0) x: f32) -> f32 { return x; }
//                                            ^ error[invalid-interface]: 'x' has '@location', but an input of a compute shader must be a '@builtin'
//                                                       ^^^ error[invalid-interface]: a compute entry point returns nothing: write its results to a storage buffer
@compute @fragment @workgroup_size(1) fn g() {}
//       ^^^^^^^^^ error[duplicate-attribute]: 'g' is '@compute' already, and a function has one stage

// --- Dual-source blending.
enable dual_source_blending;
struct Lone { @location(0) @blend_src(0) color: vec4f }
//                         ^^^^^^^^^^^^^ error[invalid-interface]: dual-source blending takes exactly two members with a location, of one type: '@location(0) @blend_src(0)' and '@location(0) @blend_src(1)'
struct Both { @location(0) @blend_src(0) color: vec4f, @location(0) @blend_src(1) weight: vec4f }
//                                       ^^^^^ error[invalid-interface]: 'color' has '@blend_src', which is for fragment outputs, but is an input of a fragment shader
//                                                                                ^^^^^^ error[invalid-interface]: 'weight' has '@blend_src', which is for fragment outputs, but is an input of a fragment shader
@fragment fn main(in: Both) {}

// --- Stages follow calls.
@group(0) @binding(0) var image: texture_2d<f32>;
@group(0) @binding(1) var bilinear: sampler;
@group(0) @binding(2) var<storage, read_write> log: array<u32>;
var<workgroup> tile: f32;
fn fetch() -> vec4f { return textureSample(image, bilinear, vec2f()); }
//                           ^^^^^^^^^^^^^ error[wrong-stage]: 'textureSample' cannot be used in a compute shader, only in fragment shaders
//   note[+1 fetch]: 'fetch' is called by 'shade' here
//   note[+3 shade]: 'shade' is called by 'blur' here
//   note[+3 blur]: 'blur' is a compute entry point
//   note[+0 textureSample]: 'textureSample' picks a mip level from screen-space derivatives; 'textureSampleLevel' works in every stage
fn shade() -> vec4f { return fetch(); }
fn reject() { discard; }
//            ^^^^^^^ error[wrong-stage]: 'discard' cannot be used in a vertex shader, only in fragment shaders
//   note[+4 reject]: 'reject' is called by 'place' here
//   note[+3 place]: 'place' is a vertex entry point
@compute @workgroup_size(1) fn blur() { _ = shade(); }
@fragment fn paint() { _ = shade() * tile; }
//                                   ^^^^ error[wrong-stage]: 'tile' cannot be used in a fragment shader: only compute shaders have workgroup variables
//   note[+0 paint]: 'paint' is a fragment entry point
@vertex fn place() -> @builtin(position) vec4f {
  reject();
  return vec4f(f32(log[0]));
//                 ^^^ error[wrong-stage]: 'log' cannot be used in a vertex shader: a vertex shader's storage must have 'read' access
//   note[-2 place]: 'place' is a vertex entry point
}

// --- Bindings collide only within one entry point.
@group(0) @binding(0) var<uniform> a: f32;
@group(0) @binding(0) var<uniform> b: f32;
//                                 ^ error[binding-collision]: 'a' and 'b' both have @group(0) @binding(0), and entry point 'both' uses both
//   note[-1 a]: 'a' is declared here
var<immediate> c: f32;
var<immediate> d: f32;
//             ^ error[binding-collision]: 'c' and 'd' are both immediate variables, and entry point 'both' uses both
//   note[-1 c]: 'c' is declared here
fn helper() { _ = b; }
@fragment fn first() { _ = a + c; }
@fragment fn second() { helper(); _ = d; }
@fragment fn both() { helper(); _ = a + c + d; }
