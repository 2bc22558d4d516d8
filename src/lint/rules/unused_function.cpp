// A function that nothing calls is dead, or its call was forgotten.
#include "lint/linter.h"

namespace umber::lint {

void checkUnusedFunction(Linter& lint) {
  if (!lint.isProgram()) return;
  for (const GlobalId function : lint.wholeFunctions()) {
    const DeclId id = lint.tree[function].decl;
    if (lint.module.function(function).stage == Stage::None && lint.isUnused(id)) {
      lint.report(lint.tree[id].nameSpan, "'{}' is never called", id);
    }
  }
}

}  // namespace umber::lint
