#include "diag/diagnostics.h"

#include "base/sort.h"

namespace umber {

UMBER_COLD Diagnostic& Diagnostic::addNote(Span where, Str text) {
  notes.push({where, text});
  return *this;
}

UMBER_COLD Diagnostic& Diagnostic::beginFix(Str description) {
  fixes.push({description, {}});
  return *this;
}

UMBER_COLD Diagnostic& Diagnostic::fix(Str description, Span where, Str text) {
  return beginFix(description).alsoEdit(where, text);
}

UMBER_COLD Diagnostic& Diagnostic::fix(const char* description, Span where, const char* text) {
  return beginFix(description).alsoEdit(where, text);
}

UMBER_COLD Diagnostic& Diagnostic::alsoEdit(Span where, Str text) {
  fixes.back().edits.push({where, text});
  return *this;
}

UMBER_COLD Diagnostic& Diagnostic::alsoEdit(Span where, const char* text) {
  return alsoEdit(where, Str(text));
}

UMBER_COLD Diagnostic& Diagnostic::replaceWith(Span where, Str text) {
  return fix(format("replace it with '{}'", abbreviate(text)), where, text);
}

UMBER_COLD Diagnostic& Diagnostic::wrap(Str description, Str before, Span where, const char* after) {
  return fix(description, Span::at(where.start), before).alsoEdit(Span::at(where.end), after);
}

UMBER_COLD Diagnostic& Diagnostic::safe(bool isSafe) {
  fixes.back().safe = isSafe;
  return *this;
}

UMBER_COLD Diagnostic noticeOfDroppedErrors() {
  const Str message = format("only the first {} errors are shown", limits::kDiagnostics);
  return {Severity::Info, Code::LimitExceeded, Span::nowhere(), message, {}, {}};
}

Diagnostic& Diagnostics::report(Severity severity, Code code, Span span, Str message) {
  const bool isError = severity == Severity::Error;
  if (!isMuted(span)) {
    // Counted apart, so that no number of warnings can crowd out an error.
    const u32 earlier = isError ? errorCount_++ - excusedCount_ : otherCount_++;
    if (earlier < limits::kDiagnostics) return list_.push({severity, code, span, message, {}, {}});
  } else if (isError) {
    excuse();
  }
  dropped_.notes.clear();
  dropped_.fixes.clear();
  return dropped_;
}

UMBER_COLD void Diagnostics::excuse() {
  errorCount_++;
  excusedCount_++;
}

UMBER_COLD void Diagnostics::mute(Span span) { muted_.push(span); }

bool Diagnostics::isMuted(Span span) const {
  for (const Span muted : muted_) {
    if (muted.contains(span.start)) return true;
  }
  return false;
}

UMBER_COLD Formatter& Diagnostics::beginError(const char* pattern) const {
  return Formatter::of(isFull() ? "" : pattern);
}

UMBER_COLD Diagnostic& Diagnostics::finishError(Code code, Span span, const Formatter& message) {
  return report(Severity::Error, code, span, message.finish());
}

bool Diagnostics::isFirstAbout(const void* cause) {
  for (const void* const earlier : causes_) {
    if (earlier == cause) return false;
  }
  causes_.push(cause);
  return true;
}

Slice<Diagnostic> Diagnostics::finish() {
  if (list_.empty()) return {};
  stableSort(list(), [](const Diagnostic& a, const Diagnostic& b) { return a.span.start < b.span.start; });
  if (isFull()) list_.push(noticeOfDroppedErrors());
  return list();
}

}  // namespace umber
