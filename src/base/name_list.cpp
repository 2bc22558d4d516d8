#include "base/name_list.h"

#include "base/bytes.h"
#include "base/check.h"

namespace umber {
namespace {

// The list has at least `count` names from `at` on.
const char* afterNames(const char* at, u32 count) {
  for (; count != 0; at += kLanes) {
    u32 ends = laneBits(loadStartOf(at, std::strlen(at)) == NameList::kTerminator);
    for (; ends != 0; ends &= ends - 1) {
      if (--count == 0) return at + std::countr_zero(ends) + 1;
    }
  }
  return at;
}

}  // namespace

UMBER_NOINLINE Str NameList::Iterator::operator*() const {
  UMBER_CHECK(*at != '\0');
  return {at, static_cast<size_t>(afterNames(at, 1) - 1 - at)};
}

UMBER_NOINLINE Str NameList::at(u32 position) const { return *Iterator{afterNames(names_, position)}; }

UMBER_COLD Phrase NameList::phraseAt(u32 position) const { return toPhrase(at(position)); }

UMBER_NOINLINE u32 NameList::find(Str name) const {
  if (name.empty()) return kAbsent;
  u32 position = 0;
  for (const char* at = names_; *at != '\0'; at++, position++) {
    size_t matched = 0;
    while (matched < name.size() && at[matched] != kTerminator && at[matched] == name[matched]) matched++;
    at += matched;
    if (matched == name.size() && *at == kTerminator) return position;
    while (*at != kTerminator) at++;
  }
  return kAbsent;
}

UMBER_NOINLINE Phrase NameMap::operator[](Str key) const {
  static constexpr Str kAbsent;
  for (NameList::Iterator word = keysAndValues_.begin(); word != NameList::end(); ++word) {
    const bool matches = *word == key;
    ++word;
    if (matches) return toPhrase(*word);
  }
  return kAbsent;
}

}  // namespace umber
