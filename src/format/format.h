// The formatter. It changes only blankspace and trailing commas, and needs only the syntax to be right.
//
//   text ─ mask dialects, parse ─▶ tokens ─▶ atoms ─ statements, wrapping ─▶ LineWriter ─▶ text
#pragma once

#include "diag/diagnostics.h"
#include "syntax/holes.h"

namespace umber::formatting {

struct Style {
  Str indent = "  ";
  u32 width = 100;
  Str margin;  // Starts every line, as the host's indentation does in a template string.
};

// Reports why, and gives the source itself, if it cannot be formatted safely.
Str formatShader(Str source, const Style& style, const Holes& holes, Diagnostics& diagnostics);

}  // namespace umber::formatting
