// `pow` works through a logarithm, so a negative base gives NaN on many GPUs, even to the power of 2.
#include "lint/linter.h"

namespace umber::lint {
namespace {

bool hasNegativeLane(const Constant* value) {
  for (const Lane lane : value->lanes()) {
    if (lane.f < 0) return true;
  }
  return false;
}

bool isNeverNegative(const Linter& lint, ExprId id) {
  using enum Builtin;
  for (const Builtin builtin : {Abs, Length, Distance, Sqrt, Exp, Exp2, Fract, Saturate, Smoothstep}) {
    if (lint.isCallOf(id, builtin)) return true;
  }
  return false;
}

// Why it is negative, or null. With a whole exponent, the author most likely counts on the sign.
const char* negativity(const Linter& lint, ExprId base, bool hasWholeExponent) {
  const Expr& expr = lint.tree[base];
  if (const Constant* const value = lint.module.values[base])
    return hasNegativeLane(value) ? "is negative" : nullptr;
  if (lint.isOperation(base, Builtin::Negate) && isNeverNegative(lint, lint.throughLets(expr.left()))) {
    return "is never positive";
  }
  const bool isWave = lint.isCallOf(base, Builtin::Sin) || lint.isCallOf(base, Builtin::Cos);
  return isWave && hasWholeExponent ? "is negative for half of all angles" : nullptr;
}

}  // namespace

void checkNegativePowBase(Linter& lint) {
  for (const ExprId call : lint.builtinCalls()) {
    if (!lint.isCallOf(call, Builtin::Pow) || lint.module.exprs[call].phase == Phase::Const) continue;
    const ExprId base = lint.tree[call].arguments()[0];
    const Constant* const exponent = lint.module.values[lint.tree[call].arguments()[1]];
    const bool isWhole = exponent && exponent->asFloat() == __builtin_trunc(exponent->asFloat());
    const char* const reason = negativity(lint, lint.throughLets(base), isWhole);
    if (!reason) continue;
    const Span span = lint.tree[base].span;
    lint.report(span, "'pow' is undefined for a negative base, and '{}' {}", base, reason)
        .fix("raise its magnitude, which drops the sign", Span::at(span.start), "abs(")
        .alsoEdit(Span::at(span.end), ")");
  }
}

}  // namespace umber::lint
