// A loop whose counter moves away from its bound, or not at all, runs until it wraps or the GPU gives up.
#include "lint/linter.h"
#include "sema/update.h"

namespace umber::lint {
namespace {

// 1, -1, or 0 if it is not a constant scalar.
i32 signOf(const Linter& lint, ExprId id) {
  const Constant* const value = lint.module.values[id];
  if (!value || value->count != 1) return 0;
  const double number =
      isFloat(lint.typeOf(id).scalar) ? value->asFloat() : static_cast<double>(value->asInteger());
  return number > 0 ? 1 : number < 0 ? -1 : 0;
}

// Which way a statement moves the variable: 1, -1, or 0 if it does not or that is unknown.
i32 stepOf(const Linter& lint, const Stmt& stmt, DeclId counter) {
  const auto [isFound, op, operand] = updateOf(lint.module, stmt, counter);
  if (!isFound) return 0;
  const i32 sign = exists(operand) ? signOf(lint, operand) : 1;
  return op == Builtin::Add ? sign : op == Builtin::Subtract ? -sign : 0;
}

// `wanted` is the way that `side` must move to make the loop's condition false.
void checkCounter(Linter& lint, const Stmt& loop, ExprId side, ExprId bound, i32 wanted) {
  const DeclId counter = lint.named(side);
  const Decl& decl = lint.tree[counter];
  const VariableUse& use = lint.useOf(counter);
  if (!exists(decl.owner) || decl.kind != DeclKind::Var || use.hasAddress) return;
  const Span condition = lint.tree[loop.value].span;
  if (use.writes == 0 && loop.span.contains(decl.span.start) && exists(loop.other)) {
    const DeclId limit = lint.named(bound);
    if (lint.useOf(limit).writes != 0) return;
    lint.report(condition, "this loop tests '{}', which never changes", counter)
        .note(lint.tree[loop.other].span, "this is its step");
    return;
  }
  // Counting down through zero until it wraps past the bound is an idiom.
  const bool mayWrap = lint.typeOf(side).scalar == Scalar::U32 && wanted > 0 && exists(decl.initializer) &&
                       (!lint.module.values[decl.initializer] || signOf(lint, decl.initializer) != 0);
  if (use.writes != 1 || mayWrap) return;
  const auto checkStep = [&](StmtId id) {
    if (stepOf(lint, lint.tree[id], counter) != -wanted) return;
    lint.report(lint.tree[id].span, "this moves '{}' {}, away from the bound in '{}'", counter,
                wanted > 0 ? "down" : "up", loop.value);
  };
  if (exists(loop.other)) checkStep(loop.other);
  for (StmtId id = lint.tree[loop.body].body; exists(id); id = lint.tree[id].next) checkStep(id);
}

}  // namespace

void checkLoopDirection(Linter& lint) {
  using enum Builtin;
  for (const GlobalId function : lint.wholeFunctions()) {
    for (const StmtId id : lint.tree[function].stmts) {
      const Stmt& loop = lint.tree[id];
      if (loop.kind != StmtKind::For && loop.kind != StmtKind::While) continue;
      const Expr& test = lint.tree[loop.value];
      if (test.kind != ExprKind::Binary) continue;
      const i32 way = test.op == Less || test.op == LessEqual         ? 1
                      : test.op == Greater || test.op == GreaterEqual ? -1
                                                                      : 0;
      if (way == 0) continue;
      checkCounter(lint, loop, test.left(), test.right(), way);
      checkCounter(lint, loop, test.right(), test.left(), -way);
    }
  }
}

}  // namespace umber::lint
