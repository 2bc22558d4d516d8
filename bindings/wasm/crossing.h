// The calls that JavaScript makes. A crossing for each field would cost more than the compile, so each
// passes whole buffers in the instance's memory. bindings/src/core/instance.ts is the other side.
#pragma once

#include <emscripten/bind.h>

#include "api/call.h"

namespace umber {

// The calls that every binary has.
void exposeCrossing();

bool runOperation(Operation operation);

template <Operation kOperation>
bool serve() {
  return runOperation(kOperation);
}

// The linker keeps only what a binary's operations reach.
template <Operation kOperation>
void expose(const char* name) {
  emscripten::function(name, &serve<kOperation>);
}

}  // namespace umber
