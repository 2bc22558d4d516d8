// Constant evaluation, the same at module creation and at pipeline creation.
#pragma once

#include "base/numbers.h"
#include "diag/codes.h"
#include "lang/overloads.h"
#include "lang/swizzle.h"

namespace umber {

class Arithmetic;

struct EvaluationError {
  static constexpr u32 kWholeExpression = ~0U;
  Code code{};
  Str message;                     // It shows the values.
  u32 operand = kWholeExpression;  // The one at fault.
};

// Nearly every conversion is of a literal that is well within its new type. If this is one, gives the result.
UMBER_INLINE bool fitsPlainly(const Constant& value, TypeId to, Lane& converted) {
  if (value.type == kAbstractFloat && to == kF32) {
    converted.f = static_cast<float>(value.asFloat());
    return __builtin_fabs(value.asFloat()) <= largestFinite(FloatFormat::F32);
  }
  // An f32 holds any integer of 24 bits exactly.
  if (value.type != kAbstractInt || value.asInteger() >> 24 != 0) return false;
  converted = to == kF32 ? Lane{.f = static_cast<double>(value.asInteger())} : value.lanes()[0];
  return to == kI32 || to == kU32 || to == kF32;
}

// A null or false result means that `error()` says why.
class Evaluator {
 public:
  Evaluator(const TypeTable& types, ExtensionSet available) : types_(types), available_(available) {}

  // An automatic conversion, or the explicit one that `T(e)` makes of a scalar, vector or matrix.
  // Parts that a value shares are converted once.
  const Constant* convert(const Constant* value, TypeId to);

  // `T(arguments)`: a zero value, a conversion, a splat, or a composite of its parts. The call is
  // well typed, and automatic conversions have been applied.
  const Constant* construct(TypeId type, Slice<const Operand> arguments);

  const Constant* swizzle(const Constant* vector, Swizzle components) const;

  // An operator or a @const function, whose operands are all known and have the overload's types.
  const Constant* call(OverloadId overload, TypeId result, Slice<const Operand> operands);

  // The rules on single arguments of a built-in that constrainsArguments, for a call that is not
  // evaluated as a whole: divisors, shift counts, clamp's bounds, texture offsets and the like,
  // and that an argument which must be a const-expression is one. The value of a pointer to an
  // override-sized buffer, if it has one, is the buffer's size.
  bool checkArguments(OverloadId overload, TypeId result, Slice<const Operand> operands);

  const EvaluationError& error() const { return error_; }

 private:
  const Constant* convertLanes(const Constant* value, TypeId to);
  const Constant* convertElements(const Constant* value, TypeId to);
  void reportFault(Builtin builtin, TypeId result, Slice<const Operand> operands,
                   const Arithmetic& arithmetic);

  const TypeTable& types_;
  ExtensionSet available_;
  EvaluationError error_;
  // Arrays and structs that have been converted: the map gives a place in the list, counting from 1.
  IntMap conversionPlaces_;
  Vec<const Constant*> conversions_;
};

}  // namespace umber
