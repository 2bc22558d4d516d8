#include "syntax/lex/hole_words.h"

#include "base/hash.h"
#include "syntax/lex/byte_scan.h"

namespace umber {
namespace {

constexpr char kFiller = 'Q';  // No word of WGSL's has one.

UMBER_COLD u32 startOfWord(const char* text, u32 end) {
  while (end > 0 && continuesWord(text[end - 1])) end--;
  return end;
}

// Takes in the rest of a number, as in `1.${x}`, `1e-${x}` and `${x}.0`.
UMBER_COLD Span widenOverNumber(const char* text, Span hole) {
  for (u32 start = startOfWord(text, hole.start);;) {
    if (isDigit(text[start])) hole.start = start;
    if (start < 2) break;
    const char joint = text[start - 1];
    const bool isSign = (joint == '-' || joint == '+') && (text[start - 2] | 0x20) == 'e';
    start = startOfWord(text, start - 1);
    if (!(joint == '.' || isSign) || !isDigit(text[start])) break;
  }
  if (text[hole.end] == '.' && (isDigit(text[hole.end + 1]) || !continuesWord(text[hole.end + 1])))
    hole.end++;
  return hole;
}

}  // namespace

UMBER_COLD void fillHoles(char* text, Slice<const Span> ranges) {
  for (const Span range : ranges) std::memset(text + range.start, kFiller, range.size());
  u32 filled = 0;
  for (const Span range : ranges) {
    // Each looks back no further than the last, which keeps a long run of them linear.
    const Span hole = widenOverNumber(text + filled, {max(range.start, filled) - filled, range.end - filled});
    std::memset(text + filled + hole.start, kFiller, hole.size());
    filled = range.end - 1;
  }
}

UMBER_COLD void markHoles(Slice<Token> tokens, const Holes& holes, const SymbolTable& symbols) {
  IntMap outside;
  for (const Str name : holes.names) outside[index(symbols.find(name))] = 1;
  const auto knownBytes = [](u32 from, u32 to) {
    return static_cast<u8>(from < to ? min(to - from, 255U) : 0);
  };
  const Span* range = holes.ranges.begin();
  for (Token& token : tokens) {
    if (token.kind != Tok::Identifier) continue;
    const Span word = token.span;
    while (range != holes.ranges.end() && range->end <= word.start) range++;
    if (range != holes.ranges.end() && range->start < word.end) {
      token.knownHead = knownBytes(word.start, range->start);
      while (range + 1 != holes.ranges.end() && range[1].start < word.end) range++;
      token.knownTail = knownBytes(range->end, word.end);
      token.storedSymbol = Symbol::None;
    } else if (index(token.symbol()) < kFirstUserSymbol && outside.get(index(token.symbol())) != 0 &&
               !TokSet(Tok::Dot, Tok::At).has((&token)[-1].kind) && (&token)[1].kind != Tok::Colon) {
      token.knownHead = token.knownTail = knownBytes(word.start, word.end);
      token.storedSymbol = Symbol::None;
    }
  }
}

}  // namespace umber
