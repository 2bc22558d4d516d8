// What the checker and its explanations share: short ways to read the Module, and to word an error.
#pragma once

#include "sema/module.h"

namespace umber {

class ModuleReporter {
 protected:
  ModuleReporter(Module& module, Diagnostics& diagnostics)
      : module_(module), tree_(module.tree), types_(module.types), diagnostics_(diagnostics) {}

  // Messages take types, declarations, symbols and expressions as they are, and spell them.
  template <class... Arguments>
  UMBER_COLD Diagnostic& error(Code code, Span span, const char* pattern, Arguments... arguments) const {
    const FormatArgument list[] = {spell(arguments)..., 0};
    return diagnostics_.errorList(code, span, pattern, list);
  }
  Str spell(TypeId type) const;
  Str spell(Symbol symbol) const;
  Str spell(DeclId decl) const;
  Str spell(ExprId expr) const;
  static FormatArgument spell(FormatArgument argument) { return argument; }
  Diagnostic& noteDeclaration(Diagnostic& diagnostic, DeclId decl) const;

  // Errors that are not shown can be any number, so no search is made for them.
  bool isShown(Span span) const;

  ExprInfo& info(ExprId id) const { return module_.exprs[id]; }
  const Type& typeOf(ExprId id) const { return types_[info(id).type]; }
  Span spanOf(ExprId id) const { return tree_[id].span; }
  // The first token of a node. Where the parser repaired the text, it may not be what the node implies.
  const Token& firstToken(Span span) const;
  // Afterwards nothing more is said about the expression.
  void markBroken(ExprId id) const;

  Module& module_;
  const Tree& tree_;
  TypeTable& types_;
  Diagnostics& diagnostics_;
};

}  // namespace umber
