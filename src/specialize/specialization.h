// Pipeline creation's view of a module: overrides have values, and only what the entry points reach
// counts. The Module itself is not copied.
#pragma once

#include "sema/module.h"

namespace umber {

// One member of GPUProgrammableStage.constants.
struct OverrideValue {
  Str key;  // The override's @id in decimal if it has one, else its name.
  double value;
};

struct Specialization {
  const Module* module = nullptr;
  // As Module::values, and also for each Phase::Override value that is reached. A ShortCircuit that
  // skips its right operand has a value, and so no code may be made for that operand.
  Column<ExprId, const Constant*> values;
  Column<GlobalId, const Constant*> overrides;
  // The positions of the constants whose key or value was refused. The first errors are theirs, in order.
  Vec<u32> refusedConstants;

  // The elements of an array, or the bytes of a buffer, that is not runtime-sized.
  u32 countOf(TypeId type) const;
  u64 sizeOf(TypeId type) const;
  u32 workgroupSize(GlobalId entryPoint, u32 axis) const;
};

// Evaluates override-expressions and makes the checks that waited for them. `module` has no errors.
// If this reports any, the values that could not be found are null. Any global can stand as an entry point.
Specialization specialize(const Module& module, Slice<const GlobalId> entryPoints,
                          Slice<const OverrideValue> constants, Diagnostics& diagnostics);

}  // namespace umber
