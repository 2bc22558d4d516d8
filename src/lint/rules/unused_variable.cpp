// A value that is computed and never used is often one that another name took the place of.
#include "lint/linter.h"

namespace umber::lint {
namespace {

void reportUnusedLocal(Linter& lint, DeclId id) {
  const Decl& decl = lint.tree[id];
  Diagnostic& finding = lint.report(decl.nameSpan, "'{}' is never used", id);
  if (lint.isFull() || (exists(decl.initializer) && lint.mayHaveEffects(decl.initializer))) return;
  // Never safe: the mistake may be the use that is missing, and a binding may lose its only use.
  const Tokens& tokens = lint.tree.tokens;
  const Token* const semicolon = tokens.from(decl.span.end);
  const bool isInHeader = tokens.before(decl.span.start)->kind == Tok::LeftParen;
  const u32 end = isInHeader ? decl.span.end : semicolon->span.end;
  const u32 previous = tokens.before(decl.span.start)->span.end;
  const bool followsComment = !tokens.commentsIn({previous, end}).empty();
  finding.fix("remove it", {followsComment ? decl.span.start : previous, end}, "");
}

}  // namespace

void checkUnusedVariable(Linter& lint) {
  for (const GlobalId function : lint.wholeFunctions()) {
    for (const DeclId id : lint.tree[function].locals) {
      if (lint.tree[id].kind == DeclKind::ConstAssert) continue;
      const VariableUse& use = lint.useOf(id);
      if (lint.isUnused(id)) {
        reportUnusedLocal(lint, id);
      } else if (use.writes != 0 && !use.isRead && !use.hasAddress && !lint.isMarkedUnused(id)) {
        lint.report(lint.tree[id].nameSpan, "'{}' is assigned, but never read", id);
      }
    }
  }
  if (!lint.isProgram()) return;
  for (const GlobalId global : lint.tree.globals.ids()) {
    const DeclId id = lint.tree[global].decl;
    if (lint.tree[id].kind == DeclKind::Var && !lint.module.globals[global].hasBinding && lint.isUnused(id)) {
      lint.report(lint.tree[id].nameSpan, "'{}' is never used", id);
    }
  }
}

}  // namespace umber::lint
