// Attributes that are misspelled, misplaced, outdated or from another language.
#include "diag/suggest.h"
#include "lang/foreign_extensions.h"
#include "syntax/foreign_names.h"
#include "syntax/repair/clues.h"
#include "syntax/repair/foreign.h"
#include "syntax/repair/repairs.h"

namespace umber::repair {
namespace {

// Of the attributes that are gone, only this one can go without changing what the shader means.
constexpr char kNeedlessAttribute[] = "block";

// HLSL's `[a(b)]`, after the bracket.
void readHlslAttribute(Parser& p, const Token* opener) {
  Diagnostic& error =
      p.errors.report(Code::ForeignSyntax, opener, "an attribute is written '@name(…)', without brackets");
  if (p.errors.isExhausted()) return stop(p);
  const Token* const closer = afterParentheses(p.at() + 1);
  if (p.spells(p.at(), "numthreads") && closer->kind == Tok::RightBracket) {
    error
        .fix("use '@compute @workgroup_size'", {opener->span.start, p.at()->span.end},
             "@compute @workgroup_size")
        .alsoEdit(closer->span, "")
        .safe();
  }
  while (!startsLine(p) && !p.accept(Tok::RightBracket)) p.skip();
  p.tree.global.hasSyntaxErrors = true;
  p.tree.attributeLists.push({.broken = true, .span = p.extentFrom(opener)});
}

// The `[[a, b(c)]]` of early drafts, after the brackets.
void readDraftAttributes(Parser& p, const Token* opener) {
  const u32 errorsBefore = p.errors.diagnostics.errorCount();
  Text modern;
  Str removed;
  do {
    const Token* const first = p.at();
    const u32 list = p.tree.attributeLists.open();
    parseAttribute(p, first);
    if (p.tree.attributeLists.sizeOf(list) == 0) {
      removed = p.textOf(first);
    } else {
      modern.format(modern.empty() ? "@{}" : " @{}",
                    p.spells(first, "stage") ? p.textOf(first + 2) : p.textFrom(first));
    }
  } while (p.accept(Tok::Comma));
  const bool isClosed = p.accept(Tok::RightBracket) && p.accept(Tok::RightBracket);
  const bool isExact =
      p.errors.diagnostics.errorCount() == errorsBefore && (removed.empty() || removed == kNeedlessAttribute);

  const Span span = p.extentFrom(opener);
  if (modern.empty()) {
    p.errors.reportMessage(Code::OutdatedSyntax, span,
                           format("the '{}' attribute no longer exists", abbreviate(removed)));
    if (isClosed && removed != "access") p.errors.offerRemoval(span).safe(isExact);
  } else {
    Diagnostic& error =
        p.errors.report(Code::OutdatedSyntax, span, "'{}' is now written '{}'", abbreviate(modern.str()));
    if (isClosed) error.replaceWith(span, modern.str()).safe(isExact);
  }
}

// A name that is followed like an attribute's can only be one that lost its `@`.
bool isAtAttributeWithoutSign(const Parser& p) {
  return p.is(Tok::Identifier) && TokSet(Tok::LeftParen, Tok::At, Tok::Fn).has(p.peek()) &&
         p.spells(p.at(), kAttributeNames) && !isRepeated(p, p.at());
}

bool skipAfterAttribute(Parser& p) {
  // A parenthesis may end a list of parameters.
  if (!p.isAny({Tok::Comma, Tok::Semicolon, Tok::Literal}) &&
      !(p.is(Tok::RightParen) && unclosedBrackets(p) < 0))
    return false;
  if (p.tree.attributeLists.last().broken) {
    p.skip();
  } else {
    const bool isSeparator = p.is(Tok::Comma);
    skipUnwanted(p, "'{}' cannot follow an attribute").safe(isSeparator && p.is(Tok::At));
  }
  return true;
}

// Says whether the word belongs to an extension that WGSL lacks.
bool explainForeignWord(Parser& p, const Token* word, WordKind kind, Code code) {
  p.errors.forgetLatest();
  if (word->isHole() || !reportForeignWord(p.tokens().source(), word->span, kind, code, p.errors.diagnostics))
    return false;
  p.errors.damaged = true;
  return true;
}

// Suggests the one of `names` that the word is a misspelling or a translation of.
bool suggestAmong(Parser& p, const Token* word, NameList names, Suggester& suggester) {
  suggester.consider(names);
  if (const Str translated = translateAttributeWord(p.textOf(word)); names.has(translated))
    suggester.insistOn(translated);
  return suggester.offer(p.errors.latest(), word->span);
}

}  // namespace

bool amongAttributes(Parser& p, u32 list) {
  if (p.at()->isHole()) return attributesHole(p, list);
  if (p.is(Tok::LeftBracket)) {
    const Token* const opener = p.skip();
    p.accept(Tok::LeftBracket) ? readDraftAttributes(p, opener) : readHlslAttribute(p, opener);
    return true;
  }
  if (isAtAttributeWithoutSign(p)) {
    p.errors.reportHere(Code::ExpectedToken, "expected '@' before the attribute '{}'");
    p.errors.offerBefore(p.at(), "@").safe(afterParentheses(p.at() + 1)->kind != Tok::LeftBrace);
    parseAttribute(p, p.at());
    return true;
  }
  return p.tree.attributeLists.sizeOf(list) != 0 && skipAfterAttribute(p);
}

bool attributeName(Parser& p, Attribute& attribute, const Token* first) {
  if (p.spells(p.at(), UMBER_NAMES("if", "elif", "else"))) {
    p.errors.report(Code::UnknownAttribute, p.skip(),
                    "'@{}' is WESL, whose conditions must be resolved before the text is WGSL");
    p.moveTo(afterParentheses(p.at()));
    return false;
  }
  if (p.accept(Tok::Const)) {
    p.errors.report(Code::MisplacedAttribute, p.extentFrom(first), kNoConstFunctions);
    p.errors.offerRemoval(p.extentFrom(first));
    return false;
  }
  if (!p.is(Tok::Identifier)) {
    failExpecting(p, "the name of an attribute");
    return true;
  }
  const Token* const name = p.skip();
  const bool isBracketed = first->kind != Tok::At;
  if (p.spells(name, "stage") && p.is(Tok::LeftParen) && p.spells(p.at() + 1, kStageNames) &&
      p.peek(2) == Tok::RightParen) {
    const Str stage = p.textOf(p.at() + 1);
    attribute.kind = static_cast<AttributeKind>(kAttributeNames.find(stage));
    p.moveTo(p.at() + 3);
    if (isBracketed) return true;
    const Str modern = format("@{}", stage);
    p.errors.report(Code::OutdatedSyntax, p.extentFrom(first), "'{}' is now written '{}'", modern)
        .replaceWith(p.extentFrom(first), modern)
        .safe();
    return true;
  }
  if (p.spells(name, UMBER_NAMES("block", "stride", "access"))) {
    p.moveTo(afterParentheses(p.at()));
    if (isBracketed) return false;
    p.errors.report(Code::OutdatedSyntax, name, "the '{}' attribute no longer exists");
    if (!p.spells(name, "access"))
      p.errors.offerRemoval(p.extentFrom(first)).safe(p.spells(name, kNeedlessAttribute));
    return false;
  }

  if (explainForeignWord(p, name, WordKind::Attribute, Code::UnknownAttribute)) {
    p.moveTo(afterParentheses(p.at()));
    return true;
  }
  Diagnostic& error = p.errors.report(Code::UnknownAttribute, name, "there is no attribute named '{}'");
  Suggester suggester(p.textOf(name));
  if (p.spells(name, kBuiltinValueNames) && !p.is(Tok::LeftParen)) {
    error.replaceWith(name->span, format("builtin({})", p.textOf(name)));
  } else if (suggestAmong(p, name, kAttributeNames, suggester)) {
    attribute.kind = static_cast<AttributeKind>(kAttributeNames.find(suggester.best()));
    p.errors.damaged = !p.is(Tok::LeftParen) && !takesNoArguments(attribute.kind);
    return true;
  }
  p.moveTo(afterParentheses(p.at()));
  p.errors.damaged = true;
  return true;
}

void afterBareAttribute(Parser& p, const Attribute& attribute) {
  if (p.is(Tok::Identifier) && p.peek() != Tok::Colon && p.peek() != Tok::LeftBrace) skipRepeated(p);
  if (p.is(Tok::LeftParen)) attributeArguments(p, attribute, "no arguments");
}

void attributeArguments(Parser& p, const Attribute& attribute, const char* allowed) {
  p.errors.reportMessage(Code::InvalidAttribute, p.at()->span,
                         format("'@{}' takes {}", kAttributeNames.phrase(attribute.kind), Str(allowed)));
  if (!p.is(Tok::LeftParen) || p.peek() != Tok::RightParen) return fail(p);
  p.errors.offerRemoval(p.at(), p.at() + 1).safe(takesNoArguments(attribute.kind));
  p.moveTo(p.at() + 2);
}

void missingAttributeArguments(Parser& p) {
  p.errors.report(Code::InvalidAttribute, p.previous(), "'@{}' needs its arguments, in parentheses");
  p.errors.damaged = true;
}

u32 contextName(Parser& p, NameList names, const char* what) {
  if (p.isHalted()) return 0;
  if (!isWord(p.kind())) {
    p.errors.reportExpected(format("the name of the {}", Str(what)));
    fail(p);
    return 0;
  }
  const Token* const word = p.skip();
  if (p.spells(word - 2, "builtin") && explainForeignWord(p, word, WordKind::BuiltinValue, Code::UnknownName))
    return 0;
  Diagnostic& error = p.errors.report(Code::UnknownName, word, "'{}' is not a known {}", what);
  p.errors.damaged = true;
  Suggester suggester(p.textOf(word));
  if (suggestAmong(p, word, names, suggester)) return names.find(suggester.best());
  noteChoices(error, word->span, names);
  return 0;
}

void misplacedAttributes(Parser& p, Attributes attributes) {
  const Span span{attributes[0].span.start, attributes.back().span.end};
  p.errors.report(Code::MisplacedAttribute, span, "'{}' cannot be applied to '{}'",
                  abbreviate(p.textOf(p.at())));
  p.errors.offerRemoval(span);
}

}  // namespace umber::repair
