// From the IR to SPIR-V for Vulkan. docs/spirv.md describes the result.
#pragma once

#include "base/slice.h"
#include "diag/diagnostics.h"
#include "ir/binding_remap.h"

namespace umber {
namespace ir {
struct Program;
}

struct SpirvOptions {
  u32 minorVersion = 3;  // Of SPIR-V 1.3 to 1.6.
  Slice<const BindingRemap> bindings;
};

// The words live in the current arena. Empty if one of SPIR-V's limits was reported.
Slice<const u32> emitSpirv(const ir::Program& program, const SpirvOptions& options, Diagnostics& diagnostics);

}  // namespace umber
