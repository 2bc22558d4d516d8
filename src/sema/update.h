// Statements that compute a variable from itself, as a loop's step does.
#pragma once

#include "sema/module.h"

namespace umber {

// `v op= operand` or `v = v op operand`. For `v++` and `v--` the operand is None.
struct Update {
  bool isFound = false;
  Builtin op{};
  ExprId operand = ExprId::None;
};

inline Update updateOf(const Module& module, const Stmt& stmt, DeclId variable) {
  const bool assigns = stmt.kind == StmtKind::Assign || stmt.kind == StmtKind::Compound;
  const bool counts = stmt.kind == StmtKind::Increment || stmt.kind == StmtKind::Decrement;
  if (!(assigns || counts) || !module.names(stmt.target(), variable)) return {};
  if (counts) return {true, stmt.kind == StmtKind::Increment ? Builtin::Add : Builtin::Subtract};
  const Expr& value = module.tree[stmt.value];
  if (value.kind != ExprKind::Binary || !module.names(value.left(), variable)) return {};
  return {true, value.op, value.right()};
}

}  // namespace umber
