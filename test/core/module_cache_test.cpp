#include "pipeline/module_cache.h"

#include <gtest/gtest.h>

#include <string>

#include "pipeline/validate_pipeline.h"

namespace umber {
namespace {

constexpr ExtensionSet kAll = ExtensionSet::all();

std::string shaderNumbered(int number) { return "const n = " + std::to_string(number) + ";"; }

TEST(ModuleCache, AnalysesEachTextOnce) {
  ModuleCache cache;
  const Module* first = cache.get(shaderNumbered(1), kAll).module;
  EXPECT_NE(cache.get(shaderNumbered(2), kAll).module, first);
  cache.trim();
  EXPECT_EQ(cache.get(shaderNumbered(1), kAll).module, first);
  EXPECT_EQ(first->source, shaderNumbered(1));
}

TEST(ModuleCache, KeepsDevicesApart) {
  ModuleCache cache;
  EXPECT_TRUE(cache.get("enable f16;", kAll).ok);
  EXPECT_FALSE(cache.get("enable f16;", kAll - Extension::F16).ok);
}

TEST(ModuleCache, KeepsHolesApart) {
  ModuleCache cache;
  const Str b[] = {"b"};
  const Str c[] = {"c"};
  const Module* first = cache.get("const a = b;", kAll, {.names = b}).module;
  EXPECT_FALSE(cache.get("const a = b;", kAll, {.names = c}).ok);
  EXPECT_FALSE(cache.get("const a = b;", kAll).ok);
  EXPECT_EQ(cache.get("const a = b;", kAll, {.names = b}).module, first);
}

TEST(ModuleCache, EvictsTheLeastRecentlyUsedToStayInBudget) {
  ModuleCache cache;
  const Module* favourite = cache.get("", kAll).module;
  const std::string padding(1 << 20, ' ');
  for (int number = 0; number < 40; number++) {
    cache.get(shaderNumbered(number) + padding, kAll);
    ASSERT_EQ(cache.get("", kAll).module, favourite);
    cache.trim();
    ASSERT_LE(cache.bytesHeld(), ModuleCache::kBudgetBytes);
  }
  EXPECT_GT(cache.bytesHeld(), ModuleCache::kBudgetBytes / 2);
  cache.clear();
  EXPECT_EQ(cache.bytesHeld(), 0U);
}

// Under the sanitizers, this also shows that a kept module points into no job's memory.
TEST(ModuleCache, AKeptModuleServesOtherConstants) {
  ModuleCache cache;
  for (const int size : {64, 5000, 256, 0}) {
    Arena arena;
    const ArenaScope scope(arena);
    const std::string descriptor =
        R"({"layout":"auto","compute":{"constants":{"n":)" + std::to_string(size) +
        R"(},"module":{"code":"override n: f32; var<workgroup> a: array<u32, u32(modf(n).whole)>;)"
        R"( @compute @workgroup_size(u32(n)) fn main() { a[0] = 1; }"}}})";
    const bool ok = validatePipeline(PipelineKind::Compute, readJson(descriptor), {.cache = &cache}).ok;
    EXPECT_EQ(ok, size == 64 || size == 256) << size;
  }
}

}  // namespace
}  // namespace umber
