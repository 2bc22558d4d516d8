// From the IR to HLSL. docs/hlsl.md describes the result.
#pragma once

#include "diag/diagnostics.h"
#include "text/translation.h"

namespace umber {
namespace ir {
struct Program;
}

struct HlslRegister {
  u32 slot;
  u32 space;
};

struct HlslOptions {
  u32 shaderModel = 62;  // 51, or 60 to 68.
  // The constant buffers that WGSL does not declare. No device has so many bind groups.
  HlslRegister constants{0, 100};
  HlslRegister immediates{1, 100};

  // FXC compiles shader model 5, and DXC the rest.
  bool isForFxc() const { return shaderModel < 60; }
  bool has16BitTypes() const { return shaderModel >= 62; }
};

// `program` comes from `lowerForText`, without LowerOptions::swapsBgra.
text::Translation writeHlsl(const ir::Program& program, const text::Options& options, const HlslOptions& hlsl,
                            Diagnostics& diagnostics);

}  // namespace umber
