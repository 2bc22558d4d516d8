// Module-scope variables: resources, private and workgroup memory, and the inputs and outputs of stages.
#include "spirv/emitter.h"

namespace umber::spirv {
namespace {

struct BuiltInEncoding {
  BuiltIn builtIn;
  Capability capability;
};

// By BuiltinValue. The two linear indices never reach an emitter.
constexpr BuiltInEncoding kBuiltIns[] = {
    {},
    {BuiltInVertexIndex, CapabilityShader},
    {BuiltInInstanceIndex, CapabilityShader},
    {BuiltInClipDistance, CapabilityClipDistance},
    {BuiltInPosition, CapabilityShader},
    {BuiltInFrontFacing, CapabilityShader},
    {BuiltInFragDepth, CapabilityShader},
    {BuiltInPrimitiveId, CapabilityGeometry},
    {BuiltInSampleId, CapabilitySampleRateShading},
    {BuiltInSampleMask, CapabilityShader},
    {BuiltInLocalInvocationId, CapabilityShader},
    {BuiltInLocalInvocationIndex, CapabilityShader},
    {BuiltInGlobalInvocationId, CapabilityShader},
    {},
    {BuiltInWorkgroupId, CapabilityShader},
    {},
    {BuiltInNumWorkgroups, CapabilityShader},
    {BuiltInSubgroupLocalInvocationId, CapabilityGroupNonUniform},
    {BuiltInSubgroupSize, CapabilityGroupNonUniform},
    {BuiltInSubgroupId, CapabilityGroupNonUniform},
    {BuiltInNumSubgroups, CapabilityGroupNonUniform},
};
static_assert(std::size(kBuiltIns) == 1 UMBER_BUILTIN_VALUES(UMBER_COUNT));

// By Access.
constexpr Decoration kAccessDecorations[] = {DecorationNonWritable, DecorationNonReadable,
                                             DecorationCoherent};

constexpr Capability f16CapabilityOf(ir::Space space) {
  if (space == ir::Space::Uniform) return CapabilityUniformAndStorageBuffer16BitAccess;
  return space == ir::Space::Storage ? CapabilityStorageBuffer16BitAccess : CapabilityStoragePushConstant16;
}

}  // namespace

void Emitter::declareVariables() {
  for (u32 i = 0; i < options_.bindings.size(); i++) {
    remaps_[pairKey(options_.bindings[i].group, options_.bindings[i].binding)] = i + 1;
  }
  for (const ir::Variable& variable : program_.variables) declareVariable(variable);
}

void Emitter::declareVariable(const ir::Variable& variable) {
  const Id id = index(variable.id);
  const Type& type = types_[variable.type];
  const Space space = variable.space;
  if (ir::isHostVisible(space)) {
    if (type.is(Trait::HasF16)) {
      require(f16CapabilityOf(space));
    }
    if (isOwnBlock(variable.type)) {
      lastMembers_[id] = types_.members(variable.type).size() - 1;
    } else {
      isWrapped_[variable.id] = true;
    }
    addVariable(id, declare(OpTypePointer, {storageClassOf(space), blockId(variable.type)}), space);
  } else {
    addVariable(id, pointerId(variable.type, space), space, index(variable.initializer));
  }

  if (ir::isResource(space)) bindResource(variable);
  if (space == Space::Storage) decorate(id, kAccessDecorations[index(variable.access)]);
  if (type.textureKind == TextureKind::Storage) decorate(id, kAccessDecorations[index(type.access)]);
}

void Emitter::bindResource(const ir::Variable& variable) {
  const u32 remap = options_.bindings.empty() ? 0 : remaps_.get(pairKey(variable.group, variable.binding));
  const BindingRemap* target = remap != 0 ? &options_.bindings[remap - 1] : nullptr;
  decorate(index(variable.id), DecorationDescriptorSet, target ? target->toSet : variable.group);
  decorate(index(variable.id), DecorationBinding, target ? target->toBinding : variable.binding);
}

void Emitter::declareStageVariable(const ir::StageVariable& variable, Stage stage) {
  const Id id = index(variable.id);
  const IoAttributes& io = variable.io;
  const bool isFragmentInput = stage == Stage::Fragment && variable.space == Space::Input;
  const bool isVertexOutput = stage == Stage::Vertex && variable.space == Space::Output;
  if (io.builtin == BuiltinValue::SampleMask) {
    const Id array = declare(OpTypeArray, {typeId(kU32), unsignedId(1)});
    addVariable(id, declare(OpTypePointer, {storageClassOf(variable.space), array}), variable.space);
    isWrapped_[variable.id] = true;
  } else {
    addVariable(id, pointerId(variable.type, variable.space), variable.space);
  }
  if (io.hasLocation) return decorateLocation(id, io, isFragmentInput || isVertexOutput);

  const BuiltInEncoding encoding = kBuiltIns[index(io.builtin)];
  require(encoding.capability);
  const bool isFragCoord = isFragmentInput && io.builtin == BuiltinValue::Position;
  decorate(id, DecorationBuiltIn, isFragCoord ? BuiltInFragCoord : encoding.builtIn);
  if (isFragmentInput && variable.type == kU32) decorate(id, DecorationFlat);
  if (isVertexOutput && io.invariant) decorate(id, DecorationInvariant);
}

void Emitter::decorateLocation(Id id, const IoAttributes& io, bool isInterpolated) {
  decorate(id, DecorationLocation, io.location);
  if (io.hasBlendSource) decorate(id, DecorationIndex, io.blendSource);
  if (!isInterpolated) return;
  if (io.interpolation == Interpolation::Linear) decorate(id, DecorationNoPerspective);
  if (io.interpolation == Interpolation::Flat) decorate(id, DecorationFlat);
  if (io.sampling == Sampling::Centroid) decorate(id, DecorationCentroid);
  if (io.sampling == Sampling::Sample) {
    require(CapabilitySampleRateShading);
    decorate(id, DecorationSample);
  }
}

UMBER_NOINLINE void Emitter::addVariable(Id id, Id pointer, Space space, Id initializer) {
  globalCount_++;
  if (initializer == 0) return declarations_.add(OpVariable, {pointer, id, storageClassOf(space)});
  declarations_.add(OpVariable, {pointer, id, storageClassOf(space), initializer});
}

}  // namespace umber::spirv
