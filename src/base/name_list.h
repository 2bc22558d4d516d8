// Tables of names, written as lists and packed at compile time. One string costs far fewer bytes than an
// array of views.
#pragma once

#include <initializer_list>

#include "base/text.h"

namespace umber {

// The spellings of an enumeration in order, or a set of words: UMBER_NAMES("read", "write").
// An enumerator with no spelling has "", which `find` never matches.
class NameList {
 public:
  static constexpr u32 kAbsent = ~0U;
  static constexpr char kTerminator = '\n';

  static constexpr NameList ofPacked(const char* names) { return NameList(names); }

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
  // The same in less code, for a message.
  template <class Enum>
  UMBER_INLINE Phrase phrase(Enum value) const {
    return phraseAt(index(value));
  }
  // The position of `name`, or kAbsent.
  u32 find(Str name) const;
  bool has(Str name) const { return find(name) != kAbsent; }

 private:
  constexpr explicit NameList(const char* names) : names_(names) {}

  Phrase phraseAt(u32 position) const;

  const char* names_;
};

// From words to texts: UMBER_NAME_MAP({"lerp", "mix"}, {"frac", "fract"}).
class NameMap {
 public:
  constexpr explicit NameMap(NameList keysAndValues) : keysAndValues_(keysAndValues) {}

  // Empty for a word that is no key.
  Phrase operator[](Str key) const;

 private:
  NameList keysAndValues_;
};

namespace packing {

struct Pair {
  const char* key;
  const char* value;
};

constexpr size_t bytesOf(const char* name) { return Str(name).size() + 1; }
constexpr size_t bytesOf(Pair pair) { return bytesOf(pair.key) + bytesOf(pair.value); }

template <class Entry>
constexpr size_t bytesOfAll(std::initializer_list<Entry> entries) {
  size_t bytes = 0;
  for (const Entry entry : entries) bytes += bytesOf(entry);
  return bytes;
}

constexpr char* put(const char* name, char* out) {
  while (*name != '\0') *out++ = *name++;
  *out++ = NameList::kTerminator;
  return out;
}
constexpr char* put(Pair pair, char* out) { return put(pair.value, put(pair.key, out)); }

template <class Entry, size_t kBytes>
struct Packed {
  char text[kBytes + 1] = {};

  constexpr Packed(std::initializer_list<Entry> entries) {
    char* out = text;
    for (const Entry entry : entries) out = put(entry, out);
  }
};

// A template's argument has static storage, which equal tables share.
template <auto kPacked>
inline constexpr NameList kStored = NameList::ofPacked(kPacked.text);

}  // namespace packing

#define UMBER_PACK(Entry, ...) \
  (packing::kStored<packing::Packed<Entry, packing::bytesOfAll<Entry>({__VA_ARGS__})>({__VA_ARGS__})>)
#define UMBER_NAMES(...) UMBER_PACK(const char*, __VA_ARGS__)
#define UMBER_NAME_MAP(...) NameMap(UMBER_PACK(packing::Pair, __VA_ARGS__))

// For lists written once as X(Enumerator, "spelling", ...).
#define UMBER_ENUMERATOR(name, ...) name,
#define UMBER_SPELLING(name, spelling, ...) spelling,
#define UMBER_COUNT(...) +1  // NOLINT(bugprone-macro-parentheses)

}  // namespace umber
