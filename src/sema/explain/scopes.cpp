#include "sema/explain/scopes.h"

namespace umber {
namespace {

ExprId useAt(const Module& module, CycleStep step) {
  return module.globals[step.global].uses[step.nextUse - 1];
}

// A module-scope declaration hides WGSL's own name everywhere, so `var<storage> storage` names itself.
void reportHidingCycle(Module& module, GlobalId hider, ExprId use, Diagnostics& diagnostics) {
  const Str name = module.nameOf(hider);
  const bool isCall =
      module.declOf(hider).kind == DeclKind::Function && module.tree[use].kind == ExprKind::Callee;
  module.decls[module.tree[hider].decl].isSuspect = true;
  diagnostics
      .error(Code::CyclicDeclaration, module.nameSpan(use),
             isCall
                 ? "'{}' calls itself, because it hides WGSL's own '{}', and WGSL has no recursion"
                 : "'{}' is defined in terms of itself, because it hides WGSL's own '{}' in the whole shader",
             name, name)
      .note(module.declOf(hider).nameSpan, "give this declaration another name");
}

}  // namespace

void reportRedeclaration(Module& module, Redeclaration clash, Diagnostics& diagnostics) {
  const Decl& again = module.tree[clash.again];
  const Decl& first = module.tree[clash.first];
  // A use may mean either. Inside a function, it gets the nearer.
  if (exists(module.decls[clash.first].global)) module.decls[clash.first].isSuspect = true;
  const Str name = module.briefNameOf(clash.again);
  const bool bothFunctions = again.kind == DeclKind::Function && first.kind == DeclKind::Function;
  diagnostics
      .error(Code::Redeclaration, again.nameSpan, "'{}' is already declared in this scope{}", name,
             bothFunctions ? ", and WGSL functions cannot be overloaded" : "")
      .note(first.nameSpan, "'{}' is first declared here", name);
}

void reportCycle(Module& module, Slice<const CycleStep> path, Diagnostics& diagnostics) {
  constexpr u32 kMostNotes = 16;
  for (u32 i = 0; i < path.size() && i < kMostNotes; i++) {
    if (module.infoOf(path[i].global).isSuspect) return diagnostics.excuse();
    if (isPredeclared(module.declOf(path[i].global).name)) {
      return reportHidingCycle(module, path[i].global, useAt(module, i == 0 ? path.back() : path[i - 1]),
                               diagnostics);
    }
  }
  const bool isFunction = module.declOf(path[0].global).kind == DeclKind::Function;
  Diagnostic& error =
      diagnostics.error(Code::CyclicDeclaration, module.nameSpan(useAt(module, path.back())),
                        isFunction ? "'{}' calls itself, and WGSL has no recursion: use a loop"
                                   : "'{}' is defined in terms of itself",
                        module.briefNameOf(path[0].global));
  for (u32 i = 0; i + 1 < path.size() && i < kMostNotes; i++) {
    error.note(module.nameSpan(useAt(module, path[i])), "'{}' uses '{}' here",
               module.briefNameOf(path[i].global), module.briefNameOf(path[i + 1].global));
  }
}

}  // namespace umber
