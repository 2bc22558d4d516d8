#pragma once

#include "resource.h"

namespace gpu {

// Throws unless SPIRV-Tools accepts the module that comes next in the request.
Words readValidModule(Request& request);

// Records the dispatch or draw that comes next in the request. Its shaders are validated first.
void recordPass(Request& request, const std::vector<Resource>& resources, Job& job);

}  // namespace gpu
