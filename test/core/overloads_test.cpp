#include "lang/overloads.h"

#include <gtest/gtest.h>

#include <string>

#include "lang/plain_call.h"

namespace umber {
namespace {

class Overloads : public testing::Test {
 protected:
  // "parameters -> result", or "none".
  std::string resolve(Builtin builtin, std::vector<Operand> operands,
                      TypeId templateArgument = TypeId::Void) {
    Resolution resolution{};
    const Slice<const Operand> slice{operands.data(), static_cast<u32>(operands.size())};
    if (!resolveOverload(types_, builtin, templateArgument, slice, resolution)) return "none";
    EXPECT_EQ(builtinOf(resolution.overload), builtin);
    std::string text;
    for (u32 i = 0; i < slice.size(); i++) text += std::string(types_.name(resolution.parameters[i])) + " ";
    return text + "-> " + std::string(types_.name(resolution.result));
  }

  static Operand known(TypeId type) { return {type, Phase::Const, nullptr}; }
  static Operand late(TypeId type, Phase phase = Phase::Runtime) { return {type, phase, nullptr}; }

  Arena arena_;
  ArenaScope scope_{arena_};
  SymbolTable symbols_;
  TypeTable types_{symbols_};
};

TEST_F(Overloads, TheLowestRankWins) {
  EXPECT_EQ(resolve(Builtin::Add, {known(kAbstractInt), known(kAbstractFloat)}),
            "abstract-float abstract-float -> abstract-float");
  EXPECT_EQ(resolve(Builtin::Sin, {known(kAbstractInt)}), "abstract-float -> abstract-float");
  EXPECT_EQ(resolve(Builtin::CountOneBits, {known(kAbstractInt)}), "i32 -> i32");
  EXPECT_EQ(resolve(Builtin::Ldexp, {known(kAbstractFloat), late(kI32)}), "f32 i32 -> f32");
  EXPECT_EQ(resolve(Builtin::Max, {known(kU32), known(kAbstractFloat)}), "none");
}

TEST_F(Overloads, APlainCallResolvesAsAnyOtherDoes) {
  std::vector<std::vector<Operand>> calls;
  for (u32 first = kFirstVectorId; first < kFirstMatrixId; first++) {
    for (const Phase phase : {Phase::Const, Phase::Runtime}) calls.push_back({late(TypeId{first}, phase)});
  }
  for (size_t i = 0; calls[i].size() < kMostPlainParameters; i++) {
    for (u32 next = kFirstVectorId; next < kFirstMatrixId; next++) {
      calls.push_back(calls[i]);
      calls.back().push_back(known(TypeId{next}));
    }
  }
  u32 resolved = 0;
  for (const std::vector<Operand>& operands : calls) {
    PlainCall call;
    for (const Operand& operand : operands) ASSERT_TRUE(call.add(operand.type, operand.phase));
    for (u32 number = 0; number < kBuiltinCount; number++) {
      const auto builtin = static_cast<Builtin>(number);
      const OverloadId overload = call.resolve(builtin);
      if (!exists(overload)) continue;
      resolved++;
      Resolution expected{};
      const Slice<const Operand> slice{operands.data(), static_cast<u32>(operands.size())};
      ASSERT_TRUE(resolveOverload(types_, builtin, TypeId::Void, slice, expected)) << spelling(builtin);
      ASSERT_EQ(overload, expected.overload) << spelling(builtin);
      ASSERT_EQ(call.result(), expected.result) << spelling(builtin);
      for (u32 i = 0; i < slice.size(); i++) {
        ASSERT_EQ(vectorType(call.scalar(), widthOf(slice[i].type)), expected.parameters[i])
            << spelling(builtin);
      }
    }
  }
  EXPECT_GT(resolved, 1000U);
}

TEST_F(Overloads, PlainOperatorsResolveAsAnyOtherCallDoes) {
  const auto operandOf = [&](TypeId type) {
    return types_[type].is(Trait::Abstract) ? known(type) : late(type);
  };
  u32 resolved = 0;
  for (u32 number = kBuiltinFunctionCount; number < kBuiltinCount; number++) {
    const auto op = static_cast<Builtin>(number);
    const u32 count = signaturesOf(op)[0].parameterCount;
    for (u32 left = 0; left <= kFirstMatrixId; left++) {
      for (u32 right = 0; right <= kFirstMatrixId; right++) {
        const PlainOperation plain = resolvePlainOperator(op, TypeId{left}, TypeId{right});
        if (!exists(plain.overload) || (count == 1 && left != right)) continue;
        resolved++;
        const Operand operands[] = {operandOf(TypeId{left}), operandOf(TypeId{right})};
        Resolution expected{};
        ASSERT_TRUE(resolveOverload(types_, op, TypeId::Void, {operands, count}, expected)) << spelling(op);
        ASSERT_EQ(plain.overload, expected.overload) << spelling(op);
        ASSERT_EQ(plain.result, expected.result) << spelling(op);
        for (u32 i = 0; i < count; i++) {
          ASSERT_EQ(vectorType(plain.scalar, widthOf(operands[i].type)), expected.parameters[i])
              << spelling(op);
        }
      }
    }
  }
  EXPECT_GT(resolved, 1000U);
}

TEST_F(Overloads, OneLateOperandMakesAllConcrete) {
  EXPECT_EQ(resolve(Builtin::ShiftLeft, {known(kAbstractInt), known(kU32)}),
            "abstract-int u32 -> abstract-int");
  EXPECT_EQ(resolve(Builtin::ShiftLeft, {known(kAbstractInt), late(kU32, Phase::Override)}),
            "i32 u32 -> i32");
  EXPECT_EQ(resolve(Builtin::Select, {known(kAbstractInt), known(kAbstractFloat), late(kBool)}),
            "f32 f32 bool -> f32");
}

TEST_F(Overloads, MatrixProductsFollowTheirShapes) {
  const Operand wide = late(matrixType(Scalar::F32, 4, 2));
  const Operand tall = known(matrixType(Scalar::AbstractFloat, 3, 4));
  EXPECT_EQ(resolve(Builtin::Multiply, {wide, tall}), "mat4x2<f32> mat3x4<f32> -> mat3x2<f32>");
  EXPECT_EQ(resolve(Builtin::Multiply, {tall, wide}), "none");
  EXPECT_EQ(resolve(Builtin::Determinant, {wide}), "none");
}

TEST_F(Overloads, BitcastPicksTheSourceWithEqualBits) {
  const Operand pair = known(vectorType(Scalar::AbstractInt, 2));
  EXPECT_EQ(resolve(Builtin::Bitcast, {known(kAbstractInt)}, kU32), "u32 -> u32");
  EXPECT_EQ(resolve(Builtin::Bitcast, {known(kAbstractInt)}, kF32), "i32 -> f32");
  EXPECT_EQ(resolve(Builtin::Bitcast, {pair}, kF32), "vec2<f16> -> f32");
  EXPECT_EQ(resolve(Builtin::Bitcast, {pair}, kF16), "none");
}

TEST_F(Overloads, EverySignatureReadsBack) {
  for (u32 i = 0; i < kBuiltinCount; i++) {
    const auto builtin = static_cast<Builtin>(i);
    for (u32 position = 0; position < overloadCount(builtin); position++) {
      const SignatureText text = describe(overloadAt(builtin, position));
      EXPECT_NE(text.label.find(spelling(builtin)), Str::npos);
      for (const SignatureText::Parameter& parameter : text.parameters) {
        EXPECT_TRUE(parameter.label.starts_with(parameter.name) && parameter.label.ends_with(parameter.type));
        EXPECT_NE(text.label.find(isOperator(builtin) ? parameter.type : parameter.label), Str::npos);
      }
    }
  }
  const SignatureText step = describe(overloadAt(Builtin::Step, 0));
  EXPECT_EQ(step.label, "fn step(edge: T, x: T) -> T");
  EXPECT_EQ(step.constraints, "T is S or vecN<S>, and S is abstract-float, f32 or f16");
}

}  // namespace
}  // namespace umber
