#pragma once

#include "ide/document.h"

namespace umber::ide {

// The comments on the lines right above a declaration, or else the one at the end of its line, without
// their slashes and stars.
Str commentOn(const Document& document, DeclId decl);

// Whether no empty line parts two spans, of which `upper` comes first.
inline bool areNeighbours(const Tokens& tokens, Span upper, Span lower) {
  return tokens.lineBreaksIn({upper.end, lower.start}) <= 1;
}

inline bool endsLineOf(const Tokens& tokens, const Token* token, const Comment& comment) {
  return token->kind != Tok::End && tokens.lineBreaksIn({token->span.end, comment.span.start}) == 0;
}

}  // namespace umber::ide
