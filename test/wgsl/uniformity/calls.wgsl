// --- A failure is at the built-in, however many calls lead to it.
fn wait() { workgroupBarrier(); }
//          ^^^^^^^^^^^^^^^^ error[non-uniform]: 'workgroupBarrier' must be called in uniform control flow, but reaching it depends on 'lane'
//   note[+1 wait]: 'wait' is called here
//   note[+6 step]: 'step' is called here
//   note[+6 lane == 1]: control flow depends on 'lane == 1'
//   note[+3 lane]: 'lane' is an input that differs between invocations
//   note[+0 workgroupBarrier]: every invocation of the workgroup must reach 'workgroupBarrier': move it out of the branch, and let none leave before it
fn step() { wait(); }

@compute @workgroup_size(8) fn main(@builtin(local_invocation_index) lane: u32) {
  step();
  if lane == 0 { step(); }
  if lane == 1 { step(); }
}

// --- One call's arguments do not reach another call's result.
fn twice(x: u32) -> u32 { return 2 * x; }
fn ignore(x: u32) -> u32 { return 1; }

@compute @workgroup_size(8) fn main(@builtin(local_invocation_index) lane: u32) {
  let doubled = twice(lane);
  if twice(1) == ignore(lane) { workgroupBarrier(); }
  if doubled == 0 { workgroupBarrier(); }
//                  ^^^^^^^^^^^^^^^^ error[non-uniform]: 'workgroupBarrier' must be called in uniform control flow, but reaching it depends on 'lane'
//   note[+0 doubled == 0]: control flow depends on 'doubled == 0'
//   note[-2 doubled]: 'doubled' gets its value from 'twice(lane)'
//   note[-2 twice]: the value comes from this call of 'twice'
//   note[-3 lane]: 'lane' is an input that differs between invocations
//   note[+0 workgroupBarrier]: every invocation of the workgroup must reach 'workgroupBarrier': move it out of the branch, and let none leave before it
}

// --- Pointers carry values in and out.
var<private> own: u32;
fn clear(p: ptr<function, u32>) { *p = 0; }
fn copy(p: ptr<function, u32>, q: ptr<function, u32>) { *p = *q; }
fn wait_if(p: ptr<function, u32>) { if *p == 0 { workgroupBarrier(); } }
//                                               ^^^^^^^^^^^^^^^^ error[non-uniform]: 'workgroupBarrier' must be called in uniform control flow, but reaching it depends on 'own'
//   note[+0 *p == 0]: control flow depends on '*p == 0'
//   note[+18 &y]: '&y' is passed here
//   note[+17 &y]: the call may change 'y' through this pointer
//   note[+15 x]: 'x' gets its value from 'own'
//   note[+15 own]: 'own' is private memory, so invocations may read different values
//   note[+0 workgroupBarrier]: every invocation of the workgroup must reach 'workgroupBarrier': move it out of the branch, and let none leave before it

fn cleared() {
  var x = own;
  clear(&x);
  if x == 0 { workgroupBarrier(); }
}

fn partly_cleared() {
  var list = array(own, own);
  clear(&list[0]);
  if list[0] == 0 { workgroupBarrier(); }
//                  ^^^^^^^^^^^^^^^^ error[non-uniform]: 'workgroupBarrier' must be called in uniform control flow, but reaching it depends on 'own'
//   note[+0 list[0] == 0]: control flow depends on 'list[0] == 0'
//   note[-2 list]: 'list' gets its value from 'array(own, own)'
//   note[-2 own]: 'own' is private memory, so invocations may read different values
//   note[+0 workgroupBarrier]: every invocation of the workgroup must reach 'workgroupBarrier': move it out of the branch, and let none leave before it
}

fn copied() {
  var x = own;
  var y = 0u;
  copy(&y, &x);
  wait_if(&y);
}

// --- A variable that is passed by value beside a pointer is not written.
var<private> own: u32;
fn put(value: u32, p: ptr<function, u32>) { *p = value; }

fn main() {
  var by_value = 0u;
  var by_pointer = 0u;
  if own == 0 { put(by_value, &by_pointer); }
  if by_value == 0 { workgroupBarrier(); }
}

// --- workgroupUniformLoad needs one address.
var<workgroup> tile: array<u32, 8>;
fn fetch(p: ptr<workgroup, u32>) -> u32 { return workgroupUniformLoad(p); }
//                                                                    ^ error[non-uniform]: 'workgroupUniformLoad' needs a uniform argument, but this one depends on 'lane'
//   note[+3 &tile[lane]]: '&tile[lane]' is passed here
//   note[+2 lane]: 'lane' is an input that differs between invocations
//   note[+0 p]: every invocation must load through the same pointer

@compute @workgroup_size(8) fn main(@builtin(local_invocation_index) lane: u32) {
  _ = fetch(&tile[lane]);
}

// --- A function with errors of its own hides no other's failure, and causes none.
var<private> own: u32;
fn broken() -> u32 { return missing; }
//                          ^^^^^^^ error[unknown-name]: unknown name 'missing'

fn main() {
  if broken() == 0 { workgroupBarrier(); }
  if own == 0 { workgroupBarrier(); }
//              ^^^^^^^^^^^^^^^^ error[non-uniform]: 'workgroupBarrier' must be called in uniform control flow, but reaching it depends on 'own'
//   note[+0 own == 0]: control flow depends on 'own == 0'
//   note[+0 own]: 'own' is private memory, so invocations may read different values
//   note[+0 workgroupBarrier]: every invocation of the workgroup must reach 'workgroupBarrier': move it out of the branch, and let none leave before it
}

// --- Nor does another mistake in the same function.
@compute @workgroup_size(8)
fn main(group: vec3u, @builtin(local_invocation_index) lane: u32) {
//      ^^^^^ error[missing-attribute]: 'group' is an input of a compute shader, so it needs '@builtin'
  let scale: u32 = 1.5;
//                 ^^^ error[type-mismatch]: the initializer of 'scale' must be 'u32', but this is 'abstract-float'
  if group.x == scale { workgroupBarrier(); }
  if lane == 0 { workgroupBarrier(); }
//               ^^^^^^^^^^^^^^^^ error[non-uniform]: 'workgroupBarrier' must be called in uniform control flow, but reaching it depends on 'lane'
//   note[+0 lane == 0]: control flow depends on 'lane == 0'
//   note[-3 lane]: 'lane' is an input that differs between invocations
//   note[+0 workgroupBarrier]: every invocation of the workgroup must reach 'workgroupBarrier': move it out of the branch, and let none leave before it
  continue;
//^^^^^^^^ error[misplaced-statement]: 'continue' must be inside a loop
}

// --- Recursion is reported by itself.
fn ping(p: ptr<function, u32>) -> u32 { workgroupBarrier(); return pong(p); }
fn pong(p: ptr<function, u32>) -> u32 { if ping(p) == 0 { workgroupBarrier(); } return *p; }
//                                         ^^^^ error[cyclic-declaration]: 'ping' calls itself, and WGSL has no recursion: use a loop
//   note[-1 pong]: 'ping' uses 'pong' here
