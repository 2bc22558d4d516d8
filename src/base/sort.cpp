#include "base/sort.h"

namespace umber {

UMBER_COLD void stableSortBytes(void* items, u32 count, size_t itemBytes, ErasedLess compare,
                                const void* less) {
  if (count < 2) return;
  auto* const bytes = static_cast<char*>(items);
  auto* const merged = static_cast<char*>(allocateZeroed(count, itemBytes));
  const size_t size = count * itemBytes;
  for (size_t run = itemBytes; run < size; run *= 2) {
    for (size_t out = 0; out < size;) {
      const size_t middle = min(out + run, size);
      const size_t stop = min(middle + run, size);
      for (size_t left = out, right = middle; out < stop; out += itemBytes) {
        const bool takesLeft =
            left < middle && (right == stop || !compare(less, bytes + right, bytes + left));
        std::memcpy(merged + out, bytes + (takesLeft ? left : right), itemBytes);
        (takesLeft ? left : right) += itemBytes;
      }
    }
    std::memcpy(bytes, merged, size);
  }
}

}  // namespace umber
