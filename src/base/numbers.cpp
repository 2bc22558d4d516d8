#include "base/numbers.h"

#include <bit>

namespace umber {
namespace {

constexpr double kInfinity = __builtin_inf();
// No halfway point between two doubles has more significant digits, so later ones only break ties.
constexpr u32 kDecisiveDigits = 770;

// Large enough for kDecisiveDigits digits scaled past the smallest double.
class BigInteger {
 public:
  explicit BigInteger(u64 value) : limbs_{static_cast<u32>(value), static_cast<u32>(value >> 32)} { trim(); }

  bool isZero() const { return size_ == 0; }
  i32 bitCount() const { return static_cast<i32>(size_ * 32 - std::countl_zero(limbs_[size_ - 1])); }

  UMBER_NOINLINE void multiplyAdd(u32 factor, u32 addend) {
    u64 carry = addend;
    for (u32 i = 0; i < size_; i++, carry >>= 32) {
      carry += u64{limbs_[i]} * factor;
      limbs_[i] = static_cast<u32>(carry);
    }
    if (carry != 0) limbs_[size_++] = static_cast<u32>(carry);
  }

  // Returns the remainder.
  UMBER_NOINLINE u32 divide(u32 divisor) {
    u64 remainder = 0;
    for (u32 i = size_; i-- > 0; remainder %= divisor) {
      remainder = remainder << 32 | limbs_[i];
      limbs_[i] = static_cast<u32>(remainder / divisor);
    }
    trim();
    return static_cast<u32>(remainder);
  }

  // Multiplies by base^exponent, rounding down. Says whether that lost anything.
  UMBER_NOINLINE bool scale(u32 base, i32 exponent) {
    bool inexact = false;
    for (i32 left = exponent < 0 ? -exponent : exponent; left > 0;) {
      u32 power = 1;
      for (; left > 0 && power < 1 << 28; left--) power *= base;
      if (exponent > 0) {
        multiplyAdd(power, 0);
      } else {
        inexact |= divide(power) != 0;
      }
    }
    return inexact;
  }

  // For a value of 64 bits at most.
  u64 toU64() const { return u64{limbs_[1]} << 32 | limbs_[0]; }

 private:
  void trim() {
    while (size_ > 0 && limbs_[size_ - 1] == 0) size_--;
  }

  u32 size_ = 2;
  u32 limbs_[96];
};

// For an exponent that a normal double has.
double powerOfTwo(i32 exponent) { return std::bit_cast<double>(static_cast<u64>(exponent + 1023) << 52); }

i32 exponentOf(double value) { return static_cast<i32>(std::bit_cast<u64>(value) >> 52 & 0x7ff) - 1023; }

// To `digits` × 10^exponent, which is near the range of a double. `inexact` says that it is a little more.
double nearestDouble(BigInteger& digits, i32 exponent, bool inexact) {
  if (digits.isZero()) return 0;
  // 10^e is 5^e × 2^e. Each division by five costs less than 7/3 bits, and 64 must remain.
  const i32 headroom = max(0, 66 - digits.bitCount() + max(0, -exponent) * 7 / 3);
  digits.scale(2, headroom);
  inexact |= digits.scale(5, exponent);
  const i32 excess = digits.bitCount() - 64;
  inexact |= digits.scale(2, -excess);
  return composeDouble(digits.toU64(), exponent - headroom + excess, inexact);
}

// Whether `digits` × 10^exponent reads back as `value`.
bool readsBackAs(u64 digits, i32 exponent, double value, FloatFormat floatFormat) {
  // A double holds these digits and these powers of ten exactly, so one operation rounds as parsing does.
  constexpr i32 kLargestExactPower = 22;
  const i32 distance = max(exponent, -exponent);
  if (digits >> 53 != 0 || distance > kLargestExactPower) {
    BigInteger exact(digits);
    return roundTo(floatFormat, nearestDouble(exact, exponent, false)) == value;
  }
  double power = 1;
  for (i32 i = 0; i < distance; i++) power *= 10;
  const auto whole = static_cast<double>(digits);
  return roundTo(floatFormat, exponent < 0 ? whole / power : whole * power) == value;
}

// Lays out 0.digits × 10^point as JavaScript does.
UMBER_COLD void addDecimal(Text& text, Str digits, i32 point) {
  const i32 count = static_cast<i32>(digits.size());
  const bool scientific = point > 21 || point < -5;
  const i32 whole = scientific ? 1 : point;
  for (i32 i = min(0, whole - 1); i < max(count, whole); i++) {
    if (i == whole) text.add('.');
    text.add(i >= 0 && i < count ? digits[i] : '0');
  }
  if (scientific) text.add(point > 0 ? "e+" : "e").addSigned(point - 1);
}

}  // namespace

UMBER_NOINLINE i32 parseExponent(Str text) {
  i32 magnitude = 0;
  for (const char c : text) {
    if (c >= '0' && c <= '9' && magnitude < 100'000'000) magnitude = magnitude * 10 + (c - '0');
  }
  return !text.empty() && text[0] == '-' ? -magnitude : magnitude;
}

UMBER_NOINLINE double composeDouble(u64 significand, i32 exponent, bool inexact) {
  if (significand == 0) return 0;
  const i32 padding = std::countl_zero(significand);
  significand <<= padding;
  const i32 top = exponent - padding + 63;
  if (top > 1023) return kInfinity;
  const i32 dropped = 11 + max(0, -1022 - top);
  if (dropped > 64) return 0;
  // The leading one adds itself to the exponent field, and so does a carry out of the fraction.
  u64 bits = (significand >> 1 >> (dropped - 1)) + (static_cast<u64>(max(0, top + 1022)) << 52);
  const u64 rest = significand << (64 - dropped);
  constexpr u64 kHalf = u64{1} << 63;
  if (rest > kHalf || (rest == kHalf && (inexact || (bits & 1) != 0))) bits++;
  return std::bit_cast<double>(bits);
}

double parseDecimal(Str text) {
  BigInteger digits(0);
  u32 count = 0;
  i32 exponent = 0;
  bool inFraction = false;
  bool inexact = false;
  for (size_t i = 0; i < text.size(); i++) {
    const u32 digit = text[i] - '0';
    if (text[i] == '.') {
      inFraction = true;
    } else if (digit > 9) {
      exponent += parseExponent({text.data() + i + 1, text.size() - i - 1});
      break;
    } else if (count < kDecisiveDigits) {
      digits.multiplyAdd(10, digit);
      count += digits.isZero() ? 0 : 1;
      exponent -= inFraction ? 1 : 0;
    } else {
      inexact |= digit != 0;
      exponent += inFraction ? 0 : 1;
    }
  }
  const i32 magnitude = static_cast<i32>(count) + exponent;
  if (count == 0 || magnitude < -324) return 0;
  if (magnitude > 310) return kInfinity;
  if (exponent == 0 && count < 16) return static_cast<double>(digits.toU64());
  return nearestDouble(digits, exponent, inexact);
}

UMBER_COLD void addShortest(Text& text, double value, FloatFormat format) {
  if (__builtin_signbit(value) != 0) text.add('-');
  value = __builtin_fabs(value);
  if (value == 0 || !(value < kInfinity)) {
    text.add(value == 0 ? "0" : value == kInfinity ? "inf" : "nan");
    return;
  }

  // The first 18 or 19 digits of the exact value.
  const u64 fraction = std::bit_cast<u64>(value) & ((u64{1} << 52) - 1);
  BigInteger exact(exponentOf(value) < -1022 ? fraction * 2 : fraction | u64{1} << 52);
  const i32 twos = exponentOf(value) - 52;
  i32 exponent = ((exact.bitCount() + twos - 1) * 78'913 >> 18) - 17;  // 78913 / 2^18 is log10(2).
  exact.scale(2, max(0, twos - exponent));
  bool inexact = exact.scale(5, -exponent);
  inexact |= exact.scale(2, min(0, twos - exponent));
  const u64 leading = exact.toU64();

  // Tries ever more digits, and for each count the nearer neighbour first.
  u64 digits = 0;
  exponent += 18;
  for (u64 unit = 1'000'000'000'000'000'000;; unit /= 10, exponent--) {
    const u64 below = leading / unit;
    const u64 twiceRest = leading % unit * 2;
    const bool up = twiceRest > unit || (twiceRest == unit && (inexact || below % 2 != 0));
    digits = below + (up ? 1 : 0);
    if (unit == 1 || readsBackAs(digits, exponent, value, format)) break;
    digits = below + (up ? 0 : 1);
    if (readsBackAs(digits, exponent, value, format)) break;
  }
  for (; digits % 10 == 0; digits /= 10) exponent++;
  const Str spelled = Text().addUnsigned(digits).str();
  addDecimal(text, spelled, static_cast<i32>(spelled.size()) + exponent);
}

double roundTo(FloatFormat format, double value) {
  if (format == FloatFormat::F64) return value;
  value = static_cast<float>(value);
  if (format == FloatFormat::F32 || value != value) return value;
  if (__builtin_fabs(value) > largestFinite(format)) return __builtin_copysign(kInfinity, value);
  const double lastPlace = powerOfTwo(max(exponentOf(value), -14) - 10);
  return __builtin_trunc(value / lastPlace) * lastPlace;
}

u16 f16Bits(double value) {
  const u32 sign = __builtin_signbit(value) != 0 ? 0x8000 : 0;
  const i32 exponent = max(exponentOf(value), -14);
  if (exponent > 15) return static_cast<u16>(sign | (value == value ? 0x7c00 : 0x7e00));
  const auto significand = static_cast<u32>(__builtin_fabs(value) * powerOfTwo(10 - exponent));
  return static_cast<u16>(sign + ((exponent + 14) << 10) + significand);
}

double f16Value(u16 bits) {
  const i32 field = bits >> 10 & 31;
  const u32 fraction = bits & 0x3ff;
  double magnitude = (field == 0 ? fraction * 2 : fraction + 0x400) * powerOfTwo(field - 25);
  if (field == 31) magnitude = fraction == 0 ? kInfinity : __builtin_nan("");
  return (bits & 0x8000) != 0 ? -magnitude : magnitude;
}

}  // namespace umber
