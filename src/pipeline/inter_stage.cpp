// "validating inter-stage interfaces"
#include "pipeline/validation.h"

namespace umber {
namespace {

Phrase describeInterpolation(const IoAttributes& io) {
  return format("@interpolate({}, {})", kInterpolationNames.phrase(io.interpolation),
                kSamplingNames.phrase(io.sampling));
}

// "validating Compatibility Mode shader binding", and the built-in values that the mode lacks.
void checkCompatibleValues(Validation& validation, const Shader& shader, Slice<const StageValue> values,
                           bool areInterpolated) {
  if (!validation.isCompatibility()) return;
  for (const StageValue& value : values) {
    const IoAttributes& io = value.io;
    Str what;
    if (io.builtin == BuiltinValue::SampleMask || io.builtin == BuiltinValue::SampleIndex) {
      what = format("'{}'", kBuiltinValueNames.phrase(io.builtin));
    } else if (!io.hasLocation || !areInterpolated) {
      continue;
    } else if (io.interpolation == Interpolation::Linear || io.sampling == Sampling::Sample) {
      what = format("'{}'", describeInterpolation(io));
    } else if (io.interpolation == Interpolation::Flat && io.sampling != Sampling::Either) {
      what = format("'{}'; use '@interpolate(flat, either)'", describeInterpolation(io));
    } else {
      continue;
    }
    shader.place(value.span, validation.require(shader.source(), Feature::CoreFeaturesAndLimits, what));
  }
}

u32 countLocations(Slice<const StageValue> values) {
  u32 count = 0;
  for (const StageValue& value : values) count += value.io.hasLocation ? 1 : 0;
  return count;
}

void checkVertexOutputs(Validation& validation, const Shader& vertex, bool drawsPoints) {
  constexpr Limit kLimit = Limit::InterStageShaderVariables;
  const StageValue* clip = findBuiltin(vertex.outputs, BuiltinValue::ClipDistances);
  const u32 clipSlots = clip ? (vertex.typeOf(*clip).count + 3) / 4 : 0;
  const Str counting = clip ? format(", plus {} for 'clip_distances',", clipSlots) : Str();

  bool locationsFit = true;
  for (const StageValue& output : vertex.outputs) {
    const u64 location = u64{output.io.location} + clipSlots;
    if (!output.io.hasLocation || location < validation.limits[kLimit]) continue;
    locationsFit = false;
    vertex.place(output.span, validation.checkBelow(vertex.source(), kLimit, location,
                                                    format("the @location of an output{}", counting)));
  }
  // With too high a location, too many outputs are the same mistake.
  if (!locationsFit) return;
  const u32 count = countLocations(vertex.outputs) + clipSlots + (drawsPoints ? 1 : 0);
  const Str what =
      format("the number of vertex outputs{}{}", drawsPoints ? " and the point size" : "", counting);
  vertex.place(vertex.entryPoint, validation.checkAtMost(vertex.source(), kLimit, count, what));
}

void checkFragmentInputCount(Validation& validation, const Shader& fragment) {
  // Every built-in input but `position` takes a variable.
  const u32 count = fragment.inputs.size() - (findBuiltin(fragment.inputs, BuiltinValue::Position) ? 1 : 0);
  fragment.place(fragment.entryPoint,
                 validation.checkAtMost(fragment.source(), Limit::InterStageShaderVariables, count,
                                        "the number of fragment inputs other than 'position'"));
}

void matchInput(const Shader& fragment, const StageValue& input, const Shader& vertex,
                const StageValue* output) {
  const auto report = [&](Str message) {
    Problem& problem =
        fragment.place(input.span, fragment.source().report(Code::InterStageMismatch, message));
    problem.noteStage = Stage::Vertex;
    if (output) {
      problem.note(output->span, "the vertex shader's output is {}", vertex.describe(*output));
    } else {
      problem.note(vertex.module().declOf(vertex.entryPoint).nameSpan, "the vertex entry point is '{}'",
                   vertex.nameOf(vertex.entryPoint));
    }
  };
  if (!output) return report(format("no vertex output supplies {}", fragment.describe(input)));

  const auto compare = [&](Str received, Str sent) {
    if (received == sent) return;
    report(format("{} is '{}', but the vertex shader sends '{}'", fragment.describe(input), received, sent));
  };
  compare(fragment.typeNameOf(input), vertex.typeNameOf(*output));
  compare(describeInterpolation(input.io), describeInterpolation(output->io));
}

}  // namespace

void validateInterStage(Validation& validation, bool drawsPoints) {
  const Shader& vertex = validation.shader(Stage::Vertex);
  const Shader& fragment = validation.shader(Stage::Fragment);
  if (vertex.isKnown()) checkVertexOutputs(validation, vertex, drawsPoints);
  if (fragment.isKnown()) checkFragmentInputCount(validation, fragment);
  checkCompatibleValues(validation, vertex, vertex.outputs, true);
  // The inputs must be interpolated as the outputs are, so those have been judged.
  checkCompatibleValues(validation, fragment, fragment.inputs, !vertex.isKnown());
  checkCompatibleValues(validation, fragment, fragment.outputs, false);
  if (!vertex.isKnown()) return;

  IntMap positions;  // Of each location in the outputs, from 1.
  for (u32 i = 0; i < vertex.outputs.size(); i++) {
    if (vertex.outputs[i].io.hasLocation) positions[vertex.outputs[i].io.location] = i + 1;
  }
  for (const StageValue& input : fragment.inputs) {
    if (!input.io.hasLocation) continue;
    const u32 position = positions.get(input.io.location);
    matchInput(fragment, input, vertex, position == 0 ? nullptr : &vertex.outputs[position - 1]);
  }
}

}  // namespace umber
