// A valid shader stays valid when it is minified, and compiles to the same SPIR-V.
#include <algorithm>

#include "api/compiler.h"
#include "checks.h"
#include "minify/minify.h"

namespace umber::fuzz {
namespace {

int checkMinify(Str source) {
  Compiler compiler;
  const ArenaScope scope = compiler.beginJob();
  const Result verdict = validateShader(source, {});
  if (!verdict.ok) return kDropInput;
  const Str keep[] = {"a", "x"};
  const bool hasOptions = source.size() % 4 == 0;
  const Str code = minifying::minify(*verdict.module, {{keep, hasOptions ? 2U : 0U}, hasOptions}).code;
  check(validateShader(code, {}).ok, "the result is valid", code);

  const Result before = compileShader(source, {});
  if (!before.ok) return kKeepInput;
  const Slice<const u32> after = compileShader(code, {}).spirv;
  check(std::equal(before.spirv.begin(), before.spirv.end(), after.begin(), after.end()),
        "the SPIR-V is the same", code);
  return kKeepInput;
}

}  // namespace
}  // namespace umber::fuzz

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  return umber::fuzz::checkMinify({reinterpret_cast<const char*>(data), size});
}
