#include "syntax/grammar/cursor.h"

namespace umber {

UMBER_COLD const Token* Cursor::skip() { return take(); }

UMBER_COLD const Span& Cursor::extentFrom(const Token* first) const { return *make<Span>(spanFrom(first)); }

UMBER_COLD Phrase Cursor::textFrom(const Token* first) const {
  return toPhrase(spanFrom(first).in(tokens_.source()));
}

Str Cursor::textOf(const Token* token) const { return token->isHole() ? "$" : tokens_.textOf(token); }

UMBER_COLD bool Cursor::spells(const Token* token, const char* word) const { return textOf(token) == word; }

UMBER_COLD bool Cursor::spells(const Token* token, NameList words) const { return words.has(textOf(token)); }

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
