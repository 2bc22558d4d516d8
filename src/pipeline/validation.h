// What the parts of pipeline validation share. Each part follows the algorithm of WebGPU that it is named
// after, but goes on after a fault, and skips only the rules that depend on what was faulty.
#pragma once

#include "pipeline/device_limits.h"
#include "pipeline/formats.h"
#include "pipeline/usage.h"
#include "pipeline/validate_pipeline.h"
#include "sema/interface.h"

namespace umber {

// A GPUProgrammableStage. If it is absent, opaque or broken, it has no entry point, and its lists are empty.
struct Shader {
  Stage stage = Stage::None;
  Field* state = nullptr;
  AnalyzedSource analyzed;
  GlobalId entryPoint = GlobalId::None;
  Usage usage;
  Vec<StageValue> inputs;
  Vec<StageValue> outputs;
  Specialization specialization;

  bool isKnown() const { return exists(entryPoint); }
  const Module& module() const { return *analyzed.module; }
  // The field to blame for what only a change of the source can mend.
  Field& source() const { return (*state)["module"]; }

  Phrase nameOf(GlobalId id) const { return module().briefNameOf(id); }
  // Such as "'uv' at @location(1)".
  Phrase describe(const StageValue& value) const;
  const Type& typeOf(const StageValue& value) const { return module().types[value.type]; }
  Phrase typeNameOf(const StageValue& value) const { return module().types.name(value.type); }

  // These give a problem its place in this shader.
  Problem& place(Span span, Problem& problem) const;
  Problem& place(GlobalId id, Problem& problem) const;
};

struct Validation {
  const PipelineOptions& options;
  DeviceLimits limits;
  Problems problems;
  Shader shaders[3];

  Shader& shader(Stage stage) { return shaders[index(stage)]; }
  bool isCompatibility() const { return options.device.compatibility; }
  bool has(Feature feature) const;

  // Each of these reports only if there is something to report, and returns a problem either way.
  Problem& require(Field& field, Feature feature, Str what);
  // `what` is a noun phrase for `value`, such as "the number of targets".
  Problem& checkAtMost(Field& field, Limit limit, u64 value, Str what);
  Problem& checkBelow(Field& field, Limit limit, u64 value, Str what);

  // Reads the `format` of `state`, and checks that the device has it.
  const TextureFormat& readFormat(Field& state);
};

struct TargetSummary {
  Field* firstFormat = nullptr;  // That of targets[0], unless that is null or missing.
  bool hasAny = false;
};

const StageValue* findBuiltin(Slice<const StageValue> values, BuiltinValue builtin);

// "validating GPUProgrammableStage", but for the rules that involve the layout.
Shader& validateProgrammableStage(Validation& validation, Stage stage, Field& state);
// Creates the layout, and checks every shader against it. Returns its number of groups.
u32 validateLayout(Validation& validation, Field& layout);

void validateWorkgroup(Validation& validation, const Shader& shader);
// Returns the number of vertex buffer slots in use.
u32 validateVertexState(Validation& validation, const Shader& shader);
TargetSummary validateFragmentState(Validation& validation, const Shader& shader);
// Returns whether the topology is "point-list".
bool validateRenderState(Validation& validation, Field& descriptor, const TargetSummary& targets);
void validateInterStage(Validation& validation, bool drawsPoints);

}  // namespace umber
