// The calls that JavaScript makes. A crossing for each field would cost more than the compile, so each
// passes whole buffers in the instance's memory. bindings/src/core/instance.ts is the other side.
#pragma once

#include <emscripten/bind.h>

#include "api/call.h"

namespace umber {

// The calls that every binary has.
void exposeCrossing();

// Gives JavaScript the operation's address, for `runOperation`. The linker keeps only what a binary's
// operations reach.
void expose(const char* name, Operation operation);

}  // namespace umber
