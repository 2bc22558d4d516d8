// Particles that circle a point. One buffer is storage for `advance`, and the instances for `place`.

struct Params {
  center: vec2f,
  pull: f32,
  tint: vec3f,
}

struct Particle {
  position: vec2f,
  velocity: vec2f,
  color: vec3f,
}

struct Spot {
  @builtin(position) position: vec4f,
  @location(0) corner: vec2f,
  @location(1) color: vec3f,
}

const COUNT = 4096;
override radius = 0.01;

@group(0) @binding(0) var<uniform> params: Params;
@group(0) @binding(1) var<storage, read_write> particles: array<Particle>;

@compute @workgroup_size(64)
fn advance(@builtin(global_invocation_id) id: vec3u) {
  let particle = &particles[id.x];
  (*particle).velocity += (params.center - (*particle).position) * params.pull;
  (*particle).position += (*particle).velocity;
}

@vertex
fn place(
  @builtin(vertex_index) index: u32,
  @location(0) position: vec2f,
  @location(1) color: vec3f,
) -> Spot {
  let corner = array(vec2f(-2, -1), vec2f(2, -1), vec2f(0, 3))[index];
  return Spot(vec4f(position + corner * radius, 0, 1), corner, color);
}

@fragment
fn shade(spot: Spot) -> @location(0) vec4f {
  if length(spot.corner) > 1 {
    discard;
  }
  return vec4f(spot.color * params.tint, 1);
}
