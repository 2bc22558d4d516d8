#include "sema/names/resolve_names.h"

namespace umber {
namespace {

// The parser has recorded every scope as a span, so no walk of the statements is needed: one sweep
// over a global's names opens and closes scopes by position.
class NameResolver {
 public:
  NameResolver(Module& module, Diagnostics& diagnostics)
      : module_(module), tree_(module.tree), diagnostics_(diagnostics), bindings_(module.symbols.size()) {}

  void declare(GlobalId global) {
    const DeclId decl = tree_[global].decl;
    module_.decls[decl].global = global;
    if (!exists(tree_[decl].name)) return;
    DeclId& binding = bindings_[tree_[decl].name];
    if (exists(binding)) {
      reportRedeclaration(decl, binding);
    } else {
      binding = decl;
    }
  }

  void resolveWithin(GlobalId id) {
    const Global& global = tree_[id];
    parameters_ = tree_[global.decl].kind == DeclKind::Function ? global.children : IdRange<DeclId>{};
    locals_ = global.locals;
    nextChange_ = 0;
    uses_.clear();
    for (const ExprId name : global.exprs) {
      const Expr& expr = tree_[name];
      if (expr.kind != ExprKind::Name && expr.kind != ExprKind::Callee) continue;
      if (expr.span.start >= nextChange_) moveTo(expr.span.start);
      const DeclId decl = module_.exprs[name].decl = bindings_[expr.name];
      DeclInfo& declared = module_.decls[decl];
      if (exists(declared.global) && declared.lastUse < global.exprs.start) uses_.push(name);
      declared.lastUse = name;
    }
    moveTo(kEnd);
    module_.globals[id].uses = copySlice(uses_.slice());
  }

 private:
  static constexpr u32 kEnd = ~0U;

  struct OpenScope {
    u32 end;
    Symbol name;
    DeclId shadowed;
  };

  void moveTo(u32 offset) {
    nextChange_ = kEnd;
    while (!parameters_.empty() || !locals_.empty()) {
      IdRange<DeclId>& pending = parameters_.empty() ? locals_ : parameters_;
      const Span scope = tree_[pending.start].scope;
      if (scope.start > offset) {
        nextChange_ = scope.start;
        break;
      }
      while (!open_.empty() && open_.back().end < scope.start) closeScope();
      openScope(pending.start);
      pending.dropFirst();
    }
    while (!open_.empty() && open_.back().end <= offset) closeScope();
    if (!open_.empty()) nextChange_ = min(nextChange_, open_.back().end);
  }

  void openScope(DeclId id) {
    const Decl& decl = tree_[id];
    if (!exists(decl.name)) return;
    const DeclId shadowed = bindings_[decl.name];
    const bool shadowsLocal = exists(shadowed) && !exists(module_.decls[shadowed].global);
    if (shadowsLocal && tree_[shadowed].owner == decl.owner) reportRedeclaration(id, shadowed);
    open_.push({decl.scope.end, decl.name, shadowed});
    bindings_[decl.name] = id;
  }

  void closeScope() {
    const OpenScope scope = open_.pop();
    bindings_[scope.name] = scope.shadowed;
  }

  UMBER_COLD void reportRedeclaration(DeclId again, DeclId first) {
    const Str name = abbreviate(module_.nameOf(again));
    const bool bothFunctions =
        tree_[again].kind == DeclKind::Function && tree_[first].kind == DeclKind::Function;
    diagnostics_
        .error(Code::Redeclaration, tree_[again].nameSpan, "'{}' is already declared in this scope{}", name,
               Str(bothFunctions ? ", and WGSL functions cannot be overloaded" : ""))
        .note(tree_[first].nameSpan, "'{}' is first declared here", name);
  }

  Module& module_;
  const Tree& tree_;
  Diagnostics& diagnostics_;
  Column<Symbol, DeclId> bindings_;
  Vec<ExprId> uses_;
  Vec<OpenScope> open_;
  IdRange<DeclId> parameters_;  // Those whose scopes have not opened yet.
  IdRange<DeclId> locals_;
  u32 nextChange_ = 0;  // No scope opens or closes before this offset.
};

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
  NameResolver resolver(module, diagnostics);
  for (const GlobalId global : module.tree.globals.ids()) resolver.declare(global);
  for (const GlobalId global : module.tree.globals.ids()) resolver.resolveWithin(global);
  orderGlobals(module, diagnostics);
}

}  // namespace umber
