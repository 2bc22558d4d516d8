// A hole stands for text that is not known, such as a template's `${…}`. It is read, with the letters and
// digits that touch it, as one identifier that has no symbol. So the grammar takes it wherever a name
// can stand, and repair/holes.cpp decides what else it may be.
#pragma once

#include "base/slice.h"
#include "diag/span.h"

namespace umber {

struct Holes {
  Slice<const Span> ranges;  // In order. None is empty, and no two overlap.
  Slice<const Str> names;    // Declared at module scope, by text that is not there.

  bool empty() const { return ranges.empty() && names.empty(); }
};

}  // namespace umber
