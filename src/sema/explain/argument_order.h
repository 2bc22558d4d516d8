#pragma once

#include "base/vec.h"

namespace umber {

// For each parameter, the position at which its argument was written.
struct ArgumentOrder {
  static constexpr u32 kMostArguments = 12;
  u8 positions[kMostArguments] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11};

  u32 operator[](u32 parameter) const { return positions[parameter]; }
};

// Those that one slip gives: an argument is in another place, or two have changed places. None for a long
// list.
inline Vec<ArgumentOrder> otherOrders(u32 count) {
  Vec<ArgumentOrder> orders;
  for (u32 first = 0; first < count && count <= ArgumentOrder::kMostArguments; first++) {
    for (u32 last = count - 1; last > first; last--) {
      ArgumentOrder later;
      ArgumentOrder earlier;
      ArgumentOrder swapped;
      for (u32 i = first; i < last; i++) {
        later.positions[i]++;
        earlier.positions[i + 1]--;
      }
      later.positions[last] = swapped.positions[last] = static_cast<u8>(first);
      earlier.positions[first] = swapped.positions[first] = static_cast<u8>(last);
      for (const ArgumentOrder& order : {later, earlier, swapped}) orders.push(order);
    }
  }
  return orders;
}

}  // namespace umber
