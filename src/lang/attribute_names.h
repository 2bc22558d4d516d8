// #attributes
#pragma once

#include "base/name_list.h"

namespace umber {

// clang-format off
#define UMBER_ATTRIBUTES(X) \
  X(Group, "group") X(Binding, "binding") X(Location, "location") X(Builtin, "builtin") \
  X(Vertex, "vertex") X(Fragment, "fragment") X(Compute, "compute") X(WorkgroupSize, "workgroup_size") \
  X(Interpolate, "interpolate") X(Invariant, "invariant") X(BlendSrc, "blend_src") X(Align, "align") \
  X(Size, "size") X(Id, "id") X(MustUse, "must_use") X(SubgroupSize, "subgroup_size") \
  X(Diagnostic, "diagnostic")
// clang-format on

// Error is an attribute that was reported and whose kind is unknown. It excuses any missing one.
enum class AttributeKind : u8 { UMBER_ATTRIBUTES(UMBER_ENUMERATOR) Error };
inline constexpr NameList kAttributeNames = UMBER_NAMES(UMBER_ATTRIBUTES(UMBER_SPELLING));

}  // namespace umber
