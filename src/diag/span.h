#pragma once

#include "base/basics.h"

namespace umber {

// Byte offsets into the UTF-8 source.
struct Span {
  u32 start = 0;
  u32 end = 0;

  // For a diagnostic that has no place in any source.
  static constexpr Span nowhere() { return {~0U, ~0U}; }
  static constexpr Span at(u32 offset) { return {offset, offset}; }

  constexpr bool isNowhere() const { return start == ~0U; }
  constexpr u32 size() const { return end - start; }
  constexpr bool contains(u32 offset) const { return start <= offset && offset < end; }
  constexpr Str in(Str source) const { return {source.data() + start, size()}; }
};

}  // namespace umber
