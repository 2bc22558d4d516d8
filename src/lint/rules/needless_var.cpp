// With every `var` one that changes, an update that was forgotten stands out.
#include "lint/linter.h"

namespace umber::lint {

void checkNeedlessVar(Linter& lint) {
  for (const GlobalId function : lint.wholeFunctions()) {
    for (const DeclId id : lint.tree[function].locals) {
      const Decl& decl = lint.tree[id];
      const VariableUse& use = lint.useOf(id);
      if (decl.kind != DeclKind::Var || !use.isRead || use.writes != 0 || use.hasAddress) continue;
      if (!exists(decl.initializer)) {
        lint.report(decl.nameSpan, "'{}' is never assigned, so it is always zero", id);
        continue;
      }
      // An array that is indexed at run time has to be in memory anyway.
      if (lint.types[lint.module.decls[id].type].is(Trait::HasArray)) continue;
      Diagnostic& finding = lint.report(decl.nameSpan, "'{}' never changes, so it can be a 'let'", id);
      const Span keyword{decl.span.start, decl.nameSpan.start};
      finding.fix("declare it with 'let'", keyword, "let ")
          .safe(lint.tree.tokens.commentsIn(keyword).empty());
    }
  }
}

}  // namespace umber::lint
