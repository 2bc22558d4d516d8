#pragma once

#include "diag/span.h"
#include "lang/constant.h"

namespace umber {

// clang-format off
#define UMBER_PUNCTUATION(X) \
  X(Hash, "#") X(At, "@") X(Dot, ".") X(Comma, ",") X(Colon, ":") X(Semicolon, ";") \
  X(Arrow, "->") X(LeftParen, "(") X(RightParen, ")") X(LeftBracket, "[") X(RightBracket, "]") \
  X(LeftBrace, "{") X(RightBrace, "}") X(TemplateStart, "<") X(TemplateEnd, ">") X(Equal, "=")

enum class Tok : u8 {
  End,
  UMBER_KEYWORDS(UMBER_ENUMERATOR)
  Underscore,
  Identifier,  // Reserved words included.
  UMBER_PUNCTUATION(UMBER_ENUMERATOR)
  Literal,
  Invalid,  // Characters that start no token. They have not been reported.
  CompoundAssign,
  PlusPlus,
  MinusMinus,
  Bang,
  Tilde,
  Minus,
  Star,
  Amp,
  Operator,  // Any other binary operator.
  Question,
};
// clang-format on

// Of the keywords and the punctuation.
inline constexpr NameList kTokenSpellings =
    UMBER_NAMES("", UMBER_KEYWORDS(UMBER_SPELLING) "_", "", UMBER_PUNCTUATION(UMBER_SPELLING));

// The keywords and `_` are the first symbols, in the order of their kinds.
static_assert(index(Tok::Underscore) == index(kUnderscore));
constexpr Tok kindOfWord(Symbol word) { return static_cast<Tok>(min(index(word), index(Tok::Identifier))); }

using TokSet = EnumSet<Tok, u64>;

#define UMBER_KEYWORD_KIND(name, spelling) | Tok::name
inline constexpr TokSet kKeywordKinds = TokSet() UMBER_KEYWORDS(UMBER_KEYWORD_KIND);
#undef UMBER_KEYWORD_KIND

// `--` is two minus signs wherever it is not a decrement.
inline constexpr TokSet kPrefixOperators{Tok::Bang, Tok::Tilde, Tok::Minus,
                                         Tok::Star, Tok::Amp,   Tok::MinusMinus};
inline constexpr TokSet kBinaryOperators{Tok::Operator, Tok::Minus, Tok::Star, Tok::Amp, Tok::MinusMinus};

constexpr bool isKeyword(Tok kind) { return kKeywordKinds.has(kind); }
constexpr bool isWord(Tok kind) { return (kKeywordKinds | Tok::Identifier).has(kind); }

constexpr i32 bracketEffect(Tok kind) {
  if (kind == Tok::LeftParen || kind == Tok::LeftBracket) return 1;
  return kind == Tok::RightParen || kind == Tok::RightBracket ? -1 : 0;
}

// Once the lexer has returned a token, only its reading changes.
struct Token {
  Tok kind;
  mutable Tok reading;  // What the parser takes it for, which is its kind unless a repair knows better.
  union {
    Builtin op;    // The binary operation of an operator or of a compound assignment.
    u8 knownHead;  // Of a word with a hole in it: how many bytes at each end are known.
  };
  u8 knownTail;
  Span span;
  union {
    Symbol storedSymbol;
    const Constant* storedLiteral;
  };

  void setKind(Tok written) { kind = reading = written; }
  void setWord(Symbol word) {
    storedSymbol = word;
    setKind(kindOfWord(word));
  }
  Symbol symbol() const {
    UMBER_CHECK(isWord(kind));
    return storedSymbol;
  }
  // Null if it was reported.
  const Constant* literal() const {
    UMBER_CHECK(kind == Tok::Literal);
    return storedLiteral;
  }
  // Of a word or a literal: false for a hole, and for a literal that was reported.
  bool hasMeaning() const { return exists(storedSymbol); }
  bool isHole() const { return kind == Tok::Identifier && symbol() == Symbol::None; }
  bool isOperator(Builtin which) const { return kind == Tok::Operator && op == which; }
};

}  // namespace umber
