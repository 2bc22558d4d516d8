#include "../crossing.h"
#include "api/serve_translate.h"

namespace umber {

EMSCRIPTEN_BINDINGS(umber) {
  exposeCrossing();
  expose("translate", serveTranslate);
}

}  // namespace umber
