// --- Invocations meet again after a statement that none of them can leave.
var<private> own: u32;

fn meet() {
  if own == 0 { own++; }
  switch own { case 1 { break; } default {} }
  while own > 0 { if own == 3 { break; } own--; }
  workgroupBarrier();
}

fn early_return() {
  if own == 0 { return; }
  workgroupBarrier();
//^^^^^^^^^^^^^^^^ error[non-uniform]: 'workgroupBarrier' must be called in uniform control flow, but reaching it depends on 'own'
//   note[-1 own == 0]: control flow depends on 'own == 0'
//   note[-1 own]: 'own' is private memory, so invocations may read different values
//   note[+0 workgroupBarrier]: every invocation of the workgroup must reach 'workgroupBarrier': move it out of the branch, and let none leave before it
}

fn return_in_loop() {
  for (var i = 0u; i < 4; i++) { if own == i { return; } }
  workgroupBarrier();
//^^^^^^^^^^^^^^^^ error[non-uniform]: 'workgroupBarrier' must be called in uniform control flow, but reaching it depends on 'own'
//   note[-1 own == i]: control flow depends on 'own == i'
//   note[-1 own]: 'own' is private memory, so invocations may read different values
//   note[+0 workgroupBarrier]: every invocation of the workgroup must reach 'workgroupBarrier': move it out of the branch, and let none leave before it
}

// --- An `else if` that cannot be left meets again by itself.
var<private> own: u32;

fn inner_meets(given: u32) {
  if given == 0 { return; } else if own == 0 { own++; }
  workgroupBarrier();
}

fn inner_returns(given: u32) {
  if given == 0 { own++; } else if own == 0 { return; }
  workgroupBarrier();
//^^^^^^^^^^^^^^^^ error[non-uniform]: 'workgroupBarrier' must be called in uniform control flow, but reaching it depends on 'own'
//   note[-1 own == 0]: control flow depends on 'own == 0'
//   note[-1 own]: 'own' is private memory, so invocations may read different values
//   note[+0 workgroupBarrier]: every invocation of the workgroup must reach 'workgroupBarrier': move it out of the branch, and let none leave before it
}

// --- The end of one iteration decides the start of the next.
var<private> own: u32;

fn late_break() {
  loop {
    workgroupBarrier();
//  ^^^^^^^^^^^^^^^^ error[non-uniform]: 'workgroupBarrier' must be called in uniform control flow, but reaching it depends on 'own'
//   note[+1 own == 0]: control flow depends on 'own == 0'
//   note[+1 own]: 'own' is private memory, so invocations may read different values
//   note[+0 workgroupBarrier]: every invocation of the workgroup must reach 'workgroupBarrier': move it out of the branch, and let none leave before it
    continuing { break if own == 0; }
  }
}

fn one_iteration() {
  loop {
    workgroupBarrier();
    if own == 0 { break; }
    break;
  }
}

// --- The right operand of a short circuit is conditional, and what follows is not.
@fragment fn main(@location(0) height: f32) {
  _ = fwidth(height) > 0 && height > 0;
  _ = height > 0 || fwidth(height) > 0;
//                  ^^^^^^ error[non-uniform]: 'fwidth' must be called in uniform control flow, but reaching it depends on 'height'
//   note[+0 height > 0]: control flow depends on 'height > 0'
//   note[-2 height]: 'height' is an input that differs between invocations
//   note[+0 fwidth]: call 'fwidth' before the branch, and use its result inside
  _ = dpdx(height);
}

// --- `discard` keeps the invocation as a helper.
@fragment fn main(@location(0) height: f32) {
  if height > 0 { discard; }
  _ = dpdx(height);
}

// --- Calls that fail for one reason share a diagnostic.
@fragment fn main(@location(0) height: f32) {
  if height > 0 {
    _ = dpdx(height);
//      ^^^^ error[non-uniform]: 'dpdx' must be called in uniform control flow, but reaching it depends on 'height'
//   note[-1 height > 0]: control flow depends on 'height > 0'
//   note[-2 height]: 'height' is an input that differs between invocations
//   note[+0 dpdx]: call 'dpdx' before the branch, and use its result inside
//   note[+1 dpdy]: this call of 'dpdy' fails for the same reason
    _ = dpdy(height);
  }
  if height < 0 { _ = fwidth(height); }
//                    ^^^^^^ error[non-uniform]: 'fwidth' must be called in uniform control flow, but reaching it depends on 'height'
//   note[+0 height < 0]: control flow depends on 'height < 0'
//   note[-5 height]: 'height' is an input that differs between invocations
//   note[+0 fwidth]: call 'fwidth' before the branch, and use its result inside
}

// --- A loop may come after the function's last expression.
fn last() {
  if true {
    workgroupBarrier();
    loop { break; }
  }
}
