#pragma once

#include "base/name_list.h"
#include "diag/diagnostics.h"

namespace umber {

// Finds, among the names offered to it, the one that a misspelling most likely meant.
class Suggester {
 public:
  explicit Suggester(Str written) : written_(written) {}

  // The earlier of two equally near names wins.
  void consider(Str candidate);
  void consider(NameList candidates);
  // Makes `meant` the best, however far it is.
  void insistOn(Str meant) {
    best_ = meant;
    bestDistance_ = 0;
  }

  // Empty if nothing was near enough.
  Str best() const { return best_; }
  // Adds "did you mean" to the message, and a fix that replaces `span`. Says whether it did.
  bool offer(Diagnostic& diagnostic, Span span) const;

 private:
  Str written_;
  Str best_;
  u32 bestDistance_ = ~0U;
};

// For when nothing is near enough.
void noteChoices(Diagnostic& diagnostic, Span span, NameList choices);

}  // namespace umber
