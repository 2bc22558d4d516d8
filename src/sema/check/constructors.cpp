// #constructor-builtin-function
#include "sema/check/checker.h"

namespace umber {

// The arguments have been loaded.
UMBER_HOT void Checker::checkConstructor(ExprId id, Phase phase) {
  const Expr& call = tree_[id];
  const ExprInfo& callee = info(call.left());
  const TypeId constructed =
      callee.category == Category::Type
          ? callee.type
          : inferConstructedType(id, formOf(kTypeNames.valueOf(tree_[call.left()].name())));
  if (constructed == TypeId::Error) return;
  const Type& type = types_[constructed];
  if (!type.is(Trait::Constructible)) {
    error(Code::InvalidConstructor, spanOf(call.left()), "a value of type '{}' cannot be constructed",
          constructed);
    return;
  }
  if (!checkArrayLength(constructed, spanOf(call.left()))) return;

  const u32 errorsBefore = diagnostics_.errorCount();
  // With no arguments it is the zero value.
  const bool fits = call.argumentCount == 0 || (type.hasLanes() ? checkLaneConstructor(id, constructed)
                                                                : checkComposite(id, constructed));
  // An argument that fits may still be a constant out of range.
  if (!fits || diagnostics_.errorCount() != errorsBefore) return;
  info(id).callKind = CallKind::Constructor;
  setValue(id, constructed, phase);
}

// An array or a struct, from one argument for each element or member.
UMBER_COLD bool Checker::checkComposite(ExprId call, TypeId constructed) {
  const Slice<const ExprId> arguments = tree_[call].arguments();
  if (const Type type = types_[constructed]; type.kind == TypeKind::Array) {
    if (checkArgumentCount(call, type.count, "element")) return false;
    for (const ExprId argument : arguments)
      expect(argument, type.element, "an element of this array must be");
    return true;
  }
  const GlobalId declared = module_.declarationOf(constructed);
  if (module_.declOf(declared).broken) return false;
  const Slice<const Member> members = types_.members(constructed);
  if (Diagnostic* miscount = checkArgumentCount(call, members.size(), "member")) {
    noteDeclaration(*miscount, tree_[declared].decl);
    return false;
  }
  bool fits = true;
  for (u32 i = 0; i < members.size(); i++) {
    if (fits && !types_.converts(info(arguments[i]).type, members[i].type) &&
        explain_.isMisordered(call, tree_[declared].children))
      return false;
    fits &= expect(arguments[i], members[i].type, "member '{}' must be", members[i].name) == nullptr;
  }
  return fits && !module_.globals[declared].hasErrors;
}

UMBER_COLD TypeId Checker::inferConstructedType(ExprId call, const TypeForm& generator) {
  const Expr& expr = tree_[call];
  const bool isArray = generator.family == TypeFamily::Array;
  const bool isVector = generator.family == TypeFamily::Vector;
  const bool isConstructible = isArray || generator.hasLanes();
  if (!isConstructible || (expr.argumentCount == 0 && !isVector)) {
    error(Code::InvalidConstructor, expr.span,
          isConstructible ? "'{}' needs arguments or a template list, to tell the type of its elements"
                          : "a value of type '{}' cannot be constructed",
          expr.left());
    return TypeId::Error;
  }

  // Of the array's elements, or else of the components.
  TypeId common = isArray ? info(expr.arguments()[0]).type : isVector ? kAbstractInt : kAbstractFloat;
  bool isFirst = isArray || isVector;
  for (const ExprId argument : expr.arguments()) {
    const Type& type = typeOf(argument);
    const TypeId part = !isArray && type.hasLanes() ? scalarType(type.scalar) : info(argument).type;
    if (isArray ? !type.is(Trait::Constructible) : !type.hasLanes()) {
      error(Code::InvalidConstructor, spanOf(argument), "'{}' cannot be built from '{}'", expr.left(), part);
      return TypeId::Error;
    }
    const TypeId merged = isFirst ? part : types_.commonType(common, part);
    if (merged == TypeId::Error) {
      const Scalar scalar = types_[types_.concretize(common)].scalar;
      // Any of the arguments may be the one of the wrong type.
      Diagnostic& diagnostic = explain_.mismatch(
          argument, isArray ? common : vectorType(scalar, typeOf(argument).rows),
          "the arguments of '{}' must agree in type, so this one must be", tree_[expr.left()].name());
      for (Fix& fix : diagnostic.fixes) fix.safe = false;
      return TypeId::Error;
    }
    common = merged;
    isFirst = false;
  }
  if (isArray) return checkTypeLimits(types_.array(common, Sizing::Fixed, expr.argumentCount), expr.span);
  return generator.of(types_[common].scalar);
}

// A scalar, a vector or a matrix, from one or more arguments.
UMBER_HOT bool Checker::checkLaneConstructor(ExprId call, TypeId constructed) {
  const Slice<const ExprId> arguments = tree_[call].arguments();
  const Type& type = types_[constructed];
  const Type& first = types_[info(arguments[0]).type];
  const bool isConversion = arguments.size() == 1 && first.rows == type.rows && first.columns == type.columns;
  if (isConversion) return true;

  // A matrix takes all scalars or all columns; a vector takes any mix of scalars and vectors.
  const bool isMatrix = type.kind == TypeKind::Matrix;
  const u32 matrixPartRows = first.kind == TypeKind::Scalar ? 1 : type.rows;
  u32 lanes = 0;
  for (const ExprId argument : arguments) {
    const TypeId part = info(argument).type;
    if (!isScalarOrVector(part) || (isMatrix && widthOf(part) != matrixPartRows)) {
      explain_.wrongPart(call, argument, constructed);
      return false;
    }
    lanes += widthOf(part);
  }
  const bool isSplat = lanes == 1 && type.kind == TypeKind::Vector;
  if (lanes != type.laneCount() && !isSplat) {
    explain_.wrongLaneCount(call, constructed, lanes);
    return false;
  }
  for (const ExprId argument : arguments) {
    const TypeId part = info(argument).type;
    if (scalarOf(part) == type.scalar) continue;
    if (!automaticConversions(scalarOf(part)).has(type.scalar)) {
      explain_.wrongComponents(call, type.scalar);
      return false;
    }
    convertAbstract(argument, vectorType(type.scalar, widthOf(part)));
  }
  return true;
}

}  // namespace umber
