// The minifier. Its promise is that the result compiles to the same SPIR-V, byte for byte. It edits the
// tokens of a valid module, and moves none.
//
//   Module ─ prune and shorten ─▶ Draft ─ name ─▶ Draft ─ print ─▶ text, source map
#pragma once

#include "sema/module.h"

namespace umber::minifying {

struct Options {
  Slice<const Str> keep;  // Declarations of these names stay, under these names.
  bool sourceMap = false;
};

struct Renamed {
  Str from;
  Str to;
};

struct Minified {
  Str code;
  Vec<Renamed> names;    // Each module-scope declaration that remains.
  Str mappings;          // As in a source map of version 3,
  Vec<Str> mappedNames;  // with these as its names.
};

Minified minify(const Module& module, const Options& options);

}  // namespace umber::minifying
