#include "lint/silences.h"

namespace umber::lint {
namespace {

constexpr Str kIgnore = "umber-ignore";
constexpr Str kIgnoreFile = "umber-ignore-file";

// Empty where something other than a word comes next, such as the ':' before a reason.
Str takeWord(Str& text) {
  while (!text.empty() && (text[0] == ' ' || text[0] == '\t' || text[0] == ',')) text.remove_prefix(1);
  size_t size = 0;
  while (size < text.size() && ((text[size] >= 'a' && text[size] <= 'z') || (size > 0 && text[size] == '-')))
    size++;
  const Str word(text.data(), size);
  text.remove_prefix(size);
  return word;
}

// Every rule, if none is named.
RuleSet rulesNamedIn(Str text) {
  Str word = takeWord(text);
  if (word.empty()) return RuleSet::all();
  RuleSet rules;
  for (; kRuleNames.has(word); word = takeWord(text)) rules.add(static_cast<Rule>(kRuleNames.find(word)));
  return rules;
}

}  // namespace

bool Silences::covers(Rule rule, u32 offset) {
  if (!hasRead_) readComments();
  return everywhere_.has(rule) ||
         (!byToken_.empty() && byToken_[tokens_.from(offset) - tokens_.begin()].has(rule));
}

void Silences::readComments() {
  hasRead_ = true;
  // Far quicker than finding the comments.
  if (tokens_.source().find(kIgnore) == Str::npos) return;
  byToken_ = makeSlice<RuleSet>(tokens_.size() + 1);
  for (const Token* next = tokens_.begin(); next <= tokens_.end(); next++) {
    bool isAfterCode = next != tokens_.begin();
    u32 at = next[-1].span.end;
    for (const Comment& comment : tokens_.commentsBefore(next)) {
      isAfterCode = isAfterCode && tokens_.lineBreaksIn({at, comment.span.start}) == 0;
      at = comment.span.start;
      Str text = Span{comment.span.start + 2, comment.span.end}.in(tokens_.source());
      const Str command = takeWord(text);
      if (command == kIgnoreFile) everywhere_.add(rulesNamedIn(text));
      if (command != kIgnore) continue;
      if (isAfterCode) coverLineBefore(next, rulesNamedIn(text));
      if (!isAfterCode || tokens_.lineBreaksIn({comment.span.end, next->span.start}) == 0) {
        coverStatementAt(next, rulesNamedIn(text));
      }
    }
  }
}

void Silences::coverLineBefore(const Token* next, RuleSet rules) {
  for (const Token* token = next - 1; cover(token, rules) && token != tokens_.begin(); token--) {
    if (tokens_.lineBreaksIn({token[-1].span.end, token->span.start}) != 0) return;
  }
}

// Up to the end of the line on which the statement, or the head of its block, ends.
void Silences::coverStatementAt(const Token* first, RuleSet rules) {
  constexpr TokSet kEnds{Tok::Semicolon, Tok::LeftBrace, Tok::RightBrace};
  bool hasEnded = false;
  for (const Token* token = first; token != tokens_.end() && cover(token, rules); token++) {
    hasEnded |= kEnds.has(token->kind);
    if (hasEnded && tokens_.lineBreaksIn({token->span.end, token[1].span.start}) != 0) return;
  }
}

bool Silences::cover(const Token* token, RuleSet rules) {
  RuleSet& covered = byToken_[token - tokens_.begin()];
  const bool isNew = !(rules - covered).empty();
  covered.add(rules);
  return isNew;
}

}  // namespace umber::lint
