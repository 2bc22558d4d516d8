#include "syntax/lex/template_lists.h"

namespace umber {

UMBER_NOINLINE void TemplateListFinder::walk(Slice<Token> tokens) {
  constexpr TokSet kOutsideExpressions{Tok::LeftBrace, Tok::RightBrace, Tok::Semicolon,     Tok::Colon,
                                       Tok::Question,  Tok::Equal,      Tok::CompoundAssign};
  while (next_ < tokens.size()) {
    Token& token = tokens[next_++];
    if (token.kind == Tok::Operator) {
      if (token.op == Builtin::Less && takesList((&token)[-1])) candidates_.push({next_ - 1, depth_});
      if (token.op == Builtin::Greater && expectsEnd()) markList(tokens[candidates_.pop().token], token);
      if (token.op == Builtin::LogicalAnd || token.op == Builtin::LogicalOr) dropCandidates();
    } else if (kOutsideExpressions.has(token.kind)) {
      candidates_.clear();
    } else {
      if (bracketEffect(token.kind) < 0) dropCandidates();
      depth_ += bracketEffect(token.kind);
    }
    if (candidates_.empty()) return;
  }
}

void TemplateListFinder::dropCandidates() {
  while (!candidates_.empty() && candidates_.back().depth >= depth_) candidates_.pop();
}

}  // namespace umber
