// `validate` and `compile`, whose requests bindings/src/compile.ts writes.
#include "api/call.h"
#include "api/compiler.h"

namespace umber {
namespace {

UMBER_COLD void readCompileOptions(const Json& request, CompileOptions& options) {
  options.entryPoint = request["entryPoint"].string;
  options.constants = readConstants(request["constants"]);
}

bool answer(Call& call, const Result& result) {
  writeFindings(call.reply, *result.module, result.diagnostics);
  call.words = result.spirv;
  return result.ok;
}

}  // namespace

UMBER_COLD Slice<const OverrideValue> readConstants(const Json& constants) {
  Vec<OverrideValue> values;
  for (const Json& constant : constants.items) {
    values.push({constant.key, constant.string == "-0" ? -0.0 : constant.number});
  }
  return values;
}

bool serveValidate(Call& call) { return answer(call, validateShader(call.source, call.device)); }

bool serveCompile(Call& call) {
  CompileOptions options{.device = call.device};
  if (call.request.isPresent()) readCompileOptions(call.request, options);
  return answer(call, compileShader(call.source, options));
}

}  // namespace umber
