// A Call, Unary or Binary for which resolveOverload failed.
#pragma once

#include "lang/signature.h"
#include "sema/explain/explainer.h"

namespace umber {

struct FailedCall {
  ExprId id;
  Builtin builtin;
  TypeId templateArgument;
  Slice<const Operand> operands;
  Slice<const ExprId> exprs;  // One for each operand.
};

// Adds the fixes that make the call fit an overload, likeliest first. If it can only be read as a
// call with its arguments in another order, returns the overload that was meant.
OverloadId offerArgumentRepairs(Module& module, const FailedCall& call, Destination destination,
                                Diagnostic& diagnostic);

}  // namespace umber
