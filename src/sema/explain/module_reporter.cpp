#include "sema/explain/module_reporter.h"

namespace umber {

// A type's name can be long, and past the limit no message is shown.
UMBER_COLD Phrase ModuleReporter::spell(TypeId type) const {
  return diagnostics_.isFull() ? toPhrase({}) : types_.name(type);
}
UMBER_COLD Phrase ModuleReporter::spell(Symbol symbol) const {
  return abbreviate(module_.symbols.text(symbol));
}
UMBER_COLD Phrase ModuleReporter::spell(DeclId decl) const {
  // A name with a hole in it has no symbol.
  return exists(tree_[decl].name) ? spell(tree_[decl].name)
                                  : abbreviate(tree_[decl].nameSpan.in(module_.source));
}
UMBER_COLD Phrase ModuleReporter::spell(ExprId expr) const { return module_.briefTextOf(expr); }

Diagnostic& ModuleReporter::noteDeclaration(Diagnostic& diagnostic, DeclId decl) const {
  return diagnostic.note(tree_[decl].nameSpan, "'{}' is declared here", spell(decl));
}

bool ModuleReporter::isShown(Span span) const {
  return !diagnostics_.isFull() && !diagnostics_.isMuted(span);
}

const Token& ModuleReporter::firstToken(Span span) const { return *tree_.tokens.from(span.start); }

void ModuleReporter::markBroken(ExprId id) const {
  info(id).category = Category::Error;
  info(id).type = TypeId::Error;
}

}  // namespace umber
