#include "api/translate.h"

#include "api/entry_points.h"
#include "sema/analyze.h"
#include "text/plan.h"

namespace umber {
namespace {

text::Translation toGlsl(const Specialization& specialization, GlobalId entryPoint,
                         const TranslateOptions& options, Diagnostics& diagnostics) {
  // GLSL allows a loop that never ends, so no driver may assume that each does.
  LowerOptions lowering{.boundsChecks = options.boundsChecks,
                        .finiteLoops = false,
                        .passesHandles = false,
                        .demoteToHelper = true};
  const ir::Program* program = lowerForText(specialization, entryPoint, lowering, diagnostics);
  // Its `discard` ends the invocation, which will do unless a neighbour still needs it for a derivative.
  if (program && text::needsHelperInvocations(*program)) {
    lowering.demoteToHelper = false;
    program = lowerForText(specialization, entryPoint, lowering, diagnostics);
  }
  return program ? writeGlsl(*program, options.text, options.glsl, diagnostics) : text::Translation();
}

text::Translation translateModule(const Module& module, const TranslateOptions& options,
                                  Diagnostics& diagnostics) {
  const Slice<const GlobalId> entryPoints = chooseEntryPoints(module, options.entryPoint, diagnostics);
  if (entryPoints.size() > 1) {
    noteEntryPoints(module, diagnostics.error(Code::UnknownEntryPoint, Span::nowhere(),
                                              "there are {} entry points: choose one with 'entryPoint'",
                                              entryPoints.size()));
  }
  if (entryPoints.size() != 1) return {};
  const Specialization specialization = specialize(module, entryPoints, options.constants, diagnostics);
  if (diagnostics.hasErrors()) return {};
  switch (options.target) {
    case Target::Glsl: return toGlsl(specialization, entryPoints[0], options, diagnostics);
  }
  return {};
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
