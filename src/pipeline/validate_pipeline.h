// The verdict of createComputePipeline and createRenderPipeline. #pipelines
#pragma once

#include "pipeline/features.h"
#include "pipeline/field.h"
#include "pipeline/module_cache.h"

namespace umber {

enum class PipelineKind : u8 { Compute, Render };

struct PipelineOptions {
  Device device;
  Json limits;                   // An object with any members of GPUSupportedLimits.
  ModuleCache* cache = nullptr;  // With none, modules are analysed in the current arena.
};

struct PipelineVerdict {
  bool ok = false;
  Slice<const Problem> problems;
  Str sources[3];  // By Stage.
};

// `descriptor` is WebGPU's dictionary, with each GPU object replaced by the descriptor that creates it.
// Any value at all gets a verdict.
PipelineVerdict validatePipeline(PipelineKind kind, const Json& descriptor, const PipelineOptions& options);

}  // namespace umber
