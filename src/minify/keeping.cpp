#include "minify/keeping.h"

namespace umber::minifying {

Keeping::Keeping(const Module& module, Slice<const Str> names)
    : decls_(module.tree.decls.size()),
      symbols_(module.symbols.size()),
      isLibrary_(module.entryPoints.empty()) {
  Column<Symbol, bool> isAskedFor(module.symbols.size());
  for (const Str name : names) isAskedFor[module.symbols.find(name)] = true;

  for (const DeclId id : module.tree.decls.ids()) {
    const Decl& decl = module.tree[id];
    if (!exists(decl.name)) continue;
    const GlobalId global = module.decls[id].global;
    const bool isMember = decl.kind == DeclKind::Member;
    const bool isEntryPoint = decl.kind == DeclKind::Function && module.function(global).stage != Stage::None;
    decls_[id] = isAskedFor[decl.name] || isEntryPoint || decl.kind == DeclKind::Override ||
                 (isLibrary_ && (exists(global) || isMember));
    symbols_[decl.name] |= decls_[id];
    hidesPredeclared_ |= decls_[id] && !isMember && index(decl.name) < kFirstUserSymbol;
  }
}

}  // namespace umber::minifying
