#include "syntax/grammar/cursor.h"

namespace umber {

const Token* Cursor::take() {
  const Token* const token = at_++;
  kind_ = at_->kind;
  if (at_->span.start < readingsEnd_) [[unlikely]] {
    kind_ = kindOf(at_);
  }
  return token;
}

UMBER_COLD void Cursor::moveTo(const Token* token) {
  at_ = token;
  kind_ = kindOf(token);
}

UMBER_COLD Phrase Cursor::textFrom(const Token* first) const {
  return toPhrase(spanFrom(first).in(tokens_.source()));
}

Str Cursor::textOf(const Token* token) const { return token->isHole() ? "$" : tokens_.textOf(token); }

UMBER_COLD bool Cursor::spells(const Token* token, const char* word) const { return textOf(token) == word; }

UMBER_COLD bool Cursor::spells(const Token* token, NameList words) const { return words.has(textOf(token)); }

UMBER_COLD void Cursor::readAs(const Token* token, Tok kind) {
  readings_[reinterpret_cast<uintptr_t>(token)] = index(kind) + 1;
  readingsEnd_ = max(readingsEnd_, token->span.start + 1);
  if (token == at_) kind_ = kind;
}

UMBER_COLD Tok Cursor::kindOf(const Token* token) const {
  const u32 reading = readings_.get(reinterpret_cast<uintptr_t>(token));
  return reading == 0 ? token->kind : static_cast<Tok>(reading - 1);
}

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
