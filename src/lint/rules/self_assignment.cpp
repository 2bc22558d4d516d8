// `out.uv = out.uv` does nothing, and nearly always meant another name on one side.
#include "lint/linter.h"

namespace umber::lint {

void checkSelfAssignment(Linter& lint) {
  for (const GlobalId function : lint.wholeFunctions()) {
    for (const StmtId id : lint.tree[function].stmts) {
      const Stmt& stmt = lint.tree[id];
      if (stmt.kind == StmtKind::Assign && lint.areSame(stmt.target(), stmt.value) &&
          !lint.mayHaveEffects(stmt.value)) {
        lint.report(stmt.span, "'{}' is assigned to itself", stmt.target());
      }
    }
  }
}

}  // namespace umber::lint
