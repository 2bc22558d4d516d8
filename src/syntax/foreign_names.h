// What WGSL calls the things that GLSL, HLSL and its own drafts called otherwise.
#pragma once

#include "base/name_list.h"

namespace umber {

// The WGSL for a type such as `float3`, `ivec2` or `mat4`, or the empty string. A bare `vec3` is GLSL's.
Str translateType(Str name);
// False for a type whose translation is only the nearest, as for `double`, `float3x4` or `sampler2D`.
bool translatesExactly(Str name);
// The WGSL for an attribute's name or argument, such as `numthreads` or `SV_Position`, or the empty string.
Str translateAttributeWord(Str name);

}  // namespace umber
