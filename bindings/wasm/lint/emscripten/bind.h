// For clang-tidy alone, whose pinned version cannot parse the real header: the names that the
// bindings use.
#pragma once

namespace emscripten {

template <class Result, class... Arguments>
void function(const char* name, Result (*implementation)(Arguments...));

template <class T>
void constant(const char* name, const T& value);

namespace internal {

struct InitFunc;

template <class T>
struct TypeID {
  static const void* get();
};

void _embind_register_bool(const void* type, const char* name, bool yes, bool no);
void _embind_register_integer(const void* type, const char* name, unsigned size, int least, unsigned most);

}  // namespace internal
}  // namespace emscripten

#define EMSCRIPTEN_BINDINGS(name) void registerBindings()
