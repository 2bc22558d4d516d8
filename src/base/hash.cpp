#include "base/hash.h"

namespace umber {
namespace {

// Room for four times the live entries, so that a table is at most half full until it doubles.
UMBER_INLINE u32 capacityFor(u32 live) {
  u32 capacity = 16;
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
  used_ = live;
  for (const Slot& slot : old) {
    if (slot.value != 0) probe(slot.key) = slot;
  }
}

UMBER_NOINLINE u32& IntMap::operator[](u64 key) {
  if (used_ * 2 >= slots_.size()) grow();
  Slot& slot = probe(key);
  slot.key = key;
  used_ += slot.value == 0 ? 1 : 0;
  return slot.value;
}

}  // namespace umber
