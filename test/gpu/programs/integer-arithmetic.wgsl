const MIN = -2147483648;
const MAX = 2147483647;

@compute @workgroup_size(1) fn main() {
  // Division by zero and MIN / -1 give the dividend; the remainder is then zero.
  putI(I(7) / I(0)); putI(I(7) % I(0)); // => 7 0
  putU(U(7) / U(0)); putU(U(7) % U(0)); // => 7 0
  putI(I(MIN) / I(-1)); putI(I(MIN) % I(-1)); // => -2147483648 0
  putI(I(MIN) / -1); putI(I(MIN) % -1); putI(MIN / I(-1)); // => -2147483648 0 -2147483648
  putI4(vec4(I(-7), 7, MIN, 9) / vec4(I(2), -2, -1, 0)); // => -3 -3 -2147483648 9
  putI4(vec4(I(-7), 7, -7, 9) % vec4(I(3), -3, -3, 0)); // => -1 1 -1 0
  putI(I(-7) % 4); putI(I(-7) / 4); // => -3 -1
  putU2(U(9) / vec2(U(0), 2)); putU2(vec2(U(9), 4) % U(0)); // => 9 4 0 0
  putU(U(0xfffffffe) / U(2)); putU(U(0xffffffff) % U(10)); // => 0x7fffffff 5
  var x = I(12);
  x /= I(0); putI(x); x %= I(0); putI(x); // => 12 0

  // Overflow wraps.
  putI(I(MAX) + 1); putI(I(MIN) - 1); putI(I(65536) * 65537); // => -2147483648 2147483647 65536
  putI(-I(MIN)); putI(abs(I(MIN))); putU(abs(U(0x80000001))); // => -2147483648 -2147483648 0x80000001
  putB(I(MAX) + 1 > I(MAX)); // => 0

  // Shift counts are taken modulo 32.
  putI(I(1) << U(33)); putI(I(-16) >> U(34)); putU(U(0x80000000) >> U(63)); // => 2 -4 1
  putU2(vec2(U(1)) << vec2(U(32), 31)); putI(1 << U(31)); // => 1 0x80000000 -2147483648

  // Signedness picks the comparison.
  putB(I(-1) < I(1)); putB(U(0xffffffff) < U(1)); // => 1 0
  putI(min(I(-1), 1)); putU(min(U(0xffffffff), 1)); // => -1 1
  putI(clamp(I(5), I(9), I(2))); putU2(clamp(vec2(U(0), 99), vec2(U(9)), vec2(2u, 20))); // => 2 2 20
  putI3(sign(vec3(I(MIN), 0, 8))); // => -1 0 1
  putI(dot(vec3(I(MAX), 2, -3), vec3(2, 5, 1))); putU(dot(vec2(U(3), 4), vec2(5u, 6))); // => 5 39
}
