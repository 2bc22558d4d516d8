// Compiles HLSL and runs it on Direct3D 12, under Wine. `support/direct3d.js` writes the requests.
#include <fcntl.h>
#include <io.h>

#include "job.h"

namespace gpu {
namespace {

class PassRecorder {
 public:
  PassRecorder(Request& request, std::vector<Resource>& resources, Job& job)
      : request_(request), resources_(resources), job_(job), commands_(*job.commands) {}

  void record() {
    const std::vector<D3D12_SHADER_BYTECODE> stages = request_.list([&] {
      const Bytes binary = request_.bytes();
      return D3D12_SHADER_BYTECODE{binary.data(), binary.size()};
    });
    const bool isCompute = request_.word<bool>();
    ID3D12RootSignature* root = bindResources(isCompute);
    if (!isCompute) return draw(root, stages);
    const D3D12_COMPUTE_PIPELINE_STATE_DESC state{root, stages[0]};
    commands_.SetPipelineState(
        job_.make<ID3D12PipelineState>(&ID3D12Device::CreateComputePipelineState, &state));
    const D3D12_DISPATCH_ARGUMENTS size{request_.word(), request_.word(), request_.word()};
    commands_.Dispatch(size.ThreadGroupCountX, size.ThreadGroupCountY, size.ThreadGroupCountZ);
  }

 private:
  static constexpr UINT kHeapSize = 64;

  Resource& readResourceId() { return resources_.at(request_.word()); }

  ID3D12DescriptorHeap* makeHeap(D3D12_DESCRIPTOR_HEAP_TYPE type, bool isForShaders) {
    const D3D12_DESCRIPTOR_HEAP_DESC description{type, kHeapSize, D3D12_DESCRIPTOR_HEAP_FLAGS(isForShaders)};
    return job_.make<ID3D12DescriptorHeap>(&ID3D12Device::CreateDescriptorHeap, &description);
  }

  D3D12_CPU_DESCRIPTOR_HANDLE slotOf(ID3D12DescriptorHeap* heap, size_t position) {
    const UINT stride = job_.device->GetDescriptorHandleIncrementSize(heap->GetDesc().Type);
    return {heap->GetCPUDescriptorHandleForHeapStart().ptr + position * stride};
  }

  void describe(Resource& resource, D3D12_DESCRIPTOR_RANGE_TYPE type, D3D12_CPU_DESCRIPTOR_HANDLE slot) {
    if (type == D3D12_DESCRIPTOR_RANGE_TYPE_SAMPLER)
      return job_.device->CreateSampler(&resource.sampler, slot);
    job_.use(resource, type == D3D12_DESCRIPTOR_RANGE_TYPE_UAV ? D3D12_RESOURCE_STATE_UNORDERED_ACCESS
                                                               : D3D12_RESOURCE_STATE_GENERIC_READ);
    const auto words = UINT(resource.size / 4);
    const UINT layers = resource.description.DepthOrArraySize;
    if (type == D3D12_DESCRIPTOR_RANGE_TYPE_CBV) {
      const D3D12_CONSTANT_BUFFER_VIEW_DESC view{resource.object->GetGPUVirtualAddress(),
                                                 (words + 63) / 64 * 256};
      job_.device->CreateConstantBufferView(&view, slot);
    } else if (type == D3D12_DESCRIPTOR_RANGE_TYPE_UAV) {
      // The two enumerations number their dimensions alike.
      D3D12_UNORDERED_ACCESS_VIEW_DESC view{resource.viewFormat, D3D12_UAV_DIMENSION(resource.view)};
      view.Texture2DArray = {.ArraySize = layers};
      if (words != 0)
        view = {DXGI_FORMAT_R32_TYPELESS,
                D3D12_UAV_DIMENSION_BUFFER,
                {{0, words, 0, 0, D3D12_BUFFER_UAV_FLAG_RAW}}};
      job_.device->CreateUnorderedAccessView(resource.object, nullptr, &view, slot);
    } else {
      D3D12_SHADER_RESOURCE_VIEW_DESC view{resource.viewFormat, resource.view,
                                           D3D12_DEFAULT_SHADER_4_COMPONENT_MAPPING};
      view.Texture2DArray = {.MipLevels = resource.description.MipLevels};
      if (resource.view == D3D12_SRV_DIMENSION_TEXTURE2DARRAY) view.Texture2DArray.ArraySize = layers;
      if (resource.view == D3D12_SRV_DIMENSION_TEXTURECUBEARRAY) view.TextureCubeArray.NumCubes = layers / 6;
      if (words != 0) {
        view.Format = DXGI_FORMAT_R32_TYPELESS;
        view.ViewDimension = D3D12_SRV_DIMENSION_BUFFER;
        view.Buffer = {0, words, 0, D3D12_BUFFER_SRV_FLAG_RAW};
      }
      job_.device->CreateShaderResourceView(resource.object, &view, slot);
    }
  }

  // One table holds the views, and another the samplers.
  ID3D12RootSignature* bindResources(bool isCompute) {
    ID3D12DescriptorHeap* heaps[] = {makeHeap(D3D12_DESCRIPTOR_HEAP_TYPE_CBV_SRV_UAV, true),
                                     makeHeap(D3D12_DESCRIPTOR_HEAP_TYPE_SAMPLER, true)};
    std::vector<D3D12_DESCRIPTOR_RANGE> ranges[2];
    for (uint32_t left = request_.word(); left > 0; --left) {
      const auto type = request_.word<D3D12_DESCRIPTOR_RANGE_TYPE>();
      const bool isSampler = type == D3D12_DESCRIPTOR_RANGE_TYPE_SAMPLER;
      const auto position = UINT(ranges[isSampler].size());
      ranges[isSampler].push_back({type, 1, request_.word(), request_.word(), position});
      describe(readResourceId(), type, slotOf(heaps[isSampler], position));
    }
    std::vector<D3D12_ROOT_PARAMETER> tables;
    std::vector<D3D12_GPU_DESCRIPTOR_HANDLE> starts;
    for (const int kind : {0, 1}) {
      if (ranges[kind].empty()) continue;
      tables.push_back(
          {D3D12_ROOT_PARAMETER_TYPE_DESCRIPTOR_TABLE, {{UINT(ranges[kind].size()), ranges[kind].data()}}});
      starts.push_back(heaps[kind]->GetGPUDescriptorHandleForHeapStart());
    }
    const D3D12_ROOT_SIGNATURE_DESC layout{UINT(tables.size()), tables.data(), 0, nullptr,
                                           D3D12_ROOT_SIGNATURE_FLAG_ALLOW_INPUT_ASSEMBLER_INPUT_LAYOUT};
    ID3DBlob* blob = nullptr;
    check(D3D12SerializeRootSignature(&layout, D3D_ROOT_SIGNATURE_VERSION_1, &blob, nullptr), "serializing");
    auto* root = job_.make<ID3D12RootSignature>(&ID3D12Device::CreateRootSignature, 0,
                                                blob->GetBufferPointer(), blob->GetBufferSize());
    using List = ID3D12GraphicsCommandList;
    commands_.SetDescriptorHeaps(2, heaps);
    (commands_.*(isCompute ? &List::SetComputeRootSignature : &List::SetGraphicsRootSignature))(root);
    for (UINT i = 0; i < starts.size(); ++i) {
      (commands_.*(isCompute ? &List::SetComputeRootDescriptorTable : &List::SetGraphicsRootDescriptorTable))(
          i, starts[i]);
    }
    return root;
  }

  void readAttachments(D3D12_GRAPHICS_PIPELINE_STATE_DESC& state) {
    ID3D12DescriptorHeap* colors = makeHeap(D3D12_DESCRIPTOR_HEAP_TYPE_RTV, false);
    state.NumRenderTargets = request_.word();
    state.BlendState.IndependentBlendEnable = state.NumRenderTargets > 1;
    for (UINT i = 0; i < state.NumRenderTargets; ++i) {
      Resource& target = readResourceId();
      job_.use(target, D3D12_RESOURCE_STATE_RENDER_TARGET);
      job_.device->CreateRenderTargetView(target.object, nullptr, slotOf(colors, i));
      const float clear[] = {request_.real(), request_.real(), request_.real(), request_.real()};
      commands_.ClearRenderTargetView(slotOf(colors, i), clear, 0, nullptr);
      state.RTVFormats[i] = target.viewFormat;
      state.SampleDesc = target.description.SampleDesc;
      const auto source = request_.word<D3D12_BLEND>();
      const auto old = request_.word<D3D12_BLEND>();
      state.BlendState.RenderTarget[i] = {.BlendEnable = source != D3D12_BLEND_ONE || old != D3D12_BLEND_ZERO,
                                          .SrcBlend = source,
                                          .DestBlend = old,
                                          .BlendOp = D3D12_BLEND_OP_ADD,
                                          .SrcBlendAlpha = source,
                                          .DestBlendAlpha = old,
                                          .BlendOpAlpha = D3D12_BLEND_OP_ADD,
                                          .RenderTargetWriteMask = 0xF};
    }
    const D3D12_CPU_DESCRIPTOR_HANDLE first = slotOf(colors, 0);
    const D3D12_CPU_DESCRIPTOR_HANDLE depth = slotOf(makeHeap(D3D12_DESCRIPTOR_HEAP_TYPE_DSV, false), 0);
    const bool hasDepth = request_.word<bool>();
    if (hasDepth) {
      Resource& target = readResourceId();
      job_.use(target, D3D12_RESOURCE_STATE_DEPTH_WRITE);
      state.DSVFormat = request_.word<DXGI_FORMAT>();
      state.SampleDesc = target.description.SampleDesc;
      const D3D12_DEPTH_STENCIL_VIEW_DESC view{state.DSVFormat, state.SampleDesc.Count > 1
                                                                    ? D3D12_DSV_DIMENSION_TEXTURE2DMS
                                                                    : D3D12_DSV_DIMENSION_TEXTURE2D};
      job_.device->CreateDepthStencilView(target.object, &view, depth);
      commands_.ClearDepthStencilView(depth, D3D12_CLEAR_FLAG_DEPTH, request_.real(), 0, 0, nullptr);
      state.DepthStencilState = {TRUE, D3D12_DEPTH_WRITE_MASK_ALL, request_.word<D3D12_COMPARISON_FUNC>()};
    }
    commands_.OMSetRenderTargets(state.NumRenderTargets, &first, TRUE, hasDepth ? &depth : nullptr);
  }

  void draw(ID3D12RootSignature* root, const std::vector<D3D12_SHADER_BYTECODE>& stages) {
    D3D12_GRAPHICS_PIPELINE_STATE_DESC state{.pRootSignature = root,
                                             .VS = stages[0],
                                             .PS = stages.size() > 1 ? stages[1] : D3D12_SHADER_BYTECODE{},
                                             .SampleMask = ~0U,
                                             .RasterizerState = {.FillMode = D3D12_FILL_MODE_SOLID,
                                                                 .CullMode = D3D12_CULL_MODE_NONE,
                                                                 .FrontCounterClockwise = TRUE,
                                                                 .DepthClipEnable = TRUE}};
    readAttachments(state);
    UINT location = 0;
    const std::vector<D3D12_INPUT_ELEMENT_DESC> attributes = request_.list([&] {
      Resource& buffer = readResourceId();
      job_.use(buffer, D3D12_RESOURCE_STATE_GENERIC_READ);
      const D3D12_VERTEX_BUFFER_VIEW view{buffer.object->GetGPUVirtualAddress(), UINT(buffer.size),
                                          request_.word()};
      commands_.IASetVertexBuffers(location, 1, &view);
      const UINT isPerInstance = request_.word();
      return D3D12_INPUT_ELEMENT_DESC{"TEXCOORD",   location, request_.word<DXGI_FORMAT>(),
                                      location++,   0,        D3D12_INPUT_CLASSIFICATION(isPerInstance),
                                      isPerInstance};
    });
    state.InputLayout = {attributes.data(), UINT(attributes.size())};
    const bool drawsPoints = request_.word<bool>();
    state.PrimitiveTopologyType =
        drawsPoints ? D3D12_PRIMITIVE_TOPOLOGY_TYPE_POINT : D3D12_PRIMITIVE_TOPOLOGY_TYPE_TRIANGLE;
    commands_.SetPipelineState(
        job_.make<ID3D12PipelineState>(&ID3D12Device::CreateGraphicsPipelineState, &state));
    commands_.IASetPrimitiveTopology(drawsPoints ? D3D_PRIMITIVE_TOPOLOGY_POINTLIST
                                                 : D3D_PRIMITIVE_TOPOLOGY_TRIANGLELIST);
    const D3D12_VIEWPORT viewport{0, 0, request_.real(), request_.real(), request_.real(), request_.real()};
    const D3D12_RECT scissor{0, 0, LONG(viewport.Width), LONG(viewport.Height)};
    commands_.RSSetViewports(1, &viewport);
    commands_.RSSetScissorRects(1, &scissor);
    const D3D12_DRAW_ARGUMENTS counts{request_.word(), request_.word(), request_.word(), request_.word()};
    commands_.DrawInstanced(counts.VertexCountPerInstance, counts.InstanceCount, counts.StartVertexLocation,
                            counts.StartInstanceLocation);
  }

  Request& request_;
  std::vector<Resource>& resources_;
  Job& job_;
  ID3D12GraphicsCommandList& commands_;
};

Reply run(Request& request) {
  static ID3D12Device* device = nullptr;
  static ID3D12CommandQueue* queue = nullptr;
  if (!queue) {
    const D3D12_COMMAND_QUEUE_DESC direct{};
    check(D3D12CreateDevice(nullptr, D3D_FEATURE_LEVEL_11_0, IID_PPV_ARGS(&device)),
          "there is no device, or no display");
    check(device->CreateCommandQueue(&direct, IID_PPV_ARGS(&queue)), "creating a queue");
  }
  Job job(device, queue);
  std::vector<Resource> resources = request.list([&] { return job.readResource(request); });
  for (uint32_t left = request.word(); left > 0; --left) PassRecorder(request, resources, job).record();
  return job.finish(resources);
}

}  // namespace
}  // namespace gpu

int main() {
  _setmode(STDIN_FILENO, _O_BINARY);
  _setmode(STDOUT_FILENO, _O_BINARY);
  gpu::serve([](gpu::Request& request) {
    enum class Command { Run, Compile };
    if (request.word<Command>() == Command::Run) return gpu::run(request);
    const gpu::Source source{request.text(), request.text(), request.text(),
                             request.list([&] { return request.text(); })};
    return source.profile.ends_with("5_1") ? gpu::compileWithFxc(source) : gpu::compileWithDxc(source);
  });
}
