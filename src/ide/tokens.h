// The tokens of a text, and what can be told of a place from them alone.
#pragma once

#include "base/id.h"
#include "base/name_list.h"
#include "diag/span.h"

namespace umber::ide {

// None has no text. It stands before the first token and after the last.
enum class TokenId : u32 { None };

constexpr TokenId before(TokenId token) { return static_cast<TokenId>(max(index(token), 1U) - 1); }
constexpr TokenId after(TokenId token) { return static_cast<TokenId>(index(token) + 1); }

// A bracket that is still open at some place.
struct Bracket {
  TokenId token;
  char kind;   // One of ( [ { and, for a template list, <.
  u32 commas;  // Directly inside it, so far.
  // The word that it belongs to: a function, an attribute, a type generator, or a keyword such as `if`.
  // For a brace, the first word of its statement or declaration.
  TokenId head;
};

// Where a place lies in the text's nesting.
struct Nesting {
  Vec<Bracket> open;  // Outermost first.
  TokenId lead;       // The first token of the statement or declaration, after its attributes.
  TokenId previous;   // The last token before the place that is not part of an attribute.
};

class TokenView {
 public:
  explicit TokenView(Str source);

  IdRange<TokenId> ids() const { return spans_.ids(); }
  Span span(TokenId token) const { return index(token) < spans_.size() ? spans_[token] : Span{}; }
  Str text(TokenId token) const { return span(token).in(source_); }
  bool is(TokenId token, Str spelling) const { return text(token) == spelling; }
  bool isOneOf(TokenId token, NameList spellings) const;
  bool isWord(TokenId token) const;
  bool isNumber(TokenId token) const;

  // The last token that starts before the offset.
  TokenId lastBefore(u32 offset) const;
  // The identifier or keyword that a cursor touches, if any.
  TokenId wordAt(u32 offset) const;
  bool isInComment(u32 offset) const;
  // Whether a word is a context-dependent name other than a member's. #context-dependent-names
  bool isContextual(TokenId word) const;

  // Right after the token `last`.
  Nesting nestingAfter(TokenId last) const;

 private:
  bool opensTemplateList(TokenId token) const;

  Str source_;
  IdVec<TokenId, Span> spans_;
};

}  // namespace umber::ide
