// The comments `umber-ignore` and `umber-ignore-file`. docs/lints.md says what each covers.
#pragma once

#include "lint/lint.h"

namespace umber::lint {

class Silences {
 public:
  explicit Silences(const Tokens& tokens) : tokens_(tokens) {}

  // Whether a comment silences the rule for the token at `offset`.
  bool covers(Rule rule, u32 offset);

 private:
  void readComments();
  void coverLineBefore(const Token* next, RuleSet rules);
  void coverStatementAt(const Token* first, RuleSet rules);
  // False if the token had them all already.
  bool cover(const Token* token, RuleSet rules);

  const Tokens& tokens_;
  bool hasRead_ = false;  // Most shaders have no finding, so their comments are never read.
  RuleSet everywhere_;
  Slice<RuleSet> byToken_;
};

}  // namespace umber::lint
