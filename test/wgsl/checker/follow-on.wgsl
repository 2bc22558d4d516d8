// One mistake gets one error, however many places suffer from it.

// --- A return type that was forgotten.
fn tint(t: f32) { return vec3f(t); }
//                       ^^^^^^^^ error[type-mismatch]: 'tint' declares no return type, but this returns 'vec3<f32>'
//   safe-fix[fn tint(t: f32) -> vec3<f32> { return vec3f(t); }]: add '-> vec3<f32>'
fn caller() -> vec4f { return vec4f(tint(0.5) + tint(1), 1); }
@vertex fn corner() { return vec4f(); }
//                           ^^^^^^^ error[type-mismatch]: 'corner' declares no return type, but this returns 'vec4<f32>'
//   safe-fix[@vertex fn corner() -> @builtin(position) vec4<f32> { return vec4f(); }]: add '-> @builtin(position) vec4<f32>'
fn count() { return 3; }
//                  ^ error[type-mismatch]: 'count' declares no return type, but this returns 'i32'
//   fix[fn count() -> i32 { return 3; }]: add '-> i32'

// --- A function that returns nothing, used twice as a value.
fn log_it(x: f32) {}
fn f() -> f32 { let a = log_it(1); return log_it(2) + a; }
//                      ^^^^^^^^^ error[invalid-call]: 'log_it' returns no value
//   note[-1 log_it]: 'log_it' is declared here

// --- A name that is declared twice may mean either.
fn hash(p: f32) -> f32 { return hash(vec2f(p)).x; }
fn hash(p: vec2f) -> vec2f { return fract(p * 7); }
// ^^^^ error[redeclaration]: 'hash' is already declared in this scope, and WGSL functions cannot be overloaded
//   note[-1 hash]: 'hash' is first declared here
struct Params { a: f32 }
struct Params { a: f32, b: f32 }
//     ^^^^^^ error[redeclaration]: 'Params' is already declared in this scope
//   note[-1 Params]: 'Params' is first declared here
fn f(params: Params) -> f32 { return hash(vec2f(params.b)).y; }

// --- A built-in value of the wrong type.
struct Inputs { @builtin(local_invocation_id) local: u32 }
//              ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-interface]: '@builtin(local_invocation_id)' must be 'vec3<u32>', not 'u32'
//   fix[struct Inputs { @builtin(local_invocation_id) local: vec3<u32> }]: replace it with 'vec3<u32>'
@compute @workgroup_size(1) fn main(@builtin(global_invocation_id) id: vec2u, inputs: Inputs) {
//                                  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-interface]: '@builtin(global_invocation_id)' must be 'vec3<u32>', not 'vec2<u32>'
//   fix[@compute @workgroup_size(1) fn main(@builtin(global_invocation_id) id: vec3<u32>, inputs: Inputs) {]: replace it with 'vec3<u32>'
  _ = id.z + inputs.local.x;
}

// --- A parameter that was meant as a pointer.
fn grow(size: f32) { *size += 1; *size *= 2; }
//                   ^^^^^ error[invalid-pointer]: '*' needs a pointer, but 'size' is 'f32'
//   fix[fn grow(size: ptr<function, f32>) { *size += 1; *size *= 2; }]: make 'size' a 'ptr<function, f32>'
//   fix[fn grow(size: f32) { size += 1; *size *= 2; }]: remove the '*'
fn f() { var size = 1.0; grow(&size); }

// --- A variable that took its type from the wrong literal.
fn mean(values: array<f32, 4>, count: u32) -> f32 {
  var sum = 0;
  for (var i = 0; i < count; i++) {
//                ^^^^^^^^^ error[no-matching-overload]: '<' does not mix component types: its left operand is 'i32' and its right operand is 'u32'
//   note[+0 0]: 'i' is 'i32' because of this literal
//   note[+0 i < count]: '<' takes:\n  S < S -> bool, where S is abstract-int, abstract-float, i32, u32, f32 or f16\n  vecN<S> < vecN<S> -> vecN<bool>, where S is abstract-int, abstract-float, i32, u32, f32 or f16
//   fix[for (var i = 0u; i < count; i++) {]: start 'i' at '0u'
//   fix[for (var i = 0; i < i32(count); i++) {]: write 'i32(count)'
    sum += values[i % count];
    sum = sum * 0.5;
//        ^^^^^^^^^ error[no-matching-overload]: '*' does not mix component types: its left operand is 'i32' and its right operand is 'abstract-float'
//   note[-3 0]: 'sum' is 'i32' because of this literal
//   note[+0 sum * 0.5]: '*' takes:\n  T * T -> T, where T is S or vecN<S>, and S is abstract-int, abstract-float, i32, u32, f32 or f16\n  vecN<S> * S -> vecN<S>, where S is abstract-int, abstract-float, i32, u32, f32 or f16\n  S * vecN<S> -> vecN<S>, where S is abstract-int, abstract-float, i32, u32, f32 or f16\n  matCxR<S> * vecC<S> -> vecR<S>, where S is abstract-float, f32 or f16\n  matKxR<S> * matCxK<S> -> matCxR<S>, where S is abstract-float, f32 or f16\n  vecR<S> * matCxR<S> -> vecC<S>, where S is abstract-float, f32 or f16\n  matCxR<S> * S -> matCxR<S>, where S is abstract-float, f32 or f16\n  S * matCxR<S> -> matCxR<S>, where S is abstract-float, f32 or f16
//   fix[var sum = 0.0;]: start 'sum' at '0.0'
//   fix[sum = f32(sum) * 0.5;]: write 'f32(sum)'
  }
  var last = 0;
  last = values[3];
//       ^^^^^^^^^ error[type-mismatch]: the assigned value must be 'i32', but this is 'f32'
//   note[-1 0]: 'last' is 'i32' because of this literal
//   note[+0 last]: 'last' has type 'i32'
//   fix[var last = 0.0;]: start 'last' at '0.0'
//   fix[last = i32(values[3]);]: write 'i32(values[3])'
  return sum + last;
}

// --- A texture of the wrong kind.
@group(0) @binding(0) var image: texture_2d<f32>;
fn f() {
  textureStore(image, vec2(0), vec4f());
//             ^^^^^ error[no-matching-overload]: 'textureStore' does not work on a 'texture_2d<f32>': it needs a storage texture with 'write' or 'read_write' access
//   note[+0 textureStore(image, vec2(0), vec4f())]: 'textureStore' takes:\n  fn textureStore(t: texture_storage_1d<F, write|read_write>, coords: i32|u32, value: vec4<S>), where S is the channel type of F\n  fn textureStore(t: texture_storage_2d<F, write|read_write>, coords: vec2<i32|u32>, value: vec4<S>), where S is the channel type of F\n  fn textureStore(t: texture_storage_2d_array<F, write|read_write>, coords: vec2<i32|u32>, array_index: i32|u32, value: vec4<S>), where S is the channel type of F\n  fn textureStore(t: texture_storage_3d<F, write|read_write>, coords: vec3<i32|u32>, value: vec4<S>), where S is the channel type of F
  textureStore(image, vec2(1), vec4f());
}

// --- An atomic that is updated as a plain variable.
var<workgroup> hits: atomic<u32>;
var<workgroup> most: atomic<u32>;
fn f(p: ptr<workgroup, atomic<u32>>) {
  hits = hits + 1;
//^^^^ error[not-assignable]: 'hits' is an atomic: write it with 'atomicStore', or update it with 'atomicAdd' and the like
//   safe-fix[atomicAdd(&hits, 1);]: call 'atomicAdd'
  hits /* was += */ -= 1;
//^^^^ error[not-assignable]: 'hits' is an atomic: write it with 'atomicStore', or update it with 'atomicAdd' and the like
//   safe-fix[atomicSub(&hits /* was += */ , 1);]: call 'atomicSub'
  (hits)++;
// ^^^^ error[not-assignable]: 'hits' is an atomic: write it with 'atomicStore', or update it with 'atomicAdd' and the like
//   safe-fix[atomicAdd(&(hits), 1);]: call 'atomicAdd'
  *p |= (1u << 2);
//^^ error[not-assignable]: '*p' is an atomic: write it with 'atomicStore', or update it with 'atomicAdd' and the like
//   safe-fix[atomicOr(&*p, (1u << 2));]: call 'atomicOr'
  most = max(most, 3u);
//^^^^ error[not-assignable]: 'most' is an atomic: write it with 'atomicStore', or update it with 'atomicAdd' and the like
//   fix[atomicStore(&most, max(most, 3u));]: call 'atomicStore'
//           ^^^^ error[invalid-type]: 'most' is an atomic: read it with 'atomicLoad', or update it with 'atomicAdd' and the like
//   safe-fix[most = max(atomicLoad(&most), 3u);]: call 'atomicLoad'
}

// --- A call that was refused does not bring its callee into the caller's stage. A sound one does.
fn slope(x: f32) -> f32 { return dpdx(x); }
fn bump(x: f32) -> f32 { return dpdy(x); }
//                              ^^^^ error[wrong-stage]: 'dpdy' cannot be used in a vertex shader, only in fragment shaders
//   note[+4 bump]: 'bump' is called by 'main' here
//   note[+1 main]: 'main' is a vertex entry point
@vertex fn main() -> @builtin(position) vec4f {
  _ = slope(0, 0);
//    ^^^^^^^^^^^ error[argument-count]: 'slope' has 1 parameter, but is given 2 arguments
//   note[-3 slope]: 'slope' is declared here
  _ = bump(0, 0);
//    ^^^^^^^^^^ error[argument-count]: 'bump' has 1 parameter, but is given 2 arguments
//   note[-3 bump]: 'bump' is declared here
  return vec4f(bump(1));
}
