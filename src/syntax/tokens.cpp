#include "syntax/tokens.h"

#include "base/utf8.h"
#include "syntax/lex/comments.h"
#include "syntax/lex/unicode.h"

namespace umber {

UMBER_COLD const Token* Tokens::from(u32 offset) const {
  const Token* low = begin();
  for (const Token* high = end(); low != high;) {
    const Token* const middle = low + (high - low) / 2;
    if (middle->span.end <= offset) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low;
}

UMBER_COLD const Token* Tokens::before(u32 offset) const {
  const Token* const token = from(offset);
  return token != end() && token->span.start < offset ? token : token - 1;
}

UMBER_COLD Slice<const Token> Tokens::in(Span span) const {
  const Token* const first = from(span.start);
  return {first, span.size() == 0 ? 0 : static_cast<u32>(before(span.end) + 1 - first)};
}

UMBER_COLD const Token* Tokens::find(Tok kind, Span span) const {
  for (const Token& token : in(span)) {
    if (token.kind == kind) return &token;
  }
  return end();
}

UMBER_COLD Span Tokens::withParentheses(Span expression) const {
  constexpr TokSet kEndsCallee{Tok::Identifier, Tok::TemplateEnd};
  const Token* left = from(expression.start) - 1;
  const Token* right = from(expression.end);
  while (left->kind == Tok::LeftParen && right->kind == Tok::RightParen && !kEndsCallee.has(left[-1].kind)) {
    expression = {left->span.start, right->span.end};
    left--;
    right++;
  }
  return expression;
}

UMBER_COLD Vec<Comment> Tokens::commentsBefore(const Token* token) const {
  const char* const end = scanned_ + source_.size();
  Vec<Comment> comments;
  for (u32 at = token[-1].span.end; at < token->span.start;) {
    if (scanned_[at] != '/') {
      at++;
      continue;
    }
    const ScannedComment comment = scanComment(scanned_ + at, end);
    const Span span{at, static_cast<u32>(comment.end - scanned_)};
    comments.push({span, scanned_[at + 1] == '*', comment.isClosed});
    at = span.end;
  }
  return comments;
}

UMBER_COLD Vec<Comment> Tokens::commentsIn(Span span) const {
  Vec<Comment> comments;
  for (const Token* token = from(span.start); token <= end() && token[-1].span.end < span.end; token++) {
    for (const Comment& comment : commentsBefore(token)) {
      if (comment.span.start < span.end && span.start < comment.span.end) comments.push(comment);
    }
  }
  return comments;
}

UMBER_COLD u32 Tokens::lineBreaksIn(Span span) const {
  u32 count = 0;
  for (const char* at = scanned_ + span.start; at < scanned_ + span.end; at++) {
    if (isLineBreak(decodeUtf8({at, 4}).value) && (at[0] != '\r' || at[1] != '\n')) count++;
  }
  return count;
}

UMBER_COLD const Token* closerOf(const Token* opener) {
  const Tok closer = opener->kind == Tok::LeftParen     ? Tok::RightParen
                     : opener->kind == Tok::LeftBracket ? Tok::RightBracket
                     : opener->kind == Tok::LeftBrace   ? Tok::RightBrace
                                                        : Tok::TemplateEnd;
  const Token* token = opener;
  for (u32 open = 0; token->kind != Tok::End; token++) {
    if (token->kind == opener->kind) open++;
    if (token->kind == closer && --open == 0) break;
  }
  return token;
}

}  // namespace umber
