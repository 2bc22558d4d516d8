// What an entry point takes, gives and touches. #shader-interface
#pragma once

#include "sema/module.h"

namespace umber {

// A parameter, a return value, or a member of either.
struct StageValue {
  DeclId decl;  // None for a return value that is not a struct.
  TypeId type;
  IoAttributes io;
  Span span;
};

Vec<StageValue> stageInputs(const Module& module, GlobalId entryPoint);
Vec<StageValue> stageOutputs(const Module& module, GlobalId entryPoint);

// The roots and every global that they statically access, each after all that it uses.
Vec<GlobalId> staticallyAccessed(const Module& module, Slice<const GlobalId> roots);

}  // namespace umber
