#pragma once

#include <cstdint>
#include <span>

// Runs the entry point `main` on the first Vulkan device, with one workgroup for each number. The numbers are
// the storage buffer at @group(0) @binding(0), and come back as the shader left them.
void dispatch(std::span<const uint32_t> spirv, std::span<uint32_t> numbers);
