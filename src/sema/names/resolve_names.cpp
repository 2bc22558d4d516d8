#include "sema/names/resolve_names.h"

#include "sema/explain/scopes.h"

namespace umber {
namespace {

// Both loops keep or drop an element by arithmetic, as a branch there would be mispredicted too often.
void bindNames(Module& module, Diagnostics& diagnostics) {
  const Tree& tree = module.tree;
  for (const GlobalId id : tree.globals.ids()) module.decls[tree[id].decl].global = id;
  ScopeSweep scopes(tree, module.symbols.size());
  // Holds a global's names, and then in their place its uses.
  Vec<ExprId> room;
  ExprId* uses = room.extend(tree.exprs.size());
  for (const GlobalId id : tree.globals.ids()) {
    const IdRange<ExprId> exprs = tree[id].exprs;
    u32 nameCount = 0;
    for (const ExprId expr : exprs) {
      uses[nameCount] = expr;
      nameCount += isName(tree[expr].kind) ? 1 : 0;
    }
    u32 useCount = 0;
    for (const ExprId name : Slice(uses, nameCount)) {
      const DeclId decl = scopes.lookUp(tree[name].name(), tree[name].span.start);
      module.exprs[name].setDecl(decl);
      DeclInfo& declared = module.decls[decl];
      uses[useCount] = name;
      useCount +=
          static_cast<u32>(exists(declared.global)) & static_cast<u32>(declared.lastUse < exprs.start);
      declared.lastUse = name;
    }
    module.globals[id].uses = {uses, useCount};
    uses += useCount;
  }
  for (const Redeclaration clash : scopes.finish()) reportRedeclaration(module, clash, diagnostics);
}

// A depth-first search with its own stack, because a chain of uses can be as long as the source.
void orderGlobals(Module& module, Diagnostics& diagnostics) {
  constexpr u32 kUnvisited = 0;
  constexpr u32 kOrdered = ~0U;
  Column<GlobalId, u32> depthOnPath(module.tree.globals.size());
  Vec<CycleStep> path;
  module.order.reserve(module.tree.globals.size());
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
  bindNames(module, diagnostics);
  orderGlobals(module, diagnostics);
}

}  // namespace umber
