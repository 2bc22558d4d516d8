// Runs SPIR-V on Vulkan for the tests in this folder. `support/vulkan.js` writes the requests.
#include <optional>

#include "pass.h"
#include "support/spirv_tools.h"

namespace gpu {
namespace {

enum class Command { Run, Inspect };

// Replies with the final contents of every resource.
Reply run(Request& request, const Device& device) {
  Job job(device);
  const std::vector<Resource> resources = request.list([&] { return readResource(request, job); });
  for (uint32_t left = request.word(); left > 0; --left) recordPass(request, resources, job);
  job.barrier();
  for (const Resource& resource : resources) download(resource, job);
  job.submitAndWait();
  Reply reply;
  for (const Resource& resource : resources) reply.add(resource.contents);
  return reply;
}

// Validates a module, and replies with its assembly.
Reply inspect(Request& request) {
  Reply reply;
  reply.add(umber::test::spirvText(readValidModule(request)));
  return reply;
}

}  // namespace
}  // namespace gpu

int main() {
  std::optional<gpu::Device> device;
  gpu::serve([&](gpu::Request& request) {
    if (request.word<gpu::Command>() == gpu::Command::Inspect) return gpu::inspect(request);
    if (!device) device.emplace();
    return gpu::run(request, *device);
  });
}
