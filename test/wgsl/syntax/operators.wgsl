const_assert 1 + 2 * 3 == 7 && 7 - 2 - 1 == 4 && (1 << 2) + 1 == 5;
// Two minus signs are a decrement only where one can be.
const_assert 2--1 == 3 && --1 == 1 && 2---1 == 1;
// A '<' starts a template list only if a '>' closes it at the same depth.
const one = 1;
const_assert one < 2 || 3 > one;
const_assert all(vec2((one < 2), 3 > one));
const nested: array<vec2<i32>,(4 >> 1)>= array(vec2(1), vec2(2));
fn shift() {
  var bits: vec2<u32>=vec2(8u);
  bits.x>>=1u;
  bits.y<<=1u;
  bits.x--;
}

// --- Some pairs of operators have no order.
fn mixed(a: bool, b: bool, n: u32) {
  _ = a && b || a;
//           ^^ error[needs-parentheses]: '||' cannot be mixed with the '&&' in 'a && b' without parentheses
//   fix[_ = (a && b) || a;]: add parentheses
  _ = n & 1 == 0;
//          ^^ error[needs-parentheses]: '==' cannot be mixed with the '&' in 'n & 1' without parentheses
//   fix[_ = (n & 1) == 0;]: add parentheses
  _ = n << 8 | n << 16 | n;
//           ^ error[needs-parentheses]: '|' cannot be mixed with the '<<' in 'n << 8' without parentheses
//   fix[_ = (n << 8) | (n << 16) | n;]: add parentheses
  _ = n << 1 + 1;
//      ^^ error[needs-parentheses]: '<<' cannot be mixed with the '+' in '1 + 1' without parentheses
//   fix[_ = n << (1 + 1);]: add parentheses
  _ = 0 < n < 9;
//          ^ error[needs-parentheses]: '<' cannot follow another comparison; join the two with '&&', or add parentheses
}

// --- Operators of other languages.
fn foreign(x: f32, n: i32, b: bool) {
  var y = 0.0;
  y = x > 0 ? x : x < -1 ? 1.0 : 2.0;
//          ^ error[foreign-syntax]: WGSL has no '?:'; use 'select(if_false, if_true, condition)', which evaluates both values
//   safe-fix[y = select(select(2.0, 1.0, x < -1), x, x > 0);]: replace it with 'select(select(2.0, 1.0, x < -1), x, x > 0)'
  y = (float)n;
//    ^^^^^^^ error[foreign-syntax]: WGSL has no casts; convert with a call, such as 'f32(x)'
//   safe-fix[y = f32(n);]: call the constructor
  y = n as f32;
//      ^^ error[foreign-syntax]: WGSL has no 'as'; convert with a call, such as 'f32(x)'
//   safe-fix[y = f32(n);]: call the constructor
  y = x ** 2;
//      ^^ error[foreign-syntax]: WGSL has no '**'; use 'pow(base, exponent)'
  y = +x;
//    ^ error[foreign-syntax]: WGSL has no unary '+'
//   fix[y = x;]: remove '+'
  if b and x > 0 {}
//     ^^^ error[foreign-syntax]: WGSL has no 'and' operator
//   safe-fix[if b && x > 0 {}]: replace it with '&&'
  if not b {}
//   ^^^ error[foreign-syntax]: WGSL has no 'not' operator
//   fix[if !b {}]: replace it with '!'
  if y = 1 {}
//     ^ error[foreign-syntax]: '=' assigns, and is not an expression; to compare, use '=='
//   fix[if y == 1 {}]: replace it with '=='
  if y === 1 {}
//     ^^^ error[foreign-syntax]: WGSL has no '===' operator
//   safe-fix[if y == 1 {}]: replace it with '=='
  var k = 0;
  ++k;
//^^ error[foreign-syntax]: '++' goes after its variable
//   safe-fix[k++;]: replace it with 'k++'
  y = array(x, x)[k++];
//                 ^^ error[foreign-syntax]: '++' makes a statement, and cannot be part of an expression
  y = vec2(x).length();
//                  ^ error[foreign-syntax]: WGSL has no methods; call a function, such as 'length(v)', 'arrayLength(&a)' or 'textureSample(t, s, uv)'
}

// --- A conditional hides no other mistake in its function.
fn pick(lane: u32) -> u32 {
// ^^^^ error[missing-return]: 'pick' must return 'u32', but can reach its end without a 'return'
//   note[+2 }]: it ends here
  if lane > 4 { return lane > 8 ? 1 : 2; }
//                              ^ error[foreign-syntax]: WGSL has no '?:'; use 'select(if_false, if_true, condition)', which evaluates both values
//   safe-fix[if lane > 4 { return select(2, 1, lane > 8); }]: replace it with 'select(2, 1, lane > 8)'
}
@compute @workgroup_size(8) fn main(@builtin(local_invocation_index) lane: u32) {
  let side = lane > 2 && lane < 6 ? 1 : 2;
//                                ^ error[foreign-syntax]: WGSL has no '?:'; use 'select(if_false, if_true, condition)', which evaluates both values
//   safe-fix[let side = select(2, 1, lane > 2 && lane < 6);]: replace it with 'select(2, 1, lane > 2 && lane < 6)'
  if lane > 2 { workgroupBarrier(); }
//              ^^^^^^^^^^^^^^^^ error[non-uniform]: 'workgroupBarrier' must be called in uniform control flow, but reaching it depends on 'lane'
//   note[+0 lane > 2]: control flow depends on 'lane > 2'
//   note[-2 lane]: 'lane' is an input that differs between invocations
//   note[+0 workgroupBarrier]: every invocation of the workgroup must reach 'workgroupBarrier': move it out of the branch, and let none leave before it
}
