// #attributes
#include "syntax/repair/repairs.h"

namespace umber {
namespace {

// Whether the current token is one of these words. Their symbols spare the usual names a search by text.
bool isAtWordOf(const Parser& p, SymbolRange<u32> words) {
  return p.at()->kind == Tok::Identifier && words.has(p.at()->symbol());
}

// #context-dependent-names
template <class Enum>
UMBER_COLD Enum parseContextName(Parser& p, NameList names, const char* what) {
  const u32 position = names.find(p.textOf(p.at()));
  if (position == NameList::kAbsent) return static_cast<Enum>(repair::contextName(p, names, what));
  p.take();
  return static_cast<Enum>(position);
}

bool acceptAnotherArgument(Parser& p) { return p.accept(Tok::Comma) && !p.is(Tok::RightParen); }

// attrib_end
UMBER_COLD void endArguments(Parser& p, const Attribute& attribute, const char* allowed) {
  if (acceptAnotherArgument(p)) repair::attributeArguments(p, attribute, allowed);
  expect(p, Tok::RightParen);
}

// builtin_attr
void parseBuiltinArguments(Parser& p, Attribute& attribute) {
  attribute.builtin = isAtWordOf(p, kBuiltinValueSymbols)
                          ? static_cast<BuiltinValue>(1 + kBuiltinValueSymbols.valueOf(p.take()->symbol()))
                          : parseContextName<BuiltinValue>(p, kBuiltinValueNames, "built-in value");
  const bool hasMode = attribute.builtin == BuiltinValue::FragDepth && acceptAnotherArgument(p);
  if (hasMode) attribute.depthMode = parseContextName<DepthMode>(p, kDepthModeNames, "depth mode");
  endArguments(p, attribute, hasMode ? "two arguments at most" : "one argument");
}

// interpolate_attr
UMBER_COLD void parseInterpolateArguments(Parser& p, Attribute& attribute) {
  attribute.interpolation = parseContextName<Interpolation>(p, kInterpolationNames, "interpolation type");
  attribute.hasSampling = acceptAnotherArgument(p);
  if (attribute.hasSampling) {
    attribute.sampling = parseContextName<Sampling>(p, kSamplingNames, "interpolation sampling");
  }
  endArguments(p, attribute, "two arguments at most");
}

void parseExpressionArguments(Parser& p, Attribute& attribute, u32 most, const char* allowed) {
  if (p.is(Tok::RightParen)) return repair::attributeArguments(p, attribute, allowed);
  attribute.arguments = parseList(p, Tok::RightParen);
  if (attribute.arguments.size() <= most) return;
  if (!p.isHalted()) p.moveTo(p.previous());
  repair::attributeArguments(p, attribute, allowed);
}

// With their parentheses.
void parseAttributeArguments(Parser& p, Attribute& attribute) {
  if (p.isAny(kGlobalOnlyKeywords | Tok::Var | Tok::At)) return repair::missingAttributeArguments(p);
  expect(p, Tok::LeftParen);
  switch (attribute.kind) {
    case AttributeKind::Builtin: return parseBuiltinArguments(p, attribute);
    case AttributeKind::Interpolate: return parseInterpolateArguments(p, attribute);
    case AttributeKind::WorkgroupSize:
      return parseExpressionArguments(p, attribute, 3, "one to three arguments");
    case AttributeKind::Diagnostic:
      parseDiagnosticControl(p, attribute);
      return endArguments(p, attribute, "two arguments");
    default: return parseExpressionArguments(p, attribute, 1, "one argument");
  }
}

}  // namespace

// attribute*
UMBER_COLD Attributes parseAttributes(Parser& p) {
  const u32 list = p.tree.attributeLists.open();
  while (p.is(Tok::At)) parseAttribute(p, p.take());
  return p.tree.attributeLists.close(list);
}

// The same before a declaration or a return type, where more can be told of what does not fit.
Attributes parseDeclarationAttributes(Parser& p) {
  for (const u32 list = p.tree.attributeLists.open();;) {
    while (p.is(Tok::At)) parseAttribute(p, p.take());
    const bool isUsual = p.is(Tok::Identifier)
                             ? TokSet(Tok::Colon, Tok::LeftBrace, Tok::TemplateStart).has(p.peek())
                             : isKeyword(p.kind());
    if (isUsual || !repair::amongAttributes(p, list)) return p.tree.attributeLists.close(list);
  }
}

// attribute
void parseAttribute(Parser& p, const Token* first) {
  // A mistake here is the attribute's own, and one before it is not.
  const bool wasDamaged = p.errors.damaged;
  p.errors.damaged = false;
  Attribute attribute;
  const u32 position = isAtWordOf(p, kAttributeSymbols) ? kAttributeSymbols.valueOf(p.at()->symbol())
                                                        : kAttributeNames.find(p.textOf(p.at()));
  if (position != NameList::kAbsent) {
    attribute.kind = static_cast<AttributeKind>(position);
    p.take();
  } else if (!repair::attributeName(p, attribute, first)) {
    p.errors.damaged = wasDamaged;
    return;
  }
  if (takesNoArguments(attribute.kind)) {
    if (p.isAny({Tok::Identifier, Tok::LeftParen})) repair::afterBareAttribute(p, attribute);
  } else if (attribute.kind != AttributeKind::Error) {
    parseAttributeArguments(p, attribute);
  }
  attribute.broken = p.errors.damaged;
  recover(p, first, Resume::Attribute);
  p.errors.damaged |= wasDamaged;
  attribute.span = p.spanFrom(first);
  p.tree.attributeLists.push(attribute);
}

// severity_control_name ',' diagnostic_rule_name
UMBER_COLD void parseDiagnosticControl(Parser& p, Attribute& attribute) {
  attribute.severity = parseContextName<Severity>(p, kSeverityNames, "severity");
  expect(p, Tok::Comma);
  const Token* const first = p.at();
  for (Symbol& word : attribute.ruleName) {
    if (!isAtDeclarableName(p)) return repair::failExpecting(p, "the name of a diagnostic rule");
    word = p.take()->symbol();
    if (p.previous() != first || !p.accept(Tok::Dot)) break;
  }
  // A rule of two words belongs to some other implementation.
  if (p.previous() != first) return;
  const u32 position = kFilterRuleNames.find(p.textOf(first));
  if (position == NameList::kAbsent) return repair::unknownFilterRule(p, first);
  attribute.rule = static_cast<FilterRule>(position);
}

}  // namespace umber
