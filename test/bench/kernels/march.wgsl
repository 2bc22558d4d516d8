// Ray marching: calls, and a loop that invocations leave at different times.
@group(0) @binding(0) var<storage> input: array<vec4f>;
@group(0) @binding(1) var<storage, read_write> output: array<f32>;

fn distanceTo(point: vec3f) -> f32 {
  var nearest = point.y + 1;
  for (var i = 0; i < 4; i++) {
    nearest = min(nearest, distance(point, input[i].xyz + vec3f(0, 0, 3)) - input[i].w / 2);
  }
  return nearest;
}

fn march(direction: vec3f) -> f32 {
  var depth = 0.0;
  for (var step = 0; step < 48; step++) {
    let gap = distanceTo(direction * depth);
    if gap < 1e-5 {
      return depth;
    }
    depth = min(depth + gap, 10);
  }
  return depth;
}

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let pixel = vec2f(vec2u(id.x % 128, id.x / 128));
  output[id.x] = march(normalize(vec3f(pixel / 64 - 1, 1)));
}
