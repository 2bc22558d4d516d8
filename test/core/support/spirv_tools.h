#pragma once

#include <cstdint>
#include <span>
#include <string>

namespace umber::test {

// What SPIRV-Tools finds wrong with a module, or "". The rules are those of the oldest Vulkan that accepts
// the module's SPIR-V version, with uniformBufferStandardLayout.
std::string spirvFault(std::span<const uint32_t> words);

// The module as SPIRV-Tools disassembles it, with readable names.
std::string spirvText(std::span<const uint32_t> words);

}  // namespace umber::test
