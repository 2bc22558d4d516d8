// A box filter, with signed coordinates.
@group(0) @binding(0) var<storage> input: array<f32>;
@group(0) @binding(1) var<storage, read_write> output: array<f32>;

const SIDE = 128;

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let center = vec2i(i32(id.x) % SIDE, i32(id.x) / SIDE);
  var sum = 0.0;
  for (var y = -5; y <= 5; y++) {
    for (var x = -5; x <= 5; x++) {
      let at = clamp(center + vec2i(x, y), vec2i(0), vec2i(SIDE - 1));
      sum += input[at.y * SIDE + at.x];
    }
  }
  output[id.x] = sum / 121;
}
