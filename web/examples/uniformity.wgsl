// Wrong on purpose: a texture is sampled where neighbouring pixels part ways.
//
// textureSample picks a mip level by comparing neighbours, so all of them must
// reach it. Follow the notes back to the cause. Then sample before the `if`, or
// use textureSampleLevel.

@group(0) @binding(0) var tiles: texture_2d<f32>;
@group(0) @binding(1) var tileSampler: sampler;

fn magnify(uv: vec2f) -> vec4f {
  let offset = uv - 0.5;
  let bulge = 0.4 + 4 * dot(offset, offset);
  return textureSample(tiles, tileSampler, 0.5 + offset * bulge);
}

@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
  let insideLens = distance(uv, vec2f(0.5)) < 0.4;
  if insideLens {
    return magnify(uv);
  }
  return vec4f(0.1, 0.08, 0.07, 1);
}
