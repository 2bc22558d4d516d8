#include "pipeline/module_cache.h"

#include <cstdlib>

#include "sema/analyze.h"

namespace umber {

AnalyzedSource analyzeSource(Str source, ExtensionSet available) {
  Diagnostics diagnostics;
  const Module& module = analyze(source, {.available = available}, diagnostics);
  return {&module, diagnostics.finish(), !diagnostics.hasErrors()};
}

struct ModuleCache::Entry {
  static constexpr size_t kBlockBytes = size_t{16} << 10;

  Arena arena{kBlockBytes};
  Str source;
  AnalyzedSource analyzed;
  Entry* older = nullptr;
};

AnalyzedSource ModuleCache::get(Str source, ExtensionSet available) {
  Entry** link = &newest_;
  while (*link && ((*link)->source != source || (*link)->analyzed.module->options.available != available)) {
    link = &(*link)->older;
  }
  Entry* entry = *link;
  if (entry) {
    *link = entry->older;
  } else {
    // The core has no operator new, which would bring in the library's exceptions.
    void* memory = std::malloc(sizeof(Entry));
    if (!memory) __builtin_trap();
    entry = new (memory) Entry;
    const ArenaScope scope(entry->arena);
    entry->source = Text().add(source).str();
    entry->analyzed = analyzeSource(entry->source, available);
  }
  entry->older = newest_;
  newest_ = entry;
  return entry->analyzed;
}

void ModuleCache::trim() {
  constexpr u32 kModulesOfPipeline = 2;
  Entry** link = &newest_;
  size_t bytes = 0;
  for (u32 kept = 0; *link; kept++) {
    bytes += (*link)->arena.bytesHeld();
    if (kept >= kModulesOfPipeline && bytes > kBudgetBytes) break;
    link = &(*link)->older;
  }
  freeFrom(*link);
}

void ModuleCache::clear() { freeFrom(newest_); }

size_t ModuleCache::bytesHeld() const {
  size_t bytes = 0;
  for (const Entry* entry = newest_; entry; entry = entry->older) bytes += entry->arena.bytesHeld();
  return bytes;
}

void ModuleCache::freeFrom(Entry*& link) {
  while (Entry* entry = link) {
    link = entry->older;
    entry->~Entry();
    std::free(entry);
  }
}

}  // namespace umber
