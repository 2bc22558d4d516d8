// --- 'select' evaluates both values, and its condition last.
var<private> seed: f32;
fn next() -> f32 { seed += 1.0; return seed; }
fn a(c: bool) -> f32 { return c ? next() : 0.0; }
//                              ^ error[foreign-syntax]: WGSL has no '?:'; use 'select(if_false, if_true, condition)', which evaluates both values
//   note[+0 next]: so this call would always run; to choose whether it does, use 'if'
fn b() -> f32 { return next() > 1 ? seed : 0.0; }
//                                ^ error[foreign-syntax]: WGSL has no '?:'; use 'select(if_false, if_true, condition)', which evaluates both values
//   fix[fn b() -> f32 { return select(0.0, seed, next() > 1); }]: replace it with 'select(0.0, seed, next() > 1)'
fn c(x: f32) -> f32 { return x > 0 ? sqrt(x) : 0.0; }
//                                 ^ error[foreign-syntax]: WGSL has no '?:'; use 'select(if_false, if_true, condition)', which evaluates both values
//   safe-fix[fn c(x: f32) -> f32 { return select(0.0, sqrt(x), x > 0); }]: replace it with 'select(0.0, sqrt(x), x > 0)'

// --- A macro is text, and a constant a value.
#define SUM 2 + 5
//<^^^^ error[foreign-syntax]: WGSL has no '#define'; declare a 'const'
//   note[+0 2 + 5]: a 'const' is one value, but operators around a macro can bind to a part of this
#define GROUPED (2 + 5)
//<^^^^ error[foreign-syntax]: WGSL has no '#define'; declare a 'const'
//   fix[const GROUPED = (2 + 5);]: replace it with 'const GROUPED = (2 + 5);'
const a = SUM * GROUPED;

// --- Numbers.
const a = 017;
//        ^^^ error[invalid-literal]: '017' cannot have a leading zero; WGSL has no octal numbers
//   fix[const a = 15;]: if it is octal, as in C, write 15
//   fix[const a = 17;]: if it is decimal, remove the zero
const b = 007;
//        ^^^ error[invalid-literal]: '007' cannot have a leading zero; WGSL has no octal numbers
//   safe-fix[const b = 7;]: remove the zero
const c = 1_000u;
//        ^^^^^^ error[invalid-literal]: '1_000u' is not a number: digits cannot be grouped with '_'
//   safe-fix[const c = 1000u;]: replace it with '1000u'
const d = 0b101u;
//        ^^^^^^ error[invalid-literal]: '0b101u' is not a number: WGSL has only decimal and hexadecimal ones
//   safe-fix[const d = 5u;]: replace it with '5u'
const e = 2.0_f32;
//        ^^^^^^^ error[invalid-literal]: '2.0_f32' is not a number: a float can end only in 'f' or 'h'
//   safe-fix[const e = 2.0f;]: replace it with '2.0f'
const f = 7ull;
//        ^^^^ error[invalid-literal]: '7ull' has the suffix of a 64-bit type, and WGSL has none
//   fix[const f = 7u;]: replace it with '7u'

// ---
const a = 02f;
//        ^^^ warning[invalid-literal]: '02f' has a leading zero, which Chrome accepts but WGSL does not
//   safe-fix[const a = 2f;]: remove the zero

// --- A translation that narrows is a guess.
fn f() {
  double a = 1.0;
//^^^^^^^^ error[foreign-syntax]: WGSL puts the type after the name: 'var a: f32'
//   fix[var a: f32 = 1.0;]: replace it with 'var a: f32'
  float3x4 b;
//^^^^^^^^^^ error[foreign-syntax]: WGSL puts the type after the name: 'var b: mat4x3f'
//   fix[var b: mat4x3f;]: replace it with 'var b: mat4x3f'
  float c = 1.0;
//^^^^^^^ error[foreign-syntax]: WGSL puts the type after the name: 'var c: f32'
//   safe-fix[var c: f32 = 1.0;]: replace it with 'var c: f32'
}

// --- A fix that would lose a comment.
fn f() {
  float /* metres */ a = 1.0;
//^^^^^^^^^^^^^^^^^^^^ error[foreign-syntax]: WGSL puts the type after the name: 'var a: f32'
//   fix[var a: f32 = 1.0;]: replace it with 'var a: f32'
}

// --- Braces where the layout says that more belongs in them.
fn f(c: bool) {
  var a = 1;
  if (c)
//      | error[expected-token]: expected '{': a body needs braces, even around one statement
//   fix[if (c) { ... a = 2; }]: add braces
    a = 2;
    a = 3;
  if (c) a = 4;
//      | error[expected-token]: expected '{': a body needs braces, even around one statement
//   safe-fix[if (c) { a = 4; }]: add braces
}

// --- The closing brace comes before what another fix adds after it.
fn f(a: i32) { switch a{case 7:_=a;break;} }
//             ^^^^^^ error[invalid-switch]: a switch needs a 'default' clause
//   safe-fix[fn f(a: i32) { switch a{case 7:_=a;break;default: {} } }]: add an empty 'default'
//                             | error[expected-token]: expected '{': the statements of a case go in braces, and never fall through to the next
//   safe-fix[fn f(a: i32) { switch a{case 7: {_=a;break; }} }]: add braces

// --- Nothing is safe in a text that another tool has yet to expand.
#include "common.wgsl"
//<^^^^^ error[foreign-syntax]: WGSL has no preprocessor, and so no '#include'
const a = 1
//         | error[expected-token]: expected ';' after '1'
//   fix[const a = 1;]: insert ';'
const b = 2;

// ---
@if(FAST) const a = 1;
//< error[unknown-attribute]: '@if' is WESL, whose conditions must be resolved before the text is WGSL
const b = 2
//         | error[expected-token]: expected ';' after '2'
//   fix[const b = 2;]: insert ';'
const c = 3;

// ---
const a = package::b;
//               ^ error[foreign-syntax]: WGSL has no '::'; a name stands alone, as in 'vec3<f32>(1, 2, 3)'
const b = 2
//         | error[expected-token]: expected ';' after '2'
//   fix[const b = 2;]: insert ';'
const c = 3;

// --- Or that is not WGSL.
void main() {
//<^^^^^^^^ error[foreign-syntax]: a function is declared as 'fn main()'
//   fix[fn main() {]: replace it with 'fn main()'
  float a = 1.0;
//^^^^^^^ error[foreign-syntax]: WGSL puts the type after the name: 'var a: f32'
//   fix[var a: f32 = 1.0;]: replace it with 'var a: f32'
}
