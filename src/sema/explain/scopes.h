// The mistakes that show while names are bound.
#pragma once

#include "sema/module.h"
#include "sema/names/scopes.h"

namespace umber {

UMBER_COLD void reportRedeclaration(Module& module, Redeclaration clash, Diagnostics& diagnostics);

// A global, and how many of its uses have been followed. The last of those leads to the next step.
struct CycleStep {
  GlobalId global;
  u32 nextUse;
};

// `path` runs from a global to the use that names it again.
UMBER_COLD void reportCycle(Module& module, Slice<const CycleStep> path, Diagnostics& diagnostics);

}  // namespace umber
