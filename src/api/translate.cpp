#include "api/translate.h"

#include "api/entry_points.h"
#include "sema/analyze.h"
#include "text/plan.h"

namespace umber {
namespace {

// For a target whose `discard` ends the invocation, which will do unless a neighbour still needs it for a
// derivative.
const ir::Program* lowerWithoutHelpers(const Specialization& specialization, GlobalId entryPoint,
                                       LowerOptions lowering, Diagnostics& diagnostics) {
  lowering.demoteToHelper = true;
  const ir::Program* program = lowerForText(specialization, entryPoint, lowering, diagnostics);
  if (!program || !text::needsHelperInvocations(*program)) return program;
  lowering.demoteToHelper = false;
  return lowerForText(specialization, entryPoint, lowering, diagnostics);
}

text::Translation toGlsl(const Specialization& specialization, GlobalId entryPoint,
                         const TranslateOptions& options, bool marksSources, Diagnostics& diagnostics) {
  // GLSL allows a loop that never ends, so no driver may assume that each does.
  const LowerOptions lowering{.boundsChecks = options.boundsChecks,
                              .finiteLoops = false,
                              .passesHandles = false,
                              .marksSources = marksSources};
  const ir::Program* program = lowerWithoutHelpers(specialization, entryPoint, lowering, diagnostics);
  return program ? writeGlsl(*program, options.text, options.glsl, diagnostics) : text::Translation();
}

text::Translation toHlsl(const Specialization& specialization, GlobalId entryPoint,
                         const TranslateOptions& options, bool marksSources, Diagnostics& diagnostics) {
  // FXC must unroll some loops, which a count of their turns would prevent.
  const bool isForFxc = options.hlsl.isForFxc();
  const LowerOptions lowering{.boundsChecks = options.boundsChecks,
                              .finiteLoops = !isForFxc,
                              .swapsBgra = false,
                              .marksSources = marksSources,
                              .demoteToHelper = true};
  const ir::Program* program =
      (isForFxc ? lowerWithoutHelpers : lowerForText)(specialization, entryPoint, lowering, diagnostics);
  return program ? writeHlsl(*program, options.text, options.hlsl, diagnostics) : text::Translation();
}

text::Translation toMsl(const Specialization& specialization, GlobalId entryPoint,
                        const TranslateOptions& options, bool marksSources, Diagnostics& diagnostics) {
  const LowerOptions lowering{.boundsChecks = options.boundsChecks,
                              .swapsBgra = false,
                              .marksSources = marksSources,
                              .demoteToHelper = true};
  const ir::Program* program = lowerForText(specialization, entryPoint, lowering, diagnostics);
  return program ? writeMsl(*program, options.text, options.msl, diagnostics) : text::Translation();
}

// None if it reports an error.
GlobalId chooseEntryPoint(const Module& module, const TranslateOptions& options, Diagnostics& diagnostics) {
  const Slice<const GlobalId> candidates = chooseEntryPoints(module, options.entryPoint, diagnostics);
  GlobalId chosen = GlobalId::None;
  u32 count = 0;
  for (const GlobalId id : candidates) {
    if (options.stage != Stage::None && module.function(id).stage != options.stage) continue;
    chosen = id;
    count++;
  }
  if (count == 1 || candidates.empty()) return chosen;
  const Str kind = options.stage == Stage::None ? "" : format("{} ", kStageNames[options.stage]);
  Str message = format("there are {} {}entry points: choose one with 'entryPoint'", count, kind);
  if (count == 0) {
    message = options.entryPoint.data()
                  ? format("'{}' is not a {}entry point", abbreviate(options.entryPoint), kind)
                  : format("there is no {}entry point", kind);
  }
  noteEntryPoints(module,
                  diagnostics.report(Severity::Error, Code::UnknownEntryPoint, Span::nowhere(), message));
  return GlobalId::None;
}

text::Translation translateModule(const Module& module, const TranslateOptions& options,
                                  Diagnostics& diagnostics) {
  const GlobalId entryPoint = chooseEntryPoint(module, options, diagnostics);
  if (!exists(entryPoint)) return {};
  const Specialization specialization = specialize(module, {&entryPoint, 1}, options.constants, diagnostics);
  if (diagnostics.hasErrors()) return {};
  const auto write = options.target == Target::Glsl   ? toGlsl
                     : options.target == Target::Hlsl ? toHlsl
                                                      : toMsl;
  // Only a map of lines or an error needs places, and following them costs every statement time.
  if (!options.text.mapsLines) {
    Diagnostics unplaced;
    const text::Translation translation = write(specialization, entryPoint, options, false, unplaced);
    if (unplaced.list().empty()) return translation;
  }
  return write(specialization, entryPoint, options, true, diagnostics);
}

}  // namespace

TranslateResult translateShader(Str source, const TranslateOptions& options) {
  Diagnostics diagnostics;
  const Module& module = analyze(source, {.available = options.device.extensions()}, diagnostics);
  const text::Translation translation =
      diagnostics.hasErrors() ? text::Translation() : translateModule(module, options, diagnostics);
  return {{!diagnostics.hasErrors(), &module, diagnostics.finish()}, translation};
}

}  // namespace umber
