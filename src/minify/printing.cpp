#include "minify/printing.h"

#include "minify/spelling.h"
#include "syntax/lex/byte_scan.h"

namespace umber::minifying {
namespace {

bool isInWord(char c) { return continuesWord(c) || !isAscii(c); }

// Whether two tokens that end and start so would be read as others.
bool wouldFuse(char last, char first) {
  if (isInWord(last)) return isInWord(first);
  if (last == '-' || last == '&') return first == last;
  return (last == '/' && first == '*') || (last == '>' && first == '=');
}

// Whether a token can be left out, given the ones that remain around it.
bool isNeedless(Tok previous, Tok kind, Tok next, bool isInParentheses) {
  using enum Tok;
  switch (kind) {
    case Comma: return TokSet(Comma, RightParen, RightBrace, TemplateEnd, Colon, LeftBrace).has(next);
    case Colon: return next == LeftBrace || next == At;
    case Semicolon: return !isInParentheses && TokSet(End, Semicolon, LeftBrace, RightBrace).has(previous);
    default: return false;
  }
}

}  // namespace

Str print(const Module& module, const Draft& draft, Vec<Placement>* placements) {
  Vec<char> out;
  out.reserve(static_cast<u32>(module.source.size()));
  const auto write = [&out](Str text) {
    if (!out.empty() && wouldFuse(out.back(), text[0])) out.push(' ');
    for (const char c : text) out.push(c);
  };
  const auto remainingFrom = [&draft](u32 at) {
    while (at < draft.size() && draft.isDropped(at)) at++;
    return at;
  };

  Tok previous = Tok::End;
  i32 depth = 0;
  for (u32 at = remainingFrom(0), next = 0; at < draft.size(); at = next) {
    next = remainingFrom(at + 1);
    const Tok kind = draft.token(at).kind;
    if (isNeedless(previous, kind, draft.token(next).kind, depth > 0)) continue;
    const Str text = exists(draft[at].name) ? draft[draft[at].name].spelling : draft[at].text;
    write(text);
    if (placements) placements->push({at, out.size() - static_cast<u32>(text.size())});
    depth += (text[0] == '(') - (text[0] == ')');
    previous = kind;
  }
  for (const NameId id : draft.names()) {
    if (draft[id].isAliased)
      write(format("alias {}={};", draft[id].spelling, spellType(module.types, draft[id].type)));
  }
  return {out.data(), out.size()};
}

}  // namespace umber::minifying
