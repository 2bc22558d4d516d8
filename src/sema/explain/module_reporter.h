// What the checker and its explanations share: short ways to read the Module, and to word an error.
#pragma once

#include "sema/module.h"

namespace umber {

class ModuleReporter {
 protected:
  ModuleReporter(Module& module, Diagnostics& diagnostics)
      : module_(module),
        types_(module.types),
        diagnostics_(diagnostics),
        exprs_(module.exprs),
        decls_(module.decls),
        tree_(module.tree) {}

  // Messages take types, declarations, symbols and expressions as they are, and spell them.
  template <class... Arguments>
  UMBER_COLD Diagnostic& error(Code code, Span span, const char* pattern, Arguments... arguments) const {
    return diagnostics_.finishError(code, span,
                                    (diagnostics_.beginError(pattern) << ... << spell(arguments)));
  }
  Phrase spell(TypeId type) const;
  Phrase spell(Symbol symbol) const;
  Phrase spell(DeclId decl) const;
  Phrase spell(ExprId expr) const;
  template <class Plain>
  static Plain spell(Plain argument) {
    return argument;
  }
  Diagnostic& noteDeclaration(Diagnostic& diagnostic, DeclId decl) const;

  // Errors that are not shown can be any number, so no search is made for them.
  bool isShown(Span span) const;

  ExprInfo& info(ExprId id) const { return exprs_[id]; }
  DeclInfo& info(DeclId id) const { return decls_[id]; }
  DeclId declNamedBy(ExprId name) const {
    UMBER_CHECK(isName(tree_[name].kind));
    return exprs_[name].decl_;
  }
  const Type& typeOf(ExprId id) const { return types_[info(id).type]; }
  const Span& spanOf(ExprId id) const { return tree_[id].span; }
  // The first token of a node. Where the parser repaired the text, it may not be what the node implies.
  const Token& firstToken(Span span) const;
  // Afterwards nothing more is said about the expression.
  void markBroken(ExprId id) const;

  Module& module_;
  TypeTable& types_;
  Diagnostics& diagnostics_;
  // These no longer grow, so copies can save a load at every use.
  mutable Column<ExprId, ExprInfo> exprs_;
  mutable Column<DeclId, DeclInfo> decls_;
  const Tree tree_;
};

}  // namespace umber
