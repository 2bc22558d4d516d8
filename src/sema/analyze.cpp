#include "sema/analyze.h"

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
  Checker(module, diagnostics).checkModule();
  if (!module.entryPoints.empty()) {
    checkStages(module, diagnostics);
    checkBindingCollisions(module, diagnostics);
  }
  checkAliasing(module, diagnostics);
  checkUniformity(module, diagnostics);
  if (!diagnostics.list().empty()) withdrawUnsafeMarks(tree.tokens, diagnostics.list());
  module.hasErrors = diagnostics.hasErrors();
  return module;
}

}  // namespace umber
