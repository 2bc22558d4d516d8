// Keeps analysed modules between jobs, for a caller that asks many things of the same shaders.
#pragma once

#include "sema/module.h"

namespace umber {

struct AnalyzedSource {
  const Module* module = nullptr;
  Slice<const Diagnostic> diagnostics;
  bool ok = false;
};

// In the current arena.
AnalyzedSource analyzeSource(Str source, ExtensionSet available, const Holes& holes = {});

// Modules are found by their text and evicted by age, so a caller holds no handle and can leak none.
class ModuleCache {
 public:
  static constexpr size_t kBudgetBytes = size_t{16} << 20;

  ModuleCache() = default;
  ModuleCache(const ModuleCache&) = delete;
  ModuleCache& operator=(const ModuleCache&) = delete;
  ~ModuleCache() { clear(); }

  // The result is valid until the next `trim` or `clear`.
  AnalyzedSource get(Str source, ExtensionSet available, const Holes& holes = {});
  // Frees what is over the budget, least recently used first. The last pipeline's modules always stay.
  void trim();
  void clear();
  size_t bytesHeld() const;

 private:
  struct Entry;

  static void freeFrom(Entry*& link);

  Entry* newest_ = nullptr;
};

}  // namespace umber
