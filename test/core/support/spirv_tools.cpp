#include "support/spirv_tools.h"

#include <spirv-tools/libspirv.h>

#include <memory>

namespace umber::test {
namespace {

using Context = std::unique_ptr<spv_context_t, decltype(&spvContextDestroy)>;

spv_target_env environmentOf(std::span<const uint32_t> words) {
  const uint32_t minorVersion = words.size() > 1 ? (words[1] >> 8) & 0xff : 0;
  switch (minorVersion) {
    case 4: return SPV_ENV_VULKAN_1_1_SPIRV_1_4;
    case 5: return SPV_ENV_VULKAN_1_2;
    case 6: return SPV_ENV_VULKAN_1_3;
    default: return SPV_ENV_VULKAN_1_1;
  }
}

Context contextFor(std::span<const uint32_t> words) {
  return {spvContextCreate(environmentOf(words)), spvContextDestroy};
}

std::string takeMessage(spv_diagnostic diagnostic) {
  std::string message = diagnostic != nullptr ? diagnostic->error : "SPIRV-Tools gave no reason";
  spvDiagnosticDestroy(diagnostic);
  return message;
}

}  // namespace

std::string spirvFault(std::span<const uint32_t> words) {
  spv_validator_options options = spvValidatorOptionsCreate();
  spvValidatorOptionsSetUniformBufferStandardLayout(options, true);
  spv_const_binary_t binary{words.data(), words.size()};
  spv_diagnostic diagnostic = nullptr;
  const spv_result_t result = spvValidateWithOptions(contextFor(words).get(), options, &binary, &diagnostic);
  spvValidatorOptionsDestroy(options);
  std::string message = takeMessage(diagnostic);
  return result == SPV_SUCCESS ? "" : message;
}

std::string spirvText(std::span<const uint32_t> words) {
  spv_text text = nullptr;
  spv_diagnostic diagnostic = nullptr;
  if (spvBinaryToText(contextFor(words).get(), words.data(), words.size(),
                      SPV_BINARY_TO_TEXT_OPTION_FRIENDLY_NAMES, &text, &diagnostic) != SPV_SUCCESS) {
    return takeMessage(diagnostic);
  }
  std::string result(text->str, text->length);
  spvTextDestroy(text);
  return result;
}

}  // namespace umber::test
