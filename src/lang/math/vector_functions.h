// The operators and built-in functions whose result mixes the lanes of their operands.
#pragma once

#include "lang/arithmetic.h"
#include "lang/overloads.h"

namespace umber {

// Fills in `result`, a scalar, a vector or a matrix. False if the call is component-wise instead.
bool applyAcrossLanes(const TypeTable& types, Builtin builtin, Slice<const Operand> operands,
                      Arithmetic& arithmetic, Constant& result);

}  // namespace umber
