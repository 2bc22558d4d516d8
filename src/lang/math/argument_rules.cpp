// The rules that an argument can break by itself, before the rest of its call is known.
#include "lang/arithmetic.h"
#include "lang/evaluator.h"

namespace umber {
namespace {

class ArgumentRules {
 public:
  ArgumentRules(const TypeTable& types, OverloadId overload, Slice<const Operand> operands,
                EvaluationError& error)
      : types_(types), overload_(overload), operands_(operands), error_(error) {}

  bool isNotZero(u32 operand) {
    for (const Lane lane : lanesOf(operand)) {
      if (lane.i != 0) continue;
      return fail(Code::DivisionByZero, operand,
                  format("integer division by zero: the divisor of '{}' is {}", name(), valueOf(operand)));
    }
    return true;
  }

  bool isWithin(u32 operand, i64 low, i64 high) {
    for (const Lane lane : lanesOf(operand)) {
      if (lane.i < low || lane.i > high) return failRange(operand, low, high);
    }
    return true;
  }

  bool isConstWithin(u32 operand, i64 low, i64 high) {
    if (operands_[operand].phase == Phase::Const) return isWithin(operand, low, high);
    return fail(Code::NotConstant, operand, format("{} must be a const-expression", subject(operand)));
  }

  // The bounds of clamp, which must not cross, or the edges of smoothstep, which must not meet.
  bool areOrdered(u32 first, bool mustDiffer) {
    const Slice<const Lane> low = lanesOf(first);
    const Slice<const Lane> high = lanesOf(first + 1);
    for (u32 i = 0; i < min(low.size(), high.size()); i++) {
      if (mustDiffer ? low[i].f != high[i].f : !isLess(types_[operands_[0].type].scalar, high[i], low[i])) {
        continue;
      }
      return fail(Code::InvalidArgument, first,
                  format("{} must not {} its '{}', but they are {} and {}", subject(first),
                         mustDiffer ? "equal" : "exceed", parameterName(first + 1), valueOf(first),
                         valueOf(first + 1)));
    }
    return true;
  }

  bool isBitRange(u32 offset) {
    if (!isKnown(offset) || !isKnown(offset + 1) || integerOf(offset) + integerOf(offset + 1) <= 32) {
      return true;
    }
    return fail(Code::InvalidArgument, offset + 1,
                format("'{}' reaches past 32 bits: its 'offset' is {} and its 'count' is {}", name(),
                       integerOf(offset), integerOf(offset + 1)));
  }

  // #bufferview-builtin, #bufferarrayview-builtin
  UMBER_COLD bool isBufferView(const Type& pointer, bool hasStandardLayout) {
    const TypeId viewed = pointer.element;
    const Type& type = types_[viewed];
    const bool isSized = operands_.size() == 3;
    const bool isStrict = pointer.space == AddressSpace::Uniform && !hasStandardLayout;
    const char* problem = nullptr;
    if (!type.is(Trait::HostShareable) || type.kind == TypeKind::Buffer) {
      problem = "is not host-shareable data";
    } else if (type.is(Trait::HasAtomic)) {
      problem = "holds an atomic";
    } else if (isSized && type.is(Trait::FixedFootprint)) {
      problem = "has no runtime-sized array";
    } else if (isStrict && type.is(Trait::NeedsStandardLayout)) {
      problem = "needs 'uniform_buffer_standard_layout' in a uniform buffer";
    }
    if (problem != nullptr) {
      return fail(
          Code::InvalidTemplate, EvaluationError::kWholeExpression,
          format("'{}' cannot view a buffer as '{}', which {}", name(), types_.name(viewed), problem));
    }

    constexpr i64 kLargest = 0xffff'ffff;
    const u32 alignment = isStrict && !type.hasLanes() ? max(type.alignment, 16U) : type.alignment;
    if (!isWithin(1, 0, kLargest) || !isMultiple(1, 0, alignment)) return false;
    i64 size = types_.minimumSize(viewed);
    if (isSized && isKnown(2)) {
      const u32 stride =
          types_.stride(type.kind == TypeKind::Array ? viewed : types_.members(viewed).back().type);
      if (!isWithin(2, size, kLargest) || !isMultiple(2, size - stride, stride)) return false;
      size = integerOf(2);
    }

    const Type& buffer = types_[types_[operands_[0].type].element];
    if (buffer.sizing != Sizing::Fixed && !isKnown(0)) return true;
    const i64 bytes = buffer.sizing == Sizing::Fixed ? buffer.count : integerOf(0);
    if (integerOf(1) + size <= bytes) return true;
    return fail(Code::InvalidArgument, EvaluationError::kWholeExpression,
                format("'{}' needs {} bytes at offset {}, but the buffer has only {}", name(), size,
                       integerOf(1), bytes));
  }

 private:
  bool isKnown(u32 operand) const { return operands_[operand].value != nullptr; }
  i64 integerOf(u32 operand) const { return isKnown(operand) ? operands_[operand].value->asInteger() : 0; }
  Slice<const Lane> lanesOf(u32 operand) const {
    return isKnown(operand) ? operands_[operand].value->lanes() : Slice<const Lane>();
  }

  Phrase name() const { return toPhrase(spelling(builtinOf(overload_))); }
  Phrase valueOf(u32 operand) const { return describe(types_, operands_[operand].value); }
  Phrase parameterName(u32 operand) const { return toPhrase(describe(overload_).parameters[operand].name); }
  Phrase subject(u32 operand) const {
    if (isOperator(builtinOf(overload_))) return format("the count of '{}' on a 32-bit integer", name());
    return format("the '{}' of '{}'", parameterName(operand), name());
  }

  bool isMultiple(u32 operand, i64 start, u32 step) {
    if ((integerOf(operand) - start) % step == 0) return true;
    return fail(Code::InvalidArgument, operand,
                format(start == 0 ? "{} is {}, but must be a multiple of {}"
                                  : "{} is {}, but must be a multiple of {} past {}",
                       subject(operand), integerOf(operand), step, start));
  }

  bool failRange(u32 operand, i64 low, i64 high) {
    return fail(
        Code::InvalidArgument, operand,
        format(low == INT64_MIN ? "{} is {}, but must be at most {}" : "{} is {}, but must be from {} to {}",
               subject(operand), valueOf(operand), low == INT64_MIN ? high : low, high));
  }

  bool fail(Code code, u32 operand, Str message) {
    error_ = {code, message, operand};
    return false;
  }

  const TypeTable& types_;
  OverloadId overload_;
  Slice<const Operand> operands_;
  EvaluationError& error_;
};

}  // namespace

bool Evaluator::checkArguments(OverloadId overload, TypeId result, Slice<const Operand> operands) {
  using enum Builtin;
  constexpr i64 kLastInvocation = 127;
  ArgumentRules rules(types_, overload, operands, error_);
  const Scalar scalar = types_[result].scalar;
  switch (builtinOf(overload)) {
    case Divide:
    case Remainder: return isFloat(scalar) || rules.isNotZero(1);
    case ShiftLeft:
    case ShiftRight: return isAbstract(scalar) || rules.isWithin(1, 0, 31);
    case Clamp: return rules.areOrdered(1, false);
    case Smoothstep: return rules.areOrdered(0, true);
    case ExtractBits:
    case InsertBits: return rules.isBitRange(operands.size() - 2);
    case Ldexp:
      return rules.isWithin(1, INT64_MIN, scalar == Scalar::F16 ? 16 : scalar == Scalar::F32 ? 128 : 1024);
    case QuadBroadcast: return rules.isConstWithin(1, 0, 3);
    case SubgroupBroadcast: return rules.isConstWithin(1, 0, kLastInvocation);
    case SubgroupShuffle:
    case SubgroupShuffleDown:
    case SubgroupShuffleUp:
    case SubgroupShuffleXor: return rules.isWithin(1, 0, kLastInvocation);
    case BufferView:
    case BufferArrayView:
      return rules.isBufferView(types_[result], available_.has(Extension::UniformBufferStandardLayout));
    default: break;
  }
  for (u32 i = 0; i < operands.size(); i++) {
    const Role role = roleOf(overload, i);
    if (role == Role::Component && !rules.isConstWithin(i, 0, 3)) return false;
    if (role == Role::Offset && !rules.isConstWithin(i, -8, 7)) return false;
  }
  return true;
}

}  // namespace umber
