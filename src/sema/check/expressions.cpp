// The loop over an expression's nodes; names, operators, and the load and conversion of operands.
#include "sema/check/checker.h"

namespace umber {

void Checker::checkExpression(ExprId root) {
  for (const ExprId id : tree_.subtree(root)) {
    const Expr& expr = tree_[id];
    ExprInfo& result = info(id);
    switch (expr.kind) {
      case ExprKind::Error: break;
      case ExprKind::Literal:
        result.type = expr.literal()->type;
        result.category = Category::Value;
        if (!result.has(ExprFlag::Skipped)) values_[id] = expr.literal();
        if (result.type == kF16) require(Extension::F16, expr.span);
        break;
      case ExprKind::Name:
      case ExprKind::Callee: exists(declNamedBy(id)) ? checkName(id) : checkPredeclared(id); break;
      case ExprKind::Call: checkCall(id); break;
      case ExprKind::Member: checkMemberAccess(id); break;
      case ExprKind::Index: checkIndex(id); break;
      case ExprKind::AddressOf: checkAddressOf(id); break;
      case ExprKind::Deref: checkDeref(id); break;
      case ExprKind::Unary:
      case ExprKind::Binary: checkOperator(id); break;
      case ExprKind::Guard: checkGuard(id); break;
      case ExprKind::ShortCircuit: checkShortCircuit(id); break;
    }
  }
}

UMBER_HOT void Checker::checkName(ExprId id) {
  ExprInfo& result = info(id);
  const DeclId named = declNamedBy(id);
  const DeclInfo& declared = info(named);
  if (declared.plainUse == Category::Error || declared.isSuspect || tree_[id].argumentCount != 0) {
    return checkOtherName(id);
  }
  result.type = declared.type;
  result.category = declared.plainUse;
  result.phase = Phase::Runtime;
  result.root = declared.plainUse == Category::Reference ? named : DeclId::None;
}

UMBER_HOT void Checker::checkOtherName(ExprId id) {
  ExprInfo& result = info(id);
  const DeclId named = declNamedBy(id);
  const Decl& decl = tree_[named];
  const DeclInfo& declared = info(named);
  if (declared.isSuspect) return;
  if (tree_[id].argumentCount != 0) [[unlikely]] {
    checkTemplateCount(id, 0, 0, "");
    return;
  }
  result.type = declared.type;
  if (decl.kind == DeclKind::Function) {
    // A call within a cycle has been reported.
    if (module_.globals[declared.global].function && declared.global != global_)
      result.category = Category::Function;
    return;
  }
  if (declared.type == TypeId::Error) return;

  result.category = Category::Value;
  result.phase = Phase::Runtime;
  switch (decl.kind) {
    case DeclKind::Let:
    case DeclKind::Parameter: {
      // A pointer, a texture or a sampler.
      const ExprInfo& origin = info(decl.initializer);
      result.root = exists(origin.root) ? origin.root : named;
      result.flags.add(origin.flags & ExprFlag::Partial);
      break;
    }
    case DeclKind::Const:
      result.phase = Phase::Const;
      // A broken declaration may have an initializer of another type.
      if (const Constant* value = values_[decl.initializer]; value && value->type == declared.type) {
        values_[id] = result.has(ExprFlag::Skipped) ? nullptr : value;
      }
      break;
    case DeclKind::Override: result.phase = Phase::Override; break;
    default: result.category = Category::Type; break;
  }
}

UMBER_COLD void Checker::checkGuard(ExprId id) {
  const Expr& guard = tree_[id];
  if (load(guard.left()) == TypeId::Error) return;
  setValue(id, info(guard.left()).type, info(guard.left()).phase);
  if (info(id).type != kBool || !shortCircuits(guard, values_[id])) return;
  // Template arguments are evaluated all the same, because types depend on them. #const-expr
  for (u32 at = index(guard.right()) - 1; at > index(id); at--) {
    const Expr& skipped = tree_[static_cast<ExprId>(at)];
    info(static_cast<ExprId>(at)).flags.add(ExprFlag::Skipped);
    if (skipped.kind == ExprKind::Name || skipped.kind == ExprKind::Callee) at = index(skipped.first);
  }
}

UMBER_COLD void Checker::checkShortCircuit(ExprId id) {
  const Expr& expr = tree_[id];
  if (load(expr.right()) != kBool || info(expr.left()).type != kBool) [[unlikely]] {
    return applyOperator(id);  // The table explains what is wrong.
  }
  setValue(id, kBool, max(info(expr.left()).phase, info(expr.right()).phase));
  if (shortCircuits(expr, values_[expr.left()])) values_[id] = values_[expr.left()];
}

void Checker::setValue(ExprId id, TypeId type, Phase phase) {
  ExprInfo& result = info(id);
  result.type = type;
  result.category = Category::Value;
  result.phase = phase;
  if (phase == Phase::Const && !result.has(ExprFlag::Skipped)) values_[id] = folder_.evaluate(id);
}

UMBER_NOINLINE TypeId Checker::loadSlowly(ExprId id) {
  ExprInfo& operand = info(id);
  const Type& type = types_[operand.type];
  if (operand.isMemoryView() ? type.is(Trait::Constructible) || type.isHandle()
                             : operand.category == Category::Value && operand.type != TypeId::Void) {
    return markLoaded(operand);
  }
  explain_.unloadable(id);
  return TypeId::Error;
}

UMBER_NOINLINE void Checker::convertAbstract(ExprId id, TypeId type) {
  info(id).type = type;
  const Constant*& value = values_[id];
  if (!value) return;
  Lane lane;
  value = fitsPlainly(*value, type, lane) ? makeScalar(type, lane) : folder_.convert(id, value, type);
}

Diagnostic* Checker::expect(ExprId id, TypeId type, const char* what, Symbol subject) {
  const TypeId actual = load(id);
  if (actual == type || actual == TypeId::Error || type == TypeId::Error) return nullptr;
  if (!types_.converts(actual, type)) return &explain_.mismatch(id, type, what, subject);
  convertAbstract(id, type);
  return nullptr;
}

bool Checker::expectPhase(ExprId id, Phase latest, const char* what) {
  if (info(id).phase <= latest) return true;
  explain_.latePhase(id, latest, what);
  return false;
}

}  // namespace umber
