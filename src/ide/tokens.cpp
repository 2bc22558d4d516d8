#include "ide/tokens.h"

#include "base/utf8.h"
#include "lang/symbols.h"
#include "syntax/lex/lexer.h"
#include "syntax/lex/unicode.h"

namespace umber::ide {

TokenView::TokenView(Str source) : source_(source) {
  spans_.add({});
  // The Module keeps no tokens, so they are read again.
  SymbolTable symbols;
  Diagnostics ignored;
  for (const Token& token : tokenize(source, symbols, ignored).tokens) spans_.add(token.span);
}

bool TokenView::isOneOf(TokenId token, NameList spellings) const { return spellings.has(text(token)); }

bool TokenView::isWord(TokenId token) const {
  const u8 first = span(token).size() == 0 ? 0 : static_cast<u8>(text(token)[0]);
  return first == '_' || first >= 0x80 || ((first | 0x20) >= 'a' && (first | 0x20) <= 'z');
}

bool TokenView::isNumber(TokenId token) const {
  const Str spelling = text(token);
  return !spelling.empty() &&
         ((spelling[0] >= '0' && spelling[0] <= '9') || (spelling[0] == '.' && spelling.size() > 1));
}

TokenId TokenView::lastBefore(u32 offset) const {
  u32 low = 0;
  for (u32 high = spans_.size(); high - low > 1;) {
    const u32 middle = (low + high) / 2;
    (spans_[static_cast<TokenId>(middle)].start < offset ? low : high) = middle;
  }
  return static_cast<TokenId>(low);
}

TokenId TokenView::wordAt(u32 offset) const {
  const TokenId last = lastBefore(offset);
  if (isWord(last) && offset <= span(last).end) return last;
  return isWord(after(last)) && span(after(last)).start == offset ? after(last) : TokenId::None;
}

bool TokenView::isInComment(u32 offset) const {
  u32 depth = 0;
  bool inLineComment = false;
  for (u32 at = span(lastBefore(offset)).end; at < offset; at++) {
    const Str rest = {source_.data() + at, offset - at};
    if (inLineComment) {
      inLineComment = !isLineBreak(decodeUtf8(rest).value);
    } else if (rest.starts_with("/*")) {
      depth++;
      at++;
    } else if (depth > 0 && rest.starts_with("*/")) {
      depth--;
      at++;
    } else {
      inLineComment = depth == 0 && rest.starts_with("//");
    }
  }
  return inLineComment || depth > 0;
}

bool TokenView::isContextual(TokenId word) const {
  if (is(before(word), "@")) return true;
  // No attribute has more names than this, and no directive needs more.
  constexpr u32 kLongestList = 64;
  TokenId first = word;
  for (u32 i = 0; i < kLongestList && isOneOf(before(first), UMBER_NAMES(",", ".")); i++)
    first = before(before(first));
  const TokenId opener = before(first);
  if (!is(opener, "(")) return isOneOf(opener, UMBER_NAMES("enable", "requires"));
  const TokenId head = before(opener);
  return is(head, "diagnostic") ||
         (is(before(head), "@") && isOneOf(head, UMBER_NAMES("builtin", "interpolate")));
}

// The lexer's own answer needs the closing `>`, which may not have been typed yet.
bool TokenView::opensTemplateList(TokenId token) const {
  constexpr NameList kGenerators =
      UMBER_NAMES("var", "bitcast", "bufferView", "bufferArrayView", UMBER_TYPE_NAMES(UMBER_SPELLING));
  return is(token, "<") && isOneOf(before(token), kGenerators) && !is(before(before(token)), ".");
}

Nesting TokenView::nestingAfter(TokenId last) const {
  Nesting nesting{{}, TokenId::None, TokenId::None};
  Vec<Bracket>& open = nesting.open;
  const auto innermost = [&] { return open.empty() ? '\0' : open.back().kind; };
  // What was left open inside a statement ends with it.
  const auto closeStatement = [&] {
    while (!open.empty() && innermost() != '{') open.pop();
    nesting.lead = TokenId::None;
  };
  Bracket closed{};
  TokenId closedAt = TokenId::None;
  TokenId beforeAttribute = TokenId::None;

  for (const TokenId token : IdRange<TokenId>{TokenId{1}, after(last)}) {
    const TokenId previous = before(token);
    if (is(token, "@")) beforeAttribute = nesting.previous;
    if (is(token, "@") || (is(previous, "@") && isWord(token))) continue;
    if (isWord(token) && isOneOf(token, UMBER_NAMES("fn", "struct"))) {
      open.clear();
      nesting.lead = TokenId::None;
    }
    const char first = text(token)[0];
    switch (first) {
      case '(':
      case '[':
        open.push({token, first, 0, closedAt == previous && closed.kind == '<' ? closed.head : previous});
        break;
      case '<':
        if (opensTemplateList(token)) open.push({token, first, 0, previous});
        break;
      case '>':
        for (const char c : text(token)) {
          if (c != '>' || innermost() != '<') break;
          closed = open.pop();
          closedAt = token;
        }
        break;
      case ')':
      case ']':
        while (innermost() == '<') open.pop();
        if (innermost() == '(' || innermost() == '[') {
          closed = open.pop();
          closedAt = token;
          if (is(before(closed.head), "@")) {
            nesting.previous = beforeAttribute;
            continue;
          }
        }
        break;
      case ',':
        if (!open.empty()) open.back().commas++;
        break;
      case '{': {
        const TokenId head = nesting.lead;
        closeStatement();
        open.push({token, first, 0, head});
        break;
      }
      case '}':
        closeStatement();
        if (!open.empty()) open.pop();
        break;
      case ';':
        if (innermost() != '(' || !is(open.back().head, "for")) closeStatement();
        break;
      default: break;
    }
    nesting.previous = token;
    const bool isAtStatementLevel = open.empty() || innermost() == '{';
    if (!exists(nesting.lead) && isWord(token) && isAtStatementLevel) nesting.lead = token;
  }
  return nesting;
}

}  // namespace umber::ide
