// The component-wise operators and built-in functions, on single lanes.
#pragma once

#include "base/numbers.h"
#include "lang/builtin_names.h"
#include "lang/constant.h"

namespace umber {

constexpr FloatFormat formatOf(Scalar scalar) {
  return scalar == Scalar::F32   ? FloatFormat::F32
         : scalar == Scalar::F16 ? FloatFormat::F16
                                 : FloatFormat::F64;
}

// Computes in one scalar type, rounding after every step. A step that fails gives zero and leaves a
// fault, so a formula is written straight through and judged once.
class Arithmetic {
 public:
  explicit Arithmetic(Scalar scalar) : scalar_(scalar) {}

  // `x` holds one lane of each operand.
  Lane apply(Builtin builtin, const Lane* x);

  Lane add(Lane a, Lane b) { return binary(Builtin::Add, a, b); }
  Lane subtract(Lane a, Lane b) { return binary(Builtin::Subtract, a, b); }
  Lane multiply(Lane a, Lane b) { return binary(Builtin::Multiply, a, b); }
  Lane divide(Lane a, Lane b) { return binary(Builtin::Divide, a, b); }

  // The lane for an exact result: a float is rounded, and a concrete integer wraps.
  Lane real(double value) { return rounded(scalar_, value); }
  Lane rounded(Scalar scalar, double value);
  Lane integer(i64 value) const;
  // The same for a value of another type. #floating-point-conversion
  Lane convert(Lane value, Scalar from);

  Lane overflow() { return overflowIn(scalar_); }
  // `rule` completes "is undefined: ".
  Lane outsideDomain(const char* rule);

  Scalar scalar() const { return scalar_; }
  bool failed() const { return failed_; }
  // The first fault: the rule that it broke, or else the type that it overflowed.
  const char* brokenRule() const { return brokenRule_; }
  Scalar overflowed() const { return overflowed_; }

 private:
  Lane binary(Builtin builtin, Lane a, Lane b);
  Lane applyToFloats(Builtin builtin, const Lane* x);
  Lane applyToIntegers(Builtin builtin, const Lane* x);
  Lane applyToBits(Builtin builtin, const Lane* x) const;
  Lane shiftLeft(i64 value, i64 count);
  Lane overflowIn(Scalar scalar);

  Scalar scalar_;
  bool failed_ = false;
  Scalar overflowed_{};
  const char* brokenRule_ = nullptr;
};

// Whether a < b.
constexpr bool isLess(Scalar scalar, Lane a, Lane b) { return isFloat(scalar) ? a.f < b.f : a.i < b.i; }

}  // namespace umber
