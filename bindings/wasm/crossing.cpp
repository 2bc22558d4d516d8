#include "crossing.h"

#include <cstdlib>

#include "api/compiler.h"

#if defined(__EMSCRIPTEN__) && !defined(UMBER_CHECKED)
// embind would link all of printf, only to name a type that is not bound. Every type here is an integer.
extern "C" int siprintf(char* out, const char* /*format*/, ...) {
  *out = '\0';
  return 0;
}
#endif

namespace umber {
namespace {

// JavaScript reads this as seven 32-bit words.
struct Reply {
  u32 ok;
  const char* json;
  u32 jsonBytes;
  const u32* words;
  u32 wordCount;
  const char* code;
  u32 codeBytes;
};

// The instance is never shut down, so nothing here has a destructor to register.
[[clang::no_destroy]] constinit Compiler compiler;
Reply reply;
// The source, and right after it the request.
char* input = nullptr;

// Returns 0 if there is no memory left.
uintptr_t reserveInput(u32 bytes) {
  std::free(input);
  input = static_cast<char*>(std::malloc(bytes));
  return reinterpret_cast<uintptr_t>(input);
}

u32 maxSourceBytes() { return limits::kSourceBytes; }
u32 featureBits(u32 nameBytes) { return featuresNamed({input, nameBytes}).bits; }
u32 languageFeatureBits(u32 nameBytes) { return languageFeaturesNamed({input, nameBytes}).bits; }

}  // namespace

UMBER_NOINLINE uintptr_t runOperation(Operation operation, u32 sourceBytes, u32 requestBytes,
                                      const Device& device) {
  const ArenaScope scope = compiler.beginJob();
  Call call{{input, sourceBytes}, device, readJson({input + sourceBytes, requestBytes})};
  call.reply.beginObject();
  const bool ok = operation(call);
  const Str json = call.reply.endObject().str();
  reply = {ok,
           json.data(),
           static_cast<u32>(json.size()),
           call.words.data(),
           call.words.size(),
           call.code.data(),
           static_cast<u32>(call.code.size())};
  return reinterpret_cast<uintptr_t>(&reply);
}

void exposeCrossing() {
  using emscripten::function;
  function("reserveInput", &reserveInput);
  function("maxSourceBytes", &maxSourceBytes);
  function("featureBits", &featureBits);
  function("languageFeatureBits", &languageFeatureBits);
}

}  // namespace umber
