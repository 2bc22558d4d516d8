// The comments in test/wgsl that say which diagnostics a line gets. docs/contributing.md shows them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "diag/diagnostics.h"

namespace umber::test {

// Each line keeps its "\n".
std::vector<std::string_view> splitLines(std::string_view text);

std::string withoutExpectations(std::string_view text);

// `source` has no expectations, and ends with a line break.
std::string withExpectations(std::string_view source, Slice<const Diagnostic> diagnostics);

}  // namespace umber::test
