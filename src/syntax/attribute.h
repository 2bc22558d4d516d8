// #attributes
#pragma once

#include "base/slice.h"
#include "diag/diagnostics.h"
#include "lang/io.h"
#include "lang/names.h"

namespace umber {

enum class ExprId : u32 { None };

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

constexpr bool takesNoArguments(AttributeKind kind) {
  using enum AttributeKind;
  return EnumSet<AttributeKind>(Vertex, Fragment, Compute, Invariant, MustUse).has(kind);
}

// The parser checks the number of arguments and resolves context-dependent names.
struct Attribute {
  AttributeKind kind = AttributeKind::Error;
  bool broken = false;  // Its arguments were reported, and mean nothing.

  BuiltinValue builtin = BuiltinValue::None;  // @builtin
  DepthMode depthMode = DepthMode::Any;
  Interpolation interpolation = Interpolation::Perspective;  // @interpolate
  Sampling sampling = Sampling::Center;
  bool hasSampling = false;
  Severity severity = Severity::Error;  // @diagnostic
  FilterRule rule = FilterRule::Unknown;
  Symbol ruleName[2] = {};  // The second is None for a one-word name.

  Span span;  // From the `@` to the closing parenthesis.
  Slice<const ExprId> arguments;
};

using Attributes = Slice<const Attribute>;

}  // namespace umber
