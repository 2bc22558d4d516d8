// An expression is evaluated as the initializer of one more `const` at the end of the shader.
#include "ide/services.h"
#include "sema/analyze.h"
#include "syntax/lex/lexer.h"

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

Str unusedName(const SymbolTable& used) {
  Str name = "result";
  for (u32 count = 0; exists(used.find(name)); count++) name = format("result{}", count);
  return name;
}

}  // namespace

Evaluation evaluate(Str expression, Str shader, ModuleOptions options) {
  SymbolTable words;
  Diagnostics ignored;
  tokenize(shader, words, ignored);
  for (const Token& token : tokenize(expression, words, ignored).tokens) {
    if (token.kind == Tok::Semicolon)
      return refuse(Code::UnexpectedToken, token.span, "an expression has no ';'");
  }
  if (shader.empty() && options.available.has(Extension::F16)) shader = "enable f16;";

  Text source;
  source.format("{}\nconst {} = ", shader, unusedName(words));
  const Span place{source.size(), source.size() + static_cast<u32>(expression.size())};
  source.format("{}\n;", expression);
  options.loneExpression = place;
  Diagnostics diagnostics;
  const Module& module = analyze(source.str(), options, diagnostics);

  Evaluation evaluation;
  bool hasErrors = false;
  for (Diagnostic& diagnostic : diagnostics.finish()) {
    if (!moveInto(place, diagnostic)) continue;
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
