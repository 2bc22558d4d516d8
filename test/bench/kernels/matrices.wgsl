// A product of matrices, by tiles in workgroup memory.
@group(0) @binding(0) var<storage> input: array<f32>;
@group(0) @binding(1) var<storage, read_write> output: array<f32>;

const SIDE = 128u;
var<workgroup> left: array<array<f32, 8>, 8>;
var<workgroup> right: array<array<f32, 8>, 8>;

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u, @builtin(local_invocation_index) lane: u32) {
  let tile = id.x / 64;
  let inner = vec2u(lane % 8, lane / 8);
  let at = vec2u(tile % 16, tile / 16) * 8 + inner;
  var sum = 0.0;
  for (var start = 0u; start < SIDE; start += 8) {
    left[inner.y][inner.x] = input[at.y * SIDE + start + inner.x];
    right[inner.y][inner.x] = input[(start + inner.y) * SIDE + at.x];
    workgroupBarrier();
    for (var k = 0u; k < 8; k++) {
      sum += left[inner.y][k] * right[k][inner.x];
    }
    workgroupBarrier();
  }
  output[at.y * SIDE + at.x] = sum;
}
