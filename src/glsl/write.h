// From the IR to GLSL ES. docs/glsl.md describes the result.
#pragma once

#include "diag/diagnostics.h"
#include "text/translation.h"

namespace umber {
namespace ir {
struct Program;
}

struct GlslOptions {
  u32 version = 300;  // Or 310.
  // GL shows a canvas with its first row at the bottom, so WebGPU's picture has one way up for each.
  bool drawsToTexture = false;
  // Those that the context has, beyond what 3.10 may count on.
  Slice<const Str> extensions;
};

// `program` comes from `lowerForText`, without LowerOptions::passesHandles.
text::Translation writeGlsl(const ir::Program& program, const text::Options& options, const GlslOptions& glsl,
                            Diagnostics& diagnostics);

}  // namespace umber
