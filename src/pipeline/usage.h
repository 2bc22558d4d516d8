// What an entry point does with the module's globals, and so what it needs from a pipeline layout.
#pragma once

#include "base/limits.h"
#include "pipeline/layout_entry.h"
#include "specialize/specialization.h"

namespace umber {

// A call of a built-in that touches a resource, traced through parameters to the variables behind it.
struct ResourceUse {
  DeclId resource;  // A texture, or a buffer that is viewed.
  DeclId sampler;   // None if the call takes none.
  ExprId call;
  u32 viewBytes;  // MinTypeSize of what a buffer is viewed as.
};

struct UsedBinding {
  GlobalId variable;
  LayoutEntry entry;  // The least that serves it.
};

struct Usage {
  Vec<GlobalId> reached;  // In source order, as `bindings` is.
  Vec<UsedBinding> bindings;
  Vec<ResourceUse> uses;     // One for each pair of resource and sampler.
  Vec<ExprId> builtinCalls;  // Of texture functions and derivatives.
  GlobalId immediate = GlobalId::None;
  u64 immediateBytes = 0;
};

class UsageFinder {
 public:
  explicit UsageFinder(const Module& module);

  // Once for each entry point.
  Usage find(GlobalId entryPoint);
  // Whether the work so far has passed its limit, so that the last result is incomplete.
  bool isExhausted() const { return steps_ > limits::kAnalysisSteps; }

 private:
  struct Visit {
    u32 rank;            // In Module::order.
    GlobalId reachedBy;  // The last entry point that did.
  };

  Vec<GlobalId> reachedBy(GlobalId entryPoint);

  const Module& module_;
  Column<GlobalId, Visit> globals_;
  u64 steps_ = 0;
};

bool isVariableIn(const Module& module, GlobalId id, AddressSpace space);
// What a workgroup variable counts towards maxComputeWorkgroupStorageSize.
u64 workgroupBytes(const Specialization& specialization, GlobalId variable);

}  // namespace umber
