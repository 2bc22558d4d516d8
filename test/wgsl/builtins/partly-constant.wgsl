// Some arguments are wrong whatever the others turn out to be.
fn f(i: i32, x: f32, v: vec2u) {
  _ = i / 0;
//        ^ error[division-by-zero]: integer division by zero: the divisor of '/' is 0
  _ = v % vec2(1, 0);
//        ^^^^^^^^^^ error[division-by-zero]: integer division by zero: the divisor of '%' is vec2<u32>(1, 0)
  _ = x / 0.0;
  _ = i << 32;
//         ^^ error[invalid-argument]: the count of '<<' on a 32-bit integer is 32, but must be from 0 to 31
  _ = v >> vec2(31, 32);
//         ^^^^^^^^^^^^ error[invalid-argument]: the count of '>>' on a 32-bit integer is vec2<u32>(31, 32), but must be from 0 to 31
  _ = clamp(x, 1.0, 0.0);
//             ^^^ error[invalid-argument]: the 'low' of 'clamp' must not exceed its 'high', but they are 1.0 and 0.0
  _ = clamp(i, 1, 1);
  _ = smoothstep(1.0, 1.0, x);
//               ^^^ error[invalid-argument]: the 'edge0' of 'smoothstep' must not equal its 'edge1', but they are 1.0 and 1.0
  _ = smoothstep(1.0, 0.0, x);
  _ = extractBits(i, 30, 3);
//                       ^ error[invalid-argument]: 'extractBits' reaches past 32 bits: its 'offset' is 30 and its 'count' is 3
  _ = insertBits(v, v, 32, 0);
  _ = ldexp(x, 129);
//             ^^^ error[invalid-argument]: the 'e2' of 'ldexp' is 129, but must be at most 128
  _ = ldexp(x, -999);
}

// --- Arguments that must be constant
enable subgroups;
@group(0) @binding(0) var t: texture_2d<f32>;
@group(0) @binding(1) var s: sampler;
override late = 1;
fn f(uv: vec2f) {
  _ = textureSample(t, s, uv, vec2(-8, 7));
  _ = textureSample(t, s, uv, vec2(8, 0));
//                            ^^^^^^^^^^ error[invalid-argument]: the 'offset' of 'textureSample' is vec2<i32>(8, 0), but must be from -8 to 7
  _ = textureSampleLevel(t, s, uv, 0, vec2(late));
//                                    ^^^^^^^^^^ error[not-constant]: the 'offset' of 'textureSampleLevel' must be a const-expression
  _ = textureGather(4, t, s, uv);
//                  ^ error[invalid-argument]: the 'component' of 'textureGather' is 4, but must be from 0 to 3
  _ = subgroupBroadcast(uv, late);
//                          ^^^^ error[not-constant]: the 'id' of 'subgroupBroadcast' must be a const-expression
  _ = subgroupShuffle(uv, late);
  _ = subgroupShuffleXor(uv, 128);
//                           ^^^ error[invalid-argument]: the 'mask' of 'subgroupShuffleXor' is 128, but must be from 0 to 127
  _ = quadBroadcast(uv, 4);
//                      ^ error[invalid-argument]: the 'id' of 'quadBroadcast' is 4, but must be from 0 to 3
}

// --- The same rules hold for overrides, once they have values
// constants: count=32
override count = 1u;
var<private> bits: u32;
@compute @workgroup_size(1) fn main() {
  bits <<= count;
//         ^^^^^ error[invalid-argument]: the count of '<<' on a 32-bit integer is 32, but must be from 0 to 31
//   note[-3 count]: 'count' is 32
}
