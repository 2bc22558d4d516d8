#pragma once

#include "syntax/holes.h"
#include "syntax/tree.h"

namespace umber {

// Reports every mistake of spelling and grammar, and returns a tree of all that it could read.
// Names in the tree point into `source` or into the arena.
Tree parse(Str source, SymbolTable& symbols, Diagnostics& diagnostics, const Holes& holes = {});

}  // namespace umber
