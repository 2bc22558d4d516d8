// Tells the `<` and `>` of template lists from operators. #template-lists-sec
#pragma once

#include "base/vec.h"
#include "syntax/token.h"

namespace umber {

// It reads only from a `<` to where that is decided. The tokens are given anew at each step, because more
// are still being read. Their words have been interned.
class TemplateListFinder {
 public:
  // Goes on with the lists that the last tokens left open.
  void resume(Slice<Token> tokens) {
    if (!candidates_.empty()) walk(tokens);
  }
  // Each `<` is offered in turn.
  UMBER_INLINE void offer(Slice<Token> tokens, u32 less) {
    if (less < next_ || !takesList(tokens[less - 1])) return;
    // Nearly every list is one name.
    if (less + 2 < tokens.size() && tokens[less + 1].kind == Tok::Identifier &&
        tokens[less + 2].isOperator(Builtin::Greater)) {
      return markList(tokens[less], tokens[less + 2]);
    }
    next_ = less;
    walk(tokens);
  }
  // Whether a `>` that came next would end a list.
  bool expectsEnd() const { return !candidates_.empty() && candidates_.back().depth == depth_; }

 private:
  // A `<` that may start a list.
  struct Candidate {
    u32 token;
    i32 depth;
  };

  static bool takesList(const Token& token) {
    return token.kind == Tok::Identifier || token.kind == Tok::Var;
  }
  static void markList(Token& start, Token& end) {
    start.setKind(Tok::TemplateStart);
    end.setKind(Tok::TemplateEnd);
  }
  void walk(Slice<Token> tokens);
  void dropCandidates();

  Vec<Candidate> candidates_;
  u32 next_ = 0;   // The first token that has not been walked over.
  i32 depth_ = 0;  // Of brackets. It is followed only while there are candidates.
};

}  // namespace umber
