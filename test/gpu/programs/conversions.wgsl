@compute @workgroup_size(1) fn main() {
  // Floats saturate at the nearest integer that they can hold.
  putI4(vec4i(vec4(F(3e9), -3e9, 2147483648, -1.9))); // => 2147483520 -2147483648 2147483520 -1
  putU4(vec4u(vec4(F(5e9), -1, 3e9, 0.9))); // => 4294967040 0 3000000000 0
  putI(i32(F(1e30))); putU(u32(F(-1e30))); // => 2147483520 0
  putU(u32(I(-1))); putI(i32(U(0x80000000))); // => 0xffffffff -2147483648
  putF(f32(U(0x80000000))); putF(f32(I(-5))); // => 2147483648 -5

  putU3(vec3u(vec3<bool>(vec3(F(-0.0), 0.5, -2)))); putB(bool(I(-4))); putB(bool(U(0))); // => 0 1 1 1 0
  putF2(vec2f(vec2(I(1), 2) == vec2(1))); putI(i32(I(1) < 2)); // => 1 0 1
  putU(bitcast<u32>(F(1))); putF2(bitcast<vec2f>(vec2(I(0x40000000), 0))); putI(bitcast<i32>(I(3))); // => 0x3f800000 2 0 3

  let pair = vec2(I(1), 2);
  putI4(vec4(pair.y, pair, 7)); putI4(vec4(pair.yx, pair)); putI3(vec3(I(4))); // => 2 1 2 7  2 1 1 2  4 4 4
  putI(select(I(1), 2, I(0) == 0)); putI2(select(pair, vec2(9), I(0) == 1)); // => 2 1 2
  putI2(select(pair, vec2(9), pair == vec2(2))); // => 1 9
  let truths = pair == vec2(1);
  putB(all(truths)); putB(any(truths)); putB(all(truths.x)); putU2(vec2u(!truths)); // => 0 1 1 0 1
  putU2(vec2u(truths & vec2(true))); putU2(vec2u(truths != vec2(true))); putB(truths.y | truths.x); // => 1 0 0 1 1
}
