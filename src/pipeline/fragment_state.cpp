// #fragment-state
#include "pipeline/validation.h"

namespace umber {
namespace {

enum class BlendOperation : u8 { Add, Subtract, ReverseSubtract, Min, Max };
constexpr NameList kBlendOperationNames = UMBER_NAMES("add", "subtract", "reverse-subtract", "min", "max");

constexpr bool ignoresFactors(BlendOperation operation) {
  return operation == BlendOperation::Min || operation == BlendOperation::Max;
}

// clang-format off
#define UMBER_BLEND_FACTORS(X) \
  X(Zero, "zero") X(One, "one") X(Src1, "src1") X(OneMinusSrc1, "one-minus-src1") X(Src1Alpha, "src1-alpha") \
  X(OneMinusSrc1Alpha, "one-minus-src1-alpha") X(SrcAlpha, "src-alpha") \
  X(OneMinusSrcAlpha, "one-minus-src-alpha") X(SrcAlphaSaturated, "src-alpha-saturated") X(Src, "src") \
  X(OneMinusSrc, "one-minus-src") X(Dst, "dst") X(OneMinusDst, "one-minus-dst") X(DstAlpha, "dst-alpha") \
  X(OneMinusDstAlpha, "one-minus-dst-alpha") X(Constant, "constant") X(OneMinusConstant, "one-minus-constant")
// clang-format on

enum class BlendFactor : u8 { UMBER_BLEND_FACTORS(UMBER_ENUMERATOR) };
constexpr NameList kBlendFactorNames = UMBER_NAMES(UMBER_BLEND_FACTORS(UMBER_SPELLING));

constexpr bool readsSecondSource(BlendFactor factor) {
  using enum BlendFactor;
  return EnumSet<BlendFactor>(Src1, OneMinusSrc1, Src1Alpha, OneMinusSrc1Alpha).has(factor);
}

constexpr bool readsSourceAlpha(BlendFactor factor) {
  using enum BlendFactor;
  return EnumSet<BlendFactor>(SrcAlpha, OneMinusSrcAlpha, SrcAlphaSaturated, Src1Alpha, OneMinusSrc1Alpha)
      .has(factor);
}

constexpr u32 kAllChannels = 0xf;

struct ColorTarget {
  Field* field = nullptr;
  u32 writeMask = kAllChannels;
  u64 blend = 0;                 // Its operations and factors, a byte each. Zero if it does not blend.
  Field* alphaReader = nullptr;  // A factor of the colour that reads the source's alpha.
};

class FragmentStateChecker {
 public:
  FragmentStateChecker(Validation& validation, const Shader& shader)
      : validation_(validation), shader_(shader) {}

  TargetSummary check() {
    Field& list = shader_.state->required("targets");
    const Slice<Field> targets = list.elements();
    validation_.checkAtMost(list, Limit::ColorAttachments, targets.size(), "the number of targets");
    indexOutputs();
    TargetSummary summary;
    for (u32 location = 0; location < targets.size(); location++) {
      if (targets[location].isNull()) continue;
      checkTarget(targets[location], location);
      if (location == 0) summary.firstFormat = &targets[0]["format"];
      summary.hasAny = true;
    }
    validation_.checkAtMost(list, Limit::ColorAttachmentBytesPerSample, bytesPerSample_,
                            "the cost of the targets in bytes per sample");
    if (secondSourceReader_) checkDualSource(list, targets.size());
    return summary;
  }

 private:
  void indexOutputs() {
    for (u32 i = 0; i < shader_.outputs.size(); i++) {
      const StageValue& output = shader_.outputs[i];
      if (!output.io.hasLocation) continue;
      if (output.io.blendSource == 1) {
        hasSecondSource_ = true;
        continue;
      }
      positions_[output.io.location] = i + 1;
      shader_.place(output.span, validation_.checkBelow(shader_.source(), Limit::ColorAttachments,
                                                        output.io.location, "the @location of an output"));
    }
  }

  void checkTarget(Field& field, u32 location) {
    ColorTarget target{&field};
    const TextureFormat& found = validation_.readFormat(field);
    const Str name = abbreviate(field["format"].string());
    validation_.require(field["format"], found.render, format("colour targets of the format '{}'", name));
    const bool isRenderable = found.render != kNever;
    bytesPerSample_ = roundUp(found.targetAlignment, bytesPerSample_) + found.targetBytes;

    target.writeMask = field["writeMask"].size32(kAllChannels);
    if (target.writeMask > kAllChannels) {
      field["writeMask"].error(Code::InvalidRenderState, "{} is not a set of GPUColorWrite flags",
                               target.writeMask);
    }
    if (Field& blend = field["blend"]; blend.exists()) {
      if (isRenderable) {
        validation_.require(blend, found.blend, format("blending with the format '{}'", name));
      }
      target.blend = 1;
      readBlendComponent(blend.required("color"), target, true);
      readBlendComponent(blend.required("alpha"), target, false);
    }

    if (isRenderable && shader_.isKnown()) checkOutput(target, found, location);
    if (!first_.field) first_ = target;
    if (target.blend != first_.blend) requireCoreToDiffer(field, "blend");
    if (target.writeMask != first_.writeMask) requireCoreToDiffer(field, "writeMask");
  }

  void requireCoreToDiffer(Field& target, const char* member) {
    validation_.require(target[member], Feature::CoreFeaturesAndLimits,
                        format("targets that differ in '{}'", member));
  }

  // "valid GPUBlendComponent"
  void readBlendComponent(Field& component, ColorTarget& target, bool isColor) {
    const auto operation = static_cast<BlendOperation>(component["operation"].choice(kBlendOperationNames));
    target.blend = target.blend << 8 | index(operation);
    for (u32 side = 0; side < 2; side++) {
      const char* member = side == 0 ? "srcFactor" : "dstFactor";
      Field& field = component[member];
      const BlendFactor fallback = side == 0 ? BlendFactor::One : BlendFactor::Zero;
      const auto factor = static_cast<BlendFactor>(field.choice(kBlendFactorNames, index(fallback)));
      target.blend = target.blend << 8 | index(factor);
      if (ignoresFactors(operation) && factor != BlendFactor::One) {
        field.error(Code::InvalidRenderState, "'{}' is '{}', but must be 'one' with the operation '{}'",
                    member, kBlendFactorNames.phrase(factor), kBlendOperationNames.phrase(operation));
      }
      if (isColor && readsSourceAlpha(factor)) target.alphaReader = &field;
      if (!readsSecondSource(factor)) continue;
      validation_.require(field, Feature::DualSourceBlending, format("the factor '{}'", field.string()));
      secondSourceReader_ = &field;
    }
  }

  void checkOutput(const ColorTarget& target, const TextureFormat& found, u32 location) {
    const u32 position = positions_.get(location);
    if (position == 0) {
      if (target.writeMask == 0) return;
      Problem& problem =
          target.field->error(Code::FragmentOutputMismatch,
                              "'{}' has no output at @location({}), so this target's 'writeMask' must be 0",
                              shader_.nameOf(shader_.entryPoint), location);
      shader_.place(shader_.entryPoint, problem);
      return;
    }
    const StageValue& output = shader_.outputs[position - 1];
    const Type& type = shader_.typeOf(output);
    const auto mismatch = [&](Field& field, const char* needer, Scalar scalar, u32 width) {
      Problem& problem = field.error(Code::FragmentOutputMismatch, "{} is '{}', but the {} '{}' needs '{}'",
                                     shader_.describe(output), shader_.typeNameOf(output), needer,
                                     field.string(), shader_.module().types.name(vectorType(scalar, width)));
      shader_.place(output.span, problem);
    };
    if (formatScalar(type.scalar) != found.scalar || type.rows < found.channels) {
      mismatch((*target.field)["format"], "format", found.scalar, max(found.channels, type.rows));
    } else if (target.alphaReader && type.rows != 4) {
      mismatch(*target.alphaReader, "blend factor", type.scalar, 4);
    }
  }

  void checkDualSource(Field& list, u32 targetCount) {
    const Str factor = secondSourceReader_->string();
    if (targetCount != 1) {
      list.error(Code::InvalidRenderState, "the factor '{}' allows only one target, but there are {}", factor,
                 targetCount);
    }
    if (hasSecondSource_ || !shader_.isKnown()) return;
    Problem& problem = secondSourceReader_->error(
        Code::FragmentOutputMismatch, "the factor '{}' needs an output with '@blend_src(1)'", factor);
    shader_.place(shader_.entryPoint, problem);
  }

  Validation& validation_;
  const Shader& shader_;
  IntMap positions_;  // Of each location in the outputs, from 1.
  ColorTarget first_;
  u64 bytesPerSample_ = 0;
  bool hasSecondSource_ = false;
  Field* secondSourceReader_ = nullptr;
};

}  // namespace

TargetSummary validateFragmentState(Validation& validation, const Shader& shader) {
  return FragmentStateChecker(validation, shader).check();
}

}  // namespace umber
