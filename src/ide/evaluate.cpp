// An expression is evaluated as the initializer of one more `const` at the end of the shader.
#include "ide/services.h"
#include "sema/analyze.h"

namespace umber::ide {
namespace {

// Makes a span relative to `expression`, and says whether it was inside. The added `;` counts as its end.
bool moveInto(Span expression, Span& span) {
  const bool isInside = !span.isNowhere() && span.start >= expression.start;
  span = isInside ? Span{min(span.start, expression.end) - expression.start,
                         min(span.end, expression.end) - expression.start}
                  : Span::nowhere();
  return isInside;
}

bool moveInto(Span expression, Diagnostic& diagnostic) {
  for (Note& note : diagnostic.notes) moveInto(expression, note.span);
  Vec<Fix> fixes;
  for (Fix& fix : diagnostic.fixes) {
    bool isInside = true;
    for (Edit& edit : fix.edits) isInside &= moveInto(expression, edit.span);
    if (isInside) fixes.push(fix);
  }
  diagnostic.fixes = fixes;
  return moveInto(expression, diagnostic.span);
}

Evaluation refuse(Code code, Span span, Str message) {
  Evaluation refusal;
  refusal.diagnostics.push({Severity::Error, code, span, message, {}, {}});
  return refusal;
}

Str unusedName(Str expression, Str shader) {
  Text name;
  name.add("result");
  while (shader.find(name.str()) != Str::npos || expression.find(name.str()) != Str::npos) {
    name.add(format("_{}", name.str()));
  }
  return name.str();
}

// The caller wrote no declaration, so a message should not speak of one.
Str withoutDeclaration(Str message, Str name) {
  const Str subject = format("the initializer of '{}'", name);
  if (!message.starts_with(subject)) return message;
  message.remove_prefix(subject.size());
  return format("the expression{}", message);
}

}  // namespace

Evaluation evaluate(Str expression, Str shader, const ModuleOptions& options) {
  const TokenView tokens(expression);
  for (const TokenId token : tokens.ids()) {
    if (tokens.is(token, ";")) {
      return refuse(Code::UnexpectedToken, tokens.span(token), "an expression has no ';'");
    }
  }
  if (shader.empty() && options.available.has(Extension::F16)) shader = "enable f16;";

  const Str name = unusedName(expression, shader);
  Text source;
  source.format("{}\nconst {} = ", shader, name);
  const Span place{source.size(), source.size() + static_cast<u32>(expression.size())};
  source.format("{}\n;", expression);
  Diagnostics diagnostics;
  const Module& module = analyze(source.str(), options, diagnostics);

  Evaluation evaluation;
  bool hasErrors = false;
  for (Diagnostic& diagnostic : diagnostics.finish()) {
    if (!moveInto(place, diagnostic)) continue;
    diagnostic.message = withoutDeclaration(diagnostic.message, name);
    evaluation.diagnostics.push(diagnostic);
    hasErrors |= diagnostic.severity == Severity::Error;
  }
  if (hasErrors) return evaluation;

  const Decl& result = module.declOf(static_cast<GlobalId>(module.tree.globals.size() - 1));
  const Constant* value = module.values[result.initializer];
  if (value == nullptr || module.tree[result.initializer].span.start < place.start) {
    return refuse(Code::NotConstant, {0, place.size()},
                  "the expression has no value, because the shader has errors");
  }
  evaluation.type = module.types.name(value->type);
  evaluation.value = describe(module.types, value);
  return evaluation;
}

}  // namespace umber::ide
