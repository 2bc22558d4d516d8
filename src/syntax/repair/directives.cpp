#include "diag/suggest.h"
#include "lang/foreign_extensions.h"
#include "syntax/repair/clues.h"
#include "syntax/repair/repairs.h"

namespace umber::repair {
namespace {

// Returns the extension that was meant, if any.
Extension explainUnknownExtension(Parser& p, const Token* keyword, Span span) {
  const bool isAlone = span.start == keyword[1].span.start && p.is(Tok::Semicolon);
  p.errors.forgetLatest();
  const ForeignDirective foreign = reportForeignDirective(
      p.tokens().source(), span, isAlone ? Span{keyword->span.start, p.at()->span.end} : Span{},
      p.errors.diagnostics);
  if (foreign.bringsUnknownWords) p.tree.excuseNames();
  if (foreign.isReported) return foreign.successor;

  const Str name = textIn(p, span);
  Diagnostic& error = p.errors.report(Code::UnknownExtension, span, "there is no extension named '{}'");
  Suggester suggester(name);
  suggester.consider(kExtensionNames);
  suggester.consider(kExtensionFeatureNames);
  const bool isFeature = kExtensionFeatureNames.has(name);
  const u32 feature = kExtensionFeatureNames.find(isFeature ? name : suggester.best());
  if (feature != NameList::kAbsent) suggester.insistOn(kExtensionNames.at(feature));
  if (!suggester.offer(error, span)) return Extension::None;
  error.safe(isFeature);
  return static_cast<Extension>(kExtensionNames.find(suggester.best()));
}

}  // namespace

void extensionName(Parser& p, const Token* keyword) {
  const Token* const first = p.at();
  if (!p.accept(Tok::Identifier)) return failExpecting(p, "the name of an extension");
  // Read through hyphens, to recognize the name of a device feature.
  while (p.is(Tok::Minus) && p.peek() == Tok::Identifier) p.moveTo(p.at() + 2);
  if (first->isHole()) {
    p.tree.hasUnreadDirectives = true;
    return;
  }
  const Span span = p.extentFrom(first);
  const u32 position = kExtensionNames.find(p.textFrom(first));
  const Extension extension = position == NameList::kAbsent ? explainUnknownExtension(p, keyword, span)
                                                            : static_cast<Extension>(position);
  if (extension == Extension::None) return;
  p.tree.extensions.push({extension, span});
  if (position == NameList::kAbsent || isEnableExtension(extension) == (keyword->reading == Tok::Enable))
    return;
  const char* const right = isEnableExtension(extension) ? "enable" : "requires";
  p.errors.report(Code::UnknownExtension, first, "'{}' belongs in '{}', not here", right);
  if (first == keyword + 1 && p.is(Tok::Semicolon)) p.errors.offerReplacement(keyword, right).safe();
}

void misplacedDirective(Parser& p, const Token* keyword) {
  p.errors
      .report(Code::MisplacedDirective, keyword,
              "'{}' must come at the top of the module, before any declaration")
      .fix("move it to the top", Span::at(0), format("{}\n", p.textFrom(keyword)))
      .alsoEdit(p.extentFrom(keyword), "")
      .safe(p.peek(-1) == Tok::Semicolon);
}

void unknownFilterRule(Parser& p, const Token* name) {
  p.errors.forgetLatest();
  Suggester suggester(p.textOf(name));
  suggester.consider(kFilterRuleNames);
  const Str message = format("there is no diagnostic rule named '{}'", abbreviate(p.textOf(name)));
  suggester.offer(
      p.errors.diagnostics.report(Severity::Warning, Code::UnknownDiagnosticRule, name->span, message),
      name->span);
}

}  // namespace umber::repair
