// From the IR to the Metal Shading Language. docs/msl.md describes the result.
#pragma once

#include "diag/diagnostics.h"
#include "text/translation.h"

namespace umber {
namespace ir {
struct Program;
}

struct MslOptions {
  u32 version = 23;  // 23, 24, or 30 to 32.
  // The slots of the buffers that WGSL does not bind. With kNone, each takes the lowest that is free.
  u32 sizesSlot = text::kNone;
  u32 immediatesSlot = text::kNone;
  bool pointSize = false;  // A vertex shader also gives the size that Metal needs to draw points.
};

// `program` comes from `lowerForText`, with LowerOptions::demoteToHelper and without swapsBgra.
text::Translation writeMsl(const ir::Program& program, const text::Options& options, const MslOptions& msl,
                           Diagnostics& diagnostics);

}  // namespace umber
