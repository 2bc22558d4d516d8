#pragma once

#include "ir/program.h"

namespace umber::ir {

Str nameOf(Op op);

// The program as indented text, with scalar constants written in place. Only tests call it.
Str print(const Program& program);

}  // namespace umber::ir
