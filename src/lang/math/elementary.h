// The elementary functions. C libraries differ in the last bit, and these give the same on every
// platform. Arguments are finite and within the function's domain. Overflow gives infinity.
#pragma once

#include "base/basics.h"

namespace umber::elementary {

// The exponent that frexp gives: a non-zero x is at least half of 2 to this power, and less than all.
i32 exponentOf(double x);
double ldexp(double x, i64 exponent);

double exp(double x);
double exp2(double x);
double log(double x);
double log2(double x);
double pow(double x, double y);

double sin(double x);
double cos(double x);
double tan(double x);
double asin(double x);
double acos(double x);
double atan2(double y, double x);

double sinh(double x);
double cosh(double x);
double tanh(double x);
double asinh(double x);
double acosh(double x);
double atanh(double x);

}  // namespace umber::elementary
