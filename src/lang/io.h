// How a value enters or leaves a shader stage. #stage-inputs-outputs
#pragma once

#include "lang/enums.h"

namespace umber {

// clang-format off
#define UMBER_BUILTIN_VALUES(X) \
  X(VertexIndex, "vertex_index") X(InstanceIndex, "instance_index") X(ClipDistances, "clip_distances") \
  X(Position, "position") X(FrontFacing, "front_facing") X(FragDepth, "frag_depth") \
  X(PrimitiveIndex, "primitive_index") X(SampleIndex, "sample_index") X(SampleMask, "sample_mask") \
  X(LocalInvocationId, "local_invocation_id") X(LocalInvocationIndex, "local_invocation_index") \
  X(GlobalInvocationId, "global_invocation_id") X(GlobalInvocationIndex, "global_invocation_index") \
  X(WorkgroupId, "workgroup_id") X(WorkgroupIndex, "workgroup_index") X(NumWorkgroups, "num_workgroups") \
  X(SubgroupInvocationId, "subgroup_invocation_id") X(SubgroupSize, "subgroup_size") \
  X(SubgroupId, "subgroup_id") X(NumSubgroups, "num_subgroups")
// clang-format on

enum class BuiltinValue : u8 { None, UMBER_BUILTIN_VALUES(UMBER_ENUMERATOR) };
inline constexpr NameList kBuiltinValueNames = UMBER_NAMES("", UMBER_BUILTIN_VALUES(UMBER_SPELLING));

enum class DepthMode : u8 { Any, Less, Greater };
inline constexpr NameList kDepthModeNames = UMBER_NAMES("", "less", "greater");

enum class Interpolation : u8 { Perspective, Linear, Flat };
inline constexpr NameList kInterpolationNames = UMBER_NAMES("perspective", "linear", "flat");

enum class Sampling : u8 { Center, Centroid, Sample, First, Either };
inline constexpr NameList kSamplingNames = UMBER_NAMES("center", "centroid", "sample", "first", "either");

constexpr bool isFlatSampling(Sampling sampling) {
  return sampling == Sampling::First || sampling == Sampling::Either;
}

// The IO attributes of a member, a parameter or a return type, with defaults filled in.
struct IoAttributes {
  BuiltinValue builtin = BuiltinValue::None;
  DepthMode depthMode = DepthMode::Any;
  Interpolation interpolation = Interpolation::Perspective;
  Sampling sampling = Sampling::Center;
  bool invariant = false;
  bool hasLocation = false;
  bool hasBlendSource = false;
  u8 blendSource = 0;
  u32 location = 0;

  // As an input, it makes a fragment shader run for each sample. #per-sample-shading
  bool isPerSample() const { return builtin == BuiltinValue::SampleIndex || sampling == Sampling::Sample; }
};

}  // namespace umber
