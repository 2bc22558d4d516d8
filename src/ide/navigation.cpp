// Definition, references and rename.
#include "base/sort.h"
#include "diag/line_index.h"
#include "ide/services.h"
#include "sema/names/scopes.h"
#include "syntax/parse.h"

namespace umber::ide {
namespace {

// The compiler itself is asked, so that the rules for names stay in one place.
bool isDeclarableName(Str name) {
  Diagnostics diagnostics;
  SymbolTable symbols;
  const Tree tree = parse(format("const {} = 0;", name), symbols, diagnostics);
  return !diagnostics.hasErrors() && tree.tokens.textOf(tree.tokens.begin() + 1) == name;
}

// The other declarations of `name` in the scope, struct or parameter list of `decl`.
Vec<Span> findRivals(const Document& document, DeclId decl, Symbol name) {
  const Module& module = document.module;
  const Decl& own = module.tree[decl];
  const IdRange<DeclId> siblings = module.tree[document.ownerOf(decl)].children;
  Vec<Span> rivals;
  for (const DeclId other : module.tree.decls.ids()) {
    if (other == decl || module.tree[other].name != name) continue;
    const bool areGlobal = exists(module.decls[decl].global) && exists(module.decls[other].global);
    const bool shareScope = own.scope.end != 0 && own.owner == module.tree[other].owner;
    if (areGlobal || shareScope || siblings.contains(other)) rivals.push(module.tree[other].nameSpan);
  }
  return rivals;
}

// Whether the text that a hole stands for could use the declaration.
bool mayMention(const Document& document, const Token* hole, DeclId id) {
  const Decl& decl = document.module.tree[id];
  const Str name = document.module.nameOf(id);
  const Str word = document.tokens.textOf(hole);
  if (!name.starts_with(Str(word.data(), hole->knownHead))) return false;
  if (!name.ends_with(Str(word.data() + word.size() - hole->knownTail, hole->knownTail))) return false;
  if (decl.kind == DeclKind::Member) return true;
  return hole[-1].kind != Tok::Dot && (decl.scope.end == 0 || decl.scope.contains(hole->span.start));
}

References referencesTo(const Document& document, DeclId id) {
  using Role = Occurrence::Role;
  const Decl& decl = document.module.tree[id];
  const bool isMember = decl.kind == DeclKind::Member;
  References found;
  if (!exists(id)) return found;
  found.unresolved = findRivals(document, id, decl.name);
  for (const Occurrence& each : document.occurrencesOf(decl.name)) {
    if (each.decl == id) {
      found.places.push(each);
    } else if ((each.role == Role::OpenMember && isMember) || each.role == Role::Unread) {
      found.unresolved.push(each.span);
    }
  }
  for (const Token& token : document.tokens) {
    if (token.isHole() && mayMention(document, &token, id)) found.unresolved.push(token.span);
  }
  stableSort(found.unresolved.slice(), [](Span a, Span b) { return a.start < b.start; });
  return found;
}

// Why giving `decl` the name would change the meaning of the shader, if it would.
Str findConflict(const Document& document, DeclId decl, Slice<const Occurrence> places, Str newName) {
  const Module& module = document.module;
  const Str oldName = abbreviate(module.nameOf(decl));
  const Str shown = abbreviate(newName);
  for (const Str external : module.options.holes.names) {
    if (external == newName) return format("'{}' is declared by the host", shown);
  }
  const Symbol name = module.symbols.find(newName);
  if (!exists(name)) return {};
  if (!findRivals(document, decl, name).empty())
    return format("'{}' is already declared in this scope", shown);
  if (module.tree[decl].kind == DeclKind::Member) return {};

  const auto hasUse = [&](Slice<const Occurrence> uses, bool boundToDecl) {
    ScopeSweep scopes(module.tree, module.symbols.size(), {decl, name});
    for (const Occurrence& use : uses) {
      if (use.role != Occurrence::Role::Use) continue;
      if ((scopes.lookUp(name, use.span.start) == decl) == boundToDecl) return true;
    }
    return false;
  };
  if (hasUse(places, false)) return format("a use of '{}' would refer to another '{}'", oldName, shown);
  if (hasUse(document.occurrencesOf(name), true)) {
    return format("a use of '{}' would refer to what is now '{}'", shown, oldName);
  }
  return {};
}

Str describeDoubt(const Module& module, DeclId decl, Slice<const Span> unresolved) {
  const u32 others = unresolved.size() - 1;
  return format(others == 0   ? "cannot tell whether line {} means this '{}'"
                : others == 1 ? "cannot tell whether line {} means this '{}', nor {} more place"
                              : "cannot tell whether line {} means this '{}', nor {} more places",
                LineIndex(module.source).positionOf(unresolved[0].start).line,
                abbreviate(module.nameOf(decl)), others);
}

}  // namespace

Span definition(const Document& document, u32 offset) {
  return document.module.tree[document.occurrenceAt(offset).decl].nameSpan;
}

References references(const Document& document, u32 offset) {
  const Occurrence name = document.occurrenceAt(offset);
  References found = referencesTo(document, name.decl);
  if (name.role == Occurrence::Role::OpenMember) found.unresolved.push(name.span);
  return found;
}

Renaming rename(const Document& document, u32 offset, Str newName) {
  const DeclId decl = document.occurrenceAt(offset).decl;
  if (!exists(decl)) return {"only a name that the shader declares can be renamed", {}};
  if (newName == document.module.nameOf(decl)) return {};
  if (!isDeclarableName(newName)) return {format("'{}' cannot be used as a name", abbreviate(newName)), {}};
  const References found = referencesTo(document, decl);
  const Str conflict = findConflict(document, decl, found.places, newName);
  if (!conflict.empty()) return {conflict, {}};
  return {found.unresolved.empty() ? Str() : describeDoubt(document.module, decl, found.unresolved), found};
}

}  // namespace umber::ide
