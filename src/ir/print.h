#pragma once

#include "ir/program.h"

namespace umber::ir {

Str nameOf(Op op);

// The program as indented text, with scalar constants written in place. Only tests call it.
Str print(const Program& program);

// WGSL's shortest spelling of a scalar, a vector or a matrix, such as "vec3f".
Str shortName(const Type& type);

}  // namespace umber::ir
