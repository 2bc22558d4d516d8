// What later stages can ask of the tokens that the tree keeps.
#include <gtest/gtest.h>

#include <string>

#include "syntax/lex/lexer.h"
#include "syntax/parse.h"

namespace umber {
namespace {

class KeptTokens : public testing::Test {
 protected:
  const Tokens& read(Str source) {
    Diagnostics diagnostics;
    tree_ = parse(source, *make<SymbolTable>(), diagnostics);
    return tree_.tokens;
  }
  Span spanOf(Str text) const {
    const auto start = static_cast<u32>(tree_.tokens.source().find(text));
    return {start, start + static_cast<u32>(text.size())};
  }
  // The texts of tokens or comments, with a bar after each.
  template <class List>
  std::string spell(const List& list) const {
    std::string text;
    for (const auto& item : list) text.append(item.span.in(tree_.tokens.source())) += '|';
    return text;
  }

  Arena arena_;
  ArenaScope scope_{arena_};
  Tree tree_;
};

TEST_F(KeptTokens, AreFoundByPlace) {
  const Tokens& tokens = read("const ab /* = */ = array<i32, 1>(1--2);");
  EXPECT_EQ(spell(tokens), "const|ab|=|array|<|i32|,|1|>|(|1|--|2|)|;|");
  EXPECT_EQ(spell(tokens.in(spanOf("b /* = */ = arr"))), "ab|=|array|");
  EXPECT_EQ(spell(tokens.in(spanOf("/* = */"))), "");
  EXPECT_EQ(tokens.find(Tok::Equal, {0, 30})->span.start, spanOf("= array").start);
  EXPECT_EQ(tokens.find(Tok::Colon, {0, 30}), tokens.end());
  EXPECT_EQ(tokens.textOf(tokens.before(spanOf("*/").start)), "ab");
  EXPECT_EQ(tokens.before(0)->kind, Tok::End);
  EXPECT_EQ(tokens.textOf(closerOf(tokens.from(spanOf("<").start))), ">");
}

TEST_F(KeptTokens, AreTheLexersWhateverWasRepaired) {
  const Str source =
      "fun f(loop: f32) => f32 { float3 a = float3(loop); if a.x =< 1 {} elif true {} else a.y {} }";
  const Tokens& kept = read(source);
  Diagnostics diagnostics;
  const Tokens fresh = tokenize(source, *make<SymbolTable>(), diagnostics).tokens;
  ASSERT_EQ(spell(kept), spell(fresh));
  for (u32 i = 0; i < fresh.size(); i++) {
    EXPECT_EQ(kept.begin()[i].kind, fresh.begin()[i].kind);
    if (isWord(fresh.begin()[i].kind)) {
      EXPECT_EQ(kept.begin()[i].symbol(), fresh.begin()[i].symbol());
    }
  }
}

TEST_F(KeptTokens, TellGroupingFromCalls) {
  const Tokens& tokens = read("const a = f(((x)) ) + g<h>(y);");
  EXPECT_EQ(tokens.withParentheses(spanOf("x")).in(tokens.source()), "((x))");
  EXPECT_EQ(tokens.withParentheses(spanOf("y")).in(tokens.source()), "y");
}

TEST_F(KeptTokens, HaveCommentsBetweenThem) {
  const Tokens& tokens = read("// a /*\r\n\r\nconst /* b /* c */ */ /**/ x = 1; /* open");
  EXPECT_EQ(spell(tokens.commentsIn({0, ~0U})), "// a /*|/* b /* c */ */|/**/|/* open|");
  EXPECT_EQ(spell(tokens.commentsBefore(tokens.begin() + 1)), "/* b /* c */ */|/**/|");
  EXPECT_EQ(spell(tokens.commentsIn(spanOf("x = 1;"))), "");
  EXPECT_FALSE(tokens.commentsBefore(tokens.end()).back().isClosed);
  EXPECT_EQ(tokens.lineBreaksIn({0, spanOf("const").start}), 2U);
}

}  // namespace
}  // namespace umber
