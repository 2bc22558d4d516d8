// What is plainly missing is supplied, so later errors are still found.
struct Ball {
  centre: vec3f
//             | error[expected-token]: expected ',' after 'vec3f'
//   fix[centre: vec3f,]: insert ','
  radius f32,
//       ^^^ error[expected-token]: expected ':' before the type, found 'f32'
//   safe-fix[radius: f32,]: insert ':'
}
fn area(ball: Ball scale: f32) f32 {
//                 ^^^^^ error[expected-token]: expected ',', found 'scale'
//   safe-fix[fn area(ball: Ball, scale: f32) f32 {]: insert ','
//                             ^^^ error[expected-token]: expected '->' before the return type, found 'f32'
//   safe-fix[fn area(ball: Ball scale: f32) -> f32 {]: insert '->'
  let squared = ball.radius * ball.radius
//                                       | error[expected-token]: expected ';' after 'radius'
//   safe-fix[let squared = ball.radius * ball.radius;]: insert ';'
  let whole: i32 = squared;
//                 ^^^^^^^ error[type-mismatch]: the initializer of 'whole' must be 'i32', but this is 'f32'
//   fix[let whole: i32 = i32(squared);]: write 'i32(squared)'
  return squared * scale;
}

// --- A broken declaration binds its name, and its uses are not questioned.
const size = 4 +;
//              ^ error[expected-token]: expected an expression, found ';'
var<private> cells: array<f32, size;
//                                 | error[expected-token]: expected '>', found ';'
//   fix[var<private> cells: array<f32, size>;]: insert '>'
fn sum(a: f32, : f32) -> f32 {
//             ^ error[expected-token]: expected a name, found ':'
  let root = sqrt(max(a, b);
//                         | error[expected-token]: expected ')', found ';'
//   fix[let root = sqrt(max(a, b));]: insert ')'
  let picked = cells[0;
//                    | error[expected-token]: expected ']', found ';'
//   fix[let picked = cells[0];]: insert ']'
  return root.x + picked + cells;
}
fn caller() -> f32 { return sum(1, 2, 3) + missing; }
//                                         ^^^^^^^ error[unknown-name]: unknown name 'missing'

// --- Half-typed text.
fn typing(v: vec3f) {
  let a = v.
//          | error[expected-token]: expected the name of a member after '.'
  let b = max(a,
//              | error[expected-token]: expected an expression after ','
  let c = vec3<f32(1);
//            ^ error[expected-token]: this '<' is never closed with '>'
}

// --- Doubled tokens.
fn doubled(x: f32,, y: f32) -> -> f32 {
//                ^ error[unexpected-token]: ',' is repeated
//   fix[fn doubled(x: f32, y: f32) -> -> f32 {]: remove it
//                             ^^ error[unexpected-token]: '->' is repeated
//   safe-fix[fn doubled(x: f32,, y: f32) -> f32 {]: remove it
  let let a = x;
//    ^^^ error[unexpected-token]: 'let' is repeated
//   safe-fix[let a = x;]: remove it
  let b = a + + y;
//            ^ error[unexpected-token]: '+' is repeated
//   fix[let b = a + y;]: remove it
  return max(a, b));
//                ^ error[unexpected-token]: this ')' closes nothing
//   fix[return max(a, b);]: remove it
}

// --- Indentation shows which brace is missing.
fn unclosed(x: f32) -> f32 {
  if x > 0 {
    return x;
//           | error[expected-token]: expected '}'
//   note[-1 {]: to close this '{'
//   fix[return x;\n  }]: insert '}'
  let negated = -x;
  return negated;
}
fn after() -> f32 { return unclosed(1); }

// --- It shows a missing opening brace too.
fn unopened(x: f32) -> f32 {
  if x > 0
//        | error[expected-token]: expected '{' after '0'
//   fix[if x > 0 {]: insert '{'
    let doubled = x * 2;
    return doubled;
  }
  return x;
}

// --- And a stray one.
fn stray(x: f32) -> f32 {
  let y = x;
  }
//^ error[unexpected-token]: this '}' has no '{' to close
//   fix[]: remove '}'
  return y;
}

// --- Blocks that end together are one mistake.
fn cut() {
  for (var i = 0; i < 2; i++) {
    if i > 0 {
      break;
//          | error[expected-token]: expected '}'
//   note[-1 {]: to close this '{'
//   fix[break;\n    }\n  }\n}]: insert '}'

// --- A struct is closed by the next declaration.
struct Open {
  x: f32,
//       | error[expected-token]: expected '}'
//   note[-1 {]: to close this '{'
//   fix[x: f32,\n}]: insert '}'
fn read(open: Open) -> f32 { return open.x; }
