// #constructor-builtin-function
#include "sema/check/checker.h"

namespace umber {

// The arguments have been loaded.
void Checker::checkConstructor(ExprId id, Phase phase) {
  const Expr& call = tree_[id];
  const Slice<const ExprId> arguments = call.arguments();
  const ExprInfo& callee = info(call.left);
  const TypeId constructed = callee.category == Category::Type
                                 ? callee.type
                                 : inferConstructedType(id, kTypeNames.valueOf(tree_[call.left].name));
  if (constructed == TypeId::Error) return;
  const Type type = types_[constructed];
  if (!type.is(Trait::Constructible)) {
    error(Code::InvalidConstructor, spanOf(call.left), "a value of type '{}' cannot be constructed",
          constructed);
    return;
  }
  if (!checkArrayLength(constructed, spanOf(call.left))) return;

  const u32 errorsBefore = diagnostics_.errorCount();
  if (arguments.empty()) {
    // The zero value.
  } else if (type.hasLanes()) {
    checkLaneConstructor(id, constructed);
  } else if (type.kind == TypeKind::Array) {
    if (!checkArgumentCount(id, type.count, "element")) {
      for (const ExprId argument : arguments) {
        expect(argument, type.element, "an element of this array must be");
      }
    }
  } else {
    const auto declared = static_cast<GlobalId>(types_.structOf(constructed).global);
    if (module_.declOf(declared).broken) return;
    const Slice<const Member> members = types_.members(constructed);
    if (Diagnostic* miscount = checkArgumentCount(id, members.size(), "member")) {
      noteDeclaration(*miscount, tree_[declared].decl);
    } else {
      for (u32 i = 0; i < members.size(); i++) {
        expect(arguments[i], members[i].type, "member '{}' must be", members[i].name);
      }
    }
    if (module_.globals[declared].hasErrors) return;
  }
  if (diagnostics_.errorCount() != errorsBefore) return;
  info(id).callKind = CallKind::Constructor;
  setValue(id, constructed, phase);
}

TypeId Checker::inferConstructedType(ExprId call, TypeName generator) {
  const Expr& expr = tree_[call];
  const bool isArray = generator == TypeName::Array;
  const bool isVector = generator <= TypeName::Vec4;
  if (generator > TypeName::Array || (expr.argumentCount == 0 && !isVector)) {
    error(Code::InvalidConstructor, expr.span,
          generator > TypeName::Array
              ? "a value of type '{}' cannot be constructed"
              : "'{}' needs arguments or a template list, to tell the type of its elements",
          expr.left);
    return TypeId::Error;
  }

  // Of the array's elements, or else of the components.
  TypeId common = isArray ? info(expr.arguments()[0]).type : isVector ? kAbstractInt : kAbstractFloat;
  bool isFirst = isArray || isVector;
  for (const ExprId argument : expr.arguments()) {
    const Type& type = types_[info(argument).type];
    const TypeId part = !isArray && type.hasLanes() ? scalarType(type.scalar) : info(argument).type;
    if (isArray ? !type.is(Trait::Constructible) : !type.hasLanes()) {
      error(Code::InvalidConstructor, spanOf(argument), "'{}' cannot be built from '{}'", expr.left, part);
      return TypeId::Error;
    }
    const TypeId merged = isFirst ? part : types_.commonType(common, part);
    if (merged == TypeId::Error) {
      const Scalar scalar = types_[types_.concretize(common)].scalar;
      reportMismatch(argument, isArray ? common : vectorType(scalar, types_[info(argument).type].rows),
                     "the arguments of '{}' must agree in type, so this one must be", tree_[expr.left].name);
      return TypeId::Error;
    }
    common = merged;
    isFirst = false;
  }
  if (isArray) return checkTypeLimits(types_.array(common, Sizing::Fixed, expr.argumentCount), expr.span);
  const Scalar scalar = types_[common].scalar;
  if (isVector) return vectorType(scalar, index(generator) - index(TypeName::Vec2) + 2);
  const u32 shape = index(generator) - index(TypeName::Mat2x2);
  return matrixType(scalar, shape / 3 + 2, shape % 3 + 2);
}

// A scalar, a vector or a matrix, from one or more arguments.
bool Checker::checkLaneConstructor(ExprId call, TypeId constructed) {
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
    const Type& part = types_[info(argument).type];
    if (!part.isScalarOrVector() || (isMatrix && part.rows != matrixPartRows)) {
      error(Code::InvalidConstructor, spanOf(argument),
            isMatrix ? "'{}' cannot be built from '{}': it takes all scalars, all '{}' columns, or a matrix "
                       "of its shape"
                     : "'{}' cannot be built from '{}'",
            constructed, info(argument).type, type.element);
      return false;
    }
    lanes += part.rows;
  }
  const bool isSplat = lanes == 1 && type.kind == TypeKind::Vector;
  if (lanes != type.laneCount() && !isSplat) {
    Diagnostic& diagnostic =
        error(Code::InvalidConstructor, spanOf(call), "'{}' has {} component{s}, but is given {}",
              tree_[call].left, type.laneCount(), lanes);
    for (const ExprId argument : arguments.first(min(arguments.size(), 4U))) {
      if (const TypeId part = info(argument).type; types_[part].rows > 1) {
        diagnostic.note(spanOf(argument), "'{}' has type '{}'", spell(argument), spell(part));
      }
    }
    if (arguments.size() == 1 && lanes > type.laneCount()) {
      diagnostic.note(spanOf(arguments[0]),
                      "WGSL drops no components by itself: choose them with a swizzle such as '.{}'",
                      Str("xyz", type.rows));
    }
    return false;
  }
  Diagnostic* mismatch = nullptr;
  for (const ExprId argument : arguments) {
    const TypeId wanted = vectorType(type.scalar, types_[info(argument).type].rows);
    if (mismatch == nullptr) {
      mismatch = expect(argument, wanted, "this argument of '{}' must be", tree_[tree_[call].left].name);
    } else if (!mismatch->fixes.empty() && !types_.converts(info(argument).type, wanted)) {
      // One report, and one fix, for all the arguments.
      mismatch->alsoEdit(Span::at(spanOf(argument).start), format("{}(", spell(wanted)))
          .alsoEdit(Span::at(spanOf(argument).end), ")");
    }
  }
  return mismatch == nullptr;
}

}  // namespace umber
