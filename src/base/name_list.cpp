#include "base/name_list.h"

#include "base/check.h"

namespace umber {

UMBER_NOINLINE Str NameList::Iterator::operator*() const {
  UMBER_CHECK(*at != '\0');
  size_t length = 0;
  while (at[length] != kTerminator) length++;
  return {at, length};
}

UMBER_NOINLINE Str NameList::at(u32 position) const {
  Iterator name = begin();
  for (; position > 0; name.at++) position -= *name.at == kTerminator ? 1 : 0;
  return *name;
}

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
