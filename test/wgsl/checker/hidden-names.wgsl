// A declaration that hides what a use meant.

// --- In its own declaration.
@group(0) @binding(0) var<uniform> uniform: vec4f;
//                        ^^^^^^^ error[cyclic-declaration]: 'uniform' is defined in terms of itself, because it hides WGSL's own 'uniform' in the whole shader
//   note[+0 uniform]: give this declaration another name
@group(0) @binding(1) var<uniform> other: vec4f;
@group(0) @binding(2) var sampler: sampler;
//                                 ^^^^^^^ error[cyclic-declaration]: 'sampler' is defined in terms of itself, because it hides WGSL's own 'sampler' in the whole shader
//   note[+0 sampler]: give this declaration another name
struct Items { list: array<f32> }
//                   ^^^^^ error[cyclic-declaration]: 'array' is defined in terms of itself, because it hides WGSL's own 'array' in the whole shader
//   note[+1 array]: give this declaration another name
@group(0) @binding(3) var<storage> array: Items;
fn f() -> vec4f { return uniform + other; }

// --- In other declarations.
@group(0) @binding(0) var<storage, read_write> write: array<f32>;
@group(0) @binding(1) var a: texture_storage_2d<rgba8unorm, write>;
//                                                          ^^^^^ error[wrong-kind-of-name]: an access mode ('read', 'write' or 'read_write') belongs here, but 'write' is a variable, which hides WGSL's own 'write'
//   note[-1 write]: give this declaration another name
@group(0) @binding(2) var b: texture_storage_2d<rgba8unorm, write>;
fn f() {
  let vec2 = 1;
  var v: vec2<f32>;
//       ^^^^ error[wrong-kind-of-name]: a template list cannot follow the shader's 'vec2', which hides WGSL's own 'vec2'
//   note[-1 vec2]: give this declaration another name
  var w: vec2<f32>;
}

// --- A value hides a function.
fn noise(p: vec2f) -> f32 { return p.x; }
fn f(p: vec2f) -> f32 {
  let length = length(p);
  let noise = noise(p);
  return length(p * 2) + length + length(p * noise) + noise(p) + noise(-p);
//       ^^^^^^ error[wrong-kind-of-name]: a function or a type belongs here, but 'length' is a value, which hides WGSL's own 'length'
//   note[-2 length]: give this declaration another name
//   fix[let length_value = length(p); ... return length(p * 2) + length_value + length(p * noise) + noise(p) + noise(-p);]: rename it to 'length_value'
//                                                    ^^^^^ error[wrong-kind-of-name]: a function or a type belongs here, but 'noise' is a value, which hides the module's 'noise'
//   note[-1 noise]: give this declaration another name
//   fix[let noise_value = noise(p); ... return length(p * 2) + length + length(p * noise_value) + noise(p) + noise(-p);]: rename it to 'noise_value'
}

// --- A function hides a built-in.
fn saturate(x: f32) -> f32 { return clamp(x, 0, 1); }
fn step(p: vec2f) -> f32 { return step(0.5, p.x); }
//                                ^^^^ error[cyclic-declaration]: 'step' calls itself, because it hides WGSL's own 'step', and WGSL has no recursion
//   note[+0 step]: give this declaration another name
fn f(v: vec3f) -> vec3f { return saturate(v) + saturate(v * step(0.1, v.x)); }
//                               ^^^^^^^^ error[wrong-kind-of-name]: these arguments do not fit the shader's function 'saturate', which hides WGSL's own 'saturate'
//   note[-2 saturate]: give this declaration another name

// --- Hiding is no mistake by itself.
fn distance(a: f32) -> f32 { let min = a; return min; }
fn f() -> f32 { return distance(1); }

// --- Nor where a buffer is passed as an unsized one, which the built-in would take too.
@group(0) @binding(0) var<storage> bytes: buffer<64>;
fn bufferLength(p: ptr<storage, buffer>) -> u32 { return 64; }
fn f() -> u32 { return bufferLength(&bytes); }
