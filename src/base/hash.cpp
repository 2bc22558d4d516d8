#include "base/hash.h"

#include <bit>

namespace umber {
namespace {

// Room for four times the live entries, so that a table is at most half full until it doubles.
u32 capacityFor(u32 live) {
  u32 capacity = 64;
  while (capacity < live * 4) capacity *= 2;
  return capacity;
}

}  // namespace

void HashIndex::reserve(u32 count) {
  UMBER_CHECK(slots_.empty());
  slots_ = makeSlice<Slot>(capacityFor(count / 2));
}

UMBER_COLD void HashIndex::rehash() {
  const Slice<Slot> old = slots_;
  used_ = 0;
  for (const Slot& slot : old) used_ += slot.id != 0 ? 1 : 0;
  slots_ = makeSlice<Slot>(capacityFor(used_));
  const u32 mask = slots_.size() - 1;
  for (const Slot& slot : old) {
    if (slot.id == 0) continue;
    u32 at = slot.hash;
    while (slots_[at & mask].id != 0) at++;
    slots_[at & mask] = slot;
  }
}

UMBER_INLINE IntMap::Slot& IntMap::probe(u64 key) const {
  // Every bit of the key reaches the product's top bits, of which as many are kept as number the slots.
  const u32 shift = 33 + std::countl_zero(slots_.size());
  for (auto at = static_cast<u32>(key * 0x9e37'79b9'7f4a'7c15 >> shift);; at++) {
    Slot& slot = slots_[at & (slots_.size() - 1)];
    if (slot.value == 0 || slot.key == key) return slot;
  }
}

u32 IntMap::get(u64 key) const { return slots_.empty() ? 0 : probe(key).value; }

void IntMap::reserve(u32 count) {
  UMBER_CHECK(slots_.empty());
  slots_ = makeSlice<Slot>(capacityFor(count / 2));
}

UMBER_COLD void IntMap::grow() {
  const Slice<Slot> old = slots_;
  u32 live = 0;
  for (const Slot& slot : old) live += slot.value != 0 ? 1 : 0;
  slots_ = makeSlice<Slot>(capacityFor(live));
  used_ = 0;
  for (const Slot& slot : old) {
    if (slot.value != 0) (*this)[slot.key] = slot.value;
  }
}

UMBER_NOINLINE u32& IntMap::operator[](u64 key) {
  if (used_ * 2 >= slots_.size()) grow();
  Slot& slot = probe(key);
  if (slot.value == 0) {
    slot.key = key;
    used_++;
  }
  return slot.value;
}

}  // namespace umber
