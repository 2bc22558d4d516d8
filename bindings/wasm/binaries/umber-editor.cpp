#include "../crossing.h"
#include "api/serve_editor.h"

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
  expose<serveLint>("lint");
}

}  // namespace umber
