// SPIRV-Tools accepts the emitter's output at every version, and SPIR-V's limits give diagnostics.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>

#include "api/compiler.h"
#include "support/spirv_tools.h"

namespace umber::test {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

// The disassembly at SPIR-V 1.3, of a shader that must be valid with any options.
std::string emitted(const std::string& source) {
  std::string text;
  for (u32 minorVersion = 3; minorVersion <= 6; minorVersion++) {
    Compiler compiler;
    const Result result = compiler.compile(source, {.lower = {.boundsChecks = minorVersion != 5,
                                                              .debug = minorVersion % 2 == 0,
                                                              .demoteToHelper = minorVersion >= 5},
                                                    .spirv = {minorVersion}});
    if (!result.ok) {
      ADD_FAILURE() << result.diagnostics[0].message;
      break;
    }
    const std::span words(result.spirv.data(), result.spirv.size());
    EXPECT_EQ(spirvFault(words), "") << "at 1." << minorVersion;
    if (minorVersion == 3) text = spirvText(words);
  }
  return text;
}

// The message of a shader's one error, which must be a limit.
std::string refusal(const std::string& source) {
  Compiler compiler;
  EXPECT_TRUE(compiler.validate(source).ok);
  const Result result = compiler.compile(source);
  if (result.ok) return "compiled";
  EXPECT_EQ(result.diagnostics.size(), 1U);
  EXPECT_EQ(result.diagnostics[0].code, Code::LimitExceeded);
  return std::string(result.diagnostics[0].message);
}

std::string compute(const std::string& declarations, const std::string& body) {
  return declarations + "\n@compute @workgroup_size(2) fn main(@builtin(local_invocation_index) u: u32) {\n" +
         body + "\n}";
}

// `pattern` for each number below `count`, with that number for each '#' and the next for each '$'.
std::string times(int count, Str pattern) {
  std::string text;
  for (int i = 0; i < count; i++) {
    for (const char c : pattern) {
      text += c == '#' || c == '$' ? std::to_string(i + (c == '$')) : std::string(1, c);
    }
  }
  return text;
}

TEST(Spirv, DeclaresNothingThatIsNotUsed) {
  const std::string text = emitted(compute("enable f16; var<private> h: f16; fn unused() { discard; }", ""));
  EXPECT_THAT(text, AllOf(Not(HasSubstr("Float16")), Not(HasSubstr("Demote")), Not(HasSubstr("Private"))));
}

TEST(Spirv, LaysOutOnlyTheTypesThatTheHostSees) {
  const std::string text = emitted(compute(R"(
    struct S { a: f32, m: array<mat2x3f, 2> }
    @group(0) @binding(0) var<uniform> input: S;
    @group(0) @binding(1) var<storage, read_write> output: S;
    var<workgroup> between: S;)",
                                           "between = input; output = between;"));
  EXPECT_THAT(text,
              AllOf(HasSubstr("1 MatrixStride 16"), HasSubstr("ArrayStride 32"), HasSubstr("Coherent")));
}

TEST(Spirv, SharesTypesThatOnlyWgslTellsApart) {
  EXPECT_THAT(emitted(R"(
    @group(0) @binding(0) var color: texture_2d<f32>;
    @group(0) @binding(1) var depth: texture_depth_2d;
    @group(0) @binding(2) var video: texture_external;
    @group(0) @binding(3) var plain: sampler;
    @group(0) @binding(4) var comparing: sampler_comparison;
    fn a(t: texture_2d<f32>, s: sampler) -> f32 { return textureSample(t, s, vec2f()).x; }
    fn b(t: texture_depth_2d, s: sampler_comparison) -> f32 { let same = t; return textureSampleCompare(same, s, vec2f(), 0); }
    @fragment fn main() -> @location(0) f32 {
      return a(color, plain) + b(depth, comparing) + textureSampleBaseClampToEdge(video, plain, vec2f()).x;
    })"),
              Not(ContainsRegex("OpTypeImage.*OpTypeImage")));
}

TEST(Spirv, DecoratesTheStageInterface) {
  const std::string text = emitted(R"(
    enable f16, dual_source_blending, subgroups;
    struct Varyings { @builtin(position) @invariant p: vec4f, @location(3) @interpolate(linear, sample) h: vec2h }
    struct Output {
      @location(0) @blend_src(0) a: vec4f, @location(0) @blend_src(1) b: vec4f,
      @builtin(frag_depth, greater) depth: f32, @builtin(sample_mask) mask: u32,
    }
    @vertex fn vs() -> Varyings { return Varyings(); }
    @fragment fn fs(v: Varyings, @builtin(sample_mask) mask: u32, @builtin(subgroup_size) size: u32) -> Output {
      return Output(v.p, vec4f(v.h.xyxy), 0, mask & size);
    })");
  for (const char* expected :
       {"PointSize", "Invariant", "FragCoord", "NoPerspective", "SampleRateShading", "Index 1",
        "DepthReplacing", "DepthGreater", "gl_SampleMask Flat", "OriginUpperLeft"}) {
    EXPECT_THAT(text, HasSubstr(expected));
  }
  EXPECT_THAT(text, Not(ContainsRegex("(In|Out)put %v2half")));
}

TEST(Spirv, ListsOnlyAnEntryPointsOwnImmediates) {
  EXPECT_THAT(emitted(R"(
    var<immediate> a: f32;
    var<immediate> b: vec4f;
    fn readA() -> f32 { return a; }
    @fragment fn fs() -> @location(0) f32 { return readA(); }
    @vertex fn vs() -> @builtin(position) vec4f { return b; })"),
              HasSubstr("PushConstant"));
}

TEST(Spirv, NeedsNoUnreachableInstruction) {
  EXPECT_THAT(emitted(compute(R"(
    fn both(c: bool) -> i32 { if c { return 1; } else { return 2; } }
    fn onlyReturns(c: bool) -> i32 { loop { if c { return 1; } } }
    fn cases(i: i32) -> i32 { switch i { case 0, default { return 1; } } })",
                              R"(
    loop {
      switch u { case 0 { continue; } default { break; } }
      continuing {
        loop { if both(true) == 1 { break; } else { break; } }
        break if onlyReturns(true) == cases(0) || u == 1;
      }
    }
    loop { return; })")),
              Not(HasSubstr("OpUnreachable")));
}

TEST(Spirv, LeavesAFunctionAtOnePlaceIfInvocationsMustMeetAfterIt) {
  const std::string functions = R"(enable subgroups;
    @group(0) @binding(0) var image: texture_2d<f32>;
    @group(0) @binding(1) var linear: sampler;
    fn search(i: u32) -> u32 {
      if i >= 32 { return 1; }
      for (var k = 0u; k < i; k++) { switch k { case 3 { loop { if i == 9 { return 2; } break; } } default {} } }
      return 3;
    }
    fn outer(i: u32) -> u32 { return search(i); })";
  const auto returns = [&](const std::string& stage, const std::string& statement) {
    const std::string text =
        emitted(functions + "fn after() { " + statement + " }" + stage + " fn main() { outer(1); after(); }");
    int count = 0;
    for (size_t at = 0; (at = text.find("OpReturnValue", at + 1)) != std::string::npos;) count++;
    return count;
  };
  EXPECT_EQ(returns("@compute @workgroup_size(64)", "storageBarrier();"), 2);
  EXPECT_EQ(returns("@compute @workgroup_size(64)", "_ = subgroupElect();"), 2);
  EXPECT_EQ(returns("@fragment", "_ = fwidth(1.0);"), 2);
  EXPECT_EQ(returns("@fragment", "_ = textureSample(image, linear, vec2f());"), 2);
  EXPECT_EQ(returns("@fragment", "_ = textureSampleLevel(image, linear, vec2f(), 0);"), 4);
  EXPECT_EQ(returns("@compute @workgroup_size(64) fn other() { storageBarrier(); } @fragment", ""), 4);
}

TEST(Spirv, NegatesIntegersAsUnsigned) {
  EXPECT_THAT(emitted(compute("", "let i = i32(u); _ = abs(i); _ = abs(vec3(i)); _ = -i;")),
              AllOf(HasSubstr("OpNot %v3uint"), Not(HasSubstr("SNegate")), Not(HasSubstr("SAbs"))));
}

TEST(Spirv, DiscardsWithoutAnExtension) {
  EXPECT_THAT(emitted(R"(
    @group(0) @binding(0) var<storage, read_write> lock: atomic<u32>;
    fn drop() { discard; }
    @fragment fn main() {
      loop { continuing { drop(); break if atomicCompareExchangeWeak(&lock, 0, 1).exchanged; } }
      atomicStore(&lock, 0);
    })"),
              AllOf(HasSubstr("OpKill"), Not(HasSubstr("OpExtension"))));
}

TEST(Spirv, ViewsBuffersInEverySpace) {
  for (const std::string enable : {"", "enable f16;"}) {
    const std::string text = emitted(compute(enable + R"(
      struct S { m: mat2x3f, rest: array<vec2i> }
      override size = 256;
      @group(0) @binding(0) var<storage, read_write> a: buffer;
      @group(0) @binding(1) var<uniform> b: buffer<256>;
      var<workgroup> c: buffer<size>;
      fn last(p: ptr<storage, array<vec2i>, read_write>) -> vec2i { return p[arrayLength(p) - 1]; }
      fn half(p: ptr<uniform, buffer<128>>) -> u32 { return bufferLength(p); })",
                                             R"(
      let s = bufferArrayView<S>(&a, u, half(&b));
      s.m = *bufferView<mat2x3f>(&b, u);
      (*bufferView<array<vec2i, 2>>(&c, 8))[u].yx = last(&s.rest);)"));
    EXPECT_THAT(text, AllOf(HasSubstr("ArrayStride 4"), Not(HasSubstr("OpTypeFloat 16"))));
  }
}

TEST(Spirv, FlattensALongElseIfChain) {
  EXPECT_THAT(emitted(compute("", "var x = 0;" + times(100, "if u == # { x = #; } else ") + "{ x--; }")),
              HasSubstr("Function_bool"));
}

TEST(Spirv, PassesIndicesAsideWhenParametersRunOut) {
  EXPECT_THAT(emitted(compute("fn f(" + times(255, "p#: ptr<function, u32>, ") + ") -> u32 { return *p254; }",
                              "var a: array<u32, 255>; f(" + times(255, "&a[#], ") + ");")),
              HasSubstr("Private"));
}

TEST(Spirv, SharesThePartsOfAHugeConstant) {
  const std::string text = emitted(compute("const c0 = 1;" + times(14, "const c$ = array(c#, c#, c#, c#);"),
                                           "_ = c14" + times(14, "[u]") + ";"));
  EXPECT_LT(text.size(), 20'000U);
}

TEST(Spirv, RefusesTooManyCopiesOfAFunction) {
  const int depth = 24;
  const std::string parameters = "(" + times(depth, "p#: ptr<storage, u32>, ") + ")";
  std::string source =
      "@group(0) @binding(0) var<storage> a: u32; @group(0) @binding(1) var<storage> b: u32;";
  const std::string shifted = times(depth - 1, "p#, ") + ");";
  source += times(depth, "fn f#" + parameters + " { f$(&a, " + shifted + " f$(&b, " + shifted + " }");
  source += "fn f24" + parameters + " {}";
  EXPECT_THAT(refusal(compute(source, "f0(" + times(depth, "&a, ") + ");")), HasSubstr("too much code"));
}

TEST(Spirv, RefusesAStructWithTooManyMembersToMove) {
  EXPECT_THAT(refusal(compute("alias S0 = u32;" + times(28, "struct S$ { a: S#, b: S# }") +
                                  "@group(0) @binding(0) var<storage, read_write> s: S28;",
                              "s = s;")),
              HasSubstr("too much code"));
}

TEST(Spirv, RefusesWhatPassesItsLimits) {
  EXPECT_THAT(refusal(compute("", times(20'000, "if u == # {} else ") + "{}")), HasSubstr("blocks"));
  EXPECT_THAT(refusal("@compute @workgroup_size(1) fn " + std::string(300'000, 'a') + "() {}"),
              HasSubstr("name"));
  EXPECT_THAT(refusal(compute(times(66'000, "var<private> v#: u32;"), times(66'000, "v#++;"))),
              HasSubstr("module-scope variables"));
  EXPECT_THAT(refusal(compute("alias S0 = u32;" + times(255, "struct S$ { a: S# }") +
                                  "@group(0) @binding(0) var<storage> s: S255;",
                              "_ = &s;")),
              HasSubstr("nesting in a type"));
}

}  // namespace
}  // namespace umber::test
