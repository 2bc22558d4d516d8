@compute @workgroup_size(1) fn main() {
  let unsigned = vec4(U(0), 1, 0x00f0, 0x80000000);
  let signed = vec4(I(0), -1, 0x00f0, -16);
  putU4(countLeadingZeros(unsigned)); putI4(countLeadingZeros(signed)); // => 32 31 24 0  32 0 24 0
  putU4(countTrailingZeros(unsigned)); putI4(countTrailingZeros(signed)); // => 32 0 4 31  32 0 4 4
  putU4(firstLeadingBit(unsigned)); putI4(firstLeadingBit(signed)); // => 0xffffffff 0 7 31  -1 -1 7 3
  putU4(firstTrailingBit(unsigned)); putI4(firstTrailingBit(signed)); // => 0xffffffff 0 4 31  -1 0 4 4
  putI4(countOneBits(signed)); putU(reverseBits(U(6))); // => 0 32 4 28 0x60000000

  // The offset is clamped to 32, and the count to what is left.
  putU(extractBits(U(0xabcd1234), U(4), U(8))); putI(extractBits(I(0xf0), U(4), U(4))); // => 0x23 -1
  putU(extractBits(U(0xabcd1234), U(24), U(100))); putU(extractBits(U(0xabcd1234), U(40), U(4))); // => 0xab 0
  putU(extractBits(U(0xabcd1234), U(0), U(32))); putI(extractBits(I(-1), U(5), U(0))); // => 0xabcd1234 0
  putU(extractBits(U(0xabcd1234), U(16), U(0xfffffff8))); // => 0xabcd
  putU(insertBits(U(0xffffffff), 0, U(4), U(8))); putU(insertBits(U(0), 0xfff, U(28), U(9))); // => 0xfffff00f 0xf0000000
  putU2(insertBits(vec2(U(5)), vec2(7), U(33), U(2))); putU(insertBits(U(5), 9, U(0), U(99))); // => 5 5 9

  putU(pack4xI8(vec4(I(-1), 2, 0x181, -128))); putU(pack4xU8(vec4(U(1), 2, 0x103, 255))); // => 0x808102ff 0xff030201
  putU(pack4xI8Clamp(vec4(I(-200), 200, -1, 3))); putU(pack4xU8Clamp(vec4(U(256), 0xffffffff, 0, 3))); // => 0x03ff7f80 0x0300ffff
  putI4(unpack4xI8(U(0x80ff7f01))); putU4(unpack4xU8(U(0x80ff7f01))); // => 1 127 -1 -128  1 127 255 128
  putI(dot4I8Packed(U(0x80ff0201), U(0x80020304))); putU(dot4U8Packed(U(0x80ff0201), U(0x80020304))); // => 16392 16904

  putU(pack4x8unorm(vec4(F(-1), 0.2, 1, 9))); putU(pack4x8snorm(vec4(F(-9), 0, 1, 9))); // => 0xffff3300 0x7f7f0081
  putU(pack2x16unorm(vec2(F(0.2), 2))); putU(pack2x16snorm(vec2(F(-2), 1))); // => 0xffff3333 0x7fff8001
  putU(pack2x16float(vec2(F(1), -2))); putF2(unpack2x16float(U(0xc0003c00))); // => 0xc0003c00 1 -2
  putF4(unpack4x8snorm(U(0x80817f00))); putF4(unpack4x8unorm(U(0xff330000))); // ~> 0 1 -1 -1  0 0 0.2 1
  putF2(unpack2x16snorm(U(0x80007fff))); putF2(unpack2x16unorm(U(0xffff3333))); // ~> 1 -1 0.2 1
}
