#include "lang/arithmetic.h"

#include <bit>

#include "lang/math/elementary.h"

namespace umber {
namespace {

constexpr double kPi = 0x1.921fb54442d18p+1;

constexpr Lane truth(bool value) { return {value ? 1 : 0}; }

}  // namespace

UMBER_COLD Lane Arithmetic::overflowIn(Scalar scalar) {
  if (!failed_) overflowed_ = scalar;
  failed_ = true;
  return {};
}

UMBER_COLD Lane Arithmetic::outsideDomain(const char* rule) {
  if (!failed_) brokenRule_ = rule;
  failed_ = true;
  return {};
}

// #floating-point-rounding-and-overflow
Lane Arithmetic::rounded(Scalar scalar, double value) {
  value = roundTo(formatOf(scalar), value);
  return __builtin_isfinite(value) ? Lane{.f = value} : overflowIn(scalar);
}

Lane Arithmetic::integer(i64 value) const {
  if (scalar_ == Scalar::I32) return {static_cast<i32>(value)};
  return {scalar_ == Scalar::U32 ? static_cast<u32>(value) : value};
}

Lane Arithmetic::convert(Lane value, Scalar from) {
  if (isFloat(scalar_)) {
    const double exact = isFloat(from) ? value.f : static_cast<double>(value.i);
    return __builtin_fabs(exact) <= largestFinite(formatOf(scalar_)) ? real(exact) : overflow();
  }
  if (scalar_ == Scalar::Bool) return truth(isFloat(from) ? value.f != 0 : value.i != 0);
  if (!isFloat(from)) {
    const Lane wrapped = integer(value.i);
    return from == Scalar::AbstractInt && wrapped.i != value.i ? overflow() : wrapped;
  }
  // It saturates at the nearest integer that both types hold.
  const double limit = scalar_ == Scalar::I32 ? 0x1p31 : 0x1p32;
  const double highest = limit - (from == Scalar::F32 ? limit * 0x1p-24 : 1);
  return {static_cast<i64>(max(scalar_ == Scalar::I32 ? -limit : 0, min(value.f, highest)))};
}

Lane Arithmetic::binary(Builtin builtin, Lane a, Lane b) {
  const Lane operands[] = {a, b, {}};
  return apply(builtin, operands);
}

Lane Arithmetic::apply(Builtin builtin, const Lane* x) {
  using enum Builtin;
  const bool less = isLess(scalar_, x[0], x[1]);
  const bool greater = isLess(scalar_, x[1], x[0]);
  switch (builtin) {
    case Equal: return truth(less == greater);
    case NotEqual: return truth(less != greater);
    case Less: return truth(less);
    case LessEqual: return truth(!greater);
    case Greater: return truth(greater);
    case GreaterEqual: return truth(!less);
    case Max: return x[less ? 1 : 0];
    case Min: return x[greater ? 1 : 0];
    case Clamp: return less ? x[1] : binary(Min, x[0], x[2]);
    case Select: return x[x[2].i];
    default: return isFloat(scalar_) ? applyToFloats(builtin, x) : applyToIntegers(builtin, x);
  }
}

// A function that the specification defines by a formula follows it step by step, because an overflow
// on the way is an error too.
UMBER_COLD Lane Arithmetic::applyToFloats(Builtin builtin, const Lane* x) {
  using enum Builtin;
  namespace math = elementary;
  const double a = x[0].f;
  const double b = x[1].f;
  const double size = __builtin_fabs(a);
  constexpr Lane kOne{.f = 1};

  const char* rule = nullptr;
  switch (builtin) {
    case Divide:
    case Remainder: rule = b == 0 ? "the divisor is zero" : nullptr; break;
    case Acos:
    case Asin: rule = size > 1 ? "the argument must be from -1 to 1" : nullptr; break;
    case Acosh: rule = a < 1 ? "the argument must be at least 1" : nullptr; break;
    case Atanh: rule = size >= 1 ? "the argument must be strictly between -1 and 1" : nullptr; break;
    case Sqrt: rule = a < 0 ? "the argument must not be negative" : nullptr; break;
    case InverseSqrt:
    case Log:
    case Log2: rule = a <= 0 ? "the argument must be positive" : nullptr; break;
    case Pow:
      rule = a < 0 || (a == 0 && b <= 0) ? "the base must be positive, or zero with a positive exponent"
                                         : nullptr;
      break;
    default: break;
  }
  if (rule != nullptr) return outsideDomain(rule);

  double exact = 0;
  switch (builtin) {
    case Negate: exact = -a; break;
    case Add: exact = a + b; break;
    case Subtract: exact = a - b; break;
    case Multiply: exact = a * b; break;
    case Divide: exact = a / b; break;
    case Remainder:
      // In f16 the quotient would often overflow, or lose its last whole digits.
      if (scalar_ == Scalar::F16) return real(Arithmetic(Scalar::F32).apply(builtin, x).f);
      return subtract(x[0], multiply(x[1], {.f = __builtin_trunc(divide(x[0], x[1]).f)}));
    case Abs: exact = size; break;
    case Acos: exact = math::acos(a); break;
    case Acosh: exact = math::acosh(a); break;
    case Asin: exact = math::asin(a); break;
    case Asinh: exact = math::asinh(a); break;
    case Atan: exact = math::atan2(a, 1); break;
    case Atanh: exact = math::atanh(a); break;
    case Atan2: exact = math::atan2(a, b); break;
    case Ceil: exact = __builtin_ceil(a); break;
    case Cos: exact = math::cos(a); break;
    case Cosh: exact = math::cosh(a); break;
    case Degrees: exact = a * (180 / kPi); break;
    case Exp: exact = math::exp(a); break;
    case Exp2: exact = math::exp2(a); break;
    case Floor: exact = __builtin_floor(a); break;
    case Fma: return add(multiply(x[0], x[1]), x[2]);
    case Fract: exact = a - __builtin_floor(a); break;
    case InverseSqrt: exact = 1 / __builtin_sqrt(a); break;
    case Ldexp: exact = math::ldexp(a, x[1].i); break;
    case Log: exact = math::log(a); break;
    case Log2: exact = math::log2(a); break;
    case Mix: return add(multiply(x[0], subtract(kOne, x[2])), multiply(x[1], x[2]));
    case Pow: exact = math::pow(a, b); break;
    case QuantizeToF16: return rounded(Scalar::F16, a);
    case Radians: exact = a * (kPi / 180); break;
    case Round: exact = __builtin_rint(a); break;
    case Saturate: exact = max(0.0, min(a, 1.0)); break;
    case Sign: exact = a == 0 ? 0 : __builtin_copysign(1, a); break;
    case Sin: exact = math::sin(a); break;
    case Sinh: exact = math::sinh(a); break;
    case Smoothstep: {
      const Lane t = binary(Saturate, divide(subtract(x[2], x[0]), subtract(x[1], x[0])), {});
      return multiply(multiply(t, t), real(3 - 2 * t.f));
    }
    case Sqrt: exact = __builtin_sqrt(a); break;
    case Step: exact = a <= b ? 1 : 0; break;
    case Tan: exact = math::tan(a); break;
    case Tanh: exact = math::tanh(a); break;
    default: exact = __builtin_trunc(a); break;
  }
  return real(exact);
}

Lane Arithmetic::applyToIntegers(Builtin builtin, const Lane* x) {
  using enum Builtin;
  const i64 a = x[0].i;
  const i64 b = x[1].i;
  const auto negated = static_cast<i64>(0 - static_cast<u64>(a));
  i64 result = 0;
  bool overflows = false;
  switch (builtin) {
    case Negate: result = negated; break;
    case Abs: result = a < 0 ? negated : a; break;
    case Sign: result = max<i64>(-1, min<i64>(a, 1)); break;
    case Not: result = a ^ 1; break;
    case Complement: result = ~a; break;
    case LogicalAnd:
    case And: result = a & b; break;
    case LogicalOr:
    case Or: result = a | b; break;
    case Xor: result = a ^ b; break;
    case Add: overflows = __builtin_add_overflow(a, b, &result); break;
    case Subtract: overflows = __builtin_sub_overflow(a, b, &result); break;
    case Multiply: overflows = __builtin_mul_overflow(a, b, &result); break;
    case Divide:
    case Remainder:
      // The rules on arguments have excluded zero. Only the most negative value is its own negation.
      if (b == -1 && a != 0 && integer(negated).i == a) return overflow();
      result = builtin == Divide ? a / b : a % b;
      break;
    case ShiftLeft: return shiftLeft(a, b);
    case ShiftRight: result = a >> min<i64>(b, 63); break;
    default: return applyToBits(builtin, x);
  }
  return overflows && scalar_ == Scalar::AbstractInt ? overflow() : integer(result);
}

// No bit that matters may be shifted out, even of a concrete integer. #bit-expr
Lane Arithmetic::shiftLeft(i64 value, i64 count) {
  if (count > 63) return value == 0 ? Lane{} : overflow();
  const Lane shifted = integer(value << count);
  return shifted.i >> count == value ? shifted : overflow();
}

UMBER_COLD Lane Arithmetic::applyToBits(Builtin builtin, const Lane* x) const {
  using enum Builtin;
  const i64 a = x[0].i;
  const auto bits = static_cast<u32>(a);
  i64 result = 0;
  switch (builtin) {
    case CountLeadingZeros: result = std::countl_zero(bits); break;
    case CountOneBits: result = std::popcount(bits); break;
    case CountTrailingZeros: result = std::countr_zero(bits); break;
    case FirstLeadingBit: result = 31 - std::countl_zero(a < 0 ? ~bits : bits); break;
    case FirstTrailingBit: result = bits == 0 ? -1 : std::countr_zero(bits); break;
    case ExtractBits: {
      const i64 count = x[2].i;
      if (count != 0) result = integer(a << (32 - x[1].i - count)).i >> (32 - count);
      break;
    }
    case InsertBits: {
      const i64 mask = ((i64{1} << x[3].i) - 1) << x[2].i;
      result = (a & ~mask) | (x[1].i << x[2].i & mask);
      break;
    }
    default:
      for (u32 bit = 0; bit < 32; bit++) result = result << 1 | (bits >> bit & 1);
  }
  return integer(result);
}

}  // namespace umber
