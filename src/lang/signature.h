// One overload of a built-in, compiled from the way that the specification writes it.
#pragma once

#include "lang/overloads.h"

namespace umber {

// What kind of type a parameter or a result has.
enum class Form : u8 {
  None,
  Lanes,  // A scalar, a vector or a matrix.
  Texture,
  ReadableTexture,  // A storage texture, with this access at least.
  WritableTexture,
  Sampler,
  ComparisonSampler,
  AtomicPointer,
  WideAtomicPointer,
  WorkgroupAtomicPointer,
  WorkgroupPointer,
  ArrayPointer,
  BufferPointer,
  // Results only.
  FrexpResult,
  ModfResult,
  ExchangeResult,
  Pointee,
  TemplateArgument,
  View,
};

constexpr bool isTexture(Form form) { return form >= Form::Texture && form <= Form::WritableTexture; }
constexpr bool isPointer(Form form) { return form >= Form::AtomicPointer && form <= Form::BufferPointer; }

// A number of rows or columns, or a variable for one. Width, the one in `T`, can also be 1.
enum class Extent : u8 { One = 1, Two, Three, Four, Width, N, C, R, K };

constexpr bool isVariable(Extent extent) { return extent > Extent::Four; }

struct Pattern {
  Form form = Form::None;
  ScalarSet scalars;  // The component types that it allows. Empty for the variable S.
  Extent columns = Extent::One;
  Extent rows = Extent::One;

  constexpr bool operator==(const Pattern&) const = default;
};

constexpr u32 textureBit(TextureKind kind, TextureShape shape) {
  return 1U << (index(kind) * 6 + (kind == TextureKind::External ? 0 : index(shape)));
}

inline constexpr u32 kMostPlainParameters = 3;

struct Signature {
  u32 textures = 0;  // A textureBit for each type that its texture parameter takes.
  ScalarSet scalars;
  u8 requiredCount = 0;
  u8 parameterCount = 0;
  // Set if its parameters are all S, T or vecN<S>, three at most, and its result is a scalar or such a
  // vector. Bit `b` then says that it takes vectors for the parameters in the bits of `b`, and scalars for
  // the others.
  u8 plainShapes = 0;
  Role roles[kMaxBuiltinParameters] = {};
  Pattern parameters[kMaxBuiltinParameters] = {};
  Pattern result;

  constexpr bool takes(u32 arguments) const {
    return requiredCount <= arguments && arguments <= parameterCount;
  }
};

// Where operands fit several, the earliest has the lowest conversion ranks.
Slice<const Signature> signaturesOf(Builtin builtin);

// The first signature of an operator that has plainShapes, for operands of some shapes. Empty if there is
// none.
struct PlainSignature {
  u8 position;
  ScalarSet scalars;
};
// `vectors` has a bit for each operand that is one. A unary operator's operand counts as both.
PlainSignature plainSignatureOf(Builtin op, u32 vectors);

// What a signature of the table was compiled from. signature_parser.h has the notation.
const char* notationOf(const Signature& signature);
const Signature& signatureOf(OverloadId overload);

enum class Mismatch : u8 { Form, Shape, Component };
using Mismatches = EnumSet<Mismatch, u8>;

// Binds the variables of one signature to the types of operands.
class Matcher {
 public:
  Matcher(const TypeTable& types, const Signature& signature)
      : types_(types), signature_(signature), scalars_(signature.scalars) {}

  // How `operand` fails to fit the parameter, given those accepted before it.
  Mismatches accept(u32 parameter, TypeId operand);

  // What S can still be.
  ScalarSet scalars() const { return scalars_; }
  u32 valueOf(Extent extent) const { return extents_[index(extent)]; }

 private:
  bool bind(Extent extent, u8 value);
  bool narrow(Pattern pattern, ScalarSet offered);
  Mismatches acceptOpaque(Pattern pattern, TypeId operand);

  const TypeTable& types_;
  const Signature& signature_;
  ScalarSet scalars_;
  u8 extents_[index(Extent::K) + 1] = {0, 1, 2, 3, 4};  // Zero until it is bound.
};

// Of the types that some operands all convert to, the one with the lowest rank. #conversion-rank
constexpr Scalar lowestRank(ScalarSet candidates) {
  if (candidates.hasAny({Scalar::I32, Scalar::U32})) candidates.remove(Scalar::AbstractFloat);
  return static_cast<Scalar>(__builtin_ctz(candidates.bits));
}

// Only a const-expression can be abstract.
constexpr ScalarSet eliminatedUnless(bool allConst) {
  return allConst ? ScalarSet() : ScalarSet(Scalar::AbstractInt, Scalar::AbstractFloat);
}

// "i32, u32 or f32"
Phrase listScalars(ScalarSet scalars);

}  // namespace umber
