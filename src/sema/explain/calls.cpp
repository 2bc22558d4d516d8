// Calls of the shader's own functions, and of constructors. Those of built-ins are in overloads.cpp.
#include "sema/explain/adaptation.h"
#include "sema/explain/argument_order.h"
#include "sema/explain/explainer.h"

namespace umber {

bool Explainer::isMisordered(ExprId call, IdRange<DeclId> parameters) {
  const Slice<const ExprId> arguments = tree_[call].arguments();
  if (!isShown(spanOf(call))) return false;
  for (u32 i = 0; i < arguments.size(); i++) {
    const ExprInfo& given = info(arguments[i]);
    if ((given.category != Category::Value && !given.isMemoryView()) ||
        info(parameters[i]).type == TypeId::Error)
      return false;
  }
  for (const ArgumentOrder& order : otherOrders(arguments.size())) {
    bool fits = true;
    for (u32 i = 0; i < arguments.size() && fits; i++) {
      fits = types_.converts(info(arguments[order[i]]).type, info(parameters[i]).type);
    }
    if (!fits) continue;
    Text wanted;
    for (const DeclId parameter : parameters) {
      wanted.format(wanted.empty() ? "{}: {}" : ", {}: {}", spell(parameter), spell(info(parameter).type));
    }
    Diagnostic& diagnostic =
        error(Code::TypeMismatch, spanOf(call), "these arguments are in another order than '{}' takes: ({})",
              tree_[call].left(), wanted.str());
    diagnostic.beginFix("put them in that order");
    for (u32 i = 0; i < arguments.size(); i++) {
      if (order[i] != i) diagnostic.alsoEdit(spanOf(arguments[i]), module_.textOf(arguments[order[i]]));
    }
    return true;
  }
  return false;
}

void Explainer::wrongPart(ExprId call, ExprId argument, TypeId constructed) {
  const Type& type = types_[constructed];
  const Type& part = typeOf(argument);
  Diagnostic& diagnostic = error(
      Code::InvalidConstructor, spanOf(argument),
      type.kind == TypeKind::Matrix
          ? "'{}' cannot be built from '{}': it takes all scalars, all '{}' columns, or a matrix of its shape"
          : "'{}' cannot be built from '{}'",
      constructed, info(argument).type, type.element);
  // As GLSL's mat3(m) takes the upper left of a mat4.
  if (type.kind != TypeKind::Matrix || tree_[call].argumentCount != 1 || part.columns < type.columns ||
      part.rows < type.rows || !isRepeatable(module_, argument)) {
    return;
  }
  Text columns;
  for (u32 i = 0; i < type.columns; i++) {
    columns.format("{}{}[{}]{}", i == 0 ? "" : ", ", module_.textOf(argument), i,
                   Str(".xyz", part.rows == type.rows ? 0 : type.rows + 1));
  }
  diagnostic.fix("take its upper left columns", spanOf(argument), columns.str()).safe();
}

void Explainer::wrongLaneCount(ExprId call, TypeId constructed, u32 lanes) {
  constexpr u32 kMostNotes = 4;
  const Slice<const ExprId> arguments = tree_[call].arguments();
  const Type& type = types_[constructed];
  Diagnostic& diagnostic =
      error(Code::InvalidConstructor, spanOf(call), "'{}' has {} component{s}, but is given {}",
            tree_[call].left(), type.laneCount(), lanes);
  ExprId widest = arguments[0];
  for (const ExprId argument : arguments.first(min(arguments.size(), kMostNotes))) {
    if (typeOf(argument).rows > typeOf(widest).rows) widest = argument;
    if (typeOf(argument).rows > 1)
      diagnostic.note(spanOf(argument), "'{}' has type '{}'", spell(argument), spell(info(argument).type));
  }
  if (type.kind == TypeKind::Matrix) return;
  if (lanes > type.rows && typeOf(widest).rows > lanes - type.rows) {
    const TypeId narrower = vectorType(typeOf(widest).scalar, typeOf(widest).rows - (lanes - type.rows));
    const Rewrite result = rewrite(module_, widest, module_.textOf(widest), narrower, Change::Swizzle);
    diagnostic.beginFix(format("choose the components with a swizzle: '{}'", abbreviate(result.text())));
    addEdits(diagnostic, module_, spanOf(widest), result);
  } else if (lanes + 1 == type.rows && type.rows == 4 && type.scalar != Scalar::Bool) {
    diagnostic.fix("add a last component of 1", Span::at(endOfArgument(module_, arguments.back())), ", 1");
  }
}

// One report, and one fix, for all the arguments.
void Explainer::wrongComponents(ExprId call, Scalar wanted) {
  Diagnostic* diagnostic = nullptr;
  for (const ExprId argument : tree_[call].arguments()) {
    const TypeId type = vectorType(wanted, typeOf(argument).rows);
    const Changes changes = changesFor(module_, argument, info(argument).type, type);
    if (changes.empty()) continue;
    if (!diagnostic) {
      diagnostic =
          &mismatch(argument, type, "this argument of '{}' must be", tree_[tree_[call].left()].name());
    } else if (!diagnostic->fixes.empty() && !changes.has(Change::Impossible)) {
      addEdits(*diagnostic, module_, spanOf(argument),
               rewrite(module_, argument, module_.textOf(argument), type, changes));
      diagnostic->fixes.back().safe &= keepMeaning(module_, argument, changes);
    }
  }
}

void Explainer::unusedResult(ExprId call, bool couldBeReturned) {
  Diagnostic& diagnostic =
      error(Code::UnusedResult, spanOf(call), "the result of '{}' must be used", tree_[call].left());
  // Neither is safe: the author may have meant to assign it.
  const Span start = Span::at(spanOf(call).start);
  if (couldBeReturned) diagnostic.fix("return it", start, "return ");
  diagnostic.fix("drop it on purpose with '_ ='", start, "_ = ");
}

void Explainer::excuseNegativeBitcast(ExprId argument) {
  const Constant* const value = module_.values[argument];
  if (!value) return;
  Constant* const bits = makeConstant(value->type, value->count);
  bool isNegative = false;
  bool fitsI32 = true;
  for (u32 i = 0; i < value->count; i++) {
    const i64 number = value->lanes()[i].i;
    if (number < INT32_MIN || number > UINT32_MAX) return;
    isNegative |= number < 0;
    fitsI32 &= number <= INT32_MAX;
    bits->lanes()[i].i = static_cast<u32>(number);
  }
  if (!isNegative) return;
  module_.values[argument] = bits;
  Diagnostic& warning = diagnostics_.report(Severity::Warning, Code::ValueOutOfRange, spanOf(argument),
                                            "WGSL converts this to 'u32' first, which a negative number does "
                                            "not fit; browsers take it as an 'i32'");
  if (!fitsI32) return;
  warning
      .wrap("convert it to 'i32'", format("{}(", spell(vectorType(Scalar::I32, value->count))),
            spanOf(argument), ")")
      .safe();
}

}  // namespace umber
