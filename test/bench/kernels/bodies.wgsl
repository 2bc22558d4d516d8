// Each body feels 256 others.
@group(0) @binding(0) var<storage> input: array<vec4f>;
@group(0) @binding(1) var<storage, read_write> output: array<vec4f>;

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let own = input[id.x].xyz;
  var force = vec3f();
  for (var i = 0u; i < 256; i++) {
    let other = input[i];
    let toward = other.xyz - own;
    let nearness = inverseSqrt(dot(toward, toward) + 0.1);
    force += toward * (other.w * nearness * nearness * nearness);
  }
  output[id.x] = vec4f(force, 0);
}
