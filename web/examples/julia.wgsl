// A Julia set. Drag on the picture to choose the constant c.

struct Inputs {
  time: f32,
  resolution: vec2f,
  pointer: vec3f, // x and y in pixels; z is 1 while a button is down
  zoom: f32,      // default 1, range 0.5..6
}

@group(0) @binding(0) var<uniform> inputs: Inputs;

// An override is fixed when the pipeline is made, so the driver can optimize for it.
override iterations: u32 = 96; // range 8..400

fn square(z: vec2f) -> vec2f {
  return vec2f(z.x * z.x - z.y * z.y, 2 * z.x * z.y);
}

fn toPlane(pixel: vec2f) -> vec2f {
  return 2.4 * (pixel - 0.5 * inputs.resolution) / inputs.resolution.y;
}

@fragment
fn main(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
  let angle = 0.25 * inputs.time;
  let orbit = vec2f(-0.78, 0.15) + 0.025 * vec2f(sin(angle), cos(angle));
  let c = select(orbit, toPlane(inputs.pointer.xy), inputs.pointer.z > 0);

  var z = toPlane(pixel.xy) / inputs.zoom;
  for (var i = 0u; i < iterations; i++) {
    z = square(z) + c;
    if dot(z, z) > 256 {
      // How far z overshot turns whole steps into a smooth count.
      let steps = f32(i) + 4 - log2(log2(dot(z, z)));
      let t = saturate(steps / f32(iterations));
      return vec4f(pow(vec3f(t), vec3f(0.6, 1.1, 1.9)) * 1.3 + vec3f(0, 0.01, 0.1), 1);
    }
  }
  return vec4f(0.05, 0.03, 0.06, 1);
}
