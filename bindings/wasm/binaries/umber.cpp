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
  expose<serveValidate>("validate");
  expose<serveCompile>("compile");
  expose<serveReflect>("reflect");
  expose<servePipeline>("pipeline");
  expose<serveGuardedPipeline>("guardedPipeline");
  expose<forgetModules>("forgetModules");
}

}  // namespace umber
