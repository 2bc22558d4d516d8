// A GPUPipelineLayout, from its descriptor or from the shaders.
#pragma once

#include "pipeline/validation.h"

namespace umber {

struct LayoutSlot : LayoutEntry {
  Field* field = nullptr;  // The entry. In a default layout, `layout` itself.
  // In a default layout, the first variable that needed it.
  const Shader* shader = nullptr;
  GlobalId variable = GlobalId::None;

  // The field to blame: a member of the entry, or a member of its `buffer`, `texture` and so on.
  Field& member(const char* name) const { return shader ? *field : (*field)[name]; }
  Field& detail(const char* name) const {
    return shader ? *field : member(kBindingMembers[index(kind)])[name];
  }
  Field& typeField() const { return detail(kBindingTypeMembers[index(kind)]); }
};

struct PipelineLayout {
  Field* field = nullptr;
  bool isDefault = false;
  Slice<Field> groups;  // Of an explicit layout.
  u32 groupCount = 0;
  u64 immediateSize = 0;
  Vec<LayoutSlot> slots;
  IntMap positions;  // Of each group and binding in `slots`, from 1.

  LayoutSlot* find(u32 group, u32 binding);
  void add(const LayoutSlot& slot);
};

// Makes the checks of createBindGroupLayout and createPipelineLayout too.
PipelineLayout createLayout(Validation& validation, Field& field);

}  // namespace umber
