// What WGSL calls the things that GLSL, HLSL and its own drafts called otherwise.
#pragma once

#include "base/name_list.h"

namespace umber {

// Each gives the empty string for a name that it does not know.

// The WGSL for a type such as `float3`, `ivec2` or `mat4`. A bare `vec3` is GLSL's.
Str translateType(Str name);
// The same for an attribute's name or argument, such as `numthreads` or `SV_Position`.
Str translateAttributeWord(Str name);

// The word that follows `name` in a list of pairs.
Str lookUpPair(NameMap pairs, Str name);

}  // namespace umber
