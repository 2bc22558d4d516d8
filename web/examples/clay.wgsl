// Ray marching: a function gives the distance to the scene's surface.

struct Scene {
  time: f32,
  resolution: vec2f,
  clayColor: vec3f, // default #d9703a
  blend: f32,       // default 0.7, range 0.01..1
}

@group(0) @binding(0) var<uniform> scene: Scene;

override shadows: bool = true;

const sun = normalize(vec3f(0.6, 0.8, 0.5));
const paper = vec3f(0.86, 0.78, 0.68);

fn smoothMin(a: f32, b: f32) -> f32 {
  let overlap = max(scene.blend - abs(a - b), 0);
  return min(a, b) - overlap * overlap / (4 * scene.blend);
}

fn field(p: vec3f) -> f32 {
  var d = length(p) - 0.55;
  for (var i = 1.0; i < 4; i += 1) {
    let center = sin(0.6 * scene.time + i * vec3f(2.1, 1.3, 4.0)) * vec3f(1, 0.5, 0.6);
    d = smoothMin(d, distance(p, center) - 0.3);
  }
  return min(d, p.y + 0.9);
}

fn normalAt(p: vec3f) -> vec3f {
  const e = vec2f(0.002, 0);
  return normalize(vec3f(field(p + e.xyy), field(p + e.yxy), field(p + e.yyx)) - field(p));
}

// The nearer a ray to the sun passes to a surface, the deeper the shade.
fn sunlight(p: vec3f) -> f32 {
  var light = 1.0;
  for (var t = 0.06; t < 3; t *= 1.3) {
    light = min(light, 6 * field(p + t * sun) / t);
  }
  return saturate(light);
}

@fragment
fn main(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
  let screen = (pixel.xy - 0.5 * scene.resolution) / scene.resolution.y;
  let ray = normalize(vec3f(screen.x, -screen.y - 0.3, -1.3));
  const eye = vec3f(0, 0.8, 3.8);

  var travelled = 0.0;
  for (var i = 0; i < 64 && travelled < 14; i++) {
    let d = field(eye + travelled * ray);
    if d < 0.002 {
      break;
    }
    travelled += d;
  }

  let p = eye + travelled * ray;
  let normal = normalAt(p);
  var direct = saturate(dot(normal, sun));
  if shadows {
    direct *= sunlight(p);
  }
  let albedo = select(scene.clayColor * scene.clayColor, paper, p.y < -0.89);
  let lit = albedo * (0.8 * direct + vec3f(0.22, 0.23, 0.28) * (1 + 0.4 * normal.y));
  return vec4f(sqrt(mix(lit, paper, smoothstep(4, 10, travelled))), 1);
}
