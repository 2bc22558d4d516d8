// Attributes that are misspelled, outdated or from another language.
#include "diag/suggest.h"
#include "syntax/parser.h"

namespace umber {

// At an attribute's name that is not one. Says whether it stands for an attribute.
UMBER_COLD bool Parser::repairAttributeName(Attribute& attribute, const Token* first) {
  if (!is(Tok::Identifier)) {
    failExpecting("the name of an attribute");
    return true;
  }
  const Token* const name = at_++;
  const Str word = textOf(name);
  const bool isBracketed = first->kind != Tok::At;
  const u32 stage = is(Tok::LeftParen) && at_[2].kind == Tok::RightParen ? kStageNames.find(textOf(at_ + 1))
                                                                         : NameList::kAbsent;
  if (spells(name, UMBER_NAMES("stage")) && stage != NameList::kAbsent) {
    at_ += 3;
    attribute.kind = static_cast<AttributeKind>(index(AttributeKind::Vertex) + stage);
    if (isBracketed) return true;
    const Str modern = format("@{}", kStageNames.at(stage));
    reportFrom(Code::OutdatedSyntax, first, "'$' is now written '%'", modern);
    offerRewrite(first, modern);
    return true;
  }
  if (spells(name, UMBER_NAMES("block", "stride", "access"))) {
    if (is(Tok::LeftParen)) at_ += afterParentheses(at_) - at_;
    if (isBracketed) return false;
    report(Code::OutdatedSyntax, name, "the '$' attribute no longer exists");
    if (!spells(name, UMBER_NAMES("access"))) offerRemoval(first, at_ - 1);
    return false;
  }

  report(Code::UnknownAttribute, name, "there is no attribute named '$'");
  Suggester suggester(word);
  suggester.consider(kAttributeNames);
  const Str translated = translateAttributeWord(word);
  if (kAttributeNames.find(translated) != NameList::kAbsent) suggester.insistOn(translated);
  if (spells(name, kBuiltinValueNames) && !is(Tok::LeftParen)) {
    latest_->replaceWith(name->span, format("builtin({})", word));
  } else if (suggester.offer(*latest_, name->span)) {
    attribute.kind = static_cast<AttributeKind>(kAttributeNames.find(suggester.best()));
    damaged_ = !is(Tok::LeftParen) && !takesNoArguments(attribute.kind);
    return true;
  }
  if (is(Tok::LeftParen)) at_ += afterParentheses(at_) - at_;
  damaged_ = true;
  return true;
}

// The `[[a, b(c)]]` of early drafts, or HLSL's `[a(b)]`.
UMBER_COLD void Parser::parseBracketAttributes() {
  const Token* const opener = at_++;
  if (!accept(Tok::LeftBracket)) {
    report(Code::ForeignSyntax, opener, "an attribute is written '@name(…)', without brackets");
    if (exhausted_) return stop();
    const Token* const close = afterParentheses(at_ + 1);
    if (spells(at_, UMBER_NAMES("numthreads")) && close->kind == Tok::RightBracket) {
      offer("use '@compute @workgroup_size'", opener->span.start, at_->span.end, "@compute @workgroup_size");
      latest_->alsoEdit(close->span, "");
    }
    while (!startsLine(at_) && !accept(Tok::RightBracket)) at_++;
    global_.hasSyntaxErrors = true;
    attributes_.push({.broken = true, .span = spanFrom(opener)});
    return;
  }
  Text modern;
  Str removed;
  do {
    const Token* const first = at_;
    const u32 count = attributes_.size();
    parseAttribute(first);
    if (attributes_.size() == count) {
      removed = textOf(first);
    } else {
      const Str text = spells(first, UMBER_NAMES("stage")) ? textOf(first + 2) : textFrom(first);
      modern.format(modern.empty() ? "@{}" : " @{}", text);
    }
  } while (accept(Tok::Comma));
  const bool isClosed = accept(Tok::RightBracket) && accept(Tok::RightBracket);

  if (modern.empty()) {
    reportFrom(Code::OutdatedSyntax, opener, "the '%' attribute no longer exists", abbreviate(removed));
    if (isClosed && removed != "access") offerRemoval(opener, at_ - 1);
  } else {
    reportFrom(Code::OutdatedSyntax, opener, "'$' is now written '%'", abbreviate(modern.str()));
    if (isClosed) offerRewrite(opener, modern.str());
  }
}

}  // namespace umber
