#include "syntax/grammar/cursor.h"

namespace umber {

UMBER_COLD const Token* Cursor::readingOf(const Token* token) const {
  const Slice<const Token> all = tokens_.padded();
  const bool isCopied = !readings_.empty() && token >= all.begin() && token < all.end();
  return isCopied ? readings_.begin() + (token - all.begin()) : token;
}

UMBER_COLD void Cursor::moveTo(const Token* token) {
  at_ = token;
  asRead_ = readingOf(token);
  kind_ = asRead_->kind;
}

UMBER_COLD const Token* Cursor::skip() { return take(); }

UMBER_COLD const Span& Cursor::extentFrom(const Token* first) const { return *make<Span>(spanFrom(first)); }

UMBER_COLD Phrase Cursor::textFrom(const Token* first) const {
  return toPhrase(spanFrom(first).in(tokens_.source()));
}

Str Cursor::textOf(const Token* token) const { return token->isHole() ? "$" : tokens_.textOf(token); }

UMBER_COLD bool Cursor::spells(const Token* token, const char* word) const { return textOf(token) == word; }

UMBER_COLD bool Cursor::spells(const Token* token, NameList words) const { return words.has(textOf(token)); }

UMBER_COLD void Cursor::readAs(const Token* token, Tok kind) {
  if (readings_.empty()) readings_ = copySlice(tokens_.padded());
  if (const Token* const reading = readingOf(token); reading != token)
    readings_[reading - readings_.begin()].kind = kind;
  asRead_ = readingOf(at_);
  if (token == at_) kind_ = kind;
}

UMBER_COLD Tok Cursor::kindOf(const Token* token) const { return readingOf(token)->kind; }

UMBER_COLD void Cursor::halt() {
  if (isHalted()) return;
  haltedAt_ = at_;
  for (Token& end : falseEnds_) end.span = Span::at(previous()->span.end);
  moveTo(falseEnds_ + 1);
}

UMBER_COLD void Cursor::resume() {
  if (!isHalted()) return;
  moveTo(haltedAt_);
  haltedAt_ = nullptr;
}

}  // namespace umber
