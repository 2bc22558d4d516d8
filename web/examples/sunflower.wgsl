// Instancing with no vertex buffer: each seed works out its own place.
// The numbers of vertices and instances are set under the picture.

struct Inputs {
  time: f32,
  resolution: vec2f,
  twist: f32,    // default 0, range -1..1
  seedSize: f32, // default 0.024, range 0.005..0.05
}

@group(0) @binding(0) var<uniform> inputs: Inputs;

// Hover over a constant to see the value that the compiler worked out.
const goldenAngle = radians(180) * (3 - sqrt(5));
const corners = array(
  vec2f(-1, -1), vec2f(1, -1), vec2f(-1, 1),
  vec2f(-1, 1), vec2f(1, -1), vec2f(1, 1),
);

struct Seed {
  @builtin(position) clip: vec4f,
  @location(0) corner: vec2f,
  @location(1) @interpolate(flat) color: vec3f,
}

@vertex
fn place(@builtin(vertex_index) vertex: u32, @builtin(instance_index) seed: u32) -> Seed {
  let radius = 0.03 * sqrt(f32(seed) + 0.5);
  let angle = f32(seed) * (goldenAngle + 0.01 * inputs.twist) + 0.05 * inputs.time;
  let pulse = 0.85 + 0.15 * sin(9 * radius - 2 * inputs.time);

  let corner = corners[vertex % 6];
  let p = radius * vec2f(cos(angle), sin(angle)) + corner * inputs.seedSize * pulse;
  let aspect = vec2f(inputs.resolution.y / inputs.resolution.x, 1);
  let color = mix(vec3f(0.55, 0.2, 0.1), vec3f(1, 0.8, 0.3), saturate(radius * pulse * 1.2));
  return Seed(vec4f(p * aspect, 0, 1), corner, color);
}

@fragment
fn shade(seed: Seed) -> @location(0) vec4f {
  let r = dot(seed.corner, seed.corner);
  if r > 1 {
    discard;
  }
  return vec4f(seed.color * (1.1 - 0.45 * r), 1);
}
