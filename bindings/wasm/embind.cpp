// The calls that JavaScript makes. A crossing for each field would cost more than the compile, so each
// passes whole buffers in the instance's memory. bindings/src/core/instance.ts is the other side.
#include <emscripten/bind.h>

#include <cstdlib>

#include "api/call.h"
#include "api/compiler.h"
#include "api/serve_editor.h"

namespace umber {
namespace {

// JavaScript reads this as five 32-bit words.
struct Reply {
  u32 ok;
  const char* json;
  u32 jsonBytes;
  const u32* words;
  u32 wordCount;
};

// The instance is never shut down, so nothing here has a destructor to register.
[[clang::no_destroy]] constinit Compiler compiler;
Reply reply;
// The source, and right after it the request.
char* input = nullptr;

// Returns 0 if there is no memory left.
uintptr_t reserveInput(u32 bytes) {
  std::free(input);
  input = static_cast<char*>(std::malloc(bytes));
  return reinterpret_cast<uintptr_t>(input);
}

u32 maxSourceBytes() { return limits::kSourceBytes; }
u32 featureBits(u32 nameBytes) { return featuresNamed({input, nameBytes}).bits; }
u32 languageFeatureBits(u32 nameBytes) { return languageFeaturesNamed({input, nameBytes}).bits; }

#ifndef UMBER_EDITOR
[[clang::no_destroy]] constinit ModuleCache guardedModules;

bool serveGuardedPipeline(Call& call) { return servePipelineWith(call, &guardedModules); }

bool forgetModules(Call& /*call*/) {
  guardedModules.clear();
  return true;
}
#endif

UMBER_NOINLINE uintptr_t run(Operation operation, u32 sourceBytes, u32 requestBytes, const Device& device) {
  const ArenaScope scope = compiler.beginJob();
  Call call{{input, sourceBytes}, device, readJson({input + sourceBytes, requestBytes})};
  call.reply.beginObject();
  const bool ok = operation(call);
  const Str json = call.reply.endObject().str();
  reply = {ok, json.data(), static_cast<u32>(json.size()), call.words.data(), call.words.size()};
  return reinterpret_cast<uintptr_t>(&reply);
}

template <Operation kOperation>
uintptr_t serve(u32 sourceBytes, u32 requestBytes, u32 features, u32 languageFeatures, u32 compatibility) {
  return run(kOperation, sourceBytes, requestBytes,
             {FeatureSet::fromBits(features), ExtensionSet::fromBits(languageFeatures), compatibility != 0});
}

}  // namespace

EMSCRIPTEN_BINDINGS(umber) {
  using emscripten::function;
  function("reserveInput", &reserveInput);
  function("maxSourceBytes", &maxSourceBytes);
  function("featureBits", &featureBits);
  function("languageFeatureBits", &languageFeatureBits);

  // The linker keeps only what a binary's operations reach.
#ifdef UMBER_EDITOR
  function("hover", &serve<serveHover>);
  function("definition", &serve<serveDefinition>);
  function("references", &serve<serveReferences>);
  function("rename", &serve<serveRename>);
  function("signatureHelp", &serve<serveSignatureHelp>);
  function("complete", &serve<serveComplete>);
  function("evaluate", &serve<serveEvaluate>);
#else
  function("validate", &serve<serveValidate>);
  function("compile", &serve<serveCompile>);
  function("reflect", &serve<serveReflect>);
  function("pipeline", &serve<servePipeline>);
  function("guardedPipeline", &serve<serveGuardedPipeline>);
  function("forgetModules", &serve<forgetModules>);
#endif
}

}  // namespace umber
