enable f16;

// Each step rounds to its type.
const_assert 16777216f + 1f == 16777216f && 16777216.0 + 1.0 == 16777217.0 && 2048h + 1h == 2048h;
const_assert 2051h == 2050 && f16(2051) == 2050 && 2048h + 3h == 2050 && 65504h % 11h == 10 && 65504h % 0.5h == 0;
const_assert ldexp(1e100, 500i) > 1e200;
const_assert 5.5 % 2.0 == 1.5 && -5.5 % 2.0 == -1.5;
const_assert round(2.5) == 2 && round(3.5) == 4 && trunc(-1.5) == -1 && ceil(-1.5) == -1 && fract(-0.25) == 0.75;
const_assert pow(10.0, 2.0) == 100 && log2(8.0) == 3 && exp2(-2.0) == 0.25 && inverseSqrt(4.0) == 0.5;
const_assert degrees(atan2(1.0, 0.0)) == 90 && radians(180.0) == acos(-1.0);
const_assert mix(2.0, 4.0, 0.25) == 2.5 && fma(2.0, 3.0, 1.0) == 7 && step(1.0, 1.0) == 1;
const_assert smoothstep(0.0, 2.0, 1.0) == 0.5 && smoothstep(2.0, 0.0, 3.0) == 0 && saturate(7.0) == 1;
const_assert frexp(12.0).fract == 0.75 && frexp(12.0).exp == 4 && ldexp(0.75, 4) == 12;
const_assert modf(-1.25).fract == -0.25 && modf(-1.25).whole == -1 && quantizeToF16(2049f) == 2048;

// Geometry.
const_assert length(vec2(3, 4)) == 5 && distance(1.0, -2.0) == 3 && normalize(vec2(0, -2)).y == -1;
const_assert all(cross(vec3(1, 0, 0), vec3(0, 1, 0)) == vec3(0, 0, 1));
const_assert all(reflect(vec2(1, -1), vec2(0, 1)) == vec2(1, 1));
const_assert all(refract(vec2(0, -1), vec2(0, 1), 0.5) == vec2(0, -1));
const_assert all(refract(vec2(1, 0), vec2(0, 1), 2) == vec2());
const_assert faceForward(vec2(1), vec2(1), vec2(1)).x == -1;

const m = mat3x2(1, 2, 3, 4, 5, 6);
const_assert all(m * vec3(1, 0, 2) == vec2(11, 14)) && all(vec2(1, 2) * m == vec3(5, 11, 17));
const_assert all((m * transpose(m))[1] == vec2(44, 56)) && (2 * m)[2].y == 12 && (m - m)[0].x == 0;
const_assert determinant(mat3x3(2, 0, 1, 1, 3, 2, 1, 1, 4)) == 18;

// Packing and reinterpretation.
const_assert pack4x8snorm(vec4(-2, -1, 0, 1)) == 0x7f008181 && pack2x16unorm(vec2(0.5, 9)) == 0xffff8000;
const_assert pack4xI8(vec4(-1, 256, 1, 2)) == 0x020100ff && pack4xI8Clamp(vec4(-999, 999, 0, 0)) == 0x7f80;
const_assert pack4xU8Clamp(vec4(999)) == 0xffffffff && pack2x16float(vec2(1, -2)) == 0xc0003c00;
const_assert all(unpack4x8snorm(0x7f008180) == vec4(-1, -1, 0, 1)) && unpack4xI8(0xff).x == -1;
const_assert dot4I8Packed(0xff02, 0x0303) == 3 && dot4U8Packed(0xff02, 0x0303) == 771;
const_assert bitcast<u32>(1f) == 0x3f800000 && bitcast<i32>(0xffffffffu) == -1 && bitcast<u32>(0xffffffff) > 0;
const_assert bitcast<vec2h>(0xc0003c00u).y == -2 && bitcast<vec2u>(vec4h(0, 0, 1, 0)).y == 0x3c00;

// --- Outside a domain
const a = sqrt(-1.0);
//        ^^^^^^^^^^ error[invalid-argument]: 'sqrt(-1.0)' is undefined: the argument must not be negative
const b = log(0f);
//        ^^^^^^^ error[invalid-argument]: 'log(0.0)' is undefined: the argument must be positive
const c = acos(vec2(0.5, 1.5));
//        ^^^^^^^^^^^^^^^^^^^^ error[invalid-argument]: 'acos(vec2(0.5, 1.5))' is undefined: the argument must be from -1 to 1
const d = atanh(1.0);
//        ^^^^^^^^^^ error[invalid-argument]: 'atanh(1.0)' is undefined: the argument must be strictly between -1 and 1
const e = acosh(0.5);
//        ^^^^^^^^^^ error[invalid-argument]: 'acosh(0.5)' is undefined: the argument must be at least 1
const f = pow(-2.0, 2.0);
//        ^^^^^^^^^^^^^^ error[invalid-argument]: 'pow(-2.0, 2.0)' is undefined: the base must be positive, or zero with a positive exponent
const g = normalize(vec3(0.0));
//        ^^^^^^^^^^^^^^^^^^^^ error[invalid-argument]: 'normalize(vec3(0.0, 0.0, 0.0))' is undefined: its length is zero
const h = 1.0 / 0.0;
//        ^^^^^^^^^ error[division-by-zero]: '1.0 / 0.0' is undefined: the divisor is zero
const i = bitcast<f32>(0x7f800000u);
//        ^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-argument]: 'bitcast<f32>(2139095040)' is undefined: the bits encode infinity or NaN
const j = unpack2x16float(0x7c00);
//        ^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-argument]: 'unpack2x16float(31744)' is undefined: the bits encode infinity or NaN

// --- Overflow, also on the way to a result that would fit
enable f16;
const a = 1e308 * 10;
//        ^^^^^^^^^^ error[value-out-of-range]: '1e+308 * 10.0' overflows 'abstract-float', which holds up to about 1.8e308
const b = exp(89f);
//        ^^^^^^^^ error[value-out-of-range]: 'exp(89.0)' overflows 'f32', which holds up to about 3.4e38
const c = 65504h + 32h;
//        ^^^^^^^^^^^^ error[value-out-of-range]: '65504.0 + 32.0' overflows 'f16', which holds up to 65504
const d = length(vec2(1e30f));
//        ^^^^^^^^^^^^^^^^^^^ error[value-out-of-range]: 'length(vec2<f32>(1e+30, 1e+30))' overflows 'f32', which holds up to about 3.4e38
const e = f32(1e39);
//        ^^^^^^^^^ error[value-out-of-range]: 1e+39 does not fit in 'f32', which holds up to about 3.4e38
const f = quantizeToF16(70000f);
//        ^^^^^^^^^^^^^^^^^^^^^ error[value-out-of-range]: 'quantizeToF16(70000.0)' overflows 'f16', which holds up to 65504
const g = pack2x16float(vec2(70000, 0));
//        ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[value-out-of-range]: 'pack2x16float(vec2<f32>(70000.0, 0.0))' overflows 'f16', which holds up to 65504
const h: array<f16, 2> = array(1, 65536);
//                       ^^^^^^^^^^^^^^^ error[value-out-of-range]: 65536 does not fit in 'f16', which holds up to 65504

// --- A hexadecimal literal with a suffix is exact, even where a double would round it
const a = 0x1.fffffffffffff8p0f;
//        ^^^^^^^^^^^^^^^^^^^^^ error[value-out-of-range]: '0x1.fffffffffffff8p0f' cannot be represented exactly as 'f32'
const b = 0x1p-1100f;
//        ^^^^^^^^^^ error[value-out-of-range]: '0x1p-1100f' cannot be represented exactly as 'f32'
const c = 0x1.fffffffffffff8p0 + 0x0p-1100f + 0x1.000000000000000000p0f;
