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
  UMBER_INLINE Symbol internPadded(const char* data, u32 size) {
    Symbol& slot =
        size > kHeadBytes ? slotOf({data, size}) : probe({data, size}, 0, [](Word) { return true; });
    // Whether a word is new cannot be predicted, so it is added without a branch, and taken back.
    const bool isNew = !exists(slot);
    const Symbol added = words_.addReserved({data, size});
    words_.elements().truncate(index(added) + (isNew ? 1 : 0));
    return slot = isNew ? added : slot;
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

  // The slot that holds the word, or the empty one where it belongs.
  Symbol& slotOf(Word word) const;
  template <class TailAgrees>
  UMBER_INLINE Symbol& probe(Word word, u64 tailHash, TailAgrees tailAgrees) const {
    const Bytes mask = firstLanes(word.size);
    const Bytes head = loadBytes(word.data) & mask;
    const auto first = static_cast<u32>(hashBytes(head, tailHash) >> shift_);
    for (u32 at = first;; at = (at + 1) & (slots_.size() - 1)) {
      const Word known = words_[slots_[at]];
      const u32 mismatch =
          (laneBits((loadBytes(known.data) & mask) == head) ^ 0xffff) | (known.size ^ word.size);
      if (min(mismatch, index(slots_[at])) == 0 && tailAgrees(known)) return slots_[at];
    }
  }
  void grow();
  void fillSlots();

  IdVec<Symbol, Word> words_;
  Slice<Symbol> slots_;
  u32 shift_;  // Leaves as many of a hash's top bits as number the slots.
};

}  // namespace umber
