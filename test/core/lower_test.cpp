// What lowering adds to a shader and what it leaves out, read from the printed IR.
#include "lower/lower.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <regex>
#include <string>

#include "api/compiler.h"
#include "ir/print.h"

namespace umber::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

std::string lowered(const std::string& source, const LowerOptions& options = {}) {
  Compiler compiler;
  const Result result = compiler.validate(source);
  if (!result.ok) {
    ADD_FAILURE() << result.diagnostics[0].message << "\n" << source;
    return "";
  }
  const ArenaScope scope = compiler.resumeJob();
  Diagnostics diagnostics;
  const Slice<const GlobalId> entryPoints = result.module->entryPoints;
  const Specialization specialization = specialize(*result.module, entryPoints, {}, diagnostics);
  return std::string(ir::print(*lower(specialization, entryPoints, options, diagnostics)));
}

// `u`, `i` and `f` are run-time values.
std::string loweredBody(const std::string& body, const std::string& declarations = "",
                        const LowerOptions& options = {}) {
  return lowered(declarations + "\nfn test(u: u32, i: i32, f: f32) {\n" + body +
                     "\n}\n@compute @workgroup_size(4) fn main() { test(0, 0, 0); }",
                 options);
}

long count(const std::string& text, const std::string& pattern) {
  const std::regex expression(pattern);
  return std::distance(std::sregex_iterator(text.begin(), text.end(), expression), {});
}

TEST(Lower, EvaluatesAndClampsACompoundTargetOnce) {
  EXPECT_EQ(lowered(R"(
    @group(0) @binding(0) var<storage, read_write> data: array<u32, 4>;
    @compute @workgroup_size(1) fn main() { data[data[0]] /= 2; })"),
            R"(var<storage> %2: array<u32, 4>
@compute "main" fn %1()
  %4: u32 = Load %2[0u]
  %6: u32 = Min %4 3u
  %7: u32 = Load %2[%6]
  %9: u32 = Divide %7 2u
  Store %9 %2[%6]
  Return
)");
}

TEST(Lower, GuardsADivisionUnlessItsDivisorIsASafeConstant) {
  EXPECT_THAT(loweredBody("_ = u / u;"), HasSubstr("Select"));
  EXPECT_THAT(loweredBody("_ = i / -1;"), HasSubstr("-2147483648i"));
  EXPECT_THAT(loweredBody("_ = vec2(i) % vec2(3, -1);"), HasSubstr("Select"));
  EXPECT_THAT(loweredBody("_ = i / 3; _ = u % 0xffffffff;"), Not(HasSubstr("Select")));
  EXPECT_THAT(loweredBody("_ = i % 3;"), Not(HasSubstr("Remainder")));
}

TEST(Lower, MasksOnlyShiftCountsThatAreNotConstant) {
  EXPECT_THAT(loweredBody("_ = i << u;"), ContainsRegex("And %[0-9]+ 31u"));
  EXPECT_THAT(loweredBody("_ = i << 3;"), Not(HasSubstr("And")));
}

TEST(Lower, SaturatesAtTheLastIntegerThatTheFloatHolds) {
  EXPECT_THAT(loweredBody("_ = u32(f);"), ContainsRegex("Clamp %[0-9]+ 0f 42949670[04]0f"));
  EXPECT_THAT(loweredBody("_ = i32(f16(f));", "enable f16;"), ContainsRegex("Clamp %[0-9]+ -65504h 65504h"));
}

TEST(Lower, ClampsToTheLengthOfARuntimeSizedArray) {
  const std::string data = "@group(0) @binding(0) var<storage> data: array<u32>;";
  EXPECT_THAT(loweredBody("_ = data[i];", data), HasSubstr("ArrayLength"));
  EXPECT_THAT(loweredBody("_ = data[1];", data), HasSubstr("ArrayLength"));
  EXPECT_THAT(loweredBody("_ = data[0];", data), Not(HasSubstr("ArrayLength")));
  EXPECT_THAT(loweredBody("_ = data[i];", data, {.boundsChecks = false}), Not(HasSubstr("Min")));
}

TEST(Lower, MakesNoCodeForAnOperandThatAConstantSkips) {
  const std::string declarations = "override off = false; fn effect() -> bool { return true; }";
  EXPECT_EQ(count(loweredBody("_ = false && effect(); _ = off && effect();", declarations), "Call"), 1);
  EXPECT_THAT(loweredBody("_ = off || effect();", declarations), ContainsRegex("If [^\n]*\n[^\n]*Call"));
}

TEST(Lower, CountsTheIterationsOfLoopsThatMayNotEnd) {
  const auto isCounted = [](const std::string& loop) {
    return count(loweredBody(loop, "fn poke(p: ptr<function, i32>) {}"), "Equal %\\d+ 4294967295u") == 1;
  };
  for (const char* finite :
       {"for (var k = 0; k < i; k++) {}", "for (var k = u; k > 0; k--) {}",
        "for (var k = 0; k <= 9; k += 2) {}", "for (var k = i; k >= 0; k = k - 1) {}", "loop { break; }"}) {
    EXPECT_FALSE(isCounted(finite)) << finite;
  }
  for (const char* doubtful :
       {"while i < 9 {}", "for (var k = 0; k <= i; k++) {}", "for (var k = u; k >= 0; k--) {}",
        "for (var k = 0; k < i; k += 2) {}", "for (var k = 0; k < 0x7fffffff; k += 2) {}",
        "for (var k = 0; k < 9; k--) {}", "for (var k = 0; k < 9; k++) { k--; }",
        "for (var k = 0; k < 9; k++) { poke(&k); }", "for (var k = 0; k < 9; k += 0) {}",
        "for (var k = f; k < 9; k += 1) {}", "var j = 0; for (var k = 0; k < 9; j++) {}"}) {
    EXPECT_TRUE(isCounted(doubtful)) << doubtful;
  }
}

TEST(Lower, CopiesAFunctionForEachShapeOfPointerButNotEachIndex) {
  const std::string declarations = R"(
    struct S { a: array<u32, 4>, b: array<u32, 4> }
    @group(0) @binding(0) var<storage> s: S;
    var<private> x: u32;
    var<private> y: u32;
    fn read(p: ptr<storage, u32>) -> u32 { return *p; }
    fn peek(p: ptr<private, u32>) -> u32 { return *p; })";
  const auto copies = [&](const std::string& body) {
    return count(loweredBody(body, declarations), "-> u32");
  };
  EXPECT_EQ(copies("read(&s.a[0]); read(&s.a[1]); read(&s.a[u]);"), 1);
  EXPECT_EQ(copies("read(&s.a[0]); read(&s.b[0]);"), 2);
  EXPECT_EQ(copies("peek(&x); peek(&y);"), 1);
}

TEST(Lower, KeepsOneCopyOfAnArrayThatIsIndexedOften) {
  EXPECT_EQ(count(loweredBody("_ = table[i] + table[u];", "const table = array(1, 2, 3);"), "var<"), 1);
  EXPECT_EQ(count(loweredBody("let a = array(f, f); _ = a[i] + a[u];"), "Store"), 1);
}

TEST(Lower, StoresAroundPadding) {
  const std::string text = loweredBody("s = S();", R"(
    struct S { a: u32, m: mat2x3f }
    @group(0) @binding(0) var<storage, read_write> s: S;)");
  EXPECT_EQ(count(text, "Store"), 3);
  EXPECT_THAT(text, HasSubstr("[1u][1u]"));
}

TEST(Lower, ZeroesOnlyTheWorkgroupVariablesThatAnEntryPointReaches) {
  const std::string text = lowered(R"(
    var<workgroup> used: array<array<u32, 3>, 5>;
    var<workgroup> unused: u32;
    @compute @workgroup_size(4) fn a() { _ = used[0][0]; }
    @compute @workgroup_size(4) fn b() {})");
  EXPECT_EQ(count(text, "var<workgroup>"), 1);
  EXPECT_EQ(count(text, "WorkgroupBarrier"), 1);
  EXPECT_THAT(text, ContainsRegex("Less %[0-9]+ 15u"));
}

TEST(Lower, MasksVisibleWritesWhereItCannotDemote) {
  const std::string source = R"(
    @group(0) @binding(0) var<storage, read_write> plain: vec3u;
    @group(0) @binding(1) var<storage, read_write> counter: atomic<u32>;
    @group(0) @binding(2) var image: texture_storage_1d<r32uint, write>;
    var<private> own: u32;
    fn record() { own = atomicLoad(&counter); plain.zx = vec2(atomicAdd(&counter, 1)); textureStore(image, 0, vec4u()); }
    @fragment fn drops() { discard; record(); }
    @fragment fn keeps() { own++; })";
  EXPECT_EQ(count(lowered(source), "= Not"), 3);
  EXPECT_EQ(count(lowered(source), "Kill"), 1);
  EXPECT_EQ(count(lowered(source, {.demoteToHelper = true}), "= Not|Kill"), 0);
  EXPECT_THAT(lowered(source, {.demoteToHelper = true}), HasSubstr("Demote"));
}

TEST(Lower, StopsAtAJump) {
  EXPECT_THAT(loweredBody("{ return; } _ = f * f;"), Not(HasSubstr("Multiply")));
  EXPECT_THAT(loweredBody("loop { break; let x = f; continuing { _ = x * x; } }"),
              Not(HasSubstr("Multiply")));
}

}  // namespace
}  // namespace umber::test
