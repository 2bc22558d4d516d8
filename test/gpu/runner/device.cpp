#include "device.h"

#include <stdexcept>
#include <string>

namespace gpu {

void check(VkResult result, const char* action) {
  if (result >= VK_SUCCESS) return;
  throw std::runtime_error(std::string(action) + " failed with VkResult " + std::to_string(result));
}

Device::Device() {
  const VkApplicationInfo application{.sType = VK_STRUCTURE_TYPE_APPLICATION_INFO,
                                      .apiVersion = VK_API_VERSION_1_3};
  const VkInstanceCreateInfo instanceInfo{.sType = VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO,
                                          .pApplicationInfo = &application};
  check(vkCreateInstance(&instanceInfo, nullptr, &instance_), "loading a Vulkan driver");
  uint32_t count = 1;
  check(vkEnumeratePhysicalDevices(instance_, &count, &physical_), "listing Vulkan devices");
  if (count == 0) throw std::runtime_error("there is no Vulkan device");

  VkPhysicalDeviceVulkan13Features features13{.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_3_FEATURES};
  VkPhysicalDeviceVulkan12Features features12{.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_2_FEATURES,
                                              .pNext = &features13};
  VkPhysicalDeviceVulkan11Features features11{.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_1_FEATURES,
                                              .pNext = &features12};
  VkPhysicalDeviceFeatures2 features{.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2,
                                     .pNext = &features11};
  vkGetPhysicalDeviceFeatures2(physical_, &features);
  features.features.robustBufferAccess = VK_FALSE;
  features13.robustImageAccess = VK_FALSE;

  const float priority = 1;
  const VkDeviceQueueCreateInfo queueInfo{
      .sType = VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO, .queueCount = 1, .pQueuePriorities = &priority};
  const char* const demotion = VK_EXT_SHADER_DEMOTE_TO_HELPER_INVOCATION_EXTENSION_NAME;
  const VkDeviceCreateInfo deviceInfo{.sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
                                      .pNext = &features,
                                      .queueCreateInfoCount = 1,
                                      .pQueueCreateInfos = &queueInfo,
                                      .enabledExtensionCount = 1,
                                      .ppEnabledExtensionNames = &demotion};
  check(vkCreateDevice(physical_, &deviceInfo, nullptr, &device_), "opening the Vulkan device");
  vkGetDeviceQueue(device_, 0, 0, &queue_);
}

Device::~Device() {
  vkDestroyDevice(device_, nullptr);
  vkDestroyInstance(instance_, nullptr);
}

uint32_t Device::hostVisibleMemoryType(uint32_t allowedTypes) const {
  constexpr VkMemoryPropertyFlags kWanted =
      VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT;
  VkPhysicalDeviceMemoryProperties memory;
  vkGetPhysicalDeviceMemoryProperties(physical_, &memory);
  for (uint32_t type = 0; type < memory.memoryTypeCount; ++type) {
    if ((allowedTypes >> type & 1) && (memory.memoryTypes[type].propertyFlags & kWanted) == kWanted) {
      return type;
    }
  }
  throw std::runtime_error("the device has no host-visible memory for this resource");
}

Job::Job(const Device& device) : device_(device) {
  const VkCommandBufferAllocateInfo info{
      .sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO,
      .commandPool = create(vkCreateCommandPool, vkDestroyCommandPool,
                            {.sType = VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO}),
      .commandBufferCount = 1};
  check(vkAllocateCommandBuffers(device_, &info, &commands_), "allocating a command buffer");
  const VkCommandBufferBeginInfo begin{.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO};
  check(vkBeginCommandBuffer(commands_, &begin), "beginning a command buffer");
}

Job::~Job() {
  for (; !cleanups_.empty(); cleanups_.pop_back()) cleanups_.back()();
}

VkDeviceMemory Job::allocate(const VkMemoryRequirements& requirements) {
  return create(vkAllocateMemory, vkFreeMemory,
                {.sType = VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO,
                 .allocationSize = requirements.size,
                 .memoryTypeIndex = device_.hostVisibleMemoryType(requirements.memoryTypeBits)});
}

void Job::barrier() {
  const VkMemoryBarrier barrier{.sType = VK_STRUCTURE_TYPE_MEMORY_BARRIER,
                                .srcAccessMask = VK_ACCESS_MEMORY_WRITE_BIT,
                                .dstAccessMask = VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT};
  vkCmdPipelineBarrier(commands_, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT,
                       VK_PIPELINE_STAGE_ALL_COMMANDS_BIT | VK_PIPELINE_STAGE_HOST_BIT, 0, 1, &barrier, 0,
                       nullptr, 0, nullptr);
}

void Job::submitAndWait() {
  barrier();
  check(vkEndCommandBuffer(commands_), "ending a command buffer");
  const VkSubmitInfo submit{
      .sType = VK_STRUCTURE_TYPE_SUBMIT_INFO, .commandBufferCount = 1, .pCommandBuffers = &commands_};
  check(vkQueueSubmit(device_.queue(), 1, &submit, VK_NULL_HANDLE), "submitting commands");
  check(vkQueueWaitIdle(device_.queue()), "running commands");
}

}  // namespace gpu
