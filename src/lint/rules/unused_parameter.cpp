// A function that ignores an argument often uses a global or another parameter in its place.
#include "lint/linter.h"

namespace umber::lint {

void checkUnusedParameter(Linter& lint) {
  for (const GlobalId function : lint.wholeFunctions()) {
    // An entry point's parameters are its interface with the pipeline, whether it reads them or not.
    if (lint.module.function(function).stage != Stage::None) continue;
    for (const DeclId id : lint.tree[function].children) {
      if (!lint.isUnused(id)) continue;
      lint.report(lint.tree[id].nameSpan, "'{}' never uses its parameter '{}'", lint.tree[function].decl, id);
    }
  }
}

}  // namespace umber::lint
