#pragma once

#include "text/plan.h"

namespace umber::text {

// Counts uses, links constructs, and fills in the rest of a plan whose steps and order are known.
void decideInlining(Plan& plan, const ir::Program& program, const InliningRules& rules);

}  // namespace umber::text
