#pragma once

#include "base/vec.h"

namespace umber {

// The order that one slip gives to the arguments from `first` to `last`.
struct ArgumentOrder {
  enum class Slip : u8 { FirstBelongsLast, LastBelongsFirst, Swap };

  u32 first;
  u32 last;
  Slip slip;

  // The position at which a parameter's argument was written.
  u32 operator[](u32 parameter) const {
    if (parameter == last && slip != Slip::LastBelongsFirst) return first;
    if (parameter == first && slip != Slip::FirstBelongsLast) return last;
    if (parameter < first || parameter > last || slip == Slip::Swap) return parameter;
    return slip == Slip::FirstBelongsLast ? parameter + 1 : parameter - 1;
  }
};

// All of them, but none for a long list.
inline Vec<ArgumentOrder> otherOrders(u32 count) {
  constexpr u32 kMostArguments = 12;
  Vec<ArgumentOrder> orders;
  for (u32 first = 0; first < count && count <= kMostArguments; first++) {
    for (u32 last = count - 1; last > first; last--) {
      for (u32 slip = 0; slip <= index(ArgumentOrder::Slip::Swap); slip++) {
        orders.push({first, last, static_cast<ArgumentOrder::Slip>(slip)});
      }
    }
  }
  return orders;
}

}  // namespace umber
