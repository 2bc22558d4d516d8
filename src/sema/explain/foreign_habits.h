#pragma once

#include "sema/explain/explainer.h"

namespace umber {

// If an undeclared name is one that GLSL, HLSL or a draft of WGSL has, gives `diagnostic` a message that
// says what WGSL has instead, and a fix where one keeps the meaning. Says whether it did.
bool explainForeignName(const Module& module, ExprId name, Wanted wanted, ExprId call,
                        Diagnostic& diagnostic);

// The same for a number type of a size that WGSL lacks, such as `u64`.
bool explainSizedType(const Module& module, ExprId name, Wanted wanted, Diagnostic& diagnostic);

}  // namespace umber
