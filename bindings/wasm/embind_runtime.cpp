// Takes the place of the C++ half of embind's library, which registers some thirty types at start-up and
// links their JavaScript, and printf. Every value that crosses here is a u32.
#include <emscripten/bind.h>

#include "base/basics.h"

using emscripten::internal::InitFunc;

// NOLINTBEGIN(readability-identifier-naming)
extern "C" {

// Only for the error about a type that is not registered, which frees it.
const char* __getTypeName(const void* /*type*/) { return nullptr; }

// These two are for threads, each of which must register the bindings again.
void _embind_register_bindings(InitFunc* /*bindings*/) {}
void _embind_initialize_bindings() {}
}
// NOLINTEND(readability-identifier-naming)

EMSCRIPTEN_BINDINGS(types) {
  using namespace emscripten::internal;
  // Emscripten links a constant that the glue for integers needs only with this.
  _embind_register_bool(TypeID<bool>::get(), "bool", true, false);
  _embind_register_integer(TypeID<umber::u32>::get(), "u32", sizeof(umber::u32), 0, UINT32_MAX);
}
