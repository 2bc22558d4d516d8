// Reporting a mistake, and finding the place to go on from.
#include "base/utf8.h"
#include "syntax/parser.h"

namespace umber {
namespace {

constexpr NameList kPunctuation = UMBER_NAMES(UMBER_PUNCTUATION(UMBER_SPELLING));

// A character that is invisible or a control goes by its number.
UMBER_COLD Str describeCharacter(Str text) {
  const u32 value = decodeUtf8(text).value;
  if (value == CodePoint::kInvalid) return "a byte that is not UTF-8";
  if (value > ' ' && value < 0x7f) return format("'{}'", text);
  Text number;
  for (u32 shift = value > 0xffff ? 20 + (value >> 20) * 4 : 16; shift > 0; shift -= 4) {
    number.add("0123456789ABCDEF"[value >> (shift - 4) & 15]);
  }
  return format("the character U+{}", number.str());
}

}  // namespace

UMBER_NOINLINE Str Parser::textOf(const Token* token) const {
  return token->isHole() ? "$" : token->span.in(source_);
}

UMBER_COLD Str Parser::textFrom(const Token* first) const { return spanFrom(first).in(source_); }

UMBER_NOINLINE bool Parser::spells(const Token* token, NameList words) const {
  return words.find(textOf(token)) != NameList::kAbsent;
}

UMBER_COLD void Parser::report(Code code, u32 start, u32 end, const char* pattern, Str argument) {
  unreported_ = {};
  latest_ = &unreported_;
  if (damaged_ || failedAt_ != nullptr) return;
  damaged_ = !holes_.ranges.empty() && code != Code::ReservedName && isNearHole();
  if (damaged_) return;
  const Span span{start, end};
  const Str text = abbreviate(span.in(source_));
  Text message;
  for (const char* c = pattern; *c != '\0'; c++) {
    *c == '$' ? message.add(text) : *c == '%' ? message.add(argument) : message.add(*c);
  }
  // Nothing more would be shown, and stopping bounds the work that recovery can cause.
  exhausted_ = diagnostics_.isFull();
  latest_ = &diagnostics_.report(Severity::Error, code, span, message.str());
}

UMBER_COLD void Parser::report(Code code, u32 start, u32 end, const char* pattern) {
  report(code, start, end, pattern, {});
}

UMBER_COLD void Parser::report(Code code, const Token* token, const char* pattern, Str argument) {
  report(code, token->span.start, token->span.end, pattern, argument);
}

UMBER_COLD void Parser::report(Code code, const Token* token, const char* pattern) {
  report(code, token, pattern, {});
}

// About the tokens from `first` on that have been read.
UMBER_COLD void Parser::reportFrom(Code code, const Token* first, const char* pattern, Str argument) {
  report(code, first->span.start, spanFrom(first).end, pattern, argument);
}

UMBER_COLD void Parser::offer(const char* description, u32 start, u32 end, const char* text) {
  latest_->fix(description, {start, end}, text);
}

UMBER_COLD void Parser::offerRewrite(const Token* first, Str text) {
  latest_->replaceWith(spanFrom(first), text);
}

UMBER_COLD void Parser::offerPrefix(const Token* token, const char* text) {
  Str shown = text;
  if (shown.ends_with(' ')) shown.remove_suffix(1);
  latest_->fix(format("insert '{}'", shown), Span::at(token->span.start), text);
}

UMBER_COLD void Parser::offerReplacement(const Token* token, const char* text) {
  latest_->replaceWith(token->span, text);
}

// After the previous token.
UMBER_COLD void Parser::offerInsertion(const char* text) {
  Str shown = text;
  if (shown.starts_with(' ')) shown.remove_prefix(1);
  latest_->fix(format("insert '{}'", shown), Span::at(at_[-1].span.end), text);
}

UMBER_COLD void Parser::skipUnwanted(const char* pattern) {
  report(Code::UnexpectedToken, at_, pattern);
  offerRemoval(at_, at_);
  at_++;
}

UMBER_COLD void Parser::offerRemoval(const Token* first, const Token* last) {
  offerRemoval({first->span.start, last->span.end});
}

UMBER_COLD void Parser::offerRemoval(Span span) {
  latest_->fix(format("remove '{}'", abbreviate(span.in(source_))), span, "");
}

UMBER_COLD void Parser::alsoEdit(u32 start, u32 end, const char* text) {
  if (!latest_->fixes.empty()) latest_->alsoEdit({start, end}, text);
}

UMBER_COLD void Parser::reportExpected(const char* what) { reportExpected(Str(what)); }

UMBER_COLD void Parser::reportExpected(Str what) {
  // The lexer has reported it.
  if (is(Tok::Literal) && at_->literal == nullptr) damaged_ = true;
  if (is(Tok::Invalid)) {
    const Str text = textOf(at_);
    const char* pattern = "% cannot appear outside a comment";
    if (spells(at_, UMBER_NAMES("\"", "'", "`"))) pattern = "WGSL has no strings or character literals";
    if (spells(at_, UMBER_NAMES("‘", "’", "“", "”"))) {
      pattern = "WGSL has no strings, so this curly quote cannot appear outside a comment";
    }
    report(Code::InvalidCharacter, at_, pattern, describeCharacter(text));
    // What word processors and input methods put for ASCII punctuation.
    const Str plain = lookUpPair(UMBER_NAME_MAP({"−", "-"}, {"–", "-"}, {"—", "-"}, {"×", "*"}, {"；", ";"},
                                                {"，", ","}, {"（", "("}, {"）", ")"}, {"：", ":"}),
                                 text);
    if (!plain.empty()) latest_->replaceWith(at_->span, plain);
    return;
  }
  // What is missing at the end of a line is reported there, not on the next one.
  const bool isOnNextLine = (at_ != statementStart_ || is(Tok::End)) && startsLine(at_);
  report(Code::ExpectedToken, isOnNextLine ? at_ - 1 : at_,
         isOnNextLine ? "expected % after '$'" : "expected %, found '$'", what);
  if (isOnNextLine) latest_->span.start = latest_->span.end;
}

// How many more brackets the statement opens than it closes.
UMBER_COLD i32 Parser::unclosedBrackets() const {
  constexpr TokSet kStops{Tok::End, Tok::Semicolon, Tok::LeftBrace, Tok::RightBrace};
  // Nothing would come of the count, and it takes a pass over the statement.
  if (damaged_ || exhausted_) return 0;
  i32 open = 0;
  for (const Token* token = statementStart_; token < at_ || !kStops.has(token->kind); token++) {
    open += bracketEffect(token->kind);
  }
  return open;
}

UMBER_COLD bool Parser::isRepeated(const Token* token) const {
  if (token->kind == Tok::End || token[-1].kind == Tok::End || textOf(token) != textOf(token - 1)) {
    return false;
  }
  // Brackets come in runs, so one is too many only where they do not balance.
  const i32 effect = bracketEffect(token->kind);
  return effect == 0 || (failedAt_ == nullptr && effect * unclosedBrackets() > 0);
}

UMBER_COLD bool Parser::skipRepeatedToken() {
  if (!isRepeated(at_) || is(Tok::Invalid)) return false;
  report(Code::UnexpectedToken, at_,
         bracketEffect(at_->kind) < 0 ? "this '$' closes nothing" : "'$' is repeated");
  offer("remove it", at_[-1].span.end, at_->span.end, "");
  at_++;
  damaged_ = true;
  return true;
}

// The same between statements, where there is nothing to damage.
UMBER_COLD bool Parser::skipRepeatedSeparator() {
  const bool wasDamaged = damaged_;
  const bool skipped = skipRepeatedToken();
  damaged_ = wasDamaged;
  return skipped;
}

UMBER_COLD void Parser::reportMissing(Tok kind) {
  if (failedAt_ != nullptr) return;
  const bool isCloser = TokSet(Tok::RightParen, Tok::RightBracket, Tok::TemplateEnd).has(at_->kind);
  if ((at_[1].kind == kind || !isCloser) && skipRepeatedToken()) {
    if (!accept(kind)) fail();
    return;
  }
  if ((kind == Tok::Semicolon && explainRunOnLine()) || explainForeignOperator(kind)) return fail();
  const Str spelled = kPunctuation.at(index(kind) - index(Tok::Underscore));
  if (repairWrongPunctuation(kind, spelled)) return;
  const bool endsLine = startsLine(at_);
  const bool endsStatement = isAny(kStatementKeywords | kGlobalOnlyKeywords | Tok::RightBrace | Tok::End);
  bool fits = false;
  switch (kind) {
    case Tok::Semicolon:
      fits = endsStatement || is(Tok::At) ||
             (is(Tok::Identifier) && kAfterTarget.has(at_[1].kind) && at_[1].kind != Tok::Dot &&
              at_[1].kind != Tok::LeftBracket) ||
             (endsLine && indentationOf(at_) <= indentationOf(statementStart_)) ||
             (statementStart_->kind == Tok::For && isAny({Tok::Identifier, Tok::RightParen}) &&
              semicolonsLeftInHeader() == 0);
      break;
    case Tok::RightParen:
    case Tok::RightBracket:
      if (is(Tok::Semicolon) && at_[1].kind == kind) {
        skipUnwanted("a ';' cannot come before the closing bracket");
        at_++;
        return;
      }
      fits = endsStatement || isAny({Tok::Semicolon, Tok::LeftBrace, Tok::Arrow, Tok::At});
      break;
    case Tok::TemplateEnd:
      fits = isAny({Tok::Semicolon, Tok::Equal, Tok::LeftBrace, Tok::RightBrace, Tok::RightParen}) ||
             (is(Tok::Identifier) && at_[1].kind == Tok::Colon);
      break;
    case Tok::Comma: fits = is(Tok::Identifier); break;
    default: fits = isAny(kExpressionStarts | Tok::RightParen | Tok::At) && !endsLine; break;
  }

  if (isCloser && kind == Tok::Semicolon) {
    report(Code::UnexpectedToken, at_, "this '$' closes nothing");
  } else if (kind == Tok::Semicolon && !fits && isAny(kExpressionStarts) && !endsLine) {
    reportExpected("an operator or ';'");
  } else {
    reportExpected(format("'{}'", spelled));
  }
  if (!fits) return fail();
  latest_->span = Span::at(at_[-1].span.end);
  latest_->fix(format("insert '{}'", spelled), latest_->span, kind == Tok::Equal ? " =" : spelled);
  // A bracket may belong further back.
  if (kind != Tok::Semicolon && kind != Tok::Equal) damaged_ = true;
}

// Before the brace that follows a `for` header.
UMBER_COLD u32 Parser::semicolonsLeftInHeader() const {
  u32 count = 0;
  for (const Token* token = at_; !TokSet(Tok::LeftBrace, Tok::RightBrace, Tok::End).has(token->kind);
       token++) {
    count += token->kind == Tok::Semicolon ? 1 : 0;
  }
  return count;
}

UMBER_COLD void Parser::reportLimit(const char* what, u32 limit) {
  if (stopped_) return;
  const Span span = (failedAt_ != nullptr ? failedAt_ : at_)[-1].span;
  diagnostics_.error(Code::LimitExceeded, span, "Umber allows at most {} {}", limit, Str(what));
  stop();
}

// Ends the parse for good.
UMBER_COLD void Parser::stop() {
  fail();
  stopped_ = global_.hasSyntaxErrors = true;
  excuseUnreadText(0);
}

// The rest of the text may declare any name, and is not there to finish what `start` is in.
UMBER_COLD void Parser::excuseUnreadText(u32 start) {
  diagnostics_.mute({start, ~0U});
  tree_.unreadScopes.push({});
}

UMBER_COLD void Parser::fail() {
  damaged_ = true;
  if (failedAt_ != nullptr) return;
  failedAt_ = at_;
  for (Token& end : ends_) end.span = Span::at(at_[-1].span.end);
  at_ = ends_ + 1;
}

UMBER_COLD void Parser::failExpecting(const char* what) {
  if (failedAt_ != nullptr) return;
  if (!skipRepeatedToken()) reportExpected(what);
  fail();
}

UMBER_COLD void Parser::failWith(Code code, const char* pattern) {
  report(code, at_, pattern);
  fail();
}

UMBER_COLD void Parser::recoverSlowly(const Token* first, Resume resume) {
  // Some recoveries report nothing, and each leaves a muted span that later reports are held against.
  if ((exhausted_ || ++recoveryCount_ > 4 * limits::kDiagnostics) && !stopped_) stop();
  // An item that began after a failure leaves recovery to whatever was being read when it happened.
  if (stopped_ || first == ends_ + 1) return;
  if (failedAt_ != nullptr) {
    at_ = failedAt_;
    failedAt_ = nullptr;
    if (resume == Resume::Statement || resume == Resume::Header) {
      skipStatement(first, resume == Resume::Header);
    } else {
      skipListItem(first, resume);
    }
  }
  diagnostics_.mute(spanFrom(first));
  for (const Token* token = first; token < at_ && resume != Resume::Attribute; token++) {
    if (token->kind == Tok::Identifier) tree_.unreadNames[index(token->symbol)] = 1;
    if (token->isHole() && startsLine(token) && resume == Resume::Statement) excuseDeclarations(token);
  }
  global_.hasSyntaxErrors = true;
  damaged_ = false;
}

// Moves past the statement or declaration that starts at `first`, or to the body after a header.
UMBER_COLD void Parser::skipStatement(const Token* first, bool isHeader) {
  const TokSet starts = kStatementKeywords | kGlobalOnlyKeywords | kDirectiveKeywords | Tok::Hash |
                        (isAtModuleScope() && !isHeader ? TokSet(Tok::At) : TokSet());
  const u32 indentation = indentationOf(first);
  i32 parentheses = 0;
  u32 braces = 0;
  for (Token* token = at_ - (at_ - first);; token++) {
    const Tok kind = token->kind;
    parentheses += bracketEffect(kind);
    if (token < at_) continue;
    at_ = token;
    if (kind == Tok::End) return;
    if (token != first && startsLine(token) && (braces == 0 || kGlobalOnlyKeywords.has(kind))) {
      const bool isOutdented = indentationOf(token) <= indentation;
      const bool isAssignment = kind == Tok::Identifier && kAfterTarget.has(token[1].kind);
      if (starts.has(kind) ? isOutdented || !isAtModuleScope() || isHeader : isAssignment && isOutdented) {
        return;
      }
    }
    if (kind == Tok::LeftBrace) {
      if (isHeader) return;
      braces++;
    } else if (kind == Tok::RightBrace && braces == 0) {
      if (token != first && !isAtModuleScope()) return;
      tokens_.unclosedBraces++;
    } else if (kind == Tok::RightBrace) {
      constexpr TokSet kGoesOn{Tok::Else, Tok::Semicolon, Tok::Comma, Tok::RightParen};
      const bool namesInstance = token[1].kind == Tok::Identifier && token[2].kind == Tok::Semicolon;
      if (--braces == 0 && !kGoesOn.has(token[1].kind) && !namesInstance) break;
    } else if (kind == Tok::Semicolon && braces == 0) {
      // The semicolons of a `for` header end nothing.
      const bool inHeader = first->kind == Tok::For || (parentheses > 0 && !startsLine(token + 1));
      if (!inHeader) break;
    }
  }
  at_++;
}

// Moves to the next member, parameter or attribute.
UMBER_COLD void Parser::skipListItem(const Token* first, Resume resume) {
  const TokSet stops = kGlobalOnlyKeywords | kStatementKeywords | TokSet(Tok::End, Tok::RightBrace);
  i32 open = 0;
  for (const Token* token = first; token < at_; token++) open += bracketEffect(token->kind);
  for (;; at_++) {
    const bool startsItem = is(Tok::At) || (isWord(at_->kind) && at_[1].kind == Tok::Colon);
    if (at_ != first && (startsItem || isAny(stops))) return;
    if (is(Tok::End) || (resume != Resume::Member && isAny({Tok::LeftBrace, Tok::Arrow}))) return;
    // A return type follows its attributes.
    if (resume == Resume::Attribute && is(Tok::Identifier) && endOfType(at_)->kind == Tok::LeftBrace) return;
    if (is(Tok::LeftParen)) open++;
    if (is(Tok::RightParen) && --open <= 0) {
      if (resume == Resume::Attribute) break;
      if (resume == Resume::Parameter && TokSet(Tok::LeftBrace, Tok::Arrow).has(at_[1].kind)) return;
    }
  }
  at_++;
}

// Keeps what was read for editors, under a node that nothing is concluded from.
UMBER_COLD void Parser::abandonStatement(StmtId id, Mark start) {
  const ExprId value = addError(start);
  tree_.stmts[id] = {.span = spanFrom(start.token), .value = value};
}

UMBER_COLD void Parser::breakDeclaration(Decl& decl, Mark start) {
  decl.broken = true;
  ExprId& last =
      exists(decl.initializer) || decl.kind == DeclKind::ConstAssert ? decl.initializer : decl.type;
  const bool isLast = exists(last) && last == lastExpr();
  const Span span = isLast ? tree_[last].span : Span::at(decl.span.end);
  last = addError({start.token, isLast ? tree_[last].first : tree_.exprs.nextId()});
  tree_.exprs[last].span = span;
}

}  // namespace umber
