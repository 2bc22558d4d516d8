#include "sema/check/checker.h"

namespace umber {

UMBER_NOINLINE void Checker::checkModule() {
  checkDirectives();
  for (const GlobalId global : module_.order) checkGlobal(global);
  for (const GlobalId global : tree_.globals.ids()) {
    const FunctionInfo* function = module_.globals[global].function;
    if (function && function->stage != Stage::None) {
      module_.entryPoints.push(global);
      module_.census.entryStages.add(function->stage);
    }
    if (module_.declOf(global).kind == DeclKind::Override) module_.overrides.push(global);
  }
}

void Checker::checkDirectives() {
  if (tree_.hasUnreadDirectives) module_.enabled = module_.options.available;
  for (const auto [extension, span] : tree_.extensions) {
    if (isEnableExtension(extension)) module_.enabled.add(extension);
    if (extension == Extension::SubgroupSizeControl) module_.enabled.add(Extension::Subgroups);
    if (module_.options.available.has(extension)) continue;
    reportedExtensions_.add(extension);
    if (isEnableExtension(extension)) {
      error(Code::UnavailableExtension, span, "'{}' needs a device with the feature '{}'",
            kExtensionNames.phrase(extension), kExtensionFeatureNames.phrase(extension));
    } else {
      error(Code::UnavailableExtension, span, "the language extension '{}' is not available",
            kExtensionNames.phrase(extension));
    }
  }
  if (!tree_.filters.empty()) checkFilters(tree_.filters, true);
}

void Checker::checkGlobal(GlobalId id) {
  const u32 errorsBefore = diagnostics_.errorCount();
  global_ = id;
  const DeclId decl = tree_[id].decl;
  switch (tree_[decl].kind) {
    case DeclKind::Function: checkFunction(id); break;
    case DeclKind::Struct: checkStruct(id); break;
    default: checkDeclaration(decl); break;
  }
  const bool mayFollowError = diagnostics_.hasErrors() || !module_.options.holes.empty();
  module_.globals[id].hasErrors = diagnostics_.errorCount() != errorsBefore || tree_[id].hasSyntaxErrors ||
                                  tree_[decl].broken || (mayFollowError && dependsOnBrokenPart(id));
}

// Such a part has been reported elsewhere, and is passed over in silence here.
UMBER_COLD bool Checker::dependsOnBrokenPart(GlobalId id) const {
  const auto hasBrokenChild = [&](GlobalId global) {
    for (const DeclId child : tree_[global].children) {
      if (info(child).type == TypeId::Error) return true;
    }
    return false;
  };
  for (const ExprId expr : tree_[id].exprs) {
    if (info(expr).category == Category::Error) return true;
    if (module_.isCall(expr, CallKind::Function) && hasBrokenChild(module_.functionCalledBy(expr)))
      return true;
  }
  return hasBrokenChild(id);
}

UMBER_COLD void Checker::requireFirstUse(Extension extension, const Span& span) {
  if ((isEnableExtension(extension) ? module_.enabled : module_.options.available).has(extension)) {
    module_.noteUse(extension, span);
    return;
  }
  if (reportedExtensions_.has(extension)) return;
  reportedExtensions_.add(extension);
  explain_.missingExtension(extension, span);
}

UMBER_COLD void Checker::addStageBoundUse(const Span& span, StageSet allowed, ExprId call) {
  module_.census.hasStageBoundUse = true;
  module_.census.refusedStages.add(kAllStages - allowed);
  if (FunctionInfo* const user = module_.globals[global_].function)
    user->stageBoundUses.push({span, allowed, call});
}

UMBER_NOINLINE u32 Checker::claim(Unique kind, u32 scope, u32 key, u32 holder) {
  u32& first = claims_[pairKey(scope << 4 | index(kind), key)];
  const u32 earlier = first;
  if (earlier == 0) first = holder;
  return earlier;
}

}  // namespace umber
