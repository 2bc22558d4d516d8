#include "lang/symbols.h"

namespace umber {
namespace {

// clang-format off
constexpr NameList kPredeclaredWords =
    UMBER_NAMES(UMBER_KEYWORDS(UMBER_SPELLING) UMBER_RESERVED_WORDS, UMBER_TYPE_NAMES(UMBER_SPELLING)
    UMBER_VECTOR_ALIASES, UMBER_MATRIX_ALIASES, UMBER_ADDRESS_SPACE_NAMES, UMBER_ACCESS_NAMES,
    UMBER_TEXEL_FORMATS(UMBER_SPELLING) UMBER_BUILTIN_FUNCTIONS(UMBER_SPELLING)
    UMBER_OPERATORS(UMBER_SPELLING));
// clang-format on

constexpr u32 kInitialShift = 21;
constexpr u32 kInitialSlots = 1 << (32 - kInitialShift);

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
      entries[id] = entryOf(*word);
      u32 at = hashOf(entries[id]) >> kInitialShift;
      while (exists(slots[at % kInitialSlots])) at++;
      slots[at % kInitialSlots] = static_cast<Symbol>(id);
    }
  }
};

SymbolTable::SymbolTable() : shift_(kInitialShift) {
  static const Predeclared predeclared;
  entries_.elements().reserve(kInitialSlots / 2);
  entries_.elements().append(predeclared.entries);
  slots_ = {static_cast<Symbol*>(Arena::current().allocate(sizeof predeclared.slots)), kInitialSlots};
  std::memcpy(slots_.data(), predeclared.slots, sizeof predeclared.slots);
}

SymbolTable::Entry SymbolTable::entryOf(Str word) {
  Entry entry{0, word.data(), static_cast<u32>(word.size())};
  for (u32 i = min(entry.size, 8U); i-- > 0;) entry.head = entry.head << 8 | static_cast<u8>(word[i]);
  return entry;
}

UMBER_NOINLINE u32 SymbolTable::slotOf(Str word) const { return slotOf(entryOf(word)); }

Symbol SymbolTable::find(Str word) const { return slots_[slotOf(word)]; }

Symbol SymbolTable::intern(Str word) {
  const u32 slot = slotOf(word);
  const Entry entry = entryOf(word);
  return exists(slots_[slot]) ? slots_[slot] : add(slot, entry.head, entry.data, entry.size);
}

UMBER_NOINLINE Symbol SymbolTable::add(u32 slot, u64 head, const char* data, u32 size) {
  const Symbol added = slots_[slot] = entries_.add({head, data, size});
  if (entries_.size() * 2 > slots_.size()) [[unlikely]] {
    slots_ = makeSlice<Symbol>(slots_.size() * 4);
    shift_ -= 2;
    for (const Symbol symbol : entries_.ids()) slots_[slotOf(text(symbol))] = symbol;
  }
  return added;
}

}  // namespace umber
