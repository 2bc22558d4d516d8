// Hashing, division and atomics.
@group(0) @binding(0) var<storage> input: array<u32>;
@group(0) @binding(1) var<storage, read_write> output: array<u32>;

var<workgroup> bins: array<atomic<u32>, 64>;

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u, @builtin(local_invocation_index) lane: u32) {
  var state = input[id.x];
  let count = 32 + input[0] % 32;
  for (var i = 0u; i < count; i++) {
    state = (state ^ (state >> 15)) * 2654435761 + i;
    atomicAdd(&bins[state % count], 1);
  }
  workgroupBarrier();
  output[id.x] = atomicLoad(&bins[lane]);
}
