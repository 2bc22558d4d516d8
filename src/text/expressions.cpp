// The operations that C's kin spell alike, and places.
#include "text/writer.h"

namespace umber::text {
namespace {

struct Operator {
  Str symbol;
  Precedence precedence;
};

// Its symbol is empty if the operation is not a binary operator.
UMBER_INLINE Operator operatorOf(ir::Op op) {
  using enum ir::Op;
  switch (op) {
    case Add: return {"+", Precedence::Additive};
    case Subtract: return {"-", Precedence::Additive};
    case Multiply:
    case VectorTimesScalar:
    case MatrixTimesScalar:
    case VectorTimesMatrix:
    case MatrixTimesVector:
    case MatrixTimesMatrix: return {"*", Precedence::Multiplicative};
    case Divide: return {"/", Precedence::Multiplicative};
    case Remainder: return {"%", Precedence::Multiplicative};
    case And: return {"&", Precedence::BitAnd};
    case Or: return {"|", Precedence::BitOr};
    case Xor: return {"^", Precedence::BitXor};
    case ShiftLeft: return {"<<", Precedence::Shift};
    case ShiftRight: return {">>", Precedence::Shift};
    case Equal: return {"==", Precedence::Equality};
    case NotEqual: return {"!=", Precedence::Equality};
    case Less: return {"<", Precedence::Relational};
    case LessEqual: return {"<=", Precedence::Relational};
    case Greater: return {">", Precedence::Relational};
    case GreaterEqual: return {">=", Precedence::Relational};
    default: return {};
  }
}

// What the right operand must be. As in WGSL, operators whose order few remember do not mix unparenthesized.
constexpr Precedence tighterThan(Precedence precedence) {
  using enum Precedence;
  switch (precedence) {
    case LogicalOr:
    case LogicalAnd: return Equality;
    case Equality:
    case Relational: return Additive;
    case Additive: return Multiplicative;
    default: return Unary;
  }
}

// The functions that keep their WGSL name in most targets.
// clang-format off
#define UMBER_COMMON_FUNCTIONS(X) \
  X(All, "all") X(Any, "any") X(Abs, "abs") X(Acos, "acos") X(Acosh, "acosh") X(Asin, "asin") \
  X(Asinh, "asinh") X(Atan, "atan") X(Atanh, "atanh") X(Atan2, "atan2") X(Ceil, "ceil") X(Clamp, "clamp") \
  X(Cos, "cos") X(Cosh, "cosh") X(Cross, "cross") X(Degrees, "degrees") X(Determinant, "determinant") \
  X(Distance, "distance") X(Dot, "dot") X(Exp, "exp") X(Exp2, "exp2") X(FaceForward, "faceforward") \
  X(Floor, "floor") X(Fma, "fma") X(Fract, "fract") X(Ldexp, "ldexp") X(Length, "length") X(Log, "log") \
  X(Log2, "log2") X(Max, "max") X(Min, "min") X(Mix, "mix") X(Normalize, "normalize") X(Pow, "pow") \
  X(Radians, "radians") X(Reflect, "reflect") X(Refract, "refract") X(Round, "round") X(Sign, "sign") \
  X(Sin, "sin") X(Sinh, "sinh") X(Sqrt, "sqrt") X(Step, "step") X(Tan, "tan") X(Tanh, "tanh") \
  X(Transpose, "transpose") X(Trunc, "trunc") X(Fwidth, "fwidth")
// clang-format on

const char* commonNameOf(ir::Op op) {
#define UMBER_CASE(name, spelling) \
  case ir::Op::name: return spelling;
  switch (op) {
    UMBER_COMMON_FUNCTIONS(UMBER_CASE)
    default: return nullptr;
  }
#undef UMBER_CASE
}

bool isSamePlace(const ir::PlaceOperands& a, const ir::PlaceOperands& b) {
  bool isSame = a.variable == b.variable && a.indices.size() == b.indices.size();
  for (u32 i = 0; isSame && i < a.indices.size(); i++) isSame = a.indices[i] == b.indices[i];
  return isSame;
}

}  // namespace

void Writer::setName(Value value, Str name) {
  plan_.values[value].name = name;
  plan_.values[value].isDeclared = true;
}

const ValueInfo* Writer::inlinedAs(Op op, Value value) const {
  return info(value).isInlined && info(value).instruction().op() == op ? &info(value) : nullptr;
}

ir::Value Writer::unsplatted(Value value) const {
  const ValueInfo& vector = info(value);
  const bool isVisible = vector.isInlined || vector.role == Role::Composite;
  return isVisible && isSplat(types_, vector.instruction()) ? vector.instruction().value(0) : value;
}

UMBER_NOINLINE void Writer::writeValue(Value value, Precedence least) {
  const u32 start = out_.size();
  if (writeUnparenthesized(value) < least) out_.parenthesizeFrom(start);
}

UMBER_HOT Precedence Writer::writeUnparenthesized(Value value) {
  const ValueInfo& known = info(value);
  if (known.isInlined) {
    const u32 outer = step_;
    step_ = known.position;
    const Precedence precedence = writeOperation(known.instruction());
    step_ = outer;
    return precedence;
  }
  if (known.role == Role::Composite) return writeConstant(value);
  if (!known.isDeclared) return writeScalar(value);
  out_.addOften(known.name);
  return Precedence::Postfix;
}

void Writer::writeValues(ir::Values values) {
  for (u32 i = 0; i < values.size(); i++) {
    if (i != 0) out_.addPair(',', ' ');
    writeValue(values[i]);
  }
}

UMBER_NOINLINE Precedence Writer::writeCall(Str function, ir::Values arguments) {
  out_.addOften(function).add('(');
  writeValues(arguments);
  out_.add(')');
  return Precedence::Postfix;
}

UMBER_NOINLINE Precedence Writer::writeBinary(Value left, Str symbol, Value right, Precedence precedence) {
  const u32 start = out_.size();
  const Precedence least = tighterThan(precedence);
  const bool chains = precedence != Precedence::Equality && precedence != Precedence::Relational &&
                      precedence != Precedence::Shift;
  const Precedence found = writeUnparenthesized(left);
  if (found < least && !(chains && found == precedence)) out_.parenthesizeFrom(start);
  out_.addSpaced(symbol);
  writeValue(right, least);
  return precedence;
}

Precedence Writer::writeOperation(Instruction instruction) {
  if (mustWrap(instruction)) return writeWrapped(instruction);
  switch (instruction.op()) {
    case Op::Load: {
      const ir::PlaceOperands place = ir::PlaceOperands::of(instruction);
      writePlace(place.variable, place.indices);
      return Precedence::Postfix;
    }
    case Op::Store: return writeStore(instruction);
    case Op::Copy: writeValue(instruction.value(0)); return Precedence::Any;
    case Op::Construct:
      if (isSplat(types_, instruction)) return spell("$T($0)", instruction);
      if (types_[instruction.type()].hasLanes())
        return writeCall(typeName(instruction.type()), instruction.values());
      out_.add(typeName(instruction.type())).add('(');
      writeParts(instruction.values());
      out_.add(')');
      return Precedence::Postfix;
    case Op::Convert: return spell("$T($0)", instruction);
    case Op::Extract:
    case Op::Shuffle: return writePick(instruction);
    case Op::ExtractDynamic: return spell("@0[$1]", instruction);
    case Op::Negate: spell("-@0", instruction); return Precedence::Unary;
    case Op::Not: spell("!@0", instruction); return Precedence::Unary;
    case Op::Complement: spell("~@0", instruction); return Precedence::Unary;
    case Op::Select:
      writeValue(unsplatted(instruction.value(0)), Precedence::LogicalOr);
      out_.add(" ? ");
      writeValue(instruction.value(1), Precedence::LogicalOr);
      out_.add(" : ");
      writeValue(instruction.value(2), Precedence::LogicalOr);
      return Precedence::Conditional;
    case Op::EndIf: return writeShortCircuit(instruction);
    case Op::Call: {
      const ir::CallOperands call = ir::CallOperands::of(instruction);
      return writeCall(info(call.function).name, call.arguments);
    }
    default:
      if (const char* name = commonNameOf(instruction.op())) return writeCall(name, instruction.values());
      return writeOperator(instruction);
  }
}

Precedence Writer::writeOperator(Instruction instruction) {
  const Operator spelled = operatorOf(instruction.op());
  UMBER_CHECK(!spelled.symbol.empty());
  Value left = instruction.value(0);
  Value right = instruction.value(1);
  // A scalar beside a vector stands for a vector, except that it cannot be shifted by one.
  const Type& type = types_[instruction.type()];
  if (type.kind == TypeKind::Vector && typeOf(left) == instruction.type() && type.scalar != Scalar::Bool &&
      types_[typeOf(right)].kind == TypeKind::Vector) {
    if (unsplatted(right) != right) {
      right = unsplatted(right);
    } else if (spelled.precedence != Precedence::Shift) {
      left = unsplatted(left);
    }
  }
  return writeBinary(left, spelled.symbol, right, spelled.precedence);
}

// Lowering makes `a && b` of If(a) and EndIf(b, false), and `a || b` of If(!a) and EndIf(b, true).
Precedence Writer::writeShortCircuit(Instruction end) {
  const Step& step = plan_.steps[info(end.result()).position];
  const Value condition = plan_.steps[step.next].instruction.value(0);
  if (info(end.value(1)).position == 0)
    return writeBinary(condition, "&&", end.value(0), Precedence::LogicalAnd);
  if (const ValueInfo* negation = inlinedAs(Op::Not, condition)) {
    return writeBinary(negation->instruction().value(0), "||", end.value(0), Precedence::LogicalOr);
  }
  print("!@ || ", condition);
  writeValue(end.value(0), Precedence::Equality);
  return Precedence::LogicalOr;
}

Precedence Writer::writeNegation(Value condition) {
  if (const ValueInfo* negation = inlinedAs(Op::Not, condition)) {
    writeValue(negation->instruction().value(0));
    return Precedence::Any;
  }
  print("!@", condition);
  return Precedence::Unary;
}

Precedence Writer::writePick(Instruction instruction) {
  const ir::PickOperands pick = ir::PickOperands::of(instruction);
  const TypeId container = typeOf(pick.composite);
  writeValue(pick.composite, Precedence::Postfix);
  if (types_[container].kind == TypeKind::Vector) {
    out_.add('.');
    for (const u32 component : pick.positions) out_.add("xyzw"[component]);
  } else if (types_[container].kind == TypeKind::Struct) {
    out_.add('.').add(memberNames(container)[pick.positions[0]]);
  } else {
    writeIndex(container, pick.positions[0]);
  }
  return Precedence::Postfix;
}

void Writer::writeIndex(TypeId, Piece position) { print("[$]", position); }

void Writer::writePlace(Value variable, ir::Values indices) {
  const ValueInfo& root = info(variable);
  if (!exists(root.alias)) {
    out_.addOften(root.name);
  } else if (info(root.alias).role == Role::Composite && !indices.empty()) {
    out_.add(nameOfConstant(root.alias));
  } else {
    writeValue(root.alias, Precedence::Postfix);
  }

  TypeId container = root.type;
  for (const Value position : indices) {
    const bool isConstant = info(position).role == Role::Scalar;
    const u32 number = info(position).position;
    const TypeKind kind = types_[container].kind;
    if (kind == TypeKind::Struct) {
      out_.add('.').addOften(memberNames(container)[number]);
    } else if (kind == TypeKind::Vector && isConstant) {
      out_.add('.').add("xyzw"[number]);
    } else {
      // Only a runtime-sized array has constant indices that an int could not hold.
      writeIndex(container, isConstant && number < 1U << 31 ? Piece(number) : Piece(position));
    }
    container = program_.partType(container, number);
  }
}

Precedence Writer::writeByteOffset(Value variable, ir::Values indices) {
  const u32 start = out_.size();
  u32 fixed = 0;
  TypeId container = typeOf(variable);
  for (const Value position : indices) {
    if (types_[container].kind == TypeKind::Struct) {
      const Member& member = types_.members(container)[info(position).position];
      fixed += member.offset;
      container = member.type;
      continue;
    }
    if (info(position).role == Role::Scalar) {
      fixed += info(position).position * strideOf(container);
    } else {
      if (out_.size() != start) out_.add(" + ");
      writeValue(position, Precedence::Multiplicative);
      print(" * $u", strideOf(container));
    }
    container = elementType(container);
  }
  if (out_.size() == start) return print("$u", fixed);
  if (fixed != 0) print(" + $u", fixed);
  return Precedence::Additive;
}

Precedence Writer::writeStore(Instruction instruction) {
  const ir::PlaceOperands place = ir::PlaceOperands::of(instruction);
  writePlace(place.variable, place.indices);
  if (!writeCompoundAssignment(instruction)) {
    out_.add(" = ");
    writeValue(place.values[0]);
  }
  return Precedence::Any;
}

bool Writer::hasCompoundAssignment(Instruction operation) const {
  return operation.scalar() != Scalar::Bool &&
         !(operation.op() == Op::Remainder && isFloat(operation.scalar()));
}

// Writes what follows the target.
bool Writer::writeCompoundAssignment(Instruction store) {
  const ir::PlaceOperands place = ir::PlaceOperands::of(store);
  if (!info(place.values[0]).isInlined) return false;
  const Instruction operation = info(place.values[0]).instruction();
  const Str symbol = operatorOf(operation.op()).symbol;
  if (symbol.empty() || ir::isComparison(operation.op()) || !hasCompoundAssignment(operation)) return false;
  const ValueInfo* old = inlinedAs(Op::Load, operation.value(0));
  if (!old || !isSamePlace(ir::PlaceOperands::of(old->instruction()), place)) return false;

  const Value amount = operation.value(1);
  if (mustWrap(operation)) {
    // An unsigned operand makes the operation unsigned, but only a scalar converts back by itself.
    if (operation.type() != kI32) return false;
    print(" $= ", symbol);
    writeUnsigned(amount, Precedence::Any);
    return true;
  }
  const bool isOne =
      info(amount).role == Role::Scalar && info(amount).position == 1 && isInteger(operation.scalar());
  if (isOne && (operation.op() == Op::Add || operation.op() == Op::Subtract)) {
    out_.add(symbol).add(symbol);
  } else {
    out_.add(' ').add(symbol).add("= ");
    writeValue(types_[store.type()].kind == TypeKind::Vector ? unsplatted(amount) : amount);
  }
  return true;
}

}  // namespace umber::text
