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
u32 editDistance(const FoldedName& a, const FoldedName& b, u32 bound) {
  if (max(a.size, b.size) - min(a.size, b.size) > bound) return bound + 1;
  u32 rows[3][kLongestName + 1];
  for (u32 i = 0; i <= a.size; i++) {
    u32* row = rows[i % 3];
    const u32* above = rows[(i + 2) % 3];
    u32 nearest = row[0] = i;
    for (u32 j = 1; j <= b.size; j++) {
      u32 distance = row[j - 1] + 1;
      if (i > 0) {
        const u32 replaced = above[j - 1] + (a.letters[i - 1] == b.letters[j - 1] ? 0 : 1);
        distance = min(distance, min(above[j] + 1, replaced));
      }
      if (i > 1 && j > 1 && a.letters[i - 1] == b.letters[j - 2] && a.letters[i - 2] == b.letters[j - 1]) {
        distance = min(distance, rows[(i + 1) % 3][j - 2] + 1);
      }
      row[j] = distance;
      nearest = min(nearest, distance);
    }
    if (nearest > bound) return nearest;
  }
  return rows[a.size % 3][b.size];
}

}  // namespace

UMBER_COLD void Suggester::consider(Str candidate) {
  if (max(candidate.size(), written_.size()) > kLongestName) return;
  if (candidate.empty() || candidate == written_) return;
  const FoldedName written(written_);
  const FoldedName meant(candidate);
  // A third of a name may be wrong, so one of two letters is too much.
  const u32 bound = min(max(written.size, meant.size) / 3, kMostEdits);
  const u32 edits = editDistance(written, meant, bound);
  // People seldom get the first letter wrong, and a name cut short is the last resort.
  const u32 distance =
      edits > bound ? 2 * kMostEdits + 2 : edits * 2 + (written_.starts_with(candidate[0]) ? 0 : 1);
  const bool isCutShort = written_.size() >= 3 && candidate.starts_with(written_);
  if ((edits > bound && !isCutShort) || distance >= bestDistance_) return;
  best_ = candidate;
  bestDistance_ = distance;
}

UMBER_COLD void Suggester::consider(NameList candidates) {
  for (const Str candidate : candidates) consider(candidate);
}

UMBER_COLD void noteChoices(Diagnostic& diagnostic, Span span, NameList choices) {
  Text list;
  for (const Str choice : choices) {
    if (!choice.empty()) list.format(list.empty() ? "the choices are '{}'" : ", '{}'", choice);
  }
  diagnostic.addNote(span, list.str());
}

UMBER_COLD bool Suggester::offer(Diagnostic& diagnostic, Span span) const {
  if (best_.empty()) return false;
  diagnostic.message = format("{}; did you mean '{}'?", diagnostic.message, best_);
  diagnostic.replaceWith(span, best_);
  return true;
}

}  // namespace umber
