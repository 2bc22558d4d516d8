#pragma once

#include "diag/diagnostics.h"
#include "sema/module.h"

namespace umber {

// The entry point called `name`, or with a null pointer all of them. Reports an error if there is none.
Slice<const GlobalId> chooseEntryPoints(const Module& module, Str name, Diagnostics& diagnostics);

// Adds a note for each of the first few entry points.
void noteEntryPoints(const Module& module, Diagnostic& error);

}  // namespace umber
