#include "crossing.h"

#include <cstdlib>

#include "api/compiler.h"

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

u32 addressOf(const void* memory) { return static_cast<u32>(reinterpret_cast<uintptr_t>(memory)); }

// Returns 0 if there is no memory left.
u32 reserveInput(u32 bytes) {
  std::free(input);
  input = static_cast<char*>(std::malloc(bytes));
  return addressOf(input);
}

u32 maxSourceBytes() { return limits::kSourceBytes; }
u32 featureBits(u32 nameBytes) { return featuresNamed({input, nameBytes}).bits; }
u32 languageFeatureBits(u32 nameBytes) { return languageFeaturesNamed({input, nameBytes}).bits; }

}  // namespace

UMBER_NOINLINE u32 runOperation(Operation operation, u32 sourceBytes, u32 requestBytes,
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
  return addressOf(&reply);
}

void exposeCrossing() {
  using emscripten::function;
  function("reserveInput", &reserveInput);
  function("maxSourceBytes", &maxSourceBytes);
  function("featureBits", &featureBits);
  function("languageFeatureBits", &languageFeatureBits);
}

}  // namespace umber
