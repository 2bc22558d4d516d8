// Giving up on a statement, and finding the place to go on from.
#include "syntax/repair/clues.h"
#include "syntax/repair/repairs.h"

namespace umber::repair {
namespace {

i32 bracketsOpenSince(const Parser& p, const Token* first) {
  i32 open = 0;
  for (const Token* token = first; token < p.at(); token++) open += bracketEffect(token->kind);
  return open;
}

// At the first token of a line, after the statement that starts at `first` has failed.
bool startsAnotherStatement(const Parser& p, const Token* first, bool isHeader) {
  const bool isAmongGlobals = p.isAtModuleScope() && !isHeader;
  const bool isOutdented = indentationOf(p) <= indentationOf(p, first);
  if (p.isAny(kStatementKeywords | kGlobalOnlyKeywords | kDirectiveKeywords | Tok::Hash)) {
    return isOutdented || !isAmongGlobals;
  }
  return isOutdented &&
         (p.is(Tok::At) ? isAmongGlobals : p.is(Tok::Identifier) && kAfterTarget.has(p.peek()));
}

// Moves past the statement or declaration that starts at `first`, or to the body after a header.
void skipStatement(Parser& p, const Token* first, bool isHeader) {
  constexpr TokSet kGoesOnAfterBraces{Tok::Else, Tok::Semicolon, Tok::Comma, Tok::RightParen};
  i32 brackets = bracketsOpenSince(p, first);
  for (u32 braces = 0; !p.is(Tok::End); p.skip()) {
    brackets += bracketEffect(p.kind());
    if (p.at() != first && startsLine(p) && (braces == 0 || p.isAny(kGlobalOnlyKeywords)) &&
        startsAnotherStatement(p, first, isHeader)) {
      return;
    }
    bool isLast = false;
    if (p.is(Tok::LeftBrace)) {
      if (isHeader) return;
      braces++;
    } else if (p.is(Tok::RightBrace) && braces == 0) {
      if (p.at() != first && !p.isAtModuleScope()) return;
      p.braces.unclosed++;
    } else if (p.is(Tok::RightBrace)) {
      const bool namesInstance = p.peek() == Tok::Identifier && p.peek(2) == Tok::Semicolon;
      isLast = --braces == 0 && !kGoesOnAfterBraces.has(p.peek()) && !namesInstance;
    } else if (p.is(Tok::Semicolon) && braces == 0) {
      // The semicolons of a `for` header end nothing.
      isLast = first->reading != Tok::For && (brackets <= 0 || startsLine(p, p.at() + 1));
    }
    if (isLast) {
      p.skip();
      return;
    }
  }
}

// Moves to the next member, parameter or attribute.
void skipListItem(Parser& p, const Token* first, Resume at) {
  constexpr TokSet kStops = kGlobalOnlyKeywords | kStatementKeywords | Tok::RightBrace | Tok::At;
  constexpr TokSet kAfterParameters{Tok::LeftBrace, Tok::Arrow};
  for (i32 open = bracketsOpenSince(p, first); !p.is(Tok::End); p.skip()) {
    if (p.at() != first && (p.isAny(kStops) || (isWord(p.kind()) && p.peek() == Tok::Colon))) return;
    if (at != Resume::Member && p.isAny(kAfterParameters)) return;
    // A return type follows its attributes.
    if (at == Resume::Attribute && p.is(Tok::Identifier) && afterType(p.at())->kind == Tok::LeftBrace) return;
    if (p.is(Tok::LeftParen)) open++;
    if (!p.is(Tok::RightParen) || --open > 0) continue;
    if (at == Resume::Attribute) p.skip();
    if (at == Resume::Attribute || (at == Resume::Parameter && kAfterParameters.has(p.peek()))) return;
  }
}

// Any name in text that was read by guesswork may have been declared there.
void excuseNamesSince(Parser& p, const Token* first, Resume at) {
  for (const Token* token = first; token < p.at(); token++) {
    if (token->reading == Tok::Identifier) p.tree.unreadNames[index(token->symbol())] = 1;
    if (token->isHole() && at == Resume::Statement && startsLine(p, token)) excuseDeclarations(p, token);
  }
}

}  // namespace

void fail(Parser& p) {
  p.errors.damaged = true;
  p.halt();
}

void failExpecting(Parser& p, const char* what) {
  if (p.isHalted()) return;
  if (!skipRepeated(p)) p.errors.reportExpected(what);
  fail(p);
}

void failWith(Parser& p, Code code, const char* pattern) {
  p.errors.reportHere(code, pattern);
  fail(p);
}

void resume(Parser& p, const Token* first, Resume at) {
  p.errors.countRecovery();
  if (p.errors.isExhausted() && !p.errors.hasStopped()) stop(p);
  // An item that began after a failure leaves recovery to whatever was being read when it happened.
  if (p.errors.hasStopped() || p.isFalseEnd(first)) return;
  if (p.isHalted()) {
    p.resume();
    const bool isListItem = at != Resume::Statement && at != Resume::Header;
    isListItem ? skipListItem(p, first, at) : skipStatement(p, first, at == Resume::Header);
  }
  p.errors.diagnostics.mute(p.extentFrom(first));
  if (at != Resume::Attribute) excuseNamesSince(p, first, at);
  p.tree.global.hasSyntaxErrors = true;
  p.errors.damaged = false;
}

void exceededLimit(Parser& p, u32 limit, const char* what) {
  if (p.errors.hasStopped()) return;
  p.resume();
  p.errors.diagnostics.error(Code::LimitExceeded, p.previous()->span, "Umber allows at most {} {}", limit,
                             Str(what));
  stop(p);
}

void stop(Parser& p) {
  fail(p);
  p.errors.stop();
  p.tree.global.hasSyntaxErrors = true;
  excuseRest(p, 0);
}

void excuseRest(Parser& p, u32 start) {
  p.errors.diagnostics.mute({start, ~0U});
  p.tree.excuseNames();
}

ExprId addError(Parser& p, Mark start) {
  p.tree.global.hasSyntaxErrors = true;
  p.addExpr(ExprKind::Error, start);
  return p.tree.lastExpr();
}

void abandonStatement(Parser& p, StmtId id, Mark start) {
  const ExprId value = addError(p, start);
  p.tree.stmts[id] = {.span = p.extentFrom(start.token), .value = value};
}

void breakDeclaration(Parser& p, Decl& decl, Mark start) {
  decl.broken = true;
  ExprId& last =
      exists(decl.initializer) || decl.kind == DeclKind::ConstAssert ? decl.initializer : decl.type;
  const bool isLast = exists(last) && last == p.tree.lastExpr();
  const Span span = isLast ? p.tree[last].span : Span::at(decl.span.end);
  last = addError(p, {start.token, isLast ? p.tree[last].first : p.tree.exprs.nextId()});
  p.tree.exprs[last].span = span;
}

// It may or may not return a value.
void breakResult(Parser& p, Decl& function, const Token* arrow) {
  function.type = addError(p, exists(function.type) ? Mark{arrow, p.tree[function.type].first} : p.mark());
}

}  // namespace umber::repair
