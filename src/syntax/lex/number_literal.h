// #numeric-literals
#pragma once

#include "diag/diagnostics.h"
#include "lang/constant.h"

namespace umber {

struct NumberLiteral {
  const char* end;
  const Constant* value;  // Null if it was reported.
};

// Reads the literal at `start`, which is a digit or a point before one. `text` is the padded source.
NumberLiteral readNumber(const char* text, const char* start, Diagnostics& diagnostics);
// Nearly every literal is a few decimal digits, which need no checks. Null for any other. It starts with a
// digit, and ends at `end`.
const Constant* plainNumber(const char* start, const char* end);

}  // namespace umber
