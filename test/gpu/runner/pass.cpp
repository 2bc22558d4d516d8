#include "pass.h"

#include <array>

#include "support/spirv_tools.h"

namespace gpu {
namespace {

constexpr uint32_t kSetCount = 4;
constexpr uint32_t kPushConstantSize = 128;

struct Binding {
  uint32_t set;
  uint32_t binding;
  VkDescriptorType type;
  const Resource* resource;
};

struct Stage {
  VkShaderStageFlagBits kind;
  std::string entryPoint;
  VkShaderModule module;

  VkPipelineShaderStageCreateInfo info() const {
    return {.sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
            .stage = kind,
            .module = module,
            .pName = entryPoint.c_str()};
  }
};

// The attachments of a draw, as both its pipeline and its rendering need them.
struct Attachments {
  std::vector<VkRenderingAttachmentInfo> colors;
  std::vector<VkFormat> colorFormats;
  std::vector<VkPipelineColorBlendAttachmentState> blends;
  VkRenderingAttachmentInfo depth{.sType = VK_STRUCTURE_TYPE_RENDERING_ATTACHMENT_INFO};
  VkFormat depthFormat{};
  VkCompareOp depthCompare{};
  VkRect2D area{};
  VkSampleCountFlagBits samples{};
};

class PassRecorder {
 public:
  PassRecorder(Request& request, const std::vector<Resource>& resources, Job& job)
      : request_(request), resources_(resources), job_(job) {}

  void record() {
    stages_ = request_.list([&] { return readStage(); });
    const bool isCompute = stages_.at(0).kind == VK_SHADER_STAGE_COMPUTE_BIT;
    bindResources(isCompute ? VK_PIPELINE_BIND_POINT_COMPUTE : VK_PIPELINE_BIND_POINT_GRAPHICS);
    if (isCompute) {
      dispatch();
    } else {
      draw();
    }
  }

 private:
  const Resource& readResourceId() { return resources_.at(request_.word()); }

  Stage readStage() {
    const auto kind = request_.word<VkShaderStageFlagBits>();
    const std::string entryPoint = request_.text();
    const Words spirv = readValidModule(request_);
    return {kind, entryPoint,
            job_.create(vkCreateShaderModule, vkDestroyShaderModule,
                        {.sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO,
                         .codeSize = spirv.size_bytes(),
                         .pCode = spirv.data()})};
  }

  VkDescriptorSetLayout makeSetLayout(const std::vector<Binding>& bindings, uint32_t set) {
    std::vector<VkDescriptorSetLayoutBinding> entries;
    for (const Binding& binding : bindings) {
      if (binding.set == set) entries.push_back({binding.binding, binding.type, 1, VK_SHADER_STAGE_ALL});
    }
    return job_.create(vkCreateDescriptorSetLayout, vkDestroyDescriptorSetLayout,
                       {.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
                        .bindingCount = uint32_t(entries.size()),
                        .pBindings = entries.data()});
  }

  void writeDescriptor(VkDescriptorSet set, const Binding& binding) {
    const VkDescriptorImageInfo image{binding.resource->sampler, binding.resource->view,
                                      VK_IMAGE_LAYOUT_GENERAL};
    const VkDescriptorBufferInfo buffer{binding.resource->buffer, 0, VK_WHOLE_SIZE};
    const VkWriteDescriptorSet write{.sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
                                     .dstSet = set,
                                     .dstBinding = binding.binding,
                                     .descriptorCount = 1,
                                     .descriptorType = binding.type,
                                     .pImageInfo = &image,
                                     .pBufferInfo = &buffer};
    vkUpdateDescriptorSets(job_.device(), 1, &write, 0, nullptr);
  }

  void bindResources(VkPipelineBindPoint bindPoint) {
    const std::vector<Binding> bindings = request_.list([&] {
      return Binding{request_.word(), request_.word(), request_.word<VkDescriptorType>(), &readResourceId()};
    });
    std::array<VkDescriptorSetLayout, kSetCount> setLayouts{};
    for (uint32_t set = 0; set < kSetCount; ++set) setLayouts[set] = makeSetLayout(bindings, set);
    const VkPushConstantRange pushRange{VK_SHADER_STAGE_ALL, 0, kPushConstantSize};
    layout_ = job_.create(vkCreatePipelineLayout, vkDestroyPipelineLayout,
                          {.sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO,
                           .setLayoutCount = kSetCount,
                           .pSetLayouts = setLayouts.data(),
                           .pushConstantRangeCount = 1,
                           .pPushConstantRanges = &pushRange});

    std::vector<VkDescriptorPoolSize> sizes;
    sizes.reserve(bindings.size());
    for (const Binding& binding : bindings) sizes.push_back({binding.type, 1});
    const VkDescriptorSetAllocateInfo allocation{
        .sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO,
        .descriptorPool = job_.create(vkCreateDescriptorPool, vkDestroyDescriptorPool,
                                      {.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO,
                                       .maxSets = kSetCount,
                                       .poolSizeCount = uint32_t(sizes.size()),
                                       .pPoolSizes = sizes.data()}),
        .descriptorSetCount = kSetCount,
        .pSetLayouts = setLayouts.data()};
    std::array<VkDescriptorSet, kSetCount> sets{};
    check(vkAllocateDescriptorSets(job_.device(), &allocation, sets.data()), "allocating descriptor sets");
    for (const Binding& binding : bindings) writeDescriptor(sets.at(binding.set), binding);
    vkCmdBindDescriptorSets(job_.commands(), bindPoint, layout_, 0, kSetCount, sets.data(), 0, nullptr);

    const Bytes immediates = request_.bytes();
    if (immediates.empty()) return;
    vkCmdPushConstants(job_.commands(), layout_, VK_SHADER_STAGE_ALL, 0, immediates.size(),
                       immediates.data());
  }

  void dispatch() {
    const VkComputePipelineCreateInfo info{.sType = VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO,
                                           .stage = stages_[0].info(),
                                           .layout = layout_};
    VkPipeline pipeline{};
    check(vkCreateComputePipelines(job_.device(), VK_NULL_HANDLE, 1, &info, nullptr, &pipeline),
          "creating a compute pipeline");
    vkCmdBindPipeline(job_.commands(), VK_PIPELINE_BIND_POINT_COMPUTE, job_.own(pipeline, vkDestroyPipeline));
    const VkExtent3D workgroups{request_.word(), request_.word(), request_.word()};
    vkCmdDispatch(job_.commands(), workgroups.width, workgroups.height, workgroups.depth);
  }

  VkRenderingAttachmentInfo readAttachment(Attachments& attachments, VkFormat& format) {
    const Resource& texture = readResourceId();
    format = texture.format;
    attachments.area.extent = {texture.extent.width, texture.extent.height};
    attachments.samples = texture.samples;
    return {.sType = VK_STRUCTURE_TYPE_RENDERING_ATTACHMENT_INFO,
            .imageView = texture.view,
            .imageLayout = VK_IMAGE_LAYOUT_GENERAL,
            .loadOp = VK_ATTACHMENT_LOAD_OP_CLEAR,
            .storeOp = VK_ATTACHMENT_STORE_OP_STORE,
            .clearValue = {
                .color = {.uint32 = {request_.word(), request_.word(), request_.word(), request_.word()}}}};
  }

  Attachments readAttachments() {
    Attachments attachments;
    for (uint32_t left = request_.word(); left > 0; --left) {
      attachments.colors.push_back(readAttachment(attachments, attachments.colorFormats.emplace_back()));
      const auto source = request_.word<VkBlendFactor>();
      const auto destination = request_.word<VkBlendFactor>();
      attachments.blends.push_back(
          {.blendEnable = source != VK_BLEND_FACTOR_ONE || destination != VK_BLEND_FACTOR_ZERO,
           .srcColorBlendFactor = source,
           .dstColorBlendFactor = destination,
           .srcAlphaBlendFactor = source,
           .dstAlphaBlendFactor = destination,
           .colorWriteMask = 0xF});
    }
    if (request_.word<bool>()) {
      attachments.depth = readAttachment(attachments, attachments.depthFormat);
      attachments.depthCompare = request_.word<VkCompareOp>();
    }
    return attachments;
  }

  void bindGraphicsPipeline(const Attachments& attachments) {
    // Each attribute has a buffer to itself, and its location is its place in the list.
    std::vector<VkVertexInputBindingDescription> buffers;
    std::vector<VkVertexInputAttributeDescription> attributes;
    for (uint32_t location = 0, count = request_.word(); location < count; ++location) {
      const VkDeviceSize offset = 0;
      vkCmdBindVertexBuffers(job_.commands(), location, 1, &readResourceId().buffer, &offset);
      buffers.push_back({location, request_.word(), request_.word<VkVertexInputRate>()});
      attributes.push_back({location, location, request_.word<VkFormat>(), 0});
    }
    const VkPipelineVertexInputStateCreateInfo vertexInput{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO,
        .vertexBindingDescriptionCount = uint32_t(buffers.size()),
        .pVertexBindingDescriptions = buffers.data(),
        .vertexAttributeDescriptionCount = uint32_t(attributes.size()),
        .pVertexAttributeDescriptions = attributes.data()};
    const VkPipelineInputAssemblyStateCreateInfo assembly{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO,
        .topology = request_.word<VkPrimitiveTopology>()};
    const VkViewport viewport{request_.real(), request_.real(), request_.real(),
                              request_.real(), request_.real(), request_.real()};
    const VkPipelineViewportStateCreateInfo viewportState{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_VIEWPORT_STATE_CREATE_INFO,
        .viewportCount = 1,
        .pViewports = &viewport,
        .scissorCount = 1,
        .pScissors = &attachments.area};
    const VkPipelineRasterizationStateCreateInfo rasterization{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_RASTERIZATION_STATE_CREATE_INFO, .lineWidth = 1};
    const VkPipelineMultisampleStateCreateInfo multisample{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_MULTISAMPLE_STATE_CREATE_INFO,
        .rasterizationSamples = attachments.samples};
    const VkPipelineDepthStencilStateCreateInfo depth{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_DEPTH_STENCIL_STATE_CREATE_INFO,
        .depthTestEnable = attachments.depthFormat != VK_FORMAT_UNDEFINED,
        .depthWriteEnable = VK_TRUE,
        .depthCompareOp = attachments.depthCompare};
    const VkPipelineColorBlendStateCreateInfo blend{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_COLOR_BLEND_STATE_CREATE_INFO,
        .attachmentCount = uint32_t(attachments.blends.size()),
        .pAttachments = attachments.blends.data()};
    const VkPipelineRenderingCreateInfo formats{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_RENDERING_CREATE_INFO,
        .colorAttachmentCount = uint32_t(attachments.colorFormats.size()),
        .pColorAttachmentFormats = attachments.colorFormats.data(),
        .depthAttachmentFormat = attachments.depthFormat};
    std::vector<VkPipelineShaderStageCreateInfo> stages;
    for (const Stage& stage : stages_) stages.push_back(stage.info());
    const VkGraphicsPipelineCreateInfo info{.sType = VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_CREATE_INFO,
                                            .pNext = &formats,
                                            .stageCount = uint32_t(stages.size()),
                                            .pStages = stages.data(),
                                            .pVertexInputState = &vertexInput,
                                            .pInputAssemblyState = &assembly,
                                            .pViewportState = &viewportState,
                                            .pRasterizationState = &rasterization,
                                            .pMultisampleState = &multisample,
                                            .pDepthStencilState = &depth,
                                            .pColorBlendState = &blend,
                                            .layout = layout_};
    VkPipeline pipeline{};
    check(vkCreateGraphicsPipelines(job_.device(), VK_NULL_HANDLE, 1, &info, nullptr, &pipeline),
          "creating a graphics pipeline");
    vkCmdBindPipeline(job_.commands(), VK_PIPELINE_BIND_POINT_GRAPHICS,
                      job_.own(pipeline, vkDestroyPipeline));
  }

  void draw() {
    const Attachments attachments = readAttachments();
    bindGraphicsPipeline(attachments);
    const VkRenderingInfo rendering{.sType = VK_STRUCTURE_TYPE_RENDERING_INFO,
                                    .renderArea = attachments.area,
                                    .layerCount = 1,
                                    .colorAttachmentCount = uint32_t(attachments.colors.size()),
                                    .pColorAttachments = attachments.colors.data(),
                                    .pDepthAttachment = &attachments.depth};
    const VkDrawIndirectCommand counts{request_.word(), request_.word(), request_.word(), request_.word()};
    vkCmdBeginRendering(job_.commands(), &rendering);
    vkCmdDraw(job_.commands(), counts.vertexCount, counts.instanceCount, counts.firstVertex,
              counts.firstInstance);
    vkCmdEndRendering(job_.commands());
  }

  Request& request_;
  const std::vector<Resource>& resources_;
  Job& job_;
  std::vector<Stage> stages_;
  VkPipelineLayout layout_{};
};

}  // namespace

Words readValidModule(Request& request) {
  const Words spirv = request.words();
  const std::string fault = umber::test::spirvFault(spirv);
  if (!fault.empty()) throw std::runtime_error("invalid SPIR-V: " + fault);
  return spirv;
}

void recordPass(Request& request, const std::vector<Resource>& resources, Job& job) {
  job.barrier();
  PassRecorder(request, resources, job).record();
}

}  // namespace gpu
