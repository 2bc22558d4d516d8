#include "syntax/repair/reporter.h"

#include "base/utf8.h"
#include "syntax/repair/clues.h"

namespace umber {
namespace {

// A character that is invisible or a control goes by its number.
Phrase describeCharacter(Str text) {
  const u32 value = decodeUtf8(text).value;
  if (value == CodePoint::kInvalid) return format("a byte that is not UTF-8");
  if (value > ' ' && value < 0x7f) return format("'{}'", text);
  Text number;
  for (u32 shift = value > 0xffff ? 20 + (value >> 20) * 4 : 16; shift > 0; shift -= 4) {
    number.add("0123456789ABCDEF"[value >> (shift - 4) & 15]);
  }
  return format("the character U+{}", number.str());
}

Diagnostic& offerInsertion(Diagnostic& diagnostic, u32 offset, const char* text) {
  Str shown = text;
  if (shown.starts_with(' ')) shown.remove_prefix(1);
  if (shown.ends_with(' ')) shown.remove_suffix(1);
  return diagnostic.fix(format("insert '{}'", shown), Span::at(offset), text);
}

}  // namespace

Diagnostic& Reporter::reportMessage(Code code, Span span, Str message) {
  forgetLatest();
  if (damaged || cursor_.isHalted()) return latest();
  damaged = hasHoles_ && code != Code::ReservedName && repair::isNearHole(cursor_);
  if (damaged) return latest();
  isExhausted_ = diagnostics.isFull();
  latest_ = &diagnostics.report(Severity::Error, code, span, message);
  return latest();
}

Diagnostic& Reporter::report(Code code, Span span, const char* pattern, Str detail) {
  return reportMessage(code, span, format(pattern, abbreviate(span.in(cursor_.tokens().source())), detail));
}

Diagnostic& Reporter::report(Code code, const Token* token, const char* pattern, Str detail) {
  return report(code, token->span, pattern, detail);
}

UMBER_NOINLINE Diagnostic& Reporter::report(Code code, const Token* token, const char* pattern) {
  return report(code, token, pattern, {});
}

UMBER_NOINLINE Diagnostic& Reporter::reportHere(Code code, const char* pattern) {
  return report(code, cursor_.at(), pattern);
}

Diagnostic& Reporter::reportExpected(Str what) {
  const Token* const found = cursor_.at();
  // The lexer has reported it.
  if (found->kind == Tok::Literal && found->literal() == nullptr) damaged = true;
  if (cursor_.is(Tok::Invalid)) {
    reportInvalidCharacter();
    return latest();
  }
  // What is missing at the end of a line is reported there, not on the next one.
  if ((found != cursor_.statementStart() || cursor_.is(Tok::End)) && repair::startsLine(cursor_)) {
    const Token* const last = cursor_.previous();
    // It is muted if that token is.
    reportMessage(Code::ExpectedToken, last->span,
                  format("expected {} after '{}'", what, abbreviate(cursor_.textOf(last))));
    latest().span.start = last->span.end;
    return latest();
  }
  return reportMessage(Code::ExpectedToken, found->span,
                       format("expected {}, found '{}'", what, abbreviate(cursor_.textOf(found))));
}

Diagnostic& Reporter::reportExpected(const char* what) { return reportExpected(Str(what)); }

Diagnostic& Reporter::reportExpected(Tok kind) {
  return reportExpected(format("'{}'", kTokenSpellings.phrase(kind)));
}

void Reporter::reportInvalidCharacter() {
  constexpr NameList kQuotes = UMBER_NAMES("\"", "'", "`");
  constexpr NameList kCurlyQuotes = UMBER_NAMES("‘", "’", "“", "”");
  // What word processors and input methods put for ASCII punctuation.
  constexpr NameMap kLookalikes = UMBER_NAME_MAP({"−", "-"}, {"–", "-"}, {"—", "-"}, {"×", "*"}, {"；", ";"},
                                                 {"，", ","}, {"（", "("}, {"）", ")"}, {"：", ":"});
  const Span span = cursor_.at()->span;
  const Str text = cursor_.textOf(cursor_.at());
  const char* pattern = "{} cannot appear outside a comment";
  if (kQuotes.has(text)) pattern = "WGSL has no strings or character literals";
  if (kCurlyQuotes.has(text))
    pattern = "WGSL has no strings, so this curly quote cannot appear outside a comment";
  reportMessage(Code::InvalidCharacter, span, format(pattern, describeCharacter(text)));
  if (const Str plain = kLookalikes[text]; !plain.empty()) latest().replaceWith(span, plain).safe();
}

void Reporter::forgetLatest() {
  unshown_ = {};
  latest_ = &unshown_;
}

Diagnostic& Reporter::offerBefore(const Token* token, const char* text) {
  return offerInsertion(latest(), token->span.start, text);
}

Diagnostic& Reporter::offerAfterPrevious(const char* text) {
  return offerInsertion(latest(), cursor_.previous()->span.end, text);
}

Diagnostic& Reporter::offerReplacement(const Token* token, const char* text) {
  return latest().replaceWith(token->span, text);
}

Diagnostic& Reporter::offerRemoval(const Token* first, const Token* last) {
  return offerRemoval({first->span.start, last->span.end});
}

Diagnostic& Reporter::offerRemoval(const Span& span) {
  return latest().fix(format("remove '{}'", abbreviate(span.in(cursor_.tokens().source()))), span, "");
}

void Reporter::alsoEdit(Span span, Str text) {
  if (!latest().fixes.empty()) latest().alsoEdit(span, text);
}

}  // namespace umber
