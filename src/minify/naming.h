#pragma once

#include "minify/draft.h"
#include "minify/keeping.h"

namespace umber::minifying {

// Spells every name that the draft mentions. The most frequent get the shortest words, and a word is used
// again wherever scopes allow.
void chooseNames(const Module& module, const Keeping& keeping, Draft& draft);

}  // namespace umber::minifying
