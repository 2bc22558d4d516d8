// #attributes
#pragma once

#include "base/slice.h"
#include "diag/diagnostics.h"
#include "lang/io.h"
#include "lang/names.h"

namespace umber {

enum class ExprId : u32 { None };

constexpr bool takesNoArguments(AttributeKind kind) {
  using enum AttributeKind;
  return EnumSet<AttributeKind>(Vertex, Fragment, Compute, Invariant, MustUse).has(kind);
}

// The parser checks the number of arguments and resolves context-dependent names.
struct alignas(8) Attribute {
  AttributeKind kind = AttributeKind::Error;
  bool broken : 1 = false;       // Its arguments were reported, and mean nothing.
  bool hasSampling : 1 = false;  // @interpolate

  BuiltinValue builtin = BuiltinValue::None;  // @builtin
  DepthMode depthMode = DepthMode::Any;
  Interpolation interpolation = Interpolation::Perspective;  // @interpolate
  Sampling sampling = Sampling::Center;
  Severity severity = Severity::Error;  // @diagnostic
  FilterRule rule = FilterRule::Unknown;
  Symbol ruleName[2] = {};  // The second is None for a one-word name.

  Span span;  // From the `@` to the closing parenthesis.
  Slice<const ExprId> arguments;
};

using Attributes = Slice<const Attribute>;

}  // namespace umber
