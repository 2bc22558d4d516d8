#include "sema/analyze.h"

#include "base/pinned.h"
#include "sema/check/checker.h"
#include "sema/flow/analyses.h"
#include "sema/names/resolve_names.h"
#include "syntax/parse.h"
#include "syntax/safe_fixes.h"

namespace umber {

const Module& analyze(Str source, ModuleOptions options, Diagnostics& diagnostics) {
  Module& module = *make<Module>(source, options);
  const Tree& tree = module.tree = parse(source, module.symbols, diagnostics, options.holes);
  module.exprs = Column<ExprId, ExprInfo>(tree.exprs.size());
  module.values = Column<ExprId, const Constant*>(tree.exprs.size());
  module.behaviors = Column<StmtId, Behaviors>(tree.stmts.size());
  module.decls = Column<DeclId, DeclInfo>(tree.decls.size());
  module.globals = Column<GlobalId, GlobalInfo>(tree.globals.size());

  resolveNames(module, diagnostics);
  Pinned<Checker>(module, diagnostics)->checkModule();
  const Census& census = module.census;
  // The checker may not have seen all of a broken module.
  const bool isUncounted = diagnostics.hasErrors() || !options.holes.empty();
  if (isUncounted || !(census.entryStages & census.refusedStages).empty()) checkStages(module, diagnostics);
  if (isUncounted || census.mayShareSlot) checkBindingCollisions(module, diagnostics);
  if (census.hasPointerParameter) checkAliasing(module, diagnostics);
  if (census.hasStageBoundUse) checkUniformity(module, diagnostics);
  if (!diagnostics.list().empty()) withdrawUnsafeMarks(tree.tokens, diagnostics.list());
  module.hasErrors = diagnostics.hasErrors();
  return module;
}

}  // namespace umber
