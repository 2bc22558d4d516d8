// #assignment, #increment-decrement
#include "sema/check/checker.h"
#include "syntax/foreign_names.h"

namespace umber {

void Checker::checkAssignment(const Stmt& stmt) {
  checkExpression(stmt.target);
  if (stmt.kind == StmtKind::Assign) {
    checkExpression(stmt.value);
  } else {
    // Its value is the operation on the target, which a pointer or an atomic would make a second error of.
    checkExpression(tree_[stmt.value].right);
    const TypeKind kind = types_[info(stmt.target).type].kind;
    if (kind != TypeKind::Pointer && kind != TypeKind::Atomic) checkOperator(stmt.value);
    sawBrokenExpression_ |= info(stmt.value).category == Category::Error;
  }
  const TypeId store = checkTarget(stmt);
  if (store == TypeId::Error) {
    load(stmt.value);
  } else if (stmt.kind == StmtKind::Assign) {
    if (Diagnostic* mismatch = expect(stmt.value, store, "the assigned value must be")) {
      mismatch->note(spanOf(stmt.target), "'{}' has type '{}'", spell(stmt.target), spell(store));
    }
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
  const TypeId store = checkTarget(stmt);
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

// The store type of a statement's checked target, which must be writable.
TypeId Checker::checkTarget(const Stmt& stmt) {
  const ExprId id = stmt.target;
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
    reportUnassignable(stmt);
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

UMBER_COLD void Checker::reportUnassignable(const Stmt& stmt) {
  const ExprId id = stmt.target;
  const ExprInfo& target = info(id);
  if (target.isMemoryView() && module_.decls[target.root].access != Access::Read) {
    const bool isAtomic = types_[target.type].kind == TypeKind::Atomic;
    Diagnostic& diagnostic = error(
        Code::NotAssignable, spanOf(id),
        isAtomic
            ? "'{}' is an atomic: write it with 'atomicStore', or update it with 'atomicAdd' and the like"
            : "'{}' cannot be assigned whole, because '{}' is not constructible",
        id, target.type);
    if (isAtomic) offerAtomicUpdate(diagnostic, stmt);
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
    culprit = declarationBehind(id);
    if (!exists(culprit)) {
      error(Code::NotAssignable, spanOf(id), "'{}' is a value, not a variable", id);
      return;
    }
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
                    UMBER_NAMES("", "let", "const", "override")[decl.kind]);
  }
  Diagnostic& diagnostic = noteDeclaration(
      error(Code::NotAssignable, spanOf(id), "'{}' cannot be assigned: {}", culprit, reason), culprit);
  if (isStorage && !decl.templateArguments.empty()) {
    const Span modes{spanOf(decl.templateArguments[0]).end, spanOf(decl.templateArguments.back()).end};
    diagnostic.fix("make it 'var<storage, read_write>'", modes, ", read_write");
  } else if (!target.isMemoryView()) {
    offerVariable(diagnostic, culprit);
  }
}

// The declaration that an expression names, or names a part of.
UMBER_COLD DeclId Checker::declarationBehind(ExprId id) {
  while (tree_[id].kind == ExprKind::Member || tree_[id].kind == ExprKind::Index) id = tree_[id].left;
  return tree_[id].kind == ExprKind::Name ? info(id).decl : DeclId::None;
}

// Makes a variable of a parameter or of a local value.
UMBER_COLD void Checker::offerVariable(Diagnostic& diagnostic, DeclId id) {
  const Decl& decl = tree_[id];
  if (decl.kind == DeclKind::Parameter) {
    const Str renamed = format("{}_in", module_.nameOf(id));
    if (exists(module_.symbols.find(renamed)) || tree_[global_].hasSyntaxErrors) return;
    diagnostic.fix("copy it to a 'var', which the caller does not see", decl.nameSpan, renamed)
        .alsoEdit(Span::at(tree_[tree_[global_].body].span.start + 1),
                  format("\n  var {} = {};", module_.nameOf(id), renamed));
    return;
  }
  const Str keyword = decl.kind == DeclKind::Let ? "let " : "const ";
  if (!exists(decl.owner) || !decl.span.in(module_.source).starts_with(keyword)) return;
  diagnostic.fix("declare it with 'var'",
                 {decl.span.start, decl.span.start + static_cast<u32>(keyword.size())}, "var ");
}

UMBER_COLD void Checker::offerAtomicUpdate(Diagnostic& diagnostic, const Stmt& stmt) {
  const Span target = spanOf(stmt.target);
  const Str rest = Span{target.end, stmt.span.end}.in(module_.source);
  const bool steps = stmt.kind == StmtKind::Increment || stmt.kind == StmtKind::Decrement;
  const u32 end = steps ? stmt.span.end : target.end + static_cast<u32>(rest.find('=')) + 1;
  const Str op = Span{end - (stmt.kind == StmtKind::Assign ? 1 : 2), end}.in(module_.source);
  const Str update = lookUpPair(UMBER_NAME_MAP({"=", "Store"}, {"+=", "Add"}, {"++", "Add"}, {"-=", "Sub"},
                                               {"--", "Sub"}, {"&=", "And"}, {"|=", "Or"}, {"^=", "Xor"}),
                                op);
  if (update.empty() || target.start != stmt.span.start) return;
  diagnostic.fix(format("call 'atomic{}'", update), Span::at(target.start), format("atomic{}(&", update))
      .alsoEdit({target.end, end}, steps ? ", 1)" : ",");
  if (!steps) diagnostic.alsoEdit(Span::at(stmt.span.end), ")");
}

}  // namespace umber
