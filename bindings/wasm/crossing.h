// The calls that JavaScript makes. A crossing for each field would cost more than the compile, so each
// passes whole buffers in the instance's memory. bindings/src/core/instance.ts is the other side.
#pragma once

#include <emscripten/bind.h>

#include "api/call.h"

namespace umber {

// The calls that every binary has.
void exposeCrossing();

// Returns the address of the reply.
u32 runOperation(Operation operation, u32 sourceBytes, u32 requestBytes, const Device& device);

template <Operation kOperation>
u32 serve(u32 sourceBytes, u32 requestBytes, u32 features, u32 languageFeatures, bool compatibility) {
  return runOperation(
      kOperation, sourceBytes, requestBytes,
      {FeatureSet::fromBits(features), ExtensionSet::fromBits(languageFeatures), compatibility});
}

// The linker keeps only what a binary's operations reach.
template <Operation kOperation>
void expose(const char* name) {
  emscripten::function(name, &serve<kOperation>);
}

}  // namespace umber
