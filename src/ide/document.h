// A shader as an editor sees it. The tree loses what the parser skips after a mistake, so names are
// found among the tokens and bound by the declarations' scopes.
#pragma once

#include "ide/place.h"
#include "sema/module.h"

namespace umber::ide {

// A place where a name is written.
struct Occurrence {
  enum class Role : u8 {
    Use,
    Declaration,
    Member,      // After a dot.
    OpenMember,  // The same, where the type before the dot is not known.
    Unread,      // It looks like a declaration, in text that the parser skipped.
    Contextual,  // An attribute, a built-in value or the like. #context-dependent-names
  };

  Span span;
  Symbol name = Symbol::None;
  Role role = Role::Use;
  DeclId decl = DeclId::None;  // What it declares or refers to, if the shader declares that.
  ExprId expr = ExprId::None;  // Its Name, Callee or Member, if the tree has one.
};

class Document {
 public:
  explicit Document(const Module& analyzed) : module(analyzed), tokens(analyzed.tree.tokens) {}

  const Module& module;
  const Tokens& tokens;

  // In source order.
  Vec<Occurrence> occurrences() const { return findOccurrences(Symbol::None); }
  Vec<Occurrence> occurrencesOf(Symbol name) const {
    return exists(name) ? findOccurrences(name) : Vec<Occurrence>();
  }
  // Its span is empty if the token is no name.
  Occurrence occurrenceOf(const Token* token) const;
  Occurrence occurrenceAt(u32 offset) const { return occurrenceOf(wordAt(tokens, offset)); }

  // The declarations in scope at an offset, innermost first. Some may be shadowed.
  Vec<DeclId> declarationsInScope(u32 offset) const;
  // The type whose members or components `expr` has, or Error if it is no value.
  TypeId accessedType(ExprId expr) const;
  // The struct or the function that has this member or parameter.
  GlobalId ownerOf(DeclId child) const;
  // With its attributes.
  Span extentOf(DeclId decl) const;

 private:
  Vec<Occurrence> findOccurrences(Symbol only) const;
  Occurrence::Role roleOf(const Token* word, ExprId expr) const;
  DeclId memberNamedBy(ExprId member) const;
};

}  // namespace umber::ide
