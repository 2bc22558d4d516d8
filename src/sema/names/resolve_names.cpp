#include "sema/names/resolve_names.h"

#include "sema/names/scopes.h"

namespace umber {
namespace {

UMBER_COLD void reportRedeclaration(const Module& module, Redeclaration clash, Diagnostics& diagnostics) {
  const Decl& again = module.tree[clash.again];
  const Decl& first = module.tree[clash.first];
  const Str name = abbreviate(module.nameOf(clash.again));
  const bool bothFunctions = again.kind == DeclKind::Function && first.kind == DeclKind::Function;
  diagnostics
      .error(Code::Redeclaration, again.nameSpan, "'{}' is already declared in this scope{}", name,
             Str(bothFunctions ? ", and WGSL functions cannot be overloaded" : ""))
      .note(first.nameSpan, "'{}' is first declared here", name);
}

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
      if (expr.kind != ExprKind::Name && expr.kind != ExprKind::Callee) continue;
      const DeclId decl = module.exprs[name].decl = scopes.lookUp(expr.name, expr.span.start);
      DeclInfo& declared = module.decls[decl];
      if (exists(declared.global) && declared.lastUse < exprs.start) uses.push(name);
      declared.lastUse = name;
    }
    module.globals[id].uses = copySlice(uses.slice());
  }
  for (const Redeclaration clash : scopes.finish()) reportRedeclaration(module, clash, diagnostics);
}

struct Visit {
  GlobalId global;
  u32 nextUse;
};

// `path` runs from a global that is already being visited to the use that names it again.
UMBER_COLD void reportCycle(const Module& module, Slice<const Visit> path, Diagnostics& diagnostics) {
  constexpr u32 kMostNotes = 16;
  const auto useAt = [&](const Visit& visit) {
    return module.nameSpan(module.globals[visit.global].uses[visit.nextUse - 1]);
  };
  const bool isFunction = module.declOf(path[0].global).kind == DeclKind::Function;
  Diagnostic& error =
      diagnostics.error(Code::CyclicDeclaration, useAt(path.back()),
                        isFunction ? "'{}' calls itself, and WGSL has no recursion: use a loop"
                                   : "'{}' is defined in terms of itself",
                        abbreviate(module.nameOf(path[0].global)));
  for (u32 i = 0; i + 1 < path.size() && i < kMostNotes; i++) {
    error.note(useAt(path[i]), "'{}' uses '{}' here", abbreviate(module.nameOf(path[i].global)),
               abbreviate(module.nameOf(path[i + 1].global)));
  }
}

// A depth-first search with its own stack, because a chain of uses can be as long as the source.
void orderGlobals(Module& module, Diagnostics& diagnostics) {
  constexpr u32 kUnvisited = 0;
  constexpr u32 kOrdered = ~0U;
  Column<GlobalId, u32> depthOnPath(module.tree.globals.size());
  Vec<Visit> path;
  module.order.reserve(module.tree.globals.size());
  const auto enter = [&](GlobalId global) {
    path.push({global, 0});
    depthOnPath[global] = path.size();
  };
  for (const GlobalId root : module.tree.globals.ids()) {
    if (depthOnPath[root] == kUnvisited) enter(root);
    while (!path.empty()) {
      Visit& visit = path.back();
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
