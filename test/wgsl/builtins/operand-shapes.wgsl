// A scalar among vectors.
fn f(v: vec3f, x: f32, i: i32, u: vec2u) {
  _ = pow(v, 2.0);
//           ^^^ error[no-matching-overload]: 'pow' does not widen a scalar to a vector: its first argument is 'vec3<f32>' and its second argument is 'abstract-float'
//   note[+0 pow(v, 2.0)]: 'pow' takes:\n  fn pow(e1: T, e2: T) -> T, where T is S or vecN<S>, and S is abstract-float, f32 or f16
//   safe-fix[_ = pow(v, vec3(2.0));]: write 'vec3(2.0)'
  _ = min(x, v);
//        ^ error[no-matching-overload]: 'min' does not widen a scalar to a vector: its first argument is 'f32' and its second argument is 'vec3<f32>'
//   note[+0 min(x, v)]: 'min' takes:\n  fn min(e1: T, e2: T) -> T, where T is S or vecN<S>, and S is abstract-int, abstract-float, i32, u32, f32 or f16
//   safe-fix[_ = min(vec3(x), v);]: write 'vec3(x)'
  _ = clamp(v, 0, i);
//             ^ error[no-matching-overload]: 'clamp' does not widen a scalar to a vector: its first argument is 'vec3<f32>' and its second argument is 'abstract-int'
//   note[+0 clamp(v, 0, i)]: 'clamp' takes:\n  fn clamp(e: T, low: T, high: T) -> T, where T is S or vecN<S>, and S is abstract-int, abstract-float, i32, u32, f32 or f16
//   fix[_ = clamp(v, vec3(0), vec3(f32(i)));]: write 'vec3(0)' and 'vec3(f32(i))'
  _ = length(max(v, 0.0));
//                  ^^^ error[no-matching-overload]: 'max' does not widen a scalar to a vector: its first argument is 'vec3<f32>' and its second argument is 'abstract-float'
//   note[+0 max(v, 0.0)]: 'max' takes:\n  fn max(e1: T, e2: T) -> T, where T is S or vecN<S>, and S is abstract-int, abstract-float, i32, u32, f32 or f16
//   safe-fix[_ = length(max(v, vec3(0.0)));]: write 'vec3(0.0)'
  _ = v <= 0.5;
//    ^^^^^^^^ error[no-matching-overload]: '<=' does not widen a scalar to a vector: its left operand is 'vec3<f32>' and its right operand is 'abstract-float'
//   note[+0 v <= 0.5]: '<=' takes:\n  S <= S -> bool, where S is abstract-int, abstract-float, i32, u32, f32 or f16\n  vecN<S> <= vecN<S> -> vecN<bool>, where S is abstract-int, abstract-float, i32, u32, f32 or f16
//   fix[_ = v <= vec3(0.5);]: write 'vec3(0.5)'
  _ = u >> 1;
//    ^^^^^^ error[no-matching-overload]: '>>' does not widen a scalar to a vector: its left operand is 'vec2<u32>' and its right operand is 'abstract-int'
//   note[+0 u >> 1]: '>>' takes:\n  S >> u32 -> S, where S is abstract-int, i32 or u32\n  vecN<S> >> vecN<u32> -> vecN<S>, where S is abstract-int, i32 or u32
//   safe-fix[_ = u >> vec2(1);]: write 'vec2(1)'
  _ = u & 1;
//    ^^^^^ error[no-matching-overload]: '&' does not widen a scalar to a vector: its left operand is 'vec2<u32>' and its right operand is 'abstract-int'
//   note[+0 u & 1]: '&' takes:\n  T & T -> T, where T is S or vecN<S>, and S is bool, abstract-int, i32 or u32
//   safe-fix[_ = u & vec2(1);]: write 'vec2(1)'
  _ = mix(x, v, v);
//        ^ error[no-matching-overload]: 'mix' does not widen a scalar to a vector: its first argument is 'f32' and its second argument is 'vec3<f32>'; beside vectors it takes a scalar only as its third argument
//   note[+0 mix(x, v, v)]: 'mix' takes:\n  fn mix(e1: T, e2: T, e3: T) -> T, where T is S or vecN<S>, and S is abstract-float, f32 or f16\n  fn mix(e1: vecN<S>, e2: vecN<S>, e3: S) -> vecN<S>, where S is abstract-float, f32 or f16
//   fix[_ = mix(v, v, x);]: write 'mix(v, v, x)'
//   fix[_ = mix(vec3(x), v, v);]: write 'vec3(x)'
  _ = mix(v, x, x);
//           ^ error[no-matching-overload]: 'mix' does not widen a scalar to a vector: its first argument is 'vec3<f32>' and its second argument is 'f32'; beside vectors it takes a scalar only as its third argument
//   note[+0 mix(v, x, x)]: 'mix' takes:\n  fn mix(e1: T, e2: T, e3: T) -> T, where T is S or vecN<S>, and S is abstract-float, f32 or f16\n  fn mix(e1: vecN<S>, e2: vecN<S>, e3: S) -> vecN<S>, where S is abstract-float, f32 or f16
//   fix[_ = mix(v, vec3(x), x);]: write 'vec3(x)'
  _ = select(0.0, 1.0, v < v);
//           ^^^ error[no-matching-overload]: 'select' does not widen a scalar to a vector: its first argument is 'abstract-float' and its third argument is 'vec3<bool>'; beside vectors it takes a scalar only as its third argument
//   note[+0 select(0.0, 1.0, v < v)]: 'select' takes:\n  fn select(f: T, t: T, cond: bool) -> T, where T is S or vecN<S>, and S is bool, abstract-int, abstract-float, i32, u32, f32 or f16\n  fn select(f: vecN<S>, t: vecN<S>, cond: vecN<bool>) -> vecN<S>, where S is bool, abstract-int, abstract-float, i32, u32, f32 or f16
//   fix[_ = select(vec3(0.0), vec3(1.0), v < v);]: write 'vec3(0.0)' and 'vec3(1.0)'
  _ = refract(v, v, v);
//                  ^ error[no-matching-overload]: 'refract' needs a scalar, but its third argument is 'vec3<f32>'
//   note[+0 refract(v, v, v)]: 'refract' takes:\n  fn refract(e1: vecN<S>, e2: vecN<S>, e3: S) -> vecN<S>, where S is abstract-float, f32 or f16
//   fix[_ = refract(v, v, v.x);]: write 'v.x'
  _ = dot(v, 1.0);
//           ^^^ error[no-matching-overload]: 'dot' does not widen a scalar to a vector: its first argument is 'vec3<f32>' and its second argument is 'abstract-float'
//   note[+0 dot(v, 1.0)]: 'dot' takes:\n  fn dot(e1: vecN<S>, e2: vecN<S>) -> S, where S is abstract-int, abstract-float, i32, u32, f32 or f16
//   fix[_ = dot(v, vec3(1.0));]: write 'vec3(1.0)'
  _ = normalize(x);
//              ^ error[no-matching-overload]: 'normalize' needs a vector, but its first argument is 'f32'
//   note[+0 normalize(x)]: 'normalize' takes:\n  fn normalize(e: vecN<S>) -> vecN<S>, where S is abstract-float, f32 or f16
}

// --- Widths, matrices, arrays and structs
struct S { a: f32 }
fn f(v: vec3f, w: vec4f, m: mat4x4f, n: mat2x3f, a: array<f32, 2>, s: S) {
  _ = dot(v, w);
//           ^ error[no-matching-overload]: 'dot' needs vectors of one width: its first argument is 'vec3<f32>' and its second argument is 'vec4<f32>'
//   note[+0 dot(v, w)]: 'dot' takes:\n  fn dot(e1: vecN<S>, e2: vecN<S>) -> S, where S is abstract-int, abstract-float, i32, u32, f32 or f16
//   fix[_ = dot(v, w.xyz);]: write 'w.xyz'
  _ = v + w;
//    ^^^^^ error[no-matching-overload]: '+' needs vectors of one width: its left operand is 'vec3<f32>' and its right operand is 'vec4<f32>'
//   note[+0 v + w]: '+' takes:\n  T + T -> T, where T is S or vecN<S>, and S is abstract-int, abstract-float, i32, u32, f32 or f16\n  vecN<S> + S -> vecN<S>, where S is abstract-int, abstract-float, i32, u32, f32 or f16\n  S + vecN<S> -> vecN<S>, where S is abstract-int, abstract-float, i32, u32, f32 or f16\n  matCxR<S> + matCxR<S> -> matCxR<S>, where S is abstract-float, f32 or f16
//   fix[_ = v + w.xyz;]: write 'w.xyz'
  _ = cross(w, w);
//          ^ error[no-matching-overload]: 'cross' needs a 'vec3', but its first argument is 'vec4<f32>'
//   note[+0 cross(w, w)]: 'cross' takes:\n  fn cross(a: vec3<S>, b: vec3<S>) -> vec3<S>, where S is abstract-float, f32 or f16
//   fix[_ = cross(w.xyz, w.xyz);]: write 'w.xyz' and 'w.xyz'
  _ = m * v;
//    ^^^^^ error[no-matching-overload]: '*' cannot combine these shapes: its left operand is 'mat4x4<f32>' and its right operand is 'vec3<f32>'
//   note[+0 m * v]: in a product, the left has as many columns as the right has rows, and 'matCxR' has C columns and R rows
//   note[+0 m * v]: '*' takes:\n  T * T -> T, where T is S or vecN<S>, and S is abstract-int, abstract-float, i32, u32, f32 or f16\n  vecN<S> * S -> vecN<S>, where S is abstract-int, abstract-float, i32, u32, f32 or f16\n  S * vecN<S> -> vecN<S>, where S is abstract-int, abstract-float, i32, u32, f32 or f16\n  matCxR<S> * vecC<S> -> vecR<S>, where S is abstract-float, f32 or f16\n  matKxR<S> * matCxK<S> -> matCxR<S>, where S is abstract-float, f32 or f16\n  vecR<S> * matCxR<S> -> vecC<S>, where S is abstract-float, f32 or f16\n  matCxR<S> * S -> matCxR<S>, where S is abstract-float, f32 or f16\n  S * matCxR<S> -> matCxR<S>, where S is abstract-float, f32 or f16
//   fix[_ = m * vec4(v, 1);]: write 'vec4(v, 1)'
  _ = m + 1.0;
//    ^^^^^^^ error[no-matching-overload]: '+' cannot combine these shapes: its left operand is 'mat4x4<f32>' and its right operand is 'abstract-float'
//   note[+0 m + 1.0]: '+' takes:\n  T + T -> T, where T is S or vecN<S>, and S is abstract-int, abstract-float, i32, u32, f32 or f16\n  vecN<S> + S -> vecN<S>, where S is abstract-int, abstract-float, i32, u32, f32 or f16\n  S + vecN<S> -> vecN<S>, where S is abstract-int, abstract-float, i32, u32, f32 or f16\n  matCxR<S> + matCxR<S> -> matCxR<S>, where S is abstract-float, f32 or f16
  _ = w + mat2x2f();
//    ^^^^^^^^^^^^^ error[no-matching-overload]: '+' cannot combine these shapes: its left operand is 'vec4<f32>' and its right operand is 'mat2x2<f32>'
//   note[+0 w + mat2x2f()]: '+' takes:\n  T + T -> T, where T is S or vecN<S>, and S is abstract-int, abstract-float, i32, u32, f32 or f16\n  vecN<S> + S -> vecN<S>, where S is abstract-int, abstract-float, i32, u32, f32 or f16\n  S + vecN<S> -> vecN<S>, where S is abstract-int, abstract-float, i32, u32, f32 or f16\n  matCxR<S> + matCxR<S> -> matCxR<S>, where S is abstract-float, f32 or f16
  _ = dot(1.0, m);
//        ^^^ error[no-matching-overload]: 'dot' needs a vector, but its first argument is 'abstract-float'
//   note[+0 dot(1.0, m)]: 'dot' takes:\n  fn dot(e1: vecN<S>, e2: vecN<S>) -> S, where S is abstract-int, abstract-float, i32, u32, f32 or f16
  _ = m / 2.0;
//    ^ error[no-matching-overload]: '/' has no matrix form: its left operand is 'mat4x4<f32>'
//   note[+0 m / 2.0]: '/' takes:\n  T / T -> T, where T is S or vecN<S>, and S is abstract-int, abstract-float, i32, u32, f32 or f16\n  vecN<S> / S -> vecN<S>, where S is abstract-int, abstract-float, i32, u32, f32 or f16\n  S / vecN<S> -> vecN<S>, where S is abstract-int, abstract-float, i32, u32, f32 or f16
  _ = -m;
//     ^ error[no-matching-overload]: '-' has no matrix form: its operand is 'mat4x4<f32>'
//   note[+0 -m]: '-' takes:\n  -T -> T, where T is S or vecN<S>, and S is abstract-int, abstract-float, i32, f32 or f16
  _ = abs(m);
//        ^ error[no-matching-overload]: 'abs' has no matrix form: its first argument is 'mat4x4<f32>'
//   note[+0 abs(m)]: 'abs' takes:\n  fn abs(e: T) -> T, where T is S or vecN<S>, and S is abstract-int, abstract-float, i32, u32, f32 or f16
  _ = determinant(n);
//                ^ error[no-matching-overload]: 'determinant' needs a square matrix, but its first argument is 'mat2x3<f32>'
//   note[+0 determinant(n)]: 'determinant' takes:\n  fn determinant(e: matCxC<S>) -> S, where S is abstract-float, f32 or f16
  _ = transpose(v);
//              ^ error[no-matching-overload]: 'transpose' needs a matrix, but its first argument is 'vec3<f32>'
//   note[+0 transpose(v)]: 'transpose' takes:\n  fn transpose(e: matRxC<S>) -> matCxR<S>, where S is abstract-float, f32 or f16
  _ = sqrt(a);
//         ^ error[no-matching-overload]: 'sqrt' has no array form: its first argument is 'array<f32, 2>'
//   note[+0 sqrt(a)]: 'sqrt' takes:\n  fn sqrt(e: T) -> T, where T is S or vecN<S>, and S is abstract-float, f32 or f16
  _ = s == s;
//    ^ error[no-matching-overload]: '==' has no struct form: its left operand is 'S'
//   note[+0 s == s]: '==' takes:\n  S == S -> bool, where S is bool, abstract-int, abstract-float, i32, u32, f32 or f16\n  vecN<S> == vecN<S> -> vecN<bool>, where S is bool, abstract-int, abstract-float, i32, u32, f32 or f16
}

// --- Component types
fn f(x: f32, i: i32, u: u32, b: bool, v: vec2f, mask: vec2<bool>) {
  _ = i * x;
//    ^^^^^ error[no-matching-overload]: '*' does not mix component types: its left operand is 'i32' and its right operand is 'f32'
//   note[+0 i * x]: '*' takes:\n  T * T -> T, where T is S or vecN<S>, and S is abstract-int, abstract-float, i32, u32, f32 or f16\n  vecN<S> * S -> vecN<S>, where S is abstract-int, abstract-float, i32, u32, f32 or f16\n  S * vecN<S> -> vecN<S>, where S is abstract-int, abstract-float, i32, u32, f32 or f16\n  matCxR<S> * vecC<S> -> vecR<S>, where S is abstract-float, f32 or f16\n  matKxR<S> * matCxK<S> -> matCxR<S>, where S is abstract-float, f32 or f16\n  vecR<S> * matCxR<S> -> vecC<S>, where S is abstract-float, f32 or f16\n  matCxR<S> * S -> matCxR<S>, where S is abstract-float, f32 or f16\n  S * matCxR<S> -> matCxR<S>, where S is abstract-float, f32 or f16
//   fix[_ = f32(i) * x;]: write 'f32(i)'
  _ = v * u;
//    ^^^^^ error[no-matching-overload]: '*' does not mix component types: its left operand is 'vec2<f32>' and its right operand is 'u32'
//   note[+0 v * u]: '*' takes:\n  T * T -> T, where T is S or vecN<S>, and S is abstract-int, abstract-float, i32, u32, f32 or f16\n  vecN<S> * S -> vecN<S>, where S is abstract-int, abstract-float, i32, u32, f32 or f16\n  S * vecN<S> -> vecN<S>, where S is abstract-int, abstract-float, i32, u32, f32 or f16\n  matCxR<S> * vecC<S> -> vecR<S>, where S is abstract-float, f32 or f16\n  matKxR<S> * matCxK<S> -> matCxR<S>, where S is abstract-float, f32 or f16\n  vecR<S> * matCxR<S> -> vecC<S>, where S is abstract-float, f32 or f16\n  matCxR<S> * S -> matCxR<S>, where S is abstract-float, f32 or f16\n  S * matCxR<S> -> matCxR<S>, where S is abstract-float, f32 or f16
//   fix[_ = v * f32(u);]: write 'f32(u)'
  _ = i + u;
//    ^^^^^ error[no-matching-overload]: '+' does not mix component types: its left operand is 'i32' and its right operand is 'u32'
//   note[+0 i + u]: '+' takes:\n  T + T -> T, where T is S or vecN<S>, and S is abstract-int, abstract-float, i32, u32, f32 or f16\n  vecN<S> + S -> vecN<S>, where S is abstract-int, abstract-float, i32, u32, f32 or f16\n  S + vecN<S> -> vecN<S>, where S is abstract-int, abstract-float, i32, u32, f32 or f16\n  matCxR<S> + matCxR<S> -> matCxR<S>, where S is abstract-float, f32 or f16
//   fix[_ = i + i32(u);]: write 'i32(u)'
  _ = u < 0.5;
//    ^^^^^^^ error[no-matching-overload]: '<' does not mix component types: its left operand is 'u32' and its right operand is 'abstract-float'
//   note[+0 u < 0.5]: '<' takes:\n  S < S -> bool, where S is abstract-int, abstract-float, i32, u32, f32 or f16\n  vecN<S> < vecN<S> -> vecN<bool>, where S is abstract-int, abstract-float, i32, u32, f32 or f16
//   fix[_ = f32(u) < 0.5;]: write 'f32(u)'
  _ = sin(i);
//        ^ error[no-matching-overload]: 'sin' needs f32 or f16, but its first argument is 'i32'
//   note[+0 sin(i)]: 'sin' takes:\n  fn sin(e: T) -> T, where T is S or vecN<S>, and S is abstract-float, f32 or f16
//   safe-fix[_ = sin(f32(i));]: write 'f32(i)'
  _ = u << i;
//         ^ error[no-matching-overload]: '<<' needs u32, but its right operand is 'i32'
//   note[+0 u << i]: '<<' takes:\n  S << u32 -> S, where S is abstract-int, i32 or u32\n  vecN<S> << vecN<u32> -> vecN<S>, where S is abstract-int, i32 or u32
//   fix[_ = u << u32(i);]: write 'u32(i)'
  _ = -u;
//     ^ error[no-matching-overload]: '-' needs i32, f32 or f16, but its operand is 'u32'
//   note[+0 -u]: '-' takes:\n  -T -> T, where T is S or vecN<S>, and S is abstract-int, abstract-float, i32, f32 or f16
  _ = !i;
//     ^ error[no-matching-overload]: '!' needs bool, but its operand is 'i32'
//   note[+0 !i]: '!' takes:\n  !T -> T, where T is S or vecN<S>, and S is bool
//   fix[_ = !bool(i);]: write 'bool(i)'
  _ = x & 1;
//    ^ error[no-matching-overload]: '&' needs bool, i32 or u32, but its left operand is 'f32'
//   note[+0 x & 1]: '&' takes:\n  T & T -> T, where T is S or vecN<S>, and S is bool, abstract-int, i32 or u32
  _ = b + 1;
//    ^ error[no-matching-overload]: '+' needs i32, u32, f32 or f16, but its left operand is 'bool'
//   note[+0 b + 1]: '+' takes:\n  T + T -> T, where T is S or vecN<S>, and S is abstract-int, abstract-float, i32, u32, f32 or f16\n  vecN<S> + S -> vecN<S>, where S is abstract-int, abstract-float, i32, u32, f32 or f16\n  S + vecN<S> -> vecN<S>, where S is abstract-int, abstract-float, i32, u32, f32 or f16\n  matCxR<S> + matCxR<S> -> matCxR<S>, where S is abstract-float, f32 or f16
  _ = i && i;
//    ^ error[no-matching-overload]: '&&' needs bool, but its left operand is 'i32'
//   note[+0 i && i]: '&&' takes:\n  bool && bool -> bool
//   fix[_ = bool(i) && bool(i);]: write 'bool(i)' and 'bool(i)'
  _ = b ^ b;
//    ^ error[no-matching-overload]: '^' needs i32 or u32, but its left operand is 'bool'; '!=' takes these
//   note[+0 b ^ b]: '^' takes:\n  T ^ T -> T, where T is S or vecN<S>, and S is abstract-int, i32 or u32
  _ = mask && mask;
//    ^^^^ error[no-matching-overload]: '&&' needs bool, but its left operand is 'vec2<bool>'; '&' takes these
//   note[+0 mask && mask]: '&&' takes:\n  bool && bool -> bool
//   fix[_ = all(mask) && all(mask);]: write 'all(mask)' and 'all(mask)'
  _ = select(b, x, x);
//    ^^^^^^^^^^^^^^^ error[no-matching-overload]: 'select' takes the value for false, then the value for true, and the condition last
//   note[+0 select(b, x, x)]: 'select' takes:\n  fn select(f: T, t: T, cond: bool) -> T, where T is S or vecN<S>, and S is bool, abstract-int, abstract-float, i32, u32, f32 or f16\n  fn select(f: vecN<S>, t: vecN<S>, cond: vecN<bool>) -> vecN<S>, where S is bool, abstract-int, abstract-float, i32, u32, f32 or f16
//   fix[_ = select(x, x, b);]: write 'select(x, x, b)'
  _ = bitcast<u32>(v);
//    ^^^^^^^^^^^^^^^ error[no-matching-overload]: 'bitcast' cannot reinterpret 'vec2<f32>' as 'u32': both must be numeric scalars or vectors with the same number of bits
//   note[+0 bitcast<u32>(v)]: 'bitcast' takes:\n  fn bitcast<X>(e: T) -> X, where T is S or vecN<S>, and S is i32, u32, f32 or f16
  var total = 0;
  total += x;
//^^^^^^^^^^ error[no-matching-overload]: '+' does not mix component types: its left operand is 'i32' and its right operand is 'f32'
//   note[-1 0]: 'total' is 'i32' because of this literal
//   note[+0 total += x]: '+' takes:\n  T + T -> T, where T is S or vecN<S>, and S is abstract-int, abstract-float, i32, u32, f32 or f16\n  vecN<S> + S -> vecN<S>, where S is abstract-int, abstract-float, i32, u32, f32 or f16\n  S + vecN<S> -> vecN<S>, where S is abstract-int, abstract-float, i32, u32, f32 or f16\n  matCxR<S> + matCxR<S> -> matCxR<S>, where S is abstract-float, f32 or f16
//   fix[var total = 0.0;]: start 'total' at '0.0'
}

// --- Counts
fn f(x: f32) {
  _ = atan(x, x);
//    ^^^^^^^^^^ error[argument-count]: 'atan' takes 1 argument, not 2; 'atan2' takes these
//   note[+0 atan(x, x)]: 'atan' takes:\n  fn atan(e: T) -> T, where T is S or vecN<S>, and S is abstract-float, f32 or f16
//   safe-fix[_ = atan2(x, x);]: replace it with 'atan2'
  _ = clamp(x, 0.0);
//    ^^^^^^^^^^^^^ error[argument-count]: 'clamp' takes 3 arguments, not 2: 'high' is missing
//   note[+0 clamp(x, 0.0)]: 'clamp' takes:\n  fn clamp(e: T, low: T, high: T) -> T, where T is S or vecN<S>, and S is abstract-int, abstract-float, i32, u32, f32 or f16
  _ = max(x, x, x);
//    ^^^^^^^^^^^^ error[argument-count]: 'max' takes 2 arguments, not 3
//   note[+0 max(x, x, x)]: 'max' takes:\n  fn max(e1: T, e2: T) -> T, where T is S or vecN<S>, and S is abstract-int, abstract-float, i32, u32, f32 or f16
  workgroupBarrier(1);
//^^^^^^^^^^^^^^^^^^^ error[argument-count]: 'workgroupBarrier' takes 0 arguments, not 1
//   note[+0 workgroupBarrier(1)]: 'workgroupBarrier' takes:\n  fn workgroupBarrier()
}

// --- Pointers
@group(0) @binding(0) var<storage, read_write> counts: array<atomic<u32>>;
var<workgroup> plain: array<u32, 4>;
fn f(p: ptr<function, f32>, i: i32) {
  atomicAdd(counts[0], 1);
//          ^^^^^^^^^ error[no-matching-overload]: 'atomicAdd' needs a pointer of type 'ptr<storage|workgroup, atomic<S>, read_write>', but its first argument is 'atomic<u32>'
//   note[+0 atomicAdd(counts[0], 1)]: 'atomicAdd' takes:\n  fn atomicAdd(atomic_ptr: ptr<storage|workgroup, atomic<S>, read_write>, v: S) -> S, where S is i32 or u32
//   safe-fix[atomicAdd(&counts[0], 1);]: write '&counts[0]'
  atomicAdd(&counts[0], i);
//                      ^ error[no-matching-overload]: 'atomicAdd' does not mix component types: its first argument is 'ptr<storage, atomic<u32>, read_write>' and its second argument is 'i32'
//   note[+0 atomicAdd(&counts[0], i)]: 'atomicAdd' takes:\n  fn atomicAdd(atomic_ptr: ptr<storage|workgroup, atomic<S>, read_write>, v: S) -> S, where S is i32 or u32
//   fix[atomicAdd(&counts[0], u32(i));]: write 'u32(i)'
  atomicAdd(&plain[0], 1);
//          ^^^^^^^^^ error[no-matching-overload]: 'atomicAdd' needs a pointer of type 'ptr<storage|workgroup, atomic<S>, read_write>', but its first argument is 'ptr<workgroup, u32>'
//   note[+0 atomicAdd(&plain[0], 1)]: 'atomicAdd' takes:\n  fn atomicAdd(atomic_ptr: ptr<storage|workgroup, atomic<S>, read_write>, v: S) -> S, where S is i32 or u32
  _ = arrayLength(counts);
//                ^^^^^^ error[no-matching-overload]: 'arrayLength' needs a pointer to a runtime-sized array, but its first argument is 'array<atomic<u32>>'
//   note[+0 arrayLength(counts)]: 'arrayLength' takes:\n  fn arrayLength(p: ptr<AS, array<E>, AM>) -> u32
//   safe-fix[_ = arrayLength(&counts);]: write '&counts'
  _ = arrayLength(&plain);
//                ^^^^^^ error[no-matching-overload]: 'arrayLength' needs a pointer to a runtime-sized array, but its first argument is 'ptr<workgroup, array<u32, 4>>'
//   note[+0 arrayLength(&plain)]: 'arrayLength' takes:\n  fn arrayLength(p: ptr<AS, array<E>, AM>) -> u32
  _ = workgroupUniformLoad(plain);
//                         ^^^^^ error[no-matching-overload]: 'workgroupUniformLoad' needs a pointer to a constructible or atomic type in 'workgroup', but its first argument is 'array<u32, 4>'
//   note[+0 workgroupUniformLoad(plain)]: 'workgroupUniformLoad' takes:\n  fn workgroupUniformLoad(p: ptr<workgroup, X>) -> X\n  fn workgroupUniformLoad(p: ptr<workgroup, atomic<S>>) -> S, where S is i32 or u32
//   safe-fix[_ = workgroupUniformLoad(&plain);]: write '&plain'
  _ = sqrt(p);
//         ^ error[no-matching-overload]: 'sqrt' needs a scalar or a vector, but its first argument is 'ptr<function, f32>'
//   note[+0 sqrt(p)]: 'sqrt' takes:\n  fn sqrt(e: T) -> T, where T is S or vecN<S>, and S is abstract-float, f32 or f16
//   safe-fix[_ = sqrt(*p);]: write '*p'
  _ = 1.0/p;
//        ^ error[no-matching-overload]: '/' needs a scalar or a vector, but its right operand is 'ptr<function, f32>'
//   note[+0 1.0/p]: '/' takes:\n  T / T -> T, where T is S or vecN<S>, and S is abstract-int, abstract-float, i32, u32, f32 or f16\n  vecN<S> / S -> vecN<S>, where S is abstract-int, abstract-float, i32, u32, f32 or f16\n  S / vecN<S> -> vecN<S>, where S is abstract-int, abstract-float, i32, u32, f32 or f16
//   safe-fix[_ = 1.0/(*p);]: write '(*p)'
}

// --- Textures
@group(0) @binding(0) var color: texture_2d<f32>;
@group(0) @binding(1) var layers: texture_2d_array<f32>;
@group(0) @binding(2) var ids: texture_2d<u32>;
@group(0) @binding(3) var depth: texture_depth_2d;
@group(0) @binding(4) var output: texture_storage_2d<rgba8unorm, write>;
@group(0) @binding(5) var s: sampler;
@group(0) @binding(6) var shadow: sampler_comparison;
fn f(uv: vec2f, p: vec3f, texel: vec2i) {
  _ = textureSample(color, uv);
//    ^^^^^^^^^^^^^^^^^^^^^^^^ error[argument-count]: 'textureSample' takes 3 or 4 arguments with a 'texture_2d<f32>', not 2: 's' is missing
//   note[+0 textureSample(color, uv)]: 'textureSample' takes:\n  fn textureSample(t: texture_2d<f32>, s: sampler, coords: vec2<f32>, offset?: vec2<i32>) -> vec4<f32>
  _ = textureSample(s, color, uv);
//    ^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[no-matching-overload]: 'textureSample' takes its arguments in the order (t: texture_2d<f32>, s: sampler, coords: vec2<f32>), but is given (sampler, texture_2d<f32>, vec2<f32>)
//   note[+0 textureSample(s, color, uv)]: 'textureSample' takes:\n  fn textureSample(t: texture_2d<f32>, s: sampler, coords: vec2<f32>, offset?: vec2<i32>) -> vec4<f32>
//   fix[_ = textureSample(color, s, uv);]: write 'textureSample(color, s, uv)'
  _ = textureSample(color, s, p);
//                            ^ error[no-matching-overload]: 'textureSample' needs 'vec2<f32>' for 'coords', but its third argument is 'vec3<f32>'
//   note[+0 textureSample(color, s, p)]: 'textureSample' takes:\n  fn textureSample(t: texture_2d<f32>, s: sampler, coords: vec2<f32>, offset?: vec2<i32>) -> vec4<f32>
//   fix[_ = textureSample(color, s, p.xy);]: write 'p.xy'
  _ = textureSample(layers, s, uv);
//    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[argument-count]: 'textureSample' takes 4 or 5 arguments with a 'texture_2d_array<f32>', not 3: 'array_index' is missing
//   note[+0 textureSample(layers, s, uv)]: 'textureSample' takes:\n  fn textureSample(t: texture_2d_array<f32>, s: sampler, coords: vec2<f32>, array_index: i32|u32, offset?: vec2<i32>) -> vec4<f32>
  _ = textureSample(ids, s, uv);
//                  ^^^ error[no-matching-overload]: 'textureSample' does not work on a 'texture_2d<u32>': read it with 'textureLoad'
//   note[+0 textureSample(ids, s, uv)]: 'textureSample' takes:\n  fn textureSample(t: texture_1d<f32>, s: sampler, coords: f32) -> vec4<f32>\n  fn textureSample(t: texture_2d<f32>, s: sampler, coords: vec2<f32>, offset?: vec2<i32>) -> vec4<f32>\n  fn textureSample(t: texture_2d_array<f32>, s: sampler, coords: vec2<f32>, array_index: i32|u32, offset?: vec2<i32>) -> vec4<f32>\n  fn textureSample(t: texture_3d<f32>, s: sampler, coords: vec3<f32>, offset?: vec3<i32>) -> vec4<f32>\n  fn textureSample(t: texture_cube<f32>, s: sampler, coords: vec3<f32>) -> vec4<f32>\n  fn textureSample(t: texture_cube_array<f32>, s: sampler, coords: vec3<f32>, array_index: i32|u32) -> vec4<f32>\n  fn textureSample(t: texture_depth_2d, s: sampler, coords: vec2<f32>, offset?: vec2<i32>) -> f32\n  fn textureSample(t: texture_depth_2d_array, s: sampler, coords: vec2<f32>, array_index: i32|u32, offset?: vec2<i32>) -> f32\n  fn textureSample(t: texture_depth_cube, s: sampler, coords: vec3<f32>) -> f32\n  fn textureSample(t: texture_depth_cube_array, s: sampler, coords: vec3<f32>, array_index: i32|u32) -> f32
  _ = textureSample(depth, shadow, uv, 0.5);
//                         ^^^^^^ error[no-matching-overload]: 'textureSample' needs 'sampler', but its second argument is 'sampler_comparison'; 'textureSampleCompare' takes these
//   note[+0 textureSample(depth, shadow, uv, 0.5)]: 'textureSample' takes:\n  fn textureSample(t: texture_depth_2d, s: sampler, coords: vec2<f32>, offset?: vec2<i32>) -> f32
//   fix[_ = textureSampleCompare(depth, shadow, uv, 0.5);]: replace it with 'textureSampleCompare'
  _ = textureSampleLevel(color, s, uv, texel.x);
//                                     ^^^^^^^ error[no-matching-overload]: 'textureSampleLevel' needs f32 for 'level', but its fourth argument is 'i32'
//   note[+0 textureSampleLevel(color, s, uv, texel.x)]: 'textureSampleLevel' takes:\n  fn textureSampleLevel(t: texture_2d<f32>, s: sampler, coords: vec2<f32>, level: f32, offset?: vec2<i32>) -> vec4<f32>
//   safe-fix[_ = textureSampleLevel(color, s, uv, f32(texel.x));]: write 'f32(texel.x)'
  _ = textureGather(color, s, uv);
//    ^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[argument-count]: 'textureGather' takes 4 or 5 arguments with a 'texture_2d<f32>', not 3: 'component' is missing
//   note[+0 textureGather(color, s, uv)]: 'textureGather' takes:\n  fn textureGather(component: i32|u32, t: texture_2d<S>, s: sampler, coords: vec2<f32>, offset?: vec2<i32>) -> vec4<S>, where S is i32, u32 or f32
//   fix[_ = textureGather(0, color, s, uv);]: write 'textureGather(0, color, s, uv)'
  _ = textureLoad(color, texel);
//    ^^^^^^^^^^^^^^^^^^^^^^^^^ error[argument-count]: 'textureLoad' takes 3 arguments with a 'texture_2d<f32>', not 2: 'level' is missing
//   note[+0 textureLoad(color, texel)]: 'textureLoad' takes:\n  fn textureLoad(t: texture_2d<S>, coords: vec2<i32|u32>, level: i32|u32) -> vec4<S>, where S is i32, u32 or f32
//   fix[_ = textureLoad(color, texel, 0);]: write 'textureLoad(color, texel, 0)'
  _ = textureLoad(color, uv, 0);
//                       ^^ error[no-matching-overload]: 'textureLoad' needs 'vec2<i32|u32>' for 'coords', but its second argument is 'vec2<f32>'
//   note[+0 textureLoad(color, uv, 0)]: 'textureLoad' takes:\n  fn textureLoad(t: texture_2d<S>, coords: vec2<i32|u32>, level: i32|u32) -> vec4<S>, where S is i32, u32 or f32
//   fix[_ = textureLoad(color, vec2<i32>(uv), 0);]: write 'vec2<i32>(uv)', which drops the fraction
  _ = textureLoad(output, texel);
//                ^^^^^^ error[no-matching-overload]: 'textureLoad' does not work on a 'texture_storage_2d<rgba8unorm, write>': it needs 'read' or 'read_write' access
//   note[+0 textureLoad(output, texel)]: 'textureLoad' takes:\n  fn textureLoad(t: texture_1d<S>, coords: i32|u32, level: i32|u32) -> vec4<S>, where S is i32, u32 or f32\n  fn textureLoad(t: texture_2d<S>, coords: vec2<i32|u32>, level: i32|u32) -> vec4<S>, where S is i32, u32 or f32\n  fn textureLoad(t: texture_2d_array<S>, coords: vec2<i32|u32>, array_index: i32|u32, level: i32|u32) -> vec4<S>, where S is i32, u32 or f32\n  fn textureLoad(t: texture_3d<S>, coords: vec3<i32|u32>, level: i32|u32) -> vec4<S>, where S is i32, u32 or f32\n  fn textureLoad(t: texture_multisampled_2d<S>, coords: vec2<i32|u32>, sample_index: i32|u32) -> vec4<S>, where S is i32, u32 or f32\n  fn textureLoad(t: texture_depth_2d, coords: vec2<i32|u32>, level: i32|u32) -> f32\n  fn textureLoad(t: texture_depth_2d_array, coords: vec2<i32|u32>, array_index: i32|u32, level: i32|u32) -> f32\n  fn textureLoad(t: texture_depth_multisampled_2d, coords: vec2<i32|u32>, sample_index: i32|u32) -> f32\n  fn textureLoad(t: texture_external, coords: vec2<i32|u32>) -> vec4<f32>\n  fn textureLoad(t: texture_storage_1d<F, read|read_write>, coords: i32|u32) -> vec4<S>, where S is the channel type of F\n  fn textureLoad(t: texture_storage_2d<F, read|read_write>, coords: vec2<i32|u32>) -> vec4<S>, where S is the channel type of F\n  fn textureLoad(t: texture_storage_2d_array<F, read|read_write>, coords: vec2<i32|u32>, array_index: i32|u32) -> vec4<S>, where S is the channel type of F\n  fn textureLoad(t: texture_storage_3d<F, read|read_write>, coords: vec3<i32|u32>) -> vec4<S>, where S is the channel type of F
  textureStore(color, texel, vec4f());
//             ^^^^^ error[no-matching-overload]: 'textureStore' does not work on a 'texture_2d<f32>': it needs a storage texture with 'write' or 'read_write' access
//   note[+0 textureStore(color, texel, vec4f())]: 'textureStore' takes:\n  fn textureStore(t: texture_storage_1d<F, write|read_write>, coords: i32|u32, value: vec4<S>), where S is the channel type of F\n  fn textureStore(t: texture_storage_2d<F, write|read_write>, coords: vec2<i32|u32>, value: vec4<S>), where S is the channel type of F\n  fn textureStore(t: texture_storage_2d_array<F, write|read_write>, coords: vec2<i32|u32>, array_index: i32|u32, value: vec4<S>), where S is the channel type of F\n  fn textureStore(t: texture_storage_3d<F, write|read_write>, coords: vec3<i32|u32>, value: vec4<S>), where S is the channel type of F
  textureStore(output, texel, p);
//                            ^ error[no-matching-overload]: 'textureStore' needs a 'vec4' for 'value', but its third argument is 'vec3<f32>'
//   note[+0 textureStore(output, texel, p)]: 'textureStore' takes:\n  fn textureStore(t: texture_storage_2d<F, write|read_write>, coords: vec2<i32|u32>, value: vec4<S>), where S is the channel type of F
//   fix[textureStore(output, texel, vec4(p, 1));]: write 'vec4(p, 1)'
  textureStore(output, texel, vec4u());
//                            ^^^^^^^ error[no-matching-overload]: 'textureStore' does not mix component types: its first argument is 'texture_storage_2d<rgba8unorm, write>' and its third argument is 'vec4<u32>'
//   note[+0 textureStore(output, texel, vec4u())]: 'textureStore' takes:\n  fn textureStore(t: texture_storage_2d<F, write|read_write>, coords: vec2<i32|u32>, value: vec4<S>), where S is the channel type of F
//   fix[textureStore(output, texel, vec4<f32>(vec4u()));]: write 'vec4<f32>(vec4u())'
}

// --- Arguments in another language's order
fn f(a: vec3f, b: vec3f, t: f32) {
  _ = mix(t, a, b);
//        ^ error[no-matching-overload]: 'mix' does not widen a scalar to a vector: its first argument is 'f32' and its second argument is 'vec3<f32>'; beside vectors it takes a scalar only as its third argument
//   note[+0 mix(t, a, b)]: 'mix' takes:\n  fn mix(e1: T, e2: T, e3: T) -> T, where T is S or vecN<S>, and S is abstract-float, f32 or f16\n  fn mix(e1: vecN<S>, e2: vecN<S>, e3: S) -> vecN<S>, where S is abstract-float, f32 or f16
//   fix[_ = mix(a, b, t);]: write 'mix(a, b, t)'
//   fix[_ = mix(vec3(t), a, b);]: write 'vec3(t)'
  _ = select(t < 0.5, a, b);
//    ^^^^^^^^^^^^^^^^^^^^^ error[no-matching-overload]: 'select' takes the value for false, then the value for true, and the condition last
//   note[+0 select(t < 0.5, a, b)]: 'select' takes:\n  fn select(f: T, t: T, cond: bool) -> T, where T is S or vecN<S>, and S is bool, abstract-int, abstract-float, i32, u32, f32 or f16\n  fn select(f: vecN<S>, t: vecN<S>, cond: vecN<bool>) -> vecN<S>, where S is bool, abstract-int, abstract-float, i32, u32, f32 or f16
//   fix[_ = select(b, a, t < 0.5);]: write 'select(b, a, t < 0.5)'
}
