// What the lexer makes of each byte.
#pragma once

#include "syntax/lex/byte_scan.h"
#include "syntax/token.h"

namespace umber {

// What is left to do for a token whose extent is known.
enum class Chore : u8 { None, Word, Number, Less, OpeningBrace, ClosingBrace };

// The circumstances in which a token may be longer than it seems.
enum class Cue : u8 { Always, BeforeWordByte, BeforeDigit, BeforeOperator, BeforePointOrSign };
using Cues = EnumSet<Cue, u8>;

struct alignas(8) ByteClass {
  // As the first byte of a token. The first three are copied to a Token in one piece.
  Tok kind = Tok::End;
  Tok reading = kind;
  Builtin op{};
  Chore chore = Chore::None;
  Cues heeds = Cue::Always;
};

struct ByteClasses {
  ByteClass table[256] = {};
  Cues given[256] = {};  // As the byte after a token.

  consteval ByteClasses() {
    using enum Cue;
    for (u32 byte = 0; byte < 256; byte++) {
      const auto c = static_cast<char>(byte);
      if (continuesWord(c)) at(c) = {.kind = Tok::Identifier, .chore = Chore::Word, .heeds = BeforeWordByte};
      given[byte] = Always;
      if (isDigit(c)) {
        at(c) = {.kind = Tok::Literal, .chore = Chore::Number, .heeds = {BeforeWordByte, BeforePointOrSign}};
        given[byte].add(BeforeDigit);
      }
      if (continuesWord(c) || !isAscii(c)) given[byte].add(BeforeWordByte);
    }
    at('.') = {.kind = Tok::Dot, .heeds = BeforeDigit};
    single(',', Tok::Comma);
    single('@', Tok::At);
    single('#', Tok::Hash);
    single('~', Tok::Tilde);
    single('(', Tok::LeftParen);
    single('[', Tok::LeftBracket);
    single(')', Tok::RightParen);
    single(']', Tok::RightBracket);
    single('{', Tok::LeftBrace).chore = Chore::OpeningBrace;
    single('}', Tok::RightBrace).chore = Chore::ClosingBrace;
    single(';', Tok::Semicolon);
    single(':', Tok::Colon);
    single('?', Tok::Question);
    sign('=', Tok::Equal, Builtin::Equal);
    sign('!', Tok::Bang, Builtin::NotEqual);
    sign('<', Tok::Operator, Builtin::Less).chore = Chore::Less;
    sign('>', Tok::Operator, Builtin::Greater);
    sign('/', Tok::Operator, Builtin::Divide);
    sign('+', Tok::Operator, Builtin::Add);
    sign('-', Tok::Minus, Builtin::Subtract);
    sign('*', Tok::Star, Builtin::Multiply);
    sign('%', Tok::Operator, Builtin::Remainder);
    sign('&', Tok::Amp, Builtin::And);
    sign('|', Tok::Operator, Builtin::Or);
    sign('^', Tok::Operator, Builtin::Xor);
    for (const char c : {'.', '+', '-'}) given[static_cast<u8>(c)].add(BeforePointOrSign);
  }

  consteval ByteClass& at(char c) { return table[static_cast<u8>(c)]; }
  consteval ByteClass& single(char c, Tok kind) { return at(c) = {.kind = kind, .heeds = {}}; }
  consteval ByteClass& sign(char c, Tok kind, Builtin op) {
    given[static_cast<u8>(c)].add(Cue::BeforeOperator);
    return at(c) = {.kind = kind, .op = op, .heeds = Cue::BeforeOperator};
  }
};

inline constexpr ByteClasses kByteClasses;

inline const ByteClass& classOf(char c) { return kByteClasses.table[static_cast<u8>(c)]; }
inline Cues cuesOf(char c) { return kByteClasses.given[static_cast<u8>(c)]; }

}  // namespace umber
