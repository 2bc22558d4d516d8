#include "diag/line_index.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <random>

namespace umber {

// Random texts put every kind of character and line break across the checkpoints.
TEST(LineIndex, AgreesWithCountingWhileWriting) {
  struct Piece {
    Str text;
    u32 units;
    bool breaksLine;
  };
  constexpr Piece kPieces[] = {
      {"a", 1, false},     {"\t", 1, false},    {"é", 1, false},    {"Å", 1, false}, {"\u3028", 1, false},
      {"😀", 2, false},     {"\n", 1, true},     {"\r\n", 2, true},  {"\v", 1, true}, {"\f", 1, true},
      {"\u0085", 1, true}, {"\u2028", 1, true}, {"\u2029", 1, true}};
  Arena arena;
  const ArenaScope scope(arena);
  std::mt19937 random(1);
  std::string source;
  std::vector<std::pair<u32, Position>> expected;
  for (Position at{0, 1, 1}; source.size() < 20'000;) {
    expected.emplace_back(source.size(), at);
    const Piece& piece = kPieces[random() % std::size(kPieces)];
    source += piece.text;
    at = {at.offset + piece.units, at.line + piece.breaksLine,
          piece.breaksLine ? 1 : at.column + piece.units};
  }
  std::ranges::shuffle(expected, random);

  LineIndex lines(source);
  for (const auto& [byte, position] : expected) {
    const Position actual = lines.positionOf(byte);
    ASSERT_EQ(std::tie(actual.offset, actual.line, actual.column),
              std::tie(position.offset, position.line, position.column));
    if (byte < 1000) {
      ASSERT_EQ(lines.byteOffsetOf(position.offset), byte);
    }
  }
}

TEST(LineIndex, TakesALoneCarriageReturnAsABreakAndStopsAtTheEnd) {
  Arena arena;
  const ArenaScope scope(arena);
  LineIndex lines("a\rb\r");
  EXPECT_EQ(lines.positionOf(2).line, 2U);
  EXPECT_EQ(lines.positionOf(99).line, 3U);
  EXPECT_EQ(lines.byteOffsetOf(99), 4U);
}

}  // namespace umber
