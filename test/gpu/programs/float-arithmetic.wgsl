@compute @workgroup_size(1) fn main() {
  putF4(vec4(F(5.5), -5.5, 5.5, -5.5) % vec4(2, 2, -2, -2)); // => 1.5 -1.5 1.5 -1.5
  putF4(round(vec4(F(0.5), 1.5, 2.5, -3.5))); // => 0 2 2 -4
  putF(fract(F(-1.25))); putF(trunc(F(-1.75))); putF(floor(F(-1.25))); putF(ceil(F(-1.75))); // => 0.75 -1 -2 -1
  putF3(saturate(vec3(F(-2), 0.25, 7))); putF3(sign(vec3(F(-2), 0, 7))); // => 0 0.25 1 -1 0 1
  putF2(F(8) / vec2(2.0, 4)); putF2(vec2(F(1), 2) - 3); // => 4 2 -2 -1
  putF2(mix(vec2(F(0), 8), vec2(4, 0), F(0.25))); putF2(step(vec2(F(1)), vec2(1, 0.5))); // => 1 6 1 0
  putF(smoothstep(F(0), 4, 1)); putF(smoothstep(F(4), F(0), 1)); // ~> 0.15625 0.84375
  putF2(quantizeToF16(vec2(F(0.5), -2048))); putF(fma(F(2), 3, 4)); // => 0.5 -2048 10
  putF2(ldexp(vec2(F(3)), vec2(I(2), -1))); // => 12 1.5
  let parts = modf(vec2(F(-2.5), 3.25));
  putF2(parts.whole); putF2(parts.fract); putF(modf(F(1.5)).fract); // => -2 3 -0.5 0.25 0.5
  var scaled = frexp(F(-12));
  putF(scaled.fract); putI(scaled.exp); scaled = frexp(1f); putI(scaled.exp); // => -0.75 4 1
  putF(atan2(F(1), -1)); putF(pow(F(2), 5)); putF(inverseSqrt(F(16))); putF(degrees(F(1))); // ~> 2.356 32 0.25 57.296

  let v = vec3(F(2), 3, 6);
  putF(length(v)); putF(length(F(-3))); putF(distance(F(1), 5)); putF(normalize(v).z); // ~> 7 3 4 0.857
  putF3(cross(v, vec3(1, 0, 0))); putF3(reflect(v, vec3(0, 1, 0))); // => 0 6 -3  2 -3 6
  putF2(refract(vec2(F(0.6), -0.8), vec2(0, 1), 0.5)); putF2(faceForward(v.xy, v.xy, v.xy)); // ~> 0.3 -0.954 -2 -3

  let m = mat2x3(F(1), 2, 3, 4, 5, 6);
  putF3(m * vec2(1, 10)); putF2(vec3(1, 10, 100) * m); // => 41 52 63  321 654
  putF3((m + m * 2)[1]); putF3((3 * m - m)[0]); putF2(transpose(m)[2]); // => 12 15 18  2 4 6  3 6
  var square = transpose(m) * m;
  putF2(square[1]); putF(determinant(square)); // => 32 77 54
  square *= mat2x2(vec2f(0, 1), vec2f(1, 0));
  square -= mat2x2f(1, 1, 1, 1);
  putF2(square[I(0)]); // => 31 76
}
