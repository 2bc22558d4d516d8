// What the tokens around a mistake, and their layout, say of what was meant. Nothing here moves the cursor.
#pragma once

#include "syntax/grammar/cursor.h"

namespace umber::repair {

// How many tokens a guess may look ahead, and how many bytes a fix may move.
inline constexpr u32 kLongestSearch = 2000;
inline constexpr TokSet kBraceOrEnd{Tok::LeftBrace, Tok::RightBrace, Tok::End};

Phrase textIn(const Cursor& p, const Span& span);
// What the first token of the innermost statement is taken for.
Tok statementKeyword(const Cursor& p);

bool startsLine(const Cursor& p, const Token* token);
bool startsLine(const Cursor& p);  // The current token.
// Of the line that the token is on.
u32 indentationOf(const Cursor& p, const Token* token);
u32 indentationOf(const Cursor& p);  // The current token's.
// Whether the next line with at most this indentation starts with a closing brace.
bool closesLater(const Cursor& p, u32 indentation);

// The token after the parenthesis that closes the one at `token`, if that is one.
const Token* afterParentheses(const Token* token);
// The token after a name and its template list, if `token` is a name.
const Token* afterType(const Token* token);
// Whether a `{` comes before the statement ends.
bool bodyFollows(const Cursor& p);
// Before the brace that follows a `for` header.
u32 semicolonsLeftInHeader(const Cursor& p);

// Whether it is one of WGSL's types, or of another language's.
bool namesType(const Cursor& p, const Token* token);
// Whether what seems wrong here may be right once the holes are filled.
bool isNearHole(const Cursor& p);

}  // namespace umber::repair
