#include "../crossing.h"

namespace umber {
namespace {

[[clang::no_destroy]] constinit ModuleCache guardedModules;

bool serveGuardedPipeline(Call& call) { return servePipelineWith(call, &guardedModules); }

bool forgetModules(Call& /*call*/) {
  guardedModules.clear();
  return true;
}

}  // namespace

EMSCRIPTEN_BINDINGS(umber) {
  exposeCrossing();
  expose("validate", serveValidate);
  expose("compile", serveCompile);
  expose("reflect", serveReflect);
  expose("pipeline", servePipeline);
  expose("guardedPipeline", serveGuardedPipeline);
  expose("forgetModules", forgetModules);
}

}  // namespace umber
