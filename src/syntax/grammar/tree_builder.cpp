#include "syntax/grammar/tree_builder.h"

namespace umber {

TreeBuilder::TreeBuilder(const Tokens& text) : Tree{.tokens = text} {
  // Enough for most sources, so that the tables seldom move.
  const u32 count = text.size() + kLookahead;
  exprs.elements().reserve(count * 2 / 3);
  stmts.elements().reserve(count / 8);
  decls.elements().reserve(count / 10);
  globals.elements().reserve(count / 32);
  exprs.add({});
  stmts.add({});
  decls.add({});
  globals.add({});
}

UMBER_COLD Tree TreeBuilder::finish() {
  if (!hasRespellings_) return *this;
  for (Expr& expr : exprs.elements()) {
    const auto meant = static_cast<Symbol>(respellings_.get(expr.span.start));
    if (exists(meant) && expr.isNamed()) expr.storedName = meant;
  }
  return *this;
}

void TreeBuilder::beginGlobal() {
  global = {.decl = decls.add({})};
  global.exprs.start = exprs.nextId();
  global.stmts.start = stmts.nextId();
  global.children = {decls.nextId(), decls.nextId()};
}

void TreeBuilder::endGlobal(const Decl& decl) {
  if (!openExcuses_.empty()) endExcuses({0, decl.span.end});
  decls[global.decl] = decl;
  global.exprs.stop = exprs.nextId();
  global.stmts.stop = stmts.nextId();
  global.locals = {global.children.stop, decls.nextId()};
  globals.addCopy(global);
}

UMBER_COLD void TreeBuilder::dropGlobal() {
  decls.elements().pop();
  exprs.elements().truncate(index(global.exprs.start));
}

UMBER_NOINLINE void TreeBuilder::addChild(const Decl& decl) {
  decls.addCopy(decl);
  global.children.stop = decls.nextId();
}

UMBER_NOINLINE void TreeBuilder::closeScope(u32 scope, StmtId owner, u32 end) {
  if (!openExcuses_.empty()) endExcuses({stmts[owner].span.start, end});
  while (openLocals_.size() > scope) {
    Decl& local = decls[openLocals_.pop()];
    local.scope.end = max(local.scope.start, end);
    local.owner = owner;
  }
}

UMBER_COLD void TreeBuilder::declareParameters(u32 bodyStart) {
  for (const DeclId parameter : global.children) {
    decls[parameter].scope.start = bodyStart;
    openLocals_.push(parameter);
  }
}

UMBER_NOINLINE void TreeBuilder::declareLocal(StmtId statement, Decl& decl) {
  if (decl.kind != DeclKind::ConstAssert) {
    decl.scope.start = decl.span.end;
    openLocals_.push(decls.nextId());
  }
  Stmt& stmt = stmts[statement];
  stmt.kind = StmtKind::Declare;
  stmt.span = decl.span;
  stmt.storedDecl = decls.addCopy(decl);
}

UMBER_COLD void TreeBuilder::excuseNames(u32 start, Str head, Str tail) {
  // Each unknown name is held against them all, so one that excuses everything takes the place of too many.
  constexpr u32 kMostExcuses = 1000;
  if (unreadScopes.size() == kMostExcuses) {
    openExcuses_.clear();
    unreadScopes[0] = {};
    return;
  }
  if (start != 0) openExcuses_.push(unreadScopes.size());
  unreadScopes.push({{start, ~0U}, head, tail});
}

UMBER_COLD void TreeBuilder::endExcuses(Span scope) {
  while (!openExcuses_.empty() && unreadScopes[openExcuses_.back()].span.start >= scope.start) {
    unreadScopes[openExcuses_.pop()].span.end = scope.end;
  }
}

}  // namespace umber
