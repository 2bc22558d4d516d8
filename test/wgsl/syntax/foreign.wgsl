// --- Words before a declaration.
@const fn twice(n: u32) -> u32 { return 2 * n; }
//<^^^ error[misplaced-attribute]: only built-in functions can be 'const': a function of your own is never called in a constant expression
//   fix[fn twice(n: u32) -> u32 { return 2 * n; }]: remove '@const'
const fn thrice(n: u32) -> u32 { return 3 * n; }
//<^^ error[foreign-syntax]: only built-in functions can be 'const': a function of your own is never called in a constant expression
//   fix[fn thrice(n: u32) -> u32 { return 3 * n; }]: remove 'const '
pub struct A { pub x: f32 }
//< error[foreign-syntax]: WGSL has no 'pub'
//   safe-fix[struct A { pub x: f32 }]: remove 'pub '
//             ^^^ error[foreign-syntax]: WGSL has no 'pub'
//   safe-fix[pub struct A { x: f32 }]: remove 'pub '
fn f(mut x: f32) -> u32 {
//   ^^^ error[foreign-syntax]: WGSL has no 'mut'; only a 'var' can be changed, so copy the value into one
  highp float y = x;
//^^^^^ error[foreign-syntax]: WGSL has no 'highp'
//   safe-fix[float y = x;]: remove 'highp '
  unsigned int z = 1;
//^^^^^^^^ error[foreign-syntax]: WGSL has no 'unsigned'; the type is 'u32'
  return twice(z) + thrice(1);
//             ^ error[type-mismatch]: the argument for 'n' must be 'u32', but this is 'i32'
//   note[-6 n]: 'n' is a parameter of 'twice'
//   fix[return twice(u32(z)) + thrice(1);]: write 'u32(z)'
}
enum Mode { Fast, Slow }
//<^ error[foreign-syntax]: WGSL has no 'enum'; declare a 'const' for each value
@group(0) @binding(0) uniform gain: f32;
//                    ^^^^^^^ error[foreign-syntax]: 'uniform' is an address space, and is written 'var<uniform>'
//   safe-fix[@group(0) @binding(0) var<uniform> gain: f32;]: replace it with 'var<uniform>'

// --- GLSL's interface.
layout(location = 1) out vec4 color;
//<^^^ error[foreign-syntax]: WGSL has no stage variables; an entry point's parameters and result take '@location(0)'
layout(local_size_x = 8) in;
//<^^^ error[foreign-syntax]: a workgroup's size goes on the entry point, as '@compute @workgroup_size(8, 8)'
layout(std430, binding = 1) buffer Data { float values[]; };
//<^^^ error[foreign-syntax]: a storage buffer is declared as '@group(0) @binding(0) var<storage> name: Type'
uniform sampler2D image;
//<^^^^ error[foreign-syntax]: a texture is declared as '@group(0) @binding(0) var name: texture_2d<f32>', and its sampler apart

// --- HLSL.
struct V { float4 pos : SV_Position; float2 uv : TEXCOORD0; };
//                    ^ error[foreign-syntax]: WGSL has no semantics; put '@builtin(…)' or '@location(…)' before the name
//                                             ^ error[foreign-syntax]: WGSL has no semantics; put '@builtin(…)' or '@location(…)' before the name

// ---
fn f() -> f32 { var s = 0.0;
  [unroll] for (var i = 0; i < 4; i++) { s += 1; }
//^^^^^^^^ error[foreign-syntax]: WGSL has no hints such as '[unroll]'
//   fix[for (var i = 0; i < 4; i++) { s += 1; }]: remove '[unroll]'
  return s; }

// --- A prototype is no first declaration.
float sq(float x);
//               ^ error[foreign-syntax]: a function needs its body, and no declaration ahead of it: the order does not matter
fn sq(x: f32) -> f32 { return x * x; }
fn f() -> f32 { return sq(2); }

// --- A result in the wrong place.
vec3 f(a: vec3f) -> vec3f { return a; }
//<^^^^^^^^^^^^^ error[foreign-syntax]: a function is declared as 'fn f(a: vec3f)'
//   fix[fn f(a: vec3f) -> vec3f { return a; }]: replace it with 'fn f(a: vec3f)'
fn vec3f g(a: vec3f) { return a; }
//       ^ error[foreign-syntax]: a function's result comes after its parameters, as in 'fn name() -> f32'

// --- Rust.
fn a(p: &f32) -> f32 { return *p; }
//      ^ error[foreign-syntax]: a pointer type is written 'ptr<function, f32>'
fn b(x: u32) -> f32 { return 2.0 * (x + 1) as f32; }
//                                         ^^ error[foreign-syntax]: WGSL has no 'as'; convert with a call, such as 'f32(x)'
//   fix[fn b(x: u32) -> f32 { return 2.0 * f32((x + 1)); }]: call the constructor
fn c() -> vec3f { return vec3::<f32>(1, 2, 3); }
//                           ^ error[foreign-syntax]: WGSL has no '::'; a name stands alone, as in 'vec3<f32>(1, 2, 3)'
fn d(x: f32) -> f32 { x * 2.0 }
//                    ^ error[missing-return]: an expression is not a statement; did you mean to return it?
//   fix[fn d(x: f32) -> f32 { return x * 2.0; }]: add 'return'

// ---
fn f(x: i32) -> i32 { match x { 0 => { return 1; } _ => { return 2; } } }
//                    ^^^^^ error[foreign-syntax]: WGSL has no 'match'; write 'switch x { case 0: { … } default: { … } }'

// ---
fn f(x: i32) -> i32 { switch x { case 0 => { return 1; } default => { return 2; } } }
//                                      ^^ error[foreign-syntax]: a clause has no '=>' before its body
//   fix[fn f(x: i32) -> i32 { switch x { case 0 : { return 1; } default => { return 2; } } }]: replace it with ':'
//                                                               ^^ error[foreign-syntax]: a clause has no '=>' before its body
//   fix[fn f(x: i32) -> i32 { switch x { case 0 => { return 1; } default : { return 2; } } }]: replace it with ':'

// --- JavaScript and Python.
fn f() -> f32 { var s = 0.0; for (let x of xs) { s += x; } return s; }
//                                      ^^ error[foreign-syntax]: a 'for' loop is written 'for (var i = 0; i < n; i++)'

// ---
fn f() -> vec3f { let v = new vec3f(1, 2, 3); return v; }
//                            ^^^^^ error[foreign-syntax]: WGSL has no 'new'; call the constructor alone

// ---
struct L { c: vec3f, p: f32 }
fn f() -> L { return L(c: vec3f(1), p: 2); }
//                      ^ error[foreign-syntax]: arguments have no names; list them in order

// ---
const sq = (x: f32) => x * x;
//           ^ error[foreign-syntax]: WGSL has no function values; declare a function with 'fn'
fn f() -> f32 { return sq(2); }

// ---
fn f(x: u32) -> u32 { return x >>> 2u; }
//                             ^^^ error[foreign-syntax]: WGSL has no '>>>' operator
//   fix[fn f(x: u32) -> u32 { return x >> 2u; }]: replace it with '>>'

// ---
fn g(m: mat2x2f) -> f32 { return m[0, 1]; }
//                                  ^ error[foreign-syntax]: each index has its own brackets, as in 'm[0][1]'

// ---
fn f(x: f32) -> f32 {
  if x > 0:
//        ^ error[expected-token]: expected '{', found ':'
    return 1;
  return 0;
}

// ---
fn f(x: f32) -> f32 {
  # a comment
//^ error[foreign-syntax]: a comment starts with '//', not '#'
//   fix[// a comment]: replace it with '//'
  return x;
}

// --- More than a 'for' header holds.
fn f() -> f32 { var s = 0.0; for (var i = 0, j = 1; i < 4; i++, j++) { s += f32(j); } return s; }
//                                         ^ error[foreign-syntax]: the three parts of a 'for' header are separated by ';', and each is a single statement or condition

// ---
fn f() -> f32 { var s = 0.0; for (int i = 0, j = 1; i < 4; i++) { s += f32(j); } return s; }
//                                ^^^^^ error[foreign-syntax]: WGSL puts the type after the name: 'var i: i32'

// --- The extensions of wgpu and Chromium.
enable chromium_experimental_subgroups;
//     ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[unknown-extension]: Chromium's 'chromium_experimental_subgroups' is now WGSL's 'subgroups'
//   safe-fix[enable subgroups;]: replace it with 'subgroups'
enable wgpu_something_new;
//     ^^^^^^^^^^^^^^^^^^ error[unknown-extension]: 'wgpu_something_new' is not WGSL, but an extension in native wgpu
fn f(x: u32) -> u32 { return subgroupAdd(x) + somethingNew(x); }

// ---
@fragment @early_depth_test(force) fn f(@builtin(view_index) view: u32) {}
//         ^^^^^^^^^^^^^^^^ error[unknown-attribute]: 'early_depth_test' is not WGSL, but an extension in native wgpu: leave it out, and the GPU tests early where it can
//                                               ^^^^^^^^^^ error[unknown-name]: 'view_index' is not WGSL, but an extension in native wgpu and Chromium's experimental builds: draw each view in a pass of its own
