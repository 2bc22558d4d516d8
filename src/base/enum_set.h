#pragma once

#include "base/basics.h"
#include "base/check.h"

namespace umber {

// A set of the enumerators of `Enum`, one bit each.
template <class Enum, class Bits = u32>
struct EnumSet {
  Bits bits = 0;

  constexpr EnumSet() = default;
  template <class... More>
  constexpr EnumSet(Enum first, More... more) : bits((bit(first) | ... | bit(more))) {}

  static constexpr EnumSet fromBits(u64 bits) {
    EnumSet set;
    set.bits = static_cast<Bits>(bits);
    return set;
  }
  static constexpr EnumSet all() { return fromBits(~u64{0}); }

  constexpr bool has(Enum member) const { return (bits & bit(member)) != 0; }
  constexpr bool hasAny(EnumSet other) const { return (bits & other.bits) != 0; }
  constexpr bool empty() const { return bits == 0; }
  constexpr void add(EnumSet other) { bits |= other.bits; }
  constexpr void remove(EnumSet other) { bits &= static_cast<Bits>(~other.bits); }
  constexpr EnumSet operator|(EnumSet other) const { return fromBits(bits | other.bits); }
  constexpr EnumSet operator&(EnumSet other) const { return fromBits(bits & other.bits); }
  constexpr EnumSet operator-(EnumSet other) const { return fromBits(bits & ~other.bits); }
  constexpr bool operator==(const EnumSet&) const = default;

 private:
  static constexpr Bits bit(Enum member) {
    UMBER_CHECK(index(member) < 8 * sizeof(Bits));
    return static_cast<Bits>(Bits{1} << index(member));
  }
};

}  // namespace umber
