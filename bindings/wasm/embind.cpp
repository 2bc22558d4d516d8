#include <emscripten/bind.h>

#include <cstdint>
#include <cstdlib>

namespace umber {
namespace {

char* input = nullptr;

uintptr_t reserveInput(uint32_t bytes) {
  std::free(input);
  input = static_cast<char*>(std::malloc(bytes));
  return reinterpret_cast<uintptr_t>(input);
}

}  // namespace

EMSCRIPTEN_BINDINGS(umber) { emscripten::function("reserveInput", &reserveInput); }

}  // namespace umber
