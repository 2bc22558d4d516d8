// A shader as an editor sees it. The tree loses what the parser skips after a mistake, so names are
// found among the tokens and bound by the declarations' scopes.
#pragma once

#include "ide/tokens.h"
#include "sema/module.h"

namespace umber::ide {

// A place where a name is written.
struct Occurrence {
  enum class Role : u8 {
    Use,
    Declaration,
    Member,      // After a dot.
    Contextual,  // An attribute, a built-in value or the like. #context-dependent-names
  };

  Span span;
  Role role = Role::Use;
  DeclId decl = DeclId::None;  // What it declares or refers to, if the shader declares that.
  ExprId expr = ExprId::None;  // Its Name, Callee or Member, if the tree has one.
};

class Document {
 public:
  Document(Str source, const ModuleOptions& options);

  const Module& module;
  const TokenView tokens;

  // Every token that spells `name`, in source order.
  Vec<Occurrence> occurrencesOf(Str name) const;
  // Its span is empty if the cursor touches no word.
  Occurrence occurrenceAt(u32 offset) const;

  // Binds each Use, whatever it spells, as though the declarations of `name` and `also` were the only ones.
  void bind(Slice<Occurrence> occurrences, Symbol name, DeclId also = DeclId::None) const;
  // The declarations in scope at an offset, innermost first. Some may be shadowed.
  Vec<DeclId> declarationsInScope(u32 offset) const;

  // The type whose members or components `expr` has: its own, or the one it points to.
  TypeId accessedType(ExprId expr) const;
  // Empty unless the shader declares the type as a struct.
  IdRange<DeclId> memberDeclarations(TypeId type) const;
  // The struct or the function that has this member or parameter.
  GlobalId ownerOf(DeclId child) const;

 private:
  static const Module& analyzeQuietly(Str source, const ModuleOptions& options);
  DeclId memberNamedBy(ExprId member) const;
};

}  // namespace umber::ide
