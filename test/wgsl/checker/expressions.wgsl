// Abstract values take the type that their place needs.
const table = array(1, 2.5);
const parts = modf(1.5);
@compute @workgroup_size(1) fn main() {
  var i = 1u;
  let a: vec2u = vec2(1, 2) * 3;
  let b: f32 = table[i] + parts.fract;
  let c: mat2x2f = mat2x2(1, 0, 0, 1);
  let d: i32 = 1 << i;
  const skipped = false && (1 / 0 == 1);
}

// --- Members, swizzles and indices.
struct Light { color: vec3f, range: f32 }
fn f(light: Light, m: mat2x2f, v: vec2f, items: array<f32, 3>) {
  _ = light.colour;
//          ^^^^^^ error[unknown-member]: 'Light' has no member 'colour'; did you mean 'color'?
//   fix[_ = light.color;]: replace it with 'color'
  _ = light.falloff;
//          ^^^^^^^ error[unknown-member]: 'Light' has no member 'falloff'
//   note[-3 Light]: its members are color, range
  _ = m.x;
//      ^ error[unknown-member]: 'mat2x2<f32>' has no member 'x': index its columns, as in 'm[0]'
  _ = v.z;
//      ^ error[invalid-swizzle]: '.z' reads component 3, but 'vec2<f32>' has only 2
  _ = v.xg;
//      ^^ error[invalid-swizzle]: '.xg' must take all its letters from 'xyzw' or all from 'rgba'
//   fix[_ = v.xy;]: replace it with 'xy'
  _ = v.st;
//      ^^ error[invalid-swizzle]: WGSL has no 'stpq' swizzles, such as '.st'; use 'xyzw'
//   safe-fix[_ = v.xy;]: replace it with 'xy'
  _ = v.length;
//      ^^^^^^ error[invalid-swizzle]: 'vec2<f32>' has no member 'length': a swizzle is up to four of the letters 'xy' or 'rg'
  _ = items[3];
//          ^ error[index-out-of-bounds]: index 3 is out of bounds for 'array<f32, 3>', whose indices run from 0 to 2
  _ = items[v.x];
//          ^^^ error[invalid-index]: an index must be 'i32' or 'u32', but this is 'f32'
//   fix[_ = items[u32(v.x)];]: write 'u32(v.x)'
  _ = light.range[0];
//    ^^^^^^^^^^^ error[invalid-index]: 'light.range' is 'f32', but only arrays, vectors and matrices can be indexed
}

// --- Pointers.
@group(0) @binding(0) var image: texture_2d<f32>;
fn bump(p: ptr<function, f32>) { *p += 1; }
fn f() {
  var v = vec2f();
  var x = 1.0;
  let y = 2.0;
  let p = &x;
  _ = &v.x;
//    ^^^^ error[invalid-pointer]: 'v.x' has no address, because it is part of a vector: point to the whole vector, or copy this part to a 'var'
  _ = &y;
//    ^^ error[invalid-pointer]: 'y' has no address, because it is a value: only a 'var' and its parts have one
//   note[-3 y]: 'y' is declared here
//   safe-fix[var y = 2.0;]: declare it with 'var'
  _ = &image;
//    ^^^^^^ error[invalid-pointer]: 'image' has no address: pass textures and samplers by value
//   safe-fix[_ = image;]: remove the '&'
  _ = *x;
//    ^^ error[invalid-pointer]: '*' needs a pointer, but 'x' is 'f32'
//   fix[_ = x;]: remove the '*'
  bump(x);
//     ^ error[type-mismatch]: the argument for 'p' must be 'ptr<function, f32>', but this is 'f32'
//   note[-10 p]: 'p' is a parameter of 'bump'
//   safe-fix[bump(&x);]: write '&x'
  bump(&p);
//     ^^ error[invalid-pointer]: 'p' is a pointer already
//   safe-fix[bump(p);]: remove the '&'
  x = p;
//    ^ error[type-mismatch]: the assigned value must be 'f32', but this is 'ptr<function, f32>'
//   note[+0 x]: 'x' has type 'f32'
//   safe-fix[x = *p;]: write '*p'
}

// --- Constructors.
struct Pair { a: f32, b: u32 }
fn f(v: vec4f, n: i32) {
  _ = vec3f(v);
//    ^^^^^^^^ error[invalid-constructor]: 'vec3f' has 3 components, but is given 4
//   note[+0 v]: 'v' has type 'vec4<f32>'
//   fix[_ = vec3f(v.xyz);]: choose the components with a swizzle: 'v.xyz'
  _ = vec3f(1, 2);
//    ^^^^^^^^^^^ error[invalid-constructor]: 'vec3f' has 3 components, but is given 2
  _ = vec2f(n, 1);
//          ^ error[type-mismatch]: this argument of 'vec2f' must be 'f32', but this is 'i32'
//   safe-fix[_ = vec2f(f32(n), 1);]: write 'f32(n)'
  _ = vec2(v.x, n);
//              ^ error[type-mismatch]: the arguments of 'vec2' must agree in type, so this one must be 'f32', but this is 'i32'
//   fix[_ = vec2(v.x, f32(n));]: write 'f32(n)'
  _ = mat2x2f(v.xy, 1, 2);
//                  ^ error[invalid-constructor]: 'mat2x2<f32>' cannot be built from 'abstract-int': it takes all scalars, all 'vec2<f32>' columns, or a matrix of its shape
  _ = array<f32, 3>(1, 2);
//    ^^^^^^^^^^^^^^^^^^^ error[argument-count]: 'array<f32, 3>' has 3 elements, but is given 2 arguments
  _ = array();
//    ^^^^^^^ error[invalid-constructor]: 'array' needs arguments or a template list, to tell the type of its elements
  _ = Pair(1);
//    ^^^^^^^ error[argument-count]: 'Pair' has 2 members, but is given 1 argument
//   note[-9 Pair]: 'Pair' is declared here
  _ = Pair(1, -2);
//            ^^ error[value-out-of-range]: -2 does not fit in 'u32', which holds 0 to 4294967295
  _ = sampler();
//    ^^^^^^^ error[invalid-constructor]: a value of type 'sampler' cannot be constructed
  _ = u32(-1);
//    ^^^^^^^ error[value-out-of-range]: -1 does not fit in 'u32', which holds 0 to 4294967295
}

// --- Calls.
fn half(x: f32) -> f32 { return x / 2; }
fn nothing() {}
@fragment fn main() {}
fn f(n: u32) {
  _ = half(n);
//         ^ error[type-mismatch]: the argument for 'x' must be 'f32', but this is 'u32'
//   note[-4 x]: 'x' is a parameter of 'half'
//   safe-fix[_ = half(f32(n));]: write 'f32(n)'
  _ = half(1, 2);
//    ^^^^^^^^^^ error[argument-count]: 'half' has 1 parameter, but is given 2 arguments
//   note[-5 half]: 'half' is declared here
  _ = half;
//    ^^^^ error[wrong-kind-of-name]: a value belongs here, but 'half' is a function: call it with parentheses
//   note[-6 half]: 'half' is declared here
  _ = nothing();
//    ^^^^^^^^^ error[invalid-call]: 'nothing' returns no value
//   note[-6 nothing]: 'nothing' is declared here
  _ = n(1);
//    ^ error[wrong-kind-of-name]: a function or a type belongs here, but 'n' is a value
//   note[-5 n]: 'n' is declared here
  main();
//^^^^ error[invalid-call]: 'main' is an entry point, which cannot be called: move the shared code to a function of its own
//   note[-7 main]: 'main' is declared here
  sin(1.0);
//^^^^^^^^ error[unused-result]: the result of 'sin' must be used
//   fix[_ = sin(1.0);]: drop it on purpose with '_ ='
  let min = 1;
  _ = min(1, 2);
//    ^^^ error[wrong-kind-of-name]: a function or a type belongs here, but 'min' is a value, which hides WGSL's own 'min'
//   note[-1 min]: give this declaration another name
//   fix[let min_value = 1;]: rename it to 'min_value'
}

// --- What cannot be read whole.
struct Counters { hits: atomic<u32>, items: array<u32> }
@group(0) @binding(0) var<storage, read_write> counters: Counters;
fn f() {
  let hits = counters.hits;
//           ^^^^^^^^^^^^^ error[invalid-type]: 'counters.hits' is an atomic: read it with 'atomicLoad', or update it with 'atomicAdd' and the like
//   safe-fix[let hits = atomicLoad(&counters.hits);]: call 'atomicLoad'
  let items = counters.items;
//            ^^^^^^^^^^^^^^ error[invalid-type]: 'counters.items' cannot be read whole, because 'array<u32>' is not constructible: use its parts, or point to it with '&'
  counters.hits = 1;
//^^^^^^^^^^^^^ error[not-assignable]: 'counters.hits' is an atomic: write it with 'atomicStore', or update it with 'atomicAdd' and the like
//   safe-fix[atomicStore(&counters.hits, 1);]: call 'atomicStore'
}
