#include "pipeline/formats.h"

namespace umber {
namespace {

// #plain-color-formats. After the name: sampled type, channels, render target byte cost and alignment,
// and then what it takes to use, render to, blend, write, read, and both read and write the format.
// clang-format off
#define UMBER_COLOR_FORMATS(X) \
  X("r8unorm", F32, 1, 1, 1, Always, Always, Always, Tier1, Tier1, Tier2) \
  X("r8snorm", F32, 1, 1, 1, Always, Tier1, Always, Tier1, Tier1, Never) \
  X("r8uint", U32, 1, 1, 1, Always, Always, Never, Tier1, Tier1, Tier2) \
  X("r8sint", I32, 1, 1, 1, Always, Always, Never, Tier1, Tier1, Tier2) \
  X("rg8unorm", F32, 2, 2, 1, Always, Always, Always, Tier1, Tier1, Never) \
  X("rg8snorm", F32, 2, 2, 1, Always, Tier1, Always, Tier1, Tier1, Never) \
  X("rg8uint", U32, 2, 2, 1, Always, Always, Never, Tier1, Tier1, Never) \
  X("rg8sint", I32, 2, 2, 1, Always, Always, Never, Tier1, Tier1, Never) \
  X("rgba8unorm", F32, 4, 8, 1, Always, Always, Always, Always, Always, Tier2) \
  X("rgba8snorm", F32, 4, 8, 1, Always, Tier1, Always, Always, Always, Never) \
  X("rgba8uint", U32, 4, 4, 1, Always, Always, Never, Always, Always, Tier2) \
  X("rgba8sint", I32, 4, 4, 1, Always, Always, Never, Always, Always, Tier2) \
  X("rgba8unorm-srgb", F32, 4, 8, 1, Always, Always, Always, Never, Never, Never) \
  X("bgra8unorm", F32, 4, 8, 1, Always, Always, Always, BgraStorage, Never, Never) \
  X("bgra8unorm-srgb", F32, 4, 8, 1, Core, Always, Always, Never, Never, Never) \
  X("r16unorm", F32, 1, 2, 2, Tier1, Always, Always, Always, Always, Never) \
  X("r16snorm", F32, 1, 2, 2, Tier1, Always, Always, Always, Always, Never) \
  X("r16uint", U32, 1, 2, 2, Always, Always, Never, Tier1, Tier1, Tier2) \
  X("r16sint", I32, 1, 2, 2, Always, Always, Never, Tier1, Tier1, Tier2) \
  X("r16float", F32, 1, 2, 2, Always, Always, Always, Tier1, Tier1, Tier2) \
  X("rg16unorm", F32, 2, 4, 2, Tier1, Always, Always, Always, Always, Never) \
  X("rg16snorm", F32, 2, 4, 2, Tier1, Always, Always, Always, Always, Never) \
  X("rg16uint", U32, 2, 4, 2, Always, Always, Never, Tier1, Tier1, Never) \
  X("rg16sint", I32, 2, 4, 2, Always, Always, Never, Tier1, Tier1, Never) \
  X("rg16float", F32, 2, 4, 2, Always, Always, Always, Tier1, Tier1, Never) \
  X("rgba16unorm", F32, 4, 8, 2, Tier1, Always, Always, Always, Always, Never) \
  X("rgba16snorm", F32, 4, 8, 2, Tier1, Always, Always, Always, Always, Never) \
  X("rgba16uint", U32, 4, 8, 2, Always, Always, Never, Always, Always, Tier2) \
  X("rgba16sint", I32, 4, 8, 2, Always, Always, Never, Always, Always, Tier2) \
  X("rgba16float", F32, 4, 8, 2, Always, Always, Always, Always, Always, Tier2) \
  X("r32uint", U32, 1, 4, 4, Always, Always, Never, Always, Always, Always) \
  X("r32sint", I32, 1, 4, 4, Always, Always, Never, Always, Always, Always) \
  X("r32float", F32, 1, 4, 4, Always, Always, FloatBlend, Always, Always, Always) \
  X("rg32uint", U32, 2, 8, 4, Always, Always, Never, Core, Core, Never) \
  X("rg32sint", I32, 2, 8, 4, Always, Always, Never, Core, Core, Never) \
  X("rg32float", F32, 2, 8, 4, Always, Always, FloatBlend, Core, Core, Never) \
  X("rgba32uint", U32, 4, 16, 4, Always, Always, Never, Always, Always, Tier2) \
  X("rgba32sint", I32, 4, 16, 4, Always, Always, Never, Always, Always, Tier2) \
  X("rgba32float", F32, 4, 16, 4, Always, Always, FloatBlend, Always, Always, Tier2) \
  X("rgb10a2uint", U32, 4, 8, 4, Always, Always, Never, Tier1, Tier1, Never) \
  X("rgb10a2unorm", F32, 4, 8, 4, Always, Always, Always, Tier1, Tier1, Never) \
  X("rg11b10ufloat", F32, 3, 8, 4, Always, Rg11Render, Always, Tier1, Tier1, Never) \
  X("rgb9e5ufloat", F32, 3, 0, 1, Always, Never, Never, Never, Never, Never)

// #depth-formats. Whether it has depth, whether it has stencil, and what it takes to use it.
#define UMBER_DEPTH_FORMATS(X) \
  X("stencil8", false, true, Always) \
  X("depth16unorm", true, false, Always) \
  X("depth24plus", true, false, Always) \
  X("depth24plus-stencil8", true, true, Always) \
  X("depth32float", true, false, Always) \
  X("depth32float-stencil8", true, true, Depth32Stencil)

// #vertex-formats. The scalar that a shader reads, and the size in bytes.
#define UMBER_VERTEX_FORMATS(X) \
  X("uint8", U32, 1) X("uint8x2", U32, 2) X("uint8x4", U32, 4) \
  X("sint8", I32, 1) X("sint8x2", I32, 2) X("sint8x4", I32, 4) \
  X("unorm8", F32, 1) X("unorm8x2", F32, 2) X("unorm8x4", F32, 4) \
  X("snorm8", F32, 1) X("snorm8x2", F32, 2) X("snorm8x4", F32, 4) \
  X("uint16", U32, 2) X("uint16x2", U32, 4) X("uint16x4", U32, 8) \
  X("sint16", I32, 2) X("sint16x2", I32, 4) X("sint16x4", I32, 8) \
  X("unorm16", F32, 2) X("unorm16x2", F32, 4) X("unorm16x4", F32, 8) \
  X("snorm16", F32, 2) X("snorm16x2", F32, 4) X("snorm16x4", F32, 8) \
  X("float16", F32, 2) X("float16x2", F32, 4) X("float16x4", F32, 8) \
  X("float32", F32, 4) X("float32x2", F32, 8) X("float32x3", F32, 12) X("float32x4", F32, 16) \
  X("uint32", U32, 4) X("uint32x2", U32, 8) X("uint32x3", U32, 12) X("uint32x4", U32, 16) \
  X("sint32", I32, 4) X("sint32x2", I32, 8) X("sint32x3", I32, 12) X("sint32x4", I32, 16) \
  X("unorm10-10-10-2", F32, 4) X("snorm10-10-10-2", F32, 4) X("unorm8x4-bgra", F32, 4)

#define UMBER_FORMAT_NAME(name, ...) name,
#define UMBER_COLOR_FORMAT(name, scalar, channels, cost, alignment, use, render, blend, write, read, both) \
  {Scalar::scalar, channels, cost, alignment, false, false, k##use, k##render, k##blend, \
   {k##read, k##write, k##both}},
#define UMBER_DEPTH_FORMAT(name, depth, stencil, needs) \
  {.hasDepth = depth, .hasStencil = stencil, .use = k##needs},
#define UMBER_VERTEX_FORMAT(name, scalar, bytes) {Scalar::scalar, bytes},
// clang-format on

constexpr Feature kCore = Feature::CoreFeaturesAndLimits;
constexpr Feature kTier1 = Feature::TextureFormatsTier1;
constexpr Feature kTier2 = Feature::TextureFormatsTier2;
constexpr Feature kBgraStorage = Feature::Bgra8UnormStorage;
constexpr Feature kFloatBlend = Feature::Float32Blendable;
constexpr Feature kRg11Render = Feature::Rg11b10UfloatRenderable;
constexpr Feature kDepth32Stencil = Feature::Depth32FloatStencil8;

constexpr NameList kTextureFormatNames =
    UMBER_NAMES(UMBER_COLOR_FORMATS(UMBER_FORMAT_NAME) UMBER_DEPTH_FORMATS(UMBER_FORMAT_NAME));
constexpr TextureFormat kTextureFormats[] = {UMBER_COLOR_FORMATS(UMBER_COLOR_FORMAT)
                                                 UMBER_DEPTH_FORMATS(UMBER_DEPTH_FORMAT)};
// No pipeline has a use for a compressed format, so they need not be told apart.
constexpr NameList kCompressedPrefixes = UMBER_NAMES("bc", "etc2-", "eac-", "astc-");
constexpr TextureFormat kUselessFormat;

constexpr NameList kVertexFormatNames = UMBER_NAMES(UMBER_VERTEX_FORMATS(UMBER_FORMAT_NAME));
constexpr VertexFormat kVertexFormats[] = {UMBER_VERTEX_FORMATS(UMBER_VERTEX_FORMAT)};

// The types of WGSL, GLSL and HLSL with their widths left out, and the formats of their components.
constexpr NameMap kComponentFormats = UMBER_NAME_MAP(
    {"f32", "float32"}, {"vecf", "float32"}, {"vec<f32>", "float32"}, {"vec", "float32"},
    {"float", "float32"}, {"u32", "uint32"}, {"vecu", "uint32"}, {"vec<u32>", "uint32"}, {"uvec", "uint32"},
    {"uint", "uint32"}, {"i32", "sint32"}, {"veci", "sint32"}, {"vec<i32>", "sint32"}, {"ivec", "sint32"},
    {"int", "sint32"}, {"f16", "float16"}, {"vech", "float16"}, {"vec<f16>", "float16"}, {"half", "float16"});

// The format that feeds a type such as 'vec3f' or 'float3'. Empty for a word that is no such type.
Str formatFeeding(Str type) {
  const size_t widthAt = type.find_first_of("234");
  if (const Str scalar = kComponentFormats[type]; !scalar.empty() || widthAt == Str::npos) return scalar;
  const Str before(type.data(), widthAt);
  const Str after(&type[widthAt] + 1, type.size() - widthAt - 1);
  const Str component = kComponentFormats[format("{}{}", before, after)];
  const Str name = format("{}x{}", component, Str(&type[widthAt], 1));
  return kVertexFormatNames.has(name) ? name : Str();
}

}  // namespace

const TextureFormat& textureFormatNamed(Str name) {
  const u32 position = kTextureFormatNames.find(name);
  return position == NameList::kAbsent ? kUselessFormat : kTextureFormats[position];
}

const TextureFormat& readTextureFormat(Field& field) {
  const Str name = field.string();
  for (const Str prefix : kCompressedPrefixes) {
    if (name.starts_with(prefix)) return kUselessFormat;
  }
  field.choice(kTextureFormatNames);
  return textureFormatNamed(name);
}

VertexFormat readVertexFormat(Field& field) {
  const Str name = field.string();
  const Str meant = formatFeeding(name);
  if (meant.empty()) return kVertexFormats[field.choice(kVertexFormatNames)];
  field.reject(format("cannot be '{}', which is a type; did you mean '{}'?", name, meant));
  return kVertexFormats[0];
}

}  // namespace umber
