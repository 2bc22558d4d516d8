// Plain Vulkan 1.1: nothing here is particular to Umber.
#include "dispatch.h"

#include <cstring>
#include <stdexcept>
#include <vector>

#define VULKAN_HPP_NO_CONSTRUCTORS
#include <vulkan/vulkan.hpp>

namespace {

uint32_t computeQueueFamily(vk::PhysicalDevice gpu) {
  const auto families = gpu.getQueueFamilyProperties();
  for (uint32_t index = 0; index < families.size(); ++index) {
    if (families[index].queueFlags & vk::QueueFlagBits::eCompute) return index;
  }
  throw std::runtime_error("the device has no compute queue");
}

uint32_t mappableMemoryType(vk::PhysicalDevice gpu, uint32_t candidates) {
  const auto needed = vk::MemoryPropertyFlagBits::eHostVisible | vk::MemoryPropertyFlagBits::eHostCoherent;
  const auto properties = gpu.getMemoryProperties();
  for (uint32_t index = 0; index < properties.memoryTypeCount; ++index) {
    const bool isCandidate = (candidates & (1U << index)) != 0;
    if (isCandidate && (properties.memoryTypes[index].propertyFlags & needed) == needed) return index;
  }
  throw std::runtime_error("the device has no memory that the host can map");
}

}  // namespace

void dispatch(std::span<const uint32_t> spirv, std::span<uint32_t> numbers) {
  const vk::ApplicationInfo application{.apiVersion = VK_API_VERSION_1_1};
  const auto instance = vk::createInstanceUnique({.pApplicationInfo = &application});
  const auto gpus = instance->enumeratePhysicalDevices();
  if (gpus.empty()) throw std::runtime_error("there is no Vulkan device");
  const uint32_t family = computeQueueFamily(gpus[0]);
  const float priority = 1;
  const vk::DeviceQueueCreateInfo queueInfo{
      .queueFamilyIndex = family, .queueCount = 1, .pQueuePriorities = &priority};
  const auto device =
      gpus[0].createDeviceUnique({.queueCreateInfoCount = 1, .pQueueCreateInfos = &queueInfo});

  const auto buffer = device->createBufferUnique(
      {.size = numbers.size_bytes(), .usage = vk::BufferUsageFlagBits::eStorageBuffer});
  const auto needs = device->getBufferMemoryRequirements(*buffer);
  const auto memory = device->allocateMemoryUnique(
      {.allocationSize = needs.size, .memoryTypeIndex = mappableMemoryType(gpus[0], needs.memoryTypeBits)});
  device->bindBufferMemory(*buffer, *memory, 0);
  void* mapped = device->mapMemory(*memory, 0, VK_WHOLE_SIZE);
  std::memcpy(mapped, numbers.data(), numbers.size_bytes());

  constexpr auto kStorage = vk::DescriptorType::eStorageBuffer;
  constexpr auto kCompute = vk::ShaderStageFlagBits::eCompute;
  const vk::DescriptorSetLayoutBinding binding{
      .binding = 0, .descriptorType = kStorage, .descriptorCount = 1, .stageFlags = kCompute};
  const auto setLayout = device->createDescriptorSetLayoutUnique({.bindingCount = 1, .pBindings = &binding});
  const auto layout = device->createPipelineLayoutUnique({.setLayoutCount = 1, .pSetLayouts = &*setLayout});
  const auto module =
      device->createShaderModuleUnique({.codeSize = spirv.size_bytes(), .pCode = spirv.data()});
  const auto pipeline =
      device
          ->createComputePipelineUnique(
              {}, {.stage = {.stage = kCompute, .module = *module, .pName = "main"}, .layout = *layout})
          .value;

  const vk::DescriptorPoolSize poolSize{kStorage, 1};
  const auto descriptorPool =
      device->createDescriptorPoolUnique({.maxSets = 1, .poolSizeCount = 1, .pPoolSizes = &poolSize});
  const vk::DescriptorSet set = device->allocateDescriptorSets(
      {.descriptorPool = *descriptorPool, .descriptorSetCount = 1, .pSetLayouts = &*setLayout})[0];
  const vk::DescriptorBufferInfo whole{*buffer, 0, VK_WHOLE_SIZE};
  device->updateDescriptorSets(
      vk::WriteDescriptorSet{
          .dstSet = set, .descriptorCount = 1, .descriptorType = kStorage, .pBufferInfo = &whole},
      {});

  const auto commandPool = device->createCommandPoolUnique({.queueFamilyIndex = family});
  const vk::CommandBuffer commands =
      device->allocateCommandBuffers({.commandPool = *commandPool, .commandBufferCount = 1})[0];
  commands.begin(vk::CommandBufferBeginInfo{});
  commands.bindPipeline(vk::PipelineBindPoint::eCompute, *pipeline);
  commands.bindDescriptorSets(vk::PipelineBindPoint::eCompute, *layout, 0, set, {});
  commands.dispatch(static_cast<uint32_t>(numbers.size()), 1, 1);
  const vk::MemoryBarrier toHost{.srcAccessMask = vk::AccessFlagBits::eShaderWrite,
                                 .dstAccessMask = vk::AccessFlagBits::eHostRead};
  commands.pipelineBarrier(vk::PipelineStageFlagBits::eComputeShader, vk::PipelineStageFlagBits::eHost, {},
                           toHost, {}, {});
  commands.end();

  const vk::Queue queue = device->getQueue(family, 0);
  queue.submit(vk::SubmitInfo{.commandBufferCount = 1, .pCommandBuffers = &commands});
  queue.waitIdle();
  std::memcpy(numbers.data(), mapped, numbers.size_bytes());
}
