// Enough of Emscripten's header for clang-tidy to read heap.cpp.
#pragma once

#include <cstddef>

// NOLINTBEGIN(readability-identifier-naming)
extern "C" {
size_t emscripten_get_heap_size();
int emscripten_resize_heap(size_t bytes);
}
// NOLINTEND(readability-identifier-naming)
