// A ring of textured cubes. The page runs this one file on WebGPU or on WebGL 2.
struct Frame {
  time: f32,
  aspect: f32,
}

struct Cube {
  center: vec3f,
  size: f32,
  tint: vec3f,
  spin: f32,
}

@group(0) @binding(0) var<uniform> frame: Frame;
@group(0) @binding(1) var<storage> cubes: array<Cube>;
@group(0) @binding(2) var pattern: texture_2d<f32>;
@group(0) @binding(3) var filtering: sampler;

struct Surface {
  @builtin(position) position: vec4f,
  @location(0) uv: vec2f,
  @location(1) color: vec3f,
}

const NEAR = 0.5;
const FAR = 20.0;
const SUN = normalize(vec3f(0.4, 0.8, 0.6));

fn turned(point: vec3f, yaw: f32, pitch: f32) -> vec3f {
  let level = mat2x2f(cos(yaw), sin(yaw), -sin(yaw), cos(yaw)) * point.xz;
  let raised = mat2x2f(cos(pitch), sin(pitch), -sin(pitch), cos(pitch)) * vec2f(point.y, level.y);
  return vec3f(level.x, raised);
}

@vertex
fn place(
  @location(0) corner: vec3f,
  @location(1) normal: vec3f,
  @location(2) uv: vec2f,
  @builtin(instance_index) instance: u32,
) -> Surface {
  let cube = cubes[instance];
  let angle = cube.spin * (frame.time + 1.0);
  let world = cube.center + cube.size * turned(corner, angle, 0.7 * angle);
  let view = turned(world, 0.2 * frame.time, 0.5) - vec3f(0.0, -0.3, 6.5);
  let depth = (view.z + NEAR) * FAR / (NEAR - FAR);
  let light = 0.35 + 0.65 * max(dot(turned(normal, angle, 0.7 * angle), SUN), 0.0);
  return Surface(
    vec4f(2.6 * view.x / frame.aspect, 2.6 * view.y, depth, -view.z), uv, cube.tint * light,
  );
}

@fragment
fn shade(surface: Surface) -> @location(0) vec4f {
  return vec4f(surface.color * textureSample(pattern, filtering, surface.uv).rgb, 1.0);
}
