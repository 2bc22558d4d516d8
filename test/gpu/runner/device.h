#pragma once

#include <vulkan/vulkan.h>

#include <functional>
#include <vector>

namespace gpu {

// Throws unless `result` is success.
void check(VkResult result, const char* action);

// The first Vulkan device, with all its features on except robust access: the compiled code must not
// lean on that.
class Device {
 public:
  Device();
  Device(const Device&) = delete;
  ~Device();

  operator VkDevice() const { return device_; }
  VkQueue queue() const { return queue_; }
  uint32_t hostVisibleMemoryType(uint32_t allowedTypes) const;

 private:
  VkInstance instance_{};
  VkPhysicalDevice physical_{};
  VkDevice device_{};
  VkQueue queue_{};
};

// One command buffer, and the owner of every object that its commands use.
class Job {
 public:
  explicit Job(const Device& device);
  Job(const Job&) = delete;
  ~Job();

  template <typename Info, typename Handle>
  Handle create(VkResult (*make)(VkDevice, const Info*, const VkAllocationCallbacks*, Handle*),
                void (*destroy)(VkDevice, Handle, const VkAllocationCallbacks*), const Info& info) {
    Handle handle{};
    check(make(device_, &info, nullptr, &handle), "creating an object");
    return own(handle, destroy);
  }

  template <typename Handle>
  Handle own(Handle handle, void (*destroy)(VkDevice, Handle, const VkAllocationCallbacks*)) {
    cleanups_.push_back([=, this] { destroy(device_, handle, nullptr); });
    return handle;
  }

  VkDevice device() const { return device_; }
  VkCommandBuffer commands() const { return commands_; }
  VkDeviceMemory allocate(const VkMemoryRequirements& requirements);
  // Makes all earlier writes visible to later commands and to the host.
  void barrier();
  void submitAndWait();

 private:
  const Device& device_;
  VkCommandBuffer commands_{};
  std::vector<std::function<void()>> cleanups_;
};

}  // namespace gpu
