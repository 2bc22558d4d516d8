// Makes each hole an identifier, around a lexer that knows nothing of holes.
#pragma once

#include "lang/symbols.h"
#include "syntax/holes.h"
#include "syntax/token.h"

namespace umber {

// Before lexing. Overwrites each hole in the lexer's copy of the text, and any number that it is part of,
// with letters.
void fillHoles(char* text, Slice<const Span> ranges);
// After lexing. Takes the symbol from each word that has a hole in it, or that is one of WGSL's own and
// is declared outside.
void markHoles(Slice<Token> tokens, const Holes& holes, const SymbolTable& symbols);

}  // namespace umber
