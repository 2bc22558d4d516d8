// Wrong on purpose: rings written with habits from GLSL and HLSL.
// Each problem below has a fix. Apply them all and the picture appears.

@group(0) @binding(0) var<uniform> time: f32;

@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
  let radius = distance(uv, vec2f(0.5));
  let wave = 0.5 + 0.5 * sin(40 * radius - 2 * time);

  let inner = float3(1.0, 0.7, 0.3);
  let outer = vec3f(0.3, 0.1, 0.2);
  let color = lerp(inner, outer, saturate(1.6 * radius));
  let fade = smoothStep(0.2, 0.8, wave);

  let shaded = pow(outer + wave, 2.2);
  return vec4f(mix(color, shaded, 0.3 * fade), 1);
}
