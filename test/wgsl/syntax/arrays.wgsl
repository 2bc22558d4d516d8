// --- Rust's array types.
struct Filter { weights: array<f32; 7>, scale: f32 }
//                                ^ error[foreign-syntax]: an array's count follows a ',', as in 'array<f32, 4>'
//   safe-fix[struct Filter { weights: array<f32, 7>, scale: f32 }]: replace it with ','
alias Grid = array<array<u32; 2>; 3>;
//                          ^ error[foreign-syntax]: an array's count follows a ',', as in 'array<f32, 4>'
//   safe-fix[alias Grid = array<array<u32, 2>, 3>;]: replace it with ','
alias Row = [vec2<f32>; 4];
//          ^^^^^^^^^^^^^^ error[foreign-syntax]: an array type is written 'array<f32, 4>'
//   safe-fix[alias Row = array<vec2<f32>, 4>;]: use 'array'
fn f(k: Filter) -> f32 {
  var b = array<f32; 3>(1, 2, 3);
//                 ^ error[foreign-syntax]: an array's count follows a ',', as in 'array<f32, 4>'
//   safe-fix[var b = array<f32, 3>(1, 2, 3);]: replace it with ','
  return k.weights[0] * k.scale + b[0];
}

// --- C's.
var<private> a: f32[4];
//                 ^ error[foreign-syntax]: an array type is written 'array<f32, 4>'
//   safe-fix[var<private> a: array<f32, 4>;]: use 'array'
const W = float[3](0.25, 0.5, 0.25);
//                ^ error[foreign-syntax]: an array is built with a call such as 'array(1, 2, 3)'
//   safe-fix[const W = array<f32, 3>(0.25, 0.5, 0.25);]: use 'array'
fn f() -> f32 { return W[0] + a[0]; }

// --- Lists of values.
const a: array<u32, 2> = {1, 2};
//                       ^ error[foreign-syntax]: WGSL has no '{' lists; call a constructor, such as 'array(1, 2, 3)'
//   safe-fix[const a: array<u32, 2> = array(1, 2);]: call 'array'
const b = [0.25, 0.5];
//        ^ error[foreign-syntax]: WGSL has no '[' lists; call a constructor, such as 'array(1, 2, 3)'
//   safe-fix[const b = array(0.25, 0.5);]: call 'array'
const c: vec3f = {1, 2, 3};
//               ^ error[foreign-syntax]: WGSL has no '{' lists; call a constructor, such as 'array(1, 2, 3)'
//   safe-fix[const c: vec3f = vec3f(1, 2, 3);]: call 'vec3f'
const d = [0; 4];
//        ^ error[foreign-syntax]: WGSL has no '[' lists; call a constructor, such as 'array(1, 2, 3)'
const e: array<vec2f, 2> = {{0, 1}, {1, 0}};
//                         ^ error[foreign-syntax]: WGSL has no '{' lists; call a constructor, such as 'array(1, 2, 3)'
//   fix[const e: array<vec2f, 2> = array(vec2f(0, 1), vec2f(1, 0));]: call 'array'
