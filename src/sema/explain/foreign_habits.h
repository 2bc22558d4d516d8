#pragma once

#include "sema/explain/unknown_names.h"

namespace umber {

// If an undeclared name is one that GLSL, HLSL or a draft of WGSL has, gives `diagnostic` a message that
// says what WGSL has instead, and a fix where one keeps the meaning. Says whether it did.
bool explainForeignName(const Module& module, ExprId name, Wanted wanted, ExprId call,
                        Diagnostic& diagnostic);

}  // namespace umber
