// #assignment, #increment-decrement
#include "sema/checker.h"

namespace umber {

void Checker::checkAssignment(const Stmt& stmt) {
  checkExpression(stmt.target);
  if (stmt.kind == StmtKind::Assign) {
    checkExpression(stmt.value);
  } else {
    // Its value is the operation on the target, which a forgotten `*` would make a second error of.
    checkExpression(tree_[stmt.value].right);
    if (types_[info(stmt.target).type].kind != TypeKind::Pointer) checkOperator(stmt.value);
    sawBrokenExpression_ |= info(stmt.value).category == Category::Error;
  }
  const TypeId store = checkTarget(stmt.target);
  if (store == TypeId::Error) {
    load(stmt.value);
  } else if (stmt.kind == StmtKind::Assign) {
    expect(stmt.value, store, "the assigned value must be");
  } else {
    info(stmt.target).flags.add(ExprFlag::Loaded);
    const TypeId result = info(stmt.value).type;
    if (result == store || result == TypeId::Error) return;
    error(Code::TypeMismatch, stmt.span, "'{}=' gives '{}' here, which cannot be stored in '{}'",
          spelling(tree_[stmt.value].op), result, store);
  }
}

void Checker::checkIncrement(const Stmt& stmt) {
  checkExpression(stmt.target);
  const TypeId store = checkTarget(stmt.target);
  if (store == TypeId::Error) return;
  ExprInfo& target = info(stmt.target);
  target.flags.add(ExprFlag::Loaded);
  const Expr& expr = tree_[stmt.target];
  const bool throughSwizzle =
      target.category == Category::SwizzleView ||
      (expr.kind == ExprKind::Index && info(expr.left).category == Category::SwizzleView);
  if ((store == kI32 || store == kU32) && !throughSwizzle) return;
  const bool increments = stmt.kind == StmtKind::Increment;
  Diagnostic& diagnostic =
      error(Code::TypeMismatch, stmt.span, "'{}' needs a variable of type 'i32' or 'u32', but '{}' is {}'{}'",
            increments ? "++" : "--", stmt.target, throughSwizzle ? "a swizzle of " : "", store);
  if (types_[store].isScalarOrVector() && types_[store].scalar != Scalar::Bool &&
      stmt.span.start == expr.span.start) {
    diagnostic.fix(increments ? "use '+= 1'" : "use '-= 1'", {stmt.span.end - 2, stmt.span.end},
                   increments ? " += 1" : " -= 1");
  }
}

// #phony-assignment-section
void Checker::checkPhony(ExprId value) {
  checkExpression(value);
  const TypeId loaded = load(value);
  const Type& type = types_[loaded];
  if (type.is(Trait::Constructible) || type.kind == TypeKind::Pointer || type.isHandle()) return;
  error(Code::InvalidType, spanOf(value), "'_' cannot hold a value of type '{}'", loaded);
}

// The store type of a checked expression that must be writable.
TypeId Checker::checkTarget(ExprId id) {
  ExprInfo& target = info(id);
  const Expr& expr = tree_[id];
  if (expr.kind == ExprKind::Index && target.category == Category::Value &&
      info(expr.left).category == Category::SwizzleView) {
    // Only as a target is an element of a swizzle a place in memory.
    info(expr.left).flags.remove(ExprFlag::Loaded);
    target.category = Category::Reference;
    target.root = info(expr.left).root;
    target.flags.add({ExprFlag::VectorComponent, ExprFlag::Partial});
    require(Extension::SwizzleAssignment, expr.span);
  }
  if (!target.isMemoryView() || module_.decls[target.root].access == Access::Read ||
      !types_[target.type].is(Trait::Constructible)) {
    reportUnassignable(id);
    return TypeId::Error;
  }
  if (target.category == Category::SwizzleView) {
    require(Extension::SwizzleAssignment, expr.span);
    u32 written = 0;
    for (u32 i = 0; i < target.swizzle.size; i++) written |= 1U << target.swizzle[i];
    if (__builtin_popcount(written) != target.swizzle.size) {
      error(Code::NotAssignable, expr.span, "'{}' cannot be assigned, because it names a component twice",
            id);
      return TypeId::Error;
    }
  }
  target.flags.add(ExprFlag::Stored);
  return target.type;
}

UMBER_COLD void Checker::reportUnassignable(ExprId id) {
  const ExprInfo& target = info(id);
  if (target.isMemoryView() && module_.decls[target.root].access != Access::Read) {
    error(Code::NotAssignable, spanOf(id),
          types_[target.type].kind == TypeKind::Atomic
              ? "'{}' is an atomic: write it with 'atomicStore', or update it with 'atomicAdd' and the like"
              : "'{}' cannot be assigned whole, because '{}' is not constructible",
          id, target.type);
    return;
  }
  if (!target.isMemoryView() && load(id) == TypeId::Error) return;
  if (types_[target.type].kind == TypeKind::Pointer) {
    error(Code::NotAssignable, spanOf(id),
          "'{}' is a pointer, which cannot be changed: write through it with '*'", id)
        .fix("add '*'", Span::at(spanOf(id).start), "*");
    return;
  }

  DeclId culprit = target.root;
  if (!target.isMemoryView()) {
    ExprId base = id;
    while (tree_[base].kind == ExprKind::Member || tree_[base].kind == ExprKind::Index)
      base = tree_[base].left;
    if (tree_[base].kind != ExprKind::Name) {
      error(Code::NotAssignable, spanOf(id), "'{}' is a value, not a variable", id);
      return;
    }
    culprit = info(base).decl;
  }
  if (!isFirstComplaintAbout(culprit)) return;
  const Decl& decl = tree_[culprit];
  const AddressSpace space = module_.decls[culprit].space;
  const bool isStorage = target.isMemoryView() && space == AddressSpace::Storage;
  Str reason = "it is a parameter, so copy it to a 'var', or take a pointer";
  if (isStorage) {
    reason = "it is read-only storage, and needs 'read_write' access";
  } else if (target.isMemoryView()) {
    reason = format("the '{}' address space is read-only", kAddressSpaceNames[space]);
  } else if (decl.kind != DeclKind::Parameter) {
    reason = format("it is declared with '{}', and only a 'var' can change",
                    NameList("? let const override ")[decl.kind]);
  }
  Diagnostic& diagnostic = noteDeclaration(
      error(Code::NotAssignable, spanOf(id), "'{}' cannot be assigned: {}", culprit, reason), culprit);
  if (isStorage && !decl.templateArguments.empty()) {
    const Span modes{spanOf(decl.templateArguments[0]).end, spanOf(decl.templateArguments.back()).end};
    diagnostic.fix("make it 'var<storage, read_write>'", modes, ", read_write");
  } else if (const Span keyword{decl.span.start, decl.span.start + 3};
             keyword.in(module_.source) == "let" && decl.kind == DeclKind::Let) {
    diagnostic.fix("declare it with 'var'", keyword, "var");
  } else if (decl.kind == DeclKind::Parameter && !target.isMemoryView()) {
    const Str renamed = format("{}_in", module_.nameOf(culprit));
    if (exists(module_.symbols.find(renamed)) || tree_[global_].hasSyntaxErrors) return;
    diagnostic.fix("copy it to a 'var', which the caller does not see", decl.nameSpan, renamed)
        .alsoEdit(Span::at(tree_[tree_[global_].body].span.start + 1),
                  format("\n  var {} = {};", module_.nameOf(culprit), renamed));
  }
}

}  // namespace umber
