// Every diagnostic's stable code. docs/diagnostics.md has an example of each.
#pragma once

#include "base/name_list.h"

namespace umber {

// clang-format off
#define UMBER_DIAGNOSTIC_CODES(X) \
  /* Text and syntax */ \
  X(InvalidCharacter, "invalid-character") \
  X(UnterminatedComment, "unterminated-comment") \
  X(InvalidLiteral, "invalid-literal") \
  X(ReservedName, "reserved-name") \
  X(ExpectedToken, "expected-token") \
  X(UnexpectedToken, "unexpected-token") \
  X(NeedsParentheses, "needs-parentheses") \
  X(ForeignSyntax, "foreign-syntax") \
  X(OutdatedSyntax, "outdated-syntax") \
  X(MisplacedDirective, "misplaced-directive") \
  X(MisplacedDeclaration, "misplaced-declaration") \
  /* Extensions and filters */ \
  X(UnknownExtension, "unknown-extension") \
  X(UnavailableExtension, "unavailable-extension") \
  X(ExtensionNotEnabled, "extension-not-enabled") \
  X(UnknownDiagnosticRule, "unknown-diagnostic-rule") \
  X(ConflictingFilter, "conflicting-filter") \
  /* Names */ \
  X(UnknownName, "unknown-name") \
  X(UnknownMember, "unknown-member") \
  X(Redeclaration, "redeclaration") \
  X(CyclicDeclaration, "cyclic-declaration") \
  X(WrongKindOfName, "wrong-kind-of-name") \
  /* Types and declarations */ \
  X(TypeMismatch, "type-mismatch") \
  X(InvalidTemplate, "invalid-template") \
  X(InvalidType, "invalid-type") \
  X(InvalidArraySize, "invalid-array-size") \
  X(InvalidAddressSpace, "invalid-address-space") \
  X(InvalidLayout, "invalid-layout") \
  X(InvalidInitializer, "invalid-initializer") \
  /* Expressions */ \
  X(NoMatchingOverload, "no-matching-overload") \
  X(InvalidConstructor, "invalid-constructor") \
  X(ArgumentCount, "argument-count") \
  X(InvalidCall, "invalid-call") \
  X(UnusedResult, "unused-result") \
  X(InvalidSwizzle, "invalid-swizzle") \
  X(InvalidIndex, "invalid-index") \
  X(InvalidPointer, "invalid-pointer") \
  X(AliasedPointer, "aliased-pointer") \
  /* Constant evaluation */ \
  X(NotConstant, "not-constant") \
  X(ValueOutOfRange, "value-out-of-range") \
  X(DivisionByZero, "division-by-zero") \
  X(IndexOutOfBounds, "index-out-of-bounds") \
  X(InvalidArgument, "invalid-argument") \
  X(AssertionFailed, "assertion-failed") \
  /* Statements */ \
  X(NotAssignable, "not-assignable") \
  X(MisplacedStatement, "misplaced-statement") \
  X(InvalidSwitch, "invalid-switch") \
  X(MissingReturn, "missing-return") \
  X(EndlessLoop, "endless-loop") \
  X(SkippedDeclaration, "skipped-declaration") \
  X(UnreachableCode, "unreachable-code") \
  /* Attributes and entry points */ \
  X(UnknownAttribute, "unknown-attribute") \
  X(InvalidAttribute, "invalid-attribute") \
  X(MisplacedAttribute, "misplaced-attribute") \
  X(DuplicateAttribute, "duplicate-attribute") \
  X(MissingAttribute, "missing-attribute") \
  X(InvalidInterface, "invalid-interface") \
  X(BindingCollision, "binding-collision") \
  X(WrongStage, "wrong-stage") \
  X(NonUniform, "non-uniform") \
  /* Pipelines */ \
  X(UnknownEntryPoint, "unknown-entry-point") \
  X(UnknownOverride, "unknown-override") \
  X(MissingOverride, "missing-override") \
  X(InvalidDescriptor, "invalid-descriptor") \
  X(MissingFeature, "missing-feature") \
  X(DeviceLimit, "device-limit") \
  X(CompatibilityMode, "compatibility-mode") \
  X(UnsupportedFormat, "unsupported-format") \
  X(InvalidPipelineLayout, "invalid-pipeline-layout") \
  X(MissingBinding, "missing-binding") \
  X(BindingMismatch, "binding-mismatch") \
  X(InvalidVertexBuffer, "invalid-vertex-buffer") \
  X(VertexInputMismatch, "vertex-input-mismatch") \
  X(InterStageMismatch, "inter-stage-mismatch") \
  X(FragmentOutputMismatch, "fragment-output-mismatch") \
  X(InvalidRenderState, "invalid-render-state") \
  /* The implementation */ \
  X(LimitExceeded, "limit-exceeded") \
  X(UnsupportedByTarget, "unsupported-by-target")
// clang-format on

enum class Code : u8 { UMBER_DIAGNOSTIC_CODES(UMBER_ENUMERATOR) };
inline constexpr NameList kCodeNames = UMBER_NAMES(UMBER_DIAGNOSTIC_CODES(UMBER_SPELLING));

}  // namespace umber
