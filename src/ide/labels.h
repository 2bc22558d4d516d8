// Declarations and signatures, written as one line of WGSL.
#pragma once

#include "ide/services.h"

namespace umber::ide {

// The type that a declaration has or declares. If that is broken, what was written for it, if anything.
Str typeTextOf(const Module& module, DeclId decl);
Str labelOf(const Module& module, DeclId decl);

// Of a function, or of a struct's constructor.
Usage usageOf(const Module& module, GlobalId global);
Vec<Usage> usagesOf(Builtin builtin);

// Appends to a label that ends with its opening parenthesis or with another parameter.
void addParameter(Usage& usage, Str parameter);

}  // namespace umber::ide
