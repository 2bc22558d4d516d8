#include "sema/names/resolve_names.h"

#include <array>

#include "sema/explain/scopes.h"

namespace umber {
namespace {

// By ExprKind. Engines take twice as long to turn a comparison into a number.
constexpr auto kIsName = [] {
  std::array<u8, 1 << 8 * sizeof(ExprKind)> table{};
  for (u32 kind = 0; kind < table.size(); kind++) table[kind] = isName(static_cast<ExprKind>(kind)) ? 1 : 0;
  return table;
}();

// Says whether every global uses only those before it. Both loops keep or drop an element by arithmetic, as a
// branch there would be mispredicted too often.
bool bindNames(Module& module, Diagnostics& diagnostics) {
  const Tree& tree = module.tree;
  // Copies, which need not be loaded again after each store.
  const IdVec<ExprId, Expr> nodes = tree.exprs;
  Column<ExprId, ExprInfo> meanings = module.exprs;
  Column<DeclId, DeclInfo> decls = module.decls;
  for (const GlobalId id : tree.globals.ids()) decls[tree[id].decl].global = id;
  ScopeSweep scopes(tree, module.symbols.size());
  // Holds a global's names, and then in their place its uses.
  Vec<ExprId> room;
  bool isInOrder = true;
  ExprId* uses = room.extend(tree.exprs.size());
  for (const GlobalId id : tree.globals.ids()) {
    const IdRange<ExprId> exprs = tree[id].exprs;
    ExprId* namesEnd = uses;
    const Expr* node = nodes.elements().data() + index(exprs.start);
    for (const ExprId expr : exprs) {
      *namesEnd = expr;
      namesEnd += kIsName[index(node++->kind)];
    }
    ExprId* usesEnd = uses;
    for (const ExprId* name = uses; name != namesEnd;) {
      scopes.advanceTo(nodes[*name].span.start);
      do {
        const ExprId expr = *name++;
        const DeclId decl = scopes.bindingOf(nodes[expr].name());
        meanings[expr].setDecl(decl);
        DeclInfo& declared = decls[decl];
        *usesEnd = expr;
        const bool isFirstUse = declared.lastUse < exprs.start;
        const bool isGlobal = exists(declared.global);
        usesEnd += isFirstUse && isGlobal ? 1 : 0;
        declared.lastUse = expr;
      } while (name != namesEnd && scopes.holdsAt(nodes[*name].span.start));
    }
    module.globals[id].uses = {uses, static_cast<u32>(usesEnd - uses)};
    for (; uses != usesEnd; uses++) isInOrder &= module.globalNamedBy(*uses) < id;
  }
  for (const Redeclaration clash : scopes.finish()) reportRedeclaration(module, clash, diagnostics);
  return isInOrder;
}

// A depth-first search with its own stack, because a chain of uses can be as long as the source.
UMBER_COLD void orderGlobals(Module& module, Diagnostics& diagnostics) {
  constexpr u32 kUnvisited = 0;
  constexpr u32 kOrdered = ~0U;
  Column<GlobalId, u32> depthOnPath(module.tree.globals.size());
  Vec<CycleStep> path;
  const auto enter = [&](GlobalId global) {
    path.push({global, 0});
    depthOnPath[global] = path.size();
  };
  for (const GlobalId root : module.tree.globals.ids()) {
    if (depthOnPath[root] == kUnvisited) enter(root);
    while (!path.empty()) {
      CycleStep& visit = path.back();
      const Slice<const ExprId> uses = module.globals[visit.global].uses;
      if (visit.nextUse == uses.size()) {
        depthOnPath[visit.global] = kOrdered;
        module.order.push(path.pop().global);
        continue;
      }
      const GlobalId used = module.globalNamedBy(uses[visit.nextUse++]);
      if (depthOnPath[used] == kUnvisited) {
        enter(used);
      } else if (depthOnPath[used] != kOrdered && !diagnostics.isFull()) {
        reportCycle(module, path.slice().from(depthOnPath[used] - 1), diagnostics);
      }
    }
  }
}

}  // namespace

UMBER_NOINLINE void resolveNames(Module& module, Diagnostics& diagnostics) {
  if (!bindNames(module, diagnostics)) return orderGlobals(module, diagnostics);
  const IdRange<GlobalId> globals = module.tree.globals.ids();
  GlobalId* order = module.order.extend(globals.size());
  for (const GlobalId id : globals) *order++ = id;
}

}  // namespace umber
