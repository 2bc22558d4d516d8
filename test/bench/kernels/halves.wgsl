// Buffers of f16, one value at a time.
enable f16;

@group(0) @binding(0) var<storage> input: array<f16>;
@group(0) @binding(1) var<storage, read_write> output: array<f16>;

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u) {
  for (var i = 0u; i < 16; i++) {
    let at = id.x * 16 + i;
    output[at] = input[at | 1] * 0.5 + 1;
  }
}
