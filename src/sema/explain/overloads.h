#pragma once

#include "sema/module.h"

namespace umber {

// Reports a Call, Unary or Binary for which resolveOverload failed: which operand is wrong, and why.
void reportNoOverload(Module& module, ExprId expr, Builtin builtin, TypeId templateArgument,
                      Slice<const Operand> operands, Diagnostics& diagnostics);

}  // namespace umber
