// --- Memory that can be written varies, and memory that cannot does not.
@group(0) @binding(0) var<uniform> settings: u32;
@group(0) @binding(1) var<storage> table: array<u32>;
@group(0) @binding(2) var<storage, read_write> jobs: array<u32>;
var<workgroup> tile: u32;
var<workgroup> counter: atomic<u32>;
var<private> own: u32;
override limit = 1u;

fn uniform_values() {
  if settings + table[0] + limit + arrayLength(&jobs) + workgroupUniformLoad(&tile) == 0 { workgroupBarrier(); }
}

fn varying_values() {
  if jobs[0] == 0 { workgroupBarrier(); }
//                  ^^^^^^^^^^^^^^^^ error[non-uniform]: 'workgroupBarrier' must be called in uniform control flow, but reaching it depends on 'jobs'
//   note[+0 jobs[0] == 0]: control flow depends on 'jobs[0] == 0'
//   note[+0 jobs[0]]: 'jobs' is read_write storage memory, so invocations may read different values; if the shader never writes it, make it 'read'
//   note[+0 workgroupBarrier]: every invocation of the workgroup must reach 'workgroupBarrier': move it out of the branch, and let none leave before it
  if tile == 0 { storageBarrier(); }
//               ^^^^^^^^^^^^^^ error[non-uniform]: 'storageBarrier' must be called in uniform control flow, but reaching it depends on 'tile'
//   note[+0 tile == 0]: control flow depends on 'tile == 0'
//   note[+0 tile]: 'tile' is workgroup memory, so invocations may read different values; 'workgroupUniformLoad' reads it uniformly
//   note[+0 storageBarrier]: every invocation of the workgroup must reach 'storageBarrier': move it out of the branch, and let none leave before it
  if table[own] == 0 { textureBarrier(); }
//                     ^^^^^^^^^^^^^^ error[non-uniform]: 'textureBarrier' must be called in uniform control flow, but reaching it depends on 'own'
//   note[+0 table[own] == 0]: control flow depends on 'table[own] == 0'
//   note[+0 own]: 'own' is private memory, so invocations may read different values
//   note[+0 textureBarrier]: every invocation of the workgroup must reach 'textureBarrier': move it out of the branch, and let none leave before it
  if atomicLoad(&counter) == 0 { workgroupBarrier(); }
//                               ^^^^^^^^^^^^^^^^ error[non-uniform]: 'workgroupBarrier' must be called in uniform control flow, but reaching it depends on 'atomicLoad'
//   note[+0 atomicLoad(&counter) == 0]: control flow depends on 'atomicLoad(&counter) == 0'
//   note[+0 atomicLoad]: the result of 'atomicLoad' may differ between invocations
//   note[+0 workgroupBarrier]: every invocation of the workgroup must reach 'workgroupBarrier': move it out of the branch, and let none leave before it
}

// --- Only the texels of a read_write texture vary.
@group(0) @binding(0) var fixed: texture_storage_2d<r32uint, read>;
@group(0) @binding(1) var changing: texture_storage_2d<r32uint, read_write>;

fn texels() {
  if textureLoad(fixed, vec2(0)).x == textureDimensions(changing).x { textureBarrier(); }
  if textureLoad(changing, vec2(0)).x == 0 { textureBarrier(); }
//                                           ^^^^^^^^^^^^^^ error[non-uniform]: 'textureBarrier' must be called in uniform control flow, but reaching it depends on 'textureLoad'
//   note[+0 textureLoad(changing, vec2(0)).x == 0]: control flow depends on 'textureLoad(changing, vec2(0)).x == 0'
//   note[+0 textureLoad]: the result of 'textureLoad' may differ between invocations
//   note[+0 textureBarrier]: every invocation of the workgroup must reach 'textureBarrier': move it out of the branch, and let none leave before it
}

// --- A struct of inputs is as uniform as its least uniform member.
struct Agreed { @builtin(workgroup_id) id: vec3u, @builtin(num_workgroups) count: vec3u }
struct Mixed { @builtin(workgroup_id) id: vec3u, @builtin(local_invocation_index) lane: u32 }

@compute @workgroup_size(8) fn agreed(in: Agreed) {
  if in.id.x == 0 { workgroupBarrier(); }
}

@compute @workgroup_size(8) fn mixed(in: Mixed) {
  if in.id.x == 0 { workgroupBarrier(); }
//                  ^^^^^^^^^^^^^^^^ error[non-uniform]: 'workgroupBarrier' must be called in uniform control flow, but reaching it depends on 'in'
//   note[+0 in.id.x == 0]: control flow depends on 'in.id.x == 0'
//   note[-1 in]: 'in' has a member that differs between invocations, so none of it counts as uniform
//   note[+0 workgroupBarrier]: every invocation of the workgroup must reach 'workgroupBarrier': move it out of the branch, and let none leave before it
}

// --- A derivative varies, whatever its operand.
@fragment fn main() {
  if dpdx(1.0) > 0 { _ = dpdy(1.0); }
//                       ^^^^ error[non-uniform]: 'dpdy' must be called in uniform control flow, but reaching it depends on 'dpdx'
//   note[+0 dpdx(1.0) > 0]: control flow depends on 'dpdx(1.0) > 0'
//   note[+0 dpdx]: the result of 'dpdx' may differ between invocations
//   note[+0 dpdy]: call 'dpdy' before the branch, and use its result inside
}
