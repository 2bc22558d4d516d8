// Most built-in functions are one instruction. The rest are spelled out here in simpler ones.
#include "lower/lowering.h"

namespace umber {

using ir::Value;

namespace {

struct OpTable {
  ir::Op ops[kBuiltinCount];
};

constexpr OpTable kBuiltinOps = [] {
  OpTable table{};
  for (ir::Op& op : table.ops) op = ir::Op::Nop;
#define UMBER_SAME_NAME(name, ...) table.ops[index(Builtin::name)] = ir::Op::name;
  UMBER_IR_BUILTIN_OPS(UMBER_SAME_NAME)
  UMBER_IR_ATOMIC_OPS(UMBER_SAME_NAME)
#undef UMBER_SAME_NAME
  return table;
}();

constexpr TypeId kVec4U = vectorType(Scalar::U32, 4);

}  // namespace

// Nop for a built-in that the IR lacks.
ir::Op Lowering::opOf(Builtin builtin) { return kBuiltinOps.ops[index(builtin)]; }

Lowered Lowering::lowerBuiltin(OverloadId overload, Slice<const ExprId> arguments, TypeId result) {
  const Builtin builtin = builtinOf(overload);
  const Family family = infoOf(builtin).family;
  if (family == Family::Texture || family == Family::ImageQuery) {
    return lowerTexture(overload, arguments, result);
  }
  if (family == Family::Memory) return lowerMemoryBuiltin(builtin, arguments, result);
  if (family == Family::Atomic) return lowerAtomic(builtin, arguments, result);
  if (builtin == Builtin::WorkgroupUniformLoad) return lowerUniformLoad(placeOf(arguments[0]), result);
  if (family == Family::Barrier) {
    build_.mark(opOf(builtin));
    return Value::None;
  }

  Arguments lowered{arguments, arguments.empty() ? result : typeOf(arguments[0]), {}};
  for (u32 i = 0; i < arguments.size(); i++) {
    if (family == Family::Subgroup && i == 1) {
      // An invocation's id, or a distance or a mask for one.
      lowered.values[i] = toUnsigned(arguments[i]);
    } else if (i == 2 && (builtin == Builtin::Mix || builtin == Builtin::Select)) {
      lowered.values[i] =
          widened(arguments[i], withScalar(types_[result], types_[typeOf(arguments[i])].scalar));
    } else {
      lowered.values[i] = operand(arguments[i]);
    }
  }
  if (isShuffle(builtin)) return lowerShuffle(builtin, result, lowered.values[0], lowered.values[1]);
  if (opOf(builtin) == Op::Nop) return lowerPolyfill(builtin, lowered, result);
  return lowerNumeric(builtin, lowered, result);
}

// A built-in that the IR has, though perhaps not for these arguments.
Value Lowering::lowerNumeric(Builtin builtin, Arguments& arguments, TypeId result) {
  auto& [a, b, c, d] = arguments.values;
  const Type& type = types_[arguments.type];
  switch (builtin) {
    case Builtin::Bitcast:
    case Builtin::All:
    case Builtin::Any:
      if (result == arguments.type) return a;
      break;
    case Builtin::Select: return build_.add(Op::Select, result, c, b, a);
    case Builtin::Abs:
      if (type.scalar == Scalar::U32) return a;
      if (type.scalar == Scalar::I32) {
        return build_.add(Op::Max, result, a, build_.add(Op::Negate, result, a));
      }
      break;
    case Builtin::Clamp:
      // Constant bounds that cross are an error, but others may cross.
      if (constantOf(arguments.exprs[1]) && constantOf(arguments.exprs[2])) break;
      return build_.add(Op::Min, result, build_.add(Op::Max, result, a, b), c);
    case Builtin::Dot:
      if (isInteger(type.scalar)) return lowerPolyfill(builtin, arguments, result);
      break;
    case Builtin::ExtractBits:
    case Builtin::InsertBits: {
      const u32 last = arguments.exprs.size() - 1;
      if (constantOf(arguments.exprs[last - 1]) && constantOf(arguments.exprs[last])) break;
      Value& offset = arguments.values[last - 1];
      Value& count = arguments.values[last];
      const Value width = build_.unsignedInt(32);
      offset = build_.add(Op::Min, kU32, offset, width);
      count = build_.add(Op::Min, kU32, count, build_.add(Op::Subtract, kU32, width, offset));
      break;
    }
    case Builtin::QuantizeToF16: {
      if (type.rows == 1) break;
      Value parts[4];
      for (u32 i = 0; i < type.rows; i++) {
        parts[i] = build_.add(Op::QuantizeToF16, kF32, build_.extract(kF32, a, i));
      }
      return build_.add(Op::Construct, result, {parts, type.rows});
    }
    default: break;
  }
  return build_.add(opOf(builtin), result, {arguments.values, arguments.exprs.size()});
}

// A built-in that the IR lacks.
UMBER_COLD Value Lowering::lowerPolyfill(Builtin builtin, Arguments& arguments, TypeId result) {
  const Value call = callPolyfill(builtin, arguments, result);
  return exists(call) ? call : expandPolyfill(builtin, arguments, result);
}

Value Lowering::expandPolyfill(Builtin builtin, Arguments& arguments, TypeId result) {
  const auto [a, b, c, d] = arguments.values;
  const TypeId type = arguments.type;
  switch (builtin) {
    case Builtin::Saturate: return clampTo(type, a, 0, 1);
    case Builtin::Smoothstep: {
      // Targets have it too, but not for descending edges.
      const Value progress = build_.add(Op::Subtract, type, c, a);
      const Value ratio = build_.add(Op::Divide, type, progress, build_.add(Op::Subtract, type, b, a));
      const Value t = clampTo(type, ratio, 0, 1);
      const Value twice = build_.add(Op::Add, type, t, t);
      const Value rest = build_.add(Op::Subtract, type, build_.number(type, 3), twice);
      return build_.add(Op::Multiply, type, build_.add(Op::Multiply, type, t, t), rest);
    }
    case Builtin::CountLeadingZeros:
    case Builtin::CountTrailingZeros: {
      // The first bit of zero is all ones, which both of these turn into 32.
      const TypeId words = withScalar(types_[type], Scalar::U32);
      const bool isLeading = builtin == Builtin::CountLeadingZeros;
      const Value bit =
          build_.add(isLeading ? Op::FirstLeadingBit : Op::FirstTrailingBit, words, convert(words, type, a));
      const Value bound = build_.number(words, isLeading ? 31 : 32);
      return convert(type, words, build_.add(isLeading ? Op::Subtract : Op::Min, words, bound, bit));
    }
    case Builtin::Dot: return integerDot(type, a, b);
    case Builtin::Dot4U8Packed:
    case Builtin::Dot4I8Packed: {
      const Scalar scalar = types_[result].scalar;
      const Value left = unpackBytes(scalar, a);
      return integerDot(vectorType(scalar, 4), left, unpackBytes(scalar, b));
    }
    case Builtin::Pack4xI8Clamp: return packBytes(type, clampTo(type, a, -128, 127));
    case Builtin::Pack4xU8Clamp: return packBytes(type, clampTo(type, a, 0, 255));
    case Builtin::Pack4xI8:
    case Builtin::Pack4xU8: return packBytes(type, a);
    default: return unpackBytes(types_[result].scalar, a);
  }
}

UMBER_NOINLINE Value Lowering::clampTo(TypeId type, Value value, double low, double high) {
  const Value least = build_.number(type, low);
  return build_.add(Op::Clamp, type, value, least, build_.number(type, high));
}

UMBER_COLD Value Lowering::integerDot(TypeId type, Value a, Value b) {
  const TypeId scalar = types_[type].element;
  const Value products = build_.add(Op::Multiply, type, a, b);
  Value sum = build_.extract(scalar, products, 0);
  for (u32 i = 1; i < types_[type].rows; i++) {
    sum = build_.add(Op::Add, scalar, sum, build_.extract(scalar, products, i));
  }
  return sum;
}

// Moves each byte to the top, so that shifting it down extends its sign if it has one.
UMBER_COLD Value Lowering::unpackBytes(Scalar scalar, Value word) {
  static constexpr double kToTop[] = {24, 16, 8, 0};
  const TypeId type = vectorType(scalar, 4);
  const Value words = build_.splat(kVec4U, word);
  const Value raised =
      convert(type, kVec4U, build_.add(Op::ShiftLeft, kVec4U, words, build_.vector(kVec4U, kToTop)));
  return build_.add(Op::ShiftRight, type, raised, build_.number(kVec4U, 24));
}

UMBER_COLD Value Lowering::packBytes(TypeId type, Value bytes) {
  static constexpr double kWeights[] = {1, 0x1p8, 0x1p16, 0x1p24};
  const Value words = convert(kVec4U, type, bytes);
  const Value masked = build_.add(Op::And, kVec4U, words, build_.number(kVec4U, 0xff));
  return integerDot(kVec4U, masked, build_.vector(kVec4U, kWeights));
}

UMBER_COLD Value Lowering::lowerAtomic(Builtin builtin, Slice<const ExprId> arguments, TypeId result) {
  const PlaceId place = placeOf(arguments[0]);
  const TypeId type = types_[places_[place].type].element;
  Value values[2] = {};
  for (u32 i = 1; i < arguments.size(); i++) values[i - 1] = valueOf(arguments[i]);
  const bool compares = builtin == Builtin::AtomicCompareExchangeWeak;
  const bool isMasked = builtin != Builtin::AtomicLoad && beginVisibleWrite(places_[place].space);
  Value old = result == TypeId::Void ? Value::None : build_.newValue();
  accessAtomically(opOf(builtin), type, old, place, {values, arguments.size() - 1});
  if (isMasked && !exists(old)) build_.mark(Op::EndIf);
  // A helper reads zero, or what it compares with, so that a loop which waits for a lock ends.
  if (isMasked && exists(old)) {
    old = build_.add(Op::EndIf, type, old, compares ? values[0] : build_.zero(type));
  }
  if (!compares) return old;
  return build_.add(Op::Construct, result, old, build_.compare(Op::Equal, type, old, values[0]));
}

UMBER_COLD Value Lowering::lowerUniformLoad(PlaceId place, TypeId result) {
  build_.mark(Op::WorkgroupBarrier);
  const bool isAtomic = types_[places_[place].type].kind == TypeKind::Atomic;
  const Value value = isAtomic ? build_.newValue() : load(place);
  if (isAtomic) accessAtomically(Op::AtomicLoad, result, value, place, {});
  build_.mark(Op::WorkgroupBarrier);
  return value;
}

}  // namespace umber
