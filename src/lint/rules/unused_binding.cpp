// `layout: 'auto'` leaves out what no entry point uses, and a bind group that still has it is then refused.
#include "lint/linter.h"

namespace umber::lint {

void checkUnusedBinding(Linter& lint) {
  if (!lint.isProgram()) return;
  for (const GlobalId global : lint.tree.globals.ids()) {
    const GlobalInfo& info = lint.module.globals[global];
    const DeclId id = lint.tree[global].decl;
    if (!info.hasBinding || lint.isReached(global) || lint.isMarkedUnused(id)) continue;
    const Span span = lint.tree[id].nameSpan;
    const bool needsAddress = !lint.types[lint.module.decls[id].type].isHandle();
    lint.report(span, "no entry point uses '{}', so an 'auto' layout has no binding {} in group {}", id,
                info.binding, info.group)
        .note(span, "remove it here and from the bind group, or keep it with '_ = {}{};' in the entry point",
              needsAddress ? "&" : "", lint.spell(id));
  }
}

}  // namespace umber::lint
