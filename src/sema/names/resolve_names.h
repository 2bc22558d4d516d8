#pragma once

#include "sema/module.h"

namespace umber {

// Points each name at its declaration, lists what each global uses, and orders the globals.
// Reports redeclarations and cycles. #declaration-and-scope
void resolveNames(Module& module, Diagnostics& diagnostics);

}  // namespace umber
