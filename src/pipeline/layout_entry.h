// GPUBindGroupLayoutEntry.
#pragma once

#include "lang/enums.h"

namespace umber {

enum class BindingKind : u8 { Buffer, Sampler, Texture, StorageTexture, ExternalTexture, Unknown };
// The entry's member for each kind, and within that the member which holds the BindingType.
inline constexpr const char* kBindingMembers[] = {"buffer", "sampler", "texture", "storageTexture",
                                                  "externalTexture"};
inline constexpr const char* kBindingTypeMembers[] = {"type", "type", "sampleType", "access"};

// Each kind's types are numbered from zero, which is its default.
enum class BindingType : u8 {
  Uniform = 0,
  Storage,
  ReadOnlyStorage,

  Filtering = 0,
  NonFiltering,
  Comparison,

  Float = 0,
  UnfilterableFloat,
  Depth,
  Sint,
  Uint,

  WriteOnly = 0,
  ReadWrite,
  ReadOnly,
};
inline constexpr NameList kBindingTypeNames[] = {
    UMBER_NAMES("uniform", "storage", "read-only-storage"),
    UMBER_NAMES("filtering", "non-filtering", "comparison"),
    UMBER_NAMES("float", "unfilterable-float", "depth", "sint", "uint"),
    UMBER_NAMES("write-only", "read-write", "read-only"), UMBER_NAMES("")};

// By TextureShape.
inline constexpr NameList kViewDimensionNames =
    UMBER_NAMES("1d", "2d", "2d-array", "3d", "cube", "cube-array");

struct LayoutEntry {
  u32 group = 0;
  u32 binding = 0;
  StageSet visibility;  // Its bits are those of GPUShaderStage.
  BindingKind kind = BindingKind::Unknown;
  BindingType type{};
  TextureShape viewDimension = TextureShape::D2;
  bool multisampled = false;
  bool hasDynamicOffset = false;
  Str format;
  u64 minBindingSize = 0;

  bool is(BindingKind otherKind, BindingType otherType) const {
    return kind == otherKind && type == otherType;
  }
  bool isPlainSampler() const { return kind == BindingKind::Sampler && type != BindingType::Comparison; }
  bool isFloatTexture() const {
    return kind == BindingKind::Texture &&
           (type == BindingType::Float || type == BindingType::UnfilterableFloat);
  }
  Str typeName() const { return kBindingTypeNames[index(kind)][type]; }
};

}  // namespace umber
