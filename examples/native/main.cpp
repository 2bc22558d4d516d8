// Compiles a compute shader with Umber, optimizes it with SPIRV-Tools, and runs it on the numbers 1 to 16.
#include <fstream>
#include <iostream>
#include <numeric>
#include <spirv-tools/optimizer.hpp>
#include <sstream>
#include <stdexcept>

#include "api/compiler.h"
#include "diag/line_index.h"
#include "dispatch.h"

namespace {

std::string readFile(const std::string& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path);
  std::ostringstream text;
  text << file.rdbuf();
  return text.str();
}

std::vector<uint32_t> compile(const std::string& path) {
  const std::string source = readFile(path);
  umber::Compiler compiler;
  const umber::Result result = compiler.compile(source, {.entryPoint = "main"});

  const auto scope = compiler.resumeJob();
  umber::LineIndex lines(source);
  for (const umber::Diagnostic& diagnostic : result.diagnostics) {
    std::cerr << path;
    if (!diagnostic.span.isNowhere()) {
      const umber::Position place = lines.positionOf(diagnostic.span.start);
      std::cerr << ':' << place.line << ':' << place.column;
    }
    std::cerr << ": " << diagnostic.message << '\n';
  }
  if (!result.ok) throw std::runtime_error("the shader did not compile");
  // The result lives in the compiler's memory, so keep a copy.
  return {result.spirv.begin(), result.spirv.end()};
}

std::vector<uint32_t> optimize(const std::vector<uint32_t>& spirv) {
  spvtools::Optimizer optimizer(SPV_ENV_VULKAN_1_1);
  optimizer.SetMessageConsumer([](spv_message_level_t, const char*, const spv_position_t&,
                                  const char* message) { std::cerr << message << '\n'; });
  optimizer.RegisterPerformancePasses();
  // The optimizer validates its input, and WGSL's uniform buffers need this Vulkan feature.
  spvtools::ValidatorOptions validation;
  validation.SetUniformBufferStandardLayout(true);
  std::vector<uint32_t> optimized;
  if (!optimizer.Run(spirv.data(), spirv.size(), &optimized, validation, false)) {
    throw std::runtime_error("the optimizer failed");
  }
  return optimized;
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc != 2) throw std::runtime_error("usage: run_shader FILE.wgsl");
  const std::vector<uint32_t> compiled = compile(argv[1]);
  const std::vector<uint32_t> optimized = optimize(compiled);
  std::cout << "Compiled to " << compiled.size() << " words, optimized to " << optimized.size() << " words\n";

  std::vector<uint32_t> numbers(16);
  std::iota(numbers.begin(), numbers.end(), 1);
  dispatch(optimized, numbers);
  std::cout << "Results:";
  for (const uint32_t number : numbers) std::cout << ' ' << number;
  std::cout << '\n';
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
