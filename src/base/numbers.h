// Conversion between text and floating point, without the C library's large routines.
#pragma once

#include "base/text.h"

namespace umber {

enum class FloatFormat : u8 { F16, F32, F64 };

// The double nearest to unsigned decimal text such as "12.5e-3". Infinity if it overflows.
double parseDecimal(Str text);

// The value of an optional sign and digits. It saturates far beyond the range of any exponent.
i32 parseExponent(Str text);

// The double nearest to significand × 2^exponent. `inexact` says that the true value is slightly more.
double composeDouble(u64 significand, i32 exponent, bool inexact);

// The shortest decimal that reads back as `value` in `format`, spelled as JSON allows: 1, 0.25, 1e+30.
void addShortest(Text& text, double value, FloatFormat format);

// The nearest f32, or that cut toward zero to an f16. Infinity if it overflows. WGSL allows either
// neighbour, and this choice gives constants, and so verdicts, the bits that they have in Chrome.
double roundTo(FloatFormat format, double value);

constexpr double largestFinite(FloatFormat format) {
  if (format == FloatFormat::F16) return 65504.0;
  return format == FloatFormat::F32 ? 0x1.fffffep+127 : 0x1.fffffffffffffp+1023;
}

// The binary16 encoding of a value that f16 holds exactly, and the value of an encoding.
u16 f16Bits(double value);
double f16Value(u16 bits);

}  // namespace umber
