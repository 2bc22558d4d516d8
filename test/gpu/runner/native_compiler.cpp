// Replies to WGSL with the native build's SPIR-V, for comparison with the WebAssembly build's.
#include "api/compiler.h"
#include "wire.h"

int main() {
  umber::Compiler compiler;
  gpu::serve([&](gpu::Request& request) {
    const std::string source = request.text();
    const umber::Result result = compiler.compile(source);
    if (!result.ok) return gpu::Reply::failure(std::string(result.diagnostics[0].message));
    gpu::Reply reply;
    reply.add(std::as_bytes(gpu::Words(result.spirv.data(), result.spirv.size())));
    return reply;
  });
}
