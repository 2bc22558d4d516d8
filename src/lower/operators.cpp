// Binary operators and conversions, with the results that WGSL defines where hardware does not.
#include "base/numbers.h"
#include "lower/lowering.h"

namespace umber {

using ir::Value;

UMBER_HOT Value Lowering::lowerBinary(const Expr& expr, TypeId type) {
  const TypeId leftType = typeOf(expr.left());
  const TypeId rightType = typeOf(expr.right());
  if (!isScalarOrVector(leftType) || !isScalarOrVector(rightType)) return lowerMatrixOperator(expr, type);

  const Op op = opOf(expr.op);
  const bool isMixed = widthOf(leftType) != widthOf(rightType);
  if (isMixed && op == Op::Multiply && isFloat(scalarOf(type))) {
    const Value vector = valueOf(leftType == type ? expr.left() : expr.right());
    return build_.add(Op::VectorTimesScalar, type, vector,
                      valueOf(leftType == type ? expr.right() : expr.left()));
  }
  const Value left = isMixed ? widened(expr.left(), type) : operand(expr.left());
  Value right = isMixed ? widened(expr.right(), type) : operand(expr.right());

  if (ir::isComparison(op)) return build_.compare(op, leftType, left, right);
  if ((op == Op::Divide || op == Op::Remainder) && isInteger(scalarOf(type))) {
    return lowerIntegerDivision(expr, type, left, right);
  }
  if ((op == Op::ShiftLeft || op == Op::ShiftRight) && !constantOf(expr.right())) {
    right = build_.add(Op::And, rightType, right, build_.number(rightType, 31));
  }
  return build_.add(op, type, left, right);
}

UMBER_NOINLINE Value Lowering::lowerMatrixOperator(const Expr& expr, TypeId type) {
  if (isOverLimit()) return Value::None;
  const TypeKind leftKind = types_[typeOf(expr.left())].kind;
  const TypeKind rightKind = types_[typeOf(expr.right())].kind;
  const Value left = valueOf(expr.left());
  const Value right = valueOf(expr.right());
  if (expr.op == Builtin::Multiply) {
    if (leftKind == TypeKind::Scalar) return build_.add(Op::MatrixTimesScalar, type, right, left);
    Op op = leftKind == TypeKind::Vector ? Op::VectorTimesMatrix : Op::MatrixTimesMatrix;
    if (rightKind == TypeKind::Scalar) op = Op::MatrixTimesScalar;
    if (rightKind == TypeKind::Vector) op = Op::MatrixTimesVector;
    return build_.add(op, type, left, right);
  }
  const TypeId column = types_[type].element;
  Value columns[4];
  for (u32 i = 0; i < types_[type].columns; i++) {
    const Value a = build_.extract(column, left, i);
    columns[i] = build_.add(opOf(expr.op), column, a, build_.extract(column, right, i));
  }
  return build_.add(Op::Construct, type, {columns, types_[type].columns});
}

UMBER_NOINLINE Value Lowering::lowerIntegerDivision(const Expr& expr, TypeId type, Value left, Value right) {
  const Constant* divisor = constantOf(expr.right());
  bool isSafe = divisor != nullptr;
  for (u32 i = 0; isSafe && i < divisor->count; i++) isSafe = divisor->lanes()[i].i != -1;
  const Value call = callDivision(expr.op, type, left, right, isSafe);
  return exists(call) ? call : divide(expr.op, type, left, right, isSafe);
}

// Dividing by zero, or MIN by -1, acts as dividing by one. #arithmetic-expr
UMBER_COLD Value Lowering::divide(Builtin op, TypeId type, Value left, Value right, bool isSafe) {
  const bool isSigned = types_[type].scalar == Scalar::I32;
  if (!isSafe) {
    const auto equals = [&](Value value, double number) UMBER_INLINE_LAMBDA {
      return build_.compare(Op::Equal, type, value, build_.number(type, number));
    };
    const TypeId bools = withScalar(types_[type], Scalar::Bool);
    Value isUndefined = equals(right, 0);
    if (isSigned) {
      const Value isLeast = equals(left, -0x1p31);
      isUndefined =
          build_.add(Op::Or, bools, isUndefined, build_.add(Op::And, bools, isLeast, equals(right, -1)));
    }
    right = build_.add(Op::Select, type, isUndefined, build_.number(type, 1), right);
  }
  if (op == Builtin::Divide || !isSigned) return build_.add(opOf(op), type, left, right);
  // Targets leave the remainder of negative numbers undefined.
  const Value quotient = build_.add(Op::Divide, type, left, right);
  return build_.add(Op::Subtract, type, left, build_.add(Op::Multiply, type, quotient, right));
}

// An operand of `type`, or a scalar that stands for one.
UMBER_NOINLINE Value Lowering::widened(ExprId id, TypeId type) {
  if (typeOf(id) == type) return valueOf(id);
  const Constant* constant = constantOf(id);
  if (!constant) return build_.splat(type, valueOf(id));
  const bool isReal = isFloat(types_[type].scalar);
  return build_.number(type, isReal ? constant->asFloat() : static_cast<double>(constant->asInteger()));
}

// `T(e)`, between types of the same shape.
UMBER_NOINLINE Value Lowering::convert(TypeId to, TypeId from, Value value) {
  if (to == from) return value;
  const Type& target = types_[to];
  const Scalar source = types_[from].scalar;
  if (target.kind == TypeKind::Matrix) {
    const TypeId column = types_[from].element;
    Value columns[4];
    for (u32 i = 0; i < target.columns; i++) {
      columns[i] = convert(target.element, column, build_.extract(column, value, i));
    }
    return build_.add(Op::Construct, to, {columns, target.columns});
  }
  if (target.scalar == Scalar::Bool) return build_.compare(Op::NotEqual, from, value, build_.zero(from));
  if (source == Scalar::Bool) {
    const Value one = build_.number(to, 1);
    return build_.add(Op::Select, to, value, one, build_.zero(to));
  }
  if (!isInteger(target.scalar)) return build_.convert(to, source, value);
  if (isInteger(source)) return build_.add(Op::Bitcast, to, value);
  const Value call = callConversion(to, from, value);
  return exists(call) ? call : floatToInteger(to, from, value);
}

// It saturates at the last integers that the float can hold. #floating-point-conversion
UMBER_COLD Value Lowering::floatToInteger(TypeId to, TypeId from, Value value) {
  const Scalar source = types_[from].scalar;
  const bool isSigned = types_[to].scalar == Scalar::I32;
  double low = isSigned ? -0x1p31 : 0;
  double high = isSigned ? 0x1p31 - 128 : 0x1p32 - 256;
  if (source == Scalar::F16) {
    high = largestFinite(FloatFormat::F16);
    low = max(low, -high);
  }
  return build_.convert(to, source, clampTo(from, value, low, high));
}

// An integer operand's bits, as unsigned.
UMBER_NOINLINE Value Lowering::toUnsigned(ExprId id) {
  const Type& type = types_[typeOf(id)];
  const Constant* constant = constantOf(id);
  if (constant && type.rows == 1) return build_.unsignedInt(static_cast<u32>(constant->asInteger()));
  return convert(withScalar(type, Scalar::U32), typeOf(id), valueOf(id));
}

}  // namespace umber
