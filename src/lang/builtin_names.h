// The names of the built-in functions and operators. Their overloads are in the built-in table.
#pragma once

#include "base/name_list.h"

namespace umber {

// clang-format off
#define UMBER_BUILTIN_FUNCTIONS(X) \
  /* Reinterpretation, logic and arrays */ \
  X(Bitcast, "bitcast") X(All, "all") X(Any, "any") X(Select, "select") X(ArrayLength, "arrayLength") \
  /* Numbers */ \
  X(Abs, "abs") X(Acos, "acos") X(Acosh, "acosh") X(Asin, "asin") X(Asinh, "asinh") X(Atan, "atan") \
  X(Atanh, "atanh") X(Atan2, "atan2") X(Ceil, "ceil") X(Clamp, "clamp") X(Cos, "cos") X(Cosh, "cosh") \
  X(CountLeadingZeros, "countLeadingZeros") X(CountOneBits, "countOneBits") \
  X(CountTrailingZeros, "countTrailingZeros") X(Cross, "cross") X(Degrees, "degrees") \
  X(Determinant, "determinant") X(Distance, "distance") X(Dot, "dot") X(Dot4U8Packed, "dot4U8Packed") \
  X(Dot4I8Packed, "dot4I8Packed") X(Exp, "exp") X(Exp2, "exp2") X(ExtractBits, "extractBits") \
  X(FaceForward, "faceForward") X(FirstLeadingBit, "firstLeadingBit") \
  X(FirstTrailingBit, "firstTrailingBit") X(Floor, "floor") X(Fma, "fma") X(Fract, "fract") \
  X(Frexp, "frexp") X(InsertBits, "insertBits") X(InverseSqrt, "inverseSqrt") X(Ldexp, "ldexp") \
  X(Length, "length") X(Log, "log") X(Log2, "log2") X(Max, "max") X(Min, "min") X(Mix, "mix") \
  X(Modf, "modf") X(Normalize, "normalize") X(Pow, "pow") X(QuantizeToF16, "quantizeToF16") \
  X(Radians, "radians") X(Reflect, "reflect") X(Refract, "refract") X(ReverseBits, "reverseBits") \
  X(Round, "round") X(Saturate, "saturate") X(Sign, "sign") X(Sin, "sin") X(Sinh, "sinh") \
  X(Smoothstep, "smoothstep") X(Sqrt, "sqrt") X(Step, "step") X(Tan, "tan") X(Tanh, "tanh") \
  X(Transpose, "transpose") X(Trunc, "trunc") \
  /* Derivatives */ \
  X(Dpdx, "dpdx") X(DpdxCoarse, "dpdxCoarse") X(DpdxFine, "dpdxFine") X(Dpdy, "dpdy") \
  X(DpdyCoarse, "dpdyCoarse") X(DpdyFine, "dpdyFine") X(Fwidth, "fwidth") X(FwidthCoarse, "fwidthCoarse") \
  X(FwidthFine, "fwidthFine") \
  /* Textures */ \
  X(TextureDimensions, "textureDimensions") X(TextureGather, "textureGather") \
  X(TextureGatherCompare, "textureGatherCompare") X(TextureLoad, "textureLoad") \
  X(TextureNumLayers, "textureNumLayers") X(TextureNumLevels, "textureNumLevels") \
  X(TextureNumSamples, "textureNumSamples") X(TextureSample, "textureSample") \
  X(TextureSampleBias, "textureSampleBias") X(TextureSampleCompare, "textureSampleCompare") \
  X(TextureSampleCompareLevel, "textureSampleCompareLevel") X(TextureSampleGrad, "textureSampleGrad") \
  X(TextureSampleLevel, "textureSampleLevel") \
  X(TextureSampleBaseClampToEdge, "textureSampleBaseClampToEdge") X(TextureStore, "textureStore") \
  /* Atomics */ \
  X(AtomicLoad, "atomicLoad") X(AtomicStore, "atomicStore") X(AtomicAdd, "atomicAdd") \
  X(AtomicSub, "atomicSub") X(AtomicMax, "atomicMax") X(AtomicMin, "atomicMin") X(AtomicAnd, "atomicAnd") \
  X(AtomicOr, "atomicOr") X(AtomicXor, "atomicXor") X(AtomicExchange, "atomicExchange") \
  X(AtomicCompareExchangeWeak, "atomicCompareExchangeWeak") X(AtomicStoreMin, "atomicStoreMin") \
  X(AtomicStoreMax, "atomicStoreMax") \
  /* Packing */ \
  X(Pack4x8snorm, "pack4x8snorm") X(Pack4x8unorm, "pack4x8unorm") X(Pack4xI8, "pack4xI8") \
  X(Pack4xU8, "pack4xU8") X(Pack4xI8Clamp, "pack4xI8Clamp") X(Pack4xU8Clamp, "pack4xU8Clamp") \
  X(Pack2x16snorm, "pack2x16snorm") X(Pack2x16unorm, "pack2x16unorm") X(Pack2x16float, "pack2x16float") \
  X(Unpack4x8snorm, "unpack4x8snorm") X(Unpack4x8unorm, "unpack4x8unorm") X(Unpack4xI8, "unpack4xI8") \
  X(Unpack4xU8, "unpack4xU8") X(Unpack2x16snorm, "unpack2x16snorm") X(Unpack2x16unorm, "unpack2x16unorm") \
  X(Unpack2x16float, "unpack2x16float") \
  /* Synchronization */ \
  X(StorageBarrier, "storageBarrier") X(TextureBarrier, "textureBarrier") \
  X(WorkgroupBarrier, "workgroupBarrier") X(WorkgroupUniformLoad, "workgroupUniformLoad") \
  /* Subgroups and quads */ \
  X(SubgroupAdd, "subgroupAdd") X(SubgroupExclusiveAdd, "subgroupExclusiveAdd") \
  X(SubgroupInclusiveAdd, "subgroupInclusiveAdd") X(SubgroupAll, "subgroupAll") \
  X(SubgroupAnd, "subgroupAnd") X(SubgroupAny, "subgroupAny") X(SubgroupBallot, "subgroupBallot") \
  X(SubgroupBroadcast, "subgroupBroadcast") X(SubgroupBroadcastFirst, "subgroupBroadcastFirst") \
  X(SubgroupElect, "subgroupElect") X(SubgroupMax, "subgroupMax") X(SubgroupMin, "subgroupMin") \
  X(SubgroupMul, "subgroupMul") X(SubgroupExclusiveMul, "subgroupExclusiveMul") \
  X(SubgroupInclusiveMul, "subgroupInclusiveMul") X(SubgroupOr, "subgroupOr") \
  X(SubgroupShuffle, "subgroupShuffle") X(SubgroupShuffleDown, "subgroupShuffleDown") \
  X(SubgroupShuffleUp, "subgroupShuffleUp") X(SubgroupShuffleXor, "subgroupShuffleXor") \
  X(SubgroupXor, "subgroupXor") X(QuadBroadcast, "quadBroadcast") X(QuadSwapDiagonal, "quadSwapDiagonal") \
  X(QuadSwapX, "quadSwapX") X(QuadSwapY, "quadSwapY") \
  /* Buffer views */ \
  X(BufferView, "bufferView") X(BufferArrayView, "bufferArrayView") X(BufferLength, "bufferLength")

#define UMBER_OPERATORS(X) \
  X(Negate, "-") X(Not, "!") X(Complement, "~") X(Add, "+") X(Subtract, "-") X(Multiply, "*") \
  X(Divide, "/") X(Remainder, "%") X(And, "&") X(Or, "|") X(Xor, "^") X(ShiftLeft, "<<") \
  X(ShiftRight, ">>") X(Equal, "==") X(NotEqual, "!=") X(Less, "<") X(LessEqual, "<=") X(Greater, ">") \
  X(GreaterEqual, ">=") X(LogicalAnd, "&&") X(LogicalOr, "||")
// clang-format on

enum class Builtin : u8 { UMBER_BUILTIN_FUNCTIONS(UMBER_ENUMERATOR) UMBER_OPERATORS(UMBER_ENUMERATOR) };

inline constexpr u32 kBuiltinFunctionCount = 0 UMBER_BUILTIN_FUNCTIONS(UMBER_COUNT);
inline constexpr u32 kBuiltinCount = kBuiltinFunctionCount UMBER_OPERATORS(UMBER_COUNT);

constexpr bool isOperator(Builtin builtin) { return index(builtin) >= kBuiltinFunctionCount; }

constexpr bool isComparison(Builtin op) {
  using enum Builtin;
  return op == Equal || op == NotEqual || op == Less || op == LessEqual || op == Greater ||
         op == GreaterEqual;
}

Str spelling(Builtin builtin);

}  // namespace umber
