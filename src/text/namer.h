// Chooses identifiers that are legal in the target, and as near to the author's as they can be.
#pragma once

#include "base/hash.h"
#include "base/name_list.h"
#include "base/vec.h"

namespace umber::text {

// The words and the prefixes that a target keeps for itself.
// Indexing the words takes longer than a small translation, so a dialect keeps one of these for good.
class ReservedWords {
 public:
  ReservedWords(NameList words, NameList prefixes);

  bool has(Str word, u32 hash) const;
  bool hasPrefixOf(Str word) const;

 private:
  static constexpr u32 kSlots = 4096;

  Str words_;
  const char* prefixes_;
  u16 slots_[kSlots] = {};       // Offsets into `words_`, plus one.
  bool startsPrefix_[256] = {};  // By a hash of two letters.
};

// No name that it gives hides another, so that moving an expression cannot change what it means.
class Namer {
 public:
  explicit Namer(const ReservedWords& reserved, u32 authorsNames = 0);

  // A name that stays taken.
  Str global(Str wanted) { return names_[claim(wanted).name].text; }
  // A name that is free again once its scope has been left.
  Str local(Str wanted) { return names_[locals_.push(claim(wanted)).name].text; }
  bool isTaken(Str name) { return names_[find(name)].isTaken; }

  u32 enterScope() const { return locals_.size(); }
  void leaveScope(u32 scope);

  // `wanted` in ASCII, not too long, and without what C's kin reserve. It may yet be a keyword.
  Str legalized(Str wanted) const;

 private:
  struct Name {
    Str text;
    u32 lastSuffix;  // Of the names that stand in for this one.
    bool isTaken;
    bool isReserved;
  };
  struct Claim {
    u32 name;
    u32 wanted;
    u32 suffixBefore;
  };

  u32 find(Str text);
  Claim claim(Str wanted);

  const ReservedWords& reserved_;
  Vec<Name> names_;
  HashIndex index_;
  Vec<Claim> locals_;
};

}  // namespace umber::text
