// What each GPUTextureFormat and GPUVertexFormat is good for.
#pragma once

#include "pipeline/features.h"
#include "pipeline/field.h"

namespace umber {

// A capability is given as the feature that brings it, or as one of these.
inline constexpr Feature kAlways = Feature::None;
inline constexpr Feature kNever = static_cast<Feature>(0xff);

struct TextureFormat {
  Scalar scalar = Scalar::F32;
  u8 channels = 0;
  // What it adds to the bytes per sample of the colour attachments.
  u8 targetBytes = 0;
  u8 targetAlignment = 1;
  bool hasDepth = false;
  bool hasStencil = false;
  Feature use = kAlways;
  Feature render = kNever;  // As a colour attachment.
  Feature blend = kNever;
  Feature storage[3] = {kNever, kNever, kNever};  // By Access.
};

struct VertexFormat {
  Scalar scalar;
  u8 bytes;
};

// An unknown or compressed format has no capability.
const TextureFormat& textureFormatNamed(Str name);
const TextureFormat& readTextureFormat(Field& field);
VertexFormat readVertexFormat(Field& field);

// The scalar of the formats that can exchange values with a shader's `scalar`.
constexpr Scalar formatScalar(Scalar scalar) { return scalar == Scalar::F16 ? Scalar::F32 : scalar; }

}  // namespace umber
