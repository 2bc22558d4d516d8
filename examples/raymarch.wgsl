// A sphere melting into a floor, drawn by marching rays through a distance field on one large triangle.

struct Frame {
  resolution: vec2f,
  time: f32,
}

struct Ray {
  origin: vec3f,
  direction: vec3f,
}

const maxSteps = 96;
const farPlane = 30.0;
const sun = normalize(vec3f(0.6, 0.8, -0.4));

@group(0) @binding(0) var<uniform> frame: Frame;

fn blend(a: f32, b: f32, softness: f32) -> f32 {
  let overlap = max(softness - abs(a - b), 0.0) / softness;
  return min(a, b) - overlap * overlap * softness / 4;
}

fn scene(point: vec3f) -> f32 {
  let center = vec3f(0.0, 0.6 + 0.8 * sin(frame.time), 0.0);
  return blend(distance(point, center) - 1.0, point.y, 0.7);
}

fn normalAt(point: vec3f) -> vec3f {
  let nudge = vec2f(0.001, 0.0);
  let nearby = vec3f(scene(point + nudge.xyy), scene(point + nudge.yxy), scene(point + nudge.yyx));
  return normalize(nearby - scene(point));
}

fn march(ray: Ray, travelled: ptr<function, f32>) -> bool {
  var steps = 0;
  loop {
    let gap = scene(ray.origin + ray.direction * *travelled);
    if gap < 0.001 {
      return true;
    }
    *travelled += gap;
    continuing {
      steps++;
      break if steps == maxSteps || *travelled > farPlane;
    }
  }
  return false;
}

@vertex
fn cover(@builtin(vertex_index) corner: u32) -> @builtin(position) vec4f {
  let corners = array(vec2f(-1, -1), vec2f(3, -1), vec2f(-1, 3));
  return vec4f(corners[corner], 0, 1);
}

@fragment
fn paint(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
  let screen = (2 * pixel.xy - frame.resolution) / frame.resolution.y;
  let ray = Ray(vec3f(0, 1.5, -4), normalize(vec3f(screen.x, -screen.y - 0.3, 1.6)));
  let sky = mix(vec3f(0.9, 0.8, 0.7), vec3f(0.3, 0.5, 0.8), saturate(ray.direction.y * 3));

  var travelled = 0.0;
  if !march(ray, &travelled) {
    return vec4f(sky, 1);
  }
  let light = max(dot(normalAt(ray.origin + ray.direction * travelled), sun), 0.0);
  let umber = vec3f(0.39, 0.32, 0.28) * (0.3 + 1.4 * light);
  return vec4f(mix(umber, sky, smoothstep(5.0, farPlane, travelled)), 1);
}
