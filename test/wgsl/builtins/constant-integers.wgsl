// Concrete integers wrap.
const_assert 2147483647i + 1i == -2147483647i - 1i;
const_assert 0u - 1u == 0xffffffffu && 0xffffffffu * 0xffffffffu == 1u;
const_assert -i32(-2147483648) == -2147483648 && abs(i32(-2147483648)) == -2147483648;
const_assert -7 / 2 == -3 && -7 % 2 == -1 && 7u % 4u == 3u;
const_assert 1 << 62 == 4611686018427387904 && -1 << 63 < 0 && 0 << 100 == 0;
const_assert -8 >> 100 == -1 && -8i >> 1 == -4 && 0x80000000u >> 31 == 1;
const_assert ~0u == 0xffffffffu && ~5 == -6 && (6 & 3 ) == 2 && (6 | 3) == 7 && (6 ^ 3) == 5;
const_assert sign(-9) == -1 && clamp(9, 1, 3) == 3 && min(1u, 0xffffffffu) == 1 && max(-1i, 1i) == 1;
const_assert dot(vec3(1, 2, 3), vec3(4, 5, 6)) == 32;
const_assert all(select(vec2(1, 2), vec2(3, 4), vec2(true, false)) == vec2(3, 2));

// Bits.
const_assert countLeadingZeros(0u) == 32 && countTrailingZeros(8) == 3 && countOneBits(-1) == 32;
const_assert firstLeadingBit(-1) == -1 && firstLeadingBit(-5) == 2 && firstLeadingBit(0u) == 0xffffffffu;
const_assert firstTrailingBit(0) == -1 && firstTrailingBit(12u) == 2 && reverseBits(1) == -2147483648;
const_assert extractBits(0xf0, 4, 4) == -1 && extractBits(0xf0u, 4, 4) == 15 && extractBits(-1, 32, 0) == 0;
const_assert insertBits(0u, 0xffu, 4, 4) == 0xf0 && insertBits(1, -2, 0, 32) == -2;

// Conversions saturate at a value that both types hold.
const_assert i32(1e20f) == 2147483520 && u32(1e20f) == 4294967040 && i32(1e20) == 2147483647;
const_assert u32(-1.5) == 0 && i32(-1.9) == -1 && u32(-1i) == 0xffffffffu && i32(true) == 1 && !bool(-0.0);

// --- Overflow
const sum = 9223372036854775807 + 1;
//          ^^^^^^^^^^^^^^^^^^^^^^^ error[value-out-of-range]: '9223372036854775807 + 1' overflows 'abstract-int', which holds 64-bit integers
const product = 4294967296 * 4294967296;
//              ^^^^^^^^^^^^^^^^^^^^^^^ error[value-out-of-range]: '4294967296 * 4294967296' overflows 'abstract-int', which holds 64-bit integers
const quotient = i32(-2147483648) / -1;
//               ^^^^^^^^^^^^^^^^^^^^^ error[value-out-of-range]: '-2147483648 / -1' overflows 'i32', which holds -2147483648 to 2147483647
const remainder = (-9223372036854775807 - 1) % -1;
//                ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[value-out-of-range]: '-9223372036854775808 % -1' overflows 'abstract-int', which holds 64-bit integers
const intoTheSign = 1i << 31;
//                  ^^^^^^^^ error[value-out-of-range]: '1 << 31' overflows 'i32', which holds -2147483648 to 2147483647
const outOfTheTop = 3u << 31;
//                  ^^^^^^^^ error[value-out-of-range]: '3 << 31' overflows 'u32', which holds 0 to 4294967295
const tooFar = 1 << 64;
//             ^^^^^^^ error[value-out-of-range]: '1 << 64' overflows 'abstract-int', which holds 64-bit integers
const narrowed = i32(2147483648);
//               ^^^^^^^^^^^^^^^ error[value-out-of-range]: 2147483648 does not fit in 'i32', which holds -2147483648 to 2147483647
const negative = vec2u(1, -1);
//                        ^^ error[value-out-of-range]: -1 does not fit in 'u32', which holds 0 to 4294967295
