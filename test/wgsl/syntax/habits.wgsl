#version 450
//<^^^^^ error[foreign-syntax]: WGSL has no preprocessor, and so no '#version'
//   fix[]: remove '#version 450'
#define RINGS 6.0
//<^^^^ error[foreign-syntax]: WGSL has no '#define'; declare a 'const'
//   fix[const RINGS = 6.0;]: replace it with 'const RINGS = 6.0;'
#define SQUARE(x) ((x) * (x))
//<^^^^ error[foreign-syntax]: WGSL has no '#define' macros; declare a function with 'fn', or a 'const'
const float PI = 3.14159;
//    ^^^^^^^^ error[foreign-syntax]: WGSL puts the type after the name: 'PI: f32'
//   fix[const PI: f32 = 3.14159;]: replace it with 'PI: f32'
uniform float time;
//<^^^^ error[foreign-syntax]: a resource is declared as '@group(0) @binding(0) var<uniform> name: Type'
struct Ray { vec3 origin; };
//           ^^^^^^^^^^^^ error[foreign-syntax]: WGSL puts the type after the name: 'origin: vec3f,'
//   fix[struct Ray { origin: vec3f, };]: replace it with 'origin: vec3f,'
float ring(vec2 p, float width) {
//<^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[foreign-syntax]: a function is declared as 'fn ring(p: vec2f, width: f32) -> f32'
//   fix[fn ring(p: vec2f, width: f32) -> f32 {]: replace it with 'fn ring(p: vec2f, width: f32) -> f32'
  float a = 1.0, b = 2.0;
//^^^^^^^ error[foreign-syntax]: WGSL puts the type after the name: 'var a: f32'
//   fix[var a: f32 = 1.0; var b: f32 = 2.0;]: replace it with 'var a: f32'
  vec3 tint[2];
//^^^^^^^^^^^^ error[foreign-syntax]: WGSL puts the type after the name: 'var tint: array<vec3f, 2>'
//   fix[var tint: array<vec3f, 2>;]: replace it with 'var tint: array<vec3f, 2>'
  for (int i = 0; i < 2; i++) tint[i] = vec3(a);
//     ^^^^^ error[foreign-syntax]: WGSL puts the type after the name: 'var i: i32'
//   fix[for (var i: i32 = 0; i < 2; i++) tint[i] = vec3(a);]: replace it with 'var i: i32'
//                           | error[expected-token]: expected '{': a body needs braces, even around one statement
//   fix[for (int i = 0; i < 2; i++) { tint[i] = vec3(a); }]: add braces
  do { a *= 0.5; } while (a > b);
//^^ error[foreign-syntax]: WGSL has no 'do'; use a 'loop' that ends with 'continuing { break if … }'
//   fix[loop { a *= 0.5; continuing { break if !(a > b); } }]: use 'loop'
  return SQUARE(p.x) * RINGS * PI * time;
}
void reset(inout float x) {}
//         ^^^^^ error[foreign-syntax]: parameters have no 'inout'; to write to an argument, take a pointer such as 'ptr<function, f32>'

// --- Only the first branch of a conditional is read.
#ifdef FAST
//<^^^ error[foreign-syntax]: WGSL has no preprocessor; test a 'const' or an 'override' with 'if'
const steps = 8;
#else
const steps = 64;
#endif

// --- Names from GLSL and HLSL.
[numthreads(8, 8, 1)]
//< error[foreign-syntax]: an attribute is written '@name(…)', without brackets
//   safe-fix[@compute @workgroup_size(8, 8, 1)]: use '@compute @workgroup_size'
fn main() {
  var color: float3;
//           ^^^^^^ error[unknown-name]: WGSL has no 'float3'; use 'vec3f'
//   safe-fix[var color: vec3f;]: replace it with 'vec3f'
  let m = mat2(1, 0, 0, 1);
//        ^^^^ error[unknown-name]: WGSL has no 'mat2'; use 'mat2x2f'
//   safe-fix[let m = mat2x2f(1, 0, 0, 1);]: replace it with 'mat2x2f'
  let v = vec2f();
  _ = lerp(0.0, 1.0, 0.5);
//    ^^^^ error[unknown-name]: WGSL has no 'lerp'; use 'mix'
//   safe-fix[_ = mix(0.0, 1.0, 0.5);]: replace it with 'mix'
  _ = mod(v.x + 1, 2.0);
//    ^^^ error[unknown-name]: WGSL has no 'mod'; '%' differs for negative operands, so GLSL's mod(x, y) is 'x - y * floor(x / y)'
//   fix[_ = ((v.x + 1) - 2.0 * floor((v.x + 1) / 2.0));]: replace it with '((v.x + 1) - 2.0 * floor((v.x + 1) / 2.0))'
  _ = fmod(v.x, 2.0);
//    ^^^^ error[unknown-name]: WGSL has no 'fmod'; use the '%' operator
//   fix[_ = (v.x % 2.0);]: replace it with '(v.x % 2.0)'
  _ = asuint(v);
//    ^^^^^^ error[unknown-name]: WGSL has no 'asuint'; use 'bitcast<vec2<u32>>'
//   safe-fix[_ = bitcast<vec2<u32>>(v);]: replace it with 'bitcast<vec2<u32>>'
  _ = gl_GlobalInvocationID.x;
//    ^^^^^^^^^^^^^^^^^^^^^ error[unknown-name]: WGSL has no 'gl_GlobalInvocationID'; give the entry point a parameter with '@builtin(global_invocation_id)'
  _ = inverse(m);
//    ^^^^^^^ error[unknown-name]: WGSL has no 'inverse'; pass the inverse matrix in a uniform buffer, or write a function for it
}

// --- A case that falls through gets no fix.
fn pick(n: i32) -> i32 {
  var result = 0;
  switch (n) {
    case 0: case 1: { result = 1; }
//          ^^^^ error[foreign-syntax]: a case never falls through; list its selectors together, as in 'case 1, 2'
//   safe-fix[case 0, 1: { result = 1; }]: join the selectors
    case 2: result = 2;
//         | error[expected-token]: expected '{': the statements of a case go in braces, and never fall through to the next
    default: result = 3; break;
//          | error[expected-token]: expected '{': the statements of a case go in braces, and never fall through to the next
//   safe-fix[default: { result = 3; break; }]: add braces
  }
  return result;
}

// --- Rust and JavaScript.
function twice(x: f32): f32 {
//<^^^^^ error[foreign-syntax]: WGSL has no 'function'; use 'fn'
//   safe-fix[fn twice(x: f32): f32 {]: replace it with 'fn'
//                    ^ error[expected-token]: expected '->' before the return type, found ':'
//   safe-fix[function twice(x: f32) -> f32 {]: replace it with ' ->'
  let mut y = x;
//    ^^^ error[foreign-syntax]: WGSL has no 'let mut'; a variable is declared with 'var'
//   safe-fix[var y = x;]: replace it with 'var'
  y *= 2;
  let pair = [y, y];
//           ^ error[foreign-syntax]: WGSL has no '[' lists; call a constructor, such as 'array(1, 2, 3)'
//   safe-fix[let pair = array(y, y);]: call 'array'
  for i in 0..2 { y += f32(i); }
//    ^ error[expected-token]: a 'for' loop is written 'for (var i = 0; i < n; i++)'
  return y;
}

// --- C's 'const' is 'let' unless its value is known early.
fn scaled(x: f32, v: vec2f) -> f32 {
  const int N = 2;
//      ^^^^^ error[foreign-syntax]: WGSL puts the type after the name: 'N: i32'
//   safe-fix[const N: i32 = 2;]: replace it with 'N: i32'
  const float y = x * 2;
//^^^^^^^^^^^^^ error[foreign-syntax]: WGSL puts the type after the name: 'let y: f32'
//   safe-fix[let y: f32 = x * 2;]: replace it with 'let y: f32'
  var list: array<f32, N>;
  return y + v.s;
//             ^ error[invalid-swizzle]: WGSL has no 'stpq' swizzles, such as '.s'; use 'xyzw'
//   fix[return y + v.x;]: replace it with 'x'
}
