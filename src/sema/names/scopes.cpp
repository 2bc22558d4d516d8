#include "sema/names/scopes.h"

namespace umber {

ScopeSweep::ScopeSweep(const Tree& tree, u32 symbolCount, Respelling respelling)
    : decls_(tree.decls), respelling_(respelling), bindings_(symbolCount), pending_(tree.decls.ids()) {
  for (const GlobalId global : tree.globals.ids()) {
    const DeclId decl = tree[global].decl;
    if (!exists(nameOf(decl))) continue;
    DeclId& binding = bindings_[nameOf(decl)];
    if (exists(binding)) {
      redeclarations_.push({decl, binding});
    } else {
      binding = decl;
    }
  }
}

Slice<const Redeclaration> ScopeSweep::finish() {
  moveTo(kEnd);
  return redeclarations_;
}

void ScopeSweep::moveTo(u32 offset) {
  nextChange_ = kEnd;
  for (; !pending_.empty(); pending_.dropFirst()) {
    const Span scope = decls_[pending_.start].scope;
    if (scope.end == 0) continue;
    if (scope.start > offset) {
      nextChange_ = scope.start;
      break;
    }
    while (!open_.empty() && open_.back().end < scope.start) closeInnermost();
    open(pending_.start);
  }
  while (!open_.empty() && open_.back().end <= offset) closeInnermost();
  if (!open_.empty()) nextChange_ = min(nextChange_, open_.back().end);
}

UMBER_HOT void ScopeSweep::open(DeclId id) {
  const Symbol name = nameOf(id);
  if (!exists(name)) return;
  const DeclId shadowed = bindings_[name];
  if (exists(decls_[shadowed].owner) && decls_[shadowed].owner == decls_[id].owner) {
    redeclarations_.push({id, shadowed});
  }
  open_.push({decls_[id].scope.end, name, shadowed});
  bindings_[name] = id;
}

void ScopeSweep::closeInnermost() {
  const OpenScope scope = open_.pop();
  bindings_[scope.name] = scope.shadowed;
}

}  // namespace umber
