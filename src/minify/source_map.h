#pragma once

#include "minify/minify.h"
#include "minify/printing.h"

namespace umber::minifying {

// Fills in the `mappings` and `mappedNames` of a result that has its code.
void addSourceMap(const Module& module, const Draft& draft, Slice<const Placement> placements,
                  Minified& result);

}  // namespace umber::minifying
