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
  expose("hover", withAnalysis<serveHover>);
  expose("definition", withAnalysis<serveDefinition>);
  expose("references", withAnalysis<serveReferences>);
  expose("rename", withAnalysis<serveRename>);
  expose("signatureHelp", withAnalysis<serveSignatureHelp>);
  expose("complete", withAnalysis<serveComplete>);
  expose("names", withAnalysis<serveNames>);
  expose("symbols", withAnalysis<serveSymbols>);
  expose("folds", withAnalysis<serveFolds>);
  expose("inlayHints", withAnalysis<serveInlayHints>);
  expose("validate", withAnalysis<serveVerdict>);
  expose("evaluate", serveEvaluate);
  expose("format", serveFormat);
  expose("minify", serveMinify);
  expose("lint", withAnalysis<serveLint>);
}

}  // namespace umber
