#pragma once

#include "diag/span.h"
#include "lang/constant.h"

namespace umber {

// clang-format off
#define UMBER_PUNCTUATION(X) \
  X(Underscore, "_") X(Hash, "#") X(At, "@") X(Dot, ".") X(Comma, ",") X(Colon, ":") X(Semicolon, ";") \
  X(Arrow, "->") X(LeftParen, "(") X(RightParen, ")") X(LeftBracket, "[") X(RightBracket, "]") \
  X(LeftBrace, "{") X(RightBrace, "}") X(TemplateStart, "<") X(TemplateEnd, ">") X(Equal, "=")

// A keyword's kind is its symbol's number.
enum class Tok : u8 {
  End,
  UMBER_KEYWORDS(UMBER_ENUMERATOR)
  Identifier,  // Reserved words included.
  UMBER_PUNCTUATION(UMBER_ENUMERATOR)
  Literal,
  Invalid,  // Characters that start no token. They have not been reported.
  ElseIf,   // Made by the parser, from a word such as `elif`.
  CompoundAssign,
  PlusPlus,
  // From Bang to MinusMinus, they can start an expression.
  Bang,
  Tilde,
  // From here on, they can follow an operand.
  Minus,
  Star,
  Amp,
  MinusMinus,
  Operator,  // Any other binary operator.
  Question,
};
// clang-format on

static_assert(index(Tok::Identifier) == kKeywords.stop);

using TokSet = EnumSet<Tok, u64>;

constexpr bool isKeyword(Tok kind) { return kind != Tok::End && kind < Tok::Identifier; }
constexpr bool isWord(Tok kind) { return kind != Tok::End && kind <= Tok::Identifier; }
constexpr bool isPrefixOperator(Tok kind) { return kind >= Tok::Bang && kind <= Tok::MinusMinus; }

constexpr i32 bracketEffect(Tok kind) {
  if (kind == Tok::LeftParen || kind == Tok::LeftBracket) return 1;
  return kind == Tok::RightParen || kind == Tok::RightBracket ? -1 : 0;
}

struct Token {
  Tok kind;
  Builtin op;  // The binary operation of an operator or of a compound assignment.
  // Of a word with a hole in it: how many bytes at each end are known.
  u8 knownHead;
  u8 knownTail;
  Span span;
  union {
    Symbol symbol;            // Identifiers and keywords.
    const Constant* literal;  // Null if it was reported.
  };

  bool isHole() const { return kind == Tok::Identifier && symbol == Symbol::None; }
  bool isOperator(Builtin which) const { return kind == Tok::Operator && op == which; }
};

}  // namespace umber
