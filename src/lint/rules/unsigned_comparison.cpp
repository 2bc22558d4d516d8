// An unsigned number wraps around below zero, so `i >= 0` never ends a loop or catches an underflow.
#include "lint/linter.h"

namespace umber::lint {
namespace {

// A named constant may be zero only in this build, so only what is written out counts.
bool isWrittenZero(const Linter& lint, ExprId root) {
  const Constant* const value = lint.module.values[root];
  if (!value) return false;
  for (const Lane lane : value->lanes()) {
    if (lane.i != 0) return false;
  }
  for (const ExprId id : lint.tree.subtree(root)) {
    if (exists(lint.named(id))) return false;
  }
  return true;
}

}  // namespace

void checkUnsignedComparison(Linter& lint) {
  using enum Builtin;
  for (const ExprId id : lint.binaries()) {
    const Expr& expr = lint.tree[id];
    const bool zeroIsRight = expr.op == GreaterEqual || expr.op == Less;
    if (!zeroIsRight && expr.op != LessEqual && expr.op != Greater) continue;
    const ExprId number = zeroIsRight ? expr.left() : expr.right();
    if (lint.typeOf(number).scalar != Scalar::U32 || lint.module.exprs[number].phase == Phase::Const ||
        !isWrittenZero(lint, zeroIsRight ? expr.right() : expr.left())) {
      continue;
    }
    lint.report(expr.span, "'{}' is always {}, because '{}' is unsigned", id,
                expr.op == GreaterEqual || expr.op == LessEqual ? "true" : "false", number);
  }
}

}  // namespace umber::lint
