#include "diag/suggest.h"

namespace umber {
namespace {

constexpr u32 kLongestName = 48;
constexpr u32 kMostEdits = 3;

// A name in lower case and without underscores, so that those slips count as no edit.
struct FoldedName {
  char letters[kLongestName];
  u32 size = 0;

  explicit FoldedName(Str name) {
    for (const char c : name) {
      if (c != '_') letters[size++] = c >= 'A' && c <= 'Z' ? static_cast<char>(c + 'a' - 'A') : c;
    }
  }
};

// Insertions, deletions, substitutions and swaps of neighbours. Any result above `bound` means "too far".
u32 editDistance(Str a, Str b, u32 bound) {
  if (max(a.size(), b.size()) - min(a.size(), b.size()) > bound) return bound + 1;
  while (!a.empty() && !b.empty() && a[0] == b[0]) {
    a.remove_prefix(1);
    b.remove_prefix(1);
  }
  if (a.empty() || b.empty()) return static_cast<u32>(a.size() + b.size());
  if (bound == 0) return 1;
  // One edit mends the first difference. The bound is small, so each can be tried.
  const auto after = [&](size_t inA, size_t inB) {
    return 1 + editDistance({a.data() + inA, a.size() - inA}, {b.data() + inB, b.size() - inB}, bound - 1);
  };
  const u32 distance = min(after(1, 1), min(after(1, 0), after(0, 1)));
  const bool isSwap = a.size() > 1 && b.size() > 1 && a[0] == b[1] && a[1] == b[0];
  return isSwap ? min(distance, after(2, 2)) : distance;
}

}  // namespace

void Suggester::spend(u32 steps) {
  u32& left = sharedSteps_ ? *sharedSteps_ : ownSteps_;
  left -= min(left, steps);
}

void Suggester::consider(const Str& candidate) {
  if (isSpent()) return;
  // Folding both names, and the few dozen ways in which three edits can start.
  spend(static_cast<u32>(min<size_t>(candidate.size() + written_.size(), 2 * kLongestName) + 32));
  if (max(candidate.size(), written_.size()) > kLongestName) return;
  if (candidate.empty() || candidate == written_) return;
  const FoldedName written(written_);
  const FoldedName meant(candidate);
  // A third of a name may be wrong, so one of two letters is too much.
  const u32 bound = min(max(written.size, meant.size) / 3, kMostEdits);
  const u32 edits = editDistance({written.letters, written.size}, {meant.letters, meant.size}, bound);
  // People seldom get the first letter wrong, and a name cut short is the last resort.
  const u32 distance =
      edits > bound ? 2 * kMostEdits + 2 : edits * 2 + (written_.starts_with(candidate[0]) ? 0 : 1);
  const bool isCutShort = written_.size() >= 3 && candidate.starts_with(written_);
  if ((edits > bound && !isCutShort) || distance >= bestDistance_) return;
  best_ = candidate;
  bestDistance_ = distance;
}

void Suggester::consider(NameList candidates) {
  for (const Str candidate : candidates) consider(candidate);
}

void noteChoices(Diagnostic& diagnostic, Span span, NameList choices) {
  Text list;
  for (const Str choice : choices) {
    if (!choice.empty()) list.format(list.empty() ? "the choices are '{}'" : ", '{}'", choice);
  }
  diagnostic.addNote(span, list.str());
}

bool Suggester::offer(Diagnostic& diagnostic, Span span) const {
  if (best_.empty()) return false;
  diagnostic.message = format("{}; did you mean '{}'?", diagnostic.message, best_);
  diagnostic.replaceWith(span, best_);
  return true;
}

}  // namespace umber
