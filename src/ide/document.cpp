#include "ide/document.h"

#include "sema/analyze.h"
#include "sema/names/scopes.h"

namespace umber::ide {

Document::Document(Str source, const ModuleOptions& options)
    : module(analyzeQuietly(source, options)), tokens(source) {}

const Module& Document::analyzeQuietly(Str source, const ModuleOptions& options) {
  return analyze(source, options, *make<Diagnostics>());
}

Vec<Occurrence> Document::occurrencesOf(Str name) const {
  using Role = Occurrence::Role;
  const Tree& tree = module.tree;
  const Symbol symbol = module.symbols.find(name);
  Vec<Occurrence> found;
  if (!exists(symbol)) return found;

  // By where their names start.
  IntMap decls;
  IntMap exprs;
  for (const DeclId id : tree.decls.ids()) {
    if (tree[id].name == symbol) decls[tree[id].nameSpan.start] = index(id);
  }
  for (const ExprId id : tree.exprs.ids()) {
    const Expr& expr = tree[id];
    const bool isName = expr.kind == ExprKind::Name || expr.kind == ExprKind::Callee;
    if (isName ? expr.name == symbol : expr.kind == ExprKind::Member && expr.member == symbol) {
      exprs[module.nameSpan(id).start] = index(id);
    }
  }

  for (const TokenId token : tokens.ids()) {
    if (tokens.text(token) != name) continue;
    const Span span = tokens.span(token);
    Occurrence& occurrence = found.push({span, Role::Use, static_cast<DeclId>(decls.get(span.start)),
                                         static_cast<ExprId>(exprs.get(span.start))});
    if (exists(occurrence.decl)) {
      occurrence.role = Role::Declaration;
    } else if (!exists(occurrence.expr) && tokens.isContextual(token)) {
      occurrence.role = Role::Contextual;
    } else if (exists(occurrence.expr) ? tree[occurrence.expr].kind == ExprKind::Member
                                       : tokens.is(before(token), ".")) {
      // The tree has the last word, because the parser may have passed over a stray dot.
      occurrence.role = Role::Member;
      if (exists(occurrence.expr)) occurrence.decl = memberNamedBy(occurrence.expr);
    }
  }
  bind(found.slice(), symbol);
  return found;
}

Occurrence Document::occurrenceAt(u32 offset) const {
  const TokenId word = tokens.wordAt(offset);
  for (const Occurrence& occurrence : exists(word) ? occurrencesOf(tokens.text(word)) : Vec<Occurrence>()) {
    if (occurrence.span.start == tokens.span(word).start) return occurrence;
  }
  return {};
}

void Document::bind(Slice<Occurrence> occurrences, Symbol name, DeclId also) const {
  ScopeSweep scopes(module.tree, module.symbols.size(), {also, name});
  for (Occurrence& occurrence : occurrences) {
    if (occurrence.role == Occurrence::Role::Use)
      occurrence.decl = scopes.lookUp(name, occurrence.span.start);
  }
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
  if (info.category != Category::Value && !info.isMemoryView()) return TypeId::Error;
  return module.types[info.type].kind == TypeKind::Pointer ? module.types[info.type].element : info.type;
}

IdRange<DeclId> Document::memberDeclarations(TypeId type) const {
  if (module.types[type].kind != TypeKind::Struct) return {};
  return module.tree[static_cast<GlobalId>(module.types.structOf(type).global)].children;
}

GlobalId Document::ownerOf(DeclId child) const {
  for (const GlobalId id : module.tree.globals.ids()) {
    if (module.tree[id].children.contains(child)) return id;
  }
  return GlobalId::None;
}

DeclId Document::memberNamedBy(ExprId member) const {
  const Expr& expr = module.tree[member];
  const TypeId type = accessedType(expr.left);
  const IdRange<DeclId> members = memberDeclarations(type);
  if (members.empty()) return DeclId::None;
  const u32 position = module.types.findMember(type, expr.member);
  return position < members.size() ? members[position] : DeclId::None;
}

}  // namespace umber::ide
