// Where braces do not pair up, indentation shows which one is missing or stray.
#include "base/utf8.h"
#include "syntax/parser.h"
#include "syntax/unicode.h"

namespace umber {
namespace {

// Text with longer lines was not laid out by a person.
constexpr u32 kLongestLine = 400;

}  // namespace

UMBER_COLD bool Parser::startsLine(const Token* token) const {
  if (token->kind == Tok::End || token[-1].kind == Tok::End) return true;
  if (token->span.start - token[-1].span.end > kLongestLine) return true;
  for (u32 at = token->span.start; at-- > token[-1].span.end;) {
    if (isLineBreak(decodeUtf8({source_.data() + at, source_.size() - at}).value)) return true;
  }
  return false;
}

// Of the line that the token is on.
UMBER_COLD u32 Parser::indentationOf(const Token* token) const {
  u32 width = 0;
  for (u32 at = token->span.start, left = kLongestLine; at-- > 0 && left-- > 0;) {
    const char c = source_[at];
    if (c == '\n' || c == '\r') break;
    width = c == ' ' ? width + 1 : c == '\t' ? width + 4 : 0;
  }
  return width;
}

// Whether the block that `owner` introduces ends here, with or without its brace.
UMBER_COLD bool Parser::endsBlock(const Token* owner, const Token* firstInside) {
  const bool lacksClosers = tokens_.unclosedBraces > 0;
  if (lacksClosers && at_ == firstInside && is(Tok::LeftBrace) && !startsLine(at_) &&
      skipRepeatedSeparator()) {
    tokens_.unclosedBraces--;
    return endsBlock(owner, firstInside);
  }
  if (is(Tok::End) || (lacksClosers && isAny({Tok::Else, Tok::ElseIf}))) return true;
  const bool isFirstOnLine = startsLine(at_);
  if (!is(Tok::RightBrace) && !isFirstOnLine) return false;
  const u32 outer = indentationOf(owner);
  const u32 here = indentationOf(at_);

  if (is(Tok::RightBrace)) {
    // Of two braces together, the second is stray if its line is inside this block.
    const bool isStray = tokens_.unclosedBraces < 0 && here > outer && startsLine(firstInside) &&
                         (isFirstOnLine || at_[-1].kind == Tok::RightBrace) && closesLater(outer);
    if (!isStray) {
      closerBelongsOutside_ = lacksClosers && isFirstOnLine && here < outer;
      return true;
    }
    skipStrayBrace();
    return endsBlock(owner, firstInside);
  }
  if (here > outer) return false;
  const bool startsGlobal = isAny({Tok::Fn, Tok::Struct}) || (is(Tok::At) && at_[1].kind != Tok::Diagnostic);
  if (startsGlobal && (lacksClosers || (here == 0 && indentationOf(firstInside) > 0))) return true;
  return lacksClosers && (!startsLine(firstInside) || indentationOf(firstInside) > outer);
}

// Whether the next line with at most this indentation starts with a closing brace.
UMBER_COLD bool Parser::closesLater(u32 indentation) const {
  for (const Token* token = at_ + 1; token->kind != Tok::End && token < at_ + kLongestSearch; token++) {
    if (startsLine(token) && indentationOf(token) <= indentation) return token->kind == Tok::RightBrace;
  }
  return false;
}

UMBER_COLD void Parser::skipStrayBrace() {
  skipUnwanted("this '}' has no '{' to close");
  tokens_.unclosedBraces++;
}

bool Parser::endsStruct(const Token* keyword, const Token* firstInside) {
  if (is(Tok::RightBrace) && tokens_.unclosedBraces == 0) return true;
  // A keyword before a colon is a member's name.
  const bool startsGlobal = isAny(kGlobalOnlyKeywords | kLocalKeywords) && at_[1].kind != Tok::Colon;
  return (startsGlobal && (tokens_.unclosedBraces > 0 || indentationOf(at_) == 0) && startsLine(at_)) ||
         endsBlock(keyword, firstInside);
}

void Parser::closeBlock(const Token* opener) {
  if (!closerBelongsOutside_ && accept(Tok::RightBrace)) return;
  reportMissingClosingBrace(opener);
}

UMBER_COLD void Parser::reportMissingClosingBrace(const Token* opener) {
  closerBelongsOutside_ = false;
  tokens_.unclosedBraces--;
  const u32 end = at_[-1].span.end;
  Text closer;
  if (startsLine(opener + 1)) {
    closer.add('\n');
    for (u32 width = indentationOf(opener); width > 0; width--) closer.add(' ');
  } else {
    closer.add(' ');
  }
  closer.add('}');
  // Several blocks that end together are one mistake, and so is text that simply stops.
  if (braceMissingAt_ == at_) {
    if (!latest_->fixes.empty()) {
      Str& text = latest_->fixes[0].edits[0].text;
      text = format("{}{}", text, closer.str());
    }
    return;
  }
  braceMissingAt_ = at_;
  if (is(Tok::End) && diagnostics_.isMuted(at_[-1].span)) {
    latest_ = &unreported_;
    return;
  }
  report(Code::ExpectedToken, end, end, "expected '}'");
  latest_->addNote(opener->span, "to close this '{'");
  latest_->fix("insert '}'", Span::at(end), closer.str());
}

UMBER_COLD void Parser::reportMissingOpeningBrace() {
  tokens_.unclosedBraces++;
  if (diagnostics_.isMuted(at_[-1].span)) return;
  reportExpected("'{'");
  if (tokens_.unclosedBraces <= 0) {
    offerInsertion(" {");
  } else {
    // With neither brace there, this is the only report.
    braceMissingAt_ = at_;
    global_.hasSyntaxErrors = true;
  }
}

// Reads a body that has no braces at all. Returns false if only the opening one seems to be missing.
UMBER_COLD bool Parser::parseBracelessBody(StmtId block, const Token* owner, BlockKind kind) {
  skipRepeatedSeparator();
  if (is(Tok::Semicolon) && at_[1].kind == Tok::LeftBrace) {
    skipUnwanted("a ';' cannot come before the body");
  }
  if (accept(Tok::LeftBrace)) return false;
  const bool isOnOneLine = !startsLine(at_) && tokens_.unclosedBraces < 0;
  if (tokens_.unclosedBraces < 0 &&
      (isOnOneLine || closesLater(indentationOf(owner)) || is(Tok::RightBrace))) {
    reportMissingOpeningBrace();
    return false;
  }

  const Token* const first = at_;
  const bool isCase = kind == BlockKind::Case;
  const TokSet stops =
      kGlobalOnlyKeywords | TokSet(Tok::RightBrace, Tok::End, Tok::Case, Tok::Default, Tok::Else);
  if (isCase || kind == BlockKind::Branch) {
    for (StmtId last = StmtId::None; !isAny(stops) && (isCase || at_ == first);) {
      if (accept(Tok::Semicolon)) continue;
      const StmtId statement = parseStatement(kind);
      (exists(last) ? tree_.stmts[last].next : tree_.stmts[block].body) = statement;
      last = statement;
    }
  }
  if (at_ == first) global_.hasSyntaxErrors = true;
  if (stopped_ || diagnostics_.isMuted(first[-1].span)) return true;
  if (at_ == first) {
    reportExpected("'{'");
    return true;
  }
  const u32 start = first[-1].span.end;
  report(Code::ExpectedToken, start, start,
         isCase ? "expected '{': the statements of a case go in braces, and never fall through to the next"
                : "expected '{': a body needs braces, even around one statement");
  // Braces would change the meaning of a case that falls through.
  const Token* last = at_ - 1;
  while (last > first && !TokSet(Tok::Semicolon, Tok::LeftBrace, Tok::Colon).has(last[-1].kind)) last--;
  if (isCase && !is(Tok::RightBrace) &&
      !TokSet(Tok::Break, Tok::Return, Tok::Continue, Tok::Discard).has(last->kind)) {
    return true;
  }
  offer("add braces", first[-1].span.end, first[-1].span.end, " {");
  alsoEdit(at_[-1].span.end, at_[-1].span.end, " }");
  return true;
}

}  // namespace umber
