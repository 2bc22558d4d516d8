// `lint`, whose request bindings/src/editor/lint.ts writes.
#include "api/serve_editor.h"
#include "lint/lint.h"

namespace umber {
namespace {

lint::Settings readLintSettings(const Json& request) {
  lint::Settings settings{};
  for (Severity& severity : settings.severities) severity = Severity::Warning;
  for (const Json& rule : request["rules"].items) {
    Slice<Severity>(settings.severities)[lint::kRuleNames.find(rule.key)] =
        static_cast<Severity>(kSeverityNames.find(rule.string));
  }
  for (const Json& name : request["browsers"].items) {
    settings.browsers.add(static_cast<lint::Browser>(lint::kBrowserNames.find(name.string)));
  }
  return settings;
}

}  // namespace

bool serveLint(Call& call, const AnalyzedSource& result) {
  const Vec<lint::Finding> findings = lint::findLints(*result.module, readLintSettings(call.request));
  bool ok = result.ok;
  LineIndex lines(call.source);
  JsonWriter& json = call.reply.beginArray("diagnostics");
  const auto write = [&](Str code, const Diagnostic& diagnostic) {
    writeDiagnosticAs(code, json.beginObject(), lines, diagnostic, lines);
    json.endObject();
    ok &= diagnostic.severity != Severity::Error;
  };
  // Both lists are in source order.
  Slice<const Diagnostic> verdict = result.diagnostics;
  const auto writeVerdictUpTo = [&](u32 offset) {
    for (; !verdict.empty() && verdict[0].span.start <= offset; verdict = verdict.from(1)) {
      write(kCodeNames[verdict[0].code], verdict[0]);
    }
  };
  for (const auto& [rule, diagnostic] : findings) {
    writeVerdictUpTo(diagnostic.span.start);
    write(lint::kRuleNames[rule], diagnostic);
  }
  writeVerdictUpTo(Span::nowhere().start);
  writeFindings(json.endArray(), *result.module, {});
  return ok;
}

}  // namespace umber
