#pragma once

#include "ir/program.h"

namespace umber::ir {

// The first way in which the program breaks the IR's rules, or nothing. It judges the shape of each
// instruction, the nesting of constructs, and that each value is assigned once, in scope and of the right
// type.
Str verify(const Program& program);

// In a checked build, stops the process unless the program is sound.
void checkProgram(const Program& program);

}  // namespace umber::ir
