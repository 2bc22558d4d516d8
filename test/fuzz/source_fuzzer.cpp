// Any text gets a verdict, and a shader that is accepted compiles to valid SPIR-V or is told why not.
#include "api/call.h"
#include "api/compiler.h"
#include "api/serve_editor.h"
#include "checks.h"
#include "support/spirv_tools.h"

namespace umber::fuzz {
namespace {

// The options vary with the text's length, so that every input is plain WGSL.
CompileOptions optionsFor(Str source) {
  const size_t choice = source.size();
  CompileOptions options;
  if (choice % 16 == 0) options.device.languageFeatures = {};
  options.lower.boundsChecks = choice % 7 != 0;
  options.lower.demoteToHelper = choice % 7 < 3;
  options.lower.flipY = choice % 3 == 0;
  options.spirv.minorVersion = 3 + choice % 4;
  options.lower.debug = choice % 5 == 0;
  return options;
}

template <EditorService* kService>
bool ask(Call& call) {
  return kService(call, analyzeSource(call.source, call.device.extensions()));
}

// Reflection, or one editor service at one place.
void askOneQuestion(Str source, const Device& device) {
  constexpr Operation kQuestions[] = {
      serveReflect,         serveEvaluate,     ask<serveHover>,         ask<serveDefinition>,
      ask<serveReferences>, ask<serveRename>,  ask<serveSignatureHelp>, ask<serveComplete>,
      ask<serveNames>,      ask<serveSymbols>, ask<serveFolds>,         ask<serveInlayHints>};
  const size_t choice = std::hash<Str>()(source);
  const Str request = format(R"({"offset":{},"newName":"x"})", (choice >> 8) % (source.size() + 1));
  Call call{source, device, readJson(request)};
  call.reply.beginObject();
  kQuestions[choice % std::size(kQuestions)](call);
  check(readJson(call.reply.endObject().str()).kind == Json::Kind::Object, "a reply is JSON",
        call.reply.str());
}

void checkSource(Str source) {
  Compiler compiler;
  const ArenaScope scope = compiler.beginJob();
  const CompileOptions options = optionsFor(source);
  const Result verdict = validateShader(source, options.device);
  checkDiagnostics(verdict.ok, verdict.diagnostics, source);
  JsonWriter json;
  writeFindings(json.beginObject(), *verdict.module, verdict.diagnostics);
  askOneQuestion(source, options.device);
  if (!verdict.ok || verdict.module->entryPoints.empty()) return;

  const Result result = compileShader(source, options);
  checkDiagnostics(result.ok, result.diagnostics, source);
  if (result.ok) {
    const std::string fault = test::spirvFault({result.spirv.data(), result.spirv.size()});
    check(fault.empty(), "SPIRV-Tools accepts the binary", fault);
    return;
  }
  for (const Diagnostic& diagnostic : result.diagnostics) {
    const bool isExcused = diagnostic.severity != Severity::Error || diagnostic.code == Code::LimitExceeded ||
                           !verdict.module->overrides.empty();
    check(isExcused, "only overrides and stated limits stop a valid shader", diagnostic.message);
  }
}

}  // namespace
}  // namespace umber::fuzz

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  umber::fuzz::checkSource({reinterpret_cast<const char*>(data), size});
  return 0;
}
