// A hole stands for text that is not known, such as a template's `${…}`. It is read, with the letters and
// digits that touch it, as one identifier that has no symbol. So the grammar takes it wherever a name
// can stand, and the parser asks what else it may be only where a name cannot.
#pragma once

#include "lang/symbols.h"
#include "syntax/token.h"

namespace umber {

struct Holes {
  Slice<const Span> ranges;  // In order. None is empty, and no two overlap.
  Slice<const Str> names;    // Declared at module scope, by text that is not there.

  bool empty() const { return ranges.empty() && names.empty(); }
};

// Before lexing. Overwrites each hole in the lexer's copy of the text, and any number that it is part of,
// with letters.
void fillHoles(char* text, Slice<const Span> ranges);
// After lexing. Takes the symbol from each word that has a hole in it, or that is one of WGSL's own and
// is declared outside.
void markHoles(Slice<Token> tokens, const Holes& holes, const SymbolTable& symbols);

}  // namespace umber
