#include "syntax/parse.h"

#include "base/pinned.h"
#include "syntax/repair/repairs.h"

namespace umber {

Tree parse(Str source, SymbolTable& symbols, Diagnostics& diagnostics, const Holes& holes) {
  const Lexed lexed = tokenize(source, symbols, diagnostics, holes);
  Pinned<Parser> parser(lexed, symbols, diagnostics, !holes.ranges.empty());
  Parser& p = *parser;
  if (lexed.cutShort) repair::excuseRest(p, lexed.tokens.end()[-1].span.start);
  if (!holes.empty()) repair::allowForHoles(p, holes);
  parseTranslationUnit(p);
  return p.tree.finish();
}

}  // namespace umber
