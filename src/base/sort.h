#pragma once

#include "base/slice.h"

namespace umber {

// The part of stableSort that does not depend on the element type, so that it is compiled once.
using ErasedLess = bool (*)(const void* less, const void* a, const void* b);
void stableSortBytes(void* items, u32 count, size_t itemBytes, ErasedLess compare, const void* less);

// A merge sort in a fraction of the code of the standard library's.
template <class T, class Less>
void stableSort(Slice<T> items, Less less) {
  static_assert(std::is_trivially_copyable_v<T>);
  const ErasedLess compare = [](const void* erased, const void* a, const void* b) -> bool {
    return (*static_cast<const Less*>(erased))(*static_cast<const T*>(a), *static_cast<const T*>(b));
  };
  stableSortBytes(static_cast<void*>(items.data()), items.size(), sizeof(T), compare, &less);
}

}  // namespace umber
