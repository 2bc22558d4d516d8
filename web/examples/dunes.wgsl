// Dunes at dusk, in one fragment shader.
//
// The preview fills in `time`, `resolution` and `pointer` by name. Every other
// uniform gets a control, which the comment beside it sets up.

struct Scene {
  time: f32,
  resolution: vec2f,
  sandColor: vec3f, // default #a8481c
  haze: f32,        // default 0.8, range 0..1
  sunHeight: f32,   // default 0.16, range -0.1..0.45
  wind: f32,        // default 0.4, range 0..3
}

@group(0) @binding(0) var<uniform> scene: Scene;

override ridges: u32 = 6; // range 1..12

const dusk = vec3f(0.16, 0.13, 0.30);
const glow = vec3f(1.00, 0.66, 0.38);

fn sky(p: vec2f) -> vec3f {
  let toSun = distance(p, vec2f(0.22, scene.sunHeight));
  let disc = 1.0 - smoothstep(0.085, 0.089, toSun);
  let air = mix(glow, dusk, smoothstep(-0.1, 0.62, p.y));
  let halo = 0.45 * exp(-5.0 * toSun) * glow;
  return mix(air + halo, vec3f(1.0, 0.96, 0.85), disc);
}

// Waves whose lengths share no period never look repeated.
fn ridge(x: f32, seed: f32) -> f32 {
  return 0.050 * sin(3.1 * x + 5.0 * seed)
    + 0.022 * sin(7.3 * x + 1.7 * seed)
    + 0.005 * sin(17.9 * x + seed);
}

@fragment
fn main(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
  let p = (pixel.xy - 0.5 * scene.resolution) / scene.resolution.y * vec2f(1, -1);
  let edge = 1.5 / scene.resolution.y;

  var color = sky(p);
  for (var i = 0u; i < ridges; i++) {
    let near = f32(i + 1) / f32(ridges);
    let drift = 0.1 * scene.wind * scene.time * near;
    let depth = 0.1 - 0.48 * near + ridge(p.x + drift, f32(i)) - p.y;
    let sand = scene.sandColor * (1.15 - 0.8 * near) * (1.0 - 1.6 * depth);
    let hazy = mix(sand, glow, scene.haze * (1.0 - near) * (1.0 - near));
    color = mix(color, hazy, smoothstep(0.0, edge, depth));
  }
  return vec4f(color, 1);
}
