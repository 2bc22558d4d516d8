#pragma once

#include "sema/flow/uniformity_graph.h"

namespace umber::uniformity {

// Reports a demand that is not met, with a note for each step of `path`, which starts at the source.
UMBER_COLD void reportFailure(const Module& module, const Graph& graph, const Demand& demand,
                              Slice<const NodeId> path, Diagnostics& diagnostics);

// Adds to a failure another call that fails for the very same reason.
UMBER_COLD void addToFailure(const Module& module, const Demand& demand, Diagnostic& failure);

}  // namespace umber::uniformity
