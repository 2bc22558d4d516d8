#include "sema/explain/explainer.h"

namespace umber {

bool Explainer::isFirstComplaintAbout(DeclId decl) {
  if (!exists(decl)) return true;
  u32& count = complaints_[index(decl)];
  return count++ == 0;
}

const Global& Explainer::globalAround(ExprId id) const {
  u32 low = 1;
  for (u32 high = tree_.globals.size() - 1; low < high;) {
    const u32 middle = (low + high) / 2;
    if (tree_[static_cast<GlobalId>(middle)].exprs.stop <= id) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return tree_[static_cast<GlobalId>(low)];
}

Destination Explainer::destinationOf(ExprId id) const {
  const Global& global = globalAround(id);
  if (tree_[global.decl].initializer == id) return {info(tree_[global.decl].type).type};
  for (const StmtId each : global.stmts) {
    const Stmt& stmt = tree_[each];
    if (stmt.kind == StmtKind::Declare && tree_[stmt.decl()].initializer == id)
      return {info(tree_[stmt.decl()].type).type};
    if (stmt.value != id) continue;
    if (stmt.kind == StmtKind::Return) return {info(global.decl).type};
    if (stmt.kind == StmtKind::Assign || stmt.kind == StmtKind::Compound)
      return {module_.accessedType(stmt.target()), stmt.target()};
  }
  return {};
}

Vec<ExprId> Explainer::mentionsOf(Symbol name) {
  if (nextMentions_.empty()) {
    nextMentions_ = makeSlice<ExprId>(tree_.exprs.size());
    for (u32 id = tree_.exprs.size(); --id > 0;) {
      const Expr& expr = tree_[static_cast<ExprId>(id)];
      if (!isName(expr.kind)) continue;
      u32& first = firstMentions_[index(expr.name())];
      nextMentions_[id] = static_cast<ExprId>(first);
      first = id;
    }
  }
  Vec<ExprId> mentions;
  for (auto id = static_cast<ExprId>(firstMentions_.get(index(name))); exists(id);
       id = nextMentions_[index(id)]) {
    mentions.push(id);
  }
  return mentions;
}

DeclId Explainer::declarationBehind(ExprId id) const {
  while (tree_[id].kind == ExprKind::Member || tree_[id].kind == ExprKind::Index) id = tree_[id].left();
  return tree_[id].kind == ExprKind::Name ? module_.declNamedBy(id) : DeclId::None;
}

}  // namespace umber
