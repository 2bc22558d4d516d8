// What a hole may stand for where no name can stand.
#include "syntax/parser.h"

namespace umber {

// From `start` to the end of the block, or from zero everywhere, any name with these ends may be declared.
UMBER_COLD void Parser::excuseNames(u32 start, Str head, Str tail) {
  if (start != 0) openUnreadScopes_.push(tree_.unreadScopes.size());
  tree_.unreadScopes.push({{start, ~0U}, head, tail});
}

UMBER_COLD void Parser::closeUnreadScopes(Span block) {
  while (!openUnreadScopes_.empty() &&
         tree_.unreadScopes[openUnreadScopes_.back()].span.start >= block.start) {
    tree_.unreadScopes[openUnreadScopes_.pop()].span.end = block.end;
  }
}

UMBER_COLD void Parser::excuseDeclarations(const Token* hole) {
  excuseNames(isAtModuleScope() ? 0 : hole->span.start);
  tree_.hasUnreadDirectives |= isAtModuleScope();
}

// Whether what seems wrong here may be right once the holes are filled.
UMBER_COLD bool Parser::isNearHole() const {
  constexpr TokSet kStops{Tok::End, Tok::Semicolon, Tok::LeftBrace, Tok::RightBrace};
  const Token* token = statementStart_;
  if (token[-1].isHole() && (token->kind == Tok::Else || !startsLine(token))) return true;
  for (; token <= at_ || (!kStops.has(token[-1].kind) && !startsLine(token)); token++) {
    if (token->isHole()) return true;
  }
  return false;
}

// Before a declaration, a member, a parameter or a return type. Says whether it read a hole that may be
// attributes, or more of the same.
UMBER_COLD bool Parser::skipAttributeHole(bool isFirst) {
  const Token* const next = at_ + 1;
  if (!(isWord(next->kind) || next->kind == Tok::At)) return false;
  attributes_.push({.broken = true, .span = at_++->span});
  // On a line of its own it is far more likely declarations, and what follows is then whole.
  if (isFirst && startsLine(next)) statementStart_ = next;
  global_.hasSyntaxErrors |= statementStart_ != next || is(Tok::Var);
  return true;
}

// Says whether it read the hole. It leaves one that may also begin the next declaration.
UMBER_COLD bool Parser::skipDeclarationHole(bool inPreamble) {
  const Token* const hole = at_;
  if (hole[1].kind == Tok::Var && !startsLine(hole + 1)) return false;
  excuseDeclarations(hole);
  if (inPreamble) tree_.filters.push({.kind = AttributeKind::Diagnostic, .broken = true, .span = hole->span});
  if (TokSet(Tok::At, Tok::Fn, Tok::Var, Tok::Override, Tok::LeftBrace).has(hole[1].kind)) return false;
  at_++;
  accept(Tok::Semicolon);
  return true;
}

// Says whether it read a hole that stands for members or parameters.
UMBER_COLD bool Parser::skipChildHole(DeclKind kind) {
  if (at_[1].kind == Tok::Colon) return false;
  global_.hasSyntaxErrors = true;
  if (kind == DeclKind::Parameter) excuseNames(at_->span.start);
  if (isWord(at_[1].kind) || at_[1].kind == Tok::At) return false;
  at_++;
  accept(Tok::Comma);
  return true;
}

// Says whether it read a hole that stands for statements.
UMBER_COLD bool Parser::parseStatementHole(StmtId id) {
  const Token* const hole = at_;
  if (TokSet(Tok::LeftParen, Tok::TemplateStart).has(hole[1].kind) && !startsLine(hole + 1)) return false;
  excuseDeclarations(at_++);
  global_.hasSyntaxErrors = true;
  tree_.stmts[id].span = hole->span;
  // What follows on its line may be the rest of a statement that it begins.
  const bool standsAlone = isAny(kStatementKeywords | Tok::Semicolon | Tok::RightBrace) || at_->isHole();
  if (!standsAlone && !startsLine(at_)) fail();
  return true;
}

}  // namespace umber
