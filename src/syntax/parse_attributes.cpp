#include "diag/suggest.h"
#include "syntax/parser.h"

namespace umber {
namespace {

constexpr TokSet kNeverAfterAttribute{Tok::Comma, Tok::Semicolon, Tok::RightParen, Tok::Literal};

}  // namespace

// Before a declaration, a name that is followed like an attribute's can only be one that lost its `@`.
Attributes Parser::parseDeclarationAttributes() {
  const u32 start = attributes_.size();
  for (;;) {
    if (accept(Tok::At)) {
      parseAttribute(at_ - 1);
    } else if (at_->isHole() && skipAttributeHole(attributes_.size() == start)) {
      continue;
    } else if (is(Tok::LeftBracket)) {
      parseBracketAttributes();
    } else if (is(Tok::Identifier) && TokSet(Tok::LeftParen, Tok::At, Tok::Fn).has(at_[1].kind) &&
               repairMissingAt()) {
      parseAttribute(at_);
    } else if (attributes_.size() != start && isAny(kNeverAfterAttribute) && skipAfterAttribute()) {
      continue;
    } else {
      return takeAttributes(start);
    }
  }
}

UMBER_COLD bool Parser::skipAfterAttribute() {
  // This one ends a list of parameters.
  if (is(Tok::RightParen) && unclosedBrackets() >= 0) return false;
  if (attributes_.back().broken) {
    at_++;
  } else {
    skipUnwanted("'$' cannot follow an attribute");
  }
  return true;
}

Attributes Parser::parseAttributeList() {
  const u32 start = attributes_.size();
  while (accept(Tok::At)) parseAttribute(at_ - 1);
  return takeAttributes(start);
}

Attributes Parser::takeAttributes(u32 start) {
  if (attributes_.size() == start) return {};
  const Attributes list = copySlice(attributes_.slice().from(start));
  attributes_.truncate(start);
  return list;
}

// From its name on. #attributes
void Parser::parseAttribute(const Token* first) {
  Attribute attribute;
  // A mistake here is the attribute's own, and one before it is not.
  const bool wasDamaged = damaged_;
  damaged_ = false;
  const u32 position = kAttributeNames.find(textOf(at_));
  if (position != NameList::kAbsent) {
    attribute.kind = static_cast<AttributeKind>(position);
    at_++;
  } else if (!repairAttributeName(attribute, first)) {
    damaged_ = wasDamaged;
    return;
  }

  if (takesNoArguments(attribute.kind)) {
    if (is(Tok::Identifier) && at_[1].kind != Tok::Colon && at_[1].kind != Tok::LeftBrace) {
      skipRepeatedToken();
    }
    if (is(Tok::LeftParen)) reportAttributeArguments(attribute, "no arguments");
  } else if (attribute.kind != AttributeKind::Error) {
    if (!isAny(kGlobalOnlyKeywords | Tok::Var | Tok::At)) {
      expect(Tok::LeftParen);
      parseAttributeArguments(attribute);
    } else {
      report(Code::InvalidAttribute, at_ - 1, "'@$' needs its arguments, in parentheses");
      damaged_ = true;
    }
  }
  attribute.broken = damaged_;
  recover(first, Resume::Attribute);
  damaged_ |= wasDamaged;
  attribute.span = spanFrom(first);
  attributes_.push(attribute);
}

// Up to and including the closing parenthesis.
void Parser::parseAttributeArguments(Attribute& attribute) {
  const char* allowed = "one argument";
  const auto hasAnother = [this] { return accept(Tok::Comma) && !is(Tok::RightParen); };
  if (attribute.kind == AttributeKind::Builtin) {
    attribute.builtin = static_cast<BuiltinValue>(parseContextName(kBuiltinValueNames, "built-in value"));
    if (attribute.builtin == BuiltinValue::FragDepth && hasAnother()) {
      attribute.depthMode = static_cast<DepthMode>(parseContextName(kDepthModeNames, "depth mode"));
      allowed = "two arguments at most";
    }
  } else if (attribute.kind == AttributeKind::Interpolate) {
    allowed = "two arguments at most";
    attribute.interpolation =
        static_cast<Interpolation>(parseContextName(kInterpolationNames, "interpolation type"));
    attribute.hasSampling = hasAnother();
    if (attribute.hasSampling) {
      attribute.sampling = static_cast<Sampling>(parseContextName(kSamplingNames, "interpolation sampling"));
    }
  } else if (attribute.kind == AttributeKind::Diagnostic) {
    allowed = "two arguments";
    parseDiagnosticControl(attribute);
  } else {
    const bool isSize = attribute.kind == AttributeKind::WorkgroupSize;
    if (isSize) allowed = "one to three arguments";
    if (is(Tok::RightParen)) return reportAttributeArguments(attribute, allowed);
    attribute.arguments = parseList(Tok::RightParen);
    if (attribute.arguments.size() > (isSize ? 3U : 1U)) {
      if (failedAt_ == nullptr) at_--;
      reportAttributeArguments(attribute, allowed);
    }
    return;
  }
  if (hasAnother()) reportAttributeArguments(attribute, allowed);
  expect(Tok::RightParen);
}

UMBER_COLD void Parser::reportAttributeArguments(const Attribute& attribute, const char* allowed) {
  report(Code::InvalidAttribute, at_, "%",
         format("'@{}' takes {}", kAttributeNames[attribute.kind], Str(allowed)));
  if (is(Tok::LeftParen) && at_[1].kind == Tok::RightParen) {
    offerRemoval({at_->span.start, at_[1].span.end});
    at_ += 2;
  } else {
    fail();
  }
}

// #diagnostic-filtering
UMBER_COLD void Parser::parseDiagnosticControl(Attribute& attribute) {
  attribute.severity = static_cast<Severity>(parseContextName(kSeverityNames, "severity"));
  expect(Tok::Comma);
  const Token* const first = at_;
  for (Symbol& word : attribute.ruleName) {
    if (!is(Tok::Identifier) || isForbiddenName(at_)) return failExpecting("the name of a diagnostic rule");
    word = at_++->symbol;
    if (at_ != first + 1 || !accept(Tok::Dot)) break;
  }
  // A rule of two words belongs to some other implementation.
  if (at_ != first + 1) return;
  const Str name = textOf(first);
  attribute.rule = static_cast<FilterRule>(min(kFilterRuleNames.find(name), index(FilterRule::Unknown)));
  if (attribute.rule != FilterRule::Unknown) return;
  Suggester suggester(name);
  suggester.consider(kFilterRuleNames);
  suggester.offer(diagnostics_.report(Severity::Warning, Code::UnknownDiagnosticRule, first->span,
                                      format("there is no diagnostic rule named '{}'", abbreviate(name))),
                  first->span);
}

// The position of the next word among `names`. #context-dependent-names
u32 Parser::parseContextName(NameList names, const char* what) {
  const u32 position = names.find(textOf(at_));
  if (position == NameList::kAbsent) return repairContextName(names, what);
  at_++;
  return position;
}

UMBER_COLD u32 Parser::repairContextName(NameList names, const char* what) {
  if (failedAt_ != nullptr) return 0;
  if (!isWord(at_->kind)) {
    reportExpected(format("the name of the {}", Str(what)));
    fail();
    return 0;
  }
  const Token* const word = at_++;
  report(Code::UnknownName, word, "'$' is not a known %", what);
  damaged_ = true;
  Suggester suggester(textOf(word));
  suggester.consider(names);
  const Str translated = translateAttributeWord(textOf(word));
  if (names.find(translated) != NameList::kAbsent) suggester.insistOn(translated);
  if (suggester.offer(*latest_, word->span)) return names.find(suggester.best());
  noteChoices(*latest_, word->span, names);
  return 0;
}

}  // namespace umber
