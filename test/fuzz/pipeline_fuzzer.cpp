// Any descriptor gets a verdict. The input is the JSON request that the package sends to the core.
#include "api/call.h"
#include "checks.h"
#include "pipeline/validate_pipeline.h"

namespace umber::fuzz {
namespace {

void checkRequest(Str request) {
  Arena arena;
  const ArenaScope scope(arena);
  Call call{{}, {}, readJson(request)};
  // The device varies with the text's length, so that every input is a plain request.
  call.device.compatibility = request.size() % 3 == 0;
  if (request.size() % 4 == 0) call.device.features = {};

  const PipelineKind kind =
      call.request["kind"].string == "compute" ? PipelineKind::Compute : PipelineKind::Render;
  const PipelineVerdict verdict =
      validatePipeline(kind, call.request["descriptor"], {call.device, call.request["limits"]});
  const auto sourceOf = [&](Stage stage) {
    return stage == Stage::None ? Str() : verdict.sources[index(stage)];
  };
  bool hasError = false;
  for (const Problem& problem : verdict.problems) {
    hasError |= problem.severity == Severity::Error;
    checkDiagnostic(problem, sourceOf(problem.stage), sourceOf(problem.noteStage));
  }
  check(verdict.ok != hasError, "a refusal has an error, and nothing else has one");

  call.reply.beginObject();
  check(servePipeline(call) == verdict.ok, "a descriptor gets the same verdict each time");
  check(readJson(call.reply.endObject().str()).kind == Json::Kind::Object, "a reply is JSON",
        call.reply.str());
}

}  // namespace
}  // namespace umber::fuzz

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  umber::fuzz::checkRequest({reinterpret_cast<const char*>(data), size});
  return 0;
}
