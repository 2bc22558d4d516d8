#include "translation.h"

#include <algorithm>
#include <vector>

#include "checks.h"

namespace umber::fuzz {
namespace {

// The options vary with the text, so that every input is plain WGSL.
TranslateOptions optionsFor(Str source, Target target) {
  const size_t choice = std::hash<Str>()(source);
  static constexpr Str kExtensions[] = {"GL_OES_sample_variables", "GL_EXT_clip_cull_distance"};
  TranslateOptions options;
  options.target = target;
  options.boundsChecks = choice % 7 != 0;
  options.text.mapsLines = choice % 3 == 0;
  options.glsl = {choice % 2 == 0 ? 300U : 310U, choice % 5 == 0, kExtensions};
  options.hlsl.shaderModel = choice % 2 == 0 ? 51 : 60 + choice % 9;
  options.msl = {.version = choice % 2 == 0 ? 23U : 30U, .pointSize = choice % 5 == 0};
  return options;
}

void checkText(Str code) {
  std::vector<char> closers;
  for (const char c : code) {
    check(c == '\n' || (c >= ' ' && c <= '~'), "the code is printable ASCII", code);
    if (const size_t opener = Str("([{").find(c); opener != Str::npos) closers.push_back(")]}"[opener]);
    if (Str(")]}").find(c) == Str::npos) continue;
    check(!closers.empty() && closers.back() == c, "brackets match", code);
    closers.pop_back();
  }
  check(closers.empty() && code.ends_with('\n'), "the code is whole", code);
  for (const Str gap : {", )", "(, ", ", ,", "= ;", " ;", "---", "+++"}) {
    check(code.find(gap) == Str::npos, "no operand is missing or fused", code);
  }
}

void checkTranslation(const text::Translation& translation, const TranslateOptions& options, Str source) {
  const Str code = translation.code;
  checkText(code);
  check(code.find(translation.entryPoint) != Str::npos, "the code has its entry point", code);
  for (const text::Binding& binding : translation.bindings) {
    check(code.find(binding.name) != Str::npos, "the code has each binding", binding.name);
  }
  const auto lineCount = static_cast<u32>(options.text.mapsLines ? std::ranges::count(code, '\n') : 0);
  check(translation.lines.size() == lineCount, "each line has an entry in the map", code);
  for (const Span span : translation.lines) checkSpan(span, source, code);
}

}  // namespace

int checkTranslating(Str source, Target target) {
  Compiler compiler;
  const ArenaScope scope = compiler.beginJob();
  const Result verdict = validateShader(source, {});
  if (!verdict.ok || verdict.module->entryPoints.empty()) return kDropInput;
  const Module& module = *verdict.module;
  TranslateOptions options = optionsFor(source, target);
  options.entryPoint = module.nameOf(module.entryPoints[source.size() % module.entryPoints.size()]);
  const TranslateResult result = translateShader(source, options);
  checkDiagnostics(result.ok, result.diagnostics, source);
  if (result.ok) checkTranslation(result.translation, options, source);
  for (const Diagnostic& diagnostic : result.diagnostics) {
    if (diagnostic.severity != Severity::Error) continue;
    const bool isLacking = diagnostic.code == Code::UnsupportedByTarget;
    check(isLacking || diagnostic.code == Code::LimitExceeded || !module.overrides.empty(),
          "only the target, overrides and stated limits stop a valid shader", diagnostic.message);
    check(!isLacking || !diagnostic.span.isNowhere(), "what a target lacks has a place", diagnostic.message);
  }
  return kKeepInput;
}

}  // namespace umber::fuzz
