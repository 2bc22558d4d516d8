// Where braces do not pair up, indentation shows which one is missing or stray.
#include "syntax/repair/clues.h"
#include "syntax/repair/foreign.h"
#include "syntax/repair/repairs.h"

namespace umber::repair {
namespace {

// At a `}`. Of two braces together, the second is stray if its line is inside this block.
bool isStrayBrace(const Parser& p, const Token* owner, const Token* firstInside) {
  const u32 outer = indentationOf(p, owner);
  return p.braces.unclosed < 0 && indentationOf(p) > outer && startsLine(p, firstInside) &&
         (startsLine(p) || p.peek(-1) == Tok::RightBrace) && closesLater(p, outer);
}

// The text of the `}` that `opener` lacks, laid out as its block is.
Phrase closerFor(const Parser& p, const Token* opener) {
  if (!startsLine(p, opener + 1)) return format(" }");
  Text closer;
  closer.add('\n');
  for (u32 width = indentationOf(p, opener); width > 0; width--) closer.add(' ');
  return closer.add('}').phrase();
}

// Whether the statements from `first` up to here end with one that leaves their case.
bool endsWithJump(const Parser& p, const Token* first) {
  const Token* last = p.previous();
  while (last > first && !TokSet(Tok::Semicolon, Tok::LeftBrace, Tok::Colon).has(last[-1].kind)) last--;
  return TokSet(Tok::Break, Tok::Return, Tok::Continue, Tok::Discard).has(last->reading);
}

// After a body that began at `first`.
void reportBracelessBody(Parser& p, const Token* owner, const Token* first, bool isCase) {
  const Span start = Span::at(first[-1].span.end);
  Diagnostic& error = p.errors.report(
      Code::ExpectedToken, start,
      isCase ? "expected '{': the statements of a case go in braces, and never fall through to the next"
             : "expected '{': a body needs braces, even around one statement");
  // Braces would change the meaning of a case that falls through.
  if (isCase && !p.is(Tok::RightBrace) && !endsWithJump(p, first)) return;
  // What is laid out as part of the body may be meant to be.
  const bool seemsToGoOn = !isCase && !p.isAny({Tok::Else, Tok::RightBrace}) && startsLine(p, first) &&
                           (!startsLine(p) || indentationOf(p) > indentationOf(p, owner));
  // The closing brace is tied to the last token, so that it precedes what other fixes insert after that.
  const Token* const last = p.previous();
  if (!TokSet(Tok::Semicolon, Tok::RightBrace).has(last->kind)) return;
  error.fix("add braces", start, " {")
      .alsoEdit(last->span, format("{} }", p.textOf(last)))
      .safe(!seemsToGoOn && first->kind != Tok::Semicolon);
}

// Whether what follows a header with no brace is the next statement, so that the body is yet to be typed.
bool isUnfinished(const Parser& p, const Token* owner) {
  const bool isOutdented = startsLine(p) && indentationOf(p) <= indentationOf(p, owner);
  return isOutdented && (p.isAny(kLocalKeywords) || p.errors.diagnostics.isMuted(p.previous()->span));
}

}  // namespace

bool endsBlock(Parser& p, const Token* owner, const Token* firstInside) {
  if (p.braces.unclosed > 0 && p.at() == firstInside && p.is(Tok::LeftBrace) && !startsLine(p) &&
      skipRepeatedSeparator(p)) {
    p.braces.unclosed--;
  }
  while (p.is(Tok::RightBrace) && isStrayBrace(p, owner, firstInside)) skipStrayBrace(p);
  const bool lacksClosers = p.braces.unclosed > 0;
  if (p.isAny({Tok::End, Tok::RightBrace}) || (lacksClosers && p.is(Tok::Else))) return true;
  if (!startsLine(p)) return false;
  const u32 outer = indentationOf(p, owner);
  const u32 here = indentationOf(p);
  if (here > outer) return false;
  // It has neither brace, and nothing inside.
  if (p.at() == p.braces.missingAt && p.at() == firstInside && !p.isAny({Tok::Case, Tok::Default}))
    return true;
  const bool startsGlobal = p.isAny({Tok::Fn, Tok::Struct}) || (p.is(Tok::At) && p.peek() != Tok::Diagnostic);
  if (startsGlobal && (lacksClosers || (here == 0 && indentationOf(p, firstInside) > 0))) return true;
  return lacksClosers && (!startsLine(p, firstInside) || indentationOf(p, firstInside) > outer);
}

bool endsStruct(Parser& p, const Token* keyword, const Token* firstInside) {
  // A keyword before a colon is a member's name.
  const bool startsGlobal = p.isAny(kGlobalOnlyKeywords | kLocalKeywords) && p.peek() != Tok::Colon;
  return (startsGlobal && (p.braces.unclosed > 0 || indentationOf(p) == 0) && startsLine(p)) ||
         endsBlock(p, keyword, firstInside);
}

void closingBrace(Parser& p, const Token* owner, const Token* opener) {
  const bool belongsOutside =
      p.braces.unclosed > 0 && startsLine(p) && indentationOf(p) < indentationOf(p, owner);
  if (!belongsOutside && p.accept(Tok::RightBrace)) return;
  p.braces.unclosed--;
  const Str closer = closerFor(p, opener);
  // Several blocks that end together are one mistake, and so is text that simply stops.
  if (p.braces.missingAt == p.at()) {
    if (p.errors.latest().fixes.empty()) return;
    Str& text = p.errors.latest().fixes[0].edits[0].text;
    text = format("{}{}", text, closer);
    return;
  }
  p.braces.missingAt = p.at();
  if (p.is(Tok::End) && p.errors.diagnostics.isMuted(p.previous()->span)) return p.errors.forgetLatest();
  const Span end = Span::at(p.previous()->span.end);
  p.errors.report(Code::ExpectedToken, end, "expected '}'")
      .note(opener->span, "to close this '{'")
      .fix("insert '}'", end, closer);
}

void missingOpeningBrace(Parser& p) {
  p.braces.unclosed++;
  p.errors.forgetLatest();
  if (!p.errors.diagnostics.isMuted(p.previous()->span)) p.errors.reportExpected(Tok::LeftBrace);
  if (p.braces.unclosed <= 0) {
    p.errors.offerAfterPrevious(" {");
  } else {
    // With neither brace there, this is the only report.
    p.braces.missingAt = p.at();
    p.tree.global.hasSyntaxErrors = true;
  }
}

void skipStrayBrace(Parser& p) {
  skipUnwanted(p, "this '}' has no '{' to close");
  p.braces.unclosed++;
}

bool bodyWithoutBraces(Parser& p, StmtId block, const Token* owner, BlockKind kind) {
  skipRepeatedSeparator(p);
  if (p.is(Tok::Semicolon) && p.peek() == Tok::LeftBrace)
    skipUnwanted(p, "a ';' cannot come before the body");
  if (p.accept(Tok::LeftBrace)) return false;
  if (p.braces.unclosed < 0 &&
      (!startsLine(p) || closesLater(p, indentationOf(p, owner)) || p.is(Tok::RightBrace))) {
    missingOpeningBrace(p);
    return false;
  }

  constexpr TokSet kStops =
      kGlobalOnlyKeywords | TokSet(Tok::RightBrace, Tok::End, Tok::Case, Tok::Default, Tok::Else);
  const Token* const first = p.at();
  const bool isCase = kind == BlockKind::Case;
  const bool takesOne = kind == BlockKind::Branch && !isUnfinished(p, owner);
  for (StmtId last = StmtId::None; !p.isAny(kStops) && (isCase || (takesOne && p.at() == first));) {
    if (!p.accept(Tok::Semicolon)) last = p.tree.append(block, last, parseStatement(p, kind));
  }
  const bool isEmpty = p.at() == first;
  p.tree.global.hasSyntaxErrors |= isEmpty;
  if (p.errors.hasStopped() || p.errors.diagnostics.isMuted(first[-1].span)) return true;
  if (isEmpty) {
    p.errors.reportExpected(Tok::LeftBrace);
  } else {
    reportBracelessBody(p, owner, first, isCase);
  }
  return true;
}

// If a body starts later, the header is wrong. If not, the braces are missing.
void endOfHeader(Parser& p) {
  if (p.is(Tok::At) || p.isHalted()) return;
  const bool isExtra =
      isRepeated(p, p.at()) || p.isAny({Tok::RightParen, Tok::Comma, Tok::Colon, Tok::Equal, Tok::Invalid});
  if (!isExtra && (!bodyFollows(p) || (startsLine(p) && p.braces.unclosed < 0))) return;
  if (explainForeignOperator(p, Tok::LeftBrace)) return fail(p);
  if (p.is(Tok::RightParen) && p.peek() == Tok::LeftBrace) {
    skipUnwanted(p, "this '{}' closes nothing");
    p.errors.damaged = true;
  } else if (p.peek() != Tok::LeftBrace || !skipRepeated(p)) {
    failExpecting(p, "'{'");
  }
}

}  // namespace umber::repair
