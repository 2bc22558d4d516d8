// --- A full assignment replaces what a variable held, and a partial one adds to it.
var<private> own: u32;

fn full() {
  var pair = vec2(own);
  pair = vec2(1);
  if pair.x == 0 { workgroupBarrier(); }
}

fn full_swizzle() {
  var pair = vec2(own);
  pair.yx = vec2(1);
  if pair.x == 0 { workgroupBarrier(); }
}

fn partial_swizzle() {
  var triple = vec3(own);
  triple.yx = vec2(1);
  if triple.x == 0 { workgroupBarrier(); }
//                   ^^^^^^^^^^^^^^^^ error[non-uniform]: 'workgroupBarrier' must be called in uniform control flow, but reaching it depends on 'own'
//   note[+0 triple.x == 0]: control flow depends on 'triple.x == 0'
//   note[-2 triple]: 'triple' gets its value from 'vec3(own)'
//   note[-2 own]: 'own' is private memory, so invocations may read different values
//   note[+0 workgroupBarrier]: every invocation of the workgroup must reach 'workgroupBarrier': move it out of the branch, and let none leave before it
}

fn only_element() {
  var one = array(own);
  one[0] = 1;
  if one[0] == 0 { workgroupBarrier(); }
//                 ^^^^^^^^^^^^^^^^ error[non-uniform]: 'workgroupBarrier' must be called in uniform control flow, but reaching it depends on 'own'
//   note[+0 one[0] == 0]: control flow depends on 'one[0] == 0'
//   note[-2 one]: 'one' gets its value from 'array(own)'
//   note[-2 own]: 'own' is private memory, so invocations may read different values
//   note[+0 workgroupBarrier]: every invocation of the workgroup must reach 'workgroupBarrier': move it out of the branch, and let none leave before it
}

fn varying_index() {
  var two = array(1, 2);
  let chosen = &two[own];
  if two[0] == 0 { workgroupBarrier(); }
  *chosen = 3;
  if two[0] == 0 { workgroupBarrier(); }
//                 ^^^^^^^^^^^^^^^^ error[non-uniform]: 'workgroupBarrier' must be called in uniform control flow, but reaching it depends on 'own'
//   note[+0 two[0] == 0]: control flow depends on 'two[0] == 0'
//   note[-1 *chosen]: 'two' is assigned here
//   note[-3 chosen]: 'chosen' gets its value from '&two[own]'
//   note[-3 own]: 'own' is private memory, so invocations may read different values
//   note[+0 workgroupBarrier]: every invocation of the workgroup must reach 'workgroupBarrier': move it out of the branch, and let none leave before it
}

// --- A value reaches a use only along the paths that lead there.
var<private> own: u32;

fn assigned_under_varying_condition() {
  var x = 0;
  if own == 0 { x = 1; }
  if x == 0 { workgroupBarrier(); }
//            ^^^^^^^^^^^^^^^^ error[non-uniform]: 'workgroupBarrier' must be called in uniform control flow, but reaching it depends on 'own'
//   note[+0 x == 0]: control flow depends on 'x == 0'
//   note[-1 x]: 'x' is assigned here
//   note[-1 own == 0]: control flow depends on 'own == 0'
//   note[-1 own]: 'own' is private memory, so invocations may read different values
//   note[+0 workgroupBarrier]: every invocation of the workgroup must reach 'workgroupBarrier': move it out of the branch, and let none leave before it
}

fn assigned_before_return(given: u32) {
  var x = 0u;
  if given == 0 { x = own; return; }
  if x == 0 { workgroupBarrier(); }
}

fn carried_to_next_iteration() {
  var x = 0u;
  for (var i = 0; i < 4; i++) {
    if x == 0 { workgroupBarrier(); }
//              ^^^^^^^^^^^^^^^^ error[non-uniform]: 'workgroupBarrier' must be called in uniform control flow, but reaching it depends on 'own'
//   note[+0 x == 0]: control flow depends on 'x == 0'
//   note[+1 x]: 'x' is assigned here
//   note[+1 own]: 'own' is private memory, so invocations may read different values
//   note[+0 workgroupBarrier]: every invocation of the workgroup must reach 'workgroupBarrier': move it out of the branch, and let none leave before it
    x = own;
  }
}

fn carried_by_break(given: u32) {
  var x = 0u;
  loop {
    if given == 0 { break; }
    x = own;
    if given == 1 { break; }
    x = 0;
    if given == 2 { break; }
  }
  if x == 0 { workgroupBarrier(); }
//            ^^^^^^^^^^^^^^^^ error[non-uniform]: 'workgroupBarrier' must be called in uniform control flow, but reaching it depends on 'own'
//   note[+0 x == 0]: control flow depends on 'x == 0'
//   note[-5 x]: 'x' is assigned here
//   note[-5 own]: 'own' is private memory, so invocations may read different values
//   note[+0 workgroupBarrier]: every invocation of the workgroup must reach 'workgroupBarrier': move it out of the branch, and let none leave before it
}

fn mended_in_continuing(given: u32) {
  var x = 0u;
  loop {
    if x == 0 { workgroupBarrier(); }
    x = own;
    if given == 0 { continue; }
    continuing { x = 0; break if given == 1; }
  }
}
