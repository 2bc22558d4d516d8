// What the files in test/wgsl cannot say: invisible characters, limits, and the shape of the tree.
#include <gtest/gtest.h>

#include <random>
#include <string>

#include "diag/suggest.h"
#include "sema/analyze.h"
#include "syntax/lex/unicode.h"

namespace umber {
namespace {

using namespace std::string_literals;

std::string repeat(const std::string& text, u32 count) {
  std::string result;
  for (u32 i = 0; i < count; i++) result += text;
  return result;
}

class Parsing : public testing::Test {
 protected:
  // The codes of the errors, separated by spaces.
  std::string errorsOf(const std::string& source, const Holes& holes = {}) {
    arena_.reset();
    source_ = source;
    Diagnostics diagnostics;
    tree_ = &analyze(source_, {.holes = holes}, diagnostics).tree;
    std::string codes;
    for (const Diagnostic& diagnostic : diagnostics.finish()) {
      if (diagnostic.severity != Severity::Error) continue;
      EXPECT_TRUE(diagnostic.span.start <= diagnostic.span.end && diagnostic.span.end <= source.size())
          << source;
      codes += (codes.empty() ? "" : " ") + std::string(kCodeNames[diagnostic.code]);
    }
    return codes;
  }

  const Expr* findExpr(ExprKind kind) const {
    for (const ExprId id : tree_->exprs.ids()) {
      if ((*tree_)[id].kind == kind) return &(*tree_)[id];
    }
    return nullptr;
  }

  Arena arena_;
  ArenaScope scope_{arena_};
  std::string source_;
  const Tree* tree_ = nullptr;
};

TEST_F(Parsing, EveryLineBreakEndsAComment) {
  for (const char* lineBreak : {"\n", "\v", "\f", "\r", "\u0085", "\u2028", "\u2029"}) {
    EXPECT_EQ(errorsOf("// note"s + lineBreak + "const_assert false;"), "assertion-failed");
  }
  for (const char* other : {"\t", "\u00a0", "\u2027", "\u200e"}) {
    EXPECT_EQ(errorsOf("// note"s + other + "const_assert false;"), "");
  }
}

TEST_F(Parsing, OnlyPatternWhiteSpaceIsBlank) {
  EXPECT_EQ(errorsOf("const\u200e\u200f\u0085\u2028a = 1;"), "");
  for (const char* space : {"\u00a0", "\u200b", "\u3000", "\ufeff"}) {
    EXPECT_EQ(errorsOf("const"s + space + "a = 1; const b = a;"), "invalid-character");
  }
}

TEST_F(Parsing, NulAndBrokenUtf8AreErrors) {
  for (const std::string& source :
       {"// \0"s, "/* \0 */"s, "const a = 1;\0"s, "const a\xff = 1;"s, "const a\xe2"s}) {
    EXPECT_EQ(errorsOf(source), "invalid-character");
  }
}

TEST_F(Parsing, IdentifiersFollowUnicode14) {
  EXPECT_EQ(xidClassOf(0xaa), XidClass::Start);
  EXPECT_EQ(xidClassOf(0xb7), XidClass::Continue);
  EXPECT_EQ(xidClassOf(0xd7), XidClass::None);
  EXPECT_EQ(xidClassOf(0x1e290), XidClass::Start);  // Toto, new in 14.
  EXPECT_EQ(xidClassOf(0x11f04), XidClass::None);   // Kawi, new in 15.
  EXPECT_EQ(xidClassOf(0xe01ef), XidClass::Continue);
  EXPECT_EQ(xidClassOf(0x10ffff), XidClass::None);
}

TEST_F(Parsing, NamesThatDifferInOneByteAreDifferent) {
  std::string source;
  for (u32 length = 1; length <= 40; length++) {
    for (u32 position = 0; position < length; position++) {
      source += "const " + std::string(length, 'x').replace(position, 1, "y") + " = 1;\n";
    }
  }
  EXPECT_EQ(errorsOf(source), "");
}

TEST_F(Parsing, NestingIsLimitedAndChainsAreNot) {
  const auto blocks = [](u32 depth) { return "fn f() " + repeat("{", depth) + repeat("}", depth); };
  EXPECT_EQ(errorsOf(blocks(limits::kStatementDepth)), "");
  EXPECT_EQ(errorsOf(blocks(limits::kStatementDepth + 1)), "limit-exceeded");
  EXPECT_EQ(errorsOf("const a = " + repeat("(", 100'000) + "1;"), "limit-exceeded");
  EXPECT_EQ(errorsOf("alias T = " + repeat("array<", 100'000) + "f32" + repeat(">", 100'000) + ";"),
            "limit-exceeded");
  EXPECT_EQ(errorsOf("const a = array(" + repeat("1 ", 30'000) + ");"), "expected-token");
  EXPECT_EQ(errorsOf("const a = " + repeat("~", 20'000) + "1" + repeat(" + 1", 20'000) + ";"), "");
  EXPECT_EQ(errorsOf("fn f() { if true {}" + repeat(" else if true {}", 20'000) + "}"), "");
}

TEST_F(Parsing, HalfTypedTextKeepsItsNodes) {
  EXPECT_EQ(errorsOf("fn f(v: vec2f) { let a = v."), "expected-token");
  ASSERT_NE(findExpr(ExprKind::Member), nullptr);
  EXPECT_FALSE(exists(findExpr(ExprKind::Member)->member()));

  EXPECT_EQ(errorsOf("fn f(v: vec2f) { let a = max(v, \n}"), "expected-token");
  ASSERT_NE(findExpr(ExprKind::Call), nullptr);
  EXPECT_EQ(findExpr(ExprKind::Call)->argumentCount, 2);
}

TEST_F(Parsing, AnyRunOfTokensGivesATreeInPostorder) {
  std::vector<Str> words;
  for (const Str word :
       UMBER_NAMES(UMBER_KEYWORDS(UMBER_SPELLING) "a", "f32", "float", "void", "do", "define", "1", "1x", "#",
                   "@", ".", ",", ":", ";", "?", "->", "(", ")", "[", "]", "{", "}", "<", ">", "=",
                   "+=", "++", "--", "&&", "*", "location")) {
    words.push_back(word);
  }
  words.emplace_back("\n");
  std::mt19937 random(1);
  for (u32 round = 0; round < 5000; round++) {
    std::string source = round % 2 == 0 ? "fn f() { " : "";
    for (u32 count = random() % 16; count > 0; count--) source.append(words[random() % words.size()]) += ' ';
    const auto at = static_cast<u32>(random() % (source.size() + 1));
    const Span hole[] = {{at, at + 1}};
    errorsOf(source, round % 3 == 0 && at < source.size() ? Holes{.ranges = hole} : Holes{});
    for (const ExprId id : tree_->exprs.ids()) {
      const Expr& expr = (*tree_)[id];
      ASSERT_TRUE(exists(expr.first) && expr.first <= id) << source;
      ASSERT_TRUE(expr.span.start <= expr.span.end && expr.span.end <= source.size()) << source;
    }
  }
}

TEST_F(Parsing, SuggestionsPreferTheSmallestSlip) {
  const auto suggest = [](Str written, NameList names) {
    Suggester suggester(written);
    suggester.consider(names);
    return suggester.best();
  };
  EXPECT_EQ(suggest("read_Write", UMBER_NAMES("read_writer", "readwrite")), "readwrite");
  EXPECT_EQ(suggest("lenght", UMBER_NAMES("height", "length")), "length");
  EXPECT_EQ(suggest("pos", UMBER_NAMES("position")), "position");
  EXPECT_EQ(suggest("pos", UMBER_NAMES("position", "post")), "post");
  EXPECT_EQ(suggest("uv", UMBER_NAMES("u", "ui")), "");
  EXPECT_EQ(suggest("shadow", UMBER_NAMES("window")), "");
}

}  // namespace
}  // namespace umber
