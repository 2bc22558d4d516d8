// A place among the tokens. It goes by their readings, so a repair never changes what was written.
#pragma once

#include "syntax/tokens.h"

namespace umber {

class Cursor {
 public:
  explicit Cursor(const Tokens& tokens) : tokens_(tokens), at_(tokens.begin()), statementStart_(at_) {}
  Cursor(const Cursor&) = delete;

  const Tokens& tokens() const { return tokens_; }
  const Token* at() const { return at_; }
  const Token* previous() const { return at_ - 1; }
  // What the current token is taken for.
  Tok kind() const { return at_->reading; }
  bool is(Tok wanted) const { return kind() == wanted; }
  bool isAny(TokSet kinds) const { return kinds.has(kind()); }
  // The kind that a nearby token was written as.
  Tok peek(i32 distance = 1) const { return at_[distance].kind; }

  // Moves past the current token, and returns it.
  const Token* take() { return at_++; }
  bool accept(Tok kind) {
    if (!is(kind)) return false;
    take();
    return true;
  }
  void moveTo(const Token* token) { at_ = token; }

  // The first token of the innermost statement, member or declaration.
  const Token* statementStart() const { return statementStart_; }
  const Token* beginStatement() { return beginStatementAt(at_); }
  const Token* beginStatementAt(const Token* first) { return statementStart_ = first; }

  // From `first` to the last token that was read.
  Span spanFrom(const Token* first) const {
    return {first->span.start, max(first->span.start, previous()->span.end)};
  }
  Phrase textFrom(const Token* first) const;
  // A hole's text is no word of any language, whatever characters stand there.
  Str textOf(const Token* token) const;
  bool spells(const Token* token, const char* word) const;
  bool spells(const Token* token, NameList words) const;

  // For repairs.

  // As `take` and `spanFrom`, but out of line.
  const Token* skip();
  const Span& extentFrom(const Token* first) const;

  // A token of this kind comes next. It borrows the place of the previous one.
  void insert(Tok kind) { (--at_)->reading = kind; }

  // Until `resume`, the text seems to end here. So no rule of the grammar needs a path for errors.
  void halt();
  void resume();
  bool isHalted() const { return haltedAt_ != nullptr; }
  // Whether `token` is the End that a halted cursor shows.
  bool isFalseEnd(const Token* token) const { return token == falseEnds_ + 1; }

 private:
  const Tokens tokens_;
  const Token* at_;
  const Token* statementStart_;

  const Token* haltedAt_ = nullptr;
  Token falseEnds_[1 + kLookahead] = {};
};

}  // namespace umber
