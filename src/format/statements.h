#pragma once

#include "format/line_writer.h"

namespace umber::formatting {

// Puts each declaration, statement and member on a line of its own, indented by its depth. Brackets and
// semicolons give that structure, so it holds around holes too, where there is no tree.
void writeModule(const Atoms& atoms, LineWriter& writer);

}  // namespace umber::formatting
