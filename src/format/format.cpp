#include "format/format.h"

#include "format/statements.h"
#include "syntax/lex/lexer.h"
#include "syntax/parse.h"

namespace umber::formatting {
namespace {

// A text that has been through the parser.
struct Reading {
  Tokens tokens;
  Vec<Aside> asides;
  Diagnostics diagnostics;

  // The parser also reports extensions that it does not know, which are no fault of syntax.
  bool hasSyntaxErrors() {
    for (const Diagnostic& diagnostic : diagnostics.list()) {
      if (diagnostic.severity == Severity::Error && diagnostic.code != Code::UnknownExtension) return true;
    }
    return diagnostics.isFull();
  }
};

Reading readPlain(Str source, const Holes& holes) {
  Reading reading;
  reading.tokens = parse(source, *make<SymbolTable>(), reading.diagnostics, holes).tokens;
  return reading;
}

Tokens tokensOf(Str text, const Holes& holes) {
  Diagnostics ignored;
  return tokenize(text, *make<SymbolTable>(), ignored, holes).tokens;
}

// A hole in an aside is part of it.
Holes holesOutside(Slice<const Aside> asides, const Holes& holes) {
  Vec<Span> ranges;
  for (const Span range : holes.ranges) {
    while (!asides.empty() && asides[0].span.end <= range.start) asides = asides.from(1);
    if (asides.empty() || !asides[0].span.contains(range.start)) ranges.push(range);
  }
  return {ranges};
}

Reading readMasked(const Tokens& tokens, const Holes& allHoles, Branches branches) {
  const Masked masked = maskDialects(tokens, branches);
  const Holes holes = holesOutside(masked.asides, allHoles);
  const Slice<char> ungrouped = copySlice(Slice(masked.text.data(), static_cast<u32>(masked.text.size())));
  for (const u32 brace : masked.groupBraces) ungrouped[brace] = ' ';
  Reading reading = readPlain({ungrouped.data(), ungrouped.size()}, holes);
  if (!masked.groupBraces.empty()) reading.tokens = tokensOf(masked.text, holes);
  reading.asides = masked.asides;
  return reading;
}

Reading read(Str source, const Holes& holes) {
  const Reading plain = readPlain(source, holes);
  if ((!plain.diagnostics.hasErrors() && holes.empty()) || !hasDialect(plain.tokens)) return plain;
  Reading all = readMasked(plain.tokens, holes, Branches::All);
  return all.hasSyntaxErrors() ? readMasked(plain.tokens, holes, Branches::First) : all;
}

}  // namespace

Str formatShader(Str source, const Style& style, const Holes& holes, Diagnostics& diagnostics) {
  Reading reading = read(source, holes);
  if (reading.hasSyntaxErrors()) {
    diagnostics = reading.diagnostics;
    // They were worked out on the masked text.
    for (Diagnostic& diagnostic : diagnostics.list()) {
      if (reading.tokens.source().data() != source.data()) diagnostic.fixes.clear();
    }
    return source;
  }

  const Atoms atoms = makeAtoms(source, reading.tokens, reading.asides);
  if (!atoms.isBalanced) {
    diagnostics.error(Code::UnexpectedToken, atoms.list.back().span,
                      "the brackets do not pair up without the text of the holes");
    return source;
  }
  LineWriter writer(atoms, style);
  writeModule(atoms, writer);
  const Str formatted = writer.finish();
  if (formatted.size() <= limits::kSourceBytes) return formatted;
  diagnostics.error(Code::LimitExceeded, Span::nowhere(), "the formatted text would be longer than {} bytes",
                    limits::kSourceBytes);
  return source;
}

}  // namespace umber::formatting
