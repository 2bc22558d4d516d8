// Analyses of whole function bodies and of the calls between them. They run after the checker, and pass
// over a function that is too broken to judge as though it did nothing.
#pragma once

#include "sema/module.h"

namespace umber {

// Reports each use of what only some stages allow that an entry point of another reaches, with the calls
// between.
void checkStages(const Module& module, Diagnostics& diagnostics);

// No entry point may reach two resources with one binding, or two immediate variables. #resource-interface
void checkBindingCollisions(const Module& module, Diagnostics& diagnostics);

// #alias-analysis
void checkAliasing(const Module& module, Diagnostics& diagnostics);

// #uniformity. It notes the use of subgroup_uniformity where only that extension makes a call valid.
void checkUniformity(Module& module, Diagnostics& diagnostics);

}  // namespace umber
