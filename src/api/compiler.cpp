#include "api/compiler.h"

#include "api/entry_points.h"
#include "sema/analyze.h"

namespace umber {
namespace {

Slice<const u32> translate(const Module& module, const CompileOptions& options, Diagnostics& diagnostics) {
  const Slice<const GlobalId> entryPoints = chooseEntryPoints(module, options.entryPoint, diagnostics);
  if (entryPoints.empty()) return {};
  const Specialization specialization = specialize(module, entryPoints, options.constants, diagnostics);
  if (diagnostics.hasErrors()) return {};
  const ir::Program* program = lower(specialization, entryPoints, options.lower, diagnostics);
  return program ? emitSpirv(*program, options.spirv, diagnostics) : Slice<const u32>();
}

Result conclude(const Module& module, Diagnostics& diagnostics, Slice<const u32> spirv) {
  const bool ok = module.options.holes.empty() ? !diagnostics.hasErrors() : !diagnostics.showsErrors();
  return {ok, &module, diagnostics.finish(), ok ? spirv : Slice<const u32>()};
}

}  // namespace

Result validateShader(Str source, const Device& device, const Holes& holes) {
  Diagnostics diagnostics;
  const Module& module = analyze(source, {device.extensions(), holes}, diagnostics);
  return conclude(module, diagnostics, {});
}

Result compileShader(Str source, const CompileOptions& options) {
  Diagnostics diagnostics;
  const Module& module = analyze(source, {.available = options.device.extensions()}, diagnostics);
  if (diagnostics.hasErrors()) return conclude(module, diagnostics, {});
  return conclude(module, diagnostics, translate(module, options, diagnostics));
}

Result Compiler::validate(Str source, const Device& device) {
  const ArenaScope scope = beginJob();
  return validateShader(source, device);
}

Result Compiler::compile(Str source, const CompileOptions& options) {
  const ArenaScope scope = beginJob();
  return compileShader(source, options);
}

}  // namespace umber
