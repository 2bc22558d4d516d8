#include "crossing.h"

#include <emscripten/em_macros.h>

#include <cstdlib>

#include "api/compiler.h"

namespace umber {
namespace {

// JavaScript writes and reads this as 32-bit words, which costs far less than embind's arguments do.
struct Exchange {
  u32 sourceBytes;
  u32 requestBytes;
  FeatureSet features;
  ExtensionSet languageFeatures;
  u32 compatibility;

  const char* json;
  u32 jsonBytes;
  const u32* words;
  u32 wordCount;
  const char* code;
  u32 codeBytes;
};
static_assert(sizeof(Exchange) == 11 * sizeof(u32) || sizeof(void*) != sizeof(u32));

// The instance is never shut down, so nothing here has a destructor to register.
[[clang::no_destroy]] constinit Compiler compiler;
Exchange exchange;
// The source, and right after it the request's JSON. A line break after that starts the brief.
char* input = nullptr;

u32 addressOf(const void* memory) { return static_cast<u32>(reinterpret_cast<uintptr_t>(memory)); }

}  // namespace

// These are plain exports, because embind's wrappers are slow to make, and to call where they may not use
// `eval`.
extern "C" {

// Returns 0 if there is no memory left.
EMSCRIPTEN_KEEPALIVE u32 reserveInput(u32 bytes) {
  std::free(input);
  input = static_cast<char*>(std::malloc(bytes));
  return addressOf(input);
}

EMSCRIPTEN_KEEPALIVE u32 featureBits(u32 nameBytes) { return featuresNamed({input, nameBytes}).bits; }

EMSCRIPTEN_KEEPALIVE u32 languageFeatureBits(u32 nameBytes) {
  return languageFeaturesNamed({input, nameBytes}).bits;
}

EMSCRIPTEN_KEEPALIVE bool runOperation(Operation operation) {
  const ArenaScope scope = compiler.beginJob();
  const Str request(input + exchange.sourceBytes, exchange.requestBytes);
  const size_t jsonBytes = min(request.find('\n'), request.size());
  Call call{{input, exchange.sourceBytes},
            {exchange.features, exchange.languageFeatures, exchange.compatibility != 0},
            readJson({request.data(), jsonBytes})};
  if (jsonBytes < request.size())
    call.brief = {request.data() + jsonBytes + 1, request.size() - jsonBytes - 1};
  call.reply.beginObject();
  const bool ok = operation(call);
  const Str json = call.reply.endObject().str();
  exchange.json = json.data();
  exchange.jsonBytes = static_cast<u32>(json.size());
  exchange.words = call.words.data();
  exchange.wordCount = call.words.size();
  exchange.code = call.code.data();
  exchange.codeBytes = static_cast<u32>(call.code.size());
  return ok;
}

// The library's is an import, and an engine compiles a wrapper for each of those at start-up.
void abort() { __builtin_trap(); }

}  // extern "C"

void expose(const char* name, Operation operation) {
  emscripten::constant(name, addressOf(reinterpret_cast<const void*>(operation)));
}

void exposeCrossing() {
  using emscripten::constant;
  constant("exchangeAddress", addressOf(&exchange));
  constant("maxSourceBytes", limits::kSourceBytes);
}

}  // namespace umber
