#pragma once

#include "base/bytes.h"
#include "base/id.h"
#include "lang/names.h"

namespace umber {

// Interns words, so that later stages compare and index by number.
class SymbolTable {
 public:
  // Most words are no longer than this, and are hashed and compared without a loop.
  static constexpr u32 kHeadBytes = kLanes;

  // Starts with the words of names.h.
  SymbolTable();

  // `word` is not empty.
  Symbol intern(Str word);
  // The same but faster, for a word that outlives the table, and from whose start kHeadBytes can be read.
  // `reserve` has made room for it.
  Symbol internPadded(const char* data, u32 size);
  // The same with no call and no loop. It fails for a long word, or one that another is in the way of.
  UMBER_INLINE bool tryIntern(const char* data, u32 size, Symbol& symbol) {
    if (size > kHeadBytes) return false;
    const Bytes mask = firstLanes(size);
    const Bytes head = loadBytes(data) & mask;
    Symbol& slot = slots_[homeOf(head, 0)];
    // Whether a word is new cannot be predicted, so it is added without a branch, and taken back. An empty
    // slot, less one, is the greatest number.
    const Symbol added = words_.addReserved({data, size});
    symbol = slot = static_cast<Symbol>(min(index(slot) - 1, index(added) - 1) + 1);
    const Word known = words_[symbol];
    words_.elements().truncate(max(index(added), index(symbol) + 1));
    return known.size == size && !hasAnyBit((loadBytes(known.data) & mask) ^ head);
  }
  void reserve(u32 newWords) {
    if ((words_.size() + newWords) * 2 > slots_.size()) grow();
  }
  // Symbol::None if the word was never interned.
  Symbol find(Str word) const;
  Str text(Symbol symbol) const { return {words_[symbol].data, words_[symbol].size}; }
  u32 size() const { return words_.size(); }

 private:
  struct Word {
    const char* data;  // Padded.
    u32 size;
  };

  struct Predeclared;

  SymbolTable(Slice<Symbol> slots, Slice<const Word> words);

  static Word padded(Str word);

  u32 homeOf(Bytes head, u64 tailHash) const { return static_cast<u32>(hashBytes(head, tailHash) >> shift_); }
  u32 homeOf(Word word) const;
  // The slot that holds the word, or the empty one where it belongs.
  Symbol& slotOf(Word word, u32 home) const;
  Symbol& slotOf(Word word) const;
  void grow();
  void fillSlots();

  IdVec<Symbol, Word> words_;
  Slice<Symbol> slots_;
  u32 shift_;  // Leaves as many of a hash's top bits as number the slots.
};

}  // namespace umber
