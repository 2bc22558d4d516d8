// Overload resolution for the calls that most of a shader is made of: a few scalars and vectors, given to
// signatures that have `plainShapes`. It answers as `resolveOverload` does, or leaves the call to that.
#pragma once

#include <bit>

#include "lang/signature.h"

namespace umber {

class PlainCall {
 public:
  // False if the call is not a plain one.
  UMBER_INLINE bool add(TypeId operand, Phase phase) {
    if (!isScalarOrVector(operand) || count_ == kMostPlainParameters) return false;
    scalars_ = scalars_ & automaticConversions(scalarOf(operand));
    vectors_ |= (widthOf(operand) > 1 ? 1U : 0U) << count_++;
    widths_ |= 1U << widthOf(operand);
    phases_.add(phase);
    return true;
  }

  // None if this cannot tell.
  UMBER_INLINE OverloadId resolve(Builtin builtin) {
    const u32 width = std::bit_width(widths_) - 1;
    if ((widths_ & ~kScalarWidth & ~(1U << width)) != 0) return OverloadId::None;
    const Slice<const Signature> signatures = signaturesOf(builtin);
    for (u32 position = 0; position < signatures.size() && signatures[position].plainShapes != 0;
         position++) {
      const Signature& signature = signatures[position];
      if ((signature.plainShapes >> vectors_ & 1) == 0) continue;
      const ScalarSet candidates = (signature.scalars & scalars_) - eliminatedUnless(phases_ == Phase::Const);
      if (candidates.empty() || signature.parameterCount != count_) break;
      const Pattern result = signature.result;
      scalar_ = lowestRank(candidates);
      result_ = vectorType(result.scalars.empty() ? scalar_ : lowestRank(result.scalars),
                           result.rows == Extent::One ? 1 : width);
      return overloadAt(builtin, position);
    }
    return OverloadId::None;
  }

  Phases phases() const { return phases_; }
  // These two hold once it is resolved.
  TypeId result() const { return result_; }
  TypeId parameterFor(TypeId operand) const { return vectorType(scalar_, widthOf(operand)); }

 private:
  static constexpr u32 kScalarWidth = 1U << 1;

  u32 count_ = 0;
  u32 vectors_ = 0;                       // A bit for each operand that is one.
  u32 widths_ = kScalarWidth;             // A bit for each width among them.
  ScalarSet scalars_ = ScalarSet::all();  // What they all convert to.
  Phases phases_;
  Scalar scalar_{};
  TypeId result_{};
};

}  // namespace umber
