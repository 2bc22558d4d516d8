#include "syntax/lex/lexer.h"

#include <gtest/gtest.h>

#include <string>

#include "lang/symbols.h"
#include "syntax/lex/byte_scan.h"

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
