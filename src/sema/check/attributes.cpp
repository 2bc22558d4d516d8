// The rules that all attributes share, and diagnostic filters. #attributes
#include "sema/check/checker.h"

namespace umber {

// The result has the kinds that are present, and every kind if one attribute could not be read.
AttributeKinds Checker::checkAttributes(const Attributes& attributes, AttributeKinds allowed,
                                        const char* place) {
  AttributeKinds present;
  for (const Attribute& attribute : attributes) {
    const AttributeKind kind = attribute.kind;
    if (kind == AttributeKind::Error || attribute.broken || diagnostics_.isFull()) {
      // Reported already, or never shown.
    } else if (!allowed.has(kind)) {
      // Not safe to remove: it may belong somewhere else.
      error(Code::MisplacedAttribute, attribute.span, "'@{}' does not apply to {}",
            kAttributeNames.phrase(kind), place)
          .fix("remove it", attribute.span, "");
    } else if (present.has(kind) && kind != AttributeKind::Diagnostic) {
      const Span first = findAttribute(attributes, kind)->span;
      error(Code::DuplicateAttribute, attribute.span, "'@{}' is given twice", kAttributeNames.phrase(kind))
          .note(first, "the first is here")
          .fix("remove it", attribute.span, "")
          .safe(first.in(module_.source) == attribute.span.in(module_.source));
    }
    present.add(kind);
  }
  if ((present & allowed).has(AttributeKind::Diagnostic)) checkFilters(attributes, false);
  return present.has(AttributeKind::Error) ? AttributeKinds::all() : present;
}

// #diagnostic-filtering
UMBER_COLD void Checker::checkFilters(Attributes attributes, bool areDirectives) {
  // Every filter has a serial number, so that one map serves all the lists.
  const u32 firstSerial = filterCount_ + 1;
  filterCount_ += attributes.size();
  for (u32 i = 0; i < attributes.size(); i++) {
    const Attribute& filter = attributes[i];
    if (filter.kind != AttributeKind::Diagnostic || filter.broken) continue;
    u32& serial = filterForRule_[pairKey(index(filter.ruleName[0]), index(filter.ruleName[1]))];
    if (serial < firstSerial) {
      serial = firstSerial + i;
    } else if (const Attribute& first = attributes[serial - firstSerial];
               !areDirectives || first.severity != filter.severity) {
      error(Code::ConflictingFilter, filter.span, "this rule already has the severity '{}' here",
            kSeverityNames.phrase(first.severity))
          .note(first.span, "the first is here");
    }
  }
}

bool Checker::expectInteger(ExprId id, Phase latest, const char* what) {
  const TypeId type = load(id);
  if (type == kAbstractInt || type == kI32 || type == kU32) return expectPhase(id, latest, what);
  if (type != TypeId::Error) {
    error(Code::TypeMismatch, spanOf(id), "{} must be 'i32' or 'u32', but this is '{}'", what, type);
  }
  return false;
}

bool Checker::attributeValue(const Attribute* attribute, u32 minimum, u32& value) {
  if (!attribute || attribute->broken) return false;
  const ExprId argument = attribute->arguments[0];
  // Nearly every one is a bare number.
  if (tree_[argument].kind == ExprKind::Literal && tree_[argument].literal()->type == kAbstractInt) {
    info(argument).category = Category::Value;
    values_[argument] = tree_[argument].literal();
    convertAbstract(argument, kI32);
  } else {
    checkExpression(argument);
    if (!expectInteger(argument, Phase::Const, "this attribute's argument")) return false;
    concretize(argument);
  }
  if (!values_[argument]) return false;
  const i64 given = values_[argument]->asInteger();
  if (given < minimum) {
    error(Code::InvalidAttribute, spanOf(argument), "'@{}' is {}, but must be at least {}",
          kAttributeNames.phrase(attribute->kind), given, minimum);
    return false;
  }
  value = static_cast<u32>(given);
  return true;
}

}  // namespace umber
