#include "pipeline/validation.h"

namespace umber {

Phrase Shader::describe(const StageValue& value) const {
  const Str name = exists(value.decl) ? format("'{}'", module().briefNameOf(value.decl)) : "the result";
  return format("{} at @location({})", name, value.io.location);
}

UMBER_NOINLINE Problem& Shader::place(Span span, Problem& problem) const {
  problem.span = span;
  problem.stage = problem.noteStage = stage;
  return problem;
}

UMBER_NOINLINE Problem& Shader::place(GlobalId id, Problem& problem) const {
  return place(module().declOf(id).nameSpan, problem);
}

bool Validation::has(Feature feature) const {
  if (feature == Feature::CoreFeaturesAndLimits) return !isCompatibility();
  return feature == kAlways || (feature != kNever && options.device.features.has(feature));
}

Problem& Validation::require(Field& field, Feature feature, Str what) {
  if (has(feature)) return problems.dropped();
  if (feature == kNever) return field.error(Code::UnsupportedFormat, "WebGPU does not support {}", what);
  if (feature == Feature::CoreFeaturesAndLimits) {
    return field.error(Code::CompatibilityMode, "compatibility mode does not support {}", what);
  }
  return field.error(Code::MissingFeature, "the device needs the feature '{}' for {}",
                     kFeatureNames.phrase(feature), what);
}

Problem& Validation::checkAtMost(Field& field, Limit limit, u64 value, Str what) {
  if (value <= limits[limit]) return problems.dropped();
  return field.error(Code::DeviceLimit, "{} is {}, but the device's '{}' is {}", what, value,
                     kLimitNames.phrase(limit), limits[limit]);
}

Problem& Validation::checkBelow(Field& field, Limit limit, u64 value, Str what) {
  if (value < limits[limit]) return problems.dropped();
  return field.error(Code::DeviceLimit, "{} is {}, but must be less than the device's '{}', which is {}",
                     what, value, kLimitNames.phrase(limit), limits[limit]);
}

const TextureFormat& Validation::readFormat(Field& state) {
  Field& field = state.required("format");
  const TextureFormat& found = readTextureFormat(field);
  require(field, found.use, format("the format '{}'", field.string()));
  return found;
}

const StageValue* findBuiltin(Slice<const StageValue> values, BuiltinValue builtin) {
  for (const StageValue& value : values) {
    if (value.io.builtin == builtin) return &value;
  }
  return nullptr;
}

}  // namespace umber
