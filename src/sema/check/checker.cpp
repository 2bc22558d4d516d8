#include "sema/check/checker.h"

namespace umber {

UMBER_NOINLINE void Checker::checkModule() {
  checkDirectives();
  for (const GlobalId global : module_.order) checkGlobal(global);
  for (const GlobalId global : tree_.globals.ids()) {
    const FunctionInfo* function = module_.globals[global].function;
    if (function && function->stage != Stage::None) module_.entryPoints.push(global);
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
            kExtensionNames[extension], kExtensionFeatureNames[extension]);
    } else {
      error(Code::UnavailableExtension, span, "the language extension '{}' is not available",
            kExtensionNames[extension]);
    }
  }
  checkFilters(tree_.filters, true);
}

void Checker::checkGlobal(GlobalId id) {
  const u32 errorsBefore = diagnostics_.errorCount();
  global_ = id;
  sawBrokenExpression_ = false;
  const DeclId decl = tree_[id].decl;
  switch (tree_[decl].kind) {
    case DeclKind::Function: checkFunction(id); break;
    case DeclKind::Struct: checkStruct(id); break;
    default: checkDeclaration(decl); break;
  }
  module_.globals[id].hasErrors = diagnostics_.errorCount() != errorsBefore || sawBrokenExpression_ ||
                                  tree_[id].hasSyntaxErrors || tree_[decl].broken;
}

UMBER_COLD void Checker::requireFirstUse(Extension extension, Span span) {
  const bool needsDirective = isEnableExtension(extension);
  if ((needsDirective ? module_.enabled : module_.options.available).has(extension)) {
    module_.noteUse(extension, span);
    return;
  }
  if (reportedExtensions_.has(extension)) return;
  reportedExtensions_.add(extension);
  const Str name = kExtensionNames[extension];
  if (!needsDirective) {
    error(Code::UnavailableExtension, span, "this needs the language extension '{}', which is not available",
          name);
    return;
  }
  Diagnostic& diagnostic =
      error(Code::ExtensionNotEnabled, span,
            "this needs 'enable {};' at the top of the shader, and a device with the feature '{}'", name,
            kExtensionFeatureNames[extension]);
  if (module_.options.available.has(extension)) {
    diagnostic.fix(format("add 'enable {};'", name), Span::at(0), format("enable {};\n", name));
  }
}

UMBER_NOINLINE u32 Checker::claim(Unique kind, u32 scope, u32 key, u32 holder) {
  u32& first = claims_[pairKey(scope << 4 | index(kind), key)];
  const u32 earlier = first;
  if (earlier == 0) first = holder;
  return earlier;
}

UMBER_COLD bool Checker::isFirstComplaintAbout(DeclId decl) {
  return !exists(decl) || claim(Unique::Complaint, 0, index(decl), 1) == 0;
}

}  // namespace umber
