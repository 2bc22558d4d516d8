// Analyses of whole function bodies. They run after the checker, callees before callers, and pass
// over a function that is too broken to judge as though it did nothing.
#pragma once

#include "sema/module.h"

namespace umber {

// #alias-analysis
void checkAliasing(const Module& module, Diagnostics& diagnostics);

// #uniformity. It notes the use of subgroup_uniformity where only that extension makes a call valid.
void checkUniformity(Module& module, Diagnostics& diagnostics);

}  // namespace umber
