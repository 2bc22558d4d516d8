#pragma once

#include <bit>

#include "base/slice.h"

namespace umber {

constexpr u32 mixHash(u64 state, u64 value) {
  const u64 product = ((state << 29) + state + value) * 0x9e37'79b9'7f4a'7c15;
  return static_cast<u32>(((product ^ (product >> 32)) * 0xd6e8'feb8'6659'fd93) >> 32);
}

// Finds non-zero ids by the hash of their contents, which the caller stores and compares.
class HashIndex {
 public:
  // The slot that holds the matching id, or zero. The caller may then store a new id in it.
  template <class Matches>
  u32& findSlot(u32 hash, Matches matches) {
    if (used_ * 2 >= slots_.size()) [[unlikely]] {
      rehash();
    }
    for (u32 at = hash;; at++) {
      Slot& slot = slots_[at & (slots_.size() - 1)];
      if (slot.id == 0) {
        slot.hash = hash;
        used_++;
        return slot.id;
      }
      if (slot.hash == hash && matches(slot.id)) return slot.id;
    }
  }
  // Spares an empty index the cost of growing.
  void reserve(u32 count);

 private:
  struct Slot {
    u32 hash;
    u32 id;
  };

  void rehash();

  Slice<Slot> slots_;
  u32 used_ = 0;
};

// A map from 64-bit keys to non-zero values: an absent key reads as zero.
class IntMap {
 public:
  u32 get(u64 key) const;
  // Valid until the next call.
  u32& operator[](u64 key);
  // The key's value, which `make` gives if there is none. The map has reserved room, and `make` leaves it be.
  template <class Make>
  UMBER_INLINE u32 getOr(u64 key, Make make) {
    Slot& slot = probe(key);
    if (slot.value != 0) return slot.value;
    slot.key = key;
    const u32 value = slot.value = make();
    if (++used_ * 2 >= slots_.size()) [[unlikely]] {
      grow();
    }
    return value;
  }
  // Spares an empty map the cost of growing.
  void reserve(u32 count);

 private:
  struct Slot {
    u64 key;
    u32 value;
  };

  UMBER_INLINE Slot& probe(u64 key) const {
    // Every bit of the key reaches the product's top bits, of which as many are kept as number the slots.
    const u32 shift = 33 + std::countl_zero(slots_.size());
    for (auto at = static_cast<u32>(key * 0x9e37'79b9'7f4a'7c15 >> shift);; at++) {
      Slot& slot = slots_[at & (slots_.size() - 1)];
      if (slot.value == 0 || slot.key == key) return slot;
    }
  }
  void grow();

  Slice<Slot> slots_;
  u32 used_ = 0;
};

constexpr u64 pairKey(u32 high, u32 low) { return u64{high} << 32 | low; }

}  // namespace umber
