// The resources of one job on Direct3D 12, and the list of its commands.
#pragma once

#include <d3d12.h>

#include <typeinfo>
#include <utility>

#include "compilers.h"

namespace gpu {

struct Resource {
  // One level of one layer, and where it lies in the staging buffer.
  struct Part {
    UINT subresource;
    D3D12_PLACED_SUBRESOURCE_FOOTPRINT footprint;
    UINT64 rowBytes;
  };

  ID3D12Resource* object = nullptr;
  D3D12_RESOURCE_STATES state = D3D12_RESOURCE_STATE_COMMON;
  D3D12_RESOURCE_DESC description{};
  DXGI_FORMAT viewFormat{};
  D3D12_SRV_DIMENSION view{};
  D3D12_SAMPLER_DESC sampler{};
  ID3D12Resource* staging = nullptr;  // A buffer is its own.
  std::byte* mapped = nullptr;
  size_t size = 0;
  std::vector<Part> parts;
};

class Job {
 public:
  Job(ID3D12Device* gpu, ID3D12CommandQueue* queue) : device(gpu), queue_(queue) {
    auto* allocator = make<ID3D12CommandAllocator>(&ID3D12Device::CreateCommandAllocator, kDirect);
    commands =
        make<ID3D12GraphicsCommandList>(&ID3D12Device::CreateCommandList, 0, kDirect, allocator, nullptr);
  }
  Job(const Job&) = delete;
  ~Job() {
    for (; !owned_.empty(); owned_.pop_back()) owned_.back()->Release();
  }

  // An object that lives as long as the job.
  template <typename Object, typename Method, typename... Arguments>
  Object* make(Method create, Arguments... arguments) {
    Object* object = nullptr;
    check((device->*create)(arguments..., IID_PPV_ARGS(&object)),
          std::string("creating ") + typeid(Object).name());
    owned_.push_back(object);
    return object;
  }

  Resource readResource(Request& request) {
    enum class Kind { Buffer, Texture, Sampler };
    const auto kind = request.word<Kind>();
    if (kind == Kind::Texture) return readTexture(request);
    Resource resource;
    if (kind == Kind::Sampler) {
      const auto filter = request.word<D3D12_FILTER>();
      const auto address = request.word<D3D12_TEXTURE_ADDRESS_MODE>();
      resource.sampler = {filter, address, address, address, 0, 1, request.word<D3D12_COMPARISON_FUNC>(),
                          {},     0,       32};
      return resource;
    }
    const Bytes data = request.bytes();
    resource.size = data.size();
    // A constant buffer's view is a multiple of 256 bytes.
    addStaging(resource, (data.size() + 255) / 256 * 256);
    resource.object = resource.staging;
    memcpy(resource.mapped, data.data(), data.size());
    return resource;
  }

  // Also waits for what wrote to it.
  void use(Resource& resource, D3D12_RESOURCE_STATES state) {
    D3D12_RESOURCE_BARRIER barrier{D3D12_RESOURCE_BARRIER_TYPE_UAV};
    if (resource.state != state) {
      barrier.Type = D3D12_RESOURCE_BARRIER_TYPE_TRANSITION;
      barrier.Transition = {resource.object, D3D12_RESOURCE_BARRIER_ALL_SUBRESOURCES, resource.state, state};
    }
    commands->ResourceBarrier(1, &barrier);
    resource.state = state;
  }

  // Runs the commands, and replies with the final contents of every resource.
  Reply finish(std::vector<Resource>& resources) {
    for (Resource& resource : resources) copyTexture(resource, false);
    check(commands->Close(), "recording");
    ID3D12CommandList* lists[] = {commands};
    queue_->ExecuteCommandLists(1, lists);
    auto* fence = make<ID3D12Fence>(&ID3D12Device::CreateFence, 0, D3D12_FENCE_FLAG_NONE);
    const HANDLE done = CreateEventA(nullptr, FALSE, FALSE, nullptr);
    queue_->Signal(fence, 1);
    fence->SetEventOnCompletion(1, done);
    WaitForSingleObject(done, INFINITE);
    CloseHandle(done);

    Reply reply;
    for (Resource& resource : resources) {
      std::vector<std::byte> contents(resource.mapped, resource.mapped + resource.size);
      forEachRow(resource,
                 [&](std::byte* row, size_t size) { contents.insert(contents.end(), row, row + size); });
      reply.add(contents);
    }
    return reply;
  }

  ID3D12Device* const device;
  ID3D12GraphicsCommandList* commands;

 private:
  static constexpr auto kDirect = D3D12_COMMAND_LIST_TYPE_DIRECT;

  ID3D12Resource* commit(const D3D12_HEAP_PROPERTIES& heap, const D3D12_RESOURCE_DESC& description) {
    return make<ID3D12Resource>(&ID3D12Device::CreateCommittedResource, &heap, D3D12_HEAP_FLAG_NONE,
                                &description, D3D12_RESOURCE_STATE_COMMON, nullptr);
  }

  void addStaging(Resource& resource, UINT64 size) {
    resource.staging = commit({.Type = D3D12_HEAP_TYPE_CUSTOM,
                               .CPUPageProperty = D3D12_CPU_PAGE_PROPERTY_WRITE_BACK,
                               .MemoryPoolPreference = D3D12_MEMORY_POOL_L0},
                              {.Dimension = D3D12_RESOURCE_DIMENSION_BUFFER,
                               .Width = size,
                               .Height = 1,
                               .DepthOrArraySize = 1,
                               .MipLevels = 1,
                               .SampleDesc = {.Count = 1},
                               .Layout = D3D12_TEXTURE_LAYOUT_ROW_MAJOR,
                               .Flags = D3D12_RESOURCE_FLAG_ALLOW_UNORDERED_ACCESS});
    check(resource.staging->Map(0, nullptr, reinterpret_cast<void**>(&resource.mapped)), "mapping a buffer");
  }

  Resource readTexture(Request& request) {
    Resource texture;
    const D3D12_RESOURCE_DESC& description =
        texture.description = {.Dimension = request.word<D3D12_RESOURCE_DIMENSION>(),
                               .Width = request.word(),
                               .Height = request.word(),
                               .DepthOrArraySize = request.word<UINT16>(),
                               .MipLevels = request.word<UINT16>(),
                               .Format = request.word<DXGI_FORMAT>(),
                               .SampleDesc = {.Count = request.word()},
                               .Flags = request.word<D3D12_RESOURCE_FLAGS>()};
    texture.viewFormat = request.word<DXGI_FORMAT>();
    texture.view = request.word<D3D12_SRV_DIMENSION>();
    texture.object = commit({D3D12_HEAP_TYPE_DEFAULT}, description);
    const Bytes data = request.bytes();
    if (data.empty()) return texture;

    UINT64 end = 0;
    const UINT layers = texture.view == D3D12_SRV_DIMENSION_TEXTURE3D ? 1 : description.DepthOrArraySize;
    for (UINT level = 0; level < description.MipLevels; ++level) {
      for (UINT layer = 0; layer < layers; ++layer) {
        Resource::Part& part = texture.parts.emplace_back(level + layer * description.MipLevels);
        UINT64 size = 0;
        device->GetCopyableFootprints(&description, part.subresource, 1, end, &part.footprint, nullptr,
                                      &part.rowBytes, &size);
        end += (size + 511) / 512 * 512;
      }
    }
    addStaging(texture, end);
    const std::byte* next = data.data();
    forEachRow(texture,
               [&](std::byte* row, size_t size) { memcpy(row, std::exchange(next, next + size), size); });
    copyTexture(texture, true);
    return texture;
  }

  template <typename Visit>
  static void forEachRow(const Resource& texture, Visit visit) {
    for (const Resource::Part& part : texture.parts) {
      const D3D12_SUBRESOURCE_FOOTPRINT& box = part.footprint.Footprint;
      for (UINT row = 0; row < box.Height * box.Depth; ++row) {
        visit(texture.mapped + part.footprint.Offset + size_t{row} * box.RowPitch, part.rowBytes);
      }
    }
  }

  void copyTexture(Resource& texture, bool isUpload) {
    for (const Resource::Part& part : texture.parts) {
      use(texture, isUpload ? D3D12_RESOURCE_STATE_COPY_DEST : D3D12_RESOURCE_STATE_COPY_SOURCE);
      const D3D12_TEXTURE_COPY_LOCATION image{
          texture.object, D3D12_TEXTURE_COPY_TYPE_SUBRESOURCE_INDEX, {.SubresourceIndex = part.subresource}};
      const D3D12_TEXTURE_COPY_LOCATION bytes{
          texture.staging, D3D12_TEXTURE_COPY_TYPE_PLACED_FOOTPRINT, {part.footprint}};
      commands->CopyTextureRegion(isUpload ? &image : &bytes, 0, 0, 0, isUpload ? &bytes : &image, nullptr);
    }
  }

  ID3D12CommandQueue* const queue_;
  std::vector<IUnknown*> owned_;
};

}  // namespace gpu
