enable f16;
const_assert 0x1F == 31 && 0XffffFFFFu == 4294967295u && 0x00000000000000000001 == 1;
const_assert 9223372036854775807 == 0x7fffffffffffffff && 2147483647i == 0x7fffffff;
const_assert .5 == 5e-1 && 5. == 5 && 01.5 == 1.5 && 1f == 1 && 2h == 2;
const_assert 0x1.8p1 == 3 && 0x.8 == 0.5 && 0x1p-149f > 0 && 0x1.ffcp15h == 65504;
// In a hexadecimal number with no exponent, 'f' is a digit.
const_assert 0x1.8f == 1.55859375;
// A tie goes to the even neighbour, unless any later digit breaks it.
const_assert 9007199254740993.0 == 9007199254740992.0;
const_assert 9007199254740993.000000000000000000001 == 9007199254740994.0;
const_assert 1e-400 == 0 && 0e999999999999 == 0 && 4.9406564584124654e-324 > 0;

// --- Out of range. A minus is an operator, not a part of the literal.
enable f16;
const a = 9223372036854775808;
//        ^^^^^^^^^^^^^^^^^^^ error[value-out-of-range]: '9223372036854775808' does not fit in 'abstract-int', whose largest value is 9223372036854775807
const b = -2147483648i;
//         ^^^^^^^^^^^ error[value-out-of-range]: '2147483648i' does not fit in 'i32', whose largest value is 2147483647
const c = 0x100000000u;
//        ^^^^^^^^^^^^ error[value-out-of-range]: '0x100000000u' does not fit in 'u32', whose largest value is 4294967295
const d = 3.5e38f;
//        ^^^^^^^ error[value-out-of-range]: '3.5e38f' does not fit in 'f32', whose largest value is 3.4028234663852886e+38
const e = 65505h;
//        ^^^^^^ error[value-out-of-range]: '65505h' does not fit in 'f16', whose largest value is 65504
const f = 1e309;
//        ^^^^^ error[value-out-of-range]: '1e309' does not fit in 'abstract-float', whose largest value is 1.7976931348623157e+308
const g = 0x1.000001p0f;
//        ^^^^^^^^^^^^^ error[value-out-of-range]: '0x1.000001p0f' cannot be represented exactly as 'f32'

// --- Misspelled.
const a = 012;
//        ^^^ error[invalid-literal]: '012' cannot have a leading zero; WGSL has no octal numbers
//   fix[const a = 10;]: if it is octal, as in C, write 10
//   fix[const a = 12;]: if it is decimal, remove the zero
const b = 1.0F;
//        ^^^^ error[invalid-literal]: '1.0F' is not a number: a float can end only in 'f' or 'h'
//   safe-fix[const b = 1.0f;]: replace it with '1.0f'
const c = 10U;
//        ^^^ error[invalid-literal]: '10U' is not a number: digits can be followed only by 'i', 'u', 'f' or 'h'
//   safe-fix[const c = 10u;]: replace it with '10u'
const d = 1.5u;
//        ^^^^ error[invalid-literal]: '1.5u' is not a number: a float can end only in 'f' or 'h'
const e = 1e;
//        ^^ error[invalid-literal]: '1e' is not a number: digits can be followed only by 'i', 'u', 'f' or 'h'
const f = 0x;
//        ^^ error[invalid-literal]: '0x' is not a number: digits can be followed only by 'i', 'u', 'f' or 'h'
const g = 1_000;
//        ^^^^^ error[invalid-literal]: '1_000' is not a number: digits cannot be grouped with '_'
//   safe-fix[const g = 1000;]: replace it with '1000'
