// What a device offers.
#pragma once

#include "lang/extensions.h"

namespace umber {

// Every GPUFeatureName, with the feature that it implies. #feature-dependencies
// clang-format off
#define UMBER_FEATURES(X) \
  X(CoreFeaturesAndLimits, "core-features-and-limits", None) \
  X(DepthClipControl, "depth-clip-control", None) \
  X(Depth32FloatStencil8, "depth32float-stencil8", None) \
  X(TextureCompressionBc, "texture-compression-bc", None) \
  X(TextureCompressionBcSliced3d, "texture-compression-bc-sliced-3d", TextureCompressionBc) \
  X(TextureCompressionEtc2, "texture-compression-etc2", None) \
  X(TextureCompressionAstc, "texture-compression-astc", None) \
  X(TextureCompressionAstcSliced3d, "texture-compression-astc-sliced-3d", TextureCompressionAstc) \
  X(TimestampQuery, "timestamp-query", None) \
  X(IndirectFirstInstance, "indirect-first-instance", None) \
  X(ShaderF16, "shader-f16", None) \
  X(Rg11b10UfloatRenderable, "rg11b10ufloat-renderable", None) \
  X(Bgra8UnormStorage, "bgra8unorm-storage", None) \
  X(Float32Filterable, "float32-filterable", None) \
  X(Float32Blendable, "float32-blendable", None) \
  X(ClipDistances, "clip-distances", None) \
  X(DualSourceBlending, "dual-source-blending", None) \
  X(Subgroups, "subgroups", None) \
  X(TextureFormatsTier1, "texture-formats-tier1", Rg11b10UfloatRenderable) \
  X(TextureFormatsTier2, "texture-formats-tier2", TextureFormatsTier1) \
  X(PrimitiveIndex, "primitive-index", None) \
  X(TextureComponentSwizzle, "texture-component-swizzle", None) \
  X(SubgroupSizeControl, "subgroup-size-control", Subgroups) \
  X(AtomicVec2uMinMax, "atomic-vec2u-min-max", None)
// clang-format on

enum class Feature : u8 { None, UMBER_FEATURES(UMBER_ENUMERATOR) };
inline constexpr NameList kFeatureNames = UMBER_NAMES("", UMBER_FEATURES(UMBER_SPELLING));
using FeatureSet = EnumSet<Feature>;

// The feature of this name and all that it implies. Browsers have features that the specification
// lacks, so an unknown name is just the empty set.
FeatureSet featuresNamed(Str name);
// Likewise for a member of WGSLLanguageFeatures.
ExtensionSet languageFeaturesNamed(Str name);

struct Device {
  FeatureSet features = FeatureSet::all();  // With all that they imply.
  ExtensionSet languageFeatures = ExtensionSet::all();
  bool compatibility = false;

  // The language features, and the enable-extensions that the features allow.
  ExtensionSet extensions() const;
};

}  // namespace umber
