// Definition, references and rename.
#include "ide/services.h"
#include "syntax/parse.h"

namespace umber::ide {
namespace {

Vec<Occurrence> referencesTo(const Document& document, DeclId decl) {
  Vec<Occurrence> found;
  if (!exists(decl)) return found;
  for (const Occurrence& occurrence : document.occurrencesOf(document.module.nameOf(decl))) {
    if (occurrence.decl == decl) found.push(occurrence);
  }
  return found;
}

// The compiler itself is asked, so that the rules for names stay in one place.
bool isDeclarableName(Str name) {
  const TokenView tokens(name);
  if (tokens.span(TokenId{1}).size() != name.size()) return false;
  Diagnostics diagnostics;
  SymbolTable symbols;
  parse(format("const {} = 0;", name), symbols, diagnostics);
  return !diagnostics.hasErrors();
}

bool collides(const Document& document, DeclId decl, Symbol name) {
  const Module& module = document.module;
  const Decl& renamed = module.tree[decl];
  const IdRange<DeclId> siblings = module.tree[document.ownerOf(decl)].children;
  for (const DeclId other : module.tree.decls.ids()) {
    if (module.tree[other].name != name) continue;
    const bool areGlobal = exists(module.decls[decl].global) && exists(module.decls[other].global);
    const bool shareScope = renamed.scope.end != 0 && renamed.owner == module.tree[other].owner;
    if (areGlobal || shareScope || siblings.contains(other)) return true;
  }
  return false;
}

// Why giving `decl` the name would change the meaning of the shader, if it would.
Str findConflict(const Document& document, DeclId decl, Slice<const Occurrence> places, Str newName) {
  const Symbol name = document.module.symbols.find(newName);
  if (!exists(name)) return {};
  const Str oldName = abbreviate(document.module.nameOf(decl));
  const Str shown = abbreviate(newName);
  if (collides(document, decl, name)) return format("'{}' is already declared in this scope", shown);
  if (document.module.tree[decl].kind == DeclKind::Member) return {};

  const Slice<Occurrence> renamed = copySlice(places);
  document.bind(renamed, name, decl);
  for (const Occurrence& use : renamed) {
    if (use.decl != decl) return format("a use of '{}' would refer to another '{}'", oldName, shown);
  }
  Vec<Occurrence> others = document.occurrencesOf(newName);
  document.bind(others.slice(), name, decl);
  for (const Occurrence& use : others) {
    if (use.decl == decl) return format("a use of '{}' would refer to what is now '{}'", shown, oldName);
  }
  return {};
}

}  // namespace

Span definition(const Document& document, u32 offset) {
  return document.module.tree[document.occurrenceAt(offset).decl].nameSpan;
}

Vec<Occurrence> references(const Document& document, u32 offset) {
  return referencesTo(document, document.occurrenceAt(offset).decl);
}

Renaming rename(const Document& document, u32 offset, Str newName) {
  const DeclId decl = document.occurrenceAt(offset).decl;
  if (!exists(decl)) return {"only a name that the shader declares can be renamed", {}};
  if (newName == document.module.nameOf(decl)) return {};
  if (!isDeclarableName(newName)) return {format("'{}' cannot be used as a name", abbreviate(newName)), {}};
  const Vec<Occurrence> places = referencesTo(document, decl);
  const Str conflict = findConflict(document, decl, places, newName);
  return conflict.empty() ? Renaming{{}, places} : Renaming{conflict, {}};
}

}  // namespace umber::ide
