// A misspelled attribute counts as the one that was meant.
@compute @workgroupsize(8) fn clear(@builtin(global_invokation_id) id: vec3u) {}
//        ^^^^^^^^^^^^^ error[unknown-attribute]: there is no attribute named 'workgroupsize'; did you mean 'workgroup_size'?
//   fix[@compute @workgroup_size(8) fn clear(@builtin(global_invokation_id) id: vec3u) {}]: replace it with 'workgroup_size'
//                                           ^^^^^^^^^^^^^^^^^^^^ error[unknown-name]: 'global_invokation_id' is not a known built-in value; did you mean 'global_invocation_id'?
//   fix[@compute @workgroupsize(8) fn clear(@builtin(global_invocation_id) id: vec3u) {}]: replace it with 'global_invocation_id'
@fragmnt fn shade(@location(0) @interpolate(flatt) id: u32, @builtin(frag_coord) at: vec4f) {}
//<^^^^^ error[unknown-attribute]: there is no attribute named 'fragmnt'; did you mean 'fragment'?
//   fix[@fragment fn shade(@location(0) @interpolate(flatt) id: u32, @builtin(frag_coord) at: vec4f) {}]: replace it with 'fragment'
//                                          ^^^^^ error[unknown-name]: 'flatt' is not a known interpolation type; did you mean 'flat'?
//   fix[@fragmnt fn shade(@location(0) @interpolate(flat) id: u32, @builtin(frag_coord) at: vec4f) {}]: replace it with 'flat'
//                                                                   ^^^^^^^^^^ error[unknown-name]: 'frag_coord' is not a known built-in value; did you mean 'position'?
//   fix[@fragmnt fn shade(@location(0) @interpolate(flatt) id: u32, @builtin(position) at: vec4f) {}]: replace it with 'position'
@fragment fn depth(@position at: vec4f) -> @builtin(frag_depth, any) f32 { return 0; }
//                  ^^^^^^^^ error[unknown-attribute]: there is no attribute named 'position'
//   fix[@fragment fn depth(@builtin(position) at: vec4f) -> @builtin(frag_depth, any) f32 { return 0; }]: replace it with 'builtin(position)'
//                                                              ^^^ error[unknown-name]: 'any' is not a known depth mode
//   note[+0 any]: the choices are 'less', 'greater'
@shiny fn unknown(@location(0) uv: vec2f) {}
//<^^^ error[unknown-attribute]: there is no attribute named 'shiny'

// --- Arguments.
@vertex() fn a() -> @builtin(position) vec4f { return vec4f(); }
//     ^ error[invalid-attribute]: '@vertex' takes no arguments
//   safe-fix[@vertex fn a() -> @builtin(position) vec4f { return vec4f(); }]: remove '()'
@compute @workgroup_size fn b() {}
//        ^^^^^^^^^^^^^^ error[invalid-attribute]: '@workgroup_size' needs its arguments, in parentheses
@compute @workgroup_size(1, 1, 1, 1) fn c() {}
//                                 ^ error[invalid-attribute]: '@workgroup_size' takes one to three arguments
@fragment fn d(@location() uv: vec2f, @builtin(position, less) at: vec4f) {}
//                       ^ error[invalid-attribute]: '@location' takes one argument
//                                                       ^^^^ error[invalid-attribute]: '@builtin' takes one argument

// --- Punctuation.
group(0) @binding(0) var<uniform> a: f32;
//<^^ error[expected-token]: expected '@' before the attribute 'group'
//   safe-fix[@group(0) @binding(0) var<uniform> a: f32;]: insert '@'
@group(0), @binding(1) var<uniform> b: f32;
//       ^ error[unexpected-token]: ',' cannot follow an attribute
//   safe-fix[@group(0) @binding(1) var<uniform> b: f32;]: remove ','
@group(0 @binding(2) var<uniform> c: f32;
//      | error[expected-token]: expected ')', found '@'
//   fix[@group(0) @binding(2) var<uniform> c: f32;]: insert ')'
@fragment fn f(uv: vec2f @location(0)) {}
//                       ^ error[misplaced-attribute]: attributes go before the name, not after the type

// --- Some things take none.
@id(0) const a = 1;
//<^^^ error[misplaced-attribute]: '@id(0)' cannot be applied to 'const'
//   fix[const a = 1;]: remove '@id(0)'
@align(16) struct S { x: f32 }
//<^^^^^^^ error[misplaced-attribute]: '@align(16)' cannot be applied to 'struct'
//   fix[struct S { x: f32 }]: remove '@align(16)'
fn f() {
  @diagnostic(off, derivative_uniformity) return;
//^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[misplaced-attribute]: '@diagnostic(off, derivative_uniformity)' cannot be applied to 'return'
//   fix[return;]: remove '@diagnostic(off, derivative_uniformity)'
}
