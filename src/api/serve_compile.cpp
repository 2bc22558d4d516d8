// `validate` and `compile`, whose requests bindings/src/compile.ts writes.
#include "api/call.h"
#include "api/compiler.h"

namespace umber {
namespace {

UMBER_COLD void readCompileOptions(const Json& request, CompileOptions& options) {
  options.entryPoint = request["entryPoint"].string;
  options.constants = readConstants(request["constants"]);
  options.lower.boundsChecks = request["boundsChecks"].booleanOr(options.lower.boundsChecks);
  options.lower.flipY = request["flipY"].booleanOr(options.lower.flipY);
  options.lower.debug = request["debug"].booleanOr(options.lower.debug);
  if (const Slice<const Json> range = request["depthRange"].items; !range.empty()) {
    options.lower.minDepth = range[0].number;
    options.lower.maxDepth = range[1].number;
  }
  options.spirv.minorVersion = request["spirvMinorVersion"].u32Or(options.spirv.minorVersion);
  options.lower.demoteToHelper = request["demoteToHelper"].booleanOr(options.spirv.minorVersion >= 6);
  options.spirv.bindings = readBindingRemaps(request["bindings"]);
}

bool answer(Call& call, const Result& result) {
  writeFindings(call.reply, *result.module, result.diagnostics);
  call.words = result.spirv;
  return result.ok;
}

}  // namespace

Slice<const OverrideValue> readConstants(const Json& constants) {
  Vec<OverrideValue> values;
  for (const Json& constant : constants.items) {
    values.push({constant.key, constant.string == "-0" ? -0.0 : constant.number});
  }
  return values;
}

Slice<const BindingRemap> readBindingRemaps(const Json& bindings) {
  Vec<BindingRemap> remaps;
  for (const Json& remap : bindings.items) {
    const auto at = [&](u32 i) { return remap.items[i].u32Or(0); };
    remaps.push({.group = at(0), .binding = at(1), .toSet = at(2), .toBinding = at(3)});
  }
  return remaps;
}

bool serveValidate(Call& call) {
  return answer(call, validateShader(call.source, call.device, moduleOptionsOf(call).holes));
}

bool serveCompile(Call& call) {
  CompileOptions options{.device = call.device};
  if (call.request.isPresent()) readCompileOptions(call.request, options);
  return answer(call, compileShader(call.source, options));
}

}  // namespace umber
