// The pipeline checks, whose requests bindings/src/pipeline/validate.ts writes.
#include "api/call.h"
#include "pipeline/validate_pipeline.h"

namespace umber {
namespace {

void writeStage(JsonWriter& json, JsonWriter::Key key, Stage stage) {
  if (stage == Stage::None) {
    json.null(key);
  } else {
    json.string(key, kStageNames.phrase(stage));
  }
}

}  // namespace

bool servePipelineWith(Call& call, ModuleCache* cache) {
  const PipelineKind kind =
      call.request["kind"].string == "compute" ? PipelineKind::Compute : PipelineKind::Render;
  const PipelineVerdict verdict =
      validatePipeline(kind, call.request["descriptor"], {call.device, call.request["limits"], cache});

  // By Stage, None included.
  LineIndex lines[] = {LineIndex(verdict.sources[0]), LineIndex(verdict.sources[1]),
                       LineIndex(verdict.sources[2]), LineIndex({})};
  JsonWriter& json = call.reply.beginArray("diagnostics");
  for (const Problem& problem : verdict.problems) {
    writeDiagnostic(json.beginObject(), lines[index(problem.stage)], problem,
                    lines[index(problem.noteStage)]);
    writeStage(json, "stage", problem.stage);
    writeStage(json, "noteStage", problem.noteStage);
    json.string("field", problem.field).endObject();
  }
  json.endArray();
  return verdict.ok;
}

bool servePipeline(Call& call) { return servePipelineWith(call, nullptr); }

}  // namespace umber
