enable f16;

fn H(value: f32) -> f16 { return f16(F(value)); }

@compute @workgroup_size(1) fn main() {
  // Each operation rounds to eleven bits.
  putU(bitcast<u32>(vec2(H(2048) + 0.5h, H(1.5) * 3))); // => 0x44806800
  putF2(vec2f(bitcast<vec2h>(U(0xc0003c00)))); // => 1 -2
  putU2(bitcast<vec2u>(vec4(H(1), 2, -1, 0))); putF(f32(bitcast<vec4h>(vec2(I(0), 0x4200)).z)); // => 0x40003c00 0xbc00 3
  putF(f32(6.103515625e-5h * H(16384))); putF(f32(H(1) * 65504h)); // => 1 65504
  putI3(vec3i(vec3(H(65504), -65504, -1.5))); putU2(vec2u(vec2(H(-3), 65504))); // => 65504 -65504 -1 0 65504
  putF(f32(f16(I(-7)))); putF(f32(f16(U(9)))); putF(f32(f16(I(0) == 0))); putB(bool(H(0))); // => -7 9 1 0
  putF(f32(H(-5.5) % 2)); putF(f32(round(H(2.5)))); putF(f32(saturate(H(3)))); // => -1.5 2 1
  putF2(vec2f(mix(vec2(H(0), 8), vec2(4, 0), H(0.25)))); putF(f32(dot(vec2(H(1), 2), vec2(3, 4)))); // => 1 6 11
  putF(f32(modf(H(2.5)).whole)); putI2(frexp(vec2(H(12), 1)).exp); putF(f32(ldexp(H(3), I(2)))); // => 2 4 1 12
  putF(f32(sqrt(H(2)))); putF(f32(sin(H(0.5)))); putF(f32(smoothstep(H(0), 4, 1))); // ~> 1.414 0.479 0.156

  let m = mat2x2h(mat2x2(F(1), 2, 3, 4));
  putF2(vec2f(m * vec2h(1, 10))); putF2(mat2x2f(m + m)[1]); putF(f32(determinant(m))); // => 31 42 6 8 -2
}
