#pragma once

#include "sema/module.h"

namespace umber {

// Does all that createShaderModule does. The Module lives in the current arena and points into
// `source`. It is usable by editors even if errors were reported, and by all else only if none were.
const Module& analyze(Str source, ModuleOptions options, Diagnostics& diagnostics);

}  // namespace umber
