#include "base/numbers.h"

#include <gtest/gtest.h>

#include <bit>
#include <cmath>
#include <cstdio>
#include <random>
#include <string>

namespace umber {
namespace {

class Numbers : public testing::Test {
 protected:
  static std::string shortest(double value, FloatFormat format = FloatFormat::F64) {
    Text text;
    addShortest(text, value, format);
    return std::string(text.str());
  }
  static std::string printed(double value, int decimals) {
    char buffer[900];
    std::snprintf(buffer, sizeof buffer, "%.*e", decimals, value);
    return buffer;
  }
  // Finite and positive, and every fifth one subnormal.
  double randomDouble() {
    const u64 bits = random_() % 0x7ff0'0000'0000'0000;
    return std::bit_cast<double>(random_() % 5 == 0 ? (bits >> (12 + random_() % 50)) + 1 : bits);
  }

  Arena arena_;
  ArenaScope scope_{arena_};
  std::mt19937_64 random_{1};
};

TEST_F(Numbers, ParsingAgreesWithTheCLibrary) {
  for (int i = 0; i < 5000; i++) {
    const std::string text = printed(randomDouble(), i % 50 == 0 ? 800 : i % 25);
    ASSERT_EQ(parseDecimal(text), std::strtod(text.c_str(), nullptr)) << text;
  }
}

TEST_F(Numbers, ADigitFarAwayBreaksATie) {
  const std::string tie = "9007199254740993." + std::string(100'000, '0');
  EXPECT_EQ(parseDecimal(tie), 9007199254740992.0);
  EXPECT_EQ(parseDecimal(tie + "1"), 9007199254740994.0);
}

TEST_F(Numbers, ParsingSaturatesAtBothEnds) {
  EXPECT_EQ(parseDecimal("1.7976931348623158e308"), largestFinite(FloatFormat::F64));
  EXPECT_TRUE(std::isinf(parseDecimal("1.7976931348623159e308")));
  EXPECT_TRUE(std::isinf(parseDecimal("1e99999999999999999999")));
  EXPECT_EQ(parseDecimal("2.5e-324"), 0x1p-1074);
  EXPECT_EQ(parseDecimal("2.4e-324"), 0);
  EXPECT_EQ(parseDecimal("0." + std::string(1000, '0') + "1e1001"), 1);
}

TEST_F(Numbers, PrintingReadsBackAndIsShortest) {
  for (int i = 0; i < 1000; i++) {
    const double value = randomDouble();
    const std::string text = shortest(value);
    ASSERT_EQ(std::strtod(text.c_str(), nullptr), value) << text;
    const size_t exponent = text.find('e');
    if (exponent == std::string::npos || exponent < 3) continue;
    ASSERT_NE(std::strtod(printed(value, static_cast<int>(exponent) - 3).c_str(), nullptr), value) << text;
  }
}

TEST_F(Numbers, PrintingIsLaidOutAsInJavaScript) {
  EXPECT_EQ(shortest(-0.25), "-0.25");
  EXPECT_EQ(shortest(1e20), "100000000000000000000");
  EXPECT_EQ(shortest(1e21), "1e+21");
  EXPECT_EQ(shortest(1e-6), "0.000001");
  EXPECT_EQ(shortest(1.5e-7), "1.5e-7");
  EXPECT_EQ(shortest(0.1F, FloatFormat::F32), "0.1");
  EXPECT_EQ(shortest(roundTo(FloatFormat::F16, 0.1), FloatFormat::F16), "0.1");
}

TEST_F(Numbers, EveryF16IsKeptAndWhatLiesBetweenIsCutTowardZero) {
  for (u16 bits = 0; bits < 0x7bff; bits++) {
    const double value = f16Value(bits);
    const double next = f16Value(bits + 1);
    ASSERT_EQ(f16Bits(-value), bits | 0x8000);
    ASSERT_EQ(roundTo(FloatFormat::F16, value), value);
    ASSERT_EQ(roundTo(FloatFormat::F16, (value + next) / 2), value);
  }
  EXPECT_EQ(roundTo(FloatFormat::F16, 65504), 65504);
  EXPECT_TRUE(std::isinf(roundTo(FloatFormat::F16, 65520)));
}

}  // namespace
}  // namespace umber
