#pragma once

#include "device.h"
#include "wire.h"

namespace gpu {

// A buffer, a texture or a sampler. Images stay in the general layout.
struct Resource {
  // For a texture, the staging buffer that holds its levels one after another.
  VkBuffer buffer{};
  Bytes contents;

  VkImage image{};
  VkImageView view{};
  VkFormat format{};
  VkSampleCountFlagBits samples{};
  VkExtent3D extent{};
  // Empty for a multisampled texture, which cannot be copied.
  std::vector<VkBufferImageCopy> levels;

  VkSampler sampler{};
};

// Creates the resource that comes next in the request, and records the upload of its data.
Resource readResource(Request& request, Job& job);

// Records the copy that brings a texture's texels back into its `contents`.
void download(const Resource& resource, Job& job);

}  // namespace gpu
