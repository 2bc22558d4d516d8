// What only wgpu or Chromium has gets one error, however much of it is used.

// --- Without a directive.
@group(0) @binding(0) var scene: acceleration_structure;
//                               ^^^^^^^^^^^^^^^^^^^^^^ error[unknown-name]: 'acceleration_structure' is not WGSL, but an extension in native wgpu: trace the rays in a compute shader, through a tree of your own
@group(0) @binding(1) var atlas: binding_array<texture_2d<f32>, 8>;
//                               ^^^^^^^^^^^^^ error[unknown-name]: 'binding_array' is not WGSL, but an extension in native wgpu and Chromium's experimental builds: use a 'texture_2d_array', or a binding for each element
@group(0) @binding(2) var counts: texture_storage_2d<r32uint, atomic>;
//                                                            ^^^^^^ error[unknown-name]: 'atomic' is not WGSL, but an extension in native wgpu: keep the atomics in a storage buffer
fn f() {
  var query: ray_query;
  rayQueryInitialize(&query, scene, RayDesc());
  textureAtomicAdd(counts, vec2(0), RAY_FLAG_NONE);
}

// --- Numbers of other sizes.
struct Clock { ticks: u64, seconds: f64, flags: u16 }
//                    ^^^ error[unknown-name]: WGSL has no 64-bit types such as 'u64', though native wgpu does; 'u32' holds at most 4294967295
//   note[+1 u64]: it is also used here
//   note[+1 u64]: it is also used here
//   fix[struct Clock { ticks: u32, seconds: f64, flags: u16 } ... fn f(clock: Clock) -> u32 { return clock.ticks + u32(1); }]: use 'u32', which holds at most 4294967295
//                                  ^^^ error[unknown-name]: WGSL has no 64-bit types such as 'f64', though native wgpu does; 'f32' keeps about 7 digits
//   fix[struct Clock { ticks: u64, seconds: f32, flags: u16 }]: use 'f32', which keeps about 7 digits
//                                              ^^^ error[unknown-name]: WGSL has no 'u16'; 'u32' takes 4 bytes, so pack smaller numbers into one to match a buffer
//   fix[struct Clock { ticks: u64, seconds: f64, flags: u32 }]: use 'u32', which takes 4 bytes
fn f(clock: Clock) -> u64 { return clock.ticks + u64(1); }

// --- A misspelt name is still reported beside them.
const scale = 2;
fn f() { var query: ray_query; _ = scal; }
//                  ^^^^^^^^^ error[unknown-name]: 'ray_query' is not WGSL, but an extension in native wgpu: trace the rays in a compute shader, through a tree of your own
//                                 ^^^^ error[unknown-name]: unknown name 'scal'; did you mean 'scale'?
//   fix[fn f() { var query: ray_query; _ = scale; }]: replace it with 'scale'
