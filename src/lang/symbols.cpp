#include "lang/symbols.h"

#include "base/hash.h"

namespace umber {
namespace {

// clang-format off
constexpr NameList kPredeclaredWords =
    UMBER_KEYWORDS(UMBER_SPELLING) UMBER_RESERVED_WORDS UMBER_TYPE_NAMES(UMBER_SPELLING)
    UMBER_VECTOR_ALIASES UMBER_MATRIX_ALIASES UMBER_ADDRESS_SPACE_NAMES UMBER_ACCESS_NAMES
    UMBER_TEXEL_FORMATS(UMBER_SPELLING) UMBER_BUILTIN_FUNCTIONS(UMBER_SPELLING)
    UMBER_OPERATORS(UMBER_SPELLING);
// clang-format on

constexpr u32 kInitialSlots = 2048;

}  // namespace

Str spelling(Builtin builtin) { return kPredeclaredWords.at(kBuiltinFunctions.start - 1 + index(builtin)); }

// The table's first state, built once and copied for each source.
struct SymbolTable::Predeclared {
  Entry entries[kFirstUserSymbol] = {};
  Symbol slots[kInitialSlots] = {};

  UMBER_COLD Predeclared() {
    entries[0].data = "";
    NameList::Iterator word = kPredeclaredWords.begin();
    for (u32 id = 1; id < kFirstUserSymbol; id++, ++word) {
      const Str text = *word;
      entries[id] = {text.data(), static_cast<u32>(text.size()), hashOf(text)};
      u32 at = entries[id].hash;
      while (exists(slots[at % kInitialSlots])) at++;
      slots[at % kInitialSlots] = static_cast<Symbol>(id);
    }
  }
};

SymbolTable::SymbolTable() {
  static const Predeclared predeclared;
  entries_.elements().reserve(kInitialSlots / 2);
  entries_.elements().append(predeclared.entries);
  slots_ = copySlice(Slice(predeclared.slots));
}

u32 SymbolTable::hashOf(Str word) {
  u64 state = word.size();
  for (const char c : word) state = state * 131 + static_cast<u8>(c);
  return mixHash(0, state);
}

u32 SymbolTable::slotOf(Str word, u32 hash) const {
  for (u32 at = hash;; at++) {
    const u32 slot = at & (slots_.size() - 1);
    const Symbol symbol = slots_[slot];
    if (!exists(symbol) || (entries_[symbol].hash == hash && text(symbol) == word)) return slot;
  }
}

Symbol SymbolTable::find(Str word) const { return slots_[slotOf(word, hashOf(word))]; }

Symbol SymbolTable::intern(Str word) {
  const u32 hash = hashOf(word);
  Symbol& slot = slots_[slotOf(word, hash)];
  if (exists(slot)) return slot;
  const Symbol symbol = slot = entries_.add({word.data(), static_cast<u32>(word.size()), hash});
  if (size() * 2 > slots_.size()) rehash();
  return symbol;
}

void SymbolTable::rehash() {
  slots_ = makeSlice<Symbol>(slots_.size() * 4);
  for (const Symbol symbol : entries_.ids()) slots_[slotOf(text(symbol), entries_[symbol].hash)] = symbol;
}

}  // namespace umber
