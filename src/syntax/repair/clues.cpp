#include "syntax/repair/clues.h"

#include "syntax/foreign_names.h"
#include "syntax/grammar/rules.h"

namespace umber::repair {
namespace {

// Text with longer lines was not laid out by a person.
constexpr u32 kLongestLine = 400;

}  // namespace

UMBER_NOINLINE Phrase textIn(const Cursor& p, const Span& span) {
  return toPhrase(span.in(p.tokens().source()));
}

UMBER_NOINLINE Tok statementKeyword(const Cursor& p) { return p.statementStart()->reading; }

bool startsLine(const Cursor& p, const Token* token) {
  if (token->kind == Tok::End || token[-1].kind == Tok::End) return true;
  const Span gap{token[-1].span.end, token->span.start};
  return gap.size() > kLongestLine || p.tokens().lineBreaksIn(gap) != 0;
}

UMBER_NOINLINE bool startsLine(const Cursor& p) { return startsLine(p, p.at()); }

u32 indentationOf(const Cursor& p, const Token* token) {
  u32 width = 0;
  for (u32 at = token->span.start, left = kLongestLine; at-- > 0 && left-- > 0;) {
    const char c = p.tokens().source()[at];
    if (c == '\n' || c == '\r') break;
    width = c == ' ' ? width + 1 : c == '\t' ? width + 4 : 0;
  }
  return width;
}

UMBER_NOINLINE u32 indentationOf(const Cursor& p) { return indentationOf(p, p.at()); }

bool closesLater(const Cursor& p, u32 indentation) {
  for (const Token* token = p.at() + 1; token->kind != Tok::End && token - p.at() < i64{kLongestSearch};
       token++) {
    if (startsLine(p, token) && indentationOf(p, token) <= indentation) return token->kind == Tok::RightBrace;
  }
  return false;
}

const Token* afterParentheses(const Token* token) {
  if (token->kind != Tok::LeftParen) return token;
  for (i32 open = 0; !kBraceOrEnd.has(token->kind); token++) {
    if (token->kind == Tok::LeftParen) open++;
    if (token->kind == Tok::RightParen && --open == 0) return token + 1;
  }
  return token - 1;
}

const Token* afterType(const Token* token) {
  if (token->kind != Tok::Identifier) return token;
  return token[1].kind == Tok::TemplateStart ? closerOf(token + 1) + 1 : token + 1;
}

bool bodyFollows(const Cursor& p) {
  constexpr TokSet kStops = kStatementKeywords | kBraceOrEnd | Tok::Semicolon | Tok::Fn;
  const Token* token = p.at();
  while (!kStops.has(token->reading)) token++;
  return token->kind == Tok::LeftBrace;
}

u32 semicolonsLeftInHeader(const Cursor& p) {
  u32 count = 0;
  for (const Token* token = p.at(); !kBraceOrEnd.has(token->kind); token++) {
    if (token->kind == Tok::Semicolon) count++;
  }
  return count;
}

bool namesType(const Cursor& p, const Token* token) {
  if (token->kind != Tok::Identifier) return false;
  const Symbol name = token->symbol();
  const bool isPredeclared = kTypeNames.has(name) || kVectorAliases.has(name) || kMatrixAliases.has(name);
  return (isPredeclared && !p.spells(token, "buffer")) || p.spells(token, "void") ||
         !translateType(p.textOf(token)).empty();
}

bool isNearHole(const Cursor& p) {
  constexpr TokSet kEndsStatement = kBraceOrEnd | Tok::Semicolon;
  const Token* token = p.statementStart();
  if (token[-1].isHole() && (token->kind == Tok::Else || !startsLine(p, token))) return true;
  for (; token <= p.at() || (!kEndsStatement.has(token[-1].kind) && !startsLine(p, token)); token++) {
    if (token->isHole()) return true;
  }
  return false;
}

}  // namespace umber::repair
