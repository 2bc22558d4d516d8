// Each language extension in turn is absent. What needs it is refused, and what is older is not.
// languageFeatures: -readonly_and_readwrite_storage_textures
@group(0) @binding(0) var written: texture_storage_2d<r32float, write>;
@group(0) @binding(1) var loaded: texture_storage_2d<r32float, read>;
//                                                             ^^^^ error[unavailable-extension]: this needs the language extension 'readonly_and_readwrite_storage_textures', which is not available

// ---
// languageFeatures: -readonly_and_readwrite_storage_textures
fn f() {
  storageBarrier();
  textureBarrier();
//^^^^^^^^^^^^^^ error[unavailable-extension]: this needs the language extension 'readonly_and_readwrite_storage_textures', which is not available
}

// ---
// languageFeatures: -packed_4x8_integer_dot_product
const older = pack4x8unorm(vec4(0));
const newer = dot4U8Packed(1, 1);
//            ^^^^^^^^^^^^ error[unavailable-extension]: this needs the language extension 'packed_4x8_integer_dot_product', which is not available

// ---
// languageFeatures: -packed_4x8_integer_dot_product
const newer = unpack4xI8(1);
//            ^^^^^^^^^^ error[unavailable-extension]: this needs the language extension 'packed_4x8_integer_dot_product', which is not available

// ---
// languageFeatures: -unrestricted_pointer_parameters
fn older(a: ptr<function, u32>, b: ptr<private, u32>) {}
fn newer(a: ptr<workgroup, u32>) {}
//          ^^^^^^^^^^^^^^^^^^^ error[unavailable-extension]: this needs the language extension 'unrestricted_pointer_parameters', which is not available

// ---
// languageFeatures: -unrestricted_pointer_parameters
fn take(p: ptr<function, u32>) {}
fn f() {
  var whole: u32;
  var parts: array<u32, 1>;
  let same = &*&whole;
  let part = &parts[0];
  take(same);
  take(part);
//     ^^^^ error[unavailable-extension]: this needs the language extension 'unrestricted_pointer_parameters', which is not available
}

// ---
// languageFeatures: -pointer_composite_access
fn f(p: ptr<function, vec2f>) {
  _ = (*p).x;
  _ = p.x;
//    ^^^ error[unavailable-extension]: this needs the language extension 'pointer_composite_access', which is not available
}

// ---
// languageFeatures: -pointer_composite_access
fn f(p: ptr<function, array<u32, 2>>) {
  _ = p[0];
//    ^^^^ error[unavailable-extension]: this needs the language extension 'pointer_composite_access', which is not available
}

// ---
// languageFeatures: -uniform_buffer_standard_layout
struct Inner { a: f32 }
struct Aligned { a: f32, @align(16) b: Inner, @align(16) c: array<vec4f, 2> }
struct Early { a: f32, b: Inner }
struct Crowded { a: Inner, b: f32 }
@group(0) @binding(0) var<uniform> aligned: Aligned;
@group(0) @binding(1) var<storage> stored: array<f32, 2>;
@group(0) @binding(2) var<uniform> narrow: array<f32, 2>;
//                                         ^^^^^^^^^^^^^ error[invalid-layout]: 'array<f32, 2>' cannot be a uniform without the language extension 'uniform_buffer_standard_layout': the elements of 'array<f32, 2>' are 4 bytes apart, not a multiple of 16: use 'vec4' elements, or a struct with '@size(16)'
@group(0) @binding(3) var<uniform> early: Early;
//                                        ^^^^^ error[invalid-layout]: 'Early' cannot be a uniform without the language extension 'uniform_buffer_standard_layout': member 'b' is at offset 4, but arrays and structs start at multiples of 16
//   note[-5 b]: 'b' is declared here
//   fix[struct Early { a: f32, @align(16) b: Inner }]: add '@align(16)', which moves the member in the buffer
@group(0) @binding(4) var<uniform> crowded: Crowded;
//                                          ^^^^^^^ error[invalid-layout]: 'Crowded' cannot be a uniform without the language extension 'uniform_buffer_standard_layout': member 'b' is at offset 4, but the struct before it takes up a multiple of 16 bytes
//   note[-5 b]: 'b' is declared here
//   fix[struct Crowded { a: Inner, @align(16) b: f32 }]: add '@align(16)', which moves the member in the buffer

// ---
// languageFeatures: -uniform_buffer_standard_layout
struct Inner { a: f32 }
@group(0) @binding(0) var<uniform> bytes: buffer<64>;
fn f() {
  _ = bufferView<f32>(&bytes, 4);
  _ = bufferView<Inner>(&bytes, 4);
//                              ^ error[invalid-argument]: the 'offset' of 'bufferView' is 4, but must be a multiple of 16
  _ = bufferView<array<f32, 2>>(&bytes, 0);
//    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-template]: 'bufferView' cannot view a buffer as 'array<f32, 2>', which needs 'uniform_buffer_standard_layout' in a uniform buffer
}

// ---
// languageFeatures: -subgroup_id
enable subgroups;
@compute @workgroup_size(1) fn older(@builtin(subgroup_size) a: u32) {}
@compute @workgroup_size(1) fn newer(@builtin(num_subgroups) a: u32) {}
//                                   ^^^^^^^^^^^^^^^^^^^^^^^ error[unavailable-extension]: this needs the language extension 'subgroup_id', which is not available

// --- With the extension, control flow need only be uniform within a subgroup
enable subgroups;
@compute @workgroup_size(64) fn main(@builtin(subgroup_id) i: u32) {
  if i == 0 { _ = subgroupElect(); }
}

// ---
// languageFeatures: -subgroup_uniformity
enable subgroups;
@compute @workgroup_size(64) fn main(@builtin(subgroup_id) i: u32) {
  if i == 0 { _ = subgroupElect(); }
//                ^^^^^^^^^^^^^ error[non-uniform]: 'subgroupElect' must be called in uniform control flow, but reaching it depends on 'i'
//   note[+0 i == 0]: control flow depends on 'i == 0'
//   note[-1 i]: 'i' is an input that differs between invocations
//   note[+0 subgroupElect]: call 'subgroupElect' before the branch, or write '@diagnostic(off, subgroup_uniformity)' if only the active invocations should take part
}

// ---
// languageFeatures: -texture_and_sampler_let
@group(0) @binding(0) var s: sampler;
fn f(parameter: sampler) {
  _ = s;
  let copy = s;
//^^^^^^^^^^^^ error[unavailable-extension]: this needs the language extension 'texture_and_sampler_let', which is not available
}

// ---
// languageFeatures: -texture_formats_tier1
alias Older = texture_storage_2d<bgra8unorm, write>;
alias Newer = texture_storage_2d<r8unorm, write>;
//                               ^^^^^^^ error[unavailable-extension]: this needs the language extension 'texture_formats_tier1', which is not available

// ---
// languageFeatures: -linear_indexing
@compute @workgroup_size(1) fn older(@builtin(local_invocation_index) a: u32) {}
@compute @workgroup_size(1) fn newer(@builtin(workgroup_index) a: u32) {}
//                                   ^^^^^^^^^^^^^^^^^^^^^^^^^ error[unavailable-extension]: this needs the language extension 'linear_indexing', which is not available

// ---
// languageFeatures: -immediate_address_space
var<immediate> a: u32;
//  ^^^^^^^^^ error[unavailable-extension]: this needs the language extension 'immediate_address_space', which is not available

// ---
// languageFeatures: -immediate_address_space
alias P = ptr<immediate, u32>;
//            ^^^^^^^^^ error[unavailable-extension]: this needs the language extension 'immediate_address_space', which is not available

// ---
// languageFeatures: -fragment_depth
@fragment fn older() -> @builtin(frag_depth) f32 { return 0; }
@fragment fn newer() -> @builtin(frag_depth, less) f32 { return 0; }
//                      ^^^^^^^^^^^^^^^^^^^^^^^^^^ error[unavailable-extension]: this needs the language extension 'fragment_depth', which is not available

// ---
// languageFeatures: -buffer_view
@group(0) @binding(0) var<storage> bytes: buffer;
//                                        ^^^^^^ error[unavailable-extension]: this needs the language extension 'buffer_view', which is not available

// ---
// languageFeatures: -buffer_view
alias P = ptr<workgroup, array<u32>>;
//                       ^^^^^^^^^^ error[invalid-address-space]: 'array<u32>' cannot be in the 'workgroup' address space: only 'storage' can hold data whose size is set at run time

// ---
// languageFeatures: -swizzle_assignment
fn f() {
  var v: vec3f;
  v.x = v.zy.x;
  v.xy = vec2(1);
//^^^^ error[unavailable-extension]: this needs the language extension 'swizzle_assignment', which is not available
}

// --- Asking for an absent one is an error, even if nothing uses it
// languageFeatures: -linear_indexing
requires pointer_composite_access, linear_indexing;
//                                 ^^^^^^^^^^^^^^^ error[unavailable-extension]: the language extension 'linear_indexing' is not available

// --- The names that the extensions bring are free for other uses
// languageFeatures:
struct buffer { immediate: u32 }
fn dot4U8Packed(r8unorm: buffer) -> u32 { return r8unorm.immediate; }
fn f() { _ = dot4U8Packed(buffer()); }
