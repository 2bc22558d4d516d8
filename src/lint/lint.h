// Findings on shaders that are valid, but probably not what their author meant. docs/lints.md has each rule.
#pragma once

#include "sema/module.h"

namespace umber::lint {

// Each is checked by the function `check` and its name, in a file of its own under rules/.
// clang-format off
#define UMBER_LINT_RULES(X) \
  X(UnusedVariable, "unused-variable") \
  X(UnusedParameter, "unused-parameter") \
  X(UnusedFunction, "unused-function") \
  X(UnusedBinding, "unused-binding") \
  X(NeedlessVar, "needless-var") \
  X(StructPadding, "struct-padding") \
  X(IntegerDivision, "integer-division") \
  X(UnsignedComparison, "unsigned-comparison") \
  X(LoopDirection, "loop-direction") \
  X(SelfAssignment, "self-assignment") \
  X(MissingBarrier, "missing-barrier") \
  X(NegativePowBase, "negative-pow-base") \
  X(CrossedSmoothstep, "crossed-smoothstep") \
  X(BrowserSupport, "browser-support")
// clang-format on

enum class Rule : u8 { UMBER_LINT_RULES(UMBER_ENUMERATOR) };
using RuleSet = EnumSet<Rule>;
inline constexpr NameList kRuleNames = UMBER_NAMES(UMBER_LINT_RULES(UMBER_SPELLING));
inline constexpr u32 kRuleCount = 0 UMBER_LINT_RULES(UMBER_COUNT);

enum class Browser : u8 { Chrome, Firefox, Safari };
using BrowserSet = EnumSet<Browser, u8>;
inline constexpr Browser kBrowsers[] = {Browser::Chrome, Browser::Firefox, Browser::Safari};
inline constexpr NameList kBrowserNames = UMBER_NAMES("chrome", "firefox", "safari");

struct Settings {
  Severity severities[kRuleCount];
  BrowserSet browsers;
};

struct Finding {
  Rule rule;
  Diagnostic diagnostic;  // Its code means nothing: the rule's name takes that place.
};

// In source order, and at most limits::kDiagnostics for each rule. The module may have errors and holes:
// nothing is said that the broken or unknown text could make untrue.
Vec<Finding> findLints(const Module& module, const Settings& settings);

}  // namespace umber::lint
