#pragma once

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
  // Symbol::None if the word was never interned.
  Symbol find(Str word) const;
  Str text(Symbol symbol) const { return {entries_[symbol].data, entries_[symbol].size}; }
  u32 size() const { return entries_.size(); }

 private:
  struct Entry {
    const char* data;
    u32 size;
    u32 hash;
  };
  struct Predeclared;

  static u32 hashOf(Str word);
  u32 slotOf(Str word, u32 hash) const;
  void rehash();

  IdVec<Symbol, Entry> entries_;
  Slice<Symbol> slots_;
};

}  // namespace umber
