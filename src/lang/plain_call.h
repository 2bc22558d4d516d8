// Overload resolution for the calls that most of a shader is made of: a few scalars and vectors, given to
// signatures that have `plainShapes`. It answers as `resolveOverload` does, or leaves the call to that.
#pragma once

#include <array>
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
    phase_ = max(phase_, phase);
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
      const ScalarSet candidates = (signature.scalars & scalars_) - eliminatedUnless(phase_ == Phase::Const);
      if (candidates.empty() || signature.parameterCount != count_) break;
      const Pattern result = signature.result;
      scalar_ = lowestRank(candidates);
      result_ = vectorType(result.scalars.empty() ? scalar_ : lowestRank(result.scalars),
                           result.rows == Extent::One ? 1 : width);
      return overloadAt(builtin, position);
    }
    return OverloadId::None;
  }

  Phase phase() const { return phase_; }  // The latest.
  // These two hold once it is resolved.
  TypeId result() const { return result_; }
  Scalar scalar() const { return scalar_; }  // What the components of each operand convert to.

 private:
  static constexpr u32 kScalarWidth = 1U << 1;

  u32 count_ = 0;
  u32 vectors_ = 0;                       // A bit for each operand that is one.
  u32 widths_ = kScalarWidth;             // A bit for each width among them.
  ScalarSet scalars_ = ScalarSet::all();  // What they all convert to.
  Phase phase_ = Phase::Const;
  Scalar scalar_{};
  TypeId result_{};
};

// What two scalars or vectors have in common, looked up since working it out takes a hundred instructions.
class OperandPair {
 public:
  OperandPair() = default;
  consteval OperandPair(TypeId left, TypeId right) {
    const Scalar scalar = max(scalarOf(left), scalarOf(right));
    const u32 width = max(widthOf(left), widthOf(right));
    for (const TypeId each : {left, right}) {
      if (!automaticConversions(scalarOf(each)).has(scalar) || (widthOf(each) != 1 && widthOf(each) != width))
        return;
    }
    bits_ = static_cast<u8>(index(vectorType(scalar, width)) << 2 | (widthOf(right) > 1 ? 2 : 0) |
                            (widthOf(left) > 1 ? 1 : 0));
  }

  // The wider of the two, with components that both convert to. Error if there is none.
  TypeId common() const { return static_cast<TypeId>(bits_ >> 2); }
  u32 vectors() const { return bits_ & 3; }

 private:
  u8 bits_ = 0;
};

inline constexpr auto kOperandPairs = []() consteval {
  std::array<std::array<OperandPair, kFirstMatrixId>, kFirstMatrixId> pairs{};
  for (u32 left = kFirstVectorId; left < kFirstMatrixId; left++) {
    for (u32 right = kFirstVectorId; right < kFirstMatrixId; right++)
      pairs[left][right] = {TypeId{left}, TypeId{right}};
  }
  return pairs;
}
();

struct PlainOperation {
  OverloadId overload = OverloadId::None;  // If this cannot tell.
  Scalar scalar{};                         // What the components of both operands convert to.
  TypeId result{};
};

// As PlainCall, for an operator. A unary one is given its operand twice. An operand of an abstract type is a
// const-expression, so phases do not matter.
UMBER_INLINE PlainOperation resolvePlainOperator(Builtin op, TypeId left, TypeId right) {
  if (index(left) >= kFirstMatrixId || index(right) >= kFirstMatrixId) return {};
  const OperandPair pair = kOperandPairs[index(left)][index(right)];
  const TypeId common = pair.common();
  const PlainSignature signature = plainSignatureOf(op, pair.vectors());
  if (common == TypeId::Error || !signature.scalars.has(scalarOf(common))) return {};
  return {overloadAt(op, signature.position), scalarOf(common),
          isComparison(op) ? vectorType(Scalar::Bool, widthOf(common)) : common};
}

}  // namespace umber
