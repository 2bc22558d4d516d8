#include "syntax/lex/lexer.h"

#include <gtest/gtest.h>

#include <string>

#include "lang/symbols.h"
#include "syntax/lex/byte_scan.h"
#include "syntax/lex/number_literal.h"

namespace umber {
namespace {

class Lexing : public testing::Test {
 protected:
  // Each token's kind and text, and the text of its symbol.
  std::string tokensOf(const std::string& source) {
    Diagnostics diagnostics;
    SymbolTable symbols;
    std::string listed;
    const Tokens tokens = tokenize(source, symbols, diagnostics).tokens;
    for (const Token& token : tokens) {
      listed += std::to_string(index(token.kind)) + ":" + std::string(tokens.textOf(&token)) + " ";
      if (isWord(token.kind)) {
        EXPECT_EQ(symbols.text(token.symbol()), tokens.textOf(&token));
      }
    }
    return listed;
  }

  Arena arena_;
  ArenaScope scope_{arena_};
};

TEST_F(Lexing, TokensAreTheSameWhereverAWindowEnds) {
  const std::string source = "let größe_2: array<vec2<f32>,2>= a>>=1.5e-3f /* x /* y */ */ _ _é->" +
                             std::string(kWindowBytes, 'w') + " " + std::string(3 * kWindowBytes, 'w') +
                             "é<(b>c)> return<d> .5 e.f++ // g\n&&h";
  const std::string expected = tokensOf(source);
  EXPECT_NE(expected.find(":größe_2 "), std::string::npos);
  EXPECT_NE(expected.find(":1.5e-3f "), std::string::npos);
  for (u32 shift = 1; shift <= 2 * kWindowBytes; shift++) {
    EXPECT_EQ(tokensOf(std::string(shift, ' ') + source), expected) << shift;
  }
}

TEST_F(Lexing, PlainNumbersReadAsAnyOtherDoes) {
  u32 plain = 0;
  for (const std::string whole : {"0", "00", "07", "1", "16777217", "999999999", "4294967296"}) {
    for (const std::string fraction : {"", ".", ".1", ".000001", ".30000000000004", ".1234567890123456"}) {
      for (const std::string suffix : {"", "f", "h", "u", "i", "uf", "ff", "e2", "x1"}) {
        std::string text = whole;
        const size_t size = text.append(fraction).append(suffix).size();
        text.append(kScanPadding, '\0');
        const Constant* const value = plainNumber(text.data(), text.data() + size);
        if (!value) continue;
        plain++;
        Diagnostics diagnostics;
        const NumberLiteral expected = readNumber(text.data(), text.data(), diagnostics);
        ASSERT_TRUE(diagnostics.list().empty()) << text;
        EXPECT_EQ(value->type, expected.value->type) << text;
        EXPECT_EQ(value->asInteger(), expected.value->asInteger()) << text;
      }
    }
  }
  EXPECT_GT(plain, 50U);
}

TEST_F(Lexing, WordsThatDifferInOneByteAreDifferentSymbols) {
  SymbolTable symbols;
  const u32 before = symbols.size();
  std::vector<std::string> words;
  for (u32 size = 1; size <= 4 * SymbolTable::kHeadBytes; size++) {
    for (u32 at = 0; at < size; at++) words.push_back(std::string(size, 'q').replace(at, 1, "Q"));
  }
  for (const std::string& word : words) symbols.intern(word);
  EXPECT_EQ(symbols.size(), before + words.size());
  for (const std::string& word : words) EXPECT_EQ(symbols.text(symbols.find(word)), word);
}

}  // namespace
}  // namespace umber
