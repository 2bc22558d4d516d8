// For clang-tidy alone, whose pinned version cannot parse the real header: the two names that the
// bindings use.
#pragma once

namespace emscripten {

template <class Result, class... Arguments>
void function(const char* name, Result (*implementation)(Arguments...));

}  // namespace emscripten

#define EMSCRIPTEN_BINDINGS(name) void registerBindings()
