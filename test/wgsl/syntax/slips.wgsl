// Another mark where a ';' or a closing bracket belongs.
fn f(v: vec3f) -> f32 {
  let a = v.x,
//           ^ error[expected-token]: expected ';', found ','
//   fix[let a = v.x;]: replace it with ';'
  let b = v.y:
//           ^ error[expected-token]: expected ';', found ':'
//   fix[let b = v.y;]: replace it with ';'
  let c = v[0);
//           ^ error[expected-token]: expected ']', found ')'
//   fix[let c = v[0];]: replace it with ']'
  let d = abs(v.z];
//               ^ error[expected-token]: expected ')', found ']'
//   fix[let d = abs(v.z);]: replace it with ')'
  return a + b + c + d;
}

// --- A missing ';' before a line that starts with '*' is reported where it is missing.
fn f(p: ptr<function, f32>) {
  let a = 1.0
//           | error[expected-token]: expected ';' after '1.0'
//   safe-fix[let a = 1.0;]: insert ';'
  *p = a;
}

// --- A barrier that is not called.
fn f() {
  workgroupBarrier;
//                ^ error[expected-token]: expected '()' to call it, found ';'
//   safe-fix[workgroupBarrier();]: insert '()'
}

// --- A fat arrow.
fn f(a: f32) => f32 { return a; }
//           ^^ error[expected-token]: expected '->' before the return type, found '=>'
//   safe-fix[fn f(a: f32) -> f32 { return a; }]: replace it with '->'

// --- A device feature's name, spelled as an identifier, still enables its extension.
enable shader_f16;
//     ^^^^^^^^^^ error[unknown-extension]: there is no extension named 'shader_f16'; did you mean 'f16'?
//   fix[enable f16;]: replace it with 'f16'
fn f(a: f16) -> f16 { return a; }

// --- A C declaration is one mistake, with its qualifier and its constructor.
precision highp float;
//<^^^^^^ error[foreign-syntax]: WGSL has no 'precision'
//   safe-fix[]: remove 'precision highp float;'
static const float3 UP = float3(0, 1, 0);
//<^^^^^^^^^^^^^^^^^^^ error[foreign-syntax]: WGSL puts the type after the name: 'const UP: vec3f'
//   safe-fix[const UP: vec3f = vec3f(0, 1, 0);]: replace it with 'const UP: vec3f'
static const SCALE = 2;
//<^^^ error[foreign-syntax]: WGSL has no 'static'
//   safe-fix[const SCALE = 2;]: remove 'static '
fn f(x: f32) -> f32 {
  int n = int(x);
//^^^^^ error[foreign-syntax]: WGSL puts the type after the name: 'var n: i32'
//   safe-fix[var n: i32 = i32(x);]: replace it with 'var n: i32'
  const float2 half_way = float2(x, x);
//^^^^^^^^^^^^^^^^^^^^^ error[foreign-syntax]: WGSL puts the type after the name: 'let half_way: vec2f'
//   safe-fix[let half_way: vec2f = vec2f(x, x);]: replace it with 'let half_way: vec2f'
  return UP.y * f32(n) * SCALE + half_way.x;
}

// --- Arrays of other languages.
const WEIGHTS = float[2](0.25, 0.75);
//                      ^ error[foreign-syntax]: an array is built with a call such as 'array(1, 2, 3)'
//   safe-fix[const WEIGHTS = array<f32, 2>(0.25, 0.75);]: use 'array'

// --- The length of an array.
@group(0) @binding(2) var<storage> data: array<f32>;
fn f() {
  let b = data.length();
//                   ^ error[foreign-syntax]: WGSL has no methods; call a function, such as 'length(v)', 'arrayLength(&a)' or 'textureSample(t, s, uv)'
  let c = data.length;
//             ^^^^^^ error[unknown-member]: 'array<f32>' has no member 'length': use 'arrayLength' for a runtime-sized array
//   safe-fix[let c = arrayLength(&data);]: write 'arrayLength(&data)'
}
