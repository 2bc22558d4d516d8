// --- A subgroup operation needs only its subgroup to agree.
enable subgroups;

@compute @workgroup_size(64)
fn main(@builtin(subgroup_id) group: u32, @builtin(subgroup_invocation_id) lane: u32) {
  if group == subgroupMax(1u) { _ = subgroupAny(true); }
  if group == 0 { workgroupBarrier(); }
//                ^^^^^^^^^^^^^^^^ error[non-uniform]: 'workgroupBarrier' must be called in uniform control flow, but reaching it depends on 'group'
//   note[+0 group == 0]: control flow depends on 'group == 0'
//   note[-2 group]: 'group' is an input that differs between invocations
//   note[+0 workgroupBarrier]: every invocation of the workgroup must reach 'workgroupBarrier': move it out of the branch, and let none leave before it
  if subgroupElect() { _ = subgroupAny(true); }
//                         ^^^^^^^^^^^ error[non-uniform]: 'subgroupAny' must be called in uniform control flow, but reaching it depends on 'subgroupElect'
//   note[+0 subgroupElect()]: control flow depends on 'subgroupElect()'
//   note[+0 subgroupElect]: the result of 'subgroupElect' may differ between invocations
//   note[+0 subgroupAny]: call 'subgroupAny' before the branch, or write '@diagnostic(off, subgroup_uniformity)' if only the active invocations should take part
  _ = subgroupShuffle(1, lane) + subgroupShuffleUp(1, group);
  _ = subgroupShuffleXor(1, lane);
//                          ^^^^ error[non-uniform]: 'subgroupShuffleXor' needs a uniform argument, but this one depends on 'lane'
//   note[-5 lane]: 'lane' is an input that differs between invocations
//   note[+0 lane]: 'subgroupShuffle' takes an id that may differ between invocations
}

// --- Without the extension, the whole workgroup must.
// languageFeatures: -subgroup_uniformity
enable subgroups;

fn main() {
  if subgroupMax(1u) == 0 { _ = subgroupAny(true); }
//                              ^^^^^^^^^^^ error[non-uniform]: 'subgroupAny' must be called in uniform control flow, but reaching it depends on 'subgroupMax'
//   note[+0 subgroupMax(1u) == 0]: control flow depends on 'subgroupMax(1u) == 0'
//   note[+0 subgroupMax]: the result of 'subgroupMax' may differ between invocations
//   note[+0 subgroupAny]: call 'subgroupAny' before the branch, or write '@diagnostic(off, subgroup_uniformity)' if only the active invocations should take part
}

// --- The size of a subgroup is uniform only in a compute shader.
enable subgroups;

@compute @workgroup_size(64) fn compute(@builtin(subgroup_size) size: u32) {
  if size == 4 { workgroupBarrier(); }
}

@fragment fn fragment(@builtin(subgroup_size) size: u32) {
  if size == 4 { _ = dpdx(1.0); }
//                   ^^^^ error[non-uniform]: 'dpdx' must be called in uniform control flow, but reaching it depends on 'size'
//   note[+0 size == 4]: control flow depends on 'size == 4'
//   note[-1 size]: 'size' is an input that differs between invocations
//   note[+0 dpdx]: call 'dpdx' before the branch, and use its result inside
}
