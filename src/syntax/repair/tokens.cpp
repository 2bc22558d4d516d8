// Slips of the hand: a token that is missing, doubled or misspelled.
#include "diag/suggest.h"
#include "syntax/repair/clues.h"
#include "syntax/repair/foreign.h"
#include "syntax/repair/repairs.h"

namespace umber::repair {
namespace {

constexpr TokSet kEndsStatement = kStatementKeywords | kGlobalOnlyKeywords | Tok::RightBrace | Tok::End;

bool isOutdented(const Parser& p, const Token* token) {
  return startsLine(p, token) && indentationOf(p, token) <= indentationOf(p, p.statementStart());
}

// Whether the text would go on well from here, had `missing` come before.
bool fitsAfter(const Parser& p, Tok missing) {
  switch (missing) {
    case Tok::Semicolon:
      return p.isAny(kEndsStatement | Tok::At) || isOutdented(p, p.at()) ||
             (p.is(Tok::Identifier) && (kAfterTarget - Tok::Dot - Tok::LeftBracket).has(p.peek())) ||
             (statementKeyword(p) == Tok::For && p.isAny({Tok::Identifier, Tok::RightParen}) &&
              semicolonsLeftInHeader(p) == 0);
    case Tok::RightParen:
    case Tok::RightBracket:
      return p.isAny(kEndsStatement | TokSet(Tok::Semicolon, Tok::LeftBrace, Tok::Arrow, Tok::At));
    case Tok::TemplateEnd:
      return p.isAny({Tok::Semicolon, Tok::Equal, Tok::LeftBrace, Tok::RightBrace, Tok::RightParen}) ||
             (p.is(Tok::Identifier) && p.peek() == Tok::Colon);
    case Tok::Comma: return p.is(Tok::Identifier);
    default: return p.isAny(kExpressionStarts | Tok::RightParen | Tok::At) && !startsLine(p);
  }
}

// After a line with no `;`, the `*` of `*p = value` has been read as a product. Says whether that is so.
bool explainRunOnLine(Parser& p) {
  if (!p.isAny({Tok::Equal, Tok::CompoundAssign}) || p.peek(-1) != Tok::Identifier) return false;
  const Token* const star = p.at() - 2;
  if (star <= p.statementStart() || star->kind != Tok::Star || !startsLine(p, star)) return false;
  const Span end = Span::at(star[-1].span.end);
  p.errors
      .reportMessage(Code::ExpectedToken, end,
                     format("expected ';' after '{}'", abbreviate(p.textOf(star - 1))))
      .fix("insert ';'", end, ";")
      .safe();
  return true;
}

// Another mark in the place of a `;` that ends a line, or in or before a closing bracket's. Says whether it
// read one.
bool skipWrongPunctuation(Parser& p, Tok expected) {
  constexpr TokSet kClosers{Tok::RightParen, Tok::RightBracket};
  if (kClosers.has(expected) && p.is(Tok::Semicolon) && p.peek() == expected) {
    skipUnwanted(p, "a ';' cannot come before the closing bracket").safe();
    p.skip();
    return true;
  }
  const bool standsIn = expected == Tok::Semicolon
                            ? p.isAny({Tok::Comma, Tok::Colon}) && isOutdented(p, p.at() + 1)
                            : kClosers.has(expected) && p.isAny(kClosers) && unclosedBrackets(p) == 0;
  if (!standsIn) return false;
  p.errors.reportExpected(expected).replaceWith(p.at()->span, kTokenSpellings.phrase(expected));
  p.skip();
  p.errors.damaged = true;
  return true;
}

// The one of `keywords` that is nearest to a misspelling, if any is near.
Str nearestKeyword(Str written, TokSet keywords) {
  Suggester suggester(written);
  Str nearShort;
  for (u32 kind = kKeywords.start; kind < kKeywords.stop; kind++) {
    if (!keywords.has(static_cast<Tok>(kind))) continue;
    const Str keyword = kTokenSpellings.at(kind);
    suggester.consider(keyword);
    // These are too short for the suggester: one letter is right, or both are but swapped.
    if (keyword.size() != 2 || written.size() > 2 || !nearShort.empty()) continue;
    const bool isSwapped = written[0] == keyword[1] && written.back() == keyword[0];
    if (written[0] == keyword[0] || written.back() == keyword[1] || isSwapped) nearShort = keyword;
  }
  return suggester.best().empty() ? nearShort : suggester.best();
}

Tok keywordSpelled(Str keyword) { return static_cast<Tok>(kTokenSpellings.find(keyword)); }

}  // namespace

void missingToken(Parser& p, Tok kind) {
  if (p.isHalted()) return;
  const bool isAtCloser = p.isAny({Tok::RightParen, Tok::RightBracket, Tok::TemplateEnd});
  if ((p.peek() == kind || !isAtCloser) && skipRepeated(p)) {
    if (!p.accept(kind)) fail(p);
    return;
  }
  const bool isSemicolon = kind == Tok::Semicolon;
  if ((isSemicolon && explainRunOnLine(p)) || explainForeignOperator(p, kind)) return fail(p);
  if (skipWrongPunctuation(p, kind)) return;

  const bool fits = fitsAfter(p, kind);
  if (isSemicolon && isAtCloser) {
    p.errors.reportHere(Code::UnexpectedToken, "this '{}' closes nothing");
  } else if (isSemicolon && !fits && p.isAny(kExpressionStarts) && !startsLine(p)) {
    p.errors.reportExpected("an operator or ';'");
  } else {
    p.errors.reportExpected(kind);
  }
  if (!fits) return fail(p);
  const Str spelled = kTokenSpellings.phrase(kind);
  const bool endsPlainly = isSemicolon && !isAtCloser && (p.isAny(kEndsStatement) || isOutdented(p, p.at()));
  Diagnostic& missing = p.errors.latest();
  missing.span = Span::at(p.previous()->span.end);
  missing.fix(format("insert '{}'", spelled), missing.span, kind == Tok::Equal ? " =" : spelled)
      .safe(endsPlainly);
  // A bracket may belong further back.
  if (!isSemicolon && kind != Tok::Equal) p.errors.damaged = true;
}

i32 unclosedBrackets(const Parser& p) {
  // Nothing would come of the count, and it takes a pass over the statement.
  if (p.errors.damaged || p.errors.isExhausted()) return 0;
  i32 open = 0;
  for (const Token* token = p.statementStart();
       token < p.at() || !(kBraceOrEnd | Tok::Semicolon).has(token->kind); token++) {
    open += bracketEffect(token->kind);
  }
  return open;
}

bool isRepeated(const Parser& p, const Token* token) {
  if (token->kind == Tok::End || token[-1].kind == Tok::End || p.textOf(token) != p.textOf(token - 1))
    return false;
  // Brackets come in runs, so one is too many only where they do not balance.
  const i32 effect = bracketEffect(token->kind);
  return effect == 0 || (!p.isHalted() && effect * unclosedBrackets(p) > 0);
}

bool skipRepeated(Parser& p) {
  if (!isRepeated(p, p.at()) || p.is(Tok::Invalid)) return false;
  // Between any two others, it may be an operand or an opening bracket that is missing.
  const bool isPlainlyDoubled = p.isAny((kKeywordKinds - kExpressionStarts) | Tok::Arrow);
  p.errors
      .report(Code::UnexpectedToken, p.at(),
              bracketEffect(p.kind()) < 0 ? "this '{}' closes nothing" : "'{}' is repeated")
      .fix("remove it", {p.previous()->span.end, p.at()->span.end}, "")
      .safe(isPlainlyDoubled);
  p.skip();
  p.errors.damaged = true;
  return true;
}

bool skipRepeatedSeparator(Parser& p) {
  const bool wasDamaged = p.errors.damaged;
  const bool skipped = skipRepeated(p);
  p.errors.damaged = wasDamaged;
  return skipped;
}

Diagnostic& skipUnwanted(Parser& p, const char* pattern) {
  p.errors.reportHere(Code::UnexpectedToken, pattern);
  return p.errors.offerRemoval(p.skip()->span);
}

bool respellKeyword(Parser& p, TokSet keywords) {
  constexpr NameMap kOutdated = UMBER_NAME_MAP({"type", "alias"}, {"static_assert", "const_assert"});
  constexpr NameMap kForeign =
      UMBER_NAME_MAP({"function", "fn"}, {"func", "fn"}, {"def", "fn"}, {"fun", "fn"},
                     {"assert", "const_assert"}, {"auto", "var"}, {"val", "let"}, {"constexpr", "const"},
                     {"class", "struct"}, {"kill", "discard"}, {"require", "requires"});
  if (!p.is(Tok::Identifier)) return false;
  const Str written = p.textOf(p.at());
  const bool isOutdated = !kOutdated[written].empty();
  Str meant = isOutdated ? kOutdated[written] : kForeign[written];
  const bool isTranslation = !meant.empty() && keywords.has(keywordSpelled(meant));
  if (!isTranslation) {
    meant = nearestKeyword(written, keywords);
    if (meant.empty()) return false;
    p.errors.report(Code::UnexpectedToken, p.at(), "'{}' is not a keyword; did you mean '{}'?", meant);
  } else if (isOutdated) {
    p.errors.report(Code::OutdatedSyntax, p.at(), "'{}' is now spelled '{}'", meant);
  } else {
    p.errors.report(Code::ForeignSyntax, p.at(), "WGSL has no '{}'; use '{}'", meant);
  }
  p.errors.latest().replaceWith(p.at()->span, meant).safe(isTranslation && (isOutdated || meant == "fn"));
  p.at()->reading = keywordSpelled(meant);
  return true;
}

}  // namespace umber::repair
