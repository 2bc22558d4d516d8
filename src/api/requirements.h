#pragma once

#include "sema/module.h"

namespace umber {

// Something optional that a shader uses, by the name that JavaScript knows it under.
struct NamedRequirement {
  Str name;
  bool isFeature;  // A GPUFeatureName, and else a language extension.
  Span span;       // The first use.
};

// The extensions that the module uses, and the features that binding its storage textures takes. In
// source order.
Slice<const NamedRequirement> requirementsOf(const Module& module);

}  // namespace umber
