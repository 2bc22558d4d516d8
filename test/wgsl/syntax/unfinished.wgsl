// --- A header with no body yet does not swallow the next statement.
fn a(x: i32) -> i32 {
  if (x >
//       | error[expected-token]: expected an expression after '>'
  let y = 3;
  return y;
}
fn b(x: i32) -> i32 {
  while x < 3
//           | error[expected-token]: expected '{' after '3'
  let y = 3;
  return y;
}
fn c(x: i32) -> i32 {
  switch
//      | error[expected-token]: expected an expression after 'switch'
  let y = 3;
  return y;
}
struct
//    | error[expected-token]: expected a name after 'struct'
fn d() -> i32 { return a(1) + b(1) + c(1); }

// --- A comment that is never closed.
const a = 1 + /* open
//            ^^ error[unterminated-comment]: this comment is never closed with '*/'
//   fix[const a = 1 + /* open */]: close it at the end of its line

// --- A name that is missing excuses only what comes after it.
fn f() -> i32 {
  _ = before;
//    ^^^^^^ error[unknown-name]: unknown name 'before'
  let = 1;
//    ^ error[expected-token]: expected a name, found '='
  return after;
}
