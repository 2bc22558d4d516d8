// What every fuzz target holds a result to.
#pragma once

#include <cstdio>
#include <cstdlib>
#include <string>

#include "diag/diagnostics.h"

namespace umber::fuzz {

// What a target answers to libFuzzer. One that needs valid shaders drops the rest, so that its corpus does
// not fill with what only the parser and the checker see.
inline constexpr int kKeepInput = 0;
inline constexpr int kDropInput = -1;

inline void check(bool holds, const char* promise, Str detail = {}) {
  if (holds) return;
  std::fprintf(stderr, "broken promise: %s\n%s\n", promise, std::string(detail).c_str());
  std::abort();
}

inline void checkSpan(Span span, Str source, Str message) {
  check(span.isNowhere() || (span.start <= span.end && span.end <= source.size()), "spans lie in the source",
        message);
}

inline void checkDiagnostic(const Diagnostic& diagnostic, Str source, Str noteSource) {
  check(!diagnostic.message.empty(), "a diagnostic has a message", kCodeNames[diagnostic.code]);
  checkSpan(diagnostic.span, source, diagnostic.message);
  for (const Note& note : diagnostic.notes) checkSpan(note.span, noteSource, note.message);
  for (const Fix& fix : diagnostic.fixes) {
    for (const Edit& edit : fix.edits) checkSpan(edit.span, source, fix.message);
  }
}

inline void checkDiagnostics(bool ok, Slice<const Diagnostic> diagnostics, Str source) {
  bool hasError = false;
  for (const Diagnostic& diagnostic : diagnostics) {
    hasError |= diagnostic.severity == Severity::Error;
    checkDiagnostic(diagnostic, source, source);
  }
  check(ok != hasError, "a refusal has an error, and nothing else has one");
}

}  // namespace umber::fuzz
