#include "resource.h"

#include <algorithm>

namespace gpu {
namespace {

enum class ResourceKind { Buffer, Texture, Sampler };

Resource makeBuffer(Bytes data, Job& job) {
  VkBuffer buffer =
      job.create(vkCreateBuffer, vkDestroyBuffer,
                 {.sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO,
                  .size = data.size(),
                  .usage = VK_BUFFER_USAGE_STORAGE_BUFFER_BIT | VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT |
                           VK_BUFFER_USAGE_VERTEX_BUFFER_BIT | VK_BUFFER_USAGE_TRANSFER_SRC_BIT |
                           VK_BUFFER_USAGE_TRANSFER_DST_BIT});
  VkMemoryRequirements requirements;
  vkGetBufferMemoryRequirements(job.device(), buffer, &requirements);
  VkDeviceMemory memory = job.allocate(requirements);
  check(vkBindBufferMemory(job.device(), buffer, memory, 0), "binding buffer memory");
  void* mapped = nullptr;
  check(vkMapMemory(job.device(), memory, 0, VK_WHOLE_SIZE, 0, &mapped), "mapping a buffer");
  memcpy(mapped, data.data(), data.size());
  return {.buffer = buffer, .contents = {static_cast<const std::byte*>(mapped), data.size()}};
}

VkImage makeImage(const VkImageCreateInfo& info, const VkImageSubresourceRange& whole, Job& job) {
  VkImage image = job.create(vkCreateImage, vkDestroyImage, info);
  VkMemoryRequirements requirements;
  vkGetImageMemoryRequirements(job.device(), image, &requirements);
  check(vkBindImageMemory(job.device(), image, job.allocate(requirements), 0), "binding image memory");
  const VkImageMemoryBarrier toGeneral{.sType = VK_STRUCTURE_TYPE_IMAGE_MEMORY_BARRIER,
                                       .dstAccessMask = VK_ACCESS_MEMORY_WRITE_BIT,
                                       .newLayout = VK_IMAGE_LAYOUT_GENERAL,
                                       .image = image,
                                       .subresourceRange = whole};
  vkCmdPipelineBarrier(job.commands(), VK_PIPELINE_STAGE_TOP_OF_PIPE_BIT, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT,
                       0, 0, nullptr, 0, nullptr, 1, &toGeneral);
  return image;
}

Resource readTexture(Request& request, Job& job) {
  const VkImageCreateInfo info{.sType = VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO,
                               .flags = request.word(),
                               .imageType = request.word<VkImageType>(),
                               .format = request.word<VkFormat>(),
                               .extent = {request.word(), request.word(), request.word()},
                               .mipLevels = request.word(),
                               .arrayLayers = request.word(),
                               .samples = request.word<VkSampleCountFlagBits>(),
                               .usage = request.word()};
  const auto viewType = request.word<VkImageViewType>();
  const VkImageSubresourceRange whole{request.word(), 0, info.mipLevels, 0, info.arrayLayers};
  const uint32_t texelSize = request.word();
  const Bytes data = request.bytes();

  Resource texture = data.empty() ? Resource{} : makeBuffer(data, job);
  texture.image = makeImage(info, whole, job);
  texture.format = info.format;
  texture.samples = info.samples;
  texture.extent = info.extent;
  texture.view = job.create(vkCreateImageView, vkDestroyImageView,
                            {.sType = VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO,
                             .image = texture.image,
                             .viewType = viewType,
                             .format = info.format,
                             .subresourceRange = whole});
  if (data.empty()) return texture;

  VkDeviceSize offset = 0;
  for (uint32_t level = 0; level < info.mipLevels; ++level) {
    const auto shrink = [&](uint32_t size) { return std::max(size >> level, 1U); };
    const VkExtent3D extent{shrink(info.extent.width), shrink(info.extent.height), shrink(info.extent.depth)};
    texture.levels.push_back({.bufferOffset = offset,
                              .imageSubresource = {whole.aspectMask, level, 0, info.arrayLayers},
                              .imageExtent = extent});
    offset += VkDeviceSize{texelSize} * extent.width * extent.height * extent.depth * info.arrayLayers;
  }
  if (offset != data.size()) throw std::runtime_error("the texture's data does not match its size");
  vkCmdCopyBufferToImage(job.commands(), texture.buffer, texture.image, VK_IMAGE_LAYOUT_GENERAL,
                         texture.levels.size(), texture.levels.data());
  return texture;
}

Resource readSampler(Request& request, Job& job) {
  const auto filter = request.word<VkFilter>();
  const auto address = request.word<VkSamplerAddressMode>();
  const auto compare = request.word<VkCompareOp>();
  return {.sampler = job.create(vkCreateSampler, vkDestroySampler,
                                {.sType = VK_STRUCTURE_TYPE_SAMPLER_CREATE_INFO,
                                 .magFilter = filter,
                                 .minFilter = filter,
                                 .mipmapMode = filter == VK_FILTER_LINEAR ? VK_SAMPLER_MIPMAP_MODE_LINEAR
                                                                          : VK_SAMPLER_MIPMAP_MODE_NEAREST,
                                 .addressModeU = address,
                                 .addressModeV = address,
                                 .addressModeW = address,
                                 .compareEnable = compare != VK_COMPARE_OP_NEVER,
                                 .compareOp = compare,
                                 .maxLod = 32})};
}

}  // namespace

Resource readResource(Request& request, Job& job) {
  switch (request.word<ResourceKind>()) {
    case ResourceKind::Buffer: return makeBuffer(request.bytes(), job);
    case ResourceKind::Texture: return readTexture(request, job);
    case ResourceKind::Sampler: return readSampler(request, job);
  }
  throw std::runtime_error("unknown kind of resource");
}

void download(const Resource& resource, Job& job) {
  if (resource.levels.empty()) return;
  vkCmdCopyImageToBuffer(job.commands(), resource.image, VK_IMAGE_LAYOUT_GENERAL, resource.buffer,
                         resource.levels.size(), resource.levels.data());
}

}  // namespace gpu
