fn f(n: i32) {
  loop {
    break if n > 0;
//  ^^^^^^^^ error[misplaced-statement]: 'break if' can only be the last statement of a 'continuing' block
//   fix[if n > 0 { break; }]: use an 'if' statement
  }
  loop {
    continuing { break if n > 0; _ = n; }
//               ^^^^^^^^ error[misplaced-statement]: 'break if' can only be the last statement of a 'continuing' block
  }
  loop {
    continuing { break if n > 0; }
//  ^^^^^^^^^^ error[misplaced-statement]: 'continuing' must come last in its loop
    _ = n;
  }
  continuing {}
//^^^^^^^^^^ error[misplaced-statement]: 'continuing' can only come last in a 'loop'
  case 1: {}
//^^^^ error[misplaced-statement]: 'case' can only be used in a 'switch'
  switch n {}
//^^^^^^ error[invalid-switch]: a switch needs at least a 'default' clause
//   fix[switch n { default {}}]: insert 'default {}'
  if n > 0 {}; else {}
//           ^ error[unexpected-token]: a ';' cannot come before 'else'
//   safe-fix[if n > 0 {} else {}]: remove ';'
  if n > 0 {} else n < 0 {}
//            ^^^^ error[expected-token]: 'else' takes no condition; did you mean 'else if'?
//   fix[if n > 0 {} else if n < 0 {}]: insert 'if'
  fn inner() {}
//^^ error[misplaced-declaration]: 'fn' can only be used at module scope, outside any function
}

// --- Misspelled keywords.
fn g(n: i32) -> i32 {
  lett a = 1;
//^^^^ error[unexpected-token]: 'lett' is not a keyword; did you mean 'let'?
//   fix[let a = 1;]: replace it with 'let'
  whlie (a < n) { braek; }
//^^^^^ error[unexpected-token]: 'whlie' is not a keyword; did you mean 'while'?
//   fix[while (a < n) { braek; }]: replace it with 'while'
//                ^^^^^ error[unexpected-token]: 'braek' is not a keyword; did you mean 'break'?
//   fix[whlie (a < n) { break; }]: replace it with 'break'
  if a < n {} esle {}
//            ^^^^ error[unexpected-token]: 'esle' is not a keyword; did you mean 'else'?
//   fix[if a < n {} else {}]: replace it with 'else'
  switch n { csae 1 {} defualt {} }
//           ^^^^ error[unexpected-token]: 'csae' is not a keyword; did you mean 'case'?
//   fix[switch n { case 1 {} defualt {} }]: replace it with 'case'
//                     ^^^^^^^ error[unexpected-token]: 'defualt' is not a keyword; did you mean 'default'?
//   fix[switch n { csae 1 {} default {} }]: replace it with 'default'
  retrun a;
//^^^^^^ error[unexpected-token]: 'retrun' is not a keyword; did you mean 'return'?
//   fix[return a;]: replace it with 'return'
}

// --- Expressions are not statements.
fn h(x: f32) -> f32 {
  var y = x;
  y == 2;
//  ^^ error[unexpected-token]: '==' compares; to assign, use '='
//   fix[y = 2;]: replace it with '='
  y + 1;
//^ error[unexpected-token]: an expression is not a statement: assign it, return it, or discard it with '_ ='
  y * x
//^ error[missing-return]: an expression is not a statement; did you mean to return it?
//   safe-fix[return y * x;]: add 'return'
}

// --- Scopes that end at one place are still apart.
fn nested() { var i = 0; for (var i = 0; i < 2; i++) { var i = 0; }}

// --- Declarations.
struct Empty {}
//           ^^ error[expected-token]: a struct needs at least one member
fn declare() {
  let unset: f32;
//    ^^^^^ error[invalid-initializer]: 'unset' needs an initializer; only a 'var' can be set later
//   fix[var unset: f32;]: replace it with 'var'
  total: f32 = 0;
//^^^^^ error[expected-token]: expected 'var', 'let' or 'const' before 'total'
//   fix[var total: f32 = 0;]: insert 'var'
  let a = 1, b = 2;
//         ^ error[foreign-syntax]: each name needs a declaration of its own
//   safe-fix[let a = 1; let b = 2;]: replace it with '; let'
}
return;
//<^^^ error[misplaced-statement]: 'return' can only be used inside a function

// --- One token too many, or the wrong way round.
struct Pair { var first: f32 }
//            ^^^ error[unexpected-token]: a member or a parameter is declared without 'var'
//   safe-fix[struct Pair {  first: f32 }]: remove 'var'
fn extra(x: f32) {
  for (var i = 0; i < 4; i++;) {}
//                          ^ error[unexpected-token]: a ';' cannot come before the closing bracket
//   safe-fix[for (var i = 0; i < 4; i++) {}]: remove ';'
  if x > 0) {}
//        ^ error[unexpected-token]: this ')' closes nothing
//   fix[if x > 0 {}]: remove ')'
  if x => 1 {}
//     ^^ error[foreign-syntax]: WGSL has no '=>' operator
//   fix[if x >= 1 {}]: replace it with '>='
  let twice = 2 x;
//              ^ error[expected-token]: expected an operator or ';', found 'x'
}
