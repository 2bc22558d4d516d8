#include "lang/math/elementary.h"

#include <gtest/gtest.h>

#include <cmath>
#include <random>

namespace umber {
namespace {

using Long = long double;

// Checks against the C library, at magnitudes from the smallest subnormal up to `limit`.
void expectWithin(double ulps, double (*ours)(double, double), Long (*reference)(Long, Long), double limit) {
  std::mt19937_64 random(1);
  const auto sample = [&] {
    const int spread = random() % 3 == 0 ? 1074 : random() % 2 == 0 ? 40 : 5;
    const int exponent = static_cast<int>(random() % (2 * spread)) - spread;
    const double magnitude = std::ldexp(1 + static_cast<double>(random() >> 12) * 0x1p-52, exponent);
    return random() % 2 == 0 ? magnitude : -magnitude;
  };
  int checked = 0;
  while (checked < 2000) {
    const double x = sample();
    const double y = sample();
    const Long exact = reference(x, y);
    if (std::fabs(x) > limit || std::isinf(y) || std::isnan(exact)) continue;
    checked++;
    const auto nearest = static_cast<double>(exact);
    if (ours(x, y) == nearest) continue;
    const double unit = std::nextafter(std::fabs(nearest), INFINITY) - std::fabs(nearest);
    ASSERT_LE(std::fabs(ours(x, y) - exact), ulps * unit) << std::hexfloat << "at " << x << ", " << y;
  }
}

#define UMBER_ACCURACY_TEST(name, ulps, limit)                      \
  TEST(Elementary, name) {                                          \
    expectWithin(                                                   \
        ulps, [](double x, double) { return elementary::name(x); }, \
        [](Long x, Long) { return std::name(x); }, limit);          \
  }

constexpr double kAny = 0x1.fffffffffffffp+1023;

UMBER_ACCURACY_TEST(exp, 1, kAny)
UMBER_ACCURACY_TEST(exp2, 1, kAny)
UMBER_ACCURACY_TEST(log, 1, kAny)
UMBER_ACCURACY_TEST(log2, 1, kAny)
UMBER_ACCURACY_TEST(sin, 1, 0x1p30)
UMBER_ACCURACY_TEST(cos, 1, 0x1p30)
UMBER_ACCURACY_TEST(tan, 1, 0x1p30)
UMBER_ACCURACY_TEST(asin, 1, 1)
UMBER_ACCURACY_TEST(acos, 1, 1)
UMBER_ACCURACY_TEST(sinh, 2, kAny)
UMBER_ACCURACY_TEST(cosh, 2, kAny)
UMBER_ACCURACY_TEST(tanh, 4, kAny)
UMBER_ACCURACY_TEST(asinh, 1, kAny)
UMBER_ACCURACY_TEST(acosh, 1, kAny)
UMBER_ACCURACY_TEST(atanh, 1, 1)

TEST(Elementary, atan2) {
  expectWithin(
      1, elementary::atan2, [](Long y, Long x) { return std::atan2(y, x); }, kAny);
}

TEST(Elementary, pow) {
  expectWithin(
      1, elementary::pow, [](Long x, Long y) { return x < 0 ? NAN : std::pow(x, y); }, kAny);
}

TEST(Elementary, WholeResultsAreExact) {
  for (int n = -1074; n < 1024; n++) {
    const double power = std::ldexp(1.0, n);
    ASSERT_EQ(elementary::exp2(n), power);
    ASSERT_EQ(elementary::log2(power), n);
    ASSERT_EQ(elementary::exponentOf(power), n + 1);
    ASSERT_EQ(elementary::ldexp(power, -n), 1);
  }
  for (int base = 1; base < 30; base++) {
    double power = 1;
    for (int n = 0; n < 10; n++, power *= base) ASSERT_EQ(elementary::pow(base, n), power);
  }
}

TEST(Elementary, SineOfAnyAngleIsBounded) {
  for (double x = 1; x < kAny; x *= 1.37) {
    ASSERT_LE(std::fabs(elementary::sin(x)), 1);
    ASSERT_TRUE(std::isfinite(elementary::tan(x)));
  }
}

}  // namespace
}  // namespace umber
