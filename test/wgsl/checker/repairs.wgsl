// An atomic that is used as a plain variable.
var<workgroup> count: atomic<u32>;
fn f(n: u32) {
  let a = count + 1;
//        ^^^^^ error[invalid-type]: 'count' is an atomic: read it with 'atomicLoad', or update it with 'atomicAdd' and the like
//   safe-fix[let a = atomicLoad(&count) + 1;]: call 'atomicLoad'
  count = 0;
//^^^^^ error[not-assignable]: 'count' is an atomic: write it with 'atomicStore', or update it with 'atomicAdd' and the like
//   safe-fix[atomicStore(&count, 0);]: call 'atomicStore'
  count += n * 2;
//^^^^^ error[not-assignable]: 'count' is an atomic: write it with 'atomicStore', or update it with 'atomicAdd' and the like
//   safe-fix[atomicAdd(&count, n * 2);]: call 'atomicAdd'
  count--;
//^^^^^ error[not-assignable]: 'count' is an atomic: write it with 'atomicStore', or update it with 'atomicAdd' and the like
//   safe-fix[atomicSub(&count, 1);]: call 'atomicSub'
  count *= 2;
//^^^^^ error[not-assignable]: 'count' is an atomic: write it with 'atomicStore', or update it with 'atomicAdd' and the like
}

// --- A value that is used as a variable.
const LIMIT = 4;
fn bump(p: ptr<function, u32>) { *p += 1; }
fn f(n: u32) {
  const total = 0.0;
  total += 1;
//^^^^^ error[not-assignable]: 'total' cannot be assigned: it is declared with 'const', and only a 'var' can change
//   note[-1 total]: 'total' is declared here
//   fix[var total = 0.0;]: declare it with 'var'
  let seed = n;
  bump(&seed);
//     ^^^^^ error[invalid-pointer]: 'seed' has no address, because it is a value: only a 'var' and its parts have one
//   note[-1 seed]: 'seed' is declared here
//   safe-fix[var seed = n;]: declare it with 'var'
  bump(&n);
//     ^^ error[invalid-pointer]: 'n' has no address, because it is a value: only a 'var' and its parts have one
//   note[-5 n]: 'n' is declared here
//   fix[fn f(n_in: u32) {\n  var n = n_in;]: copy it to a 'var', which the caller does not see
  LIMIT = 5;
//^^^^^ error[not-assignable]: 'LIMIT' cannot be assigned: it is declared with 'const', and only a 'var' can change
//   note[-8 LIMIT]: 'LIMIT' is declared here
  var plain = 1u;
  bump(plain);
//     ^^^^^ error[type-mismatch]: the argument for 'p' must be 'ptr<function, u32>', but this is 'u32'
//   note[-9 p]: 'p' is a parameter of 'bump'
//   safe-fix[bump(&plain);]: write '&plain'
}

// --- A constant that depends on an override.
override scale = 1.0;
const DOUBLE = scale * 2;
//             ^^^^^ error[not-constant]: the initializer of 'DOUBLE' must be a const-expression, but 'scale' is an override, which has no value until a pipeline is created
//   note[-1 scale]: 'scale' is declared here
//   fix[override DOUBLE = scale * 2;]: declare it with 'override'
const BOTH = vec2(scale);
//                ^^^^^ error[not-constant]: the initializer of 'BOTH' must be a const-expression, but 'scale' is an override, which has no value until a pipeline is created
//   note[-2 scale]: 'scale' is declared here

// --- An evaluation error names the constants that went into it.
const TILE = 16;
const INNER = TILE - 16;
fn f(v: vec3f) {
  let a = TILE / (INNER * TILE);
//                ^^^^^^^^^^^^ error[division-by-zero]: integer division by zero: the divisor of '/' is 0
//   note[-3 TILE]: 'TILE' is 16
//   note[-2 INNER]: 'INNER' is 0
  let b = v[TILE];
//          ^^^^ error[index-out-of-bounds]: index 16 is out of bounds for 'vec3<f32>', whose indices run from 0 to 2
//   note[-4 TILE]: 'TILE' is 16
  let c: u32 = INNER - 1;
//             ^^^^^^^^^ error[value-out-of-range]: -1 does not fit in 'u32', which holds 0 to 4294967295
//   note[-4 INNER]: 'INNER' is 0
}

// --- Types that can only be one thing.
@group(0) @binding(0) var image: texture_storage_2d<rgba8unorm>;
//                               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-template]: 'texture_storage_2d' needs more template arguments, as in 'texture_storage_2d<rgba8unorm, write>'
//   fix[@group(0) @binding(0) var image: texture_storage_2d<rgba8unorm, write>;]: add ', write'
@compute @workgroup_size(1) fn f(@builtin(global_invocation_id) id: vec3i) {}
//                               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-interface]: '@builtin(global_invocation_id)' must be 'vec3<u32>', not 'vec3<i32>'
//   fix[@compute @workgroup_size(1) fn f(@builtin(global_invocation_id) id: vec3<u32>) {}]: replace it with 'vec3<u32>'

// --- A call in the wrong stage is one mistake, whatever it points to.
@group(0) @binding(0) var<storage, read_write> hits: atomic<u32>;
@vertex fn f() -> @builtin(position) vec4f {
  atomicAdd(&hits, 1);
//           ^^^^ error[wrong-stage]: 'hits' cannot be used in a vertex shader: a vertex shader's storage must have 'read' access
//   note[-1 f]: 'f' is a vertex entry point
//   note[+0 atomicAdd]: 'atomicAdd' works only in fragment and compute shaders
  return vec4f();
}

// --- Nor is it also held to uniformity.
@compute @workgroup_size(1) fn f(@builtin(local_invocation_index) i: u32) {
  if i > 0 { _ = dpdx(1.0); }
//               ^^^^ error[wrong-stage]: 'dpdx' cannot be used in a compute shader, only in fragment shaders
//   note[-1 f]: 'f' is a compute entry point
}

// --- A copy that is assigned may have been meant as the original.
struct Particle { age: f32 }
var<private> particles: array<Particle, 4>;
fn f() {
  let first = particles[0];
  first.age += 1;
//^^^^^^^^^ error[not-assignable]: 'first' cannot be assigned: it is declared with 'let', and only a 'var' can change
//   note[-1 first]: 'first' is declared here
//   fix[var first = particles[0];]: declare it with 'var'
//   fix[let first = &particles[0];]: make it a pointer, so that the original changes
  let second = particles[1];
  second = Particle();
//^^^^^^ error[not-assignable]: 'second' cannot be assigned: it is declared with 'let', and only a 'var' can change
//   note[-1 second]: 'second' is declared here
//   safe-fix[var second = particles[1];]: declare it with 'var'
}
