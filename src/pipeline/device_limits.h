// The members of GPUSupportedLimits that pipeline creation looks at. #limits
#pragma once

#include "base/json/reader.h"
#include "lang/enums.h"

namespace umber {

// The name after "max", the default, and the default in compatibility mode.
// clang-format off
#define UMBER_DEVICE_LIMITS(X) \
  X(BindGroups, 4, 4) \
  X(BindGroupsPlusVertexBuffers, 24, 24) \
  X(ImmediateSize, 64, 64) \
  X(BindingsPerBindGroup, 1000, 1000) \
  X(DynamicUniformBuffersPerPipelineLayout, 8, 8) \
  X(DynamicStorageBuffersPerPipelineLayout, 4, 4) \
  X(SampledTexturesPerShaderStage, 16, 16) \
  X(SamplersPerShaderStage, 16, 16) \
  X(StorageBuffersInVertexStage, 8, 0) \
  X(StorageBuffersInFragmentStage, 8, 4) \
  X(StorageBuffersPerShaderStage, 8, 8) \
  X(StorageTexturesInVertexStage, 4, 0) \
  X(StorageTexturesInFragmentStage, 4, 4) \
  X(StorageTexturesPerShaderStage, 4, 4) \
  X(UniformBuffersPerShaderStage, 12, 12) \
  X(VertexBuffers, 8, 8) \
  X(VertexAttributes, 16, 16) \
  X(VertexBufferArrayStride, 2048, 2048) \
  X(InterStageShaderVariables, 16, 15) \
  X(ColorAttachments, 8, 4) \
  X(ColorAttachmentBytesPerSample, 32, 32) \
  X(ComputeWorkgroupStorageSize, 16384, 16384) \
  X(ComputeInvocationsPerWorkgroup, 256, 128) \
  X(ComputeWorkgroupSizeX, 256, 128) \
  X(ComputeWorkgroupSizeY, 256, 128) \
  X(ComputeWorkgroupSizeZ, 64, 64)
// clang-format on

enum class Limit : u8 { UMBER_DEVICE_LIMITS(UMBER_ENUMERATOR) };

#define UMBER_LIMIT_NAME(name, ...) "max" #name,
inline constexpr NameList kLimitNames = UMBER_NAMES(UMBER_DEVICE_LIMITS(UMBER_LIMIT_NAME));
#undef UMBER_LIMIT_NAME

class DeviceLimits {
 public:
  // `given` is an object with any of the limits. The others get what a new device would have.
  DeviceLimits(const Json& given, bool compatibility);

  u32 operator[](Limit limit) const { return values_[index(limit)]; }
  // The vertex and fragment stages have storage limits of their own, which matter where they are lower.
  Limit strictest(Limit general, Stage stage) const;

 private:
  u32 values_[0 UMBER_DEVICE_LIMITS(UMBER_COUNT)];
};

}  // namespace umber
