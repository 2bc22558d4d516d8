#pragma once

#include "base/name_list.h"
#include "diag/diagnostics.h"

namespace umber {

// Finds, among the names offered to it, the one that a misspelling most likely meant.
class Suggester {
 public:
  // The work that all the searches in one shader may do together, in letters compared.
  static constexpr u32 kSharedSteps = 2'000'000;

  // Searches that share `steps` stop finding anything once it has run out. One without has that much to
  // itself.
  explicit Suggester(Str written, u32* steps = nullptr) : written_(written), sharedSteps_(steps) {}
  bool isSpent() const { return (sharedSteps_ ? *sharedSteps_ : ownSteps_) == 0; }

  // The earlier of two equally near names wins.
  void consider(const Str& candidate);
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
  void spend(u32 steps);

  Str written_;
  u32* sharedSteps_;
  u32 ownSteps_ = kSharedSteps;
  Str best_;
  u32 bestDistance_ = ~0U;
};

// For when nothing is near enough.
void noteChoices(Diagnostic& diagnostic, Span span, NameList choices);

}  // namespace umber
