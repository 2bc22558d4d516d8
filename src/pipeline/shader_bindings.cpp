// "validating shader binding", and the other rules of a programmable stage that involve the layout.
#include "pipeline/pipeline_layout.h"

namespace umber {
namespace {

// Whether an entry of `given`'s type serves a variable whose default entry is `needed`, of the same kind.
bool typeServes(const LayoutEntry& given, const LayoutEntry& needed) {
  return given.type == needed.type || (given.isPlainSampler() && needed.isPlainSampler()) ||
         (given.isFloatTexture() && needed.isFloatTexture()) ||
         (given.is(BindingKind::StorageTexture, BindingType::ReadWrite) &&
          needed.type == BindingType::WriteOnly);
}

class BindingChecker {
 public:
  BindingChecker(PipelineLayout& layout, const Shader& shader) : layout_(layout), shader_(shader) {}

  void checkAll() {
    for (const UsedBinding& binding : shader_.usage.bindings) {
      variable_ = binding.variable;
      slot_ = slotOf(variable_);
      if (!slot_) {
        reportMissing(binding.entry);
      } else if (slot_->kind != BindingKind::Unknown) {
        compare(binding.entry);
      }
    }
    for (const ResourceUse& use : shader_.usage.uses) {
      if (exists(use.sampler)) checkFiltering(use);
    }
    checkImmediate();
  }

 private:
  const LayoutSlot* slotOf(GlobalId variable) const {
    const GlobalInfo& info = shader_.module().globals[variable];
    return layout_.find(info.group, info.binding);
  }

  Phrase describeVariable() const {
    const GlobalInfo& info = shader_.module().globals[variable_];
    return format("'{}' at @group({}) @binding({})", shader_.nameOf(variable_), info.group, info.binding);
  }

  void reportMissing(const LayoutEntry& needed) {
    Field* field = &(*layout_.field)["bindGroupLayouts"];
    const char* lacking = "no such group";
    if (needed.group < layout_.groups.size()) {
      field = &layout_.groups[needed.group];
      if (field->isOpaque()) return;
      if (!field->isNull()) {
        field = &(*field)["entries"];
        lacking = "no entry for it";
      }
    }
    shader_.place(variable_,
                  field->error(Code::MissingBinding, "the {} shader uses {}, but the layout has {}",
                               kStageNames.phrase(shader_.stage), describeVariable(), lacking));
  }

  void mismatch(Field& field, Str needed, Str given) {
    const char* giver = slot_->shader ? "the vertex shader needs" : "the layout has";
    Problem& problem = shader_.place(variable_, field.error(Code::BindingMismatch, "{} needs {}, but {} {}",
                                                            describeVariable(), needed, giver, given));
    if (!slot_->shader) return;
    problem.noteStage = slot_->shader->stage;
    problem.note(slot_->shader->module().declOf(slot_->variable).nameSpan,
                 "the vertex shader declares '{}' at that binding", slot_->shader->nameOf(slot_->variable));
  }

  void compareDetail(const char* name, Str needed, Str given) {
    if (needed == given) return;
    mismatch(slot_->detail(name), format("{} '{}'", name, needed), format("'{}'", abbreviate(given)));
  }

  void compare(const LayoutEntry& needed) {
    const LayoutSlot& given = *slot_;
    if (!given.visibility.has(shader_.stage)) {
      const Str stage = format("visibility in the {} stage ({})", kStageNames.phrase(shader_.stage),
                               needed.visibility.bits);
      mismatch(given.member("visibility"), stage, format("{}", given.visibility.bits));
    }
    const char* member = kBindingMembers[index(given.kind)];
    if (given.kind != needed.kind) {
      mismatch(given.member(member), format("an entry with '{}'", kBindingMembers[index(needed.kind)]),
               format("one with '{}'", member));
      return;
    }
    if (!typeServes(given, needed)) {
      compareDetail(kBindingTypeMembers[index(given.kind)], needed.typeName(), given.typeName());
    }
    compareDetail("viewDimension", kViewDimensionNames.phrase(needed.viewDimension),
                  kViewDimensionNames.phrase(given.viewDimension));
    compareDetail("multisampled", needed.multisampled ? "true" : "false",
                  given.multisampled ? "true" : "false");
    compareDetail("format", needed.format, given.format);
    if (!layout_.isDefault && given.minBindingSize != 0 && given.minBindingSize < needed.minBindingSize) {
      mismatch(given.detail("minBindingSize"), format("{} bytes", needed.minBindingSize),
               format("a minBindingSize of {}", given.minBindingSize));
    }
  }

  void checkFiltering(const ResourceUse& use) {
    const Module& module = shader_.module();
    const GlobalId textureVariable = module.decls[use.resource].global;
    const GlobalId samplerVariable = module.decls[use.sampler].global;
    const LayoutSlot* texture = slotOf(textureVariable);
    const LayoutSlot* sampler = slotOf(samplerVariable);
    // Any other disagreement has been reported as a mismatch of one variable.
    if (layout_.isDefault || !texture || !sampler || module.decls[use.sampler].type != TypeId::Sampler) {
      return;
    }
    if (!sampler->is(BindingKind::Sampler, BindingType::Filtering)) return;
    if (texture->kind != BindingKind::Texture || texture->type == BindingType::Float) return;
    Problem& problem = sampler->typeField().error(
        Code::BindingMismatch, "'{}' must be 'non-filtering' to sample '{}', whose sampleType is '{}'",
        shader_.nameOf(samplerVariable), shader_.nameOf(textureVariable), texture->typeName());
    shader_.place(module.tree[use.call].span, problem);
  }

  void checkImmediate() {
    const Usage& usage = shader_.usage;
    if (usage.immediateBytes <= layout_.immediateSize) return;
    Problem& problem = (*layout_.field)["immediateSize"].error(
        Code::BindingMismatch, "'{}' needs {} bytes, but the layout's 'immediateSize' is {}",
        shader_.nameOf(usage.immediate), usage.immediateBytes, layout_.immediateSize);
    shader_.place(usage.immediate, problem);
  }

  PipelineLayout& layout_;
  const Shader& shader_;
  GlobalId variable_{};
  const LayoutSlot* slot_ = nullptr;
};

}  // namespace

u32 validateLayout(Validation& validation, Field& layout) {
  if (layout.isOpaque()) return 0;
  PipelineLayout created = createLayout(validation, layout);
  for (const Shader& shader : validation.shaders) BindingChecker(created, shader).checkAll();
  return created.groupCount;
}

}  // namespace umber
