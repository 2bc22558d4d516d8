#include "syntax/tokens.h"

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

UMBER_COLD Span Tokens::withParentheses(const Span& expression) const {
  const Token* const first = from(expression.start);
  const Token* const last = from(expression.end) - 1;
  const u32 pairs = parenthesesAround(first, last);
  return pairs == 0 ? expression : Span{(first - pairs)->span.start, (last + pairs)->span.end};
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
  return span.start < span.end ? umber::lineBreaksIn({scanned_ + span.start, span.size()}) : 0;
}

UMBER_COLD u32 parenthesesAround(const Token* first, const Token* last) {
  constexpr TokSet kEndsCallee{Tok::Identifier, Tok::TemplateEnd};
  u32 pairs = 0;
  while ((--first)->kind == Tok::LeftParen && (++last)->kind == Tok::RightParen &&
         !kEndsCallee.has(first[-1].kind)) {
    pairs++;
  }
  return pairs;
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
