#include "api/compiler.h"

#include "sema/analyze.h"

namespace umber {
namespace {

void reportUnknownEntryPoint(const Module& module, Str name, Diagnostics& diagnostics) {
  if (!name.data()) {
    diagnostics.error(Code::UnknownEntryPoint, Span::nowhere(),
                      "there is no entry point to compile: mark a function with '@vertex', '@fragment' or "
                      "'@compute'");
    return;
  }
  Diagnostic& error = diagnostics.error(Code::UnknownEntryPoint, Span::nowhere(),
                                        "there is no entry point named '{}'", abbreviate(name));
  constexpr u32 kMostListed = 8;
  for (const GlobalId id : module.entryPoints.slice().first(min(module.entryPoints.size(), kMostListed))) {
    error.note(module.declOf(id).nameSpan, "'{}' is an entry point", abbreviate(module.nameOf(id)));
  }
}

Slice<const GlobalId> chooseEntryPoints(const Module& module, Str name) {
  if (!name.data()) return module.entryPoints;
  for (const GlobalId& id : module.entryPoints) {
    if (module.nameOf(id) == name) return {&id, 1};
  }
  return {};
}

Slice<const u32> translate(const Module& module, const CompileOptions& options, Diagnostics& diagnostics) {
  const Slice<const GlobalId> entryPoints = chooseEntryPoints(module, options.entryPoint);
  if (entryPoints.empty()) {
    reportUnknownEntryPoint(module, options.entryPoint, diagnostics);
    return {};
  }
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
