// What preprocessors, naga_oil and WESL add to WGSL is hidden from the parser, and copied as it stands.
#pragma once

#include "syntax/tokens.h"

namespace umber::formatting {

// Text that stands between tokens as a comment does.
struct Aside {
  Span span;
  bool isDirective;  // It has its lines to itself.
};

// A text as long as the source. Asides are blank in it, and `a::b` or `#{N}` is one word.
struct Masked {
  Str text;
  Vec<Aside> asides;
  Vec<u32> groupBraces;  // Where `@if` has braces around declarations, which WGSL's grammar refuses.
};

// Alternative branches often parse only one at a time. Then the later ones become asides.
enum class Branches : u8 { All, First };

bool hasDialect(const Tokens& tokens);
Masked maskDialects(const Tokens& tokens, Branches branches);

}  // namespace umber::formatting
