#include "ide/document.h"

#include "sema/names/scopes.h"

namespace umber::ide {

Vec<Occurrence> Document::findOccurrences(Symbol only) const {
  using Role = Occurrence::Role;
  const Tree& tree = module.tree;
  const auto isWanted = [&](Symbol name) { return exists(name) && (!exists(only) || name == only); };

  // By where their names start.
  IntMap decls;
  IntMap exprs;
  for (const DeclId id : tree.decls.ids()) {
    if (isWanted(tree[id].name)) decls[tree[id].nameSpan.start] = index(id);
  }
  for (const ExprId id : tree.exprs.ids()) {
    const Expr& expr = tree[id];
    if (isName(expr.kind) ? isWanted(expr.name())
                          : expr.kind == ExprKind::Member && isWanted(expr.member())) {
      exprs[module.nameSpan(id).start] = index(id);
    }
  }

  Vec<Occurrence> found;
  ScopeSweep scopes(tree, module.symbols.size());
  for (const Token& token : tokens) {
    if (!isWanted(symbolOf(&token))) continue;
    auto decl = static_cast<DeclId>(decls.get(token.span.start));
    const auto expr = static_cast<ExprId>(exprs.get(token.span.start));
    // A keyword counts only where it was mistaken for a name.
    if (isKeyword(token.kind) && !exists(decl) && !exists(expr)) continue;
    const Role role = exists(decl) ? Role::Declaration : roleOf(&token, expr);
    if (role == Role::Use) decl = scopes.lookUp(token.symbol(), token.span.start);
    if (role == Role::Member) decl = memberNamedBy(expr);
    found.push({token.span, token.symbol(), role, decl, expr});
  }
  return found;
}

Occurrence::Role Document::roleOf(const Token* word, ExprId expr) const {
  using enum Occurrence::Role;
  // The tree has the last word, because the parser may have passed over a stray dot.
  if (exists(expr)) {
    if (module.tree[expr].kind != ExprKind::Member) return Use;
    return accessedType(module.tree[expr].left()) == TypeId::Error ? OpenMember : Member;
  }
  if (isContextual(tokens, word)) return Contextual;
  if (word[-1].kind == Tok::Dot) return OpenMember;
  return word[1].kind == Tok::Colon || kDeclaringKeywords.has(word[-1].kind) ? Unread : Use;
}

Occurrence Document::occurrenceOf(const Token* token) const {
  for (const Occurrence& occurrence : occurrencesOf(symbolOf(token))) {
    if (occurrence.span.start == token->span.start) return occurrence;
  }
  return {};
}

Vec<DeclId> Document::declarationsInScope(u32 offset) const {
  const Tree& tree = module.tree;
  Vec<DeclId> visible;
  for (u32 i = tree.decls.size(); --i > 0;) {
    // A cursor just before the closing brace is still inside.
    const Span scope = tree[static_cast<DeclId>(i)].scope;
    if (scope.end != 0 && scope.start <= offset && offset <= scope.end) visible.push(static_cast<DeclId>(i));
  }
  for (const GlobalId id : tree.globals.ids()) visible.push(tree[id].decl);
  return visible;
}

TypeId Document::accessedType(ExprId expr) const {
  const ExprInfo& info = module.exprs[expr];
  return info.category == Category::Value || info.isMemoryView() ? module.accessedType(expr) : TypeId::Error;
}

GlobalId Document::ownerOf(DeclId child) const {
  for (const GlobalId id : module.tree.globals.ids()) {
    if (module.tree[id].children.contains(child)) return id;
  }
  return GlobalId::None;
}

Span Document::extentOf(DeclId id) const {
  const Decl& decl = module.tree[id];
  const u32 start = decl.attributes.empty() ? decl.span.start : decl.attributes[0].span.start;
  return {min(start, decl.span.start), max(decl.span.end, decl.nameSpan.end)};
}

DeclId Document::memberNamedBy(ExprId member) const {
  const Expr& expr = module.tree[member];
  const GlobalId owner = module.declarationOf(accessedType(expr.left()));
  for (const DeclId child : module.tree[owner].children) {
    if (module.tree[child].name == expr.member()) return child;
  }
  return DeclId::None;
}

}  // namespace umber::ide
