// --- The fix puts the level before the offset, and mends every call that shares the failure.
@group(0) @binding(0) var color: texture_2d_array<f32>;
@group(0) @binding(1) var shadow: texture_depth_2d;
@group(0) @binding(2) var linear: sampler;
@group(0) @binding(3) var nearer: sampler_comparison;

@fragment fn main(@location(0) uv: vec2f) {
  if uv.x > 0 {
    _ = textureSample(color, linear, uv, 1, vec2(1));
//      ^^^^^^^^^^^^^ error[non-uniform]: 'textureSample' must be called in uniform control flow, but reaching it depends on 'uv'
//   note[-1 uv.x > 0]: control flow depends on 'uv.x > 0'
//   note[-2 uv]: 'uv' is an input that differs between invocations
//   note[+0 textureSample]: call 'textureSample' before the branch, or use 'textureSampleLevel' or 'textureSampleGrad', which need no implicit derivatives
//   note[+1 textureSample]: this call of 'textureSample' fails for the same reason
//   fix[_ = textureSampleLevel(color, linear, uv, 1, 0, vec2(1)); ... _ = textureSampleLevel(shadow, linear, uv, 0,);]: sample mip level 0 instead, which gives up mipmapping
    _ = textureSample(shadow, linear, uv,);
  }
  if uv.x > 1 { _ = textureSampleCompare(shadow, nearer, uv, 0.5); }
//                  ^^^^^^^^^^^^^^^^^^^^ error[non-uniform]: 'textureSampleCompare' must be called in uniform control flow, but reaching it depends on 'uv'
//   note[+0 uv.x > 1]: control flow depends on 'uv.x > 1'
//   note[-5 uv]: 'uv' is an input that differs between invocations
//   note[+0 textureSampleCompare]: call 'textureSampleCompare' before the branch, or use 'textureSampleCompareLevel', which needs no derivatives
//   fix[if uv.x > 1 { _ = textureSampleCompareLevel(shadow, nearer, uv, 0.5); }]: sample mip level 0 instead, which gives up mipmapping
  if uv.x > 2 { _ = textureSampleBias(color, linear, uv, 1, 0.5); }
//                  ^^^^^^^^^^^^^^^^^ error[non-uniform]: 'textureSampleBias' must be called in uniform control flow, but reaching it depends on 'uv'
//   note[+0 uv.x > 2]: control flow depends on 'uv.x > 2'
//   note[-6 uv]: 'uv' is an input that differs between invocations
//   note[+0 textureSampleBias]: call 'textureSampleBias' before the branch, or use 'textureSampleLevel' or 'textureSampleGrad', which need no implicit derivatives
  if uv.x > 3 { _ = textureSampleLevel(color, linear, uv, 1, 0); }
}
