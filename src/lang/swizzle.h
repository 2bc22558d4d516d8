#pragma once

#include "base/basics.h"

namespace umber {

// Which of a vector's components an expression such as `v.zyx` selects. #vector-access-expr
struct Swizzle {
  u8 size;
  u8 packed;

  constexpr u32 operator[](u32 i) const { return packed >> (2 * i) & 3; }
  constexpr void add(u32 component) { packed |= static_cast<u8>(component << (2 * size++)); }
};

}  // namespace umber
