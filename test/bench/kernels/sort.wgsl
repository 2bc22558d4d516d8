// A bitonic sort in each workgroup. Its function returns early, beside barriers.
@group(0) @binding(0) var<storage> input: array<f32>;
@group(0) @binding(1) var<storage, read_write> output: array<f32>;

var<workgroup> keys: array<f32, 64>;

fn kept(lane: u32, run: u32, step: u32) -> f32 {
  let own = keys[lane];
  let other = keys[lane ^ step];
  if ((lane & run) == 0) == ((lane & step) == 0) {
    return min(own, other);
  }
  return max(own, other);
}

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u, @builtin(local_invocation_index) lane: u32) {
  keys[lane] = input[id.x];
  for (var run = 2u; run <= 64; run *= 2) {
    for (var step = run / 2; step > 0; step /= 2) {
      workgroupBarrier();
      let key = kept(lane, run, step);
      workgroupBarrier();
      keys[lane] = key;
    }
  }
  output[id.x] = keys[lane];
}
