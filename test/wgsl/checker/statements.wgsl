// Swizzles can be assigned.
@compute @workgroup_size(1) fn main() {
  var v = vec4f();
  var i = 1;
  v.zx = vec2f(1, 2);
  v.wzy.xy *= 2;
  v.yx[i] += 1;
}

// --- What cannot be assigned.
@group(0) @binding(0) var<storage> ages: array<u32>;
@group(0) @binding(1) var<uniform> time: f32;
const limit = 4;
fn f(n: i32, p: ptr<function, i32>) {
  let total = 0;
  var v = vec2f();
  var x = 1.0;
  total = 1;
//^^^^^ error[not-assignable]: 'total' cannot be assigned: it is declared with 'let', and only a 'var' can change
//   note[-3 total]: 'total' is declared here
//   safe-fix[var total = 0;]: declare it with 'var'
  total = 2;
  n += 1;
//^ error[not-assignable]: 'n' cannot be assigned: it is a parameter, so copy it to a 'var', or take a pointer
//   note[-6 n]: 'n' is declared here
//   fix[fn f(n_in: i32, p: ptr<function, i32>) {\n  var n = n_in;]: copy it to a 'var', which the caller does not see
  limit = 5;
//^^^^^ error[not-assignable]: 'limit' cannot be assigned: it is declared with 'const', and only a 'var' can change
//   note[-8 limit]: 'limit' is declared here
  ages[0] = 1;
//^^^^^^^ error[not-assignable]: 'ages' cannot be assigned: it is read-only storage, and needs 'read_write' access
//   note[-11 ages]: 'ages' is declared here
//   fix[@group(0) @binding(0) var<storage, read_write> ages: array<u32>;]: make it 'var<storage, read_write>'
  time = 1;
//^^^^ error[not-assignable]: 'time' cannot be assigned: the 'uniform' address space is read-only
//   note[-11 time]: 'time' is declared here
  p = 1;
//^ error[not-assignable]: 'p' is a pointer, which cannot be changed: write through it with '*'
//   safe-fix[*p = 1;]: add '*'
  v.xx = v;
//^^^^ error[not-assignable]: 'v.xx' cannot be assigned, because it names a component twice
  x *= v;
//^^^^^^ error[type-mismatch]: '*=' gives 'vec2<f32>' here, which cannot be stored in 'f32'
  x++;
//^^^ error[type-mismatch]: '++' needs a variable of type 'i32' or 'u32', but 'x' is 'f32'
//   safe-fix[x += 1;]: use '+= 1'
}

// --- Jumps.
fn f() {
  break;
//^^^^^ error[misplaced-statement]: 'break' must be inside a loop or a switch
  continue;
//^^^^^^^^ error[misplaced-statement]: 'continue' must be inside a loop
  loop {
    continuing {
      if true { break; }
//              ^^^^^ error[misplaced-statement]: 'break' cannot leave 'continuing': end it with 'break if'
      if true { continue; }
//              ^^^^^^^^ error[misplaced-statement]: 'continue' cannot be inside 'continuing'
      if true { return; }
//              ^^^^^^ error[misplaced-statement]: 'return' cannot be inside 'continuing'
      break if true;
    }
  }
}

// --- Behaviors.
fn sign_of(x: f32) -> i32 {
// ^^^^^^^ error[missing-return]: 'sign_of' must return 'i32', but can reach its end without a 'return'
//   note[+2 }]: it ends here
  if x < 0 { return -1; } else if x > 0 { return 1; }
}
fn endless() { for (;;) {} }
//             ^^^ error[endless-loop]: this loop never ends: it needs a 'break' or a 'return' that can be reached
fn early() {
  return;
  let unused = 1;
//^^^^^^^^^^^^^^ warning[unreachable-code]: this statement can never run
}
fn skipping() {
  var i = 0;
  loop {
    if i == 2 { continue; }
//              ^^^^^^^^ error[skipped-declaration]: this 'continue' skips the declaration of 'step', which 'continuing' uses
//   note[+1 step]: 'step' is declared here
//   note[+3 step]: 'step' is used here
    let step = 1;
    continuing {
      i += step;
      break if i > 4;
    }
  }
}

// --- Returns and conditions.
fn a() -> f32 { return; }
//              ^^^^^^ error[missing-return]: 'a' must return 'f32', but this returns nothing
fn b() { return 1.0; }
//              ^^^ error[type-mismatch]: 'b' declares no return type, but this returns 'f32'
//   fix[fn b() -> f32 { return 1.0; }]: add '-> f32'
fn c(n: u32) -> vec4f {
  if n { return vec3f(); }
//   ^ error[type-mismatch]: a condition must be 'bool', but this is 'u32'
//   fix[if bool(n) { return vec3f(); }]: write 'bool(n)'
//              ^^^^^^^ error[type-mismatch]: 'c' must return 'vec4<f32>', but this is 'vec3<f32>'
//   fix[if n { return vec4(vec3f(), 1); }]: write 'vec4(vec3f(), 1)'
  return vec4f();
}

// --- Switches.
fn f(n: u32, x: f32) {
  switch n { case 1 {} }
//^^^^^^ error[invalid-switch]: a switch needs a 'default' clause
//   safe-fix[switch n { case 1 {} default: {} }]: add an empty 'default'
  switch n { case 1, 2 {} case 2, default {} default {} }
//                             ^ error[invalid-switch]: this switch already has a case for 2
//   note[+0 2]: the first is here
//                                           ^^^^^^^^^^ error[invalid-switch]: this switch already has a 'default'
//   note[+0 case 2, default {}]: the first is here
  switch n { case 1i {} case n {} default {} }
//                ^^ error[type-mismatch]: like the switch's other selectors, this one must be 'u32', but this is 'i32'
//   safe-fix[switch n { case 1u {} case n {} default {} }]: write '1u'
//                           ^ error[not-constant]: a case's selector must be a const-expression, but 'n' is a parameter, which has no value until the shader runs
//   note[-3 n]: 'n' is declared here
  switch x { default {} }
//       ^ error[type-mismatch]: a switch's selector must be 'i32' or 'u32', but this is 'f32'
}

// --- Filters.
diagnostic(off, derivative_uniformity);
diagnostic(warning, derivative_uniformity);
//<^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[conflicting-filter]: this rule already has the severity 'off' here
//   note[-1 diagnostic(off, derivative_uniformity)]: the first is here
fn f() {
  @must_use {}
//^^^^^^^^^ error[misplaced-attribute]: '@must_use' does not apply to a statement
//   fix[{}]: remove it
}
