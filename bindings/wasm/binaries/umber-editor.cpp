#include "../crossing.h"
#include "api/serve_editor.h"
#include "api/serve_rewrite.h"

namespace umber {
namespace {

[[clang::no_destroy]] constinit ModuleCache analyses;

// An editor asks many things of each version of a text, which is analysed only for the first.
template <EditorService* kService>
bool withAnalysis(Call& call) {
  const ModuleOptions options = moduleOptionsOf(call);
  analyses.trim();
  return kService(call, analyses.get(call.source, options.available, options.holes));
}

}  // namespace

EMSCRIPTEN_BINDINGS(umber) {
  exposeCrossing();
  expose<withAnalysis<serveHover>>("hover");
  expose<withAnalysis<serveDefinition>>("definition");
  expose<withAnalysis<serveReferences>>("references");
  expose<withAnalysis<serveRename>>("rename");
  expose<withAnalysis<serveSignatureHelp>>("signatureHelp");
  expose<withAnalysis<serveComplete>>("complete");
  expose<withAnalysis<serveNames>>("names");
  expose<withAnalysis<serveSymbols>>("symbols");
  expose<withAnalysis<serveFolds>>("folds");
  expose<withAnalysis<serveInlayHints>>("inlayHints");
  expose<withAnalysis<serveVerdict>>("validate");
  expose<serveEvaluate>("evaluate");
  expose<serveFormat>("format");
  expose<serveMinify>("minify");
  expose<withAnalysis<serveLint>>("lint");
}

}  // namespace umber
