#include "../crossing.h"
#include "api/serve_editor.h"
#include "api/serve_rewrite.h"

namespace umber {

EMSCRIPTEN_BINDINGS(umber) {
  exposeCrossing();
  expose<serveHover>("hover");
  expose<serveDefinition>("definition");
  expose<serveReferences>("references");
  expose<serveRename>("rename");
  expose<serveSignatureHelp>("signatureHelp");
  expose<serveComplete>("complete");
  expose<serveEvaluate>("evaluate");
  expose<serveFormat>("format");
  expose<serveMinify>("minify");
  expose<serveLint>("lint");
}

}  // namespace umber
