// From a checked module to the IR, which has none of WGSL's guarantees left for an emitter to keep.
#pragma once

#include "specialize/specialization.h"

namespace umber {
namespace ir {
struct Program;
}

struct LowerOptions {
  bool boundsChecks = true;   // Keep indices and texel coordinates in range.
  bool finiteLoops = true;    // With `boundsChecks`, keep loops finite too.
  bool passesHandles = true;  // Otherwise a function is copied for each texture and sampler that it is given.
  bool swapsBgra = true;      // A bgra8unorm storage texture is accessed as rgba8unorm.
  bool flipY = false;         // Negate the y of each vertex's position.
  bool debug = false;         // Record names and source lines.
  bool marksSources = true;   // For text: a Source goes before each statement.
  bool demoteToHelper = false;  // The target can make an invocation a helper.
  // The viewport's depth range, which frag_depth is clamped to. It is in order.
  double minDepth = 0;
  double maxDepth = 1;
};

// `specialization` was made for `entryPoints`, without errors. Null if a limit was reported.
const ir::Program* lower(const Specialization& specialization, Slice<const GlobalId> entryPoints,
                         const LowerOptions& options, Diagnostics& diagnostics);

// The same, in a form that reads well as text: with the author's names for values and constants
// and a function for each polyfill that takes several operations.
const ir::Program* lowerForText(const Specialization& specialization, GlobalId entryPoint,
                                LowerOptions options, Diagnostics& diagnostics);

}  // namespace umber
