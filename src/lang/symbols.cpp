#include "lang/symbols.h"

namespace umber {
namespace {

// The operators at its end are not interned. They pad the last word that is.
// clang-format off
constexpr NameList kPredeclaredWords =
    UMBER_NAMES(UMBER_KEYWORDS(UMBER_SPELLING) "_", UMBER_RESERVED_WORDS, UMBER_TYPE_NAMES(UMBER_SPELLING)
    UMBER_VECTOR_ALIASES, UMBER_MATRIX_ALIASES, UMBER_ADDRESS_SPACE_NAMES, UMBER_ACCESS_NAMES,
    UMBER_TEXEL_FORMATS(UMBER_SPELLING) UMBER_BUILTIN_FUNCTIONS(UMBER_SPELLING)
    UMBER_ATTRIBUTES(UMBER_SPELLING) UMBER_BUILTIN_VALUES(UMBER_SPELLING) UMBER_OPERATORS(UMBER_SPELLING));
// clang-format on

constexpr u32 kInitialShift = 53;
constexpr u32 kInitialSlots = 1 << (64 - kInitialShift);
constexpr u32 kInitialWords = kBuiltinValueSymbols.stop;

}  // namespace

Str spelling(Builtin builtin) {
  const u32 first = isOperator(builtin) ? kInitialWords - kBuiltinFunctionCount : kBuiltinFunctions.start;
  return kPredeclaredWords.at(first - 1 + index(builtin));
}

// The table's first state, built once and copied for each source.
struct SymbolTable::Predeclared {
  Word words[kInitialWords] = {};
  Symbol slots[kInitialSlots] = {};

  UMBER_COLD Predeclared() {
    words[0].data = kPredeclaredWords.begin().at;
    NameList::Iterator next = kPredeclaredWords.begin();
    for (u32 id = 1; id < kInitialWords; id++) {
      const Str word = *next;
      words[id] = {word.data(), static_cast<u32>(word.size())};
      next.at += word.size() + 1;
    }
    SymbolTable(slots, words).fillSlots();
  }
};

UMBER_NOINLINE SymbolTable::SymbolTable(Slice<Symbol> slots, Slice<const Word> words)
    : slots_(slots), shift_(kInitialShift) {
  words_.elements().reserve(kInitialSlots / 2);
  words_.elements().append(words);
}

SymbolTable::SymbolTable() {
  static const Predeclared predeclared;
  Vec<Symbol> slots;
  slots.append(predeclared.slots);
  *this = SymbolTable(slots.slice(), predeclared.words);
}

UMBER_COLD SymbolTable::Word SymbolTable::padded(Str word) {
  const auto size = static_cast<u32>(word.size());
  char* const copy = makeSlice<char>(size + kHeadBytes).data();
  word.copy(copy, size);
  return {copy, size};
}

// This and the next step back from the word's end, and so never read past it.
UMBER_INLINE u32 SymbolTable::homeOf(Word word) const {
  u64 tailHash = 0;
  for (u32 end = word.size; end > kHeadBytes; end -= kLanes) {
    tailHash = std::rotl(hashBytes(loadBytes(word.data + end - kLanes), tailHash), 29);
  }
  return homeOf(loadBytes(word.data) & firstLanes(word.size), tailHash);
}

UMBER_INLINE Symbol& SymbolTable::slotOf(Word word, u32 home) const {
  for (u32 at = home;; at = (at + 1) & (slots_.size() - 1)) {
    if (!exists(slots_[at])) return slots_[at];
    const Word known = words_[slots_[at]];
    if (known.size != word.size) continue;
    Bytes difference = (loadBytes(known.data) ^ loadBytes(word.data)) & firstLanes(word.size);
    for (u32 end = word.size; end > kHeadBytes; end -= kLanes) {
      difference |= loadBytes(known.data + end - kLanes) ^ loadBytes(word.data + end - kLanes);
    }
    if (!hasAnyBit(difference)) return slots_[at];
  }
}

UMBER_HOT Symbol SymbolTable::internPadded(const char* data, u32 size) {
  const u32 home = homeOf({data, size});
  Symbol& slot = slotOf({data, size}, home);
  const Symbol symbol = exists(slot) ? slot : words_.addReserved({data, size});
  // A word that is used once will be used again, so it changes places with the one in its way.
  slot = slots_[home];
  return slots_[home] = symbol;
}

UMBER_COLD Symbol& SymbolTable::slotOf(Word word) const { return slotOf(word, homeOf(word)); }

UMBER_COLD Symbol SymbolTable::find(Str word) const { return slotOf(padded(word)); }

UMBER_COLD Symbol SymbolTable::intern(Str text) {
  reserve(1);
  const Word word = padded(text);
  return internPadded(word.data, word.size);
}

// Of a word that names.h lists twice, the first is found.
UMBER_COLD void SymbolTable::fillSlots() {
  for (const Symbol symbol : words_.ids()) {
    if (Symbol& slot = slotOf(words_[symbol]); !exists(slot)) slot = symbol;
  }
}

UMBER_COLD void SymbolTable::grow() {
  slots_ = makeSlice<Symbol>(slots_.size() * 4);
  shift_ -= 2;
  words_.elements().reserve(slots_.size() / 2);
  fillSlots();
}

}  // namespace umber
