// #assignment, #increment-decrement
#include "sema/check/checker.h"

namespace umber {

UMBER_HOT void Checker::checkAssignment(const Stmt& stmt) {
  checkExpression(stmt.target());
  const TypeKind kind = typeOf(stmt.target()).kind;
  if (kind == TypeKind::Atomic) return checkAtomicAssignment(stmt);
  if (stmt.kind == StmtKind::Assign) {
    checkExpression(stmt.value);
  } else {
    // Its value is the operation on the target, which a pointer would make a second error of.
    checkExpression(tree_[stmt.value].right());
    if (kind != TypeKind::Pointer) applyOperator(stmt.value);
  }
  const TypeId store = checkTarget(stmt);
  if (store == TypeId::Error) {
    load(stmt.value);
  } else if (stmt.kind == StmtKind::Assign) {
    if (Diagnostic* mismatch = expect(stmt.value, store, "the assigned value must be")) {
      mismatch->note(spanOf(stmt.target()), "'{}' has type '{}'", spell(stmt.target()), spell(store));
    }
  } else {
    info(stmt.target()).flags.add(ExprFlag::Loaded);
    const TypeId result = info(stmt.value).type;
    if (result == store || result == TypeId::Error) return;
    error(Code::TypeMismatch, stmt.span, "'{}=' gives '{}' here, which cannot be stored in '{}'",
          spelling(tree_[stmt.value].op), result, store);
  }
}

// It is always an error. Of `a = a + b` only `b` is checked, so that reading `a` is not a second one.
UMBER_COLD void Checker::checkAtomicAssignment(const Stmt& stmt) {
  if (const ExprId operand = explain_.atomicOperandOf(stmt); exists(operand)) {
    checkExpression(operand);
    load(operand);
  }
  explain_.atomicAssignment(stmt);
}

UMBER_COLD void Checker::checkIncrement(const Stmt& stmt) {
  checkExpression(stmt.target());
  if (typeOf(stmt.target()).kind == TypeKind::Atomic) return checkAtomicAssignment(stmt);
  const TypeId store = checkTarget(stmt);
  if (store == TypeId::Error) return;
  info(stmt.target()).flags.add(ExprFlag::Loaded);
  const bool throughSwizzle = module_.storesThroughSwizzle(stmt.target());
  if ((store != kI32 && store != kU32) || throughSwizzle) explain_.badIncrement(stmt, throughSwizzle);
}

// #phony-assignment-section
UMBER_COLD void Checker::checkPhony(ExprId value) {
  checkExpression(value);
  const TypeId loaded = load(value);
  const Type& type = types_[loaded];
  if (type.is(Trait::Constructible) || type.isPointerOrHandle()) return;
  error(Code::InvalidType, spanOf(value), "'_' cannot hold a value of type '{}'", loaded);
}

// The store type of a statement's checked target, which must be writable.
UMBER_HOT TypeId Checker::checkTarget(const Stmt& stmt) {
  const ExprId id = stmt.target();
  ExprInfo& target = info(id);
  const Expr& expr = tree_[id];
  if (expr.kind == ExprKind::Index && target.category == Category::Value &&
      info(expr.left()).category == Category::SwizzleView) {
    // Only as a target is an element of a swizzle a place in memory.
    info(expr.left()).flags.remove(ExprFlag::Loaded);
    target.category = Category::Reference;
    target.root = info(expr.left()).root;
    target.flags.add({ExprFlag::VectorComponent, ExprFlag::Partial});
    require(Extension::SwizzleAssignment, expr.span);
  }
  if (!target.isMemoryView() || info(target.root).access == Access::Read ||
      !types_[target.type].is(Trait::Constructible)) {
    if (target.isMemoryView() || load(id) != TypeId::Error) explain_.unassignable(stmt);
    return TypeId::Error;
  }
  if (target.category == Category::SwizzleView) {
    require(Extension::SwizzleAssignment, expr.span);
    const Swizzle swizzle = module_.swizzleOf(id);
    u32 written = 0;
    for (u32 i = 0; i < swizzle.size; i++) written |= 1U << swizzle[i];
    if (__builtin_popcount(written) != swizzle.size) {
      error(Code::NotAssignable, expr.span, "'{}' cannot be assigned, because it names a component twice",
            id);
      return TypeId::Error;
    }
  }
  target.flags.add(ExprFlag::Stored);
  return target.type;
}

}  // namespace umber
