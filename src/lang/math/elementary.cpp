// Plain Taylor series in twice the precision of a double. That is slower than fitted polynomials, but it
// is short, needs no tables, and makes results such as pow(10.0, 2.0) and log2(8.0) exact.
#include "lang/math/elementary.h"

#include <bit>

namespace umber::elementary {
namespace {

// The unevaluated sum of two doubles, of which `high` is the nearest double to the whole.
struct Wide {
  constexpr Wide(double first, double rest = 0) : parts{first, rest} {}
  double high() const { return parts[0]; }
  double low() const { return parts[1]; }

  // As a vector it travels in one register, which halves the code below.
  double parts __attribute__((vector_size(16)));
};

constexpr Wide kLn2{0x1.62e42fefa39efp-1, 0x1.abc9e3b39803fp-56};
constexpr Wide kHalfPi{0x1.921fb54442d18p+0, 0x1.1a62633145c07p-54};
// Enough for 64 bits in every series here.
constexpr u32 kTerms = 20;
// Below this, an odd function with slope 1 rounds to its argument. Above its inverse, 1 is lost in x * x.
constexpr double kTiny = 0x1p-28;

double magnitude(double x) { return __builtin_fabs(x); }

Wide exactSum(double a, double b) {
  const double sum = a + b;
  const double fromB = sum - a;
  return {sum, (a - (sum - fromB)) + (b - fromB)};
}

// The leading 26 bits, so that products of halves are exact. It overflows above 2^996.
double leadingHalf(double x) {
  const double spread = x * (0x1p27 + 1);
  return spread - (spread - x);
}

Wide operator-(Wide a) { return {-a.high(), -a.low()}; }

Wide operator+(Wide a, Wide b) {
  const Wide sum = exactSum(a.high(), b.high());
  return exactSum(sum.high(), sum.low() + (a.low() + b.low()));
}

Wide operator-(Wide a, Wide b) { return a + -b; }

Wide operator*(Wide a, Wide b) {
  const double a1 = leadingHalf(a.high());
  const double a2 = a.high() - a1;
  const double b1 = leadingHalf(b.high());
  const double b2 = b.high() - b1;
  const double product = a.high() * b.high();
  const double lost = a1 * b1 - product + a1 * b2 + a2 * b1 + a2 * b2;
  return exactSum(product, lost + (a.high() * b.low() + a.low() * b.high()));
}

Wide operator/(Wide a, Wide b) {
  const double quotient = a.high() / b.high();
  return exactSum(quotient, (a - b * quotient).high() / b.high());
}

Wide root(Wide x) {
  const double estimate = __builtin_sqrt(x.high());
  return estimate == 0 ? x : (x / estimate + estimate) * 0.5;
}

// The sum of term * ratio^n * power! / (power + 2n)!, which gives sin, cos, sinh and cosh.
Wide factorialSeries(Wide term, u32 power, Wide ratio) {
  Wide sum = term;
  for (; power < kTerms; power += 2) {
    term = term * ratio / ((power + 1) * (power + 2));
    sum = sum + term;
  }
  return sum;
}

// The sum of x * ratio^n / (2n + 1), which gives atan and atanh.
Wide harmonicSeries(Wide x, Wide ratio) {
  Wide sum = x;
  for (u32 n = 1; n < kTerms; n++) {
    x = x * ratio;
    sum = sum + x / (2 * n + 1);
  }
  return sum;
}

// e to the power scale * x, times 2 to the power `shift`.
double exponential(Wide scale, double x, i32 shift = 0) {
  const double estimate = scale.high() * x;
  if (magnitude(estimate) > 800) return estimate < 0 ? 0 : __builtin_inf();
  const Wide exponent = estimate == 0 ? 0 : scale * x;
  const double twos = __builtin_rint(estimate / kLn2.high());
  const Wide rest = exponent - kLn2 * twos;
  const Wide square = rest * rest;
  const Wide power = factorialSeries(1, 0, square) + factorialSeries(rest, 1, square);
  return ldexp(power.high(), static_cast<i32>(twos) + shift);
}

Wide logarithm(Wide x) {
  // Scaling leaves a fraction between the square roots of a half and of two.
  i32 twos = exponentOf(x.high());
  if (ldexp(x.high(), -twos) < 0.707) twos--;
  const Wide fraction{ldexp(x.high(), -twos), ldexp(x.low(), -twos)};
  const Wide z = (fraction - 1) / (fraction + 1);
  return harmonicSeries(z, z * z) * 2 + kLn2 * twos;
}

// The sine of x plus some quarter turns. WGSL asks for accuracy only within half a turn of zero; this
// keeps all of it up to 2^40, and treats an angle whose digits say nothing of its quadrant as zero.
Wide sine(double x, u32 quarters) {
  Wide rest = magnitude(x) < 0x1p62 ? x : 0;
  while (magnitude(rest.high()) > 0.79) {
    const double whole = __builtin_rint(rest.high() / kHalfPi.high());
    rest = rest - kHalfPi * whole;
    quarters += static_cast<u32>(static_cast<i64>(whole));
  }
  const bool isCosine = quarters % 2 == 1;
  const Wide value = factorialSeries(isCosine ? 1 : rest, isCosine ? 0 : 1, -(rest * rest));
  return quarters % 4 < 2 ? value : -value;
}

// The angle of a point whose larger coordinate is near 1.
double angleOf(Wide y, Wide x) {
  const Wide rise = y.high() < 0 ? -y : y;
  const Wide run = x.high() < 0 ? -x : x;
  const bool isSteep = rise.high() > run.high();
  Wide slope = rise.high() == 0 ? 0 : isSteep ? run / rise : rise / run;
  // Two halvings of the angle bring the slope under 0.2.
  for (u32 i = 0; i < 2; i++) slope = slope / (root(slope * slope + 1) + 1);
  Wide angle = harmonicSeries(slope, -(slope * slope)) * 4;
  if (isSteep) angle = kHalfPi - angle;
  if (x.high() < 0) angle = kHalfPi * 2 - angle;
  return __builtin_copysign(angle.high(), y.high());
}

Wide otherLeg(double leg) { return root(1 - Wide(leg) * leg); }

// log(x + sqrt(x * x + offset)), for a positive x.
double area(double x, double offset) {
  return (x > 1 / kTiny ? logarithm(x) + kLn2 : logarithm(root(Wide(x) * x + offset) + x)).high();
}

}  // namespace

i32 exponentOf(double x) {
  if (x == 0) return 0;
  const auto field = static_cast<i32>(std::bit_cast<u64>(x) >> 52 & 0x7ff);
  return field == 0 ? exponentOf(x * 0x1p64) - 64 : field - 1022;
}

double ldexp(double x, i64 exponent) {
  // In steps that a double can hold. The odd part goes first, so that only the last step rounds.
  constexpr i32 kStep = 1000;
  auto left = static_cast<i32>(max<i64>(-3 * kStep, min<i64>(exponent, 3 * kStep)));
  for (i32 step = left % kStep; left != 0; step = left < 0 ? -kStep : kStep) {
    x *= std::bit_cast<double>(static_cast<u64>(step + 1023) << 52);
    left -= step;
  }
  return x;
}

double exp(double x) { return exponential(1, x); }
double exp2(double x) { return exponential(kLn2, x); }
double log(double x) { return logarithm(x).high(); }
double log2(double x) { return (logarithm(x) / kLn2).high(); }
double pow(double x, double y) { return x == 0 ? 0 : exponential(logarithm(x), y); }

double sin(double x) { return sine(x, 0).high(); }
double cos(double x) { return sine(x, 1).high(); }
double tan(double x) { return (sine(x, 0) / sine(x, 1)).high(); }
double asin(double x) { return magnitude(x) < kTiny ? x : angleOf(x, otherLeg(x)); }
double acos(double x) { return angleOf(otherLeg(x), x); }

double atan2(double y, double x) {
  if (magnitude(y) < x * kTiny) return y / x;
  const i32 twos = exponentOf(max(magnitude(y), magnitude(x)));
  return angleOf(ldexp(y, -twos), ldexp(x, -twos));
}

double sinh(double x) {
  if (magnitude(x) < 1) return factorialSeries(x, 1, Wide(x) * x).high();
  return exponential(1, x, -1) - exponential(-1, x, -1);
}

double cosh(double x) { return exponential(1, x, -1) + exponential(-1, x, -1); }
double tanh(double x) { return magnitude(x) > 20 ? __builtin_copysign(1, x) : sinh(x) / cosh(x); }

double asinh(double x) { return magnitude(x) < kTiny ? x : __builtin_copysign(area(magnitude(x), 1), x); }

double acosh(double x) { return area(x, -1); }

double atanh(double x) {
  return magnitude(x) < kTiny ? x : logarithm((Wide(1) + x) / (Wide(1) - x)).high() / 2;
}

}  // namespace umber::elementary
