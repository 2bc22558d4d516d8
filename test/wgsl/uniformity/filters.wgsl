// --- The innermost filter around the built-in's call wins.
diagnostic(info, derivative_uniformity);
var<private> own: f32;

fn by_directive() { if own > 0 { _ = dpdx(own); } }
//                                   ^^^^ info[non-uniform]: 'dpdx' must be called in uniform control flow, but reaching it depends on 'own'
//   note[+0 own > 0]: control flow depends on 'own > 0'
//   note[+0 own]: 'own' is private memory, so invocations may read different values
//   note[+0 dpdx]: call 'dpdx' before the branch, and use its result inside

@diagnostic(warning, derivative_uniformity)
fn by_attribute() {
  if own > 0 { _ = dpdx(own); }
//                 ^^^^ warning[non-uniform]: 'dpdx' must be called in uniform control flow, but reaching it depends on 'own'
//   note[+0 own > 0]: control flow depends on 'own > 0'
//   note[+0 own]: 'own' is private memory, so invocations may read different values
//   note[+0 dpdx]: call 'dpdx' before the branch, and use its result inside
  @diagnostic(off, derivative_uniformity) if own > 1 {
    _ = dpdx(own);
  } else @diagnostic(error, derivative_uniformity) {
    _ = dpdx(own);
//      ^^^^ error[non-uniform]: 'dpdx' must be called in uniform control flow, but reaching it depends on 'own'
//   note[-3 own > 1]: control flow depends on 'own > 1'
//   note[-3 own]: 'own' is private memory, so invocations may read different values
//   note[+0 dpdx]: call 'dpdx' before the branch, and use its result inside
  }
}

// --- A filter at a caller does not reach into the callee.
var<private> own: f32;
fn slope() -> f32 { return dpdx(own); }
//                         ^^^^ error[non-uniform]: 'dpdx' must be called in uniform control flow, but reaching it depends on 'own'
//   note[+3 slope]: 'slope' is called here
//   note[+3 own > 0]: control flow depends on 'own > 0'
//   note[+3 own]: 'own' is private memory, so invocations may read different values
//   note[+0 dpdx]: call 'dpdx' before the branch, and use its result inside

@diagnostic(off, derivative_uniformity)
fn caller() { if own > 0 { _ = slope(); } }

// --- A loop's body covers its continuing statement, but a `for` body does not cover the update.
var<private> own: f32;

fn loops() {
  loop @diagnostic(off, derivative_uniformity) {
    continuing { break if dpdx(own) > 0; }
  }
  for (; own > 0; own = dpdx(own)) @diagnostic(off, derivative_uniformity) {}
//                      ^^^^ error[non-uniform]: 'dpdx' must be called in uniform control flow, but reaching it depends on 'own'
//   note[+0 own > 0]: control flow depends on 'own > 0'
//   note[+0 own]: 'own' is private memory, so invocations may read different values
//   note[+0 dpdx]: call 'dpdx' before the branch, and use its result inside
}

// --- No filter applies to a barrier.
diagnostic(off, derivative_uniformity);
diagnostic(off, subgroup_uniformity);
var<private> own: f32;

fn wait() { if own > 0 { workgroupBarrier(); } }
//                       ^^^^^^^^^^^^^^^^ error[non-uniform]: 'workgroupBarrier' must be called in uniform control flow, but reaching it depends on 'own'
//   note[+0 own > 0]: control flow depends on 'own > 0'
//   note[+0 own]: 'own' is private memory, so invocations may read different values
//   note[+0 workgroupBarrier]: every invocation of the workgroup must reach 'workgroupBarrier': move it out of the branch, and let none leave before it

// --- A misspelled filter is one mistake.
diagnostic(of, derivative_uniformity);
//         ^^ error[unknown-name]: 'of' is not a known severity; did you mean 'off'?
//   fix[diagnostic(off, derivative_uniformity);]: replace it with 'off'
var<private> own: f32;

fn slope() { if own > 0 { _ = dpdx(own); } }
