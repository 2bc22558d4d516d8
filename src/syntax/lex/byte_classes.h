// What the lexer makes of each byte.
#pragma once

#include "syntax/lex/byte_scan.h"
#include "syntax/token.h"

namespace umber {

// What the first byte of a token calls for, when it is not simply a word or one byte of punctuation.
enum class Start : u8 {
  Unusual,
  Word,
  Number,
  Opening,
  Closing,
  Separator,  // It cannot be in an expression.
  Equal,
  Bang,
  Less,
  Greater,
  Slash,
  Operator,
};

// The circumstances in which a token needs a closer look.
enum class Cue : u8 { Always, BeforeWordByte, BeforeDigit, BeforeOperator, InTemplateCandidate };
using Cues = EnumSet<Cue, u8>;

struct alignas(8) ByteClass {
  // As the first byte of a token:
  Tok kind = Tok::End;
  Builtin op{};
  bool startsWord = false;
  i8 braces = 0;
  Start start = Start::Unusual;
  Cues heeds = Cue::Always;
  // As the byte after a token:
  Cues gives = Cue::Always;
};

struct ByteClasses {
  ByteClass table[256] = {};

  consteval ByteClasses() {
    using enum Cue;
    for (u32 byte = 0; byte < 256; byte++) {
      const auto c = static_cast<char>(byte);
      if (continuesWord(c))
        at(c) = {.kind = Tok::Identifier, .startsWord = true, .start = Start::Word, .heeds = BeforeWordByte};
      if (isDigit(c)) at(c) = {.start = Start::Number, .gives = {Always, BeforeDigit}};
      if (continuesWord(c) || !isAscii(c)) at(c).gives.add(BeforeWordByte);
    }
    at('.') = {.kind = Tok::Dot, .start = Start::Number, .heeds = BeforeDigit};
    at(',') = {.kind = Tok::Comma, .heeds = {}};
    at('@') = {.kind = Tok::At, .heeds = {}};
    at('#') = {.kind = Tok::Hash, .heeds = {}};
    at('~') = {.kind = Tok::Tilde, .heeds = {}};
    bracket('(', Start::Opening, Tok::LeftParen);
    bracket('[', Start::Opening, Tok::LeftBracket);
    bracket(')', Start::Closing, Tok::RightParen);
    bracket(']', Start::Closing, Tok::RightBracket);
    bracket('{', Start::Separator, Tok::LeftBrace).braces = 1;
    bracket('}', Start::Separator, Tok::RightBrace).braces = -1;
    bracket(';', Start::Separator, Tok::Semicolon);
    bracket(':', Start::Separator, Tok::Colon);
    bracket('?', Start::Separator, Tok::Question);
    sign('=', Start::Equal, Tok::Equal, Builtin::Equal).heeds.add(InTemplateCandidate);
    sign('!', Start::Bang, Tok::Bang, Builtin::NotEqual);
    sign('<', Start::Less, Tok::Operator, Builtin::Less).heeds = Always;
    sign('>', Start::Greater, Tok::Operator, Builtin::Greater).heeds.add(InTemplateCandidate);
    sign('/', Start::Slash, Tok::Operator, Builtin::Divide);
    sign('+', Start::Operator, Tok::Operator, Builtin::Add);
    sign('-', Start::Operator, Tok::Minus, Builtin::Subtract);
    sign('*', Start::Operator, Tok::Star, Builtin::Multiply);
    sign('%', Start::Operator, Tok::Operator, Builtin::Remainder);
    sign('&', Start::Operator, Tok::Amp, Builtin::And);
    sign('|', Start::Operator, Tok::Operator, Builtin::Or);
    sign('^', Start::Operator, Tok::Operator, Builtin::Xor);
  }

  consteval ByteClass& at(char c) { return table[static_cast<u8>(c)]; }
  // What matters to the search for template lists, and to nothing else here.
  consteval ByteClass& bracket(char c, Start start, Tok kind) {
    return at(c) = {.kind = kind, .start = start, .heeds = Cue::InTemplateCandidate};
  }
  consteval ByteClass& sign(char c, Start start, Tok kind, Builtin op) {
    return at(c) = {kind, op, false, 0, start, Cue::BeforeOperator, {Cue::Always, Cue::BeforeOperator}};
  }
};

inline constexpr ByteClasses kByteClasses;

inline const ByteClass& classOf(char c) { return kByteClasses.table[static_cast<u8>(c)]; }

}  // namespace umber
