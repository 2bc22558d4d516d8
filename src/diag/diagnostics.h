// Messages start in lower case, have no final stop, and put source text in 'single quotes'.
#pragma once

#include "base/limits.h"
#include "base/name_list.h"
#include "base/text.h"
#include "diag/codes.h"
#include "diag/span.h"

namespace umber {

// From gravest to mildest, as a `diagnostic` filter spells them.
enum class Severity : u8 { Error, Warning, Info, Off };
inline constexpr NameList kSeverityNames = UMBER_NAMES("error", "warning", "info", "off");

struct Note {
  Span span;
  Str message;
};

struct Edit {
  Span span;
  Str text;
};

struct Fix {
  Str message;
  Vec<Edit> edits;
  // It has one reading, keeps what the author plainly meant, and loses no comment.
  bool safe = false;
};

struct Diagnostic {
  Severity severity = Severity::Error;
  Code code{};
  Span span;
  Str message;
  Vec<Note> notes;
  Vec<Fix> fixes;  // Best first.

  template <class... Arguments>
  UMBER_INLINE Diagnostic& note(Span where, const char* pattern, Arguments... arguments) {
    return addNote(where, format(pattern, arguments...));
  }
  Diagnostic& addNote(Span where, Str text);

  // A fix that replaces one span. `alsoEdit` adds an edit to the latest fix.
  Diagnostic& fix(Str description, Span where, Str text);
  Diagnostic& fix(const char* description, Span where, const char* text);
  Diagnostic& alsoEdit(Span where, Str text);
  Diagnostic& alsoEdit(Span where, const char* text);
  // The same, described as "replace it with 'text'".
  Diagnostic& replaceWith(Span where, Str text);
  // A fix that puts text on both sides of a span.
  Diagnostic& wrap(Str description, Str before, Span where, const char* after);
  // A fix whose edits are all to come.
  Diagnostic& beginFix(Str description);
  // A fix is a suggestion, unless this is said of it before the next one is added.
  Diagnostic& safe(bool isSafe = true);
};

// What ends a list that has reached its limit.
Diagnostic noticeOfDroppedErrors();

class Diagnostics {
 public:
  // The result is valid until the next report.
  Diagnostic& report(Severity severity, Code code, Span span, Str message);

  template <class... Arguments>
  UMBER_COLD Diagnostic& error(Code code, Span span, const char* pattern, Arguments... arguments) {
    return finishError(code, span, (beginError(pattern) << ... << arguments));
  }
  // Its two halves. The message of an error that is past the limit stays empty.
  Formatter& beginError(const char* pattern) const;
  Diagnostic& finishError(Code code, Span span, const Formatter& message);

  // An error has been dropped for being past the limit, so costly explanations can be left out. It is false
  // for as long as the latest error is still shown.
  bool isFull() const { return errorCount_ - excusedCount_ > limits::kDiagnostics; }
  // Excused errors included, so that a change in it always shows that something is broken.
  u32 errorCount() const { return errorCount_; }
  bool hasErrors() const { return errorCount_ != 0; }
  // In a text with holes, an error can be excused without any being shown.
  bool showsErrors() const { return errorCount_ != excusedCount_; }

  // Counts an error that follows from one already reported, and shows nothing.
  void excuse();
  // True only the first time, so that one cause with many effects is reported once. There are few such
  // causes.
  bool isFirstAbout(const void* cause);
  // Excuses whatever is later reported in `span`, whose text had an error and was read by guesswork.
  void mute(Span span);
  bool isMuted(Span span) const;

  // In the order reported.
  Slice<Diagnostic> list() { return list_.slice(); }
  // In source order, and ending with a notice if errors were dropped. Call it once, last.
  Slice<Diagnostic> finish();

 private:
  Vec<Diagnostic> list_;
  Diagnostic dropped_;
  Vec<Span> muted_;
  Vec<const void*> causes_;
  u32 errorCount_ = 0;
  u32 excusedCount_ = 0;
  u32 otherCount_ = 0;
};

}  // namespace umber
