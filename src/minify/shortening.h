// Rewrites one global in fewer tokens, and counts what it still mentions. statements.cpp says what each
// expression's place demands of it, and expressions.cpp passes that down from each node to its operands.
#pragma once

#include "minify/draft.h"
#include "minify/keeping.h"
#include "minify/spelling.h"
#include "syntax/precedence.h"

namespace umber::minifying {

class Shortener {
 public:
  Shortener(const Module& module, const Keeping& keeping, Draft& draft);

  // After every global that uses this one.
  void shorten(GlobalId id);

 private:
  // What the surroundings of an expression allow.
  struct Place {
    Typing typing;
    Scalar converted;       // With Typing::ByContext: to what.
    bool needsParentheses;  // Unless it becomes a literal.
    bool isInList;          // Where a comma could make `<` and `>` a template list.
    bool givesType;         // To a declaration that has lost the type which used to convert it.
    DeclId initializes;
  };

  // statements.cpp
  void shortenDeclaration(DeclId id);
  void shortenAttribute(const Attribute& attribute);
  void shortenStatement(const Stmt& stmt, TypeId returnType);
  void shortenAssignment(const Stmt& stmt);
  bool impliesType(ExprId initializer) const;
  void convertByContext(ExprId id, TypeId type);
  void allowEitherSign(ExprId id);
  void drop(ExprId id);

  // expressions.cpp
  void shortenExpression(ExprId id);
  bool fold(ExprId id);
  Str spellConstant(ExprId id) const;
  bool paysToInline(DeclId constant, size_t length) const;
  void dropParentheses(ExprId id, bool keepsOne);
  void shortenName(ExprId id);
  void shortenMember(ExprId id);
  void shortenCall(ExprId id);
  void shortenConstructor(ExprId id);
  void shortenBuiltinCall(ExprId id);
  void shortenBinary(ExprId id);
  bool isTypeRespelled(TypeId type) const;
  bool isConstant(ExprId id) const { return module_.exprs[id].phase == Phase::Const; }
  bool isLiteral(ExprId id, i64 value) const;
  const Type& typeOf(ExprId id) const { return module_.types[module_.exprs[id].type]; }
  Run runOf(ExprId id) const { return draft_.runOf(tree_[id].span); }
  Run withParentheses(Run run) const;

  const Module& module_;
  const Tree& tree_;
  const Keeping& keeping_;
  Draft& draft_;
  Column<ExprId, Place> places_;
  Column<ExprId, bool> isDone_;    // Dropped, or rewritten by its parent.
  Column<DeclId, u32> useCounts_;  // In the source.
};

}  // namespace umber::minifying
