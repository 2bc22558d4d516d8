#pragma once

#include <bit>

#include "base/id.h"
#include "lang/names.h"

namespace umber {

// Interns words, so that later stages compare and index by number.
class SymbolTable {
 public:
  // Starts with the words of names.h.
  SymbolTable();

  // `word` is not empty and outlives the table.
  Symbol intern(Str word);
  // The same but faster, for a word from whose start eight bytes can be read.
  UMBER_INLINE Symbol internPadded(const char* data, u32 size) {
    const Entry word{load(data) & ~u64{0} >> (64 - 8 * min(size, 8U)), data, size};
    const u32 slot = slotOf(word);
    return exists(slots_[slot]) ? slots_[slot] : add(slot, word.head, data, size);
  }
  // Symbol::None if the word was never interned.
  Symbol find(Str word) const;
  Str text(Symbol symbol) const { return {entries_[symbol].data, entries_[symbol].size}; }
  u32 size() const { return entries_.size(); }

 private:
  static_assert(std::endian::native == std::endian::little);

  struct Entry {
    u64 head;  // The first eight bytes, which for most words is all there is to compare.
    const char* data;
    u32 size;
  };
  struct Predeclared;

  static u64 load(const char* data) {
    u64 bytes = 0;
    std::memcpy(&bytes, data, sizeof bytes);
    return bytes;
  }
  static Entry entryOf(Str word);

  // Both loops read the rest of a word in steps of eight bytes from its end, and so never past it.
  UMBER_INLINE static u32 hashOf(const Entry& word) {
    constexpr u64 kOdd = 0x9e37'79b9'7f4a'7c15;
    u64 state = word.head * kOdd;
    for (u32 end = word.size; end > 8; end -= 8) {
      state = (std::rotl(state, 29) ^ load(word.data + end - 8)) * kOdd;
    }
    return static_cast<u32>(state >> 32);
  }
  UMBER_INLINE static bool same(const Entry& a, const Entry& b) {
    if (a.head != b.head || a.size != b.size) return false;
    for (u32 end = a.size; end > 8; end -= 8) {
      if (load(a.data + end - 8) != load(b.data + end - 8)) return false;
    }
    return true;
  }

  // The slot that holds the word, or the empty one where it belongs.
  UMBER_INLINE u32 slotOf(const Entry& word) const {
    u32 slot = hashOf(word) >> shift_;
    while (exists(slots_[slot]) && !same(entries_[slots_[slot]], word)) {
      slot = (slot + 1) & (slots_.size() - 1);
    }
    return slot;
  }
  u32 slotOf(Str word) const;
  Symbol add(u32 slot, u64 head, const char* data, u32 size);

  IdVec<Symbol, Entry> entries_;
  Slice<Symbol> slots_;
  u32 shift_;  // Leaves as many of a hash's top bits as number the slots.
};

}  // namespace umber
