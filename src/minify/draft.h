// What is to become of each token.
#pragma once

#include "sema/module.h"

namespace umber::minifying {

// Something whose spelling is chosen last, once it is known how often it is mentioned.
enum class NameId : u32 { None };

struct Name {
  DeclId decl;  // A declaration of the source, or else
  TypeId type;  // a predeclared type, which gets an alias if that pays.
  u32 mentions;
  bool isAliased;
  Str spelling;
};

// Tokens from `first` to `last`, by position.
struct Run {
  u32 first;
  u32 last;
};

class Draft {
 public:
  struct Slot {
    Str text;  // Empty if the token is dropped.
    NameId name;
  };

  explicit Draft(const Module& module);

  const Token& token(u32 at) const { return tokens_[static_cast<i32>(at)]; }
  u32 size() const { return slots_.size(); }
  const Slot& operator[](u32 at) const { return slots_[at]; }
  Run runOf(Span span) const { return {positions_[span.start], positions_[span.end - 1]}; }
  bool isDropped(u32 at) const { return slots_[at].text.empty(); }

  void drop(Run run);
  void replace(Run run, Str text);
  void mention(Run run, NameId name);

  static NameId nameOf(DeclId decl) { return static_cast<NameId>(index(decl)); }
  NameId nameOf(TypeId type) const { return static_cast<NameId>(declCount_ + index(type)); }
  Name& operator[](NameId id) { return names_[id]; }
  const Name& operator[](NameId id) const { return names_[id]; }
  IdRange<NameId> names() const { return {NameId{1}, static_cast<NameId>(nameCount_)}; }

 private:
  const Token* tokens_;
  Slice<Slot> slots_;
  Slice<u32> positions_;  // Of the token whose first or last byte is at each offset.
  u32 declCount_;
  u32 nameCount_;
  Column<NameId, Name> names_;
};

}  // namespace umber::minifying
