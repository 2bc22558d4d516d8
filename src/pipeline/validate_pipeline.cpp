#include "pipeline/validate_pipeline.h"

#include "pipeline/validation.h"

namespace umber {
namespace {

// #compute-pipeline-creation
void validateCompute(Validation& validation, Field& descriptor) {
  const Shader& shader =
      validateProgrammableStage(validation, Stage::Compute, descriptor.required("compute"));
  validateLayout(validation, descriptor.required("layout"));
  if (shader.isKnown()) validateWorkgroup(validation, shader);
}

// #render-pipeline-creation
void validateRender(Validation& validation, Field& descriptor) {
  const Shader& vertex = validateProgrammableStage(validation, Stage::Vertex, descriptor.required("vertex"));
  const bool hasFragment = descriptor["fragment"].exists();
  if (hasFragment) validateProgrammableStage(validation, Stage::Fragment, descriptor["fragment"]);

  const u32 groups = validateLayout(validation, descriptor.required("layout"));
  const u32 buffers = validateVertexState(validation, vertex);
  if (groups <= validation.limits[Limit::BindGroups] && buffers <= validation.limits[Limit::VertexBuffers]) {
    validation.checkAtMost(descriptor["vertex"]["buffers"], Limit::BindGroupsPlusVertexBuffers,
                           u64{groups} + buffers, "the number of bind groups and vertex buffers");
  }

  TargetSummary targets;
  if (hasFragment) targets = validateFragmentState(validation, validation.shader(Stage::Fragment));
  validateInterStage(validation, validateRenderState(validation, descriptor, targets));
}

}  // namespace

PipelineVerdict validatePipeline(PipelineKind kind, const Json& descriptor, const PipelineOptions& options) {
  if (options.cache) options.cache->trim();
  Validation validation{options, {options.limits, options.device.compatibility}};
  Field root(descriptor, validation.problems);
  (kind == PipelineKind::Compute ? validateCompute : validateRender)(validation, root);

  PipelineVerdict verdict{!validation.problems.hasErrors(), validation.problems.list()};
  for (const Shader& shader : validation.shaders) {
    if (shader.analyzed.module) verdict.sources[index(shader.stage)] = shader.module().source;
  }
  return verdict;
}

}  // namespace umber
