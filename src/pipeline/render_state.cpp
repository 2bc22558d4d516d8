// The fixed-function state of a render pipeline: primitives, depth and stencil, and multisampling.
#include "base/numbers.h"
#include "pipeline/validation.h"

namespace umber {
namespace {

enum class Topology : u8 { PointList, LineList, LineStrip, TriangleList, TriangleStrip };
constexpr NameList kTopologyNames =
    UMBER_NAMES("point-list", "line-list", "line-strip", "triangle-list", "triangle-strip");

// In both, the first has no effect.
constexpr NameList kCompareFunctionNames =
    UMBER_NAMES("always", "never", "less", "equal", "less-equal", "greater", "not-equal", "greater-equal");
constexpr NameList kStencilOperationNames =
    UMBER_NAMES("keep", "zero", "replace", "invert", "increment-clamp", "decrement-clamp", "increment-wrap",
                "decrement-wrap");

// #primitive-state
Topology checkPrimitive(Validation& validation, Field& state) {
  Field& field = state["topology"];
  auto topology = static_cast<Topology>(field.choice(kTopologyNames, index(Topology::TriangleList)));
  // No rule forbids anything of this one.
  if (!field.isSound()) topology = Topology::TriangleStrip;
  state["frontFace"].choice(UMBER_NAMES("ccw", "cw"));
  state["cullMode"].choice(UMBER_NAMES("none", "front", "back"));

  Field& indexFormat = state["stripIndexFormat"];
  indexFormat.choice(UMBER_NAMES("uint16", "uint32"));
  if (indexFormat.exists() && topology != Topology::LineStrip && topology != Topology::TriangleStrip) {
    indexFormat.error(Code::InvalidRenderState,
                      "'stripIndexFormat' is only for strips, but the topology is '{}'",
                      kTopologyNames.phrase(topology));
  }
  Field& unclipped = state["unclippedDepth"];
  if (unclipped.flag()) validation.require(unclipped, Feature::DepthClipControl, "'unclippedDepth'");
  return topology;
}

// #depth-stencil-state
class DepthStencilChecker {
 public:
  DepthStencilChecker(Validation& validation, Field& state)
      : validation_(validation), state_(state), format_(validation.readFormat(state)) {}

  const TextureFormat& check(Topology topology) {
    if (!isDepthOrStencil()) {
      state_["format"].error(Code::UnsupportedFormat, "'{}' is not a depth or stencil format", formatName());
    }
    const bool frontTestsDepth = checkStencilFace(state_["stencilFront"]);
    const bool backTestsDepth = checkStencilFace(state_["stencilBack"]);
    state_["stencilReadMask"].size32();
    state_["stencilWriteMask"].size32();
    checkDepth(frontTestsDepth || backTestsDepth);
    checkBias(topology);
    return format_;
  }

 private:
  bool isDepthOrStencil() const { return format_.hasDepth || format_.hasStencil; }
  Phrase formatName() { return abbreviate(state_["format"].string()); }

  void requireAspect(Field& field, bool hasAspect, const char* aspect) {
    if (hasAspect || !isDepthOrStencil()) return;
    field.error(Code::InvalidRenderState, "'{}' needs a format with {}, but the format is '{}'", field.key(),
                aspect, formatName());
  }

  // Returns whether the face does something when the depth test fails.
  bool checkStencilFace(Field& face) {
    const u32 compare = face["compare"].choice(kCompareFunctionNames);
    const u32 fail = face["failOp"].choice(kStencilOperationNames);
    const u32 depthFail = face["depthFailOp"].choice(kStencilOperationNames);
    const u32 pass = face["passOp"].choice(kStencilOperationNames);
    if ((compare | fail | depthFail | pass) != 0) requireAspect(face, format_.hasStencil, "stencil");
    return depthFail != 0;
  }

  void checkDepth(bool stencilTestsDepth) {
    Field& write = state_["depthWriteEnabled"];
    Field& compare = state_["depthCompare"];
    const bool writes = write.flag();
    if (writes) requireAspect(write, format_.hasDepth, "depth");
    if (compare.choice(kCompareFunctionNames) != 0) requireAspect(compare, format_.hasDepth, "depth");
    if (!format_.hasDepth) return;
    if (!write.exists()) {
      write.error(Code::InvalidRenderState, "'depthWriteEnabled' is required with the format '{}'",
                  formatName());
    }
    if (!compare.exists() && (writes || stencilTestsDepth)) {
      compare.error(Code::InvalidRenderState, "'depthCompare' is required with '{}'",
                    writes ? "depthWriteEnabled" : "depthFailOp");
    }
  }

  void checkBias(Topology topology) {
    const auto forbidUnlessTriangles = [topology](Field& field, double value) {
      if (value == 0 || topology == Topology::TriangleList || topology == Topology::TriangleStrip) return;
      field.error(Code::InvalidRenderState, "'{}' must be 0 with the topology '{}'", field.key(),
                  kTopologyNames.phrase(topology));
    };
    const auto readFloat = [](Field& field) {
      return static_cast<float>(field.real(largestFinite(FloatFormat::F32)));
    };
    Field& bias = state_["depthBias"];
    Field& slopeScale = state_["depthBiasSlopeScale"];
    Field& clamp = state_["depthBiasClamp"];
    forbidUnlessTriangles(bias, bias.signed32());
    forbidUnlessTriangles(slopeScale, readFloat(slopeScale));
    forbidUnlessTriangles(clamp, readFloat(clamp));
    if (readFloat(clamp) != 0) validation_.require(clamp, Feature::CoreFeaturesAndLimits, "'depthBiasClamp'");
  }

  Validation& validation_;
  Field& state_;
  const TextureFormat& format_;
};

void checkAlphaToCoverage(Validation& validation, Field& field, const TargetSummary& targets) {
  const Shader& fragment = validation.shader(Stage::Fragment);
  if (const StageValue* mask = findBuiltin(fragment.outputs, BuiltinValue::SampleMask)) {
    fragment.place(mask->span,
                   field.report(Code::FragmentOutputMismatch,
                                "alpha to coverage cannot be used with the output 'sample_mask'"));
  }
  if (!targets.firstFormat) {
    field.report(Code::InvalidRenderState, "alpha to coverage needs a target at 'fragment.targets[0]'");
    return;
  }
  const Str name = targets.firstFormat->string();
  const TextureFormat& first = textureFormatNamed(name);
  if (first.render == kNever) return;
  validation.require(*targets.firstFormat, first.channels == 4 ? first.blend : kNever,
                     format("alpha to coverage with the format '{}'", name));
}

// #multisample-state
void checkMultisample(Validation& validation, Field& state, const TargetSummary& targets) {
  state["mask"].size32();
  Field& countField = state["count"];
  const u32 count = countField.size32(1);
  if (count != 1 && count != 4) {
    countField.error(Code::InvalidRenderState, "the sample count is {}, but must be 1 or 4", count);
  }
  Field& alphaToCoverage = state["alphaToCoverageEnabled"];
  if (!alphaToCoverage.flag()) return;
  if (count == 1) countField.report(Code::InvalidRenderState, "alpha to coverage needs a sample count of 4");
  checkAlphaToCoverage(validation, alphaToCoverage, targets);
}

}  // namespace

bool validateRenderState(Validation& validation, Field& descriptor, const TargetSummary& targets) {
  const Topology topology = checkPrimitive(validation, descriptor["primitive"]);

  Field& depthStencil = descriptor["depthStencil"];
  const bool hasDepth =
      depthStencil.exists() && DepthStencilChecker(validation, depthStencil).check(topology).hasDepth;
  const Shader& fragment = validation.shader(Stage::Fragment);
  if (const StageValue* depth = findBuiltin(fragment.outputs, BuiltinValue::FragDepth); depth && !hasDepth) {
    Field& field = depthStencil.exists() ? depthStencil["format"] : depthStencil;
    fragment.place(depth->span,
                   field.report(Code::FragmentOutputMismatch,
                                "the output 'frag_depth' needs a 'depthStencil' format with depth"));
  }

  checkMultisample(validation, descriptor["multisample"], targets);
  if (!targets.hasAny && !depthStencil.exists()) {
    Field& field = fragment.state ? (*fragment.state)["targets"] : descriptor["fragment"];
    field.report(Code::InvalidRenderState, "a render pipeline needs a colour target or a 'depthStencil'");
  }
  return topology == Topology::PointList;
}

}  // namespace umber
