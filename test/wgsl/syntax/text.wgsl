// Comments nest, and names are Unicode.
/* outer /* inner */ // still the outer one */
const Δέλτα = 1;
const 変数_𐰓 = Δέλτα /**/ + /*/ */ 1;
const _private = 変数_𐰓;

// --- An emoji is no letter.
const smile😀 = 1;
//         ^ error[invalid-character]: the character U+1F600 cannot appear outside a comment
const after = 2;

// --- Pasted punctuation.
const minus = 2 − 1;
//              ^ error[invalid-character]: the character U+2212 cannot appear outside a comment
//   fix[const minus = 2 - 1;]: replace it with '-'
const quoted = “text”;
//             ^ error[invalid-character]: WGSL has no strings, so this curly quote cannot appear outside a comment
const plain = "text";
//            ^ error[invalid-character]: WGSL has no strings or character literals

// --- A reserved word is reported once, and renamed everywhere.
fn steer(goal: vec2f) -> vec2f {
  let target = normalize(goal);
//    ^^^^^^ error[reserved-name]: 'target' is a reserved word, so it cannot be a name
//   fix[let target_ = normalize(goal); ... return target_ + target_.yx;]: rename it to 'target_'
  return target + target.yx;
}

// --- So is a keyword, but only where it is a name.
fn count() -> i32 {
  var loop = 0;
//    ^^^^ error[reserved-name]: 'loop' is a keyword, so it cannot be a name
//   fix[var loop_ = 0; ... loop_ += 1; ... if loop_ > 3 { return loop_; }]: rename it to 'loop_'
  loop {
    loop += 1;
    if loop > 3 { return loop; }
  }
}

// --- Underscores.
const __hidden = 1;
//    ^^^^^^^^ error[reserved-name]: a name cannot start with two underscores, as '__hidden' does
//   fix[const _hidden_ = 1;]: rename it to '_hidden_'
const _ = 2;
//    ^ error[expected-token]: expected a name, found '_'

// --- A comment that is never closed hides the rest, which may declare anything.
fn first() { second(); }
/* the second
//< error[unterminated-comment]: this comment is never closed with '*/'
//   fix[/* the second */]: close it at the end of its line
fn second() {}

// --- An inner comment takes the only end.
/* a /* b */
//< error[unterminated-comment]: this comment is never closed with '*/'
//   note[+0 /*]: comments nest, so this needs its own '*/'
