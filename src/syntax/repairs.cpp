// Slips of the hand: a token missing, doubled, misspelled or out of place.
#include "diag/suggest.h"
#include "syntax/parser.h"

namespace umber {
namespace {

constexpr NameList kKeywordNames = UMBER_NAMES("", UMBER_KEYWORDS(UMBER_SPELLING));

}  // namespace

// The token after the parenthesis that closes the one at `token`, if that is one.
UMBER_NOINLINE const Token* Parser::afterParentheses(const Token* token) {
  if (token->kind != Tok::LeftParen) return token;
  for (i32 open = 0; !TokSet(Tok::End, Tok::LeftBrace, Tok::RightBrace).has(token->kind); token++) {
    if (token->kind == Tok::LeftParen) open++;
    if (token->kind == Tok::RightParen && --open == 0) return token + 1;
  }
  return token - 1;
}

// Turns a word into the one of `keywords` that it is a misspelling of, or another language's word for.
UMBER_COLD bool Parser::respellKeyword(TokSet keywords) {
  if (!is(Tok::Identifier)) return false;
  const Str written = textOf(at_);
  const Str translated = lookUpPair(
      UMBER_NAME_MAP({"function", "fn"}, {"func", "fn"}, {"def", "fn"}, {"fun", "fn"}, {"type", "alias"},
                     {"static_assert", "const_assert"}, {"assert", "const_assert"}, {"auto", "var"},
                     {"val", "let"}, {"constexpr", "const"}, {"class", "struct"}, {"match", "switch"},
                     {"kill", "discard"}, {"require", "requires"}),
      written);
  Suggester suggester(written);
  Str meant;
  for (u32 kind = 1; kind < kKeywords.stop; kind++) {
    if (!keywords.has(static_cast<Tok>(kind))) continue;
    const Str keyword = kKeywordNames.at(kind);
    suggester.consider(keyword);
    // These are too short for the suggester: one letter is right, or both are but swapped.
    const bool isNear = keyword.size() == 2 && written.size() <= 2 &&
                        (written[0] == keyword[0] || written.back() == keyword[1] ||
                         (written[0] == keyword[1] && written.back() == keyword[0]));
    if (keyword == translated || (isNear && meant.empty())) meant = keyword;
  }
  if (meant.empty() || (meant != translated && !suggester.best().empty())) meant = suggester.best();
  if (meant.empty()) return false;
  if (meant != translated) {
    report(Code::UnexpectedToken, at_, "'$' is not a keyword; did you mean '%'?", meant);
  } else if (spells(at_, UMBER_NAMES("type", "static_assert"))) {
    report(Code::OutdatedSyntax, at_, "'$' is now spelled '%'", meant);
  } else {
    report(Code::ForeignSyntax, at_, "WGSL has no '$'; use '%'", meant);
  }
  latest_->replaceWith(at_->span, meant);
  at_->kind = static_cast<Tok>(kKeywordNames.find(meant));
  return true;
}

UMBER_COLD void Parser::repairGlobalStart() {
  if (namesType(at_) || spells(at_, kAttributeNames)) return;
  if (at_[1].kind == Tok::LeftParen) {
    respellKeyword({Tok::Diagnostic, Tok::ConstAssert});
  } else if (at_[1].kind == Tok::TemplateStart) {
    respellKeyword(Tok::Var);
  } else if (at_[1].kind == Tok::Identifier && at_[2].kind == Tok::LeftParen) {
    respellKeyword({Tok::Fn, Tok::ConstAssert});
  } else if (kExpressionStarts.has(at_[1].kind)) {
    respellKeyword((kGlobalOnlyKeywords | kLocalKeywords | kDirectiveKeywords) - Tok::Fn);
  }
}

// After the body of an `if`, at what may stand for `else`.
UMBER_NOINLINE void Parser::repairElse() {
  if (!is(Tok::Identifier)) {
    if (at_[1].kind != Tok::Else) return;
    if (is(Tok::RightBrace)) return tokens_.unclosedBraces < 0 ? skipStrayBrace() : void();
    return skipUnwanted("a ';' cannot come before 'else'");
  }
  const Tok next = at_[1].kind;
  if (next == Tok::LeftParen && afterParentheses(at_ + 1)->kind == Tok::Semicolon) return;
  if (spells(at_, UMBER_NAMES("elseif", "elif", "elsif"))) {
    report(Code::OutdatedSyntax, at_, "WGSL has no '$'; write 'else if'");
    offerReplacement(at_, "else if");
    at_->kind = Tok::ElseIf;
  } else if (next == Tok::LeftBrace || next == Tok::If) {
    respellKeyword(Tok::Else);
  }
}

UMBER_COLD void Parser::repairAfterElse() {
  skipRepeatedSeparator();
  if (!isAny(kExpressionStarts) || !bodyFollows()) return;
  if (kExpressionStarts.has(at_[1].kind) && respellKeyword(Tok::If)) return;
  report(Code::ExpectedToken, at_ - 1, "'else' takes no condition; did you mean 'else if'?");
  offerInsertion(" if");
  (--at_)->kind = Tok::ElseIf;
}

// Whether a `{` comes before the statement or its line ends.
UMBER_COLD bool Parser::bodyFollows() const {
  const TokSet stops = kStatementKeywords | TokSet(Tok::Semicolon, Tok::RightBrace, Tok::End, Tok::Fn);
  const Token* token = at_;
  while (!stops.has(token->kind) && token->kind != Tok::LeftBrace) token++;
  return token->kind == Tok::LeftBrace;
}

// Where a body should start. If one starts later, the header is wrong; if not, the braces are missing.
UMBER_COLD void Parser::checkEndOfHeader() {
  if (is(Tok::At) || failedAt_ != nullptr) return;
  const bool isExtra = isRepeated(at_) || isAny({Tok::RightParen, Tok::Comma, Tok::Equal, Tok::Invalid});
  if (!isExtra && (!bodyFollows() || (startsLine(at_) && tokens_.unclosedBraces < 0))) return;
  if (explainForeignOperator(Tok::LeftBrace)) return fail();
  if (is(Tok::RightParen) && at_[1].kind == Tok::LeftBrace) {
    skipUnwanted("this '$' closes nothing");
    damaged_ = true;
  } else if (at_[1].kind != Tok::LeftBrace || !skipRepeatedToken()) {
    failExpecting("'{'");
  }
}

// Says whether a clause starts here after all.
UMBER_COLD bool Parser::repairCase() {
  const Token* const first = at_;
  if (at_->isHole()) {
    at_++;
    clauseWasLost_ = global_.hasSyntaxErrors = true;
    return false;
  }
  if (respellKeyword({Tok::Case, Tok::Default})) return true;
  if (is(Tok::Semicolon)) {
    skipUnwanted("a ';' cannot come between the clauses of a switch");
    return false;
  }
  reportExpected("'case' or 'default'");
  if (isAny(kExpressionStarts) && bodyFollows()) {
    offerPrefix(at_, "case ");
    return true;
  }
  fail();
  recover(first, Resume::Statement);
  clauseWasLost_ = true;
  return false;
}

// C's `case 1: case 2:`. Says whether another selector follows.
UMBER_NOINLINE bool Parser::continueCaseLabels() {
  if (!is(Tok::Colon) || !TokSet(Tok::Case, Tok::Default).has(at_[1].kind)) return false;
  report(Code::ForeignSyntax, at_ + 1,
         "a case never falls through; list its selectors together, as in 'case 1, 2'");
  const bool isDefault = at_[1].kind == Tok::Default;
  offer("join the selectors", at_->span.start, at_[1].span.end, isDefault ? ", default" : ",");
  at_ += isDefault ? 1 : 2;
  return true;
}

// At a `for` with no opening parenthesis. Says whether it has a closing one.
UMBER_COLD bool Parser::repairForHeader() {
  if (skipRepeatedToken() && accept(Tok::LeftParen)) return true;
  if (semicolonsLeftInHeader() != 2) {
    failWith(Code::ExpectedToken, "a 'for' loop is written 'for (var i = 0; i < n; i++)'");
    return false;
  }
  i32 open = 0;
  const Token* last = at_;
  for (; !TokSet(Tok::LeftBrace, Tok::RightBrace, Tok::End).has(last->kind); last++) {
    open += bracketEffect(last->kind);
  }
  reportExpected("'('");
  offer("put the header in parentheses", at_->span.start, at_->span.start, "(");
  if (open >= 0) alsoEdit(last[-1].span.end, last[-1].span.end, ")");
  return open < 0;
}

UMBER_NOINLINE void Parser::checkBreakIfPlacement(StmtId id, BlockKind within) {
  const Token* next = at_;
  while (next->kind == Tok::Semicolon) next++;
  if (within == BlockKind::Continuing && (next->kind == Tok::RightBrace || next == at_)) return;
  const Span keywords{statementStart_->span.start, statementStart_[1].span.end};
  if (keywords.start != tree_[id].span.start) return;
  report(Code::MisplacedStatement, keywords.start, keywords.end,
         "'break if' can only be the last statement of a 'continuing' block");
  if (within != BlockKind::Continuing && is(Tok::Semicolon)) {
    offer("use an 'if' statement", keywords.start, keywords.end, "if");
    alsoEdit(at_->span.start, at_->span.end, " { break; }");
  }
  damaged_ = true;
}

UMBER_COLD void Parser::reportMisplacedKeyword() {
  if (isAny(kGlobalOnlyKeywords)) {
    failWith(Code::MisplacedDeclaration, "'$' can only be used at module scope, outside any function");
  } else if (isAny(kDirectiveKeywords)) {
    failWith(Code::MisplacedDirective, "'$' must come at the top of the module, before any declaration");
  } else {
    failWith(Code::MisplacedStatement, is(Tok::Else)         ? "this 'else' follows no 'if'"
                                       : is(Tok::Continuing) ? "'continuing' can only come last in a 'loop'"
                                                             : "'$' can only be used in a 'switch'");
  }
}

UMBER_COLD void Parser::reportMisplacedDirective(const Token* keyword) {
  const Span span = spanFrom(keyword);
  report(Code::MisplacedDirective, keyword, "'$' must come at the top of the module, before any declaration");
  latest_->fix("move it to the top", Span::at(0), format("{}\n", span.in(source_))).alsoEdit(span, "");
}

UMBER_COLD void Parser::reportMisplacedAttributes(Attributes attributes) {
  const Span span{attributes[0].span.start, attributes.back().span.end};
  report(Code::MisplacedAttribute, span.start, span.end, "'$' cannot be applied to '%'",
         abbreviate(textOf(at_)));
  offerRemoval(span);
}

UMBER_COLD bool Parser::repairMissingAt() {
  if (!spells(at_, kAttributeNames) || isRepeated(at_)) return false;
  report(Code::ExpectedToken, at_, "expected '@' before the attribute '$'");
  offerPrefix(at_, "@");
  return true;
}

// After an item of a list that neither a comma nor the closer follows. Says whether another item does.
UMBER_COLD bool Parser::continueList(Tok closer) {
  const bool isMember = is(Tok::Identifier) && at_[1].kind == Tok::Colon;
  const bool isStatement = endOfType(at_)->kind == Tok::Equal || endOfType(at_)->kind == Tok::LeftBrace;
  if (!isAny(kExpressionStarts) || is(Tok::LeftParen) || isMember || isStatement || isForeignOperator()) {
    reportMissing(closer);
    return false;
  }
  reportExpected("','");
  // It may be a bracket that is missing.
  if (unclosedBrackets() == 0) offerInsertion(",");
  damaged_ = true;
  return true;
}

// Another mark in the place of a `;` that ends a line, or of a closing bracket. Says whether it read one.
UMBER_COLD bool Parser::repairWrongPunctuation(Tok expected, Str spelled) {
  constexpr TokSet kClosers{Tok::RightParen, Tok::RightBracket};
  const bool standsIn = expected == Tok::Semicolon
                            ? isAny({Tok::Comma, Tok::Colon}) && startsLine(at_ + 1) &&
                                  indentationOf(at_ + 1) <= indentationOf(statementStart_)
                            : kClosers.has(expected) && isAny(kClosers) && unclosedBrackets() == 0;
  if (!standsIn) return false;
  reportExpected(format("'{}'", spelled));
  latest_->replaceWith(at_++->span, spelled);
  damaged_ = true;
  return true;
}

// After a line with no `;`, the `*` of `*p = value` has been read as a product. Says whether that is so.
UMBER_COLD bool Parser::explainRunOnLine() {
  if (!isAny({Tok::Equal, Tok::CompoundAssign}) || at_[-1].kind != Tok::Identifier) return false;
  const Token* const star = at_ - 2;
  if (star <= statementStart_ || star->kind != Tok::Star || !startsLine(star)) return false;
  const u32 end = star[-1].span.end;
  report(Code::ExpectedToken, end, end, "expected ';' after '%'", abbreviate(textOf(star - 1)));
  offer("insert ';'", end, end, ";");
  return true;
}

// After a member or a parameter that neither a comma nor the closer follows.
UMBER_COLD void Parser::repairSeparator(Tok closer) {
  if (is(Tok::Semicolon) && closer == Tok::RightBrace) {
    if (semicolonsReportedIn_ != global_.decl) {
      semicolonReport_ = diagnostics_.list().size();
      report(Code::OutdatedSyntax, at_, "members are separated by ',', not ';'");
      offer("use ','", at_->span.start, at_->span.end, ",");
      if (diagnostics_.list().size() != semicolonReport_) semicolonsReportedIn_ = global_.decl;
    } else {
      diagnostics_.list()[semicolonReport_].alsoEdit(at_->span, ",");
    }
    at_++;
  } else if (closer == Tok::RightBrace
                 ? tokens_.unclosedBraces > 0 && startsLine(at_) && indentationOf(at_) == 0
                 : isAny({Tok::LeftBrace, Tok::Arrow})) {
    return;  // It is the closer that is missing.
  } else if (is(Tok::At) && TokSet(closer, Tok::Comma).has(afterParentheses(at_ + 2)->kind)) {
    report(Code::MisplacedAttribute, at_, "attributes go before the name, not after the type");
    damaged_ = true;
    parseAttributeList();
    damaged_ = true;
    accept(Tok::Comma);
  } else if (is(Tok::At) || (isWord(at_->kind) && at_[1].kind == Tok::Colon) ||
             (is(Tok::Identifier) && startsLine(at_))) {
    reportExpected("','");
    offerInsertion(",");
  } else if (is(Tok::Semicolon) && (at_[1].kind == Tok::At || at_[2].kind == Tok::Colon)) {
    reportExpected("','");
    offerReplacement(at_++, ",");
  } else if (explainForeignOperator(Tok::Comma)) {
    fail();
  } else {
    failExpecting(closer == Tok::RightBrace ? "',' or '}'" : "',' or ')'");
  }
}

// At anything but `name :`.
UMBER_COLD void Parser::repairTypedName(Decl& decl) {
  const bool needsType = decl.kind == DeclKind::Member || decl.kind == DeclKind::Parameter;
  skipRepeatedToken();
  if (needsType && isAny({Tok::Var, Tok::Let}) && at_[2].kind == Tok::Colon) {
    skipUnwanted("a member or a parameter is declared without '$'");
  }
  if (parseForeignTypedName(decl)) return;
  parseName(decl);
  skipRepeatedToken();
  if (!accept(Tok::Colon)) {
    const Tok afterType = endOfType(at_)->kind;
    const bool typeFollows = is(Tok::Identifier) && !startsLine(at_) &&
                             (needsType || afterType == Tok::Equal ||
                              (afterType == Tok::Semicolon && (namesType(at_) || isAtModuleScope())));
    if (!typeFollows) {
      if (needsType) failExpecting("':' and a type");
      return;
    }
    reportExpected("':' before the type");
    offerInsertion(":");
    if (!namesType(at_)) damaged_ = true;
  }
  decl.type = parseType();
}

// Where a declaration has no `=`. Says whether an initializer follows all the same.
UMBER_COLD bool Parser::repairInitializer(Decl& decl) {
  if (skipRepeatedToken() && accept(Tok::Equal)) return true;
  if (is(Tok::Semicolon)) {
    if (decl.kind != DeclKind::Let && decl.kind != DeclKind::Const) return false;
    report(Code::InvalidInitializer, decl.nameSpan.start, decl.nameSpan.end,
           "'$' needs an initializer; only a 'var' can be set later");
    if (exists(decl.type) && !isAtModuleScope()) offerReplacement(statementStart_, "var");
    decl.kind = isAtModuleScope() ? decl.kind : DeclKind::Var;
    damaged_ = true;
    return false;
  }
  if (at_->isOperator(Builtin::Equal)) {
    reportExpected("'='");
    offerReplacement(at_++, "=");
    return true;
  }
  const bool isOptional = decl.kind == DeclKind::Var || decl.kind == DeclKind::Override;
  if (isOptional && (startsLine(at_) || !isAny(kExpressionStarts))) return false;
  reportMissing(Tok::Equal);
  damaged_ = true;
  return failedAt_ == nullptr;
}

// Where a name is declared, at a word that cannot be one or at no word at all.
UMBER_COLD void Parser::repairName(DeclKind declared) {
  if (at_->isHole()) {
    const Str text = at_->span.in(source_);
    const bool isGlobal = isAtModuleScope() && declared != DeclKind::Parameter;
    if (declared == DeclKind::Member) {
      global_.hasSyntaxErrors = true;
    } else {
      excuseNames(isGlobal ? 0 : at_->span.start, {text.data(), at_->knownHead},
                  {text.data() + text.size() - at_->knownTail, at_->knownTail});
    }
    return;
  }
  if (skipRepeatedToken() && is(Tok::Identifier) && !isForbiddenName(at_)) return;
  constexpr TokSet kAfterName{Tok::Equal, Tok::Colon, Tok::Semicolon, Tok::LeftParen, Tok::LeftBrace};
  if (!is(Tok::Identifier) && !(isKeyword(at_->kind) && kAfterName.has(at_[1].kind) && !startsLine(at_)) &&
      !(isKeyword(at_->kind) && at_[1].kind == Tok::Colon)) {
    return failExpecting("a name");
  }
  const Symbol symbol = at_->symbol;
  const Tok kind = at_->kind;
  at_->kind = Tok::Identifier;
  if (reservedNamesSeen_[index(symbol)]++ != 0) return;

  Str name = textOf(at_);
  report(Code::ReservedName, at_,
         name.starts_with("__") ? "a name cannot start with two underscores, as '$' does"
         : isKeyword(kind)      ? "'$' is a keyword, so it cannot be a name"
                                : "'$' is a reserved word, so it cannot be a name");
  while (name.starts_with("__")) name.remove_prefix(1);
  do {
    name = format(name == "_" ? "{}0" : "{}_", name);
  } while (exists(symbols_.find(name)));
  latest_->fix(format("rename it to '{}'", abbreviate(name)), at_->span, name);
  // Rename its uses too. A keyword is a use only where it could not be the keyword.
  constexpr TokSet kBeforeKeyword{Tok::End,   Tok::Semicolon,  Tok::LeftBrace, Tok::RightBrace, Tok::Else,
                                  Tok::Break, Tok::RightParen, Tok::At,        Tok::Case};
  for (const Token& each : tree_.tokens) {
    Token& token = const_cast<Token&>(each);
    if (&token == at_ || token.kind != kind || token.symbol != symbol) continue;
    const Tok next = (&token)[1].kind;
    const bool isAssigned = kAfterTarget.has(next) && next != Tok::MinusMinus;
    const bool startsHeader = (&token)[-1].kind == Tok::LeftParen && (&token)[-2].kind == Tok::For;
    if (isKeyword(kind) &&
        (&token < at_ || ((kBeforeKeyword.has((&token)[-1].kind) || startsHeader) && !isAssigned)))
      continue;
    token.kind = Tok::Identifier;
    latest_->alsoEdit(token.span, name);
  }
}

UMBER_COLD void Parser::repairMemberName() {
  if (skipRepeatedToken() && is(Tok::Identifier)) return;
  failExpecting("the name of a member");
}

// Where an operand should start. It leaves an expression in the tree, as parsing one would.
UMBER_COLD void Parser::repairOperand() {
  const Mark start = mark();
  if (accept(Tok::Literal)) {
    damaged_ = true;  // The lexer has reported it.
  } else if (failedAt_ == nullptr) {
    if (explainForeignOperand()) {
      fail();
    } else {
      failExpecting(at_ == statementStart_ ? "a statement" : "an expression");
    }
  }
  addError(start);
}

// Whether this statement is the last of its block, and assigns nothing.
UMBER_COLD bool Parser::endsBody() const {
  const Token* token = at_;
  for (; !TokSet(Tok::Semicolon, Tok::RightBrace).has(token->kind); token++) {
    if (TokSet(Tok::End, Tok::LeftBrace, Tok::Equal).has(token->kind)) return false;
  }
  return token->kind == Tok::RightBrace || token[1].kind == Tok::RightBrace;
}

// An expression has been read where a statement should be.
UMBER_COLD void Parser::reportExpressionStatement(Mark start) {
  if (failedAt_ != nullptr) return;
  const bool goesOn = kAfterTarget.has(at_[1].kind) || at_[1].kind == Tok::LeftParen || !is(Tok::Identifier);
  if ((isRepeated(at_) && goesOn) || is(Tok::Invalid)) return failExpecting("'='");
  if (explainForeignOperator(Tok::Equal)) return fail();
  const bool isName = at_ == start.token + 1;
  if (is(Tok::Colon) && isName) {
    report(Code::ExpectedToken, start.token, "expected 'var', 'let' or 'const' before '$'");
    if (at_[1].kind == Tok::Identifier) offerPrefix(start.token, "var ");
  } else if (bodyFollows() && !startsLine(at_)) {
    report(Code::ExpectedToken, start.token, "expected 'if', 'while' or 'switch' before this condition");
  } else if (isAny(kExpressionStarts) && at_->kind < Tok::Minus && !startsLine(at_)) {
    reportExpected("'='");
    offerInsertion(" =");
  } else if (isName && is(Tok::Semicolon) && textOf(start.token).ends_with("Barrier")) {
    reportExpected("'()' to call it");
    offerInsertion("()");
  } else if (returnsValue_ && endsBody()) {
    report(Code::MissingReturn, start.token, "an expression is not a statement; did you mean to return it?");
    offer("add 'return'", start.token->span.start, start.token->span.start, "return ");
    while (!isAny({Tok::Semicolon, Tok::RightBrace})) at_++;
    if (is(Tok::RightBrace)) alsoEdit(at_[-1].span.end, at_[-1].span.end, ";");
  } else {
    const bool compares = at_->isOperator(Builtin::Equal);
    report(Code::UnexpectedToken, compares ? at_ : start.token,
           compares ? "'==' compares; to assign, use '='"
                    : "an expression is not a statement: assign it, return it, or discard it with '_ ='");
    if (compares) offerReplacement(at_, "=");
  }
  fail();
}

// `operand`, which is the last expression, needs parentheses to stand beside `op`.
UMBER_COLD void Parser::reportGrouping(const Token* op, Span operand, bool isChain) {
  if (groupingReportedIn_ != statementStart_ || latest_->code != Code::NeedsParentheses) {
    groupingReportedIn_ = statementStart_;
    if (isChain) {
      report(Code::NeedsParentheses, op,
             "'$' cannot follow another comparison; join the two with '&&', or add parentheses");
      damaged_ = true;
      return;
    }
    report(Code::NeedsParentheses, op, "'$' cannot be mixed with the % without parentheses",
           format("'{}' in '{}'", spelling(tree_[lastExpr()].op), abbreviate(operand.in(source_))));
    offer("add parentheses", operand.start, operand.start, "(");
  } else {
    alsoEdit(operand.start, operand.start, "(");
  }
  alsoEdit(operand.end, operand.end, ")");
}

}  // namespace umber
