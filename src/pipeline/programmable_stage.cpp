// #GPUProgrammableStage
#include "base/numbers.h"
#include "diag/suggest.h"
#include "pipeline/validation.h"

namespace umber {
namespace {

void analyzeModule(Validation& validation, Shader& shader) {
  Field& module = shader.state->required("module");
  if (module.isOpaque()) return;
  Field& code = module.required("code");
  const Str source = code.string();
  if (!code.isSound()) return;

  // A module that serves both stages is analysed and reported once.
  const AnalyzedSource& earlier = validation.shader(Stage::Vertex).analyzed;
  if (earlier.module && earlier.module->source == source) {
    shader.analyzed = earlier;
    return;
  }
  const PipelineOptions& options = validation.options;
  const ExtensionSet available = options.device.extensions();
  shader.analyzed = options.cache ? options.cache->get(source, available) : analyzeSource(source, available);
  for (const Diagnostic& diagnostic : shader.analyzed.diagnostics) {
    shader.place(diagnostic.span, validation.problems.add(diagnostic, code.path()));
  }
}

void noteEntryPoints(const Shader& shader, Problem& problem) {
  constexpr u32 kMostListed = 8;
  const Module& module = shader.module();
  for (const GlobalId id : module.entryPoints) {
    if (problem.notes.size() == kMostListed) return;
    problem.note(module.declOf(id).nameSpan, "'{}' is a {} entry point", shader.nameOf(id),
                 kStageNames.phrase(module.function(id).stage));
  }
}

// "get the entry point"
GlobalId findEntryPoint(const Shader& shader, Field& field) {
  const Module& module = shader.module();
  const Str name = field.string();
  const Str stage = kStageNames.phrase(shader.stage);
  GlobalId found = GlobalId::None;
  u32 matches = 0;
  for (const GlobalId id : module.entryPoints) {
    if (module.function(id).stage == shader.stage && (!field.exists() || module.nameOf(id) == name)) {
      found = id;
      matches++;
    }
  }
  if (matches == 1) return found;

  Str message = format("the module has no {} entry point", stage);
  if (field.exists()) {
    Suggester suggester(name);
    for (const GlobalId id : module.entryPoints) {
      if (module.function(id).stage == shader.stage) suggester.consider(module.nameOf(id));
    }
    message = format(suggester.best().empty() ? "{} named '{}'" : "{} named '{}'; did you mean '{}'?",
                     message, abbreviate(name), suggester.best());
  } else if (matches != 0) {
    message = format("the module has {} {} entry points, so 'entryPoint' must name one", matches, stage);
  }
  noteEntryPoints(shader, shader.place(Span::nowhere(), field.report(Code::UnknownEntryPoint, message)));
  return GlobalId::None;
}

void applyConstants(Validation& validation, Shader& shader, Slice<Field> members,
                    Slice<const OverrideValue> values) {
  Diagnostics diagnostics;
  shader.specialization = specialize(shader.module(), {&shader.entryPoint, 1}, values, diagnostics);
  const Vec<u32>& refused = shader.specialization.refusedConstants;
  u32 count = 0;
  for (const Diagnostic& diagnostic : diagnostics.list()) {
    const Field& field = count < refused.size() ? members[refused[count++]] : (*shader.state)["constants"];
    if (field.isSound()) shader.place(diagnostic.span, validation.problems.add(diagnostic, field.path()));
  }
}

// Empty if compatibility mode allows the call.
Str restrictionOn(const Module& module, ExprId call) {
  const Builtin builtin = module.builtinCalledBy(call);
  if (builtin == Builtin::DpdxFine || builtin == Builtin::DpdyFine || builtin == Builtin::FwidthFine) {
    return format("'{}'", spelling(builtin));
  }
  bool hasDepthTexture = false;
  for (const ExprId argument : module.tree[call].arguments()) {
    const TypeId id = module.exprs[argument].type;
    const TextureKind kind = module.types[id].textureKind;
    if (kind == TextureKind::Depth || kind == TextureKind::DepthMultisampled) hasDepthTexture = true;
    if (hasDepthTexture && builtin == Builtin::TextureLoad) return "'textureLoad' from a depth texture";
    if (hasDepthTexture && id == TypeId::Sampler) {
      return "a depth texture with a sampler that does not compare";
    }
  }
  return {};
}

// OpenGL ES binds a texture together with its sampler, so each pair takes a unit.
u64 countTextureUnits(const Shader& shader) {
  const Module& module = shader.module();
  IntMap samplerCounts;  // One more than the number of samplers, for each texture in use.
  for (const ResourceUse& use : shader.usage.uses) {
    u32& count = samplerCounts[index(use.resource)];
    count = max(count, 1U) + (exists(use.sampler) ? 1 : 0);
  }
  u64 units = 0;
  for (const UsedBinding& binding : shader.usage.bindings) {
    const u32 count = samplerCounts.get(index(module.tree[binding.variable].decl));
    if (count == 0) continue;
    const u32 pairs = max(count - 1, 1U);
    if (binding.entry.kind == BindingKind::Texture) units += pairs;
    if (binding.entry.kind == BindingKind::ExternalTexture) units += 1 + 3 * pairs;
  }
  return units;
}

void checkCompatibility(Validation& validation, const Shader& shader) {
  for (const ExprId call : shader.usage.builtinCalls) {
    const Str restriction = restrictionOn(shader.module(), call);
    if (restriction.empty()) continue;
    shader.place(shader.module().tree[call].span,
                 validation.require(shader.source(), Feature::CoreFeaturesAndLimits, restriction));
  }
  const Limit textures = Limit::SampledTexturesPerShaderStage;
  const Limit samplers = Limit::SamplersPerShaderStage;
  const Limit lower = validation.limits[samplers] < validation.limits[textures] ? samplers : textures;
  shader.place(shader.entryPoint,
               validation.checkAtMost(shader.source(), lower, countTextureUnits(shader),
                                      "in compatibility mode, the number of texture and sampler pairs"));
}

}  // namespace

Shader& validateProgrammableStage(Validation& validation, Stage stage, Field& state) {
  Shader& shader = validation.shader(stage);
  shader.stage = stage;
  shader.state = &state;
  analyzeModule(validation, shader);

  Vec<OverrideValue> constants;
  const Slice<Field> members = state["constants"].members();
  for (Field& member : members) {
    constants.push({member.key(), member.real(largestFinite(FloatFormat::F64))});
  }
  if (!shader.analyzed.ok) return shader;
  shader.entryPoint = findEntryPoint(shader, state["entryPoint"]);
  if (!shader.isKnown()) return shader;

  UsageFinder finder(shader.module());
  shader.usage = finder.find(shader.entryPoint);
  if (finder.isExhausted()) {
    shader.place(shader.entryPoint,
                 shader.source().report(Code::LimitExceeded, "the entry point is too complex to analyse"));
  }
  shader.inputs = stageInputs(shader.module(), shader.entryPoint);
  shader.outputs = stageOutputs(shader.module(), shader.entryPoint);
  applyConstants(validation, shader, members, constants);
  if (validation.isCompatibility()) checkCompatibility(validation, shader);
  return shader;
}

}  // namespace umber
