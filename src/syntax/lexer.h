#pragma once

#include "diag/diagnostics.h"
#include "syntax/token.h"

namespace umber {

// How many End tokens follow the text, so that looking ahead needs no bounds check.
inline constexpr u32 kLookahead = 4;

struct Tokens {
  // One End, then the tokens of the text, then kLookahead Ends.
  Slice<Token> list;
  i32 unclosedBraces = 0;  // How many more `{` than `}` there are.
  bool cutShort = false;   // The text may go on, but an error kept the lexer from reading it.
};

// Splits the text into tokens, interns its words and finds its template lists.
Tokens tokenize(Str source, SymbolTable& symbols, Diagnostics& diagnostics);

}  // namespace umber
