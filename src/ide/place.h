// What the tokens before a cursor say of its place. The tree cannot: it has no node for what is half typed.
// Where there is no such token, each of these gives an End.
#pragma once

#include "syntax/attribute.h"
#include "syntax/tokens.h"

namespace umber::ide {

inline constexpr TokSet kDeclaringKeywords{Tok::Var, Tok::Let,    Tok::Const, Tok::Override,
                                           Tok::Fn,  Tok::Struct, Tok::Alias};

inline const Token* previous(const Token* token) { return token->kind == Tok::End ? token : token - 1; }
// None unless the token is a word.
inline Symbol symbolOf(const Token* token) { return isWord(token->kind) ? token->symbol() : Symbol::None; }

// The identifier or keyword that a cursor touches.
const Token* wordAt(const Tokens& tokens, u32 offset);
bool isInComment(const Tokens& tokens, u32 offset);
// Whether a word is a context-dependent name other than a member's. #context-dependent-names
bool isContextual(const Tokens& tokens, const Token* word);
bool namesAttribute(const Tokens& tokens, const Token* word, AttributeKind kind);

// A bracket that is still open at some place.
struct Bracket {
  Tok kind;  // TemplateStart also for a `<` whose `>` is yet to be typed. End at module scope.
  const Token* opener;
  // The word that it belongs to: a function, an attribute, a type generator, or a keyword such as `if`.
  // For a brace, the start of its statement or declaration.
  const Token* head;
  u32 commas;  // Directly inside it, so far.
};

// These three are about the place right after the token `last`.
Bracket innermostBracket(const Token* last);
// The first token of the statement or declaration, after its attributes.
const Token* statementStart(const Token* last);
const Token* lastOutsideAttributes(const Token* last);

}  // namespace umber::ide
