#pragma once

#include "base/slice.h"

namespace umber {

// A stable merge sort in a fraction of the code of the standard library's.
template <class T, class Less>
void stableSort(Slice<T> items, Less less) {
  const u32 size = items.size();
  if (size < 2) return;
  const Slice<T> merged = makeSlice<T>(size);
  for (u32 run = 1; run < size; run *= 2) {
    for (u32 start = 0; start < size; start += 2 * run) {
      const u32 middle = min(start + run, size);
      const u32 stop = min(middle + run, size);
      for (u32 out = start, left = start, right = middle; out < stop; out++) {
        const bool takeLeft = left < middle && (right == stop || !less(items[right], items[left]));
        merged[out] = items[takeLeft ? left++ : right++];
      }
    }
    for (u32 i = 0; i < size; i++) items[i] = merged[i];
  }
}

}  // namespace umber
