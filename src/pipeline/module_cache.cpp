#include "pipeline/module_cache.h"

#include <cstdlib>

#include "sema/analyze.h"

namespace umber {
namespace {

bool areSameHoles(const Holes& a, const Holes& b) {
  bool same = a.ranges.size() == b.ranges.size() && a.names.size() == b.names.size();
  for (u32 i = 0; same && i < a.ranges.size(); i++) {
    same = a.ranges[i].start == b.ranges[i].start && a.ranges[i].end == b.ranges[i].end;
  }
  for (u32 i = 0; same && i < a.names.size(); i++) same = a.names[i] == b.names[i];
  return same;
}

Holes copyHoles(const Holes& holes) {
  const Slice<Str> names = copySlice(holes.names);
  for (Str& name : names) name = Text().add(name).str();
  return {copySlice(holes.ranges), names};
}

}  // namespace

AnalyzedSource analyzeSource(Str source, ExtensionSet available, const Holes& holes) {
  Diagnostics diagnostics;
  const Module& module = analyze(source, {available, holes}, diagnostics);
  const bool ok = holes.empty() ? !diagnostics.hasErrors() : !diagnostics.showsErrors();
  return {&module, diagnostics.finish(), ok};
}

struct ModuleCache::Entry {
  static constexpr size_t kBlockBytes = size_t{16} << 10;

  Arena arena{kBlockBytes};
  Str source;
  AnalyzedSource analyzed;
  Entry* older = nullptr;
};

AnalyzedSource ModuleCache::get(Str source, ExtensionSet available, const Holes& holes) {
  Entry** link = &newest_;
  for (; *link; link = &(*link)->older) {
    const ModuleOptions& options = (*link)->analyzed.module->options;
    if ((*link)->source == source && options.available == available && areSameHoles(options.holes, holes))
      break;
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
    entry->analyzed = analyzeSource(entry->source, available, copyHoles(holes));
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
