// --- Two pointers into one variable conflict if both are used and one is written.
fn copy(p: ptr<function, u32>, q: ptr<function, u32>) { *p = *q; }
fn sum(p: ptr<function, u32>, q: ptr<function, u32>) -> u32 { return *p + *q; }
fn clear_first(p: ptr<function, u32>, q: ptr<function, u32>) { *p = 0; }
fn forward(p: ptr<function, u32>, q: ptr<function, u32>) { copy(q, p); }

fn main() {
  var x = 0u;
  var list: array<u32, 2>;
  let same = &x;
  copy(&x, &list[0]);
  _ = sum(&x, &x);
  clear_first(&x, &x);
  copy(&x, same);
//         ^^^^ error[aliased-pointer]: this argument of 'copy' points into 'x', and another argument does too; memory that a function writes must reach it in one way only
//   note[-12 q]: 'copy' reads it through 'q'
//   note[+0 &x]: 'copy' writes it through this one
  forward(&list[0], &list[1]);
//                  ^^^^^^^^ error[aliased-pointer]: this argument of 'forward' points into 'list', and another argument does too; memory that a function writes must reach it in one way only
//   note[-10 q]: 'forward' writes it through 'q'
//   note[+0 &list[0]]: 'forward' reads it through this one
}

// --- So do a pointer and the variable's own name, anywhere below the call.
var<private> total: u32;
var<private> other: u32;
fn peek() -> u32 { return total; }
fn fill(p: ptr<private, u32>) { *p = peek(); }
fn clear(p: ptr<private, u32>) { *p = 0; }
fn take(p: ptr<private, u32>) -> u32 { clear(&total); return *p; }
fn look(p: ptr<private, u32>) -> u32 { return *p + peek(); }

fn main() {
  fill(&other);
  _ = look(&total);
  fill(&total);
//     ^^^^^^ error[aliased-pointer]: this argument of 'fill' points into 'total', and the function also uses that variable by name; memory that a function writes must reach it in one way only
//   note[-8 p]: 'fill' writes it through 'p'
//   note[-9 total]: 'peek' reads 'total' here
  _ = take(&total);
//         ^^^^^^ error[aliased-pointer]: this argument of 'take' points into 'total', and the function also uses that variable by name; memory that a function writes must reach it in one way only
//   note[-7 p]: 'take' reads it through 'p'
//   note[-7 &total]: 'take' writes 'total' here
}

// --- Built-ins read and write through their pointers.
var<workgroup> counter: atomic<u32>;
fn compare(p: ptr<workgroup, atomic<u32>>) -> bool { return atomicLoad(p) == atomicLoad(&counter); }
fn bump(p: ptr<workgroup, atomic<u32>>) { atomicAdd(p, atomicLoad(&counter)); }

fn main() {
  _ = compare(&counter);
  bump(&counter);
//     ^^^^^^^^ error[aliased-pointer]: this argument of 'bump' points into 'counter', and the function also uses that variable by name; memory that a function writes must reach it in one way only
//   note[-4 p]: 'bump' writes it through 'p'
//   note[-4 &counter]: 'bump' reads 'counter' here
}
