// Arguments that need a swizzle, another literal or another order.

// --- Vectors of bools.
fn f(a: vec3f, b: vec3f, c: bool) {
  if a != b {}
//   ^^^^^^ error[type-mismatch]: a condition must be 'bool', but this is 'vec3<bool>'
//   safe-fix[if any(a != b) {}]: write 'any(a != b)'
  if a == b {}
//   ^^^^^^ error[type-mismatch]: a condition must be 'bool', but this is 'vec3<bool>'
//   safe-fix[if all(a == b) {}]: write 'all(a == b)'
  if a < b {}
//   ^^^^^ error[type-mismatch]: a condition must be 'bool', but this is 'vec3<bool>'
//   fix[if all(a < b) {}]: write 'all(a < b)'
//   fix[if any(a < b) {}]: write 'any(a < b)'
  if c && a != b {}
//        ^^^^^^ error[no-matching-overload]: '&&' needs bool, but its right operand is 'vec3<bool>'
//   note[+0 c && a != b]: '&&' takes:\n  bool && bool -> bool
//   safe-fix[if c && any(a != b) {}]: write 'any(a != b)'
}

// --- Literals.
fn f(i: u32, list: array<f32, 4>) -> u32 {
  let a: u32 = 1.0;
//             ^^^ error[type-mismatch]: the initializer of 'a' must be 'u32', but this is 'abstract-float'
//   safe-fix[let a: u32 = 1u;]: write '1u'
  let b: f32 = -2i;
//             ^^^ error[type-mismatch]: the initializer of 'b' must be 'f32', but this is 'i32'
//   safe-fix[let b: f32 = -2.0;]: write '-2.0'
  _ = list[1.0];
//         ^^^ error[invalid-index]: an index must be 'i32' or 'u32', but this is 'abstract-float'
//   safe-fix[_ = list[1u];]: write '1u'
  _ = i / 2.0;
//    ^^^^^^^ error[no-matching-overload]: '/' does not mix component types: its left operand is 'u32' and its right operand is 'abstract-float'
//   note[+0 i / 2.0]: '/' takes:\n  T / T -> T, where T is S or vecN<S>, and S is abstract-int, abstract-float, i32, u32, f32 or f16\n  vecN<S> / S -> vecN<S>, where S is abstract-int, abstract-float, i32, u32, f32 or f16\n  S / vecN<S> -> vecN<S>, where S is abstract-int, abstract-float, i32, u32, f32 or f16
//   fix[_ = f32(i) / 2.0;]: write 'f32(i)'
  _ = i << 2i;
//         ^^ error[no-matching-overload]: '<<' needs u32, but its right operand is 'i32'
//   note[+0 i << 2i]: '<<' takes:\n  S << u32 -> S, where S is abstract-int, i32 or u32\n  vecN<S> << vecN<u32> -> vecN<S>, where S is abstract-int, i32 or u32
//   safe-fix[_ = i << 2u;]: write '2u'
  return clamp(i, 0.0, 255.0);
//                ^^^ error[no-matching-overload]: 'clamp' does not mix component types: its first argument is 'u32' and its second argument is 'abstract-float'
//   note[+0 clamp(i, 0.0, 255.0)]: 'clamp' takes:\n  fn clamp(e: T, low: T, high: T) -> T, where T is S or vecN<S>, and S is abstract-int, abstract-float, i32, u32, f32 or f16
//   fix[return clamp(i, 0u, 255u);]: write '0u' and '255u'
}

// --- Conversions. One that may belong earlier, or can change the value, is not safe.
fn f(i: i32, n: i32) {
  let half = i / 2;
  let a: f32 = i;
//             ^ error[type-mismatch]: the initializer of 'a' must be 'f32', but this is 'i32'
//   safe-fix[let a: f32 = f32(i);]: write 'f32(i)'
  let b: f32 = i / n;
//             ^^^^^ error[type-mismatch]: the initializer of 'b' must be 'f32', but this is 'i32'
//   fix[let b: f32 = f32(i / n);]: write 'f32(i / n)'
  let c: f32 = half;
//             ^^^^ error[type-mismatch]: the initializer of 'c' must be 'f32', but this is 'i32'
//   fix[let c: f32 = f32(half);]: write 'f32(half)'
  let d: u32 = i;
//             ^ error[type-mismatch]: the initializer of 'd' must be 'u32', but this is 'i32'
//   fix[let d: u32 = u32(i);]: write 'u32(i)'
}

// --- Widths.
fn f(color: vec4f, normal: vec3f, model: mat4x4f) -> vec4f {
  let a: vec3f = color + color;
//               ^^^^^^^^^^^^^ error[type-mismatch]: the initializer of 'a' must be 'vec3<f32>', but this is 'vec4<f32>'
//   fix[let a: vec3f = (color + color).xyz;]: write '(color + color).xyz'
  _ = vec4f(color, 1);
//    ^^^^^^^^^^^^^^^ error[invalid-constructor]: 'vec4f' has 4 components, but is given 5
//   note[+0 color]: 'color' has type 'vec4<f32>'
//   fix[_ = vec4f(color.xyz, 1);]: choose the components with a swizzle: 'color.xyz'
  _ = vec4f(normal);
//    ^^^^^^^^^^^^^ error[invalid-constructor]: 'vec4f' has 4 components, but is given 3
//   note[+0 normal]: 'normal' has type 'vec3<f32>'
//   fix[_ = vec4f(normal, 1);]: add a last component of 1
  _ = mat3x3f(model);
//            ^^^^^ error[invalid-constructor]: 'mat3x3<f32>' cannot be built from 'mat4x4<f32>': it takes all scalars, all 'vec3<f32>' columns, or a matrix of its shape
//   safe-fix[_ = mat3x3f(model[0].xyz, model[1].xyz, model[2].xyz);]: take its upper left columns
  _ = color.a.xxx;
//            ^^^ error[unknown-member]: 'f32' has no member 'xxx': a scalar has no swizzles, so build a vector with a constructor
//   fix[_ = vec3(color.a);]: write 'vec3(color.a)'
  return model * normal;
//       ^^^^^^^^^^^^^^ error[no-matching-overload]: '*' cannot combine these shapes: its left operand is 'mat4x4<f32>' and its right operand is 'vec3<f32>'
//   note[+0 model * normal]: in a product, the left has as many columns as the right has rows, and 'matCxR' has C columns and R rows
//   note[+0 model * normal]: '*' takes:\n  T * T -> T, where T is S or vecN<S>, and S is abstract-int, abstract-float, i32, u32, f32 or f16\n  vecN<S> * S -> vecN<S>, where S is abstract-int, abstract-float, i32, u32, f32 or f16\n  S * vecN<S> -> vecN<S>, where S is abstract-int, abstract-float, i32, u32, f32 or f16\n  matCxR<S> * vecC<S> -> vecR<S>, where S is abstract-float, f32 or f16\n  matKxR<S> * matCxK<S> -> matCxR<S>, where S is abstract-float, f32 or f16\n  vecR<S> * matCxR<S> -> vecC<S>, where S is abstract-float, f32 or f16\n  matCxR<S> * S -> matCxR<S>, where S is abstract-float, f32 or f16\n  S * matCxR<S> -> matCxR<S>, where S is abstract-float, f32 or f16
//   fix[return model * vec4(normal, 1);]: write 'vec4(normal, 1)'
}

// --- Order.
struct Ray { origin: vec3f, length: f32 }
fn circle(p: vec2f, radius: f32) -> f32 { return radius; }
fn f(p: vec2f, v: vec3f) {
  _ = circle(1, p);
//    ^^^^^^^^^^^^ error[type-mismatch]: these arguments are in another order than 'circle' takes: (p: vec2<f32>, radius: f32)
//   fix[_ = circle(p, 1);]: put them in that order
  _ = Ray(1, v);
//    ^^^^^^^^^ error[type-mismatch]: these arguments are in another order than 'Ray' takes: (origin: vec3<f32>, length: f32)
//   fix[_ = Ray(v, 1);]: put them in that order
  _ = refract(1.3, v, v);
//    ^^^^^^^^^^^^^^^^^^ error[no-matching-overload]: 'refract' takes its arguments in the order (e1: vecN<S>, e2: vecN<S>, e3: S), but is given (abstract-float, vec3<f32>, vec3<f32>)
//   note[+0 refract(1.3, v, v)]: 'refract' takes:\n  fn refract(e1: vecN<S>, e2: vecN<S>, e3: S) -> vecN<S>, where S is abstract-float, f32 or f16
//   fix[_ = refract(v, v, 1.3);]: write 'refract(v, v, 1.3)'
  _ = select(v > vec3f(), v, 0.0);
//    ^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[no-matching-overload]: 'select' takes the value for false, then the value for true, and the condition last
//   note[+0 select(v > vec3f(), v, 0.0)]: 'select' takes:\n  fn select(f: T, t: T, cond: bool) -> T, where T is S or vecN<S>, and S is bool, abstract-int, abstract-float, i32, u32, f32 or f16\n  fn select(f: vecN<S>, t: vecN<S>, cond: vecN<bool>) -> vecN<S>, where S is bool, abstract-int, abstract-float, i32, u32, f32 or f16
//   fix[_ = select(vec3(0.0), v, v > vec3f());]: write 'select(vec3(0.0), v, v > vec3f())'
}

// --- Textures.
@group(0) @binding(0) var image: texture_storage_2d<r32float, read_write>;
@group(0) @binding(1) var layers: texture_2d_array<f32>;
@group(0) @binding(2) var depths: texture_depth_2d;
@group(0) @binding(3) var s: sampler;
@group(0) @binding(4) var shadow: sampler_comparison;
fn f(id: vec3u, p: vec3f) {
  textureStore(image, id, vec4f());
//                    ^^ error[no-matching-overload]: 'textureStore' needs 'vec2<i32|u32>' for 'coords', but its second argument is 'vec3<u32>'
//   note[+0 textureStore(image, id, vec4f())]: 'textureStore' takes:\n  fn textureStore(t: texture_storage_2d<F, write|read_write>, coords: vec2<i32|u32>, value: vec4<S>), where S is the channel type of F
//   fix[textureStore(image, id.xy, vec4f());]: write 'id.xy'
  textureStore(image, vec4f(), id.xy);
//^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[no-matching-overload]: 'textureStore' takes its arguments in the order (t: texture_storage_2d<F, write|read_write>, coords: vec2<i32|u32>, value: vec4<S>), but is given (texture_storage_2d<r32float, read_write>, vec4<f32>, vec2<u32>)
//   note[+0 textureStore(image, vec4f(), id.xy)]: 'textureStore' takes:\n  fn textureStore(t: texture_storage_2d<F, write|read_write>, coords: vec2<i32|u32>, value: vec4<S>), where S is the channel type of F
//   fix[textureStore(image, id.xy, vec4f());]: write 'textureStore(image, id.xy, vec4f())'
  textureStore(image, id.x, id.y, vec4f());
//^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[argument-count]: 'textureStore' takes 3 arguments with a 'texture_storage_2d<r32float, read_write>', not 4
//   note[+0 textureStore(image, id.x, id.y, vec4f())]: 'textureStore' takes:\n  fn textureStore(t: texture_storage_2d<F, write|read_write>, coords: vec2<i32|u32>, value: vec4<S>), where S is the channel type of F
//   fix[textureStore(image, vec2(id.x, id.y), vec4f());]: write 'textureStore(image, vec2(id.x, id.y), vec4f())'
  _ = textureLoad(image, id.xy, 0);
//    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[argument-count]: 'textureLoad' takes 2 arguments with a 'texture_storage_2d<r32float, read_write>', not 3
//   note[+0 textureLoad(image, id.xy, 0)]: 'textureLoad' takes:\n  fn textureLoad(t: texture_storage_2d<F, read|read_write>, coords: vec2<i32|u32>) -> vec4<S>, where S is the channel type of F
//   fix[_ = textureLoad(image, id.xy);]: write 'textureLoad(image, id.xy)'
  _ = textureLoad(depths, id);
//    ^^^^^^^^^^^^^^^^^^^^^^^ error[argument-count]: 'textureLoad' takes 3 arguments with a 'texture_depth_2d', not 2: 'level' is missing
//   note[+0 textureLoad(depths, id)]: 'textureLoad' takes:\n  fn textureLoad(t: texture_depth_2d, coords: vec2<i32|u32>, level: i32|u32) -> f32
//   fix[_ = textureLoad(depths, id.xy, 0);]: write 'textureLoad(depths, id.xy, 0)'
  _ = textureSample(layers, s, p);
//    ^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[argument-count]: 'textureSample' takes 4 or 5 arguments with a 'texture_2d_array<f32>', not 3: 'array_index' is missing
//   note[+0 textureSample(layers, s, p)]: 'textureSample' takes:\n  fn textureSample(t: texture_2d_array<f32>, s: sampler, coords: vec2<f32>, array_index: i32|u32, offset?: vec2<i32>) -> vec4<f32>
//   fix[_ = textureSample(layers, s, p.xy, i32(p.z));]: write 'textureSample(layers, s, p.xy, i32(p.z))'
  _ = textureSample(layers, s, p.xy, 0, 0.5);
//                                      ^^^ error[no-matching-overload]: 'textureSample' needs 'vec2<i32>' for 'offset', but its fifth argument is 'abstract-float'; 'textureSampleLevel' takes these
//   note[+0 textureSample(layers, s, p.xy, 0, 0.5)]: 'textureSample' takes:\n  fn textureSample(t: texture_2d_array<f32>, s: sampler, coords: vec2<f32>, array_index: i32|u32, offset?: vec2<i32>) -> vec4<f32>
//   fix[_ = textureSampleLevel(layers, s, p.xy, 0, 0.5);]: replace it with 'textureSampleLevel'
  _ = textureSampleCompare(depths, shadow, p);
//    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[argument-count]: 'textureSampleCompare' takes 4 or 5 arguments with a 'texture_depth_2d', not 3: 'depth_ref' is missing
//   note[+0 textureSampleCompare(depths, shadow, p)]: 'textureSampleCompare' takes:\n  fn textureSampleCompare(t: texture_depth_2d, s: sampler_comparison, coords: vec2<f32>, depth_ref: f32, offset?: vec2<i32>) -> f32
//   fix[_ = textureSampleCompare(depths, shadow, p.xy, p.z);]: write 'textureSampleCompare(depths, shadow, p.xy, p.z)'
  _ = textureSampleLevel(depths, s, p.xy, 0.0);
//                                        ^^^ error[no-matching-overload]: 'textureSampleLevel' needs i32 or u32 for 'level', but its fourth argument is 'abstract-float'
//   note[+0 textureSampleLevel(depths, s, p.xy, 0.0)]: 'textureSampleLevel' takes:\n  fn textureSampleLevel(t: texture_depth_2d, s: sampler, coords: vec2<f32>, level: i32|u32, offset?: vec2<i32>) -> f32
//   safe-fix[_ = textureSampleLevel(depths, s, p.xy, 0);]: write '0'
}

// --- Browsers take a negative number in a cast to u32 as an i32.
const_assert bitcast<u32>(-1) == 0xffffffff;
//                        ^^ warning[value-out-of-range]: WGSL converts this to 'u32' first, which a negative number does not fit; browsers take it as an 'i32'
//   safe-fix[const_assert bitcast<u32>(i32(-1)) == 0xffffffff;]: convert it to 'i32'
const_assert all(bitcast<vec2u>(vec2(-1, 0xffffffff)) == vec2(0xffffffff));
//                              ^^^^^^^^^^^^^^^^^^^^ warning[value-out-of-range]: WGSL converts this to 'u32' first, which a negative number does not fit; browsers take it as an 'i32'
const too_low = bitcast<u32>(-2147483649);
//                           ^^^^^^^^^^^ error[value-out-of-range]: -2147483649 does not fit in 'u32', which holds 0 to 4294967295
