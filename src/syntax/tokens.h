// The tokens of a text, and the comments between them. They stay where the lexer put them, and all else
// is worked out on demand, so they cost nothing to those who do not ask.
#pragma once

#include "base/vec.h"
#include "syntax/token.h"

namespace umber {

// How many End tokens follow the text, so that looking ahead needs no bounds check.
inline constexpr u32 kLookahead = 4;

struct Comment {
  Span span;  // A line comment's is without its line break.
  bool isBlock;
  bool isClosed;  // False for a block comment that runs to the end of the text.
};

// An End token stands before the first token, and kLookahead after the last. So `token[-1]` and
// `token[1]` can always be read, and no search below gives null.
class Tokens {
 public:
  Tokens() = default;
  Tokens(Str source, const char* scanned, Slice<const Token> padded)
      : source_(source), scanned_(scanned), padded_(padded) {}

  const Token* begin() const { return padded_.begin() + 1; }
  const Token* end() const { return padded_.end() - kLookahead; }  // An End token.
  u32 size() const { return static_cast<u32>(end() - begin()); }

  Str source() const { return source_; }
  Str textOf(const Token* token) const { return token->span.in(source_); }

  // The first token that ends after `offset`: the one that holds it, or else the next.
  const Token* from(u32 offset) const;
  // The last token that starts before `offset`.
  const Token* before(u32 offset) const;
  // Those that overlap the span. For a node's span, that is the node's tokens.
  Slice<const Token> in(Span span) const;
  // The first of a kind in the span, or `end()`.
  const Token* find(Tok kind, Span span) const;
  // An expression's span, widened over the parentheses that group it.
  Span withParentheses(const Span& expression) const;

  // Between `token` and the token before it. `end()` gives those that follow the last token.
  Vec<Comment> commentsBefore(const Token* token) const;
  // Those that overlap the span.
  Vec<Comment> commentsIn(Span span) const;
  u32 lineBreaksIn(Span span) const;

 private:
  Str source_;
  const char* scanned_ = nullptr;  // The lexer's copy of the source: padded, and with its holes filled.
  Slice<const Token> padded_;
};

// How many pairs of parentheses group the tokens from `first` to `last`. A call's own are not among them.
u32 parenthesesAround(const Token* first, const Token* last);
// The token that closes the parenthesis, bracket, brace or template list at `opener`, or else an End.
const Token* closerOf(const Token* opener);

}  // namespace umber
