// The rules that follow static access from each entry point.
#pragma once

#include "sema/module.h"

namespace umber {

// A call of a built-in, or a `discard`, that only some stages allow.
struct StageBoundUse {
  GlobalId function;
  Span span;
  StageSet allowed;
  ExprId call;  // None for `discard`.
};

// Reports each use that an entry point of another stage reaches, with the calls on the way.
void checkStages(const Module& module, Slice<const StageBoundUse> uses, Diagnostics& diagnostics);

// No entry point may reach two resources with one binding, or two immediate variables. #resource-interface
void checkBindingCollisions(const Module& module, Diagnostics& diagnostics);

}  // namespace umber
