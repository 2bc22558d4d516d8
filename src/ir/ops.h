// The IR's operations. They are what a GPU does by itself: where WGSL promises more, lowering has
// already added the instructions that keep the promise.
#pragma once

#include "base/name_list.h"

namespace umber::ir {

// clang-format off

// As the WGSL operator or function of the same name, with these differences:
// - Operands that WGSL lets be scalars beside vectors are vectors, and no operator takes a matrix.
// - Never reached: an integer divisor of 0, MIN / -1, a shift or a bit range beyond the width, and
//   a Clamp whose bounds cross.
// - Remainder is not signed, Abs and Dot are not integer, QuantizeToF16 is scalar, and All and Any
//   take vectors. An invocation's id, distance or mask is a u32 below the subgroup's size.
// - Select's operands are (condition, if true, if false).
#define UMBER_IR_BUILTIN_OPS(X) \
  X(Negate) X(Not) X(Complement) X(Add) X(Subtract) X(Multiply) X(Divide) X(Remainder) X(And) X(Or) X(Xor) \
  X(ShiftLeft) X(ShiftRight) X(Equal) X(NotEqual) X(Less) X(LessEqual) X(Greater) X(GreaterEqual) \
  X(Bitcast) X(All) X(Any) X(Select) X(Abs) X(Acos) X(Acosh) X(Asin) X(Asinh) X(Atan) X(Atanh) X(Atan2) \
  X(Ceil) X(Clamp) X(Cos) X(Cosh) X(CountOneBits) X(Cross) X(Degrees) X(Determinant) X(Distance) X(Dot) \
  X(Exp) X(Exp2) X(ExtractBits) X(FaceForward) X(FirstLeadingBit) X(FirstTrailingBit) X(Floor) X(Fma) \
  X(Fract) X(Frexp) X(InsertBits) X(InverseSqrt) X(Ldexp) X(Length) X(Log) X(Log2) X(Max) X(Min) X(Mix) \
  X(Modf) X(Normalize) X(Pow) X(QuantizeToF16) X(Radians) X(Reflect) X(Refract) X(ReverseBits) X(Round) \
  X(Sign) X(Sin) X(Sinh) X(Sqrt) X(Step) X(Tan) X(Tanh) X(Transpose) X(Trunc) \
  X(Dpdx) X(DpdxCoarse) X(DpdxFine) X(Dpdy) X(DpdyCoarse) X(DpdyFine) X(Fwidth) X(FwidthCoarse) \
  X(FwidthFine) \
  X(Pack4x8snorm) X(Pack4x8unorm) X(Pack2x16snorm) X(Pack2x16unorm) X(Pack2x16float) X(Unpack4x8snorm) \
  X(Unpack4x8unorm) X(Unpack2x16snorm) X(Unpack2x16unorm) X(Unpack2x16float) \
  X(StorageBarrier) X(TextureBarrier) X(WorkgroupBarrier) \
  X(SubgroupAdd) X(SubgroupExclusiveAdd) X(SubgroupInclusiveAdd) X(SubgroupAll) X(SubgroupAnd) \
  X(SubgroupAny) X(SubgroupBallot) X(SubgroupBroadcast) X(SubgroupBroadcastFirst) X(SubgroupElect) \
  X(SubgroupMax) X(SubgroupMin) X(SubgroupMul) X(SubgroupExclusiveMul) X(SubgroupInclusiveMul) \
  X(SubgroupOr) X(SubgroupShuffle) X(SubgroupShuffleDown) X(SubgroupShuffleUp) X(SubgroupShuffleXor) \
  X(SubgroupXor) X(QuadBroadcast) X(QuadSwapDiagonal) X(QuadSwapX) X(QuadSwapY)

// (WGSL's other arguments..., place), with the type of the atomic's value. A place is a variable and
// then the indices that lead into it, all in range. Compare-and-exchange gives the old value alone.
#define UMBER_IR_ATOMIC_OPS(X) \
  X(AtomicLoad) X(AtomicStore) X(AtomicAdd) X(AtomicSub) X(AtomicMax) X(AtomicMin) X(AtomicAnd) X(AtomicOr) \
  X(AtomicXor) X(AtomicExchange) X(AtomicCompareExchangeWeak) X(AtomicStoreMin) X(AtomicStoreMax)

// An operand written #so is a number, not a value. One in [brackets] may be absent.
#define UMBER_IR_OWN_OPS(X) \
  /* Memory. Arrays and structs move in and out of buffers one part at a time. */ \
  X(Load)              /* place */ \
  X(Store)             /* value, place. Its type is the value's. */ \
  X(ArrayLength)       /* variable: of the runtime-sized array that it is, or ends with */ \
  /* Values */ \
  X(Zero)              /* Among constants only. */ \
  X(Construct)         /* parts..., which for a vector may be vectors */ \
  X(Extract)           /* composite, #position */ \
  X(ExtractDynamic)    /* vector, index */ \
  X(Shuffle)           /* vector, #component... */ \
  X(Convert)           /* number in range, from or to floating point */ \
  X(VectorTimesScalar) X(MatrixTimesScalar) X(VectorTimesMatrix) X(MatrixTimesVector) X(MatrixTimesMatrix) \
  /* Textures. Their operands are a TextureOperands. */ \
  X(TextureSample)     /* Gives a vec4, or with a reference an f32. */ \
  X(TextureGather) \
  X(TextureLoad)       /* Gives a vec4. */ \
  X(TextureStore) \
  X(TextureSize)       /* An array's number of layers is the last component. */ \
  X(TextureLevels) \
  X(TextureSamples) \
  /* If ... [Else ...] EndIf */ \
  X(If)                /* condition */ \
  X(Else) \
  X(EndIf)             /* [value if the condition held, value if not], only where there is no Else */ \
  /* Loop ... Continuing ... EndLoop */ \
  X(Loop) \
  X(While)             /* condition: leaves the Loop that directly holds it unless this is true */ \
  X(Continuing) \
  X(EndLoop)           /* [condition that ends the loop] */ \
  /* Switch Case ... Case ... EndSwitch. Cases count from 0 and never fall through. */ \
  X(Switch)            /* selector, #cases, #default case, (#selector's bits, #case)... */ \
  X(Case) \
  X(EndSwitch) \
  /* Each of these four comes last in its part of a construct, or in its function. */ \
  X(Break) \
  X(Continue) \
  X(Return)            /* [value] */ \
  X(Kill)              /* Ends the invocation, and drops its outputs. */ \
  X(Demote)            /* The invocation goes on, as a helper. */ \
  X(Call)              /* function, arguments... */ \
  X(Line)              /* #line, #column of the instructions that follow */ \
  X(Nop)

#define UMBER_IR_OPS(X) UMBER_IR_BUILTIN_OPS(X) UMBER_IR_ATOMIC_OPS(X) UMBER_IR_OWN_OPS(X)
// clang-format on

enum class Op : u8 { UMBER_IR_OPS(UMBER_ENUMERATOR) };
inline constexpr u32 kOpCount = 0 UMBER_IR_OPS(UMBER_COUNT);

constexpr bool isComparison(Op op) { return op >= Op::Equal && op <= Op::GreaterEqual; }
constexpr bool isTextureOp(Op op) { return op >= Op::TextureSample && op <= Op::TextureSamples; }
constexpr bool accessesPlace(Op op) { return op >= Op::AtomicLoad && op <= Op::ArrayLength; }

// How many operands come before the place, for an operation that accesses one.
constexpr u32 placeStart(Op op) {
  if (op == Op::Load || op == Op::AtomicLoad || op == Op::ArrayLength) return 0;
  return op == Op::AtomicCompareExchangeWeak ? 2 : 1;
}

}  // namespace umber::ir
