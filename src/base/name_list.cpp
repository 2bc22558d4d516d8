#include "base/name_list.h"

namespace umber {

UMBER_NOINLINE Str NameList::Iterator::operator*() const {
  size_t length = 0;
  while (at[length] != ' ') length++;
  return {at, length};
}

UMBER_NOINLINE Str NameList::at(u32 position) const {
  Iterator name = begin();
  for (; position > 0; position--) ++name;
  return *name;
}

UMBER_NOINLINE u32 NameList::find(Str name) const {
  u32 position = 0;
  for (const char* at = names_; *at != '\0'; at++, position++) {
    size_t matched = 0;
    while (matched < name.size() && at[matched] != ' ' && at[matched] == name[matched]) matched++;
    at += matched;
    if (matched == name.size() && *at == ' ') return name == "?" ? kAbsent : position;
    while (*at != ' ') at++;
  }
  return kAbsent;
}

}  // namespace umber
