// #extensions
#pragma once

#include "base/enum_set.h"
#include "base/name_list.h"

namespace umber {

// clang-format off
#define UMBER_ENABLE_EXTENSIONS(X) \
  X(F16, "f16", "shader-f16") \
  X(ClipDistances, "clip_distances", "clip-distances") \
  X(DualSourceBlending, "dual_source_blending", "dual-source-blending") \
  X(Subgroups, "subgroups", "subgroups") \
  X(SubgroupSizeControl, "subgroup_size_control", "subgroup-size-control") \
  X(PrimitiveIndex, "primitive_index", "primitive-index") \
  X(AtomicVec2uMinMax, "atomic_vec2u_min_max", "atomic-vec2u-min-max")

#define UMBER_LANGUAGE_EXTENSIONS(X) \
  X(ReadWriteStorageTextures, "readonly_and_readwrite_storage_textures") \
  X(Packed4x8DotProduct, "packed_4x8_integer_dot_product") \
  X(UnrestrictedPointerParameters, "unrestricted_pointer_parameters") \
  X(PointerCompositeAccess, "pointer_composite_access") \
  X(UniformBufferStandardLayout, "uniform_buffer_standard_layout") \
  X(SubgroupId, "subgroup_id") \
  X(SubgroupUniformity, "subgroup_uniformity") \
  X(TextureAndSamplerLet, "texture_and_sampler_let") \
  X(TextureFormatsTier1, "texture_formats_tier1") \
  X(LinearIndexing, "linear_indexing") \
  X(ImmediateAddressSpace, "immediate_address_space") \
  X(FragmentDepth, "fragment_depth") \
  X(BufferView, "buffer_view") \
  X(SwizzleAssignment, "swizzle_assignment")

enum class Extension : u8 {
  None,
  UMBER_ENABLE_EXTENSIONS(UMBER_ENUMERATOR)
  UMBER_LANGUAGE_EXTENSIONS(UMBER_ENUMERATOR)
};
// clang-format on

using ExtensionSet = EnumSet<Extension>;

inline constexpr NameList kExtensionNames =
    UMBER_NAMES("", UMBER_ENABLE_EXTENSIONS(UMBER_SPELLING) UMBER_LANGUAGE_EXTENSIONS(UMBER_SPELLING));

// The GPUFeatureName that each enable-extension needs.
#define UMBER_FEATURE_SPELLING(name, spelling, feature) feature,
inline constexpr NameList kExtensionFeatureNames =
    UMBER_NAMES("", UMBER_ENABLE_EXTENSIONS(UMBER_FEATURE_SPELLING));
#undef UMBER_FEATURE_SPELLING

constexpr bool isEnableExtension(Extension extension) {
  return extension != Extension::None && index(extension) <= 0 UMBER_ENABLE_EXTENSIONS(UMBER_COUNT);
}

}  // namespace umber
