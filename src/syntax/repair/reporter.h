// Reports the parser's mistakes, and keeps one from drawing more. A mistake ends in one of three ways:
// - It is *repaired* when its meaning is clear. The tree is the one that was meant.
// - It leaves its statement *damaged* when the repair is a guess. Parsing goes on, but nothing more is
//   reported in that statement, and what it declares is broken.
// - It *fails* when there is no guess. The cursor halts until the statement, member or header recovers.
#pragma once

#include "diag/diagnostics.h"
#include "syntax/grammar/cursor.h"

namespace umber {

class Reporter {
 public:
  Reporter(const Cursor& cursor, Diagnostics& sink, bool hasHoles)
      : diagnostics(sink), cursor_(cursor), hasHoles_(hasHoles) {}

  Diagnostics& diagnostics;
  bool damaged = false;

  // The pattern's first `{}` is the text that is reported, and its second is `detail`. The result can
  // take notes and fixes even where nothing is shown.
  Diagnostic& report(Code code, Span span, const char* pattern, Str detail = {});
  Diagnostic& report(Code code, const Token* token, const char* pattern, Str detail);
  Diagnostic& report(Code code, const Token* token, const char* pattern);
  Diagnostic& reportHere(Code code, const char* pattern);  // At the current token.
  Diagnostic& reportMessage(Code code, Span span, Str message);
  // "expected …", at the current token.
  Diagnostic& reportExpected(Str what);
  Diagnostic& reportExpected(const char* what);
  Diagnostic& reportExpected(Tok kind);

  Diagnostic& latest() { return *latest_; }
  bool latestIsShown() const { return latest_ != &unshown_; }
  // What is offered from now on goes nowhere.
  void forgetLatest();

  // These add a fix to the latest report.
  Diagnostic& offerBefore(const Token* token, const char* text);
  Diagnostic& offerAfterPrevious(const char* text);
  Diagnostic& offerReplacement(const Token* token, const char* text);
  Diagnostic& offerRemoval(const Token* first, const Token* last);
  Diagnostic& offerRemoval(const Span& span);
  // Adds an edit to the latest report's fix, if it has one.
  void alsoEdit(Span span, Str text);

  // Nothing more would be shown, and stopping there bounds the work that recovery can cause.
  bool isExhausted() const { return isExhausted_; }
  // Some recoveries report nothing, and each leaves a muted span that later reports are held against.
  void countRecovery() { isExhausted_ |= ++recoveryCount_ > 4 * limits::kDiagnostics; }
  // The parse has ended for good.
  bool hasStopped() const { return hasStopped_; }
  void stop() { hasStopped_ = true; }

 private:
  void reportInvalidCharacter();

  const Cursor& cursor_;
  const bool hasHoles_;
  bool isExhausted_ = false;
  bool hasStopped_ = false;
  u32 recoveryCount_ = 0;
  Diagnostic unshown_;
  Diagnostic* latest_ = &unshown_;
};

}  // namespace umber
