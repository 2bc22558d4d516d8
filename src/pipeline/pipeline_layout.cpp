#include "pipeline/pipeline_layout.h"

namespace umber {
namespace {

// A fault of a default layout is shown at the variable that caused it.
void placeAtCause(const LayoutSlot& slot, Problem& problem) {
  if (slot.shader) slot.shader->place(slot.variable, problem);
}

void readBindingMember(Field& member, LayoutSlot& slot) {
  if (slot.kind == BindingKind::ExternalTexture) {
    member.members();
    return;
  }
  slot.type = static_cast<BindingType>(slot.typeField().choice(kBindingTypeNames[index(slot.kind)]));
  if (slot.kind == BindingKind::Buffer) {
    slot.hasDynamicOffset = member["hasDynamicOffset"].flag();
    slot.minBindingSize = member["minBindingSize"].size64();
  } else if (slot.kind != BindingKind::Sampler) {
    const u32 dimension = member["viewDimension"].choice(kViewDimensionNames, index(TextureShape::D2));
    slot.viewDimension = static_cast<TextureShape>(dimension);
  }
  if (slot.kind == BindingKind::Texture) slot.multisampled = member["multisampled"].flag();
  if (slot.kind == BindingKind::StorageTexture) {
    readTextureFormat(member.required("format"));
    slot.format = member["format"].string();
  }
}

LayoutSlot readEntry(Field& entry, u32 group) {
  LayoutSlot slot{{group, entry.required("binding").size32()}, &entry};
  const u32 visibility = entry.required("visibility").size32();
  slot.visibility = StageSet::fromBits(visibility) & kAllStages;
  if (visibility != slot.visibility.bits) {
    entry["visibility"].error(Code::InvalidPipelineLayout, "{} is not a set of GPUShaderStage flags",
                              visibility);
  }

  u32 members = 0;
  for (u32 kind = 0; kind < index(BindingKind::Unknown); kind++) {
    Field& member = entry[kBindingMembers[kind]];
    if (!member.exists()) continue;
    members++;
    slot.kind = static_cast<BindingKind>(kind);
    readBindingMember(member, slot);
  }
  if (members != 1) {
    entry.report(Code::InvalidPipelineLayout,
                 "an entry must have exactly one of 'buffer', 'sampler', 'texture', 'storageTexture' and "
                 "'externalTexture'");
  }
  if (members != 1 || !entry.isSound()) slot.kind = BindingKind::Unknown;
  return slot;
}

void readExplicitLayout(Validation& validation, PipelineLayout& layout) {
  Field& groups = layout.field->required("bindGroupLayouts");
  layout.groups = groups.elements();
  layout.groupCount = layout.groups.size();
  validation.checkAtMost(groups, Limit::BindGroups, layout.groupCount, "the number of bind groups");
  for (u32 group = 0; group < layout.groupCount; group++) {
    if (layout.groups[group].isNull() || layout.groups[group].isOpaque()) continue;
    for (Field& entry : layout.groups[group].required("entries").elements()) {
      const LayoutSlot slot = readEntry(entry, group);
      if (!entry["binding"].isSound()) continue;
      if (const LayoutSlot* earlier = layout.find(group, slot.binding)) {
        entry["binding"].error(Code::InvalidPipelineLayout, "binding {} is also that of {}", slot.binding,
                               earlier->field->path());
      } else {
        layout.add(slot);
      }
    }
  }

  Field& immediateSize = (*layout.field)["immediateSize"];
  layout.immediateSize = immediateSize.size32();
  validation.checkAtMost(immediateSize, Limit::ImmediateSize, layout.immediateSize, "'immediateSize'");
  if (layout.immediateSize % 4 != 0) {
    immediateSize.error(Code::InvalidPipelineLayout, "'immediateSize' is {}, but must be a multiple of 4",
                        layout.immediateSize);
  }
}

// #default-pipeline-layout. Two stages that share a slot would also merge its size and its filtering, but no
// rule can then fail on either, so the slot stays the first stage's. What else differs is a mismatch.
void addToDefaultLayout(Validation& validation, const Shader& shader, PipelineLayout& layout) {
  Field& field = *layout.field;
  for (const auto& [variable, needed] : shader.usage.bindings) {
    if (LayoutSlot* slot = layout.find(needed.group, needed.binding)) {
      slot->visibility.add(needed.visibility);
      continue;
    }
    layout.add({needed, &field, &shader, variable});
    shader.place(variable, validation.checkBelow(field, Limit::BindGroups, needed.group, "the @group"));
    if (needed.group < validation.limits[Limit::BindGroups]) {
      layout.groupCount = max(layout.groupCount, needed.group + 1);
    }
  }
  if (shader.usage.immediateBytes > layout.immediateSize) {
    layout.immediateSize = shader.usage.immediateBytes;
    shader.place(shader.usage.immediate,
                 validation.checkAtMost(field, Limit::ImmediateSize, layout.immediateSize,
                                        "the size in bytes of the immediate data"));
  }
}

void checkStorageFormat(Validation& validation, const LayoutSlot& slot) {
  constexpr Access kAccessOfType[] = {Access::Write, Access::ReadWrite, Access::Read};
  const TextureFormat& found = textureFormatNamed(slot.format);
  const Feature storage = found.storage[index(kAccessOfType[index(slot.type)])];
  const Str what = format("{} storage textures of the format '{}'", slot.typeName(), abbreviate(slot.format));
  const Feature lacking = validation.has(storage) ? found.use : storage;
  placeAtCause(slot, validation.require(slot.detail("format"), lacking, what));
}

// #bind-group-layout-creation
void checkEntry(Validation& validation, const LayoutSlot& slot) {
  const auto forbid = [&slot](Field& field, const char* message) {
    placeAtCause(slot, field.report(Code::InvalidPipelineLayout, message));
  };
  placeAtCause(slot, validation.checkBelow(slot.member("binding"), Limit::BindingsPerBindGroup, slot.binding,
                                           "the binding"));
  const bool isStorageTexture = slot.kind == BindingKind::StorageTexture;
  const bool isWritable = slot.is(BindingKind::Buffer, BindingType::Storage) ||
                          (isStorageTexture && slot.type != BindingType::ReadOnly);
  if (isWritable && slot.visibility.has(Stage::Vertex)) {
    forbid(slot.member("visibility"), "a writable resource cannot be visible to the vertex stage");
  }
  if (slot.kind == BindingKind::Texture && slot.multisampled) {
    if (slot.viewDimension != TextureShape::D2) {
      forbid(slot.detail("viewDimension"), "a multisampled texture must be '2d'");
    }
    if (slot.type == BindingType::Float) {
      forbid(slot.typeField(), "a multisampled texture cannot be 'float'; use 'unfilterable-float'");
    }
  }
  if (!isStorageTexture) return;
  if (slot.viewDimension == TextureShape::Cube || slot.viewDimension == TextureShape::CubeArray) {
    forbid(slot.detail("viewDimension"), "a storage texture cannot be a cube");
  }
  checkStorageFormat(validation, slot);
}

// How many of the slots that `limit` counts an entry takes, in a stage that sees it.
u32 slotsTaken(const LayoutEntry& entry, Limit limit) {
  const bool isUniform = entry.is(BindingKind::Buffer, BindingType::Uniform);
  const bool isStorage = entry.kind == BindingKind::Buffer && !isUniform;
  const bool isExternal = entry.kind == BindingKind::ExternalTexture;
  switch (limit) {
    case Limit::DynamicUniformBuffersPerPipelineLayout: return isUniform && entry.hasDynamicOffset;
    case Limit::DynamicStorageBuffersPerPipelineLayout: return isStorage && entry.hasDynamicOffset;
    case Limit::SampledTexturesPerShaderStage: return isExternal ? 4 : entry.kind == BindingKind::Texture;
    case Limit::SamplersPerShaderStage: return isExternal || entry.kind == BindingKind::Sampler;
    case Limit::StorageBuffersPerShaderStage: return isStorage;
    case Limit::StorageTexturesPerShaderStage: return entry.kind == BindingKind::StorageTexture;
    default: return isExternal || isUniform;
  }
}

struct SlotLimit {
  Limit limit;
  const char* resources;
};

constexpr SlotLimit kLayoutSlotLimits[] = {
    {Limit::DynamicUniformBuffersPerPipelineLayout, "dynamic uniform buffers"},
    {Limit::DynamicStorageBuffersPerPipelineLayout, "dynamic storage buffers"},
};
constexpr SlotLimit kStageSlotLimits[] = {
    {Limit::SampledTexturesPerShaderStage, "sampled textures"},
    {Limit::SamplersPerShaderStage, "samplers"},
    {Limit::StorageBuffersPerShaderStage, "storage buffers"},
    {Limit::StorageTexturesPerShaderStage, "storage textures"},
    {Limit::UniformBuffersPerShaderStage, "uniform buffers"},
};

// "exceeds the binding slot limits". The first entry that does not fit takes the blame.
void checkSlotLimit(Validation& validation, const PipelineLayout& layout, SlotLimit counted, Stage stage) {
  const Limit limit = validation.limits.strictest(counted.limit, stage);
  const LayoutSlot* excess = nullptr;
  u64 total = 0;
  for (const LayoutSlot& slot : layout.slots) {
    if (stage != Stage::None && !slot.visibility.has(stage)) continue;
    total += slotsTaken(slot, counted.limit);
    if (!excess && total > validation.limits[limit]) excess = &slot;
  }
  if (!excess) return;
  Str what = format("the number of {}", counted.resources);
  if (stage != Stage::None) what = format("{} in the {} stage", what, kStageNames.phrase(stage));
  placeAtCause(*excess, validation.checkAtMost(*excess->field, limit, total, what));
}

}  // namespace

LayoutSlot* PipelineLayout::find(u32 group, u32 binding) {
  const u32 position = positions.get(pairKey(group, binding));
  return position == 0 ? nullptr : &slots[position - 1];
}

void PipelineLayout::add(const LayoutSlot& slot) {
  slots.push(slot);
  positions[pairKey(slot.group, slot.binding)] = slots.size();
}

PipelineLayout createLayout(Validation& validation, Field& field) {
  PipelineLayout layout{&field, field.isString("auto")};
  if (layout.isDefault) {
    for (const Shader& shader : validation.shaders) addToDefaultLayout(validation, shader, layout);
  } else if (field.isObject()) {
    readExplicitLayout(validation, layout);
  } else {
    field.reject("must be 'auto' or an object with 'bindGroupLayouts'");
  }

  for (const LayoutSlot& slot : layout.slots) checkEntry(validation, slot);
  for (const SlotLimit& counted : kLayoutSlotLimits) checkSlotLimit(validation, layout, counted, Stage::None);
  for (u32 stage = 0; stage < index(Stage::None); stage++) {
    for (const SlotLimit& counted : kStageSlotLimits) {
      checkSlotLimit(validation, layout, counted, static_cast<Stage>(stage));
    }
  }
  return layout;
}

}  // namespace umber
