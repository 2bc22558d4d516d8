// Which SPIR-V instruction each IR operation is, for each kind of scalar.
#pragma once

#include "ir/ops.h"
#include "lang/enums.h"
#include "spirv/numbers.h"

namespace umber::spirv {

// How the operands are written.
enum class Form : u8 {
  Control,  // And whatever else has no result.
  Plain,    // As they are.
  Glsl,
  Derivative,  // Fine or coarse.
  Subgroup,
  Atomic,
  Barrier,
  Texture,
  Load,
  Store,
  ArrayLength,
  Shuffle,
  Convert,
  IntegerNegation,
};

struct Encoding {
  u16 bits = 0;

  constexpr Encoding() = default;
  constexpr Encoding(Form form, u32 number = 0) : bits(static_cast<u16>(index(form) << 12 | number)) {}
  constexpr Encoding(Opcode opcode) : Encoding(Form::Plain, opcode) {}
  constexpr Encoding(GlslInstruction instruction) : Encoding(Form::Glsl, instruction) {}

  constexpr Form form() const { return static_cast<Form>(bits >> 12); }
  constexpr Opcode opcode() const { return static_cast<Opcode>(bits & 0xfff); }
};

// The rows below give these operations only an opcode.
constexpr Encoding withItsForm(ir::Op op, Encoding encoding) {
  if (ir::isSubgroupOp(op)) return {Form::Subgroup, encoding.opcode()};
  if (ir::isAtomic(op)) return {Form::Atomic, encoding.opcode()};
  const bool isDefault = op == ir::Op::Dpdx || op == ir::Op::Dpdy || op == ir::Op::Fwidth;
  return ir::isDerivative(op) && !isDefault ? Encoding(Form::Derivative, encoding.opcode()) : encoding;
}

struct EncodingRow {
  ir::Op op;
  Encoding real;
  Encoding signedInteger = real;
  Encoding unsignedInteger = signedInteger;
  Encoding boolean = unsignedInteger;
};

consteval auto tabulateEncodings() {
  using enum ir::Op;
  // clang-format off
  constexpr EncodingRow kRows[] = {
      {Negate, OpFNegate, Form::IntegerNegation}, {Not, OpLogicalNot}, {Complement, OpNot},
      {Add, OpFAdd, OpIAdd}, {Subtract, OpFSub, OpISub}, {Multiply, OpFMul, OpIMul},
      {Divide, OpFDiv, OpSDiv, OpUDiv}, {Remainder, OpFRem, OpUMod},
      {And, {}, OpBitwiseAnd, OpBitwiseAnd, OpLogicalAnd}, {Or, {}, OpBitwiseOr, OpBitwiseOr, OpLogicalOr},
      {Xor, OpBitwiseXor}, {ShiftLeft, OpShiftLeftLogical},
      {ShiftRight, {}, OpShiftRightArithmetic, OpShiftRightLogical},
      {Equal, OpFOrdEqual, OpIEqual, OpIEqual, OpLogicalEqual},
      {NotEqual, OpFUnordNotEqual, OpINotEqual, OpINotEqual, OpLogicalNotEqual},
      {Less, OpFOrdLessThan, OpSLessThan, OpULessThan},
      {LessEqual, OpFOrdLessThanEqual, OpSLessThanEqual, OpULessThanEqual},
      {Greater, OpFOrdGreaterThan, OpSGreaterThan, OpUGreaterThan},
      {GreaterEqual, OpFOrdGreaterThanEqual, OpSGreaterThanEqual, OpUGreaterThanEqual},

      {Bitcast, OpBitcast}, {All, OpAll}, {Any, OpAny}, {Select, OpSelect}, {CountOneBits, OpBitCount},
      {Dot, OpDot}, {ExtractBits, {}, OpBitFieldSExtract, OpBitFieldUExtract}, {InsertBits, OpBitFieldInsert},
      {QuantizeToF16, OpQuantizeToF16}, {ReverseBits, OpBitReverse}, {Transpose, OpTranspose},

      {Abs, GlslFAbs}, {Acos, GlslAcos}, {Acosh, GlslAcosh}, {Asin, GlslAsin}, {Asinh, GlslAsinh},
      {Atan, GlslAtan}, {Atanh, GlslAtanh}, {Atan2, GlslAtan2}, {Ceil, GlslCeil},
      {Clamp, GlslNClamp, GlslSClamp, GlslUClamp}, {Cos, GlslCos}, {Cosh, GlslCosh}, {Cross, GlslCross},
      {Degrees, GlslDegrees}, {Determinant, GlslDeterminant}, {Distance, GlslDistance}, {Exp, GlslExp},
      {Exp2, GlslExp2}, {FaceForward, GlslFaceForward}, {FirstLeadingBit, {}, GlslFindSMsb, GlslFindUMsb},
      {FirstTrailingBit, GlslFindILsb}, {Floor, GlslFloor}, {Fma, GlslFma}, {Fract, GlslFract},
      {Frexp, GlslFrexpStruct}, {InverseSqrt, GlslInverseSqrt}, {Ldexp, GlslLdexp}, {Length, GlslLength},
      {Log, GlslLog}, {Log2, GlslLog2}, {Max, GlslFMax, GlslSMax, GlslUMax}, {Min, GlslFMin, GlslSMin, GlslUMin},
      {Mix, GlslFMix}, {Modf, GlslModfStruct}, {Normalize, GlslNormalize}, {Pow, GlslPow},
      {Radians, GlslRadians}, {Reflect, GlslReflect}, {Refract, GlslRefract}, {Round, GlslRoundEven},
      {Sign, GlslFSign, GlslSSign}, {Sin, GlslSin}, {Sinh, GlslSinh}, {Sqrt, GlslSqrt}, {Step, GlslStep},
      {Tan, GlslTan}, {Tanh, GlslTanh}, {Trunc, GlslTrunc},

      {Dpdx, OpDPdx}, {DpdxCoarse, OpDPdxCoarse}, {DpdxFine, OpDPdxFine},
      {Dpdy, OpDPdy}, {DpdyCoarse, OpDPdyCoarse}, {DpdyFine, OpDPdyFine},
      {Fwidth, OpFwidth}, {FwidthCoarse, OpFwidthCoarse}, {FwidthFine, OpFwidthFine},

      {Pack4x8snorm, GlslPackSnorm4x8}, {Unpack4x8snorm, GlslUnpackSnorm4x8},
      {Pack4x8unorm, GlslPackUnorm4x8}, {Unpack4x8unorm, GlslUnpackUnorm4x8},
      {Pack2x16snorm, GlslPackSnorm2x16}, {Unpack2x16snorm, GlslUnpackSnorm2x16},
      {Pack2x16unorm, GlslPackUnorm2x16}, {Unpack2x16unorm, GlslUnpackUnorm2x16},
      {Pack2x16float, GlslPackHalf2x16}, {Unpack2x16float, GlslUnpackHalf2x16},

      {StorageBarrier, Form::Barrier}, {TextureBarrier, Form::Barrier}, {WorkgroupBarrier, Form::Barrier},

      {SubgroupAdd, OpGroupNonUniformFAdd, OpGroupNonUniformIAdd},
      {SubgroupExclusiveAdd, OpGroupNonUniformFAdd, OpGroupNonUniformIAdd},
      {SubgroupInclusiveAdd, OpGroupNonUniformFAdd, OpGroupNonUniformIAdd},
      {SubgroupMul, OpGroupNonUniformFMul, OpGroupNonUniformIMul},
      {SubgroupExclusiveMul, OpGroupNonUniformFMul, OpGroupNonUniformIMul},
      {SubgroupInclusiveMul, OpGroupNonUniformFMul, OpGroupNonUniformIMul},
      {SubgroupMax, OpGroupNonUniformFMax, OpGroupNonUniformSMax, OpGroupNonUniformUMax},
      {SubgroupMin, OpGroupNonUniformFMin, OpGroupNonUniformSMin, OpGroupNonUniformUMin},
      {SubgroupAnd, OpGroupNonUniformBitwiseAnd}, {SubgroupOr, OpGroupNonUniformBitwiseOr},
      {SubgroupXor, OpGroupNonUniformBitwiseXor}, {SubgroupAll, OpGroupNonUniformAll},
      {SubgroupAny, OpGroupNonUniformAny}, {SubgroupBallot, OpGroupNonUniformBallot},
      {SubgroupElect, OpGroupNonUniformElect}, {SubgroupBroadcast, OpGroupNonUniformBroadcast},
      {SubgroupBroadcastFirst, OpGroupNonUniformBroadcastFirst}, {SubgroupShuffle, OpGroupNonUniformShuffle},
      {SubgroupShuffleDown, OpGroupNonUniformShuffleDown}, {SubgroupShuffleUp, OpGroupNonUniformShuffleUp},
      {SubgroupShuffleXor, OpGroupNonUniformShuffleXor}, {QuadBroadcast, OpGroupNonUniformQuadBroadcast},
      {QuadSwapDiagonal, OpGroupNonUniformQuadSwap}, {QuadSwapX, OpGroupNonUniformQuadSwap},
      {QuadSwapY, OpGroupNonUniformQuadSwap},

      {AtomicLoad, OpAtomicLoad}, {AtomicStore, OpAtomicStore}, {AtomicAdd, OpAtomicIAdd},
      {AtomicSub, OpAtomicISub}, {AtomicMax, {}, OpAtomicSMax, OpAtomicUMax},
      {AtomicMin, {}, OpAtomicSMin, OpAtomicUMin}, {AtomicAnd, OpAtomicAnd}, {AtomicOr, OpAtomicOr},
      {AtomicXor, OpAtomicXor}, {AtomicExchange, OpAtomicExchange},
      {AtomicCompareExchangeWeak, OpAtomicCompareExchange},
      {AtomicStoreMin, OpAtomicUMin}, {AtomicStoreMax, OpAtomicUMax},

      {Load, Form::Load}, {Store, Form::Store}, {ArrayLength, Form::ArrayLength},
      {Construct, OpCompositeConstruct}, {Extract, OpCompositeExtract},
      {ExtractDynamic, OpVectorExtractDynamic}, {Shuffle, Form::Shuffle},
      {Convert, Form::Convert, OpConvertSToF, OpConvertUToF},
      {VectorTimesScalar, OpVectorTimesScalar}, {MatrixTimesScalar, OpMatrixTimesScalar},
      {VectorTimesMatrix, OpVectorTimesMatrix}, {MatrixTimesVector, OpMatrixTimesVector},
      {MatrixTimesMatrix, OpMatrixTimesMatrix}, {Call, OpFunctionCall},

      {TextureSample, Form::Texture}, {TextureGather, Form::Texture}, {TextureLoad, Form::Texture},
      {TextureStore, Form::Texture}, {TextureSize, Form::Texture}, {TextureLevels, Form::Texture},
      {TextureSamples, Form::Texture},
  };
  // clang-format on

  struct {
    Encoding byScalar[index(Scalar::F16) + 1][ir::kOpCount];
  } table{};
  for (const EncodingRow& row : kRows) {
    const auto fill = [&](Scalar scalar, Encoding encoding) {
      table.byScalar[index(scalar)][index(row.op)] = withItsForm(row.op, encoding);
    };
    fill(Scalar::Bool, row.boolean);
    fill(Scalar::I32, row.signedInteger);
    fill(Scalar::U32, row.unsignedInteger);
    fill(Scalar::F32, row.real);
    fill(Scalar::F16, row.real);
  }
  return table;
}

inline constexpr auto kEncodings = tabulateEncodings();

inline Encoding encodingOf(ir::Op op, Scalar scalar) { return kEncodings.byScalar[index(scalar)][index(op)]; }

}  // namespace umber::spirv
