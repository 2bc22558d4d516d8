#pragma once

#include "minify/draft.h"

namespace umber::minifying {

// Where a token of the source went.
struct Placement {
  u32 token;
  u32 offset;
};

// The draft on one line, without the punctuation and the spaces that the grammar does not need.
// `placements` may be null.
Str print(const Module& module, const Draft& draft, Vec<Placement>* placements);

}  // namespace umber::minifying
