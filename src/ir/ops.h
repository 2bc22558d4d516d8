// The IR's operations. They are what a GPU does by itself: where WGSL promises more, lowering has
// already added the instructions that keep the promise.
#pragma once

#include "base/name_list.h"

namespace umber::ir {

// How an operation's operands are laid out. instruction.h has a view of each that is not only values.
enum class ShapeKind : u8 {
  Values,          // `count` values.
  OptionalValues,  // `count` values, or none.
  Parts,           // Any number of values.
  Place,           // `count` values, a variable, and the indices that lead into it, all in range.
  Call,
  // `Instruction::values` relies on these groups. Only the first operand is a value:
  Pick,  // A value, and positions in it.
  Switch,
  // The first operand is not a value:
  Texture,
  Line,
  Source,
};

struct Shape {
  ShapeKind kind : 4;
  u8 count : 4;
};

// Each row below is X(name, ShapeKind, count).
// clang-format off

// As the WGSL operator or function of the same name, with these differences:
// - Operands that WGSL lets be scalars beside vectors are vectors, and no operator takes a matrix.
// - Never reached: an integer divisor of 0, MIN / -1, a shift or a bit range beyond the width, and
//   a Clamp whose bounds cross.
// - Remainder is not signed, Abs and Dot are not integer, QuantizeToF16 is scalar, and All and Any
//   take vectors. An invocation's id, distance or mask is a u32 below the subgroup's size.
// - Select's operands are (condition, if true, if false).
#define UMBER_IR_COMPARISONS(X) \
  X(Equal, Values, 2) X(NotEqual, Values, 2) X(Less, Values, 2) X(LessEqual, Values, 2) \
  X(Greater, Values, 2) X(GreaterEqual, Values, 2)

#define UMBER_IR_NUMERIC_OPS(X) \
  X(Negate, Values, 1) X(Not, Values, 1) X(Complement, Values, 1) X(Add, Values, 2) X(Subtract, Values, 2) \
  X(Multiply, Values, 2) X(Divide, Values, 2) X(Remainder, Values, 2) X(And, Values, 2) X(Or, Values, 2) \
  X(Xor, Values, 2) X(ShiftLeft, Values, 2) X(ShiftRight, Values, 2) UMBER_IR_COMPARISONS(X) \
  X(Bitcast, Values, 1) X(All, Values, 1) X(Any, Values, 1) X(Select, Values, 3) X(Abs, Values, 1) \
  X(Acos, Values, 1) X(Acosh, Values, 1) X(Asin, Values, 1) X(Asinh, Values, 1) X(Atan, Values, 1) \
  X(Atanh, Values, 1) X(Atan2, Values, 2) X(Ceil, Values, 1) X(Clamp, Values, 3) X(Cos, Values, 1) \
  X(Cosh, Values, 1) X(CountOneBits, Values, 1) X(Cross, Values, 2) X(Degrees, Values, 1) \
  X(Determinant, Values, 1) X(Distance, Values, 2) X(Dot, Values, 2) X(Exp, Values, 1) X(Exp2, Values, 1) \
  X(ExtractBits, Values, 3) X(FaceForward, Values, 3) X(FirstLeadingBit, Values, 1) \
  X(FirstTrailingBit, Values, 1) X(Floor, Values, 1) X(Fma, Values, 3) X(Fract, Values, 1) \
  X(Frexp, Values, 1) X(InsertBits, Values, 4) X(InverseSqrt, Values, 1) X(Ldexp, Values, 2) \
  X(Length, Values, 1) X(Log, Values, 1) X(Log2, Values, 1) X(Max, Values, 2) X(Min, Values, 2) \
  X(Mix, Values, 3) X(Modf, Values, 1) X(Normalize, Values, 1) X(Pow, Values, 2) X(QuantizeToF16, Values, 1) \
  X(Radians, Values, 1) X(Reflect, Values, 2) X(Refract, Values, 3) X(ReverseBits, Values, 1) \
  X(Round, Values, 1) X(Sign, Values, 1) X(Sin, Values, 1) X(Sinh, Values, 1) X(Sqrt, Values, 1) \
  X(Step, Values, 2) X(Tan, Values, 1) X(Tanh, Values, 1) X(Transpose, Values, 1) X(Trunc, Values, 1)

#define UMBER_IR_DERIVATIVES(X) \
  X(Dpdx, Values, 1) X(DpdxCoarse, Values, 1) X(DpdxFine, Values, 1) \
  X(Dpdy, Values, 1) X(DpdyCoarse, Values, 1) X(DpdyFine, Values, 1) \
  X(Fwidth, Values, 1) X(FwidthCoarse, Values, 1) X(FwidthFine, Values, 1)

#define UMBER_IR_PACKING_OPS(X) \
  X(Pack4x8snorm, Values, 1) X(Pack4x8unorm, Values, 1) X(Pack2x16snorm, Values, 1) \
  X(Pack2x16unorm, Values, 1) X(Pack2x16float, Values, 1) \
  X(Unpack4x8snorm, Values, 1) X(Unpack4x8unorm, Values, 1) X(Unpack2x16snorm, Values, 1) \
  X(Unpack2x16unorm, Values, 1) X(Unpack2x16float, Values, 1)

#define UMBER_IR_BARRIERS(X) \
  X(StorageBarrier, Values, 0) X(TextureBarrier, Values, 0) X(WorkgroupBarrier, Values, 0)

#define UMBER_IR_SUBGROUP_OPS(X) \
  X(SubgroupAdd, Values, 1) X(SubgroupExclusiveAdd, Values, 1) X(SubgroupInclusiveAdd, Values, 1) \
  X(SubgroupAll, Values, 1) X(SubgroupAnd, Values, 1) X(SubgroupAny, Values, 1) X(SubgroupBallot, Values, 1) \
  X(SubgroupBroadcast, Values, 2) X(SubgroupBroadcastFirst, Values, 1) X(SubgroupElect, Values, 0) \
  X(SubgroupMax, Values, 1) X(SubgroupMin, Values, 1) X(SubgroupMul, Values, 1) \
  X(SubgroupExclusiveMul, Values, 1) X(SubgroupInclusiveMul, Values, 1) X(SubgroupOr, Values, 1) \
  X(SubgroupShuffle, Values, 2) X(SubgroupShuffleDown, Values, 2) X(SubgroupShuffleUp, Values, 2) \
  X(SubgroupShuffleXor, Values, 2) X(SubgroupXor, Values, 1) X(QuadBroadcast, Values, 2) \
  X(QuadSwapDiagonal, Values, 1) X(QuadSwapX, Values, 1) X(QuadSwapY, Values, 1)

#define UMBER_IR_BUILTIN_OPS(X) \
  UMBER_IR_NUMERIC_OPS(X) UMBER_IR_DERIVATIVES(X) UMBER_IR_PACKING_OPS(X) UMBER_IR_BARRIERS(X) \
  UMBER_IR_SUBGROUP_OPS(X)

// Their values are WGSL's other arguments, and their type is that of the atomic's value.
// Compare-and-exchange gives the old value alone.
#define UMBER_IR_ATOMIC_OPS(X) \
  X(AtomicLoad, Place, 0) X(AtomicStore, Place, 1) X(AtomicAdd, Place, 1) X(AtomicSub, Place, 1) \
  X(AtomicMax, Place, 1) X(AtomicMin, Place, 1) X(AtomicAnd, Place, 1) X(AtomicOr, Place, 1) \
  X(AtomicXor, Place, 1) X(AtomicExchange, Place, 1) X(AtomicCompareExchangeWeak, Place, 2) \
  X(AtomicStoreMin, Place, 1) X(AtomicStoreMax, Place, 1)

#define UMBER_IR_VALUE_OPS(X) \
  X(Zero, Values, 0)               /* Among constants only. */ \
  X(Copy, Values, 1)               /* Lets a value or a constant have another name. For text only. */ \
  X(Construct, Parts, 0)           /* A vector's parts may be vectors. */ \
  X(Extract, Pick, 0) \
  X(ExtractDynamic, Values, 2)     /* vector, index */ \
  X(Shuffle, Pick, 0) \
  X(Convert, Values, 1)            /* A number in range, from or to floating point. */ \
  X(VectorTimesScalar, Values, 2) X(MatrixTimesScalar, Values, 2) X(VectorTimesMatrix, Values, 2) \
  X(MatrixTimesVector, Values, 2) X(MatrixTimesMatrix, Values, 2)

#define UMBER_IR_OWN_OPS(X) \
  /* Memory. Arrays and structs move in and out of buffers one part at a time. */ \
  X(Load, Place, 0) \
  X(Store, Place, 1)               /* Its type is the place's, which to zero it may be an atomic. */ \
  X(ArrayLength, Place, 0)         /* Of the runtime-sized array that a whole variable is, or ends with. */ \
  UMBER_IR_VALUE_OPS(X) \
  /* Textures */ \
  X(TextureSample, Texture, 0)     /* Gives a vec4, or with a reference an f32. */ \
  X(TextureGather, Texture, 0) \
  X(TextureLoad, Texture, 0)       /* Gives a vec4. */ \
  X(TextureStore, Texture, 0) \
  X(TextureSize, Texture, 0)       /* An array's number of layers is the last component. */ \
  X(TextureLevels, Texture, 0) \
  X(TextureSamples, Texture, 0) \
  /* If ... [Else ...] EndIf */ \
  X(If, Values, 1) \
  X(Else, Values, 0) \
  X(EndIf, OptionalValues, 2)      /* Its result if the condition held, and if not. Never with an Else. */ \
  /* Loop ... Continuing ... EndLoop */ \
  X(Loop, Values, 0) \
  X(While, Values, 1)              /* Leaves the Loop that directly holds it unless this is true. */ \
  X(Continuing, Values, 0) \
  X(EndLoop, OptionalValues, 1)    /* The condition that ends the loop. */ \
  /* Switch Case ... Case ... EndSwitch. Cases count from 0 and never fall through. */ \
  X(Switch, Switch, 0) \
  X(Case, Values, 0) \
  X(EndSwitch, Values, 0) \
  /* Jumps. Each comes last in its part of a construct, or in its function. */ \
  X(Break, Values, 0) \
  X(Continue, Values, 0) \
  X(Return, OptionalValues, 1) \
  X(Kill, Values, 0)               /* Ends the invocation, and drops its outputs. */ \
  /* The rest */ \
  X(Demote, Values, 0)             /* The invocation goes on, as a helper. */ \
  X(Call, Call, 0) \
  X(Line, Line, 0)                 /* Where the instructions that follow come from. */ \
  X(Source, Source, 0)             /* The same as a span, for text only. */ \
  X(Nop, OptionalValues, 2)        /* Its operands are None, and keep room for a Store. */

#define UMBER_IR_OPS(X) UMBER_IR_BUILTIN_OPS(X) UMBER_IR_ATOMIC_OPS(X) UMBER_IR_OWN_OPS(X)
// clang-format on

enum class Op : u8 { UMBER_IR_OPS(UMBER_ENUMERATOR) };
inline constexpr u32 kOpCount = 0 UMBER_IR_OPS(UMBER_COUNT);

#define UMBER_SHAPE(name, kind, count) {ShapeKind::kind, count},
inline constexpr Shape kShapes[] = {UMBER_IR_OPS(UMBER_SHAPE)};
#undef UMBER_SHAPE

constexpr Shape shapeOf(Op op) { return kShapes[index(op)]; }
constexpr bool accessesPlace(Op op) { return shapeOf(op).kind == ShapeKind::Place; }
constexpr bool isTextureOp(Op op) { return shapeOf(op).kind == ShapeKind::Texture; }

#define UMBER_CASE(name, ...) case Op::name:
#define UMBER_MEMBERSHIP(function, LIST) \
  constexpr bool function(Op op) {       \
    switch (op) {                        \
      LIST(UMBER_CASE) return true;      \
      default: return false;             \
    }                                    \
  }
UMBER_MEMBERSHIP(isArithmetic, UMBER_IR_NUMERIC_OPS)
UMBER_MEMBERSHIP(isComparison, UMBER_IR_COMPARISONS)
UMBER_MEMBERSHIP(isDerivative, UMBER_IR_DERIVATIVES)
UMBER_MEMBERSHIP(isPacking, UMBER_IR_PACKING_OPS)
UMBER_MEMBERSHIP(isBarrier, UMBER_IR_BARRIERS)
UMBER_MEMBERSHIP(isSubgroupOp, UMBER_IR_SUBGROUP_OPS)
UMBER_MEMBERSHIP(isAtomic, UMBER_IR_ATOMIC_OPS)
UMBER_MEMBERSHIP(isValueOp, UMBER_IR_VALUE_OPS)
#undef UMBER_MEMBERSHIP
#undef UMBER_CASE

// Whether it only computes its result from its operands.
constexpr bool isPure(Op op) { return isArithmetic(op) || isValueOp(op); }

constexpr bool opensConstruct(Op op) { return op == Op::If || op == Op::Loop || op == Op::Switch; }
constexpr bool separatesParts(Op op) { return op == Op::Else || op == Op::Continuing || op == Op::Case; }
constexpr bool closesConstruct(Op op) { return op == Op::EndIf || op == Op::EndLoop || op == Op::EndSwitch; }
constexpr bool isJump(Op op) {
  return op == Op::Break || op == Op::Continue || op == Op::Return || op == Op::Kill;
}

}  // namespace umber::ir
