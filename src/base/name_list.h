#pragma once

#include "base/basics.h"

namespace umber {

// The spellings of an enumeration, in order, each followed by a space: "read write read_write ".
// An enumerator with no spelling is "?". One string costs far fewer bytes than an array of views.
class NameList {
 public:
  static constexpr u32 kAbsent = ~0U;

  constexpr NameList(const char* names) : names_(names) {}

  struct Iterator {
    const char* at;
    Str operator*() const;
    void operator++() { at += (**this).size() + 1; }
    bool operator!=(std::nullptr_t) const { return *at != '\0'; }
  };
  Iterator begin() const { return {names_}; }
  static std::nullptr_t end() { return nullptr; }

  Str at(u32 position) const;
  template <class Enum>
  Str operator[](Enum value) const {
    return at(index(value));
  }
  // The position of `name`, or kAbsent.
  u32 find(Str name) const;

 private:
  const char* names_;
};

// For lists written once as X(Enumerator, "spelling", ...).
#define UMBER_ENUMERATOR(name, ...) name,
#define UMBER_SPELLING(name, spelling, ...) spelling " "
#define UMBER_COUNT(...) +1  // NOLINT(bugprone-macro-parentheses)

}  // namespace umber
