// The language's small enumerations and their spellings.
#pragma once

#include "base/enum_set.h"
#include "base/name_list.h"

namespace umber {

enum class Scalar : u8 { Bool, AbstractInt, AbstractFloat, I32, U32, F32, F16 };
using ScalarSet = EnumSet<Scalar, u8>;
inline constexpr NameList kScalarNames =
    UMBER_NAMES("bool", "abstract-int", "abstract-float", "i32", "u32", "f32", "f16");

constexpr bool isAbstract(Scalar s) { return s == Scalar::AbstractInt || s == Scalar::AbstractFloat; }
constexpr bool isInteger(Scalar s) { return ScalarSet(Scalar::AbstractInt, Scalar::I32, Scalar::U32).has(s); }
constexpr bool isFloat(Scalar s) { return ScalarSet(Scalar::AbstractFloat, Scalar::F32, Scalar::F16).has(s); }

// The earliest time at which an expression's value is known. #early-eval-exprs
enum class Phase : u8 { Const, Override, Runtime };

enum class AddressSpace : u8 { Function, Private, Workgroup, Uniform, Storage, Immediate, Handle };
#define UMBER_ADDRESS_SPACE_NAMES "function", "private", "workgroup", "uniform", "storage", "immediate"
inline constexpr NameList kAddressSpaceNames = UMBER_NAMES(UMBER_ADDRESS_SPACE_NAMES, "handle");

enum class Access : u8 { Read, Write, ReadWrite };
#define UMBER_ACCESS_NAMES "read", "write", "read_write"
inline constexpr NameList kAccessNames = UMBER_NAMES(UMBER_ACCESS_NAMES);

// Each invocation has its own copy of such memory.
constexpr bool isPerInvocation(AddressSpace space) {
  return space == AddressSpace::Function || space == AddressSpace::Private;
}

constexpr Access defaultAccess(AddressSpace space) {
  return isPerInvocation(space) || space == AddressSpace::Workgroup ? Access::ReadWrite : Access::Read;
}

// #texel-formats. Those from Rgba16Unorm on need texture_formats_tier1.
// clang-format off
#define UMBER_TEXEL_FORMATS(X) \
  X(Rgba8Unorm, "rgba8unorm", F32) X(Rgba8Snorm, "rgba8snorm", F32) X(Rgba8Uint, "rgba8uint", U32) \
  X(Rgba8Sint, "rgba8sint", I32) X(Rgba16Uint, "rgba16uint", U32) X(Rgba16Sint, "rgba16sint", I32) \
  X(Rgba16Float, "rgba16float", F32) X(R32Uint, "r32uint", U32) X(R32Sint, "r32sint", I32) \
  X(R32Float, "r32float", F32) X(Rg32Uint, "rg32uint", U32) X(Rg32Sint, "rg32sint", I32) \
  X(Rg32Float, "rg32float", F32) X(Rgba32Uint, "rgba32uint", U32) X(Rgba32Sint, "rgba32sint", I32) \
  X(Rgba32Float, "rgba32float", F32) X(Bgra8Unorm, "bgra8unorm", F32) X(Rgba16Unorm, "rgba16unorm", F32) \
  X(Rgba16Snorm, "rgba16snorm", F32) X(Rg8Unorm, "rg8unorm", F32) X(Rg8Snorm, "rg8snorm", F32) \
  X(Rg8Uint, "rg8uint", U32) X(Rg8Sint, "rg8sint", I32) X(Rg16Unorm, "rg16unorm", F32) \
  X(Rg16Snorm, "rg16snorm", F32) X(Rg16Uint, "rg16uint", U32) X(Rg16Sint, "rg16sint", I32) \
  X(Rg16Float, "rg16float", F32) X(R8Unorm, "r8unorm", F32) X(R8Snorm, "r8snorm", F32) \
  X(R8Uint, "r8uint", U32) X(R8Sint, "r8sint", I32) X(R16Unorm, "r16unorm", F32) \
  X(R16Snorm, "r16snorm", F32) X(R16Uint, "r16uint", U32) X(R16Sint, "r16sint", I32) \
  X(R16Float, "r16float", F32) X(Rgb10a2Unorm, "rgb10a2unorm", F32) X(Rgb10a2Uint, "rgb10a2uint", U32) \
  X(Rg11b10Ufloat, "rg11b10ufloat", F32)
// clang-format on

enum class TexelFormat : u8 { UMBER_TEXEL_FORMATS(UMBER_ENUMERATOR) };
inline constexpr NameList kTexelFormatNames = UMBER_NAMES(UMBER_TEXEL_FORMATS(UMBER_SPELLING));

constexpr bool isTier1(TexelFormat format) { return format >= TexelFormat::Rgba16Unorm; }

#define UMBER_CHANNEL_TYPE(name, spelling, scalar) Scalar::scalar,
inline constexpr Scalar kChannelTypes[] = {UMBER_TEXEL_FORMATS(UMBER_CHANNEL_TYPE)};
#undef UMBER_CHANNEL_TYPE

enum class TextureKind : u8 { Sampled, Multisampled, Depth, DepthMultisampled, Storage, External };
enum class TextureShape : u8 { D1, D2, D2Array, D3, Cube, CubeArray };
inline constexpr NameList kTextureShapeNames =
    UMBER_NAMES("1d", "2d", "2d_array", "3d", "cube", "cube_array");

constexpr bool isArrayed(TextureShape shape) {
  return shape == TextureShape::D2Array || shape == TextureShape::CubeArray;
}

enum class Stage : u8 { Vertex, Fragment, Compute, None };
using StageSet = EnumSet<Stage, u8>;
inline constexpr NameList kStageNames = UMBER_NAMES("vertex", "fragment", "compute");
inline constexpr StageSet kAllStages{Stage::Vertex, Stage::Fragment, Stage::Compute};

// The triggering rules that a `diagnostic` filter can name. #filterable-triggering-rules
enum class FilterRule : u8 { DerivativeUniformity, SubgroupUniformity, Unknown };
inline constexpr NameList kFilterRuleNames = UMBER_NAMES("derivative_uniformity", "subgroup_uniformity");

}  // namespace umber
