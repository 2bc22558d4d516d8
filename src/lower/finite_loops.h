// Loops that plainly end, and so need no count of their iterations.
#pragma once

#include "specialize/specialization.h"

namespace umber {

// The variable of `for (var i = a; i < b; i++)` and the like, if the loop ends provided that nothing
// but its update changes that variable.
DeclId finiteCounterOf(const Specialization& specialization, const Stmt& loop);

}  // namespace umber
