#pragma once

#include "sema/explain/explainer.h"

namespace umber {

// A mention of a name that nothing declares.
struct UnknownName {
  ExprId id;
  ExprId call;  // None unless it is a Callee.
  Wanted wanted;
  Span span;
  Str text;
};

// If an undeclared name is one that GLSL, HLSL or a draft of WGSL has, gives `diagnostic` a message that
// says what WGSL has instead, and a fix where one keeps the meaning. Says whether it did.
bool explainForeignName(const Module& module, const UnknownName& name, Diagnostic& diagnostic);

// The same for a number type of a size that WGSL lacks, such as `u64`.
bool explainSizedType(const UnknownName& name, Diagnostic& diagnostic);

}  // namespace umber
