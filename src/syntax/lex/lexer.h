#pragma once

#include "diag/diagnostics.h"
#include "syntax/holes.h"
#include "syntax/tokens.h"

namespace umber {

struct Lexed {
  Tokens tokens;
  i32 unclosedBraces = 0;  // How many more `{` than `}` there are.
  bool cutShort = false;   // The text may go on, but an error kept the lexer from reading it.
};

// Splits the text into tokens, interns its words and finds its template lists.
Lexed tokenize(Str source, SymbolTable& symbols, Diagnostics& diagnostics, const Holes& holes = {});

}  // namespace umber
