#include "sema/names/resolve_names.h"

#include "sema/explain/scopes.h"

namespace umber {
namespace {

void bindNames(Module& module, Diagnostics& diagnostics) {
  const Tree& tree = module.tree;
  for (const GlobalId id : tree.globals.ids()) module.decls[tree[id].decl].global = id;
  ScopeSweep scopes(tree, module.symbols.size());
  Vec<ExprId> uses;
  for (const GlobalId id : tree.globals.ids()) {
    const IdRange<ExprId> exprs = tree[id].exprs;
    uses.clear();
    for (const ExprId name : exprs) {
      const Expr& expr = tree[name];
      if (!isName(expr.kind)) continue;
      const DeclId decl = scopes.lookUp(expr.name(), expr.span.start);
      module.exprs[name].setDecl(decl);
      DeclInfo& declared = module.decls[decl];
      if (exists(declared.global) && declared.lastUse < exprs.start) uses.push(name);
      declared.lastUse = name;
    }
    module.globals[id].uses = copySlice(uses.slice());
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
