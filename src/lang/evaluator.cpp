#include "lang/evaluator.h"

#include "lang/math/elementary.h"
#include "lang/math/vector_functions.h"

namespace umber {
namespace {

// frexp and modf, which give a struct of two members.
UMBER_COLD const Constant* splitFloats(const TypeTable& types, Builtin builtin, TypeId result,
                                       Slice<const Lane> lanes) {
  Constant* fraction = makeConstant(types.members(result)[0].type, lanes.size());
  Constant* rest = makeConstant(types.members(result)[1].type, lanes.size());
  for (u32 i = 0; i < lanes.size(); i++) {
    const double value = lanes[i].f;
    if (builtin == Builtin::Frexp) {
      rest->lanes()[i].i = elementary::exponentOf(value);
      fraction->lanes()[i].f = elementary::ldexp(value, -rest->lanes()[i].i);
    } else {
      rest->lanes()[i].f = __builtin_trunc(value);
      fraction->lanes()[i].f = value - rest->lanes()[i].f;
    }
  }
  Constant* both = makeConstant(result, 2);
  both->elements()[0] = fraction;
  both->elements()[1] = rest;
  return both;
}

UMBER_COLD Str rangeOf(Scalar scalar) {
  switch (scalar) {
    case Scalar::AbstractInt: return "64-bit integers";
    case Scalar::AbstractFloat: return "up to about 1.8e308";
    case Scalar::I32: return "-2147483648 to 2147483647";
    case Scalar::U32: return "0 to 4294967295";
    case Scalar::F32: return "up to about 3.4e38";
    default: return "up to 65504";
  }
}

UMBER_COLD EvaluationError outOfRange(Str what, const char* verb, Scalar scalar) {
  return {Code::ValueOutOfRange,
          format("{} {} '{}', which holds {}", what, verb, kScalarNames[scalar], rangeOf(scalar))};
}

}  // namespace

const Constant* Evaluator::convert(const Constant* value, TypeId to) {
  if (value->type == to) return value;
  return types_[to].hasLanes() ? convertLanes(value, to) : convertElements(value, to);
}

UMBER_NOINLINE const Constant* Evaluator::convertLanes(const Constant* value, TypeId to) {
  const Scalar from = types_[value->type].scalar;
  Arithmetic arithmetic(types_[to].scalar);
  Constant* result = makeConstant(to, value->count);
  for (u32 i = 0; i < value->count; i++) {
    result->lanes()[i] = arithmetic.convert(value->lanes()[i], from);
    if (arithmetic.failed()) [[unlikely]] {
      const Str lane = describe(types_, makeScalar(scalarType(from), value->lanes()[i]));
      error_ = outOfRange(lane, "does not fit in", arithmetic.scalar());
      return nullptr;
    }
  }
  return result;
}

UMBER_COLD const Constant* Evaluator::convertElements(const Constant* value, TypeId to) {
  // Constants are aligned, which leaves room in the key to tell apart a value's few target types.
  const u64 key = reinterpret_cast<std::uintptr_t>(value) + index(to) % alignof(Constant);
  const u32 place = conversionPlaces_.get(key);
  if (place != 0 && conversions_[place - 1]->type == to) return conversions_[place - 1];

  const Type& type = types_[to];
  Constant* result = makeConstant(to, value->count);
  for (u32 i = 0; i < value->count; i++) {
    const TypeId element = type.kind == TypeKind::Array ? type.element : types_.members(to)[i].type;
    result->elements()[i] = convert(value->elements()[i], element);
    if (result->elements()[i] == nullptr) return nullptr;
  }
  conversions_.push(result);
  conversionPlaces_[key] = conversions_.size();
  return result;
}

const Constant* Evaluator::construct(TypeId type, Slice<const Operand> arguments) {
  if (arguments.empty()) return zeroValue(types_, type);
  const u32 laneCount = types_[type].laneCount();
  if (laneCount == 0) {
    Constant* result = makeConstant(type, arguments.size());
    for (u32 i = 0; i < arguments.size(); i++) result->elements()[i] = arguments[i].value;
    return result;
  }
  if (arguments[0].value->count == laneCount) return convert(arguments[0].value, type);

  Constant* result = makeConstant(type, laneCount);
  // Going round the arguments again makes a splat.
  for (u32 filled = 0; filled < laneCount;) {
    for (const Operand& argument : arguments) {
      for (const Lane lane : argument.value->lanes()) result->lanes()[filled++] = lane;
    }
  }
  return result;
}

const Constant* Evaluator::swizzle(const Constant* vector, Swizzle components) const {
  Constant* result = makeConstant(vectorType(types_[vector->type].scalar, components.size), components.size);
  for (u32 i = 0; i < components.size; i++) result->lanes()[i] = vector->lanes()[components[i]];
  return result;
}

const Constant* Evaluator::call(OverloadId overload, TypeId result, Slice<const Operand> operands) {
  const Builtin builtin = builtinOf(overload);
  if (infoOf(builtin).constrainsArguments && !checkArguments(overload, result, operands)) return nullptr;
  if (!types_[result].hasLanes()) return splitFloats(types_, builtin, result, operands[0].value->lanes());

  Arithmetic arithmetic(types_[operands[0].type].scalar);
  Constant* value = makeConstant(result, types_[result].laneCount());
  if (!applyAcrossLanes(types_, builtin, operands, arithmetic, *value)) {
    for (u32 lane = 0; lane < value->count; lane++) {
      Lane arguments[4] = {};
      for (u32 i = 0; i < operands.size(); i++) {
        const Slice<const Lane> lanes = operands[i].value->lanes();
        arguments[i] = lanes[lanes.size() == 1 ? 0 : lane];
      }
      value->lanes()[lane] = arithmetic.apply(builtin, arguments);
    }
  }
  if (!arithmetic.failed()) return value;
  reportFault(builtin, result, operands, arithmetic);
  return nullptr;
}

UMBER_COLD void Evaluator::reportFault(Builtin builtin, TypeId result, Slice<const Operand> operands,
                                       const Arithmetic& arithmetic) {
  const Str name = spelling(builtin);
  const bool isInfix = isOperator(builtin);
  Text call;
  call.add('\'');
  if (!isInfix) call.format(builtin == Builtin::Bitcast ? "{}<{}>(" : "{}(", name, types_.name(result));
  for (u32 i = 0; i < operands.size(); i++) {
    if (i > 0) call.format(isInfix ? " {} " : ", ", name);
    call.add(describe(types_, operands[i].value));
  }
  call.add(isInfix ? "'" : ")'");

  if (arithmetic.brokenRule() == nullptr) {
    error_ = outOfRange(call.str(), "overflows", arithmetic.overflowed());
  } else {
    error_ = {isInfix ? Code::DivisionByZero : Code::InvalidArgument,
              format("{} is undefined: {}", call.str(), arithmetic.brokenRule())};
  }
}

}  // namespace umber
