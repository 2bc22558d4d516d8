#include "support/spirv_tools.h"

#include <gtest/gtest.h>

namespace umber::test {

// Every test that emits SPIR-V trusts this check, so it must be able to fail.
TEST(SpirvTools, RejectsAModuleWithNoInstructions) {
  const uint32_t header[] = {0x07230203, 0x00010300, 0, 1, 0};
  EXPECT_NE(spirvFault(header), "");
}

}  // namespace umber::test
