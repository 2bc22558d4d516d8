// What each name means at each place. #declaration-and-scope
//
// The parser has recorded every scope as a span, so no walk of the statements is needed: one sweep through
// the source opens and closes scopes by position.
#pragma once

#include "syntax/tree.h"

namespace umber {

// A declaration, and a name to give it in place of its own.
struct Respelling {
  DeclId decl = DeclId::None;
  Symbol name = Symbol::None;
};

// Two declarations of one name in one scope. At module scope the first stays in force.
struct Redeclaration {
  DeclId again;
  DeclId first;
};

class ScopeSweep {
 public:
  // Every symbol that is declared or looked up is below `symbolCount`.
  ScopeSweep(const Tree& tree, u32 symbolCount, Respelling respelling = {});

  // None for a name that is predeclared or unknown. An offset may be less than the one before it only if no
  // scope starts or ends between them, as within one expression.
  DeclId lookUp(Symbol name, u32 offset) {
    advanceTo(offset);
    return bindingOf(name);
  }
  // Its parts, for a loop that must make no call.
  bool holdsAt(u32 offset) const { return offset < nextChange_; }
  void advanceTo(u32 offset) {
    if (!holdsAt(offset)) moveTo(offset);
  }
  DeclId bindingOf(Symbol name) const { return bindings_[name]; }

  // Sweeps the rest of the source.
  Slice<const Redeclaration> finish();

 private:
  static constexpr u32 kEnd = ~0U;

  struct OpenScope {
    u32 end;
    Symbol name;
    DeclId shadowed;
  };

  Symbol nameOf(DeclId id) const { return id == respelling_.decl ? respelling_.name : decls_[id].name; }
  void moveTo(u32 offset);
  void open(DeclId id);
  void closeInnermost();

  const IdVec<DeclId, Decl> decls_;
  Respelling respelling_;
  Column<Symbol, DeclId> bindings_;
  Vec<OpenScope> open_;
  Vec<Redeclaration> redeclarations_;
  IdRange<DeclId> pending_;  // Those with a scope are in the order in which their scopes start.
  u32 nextChange_ = 0;       // No scope opens or closes before this offset.
};

}  // namespace umber
