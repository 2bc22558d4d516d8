#pragma once

#include "base/basics.h"

namespace umber {

// Puts the resource at @group and @binding somewhere else.
struct BindingRemap {
  u32 group;
  u32 binding;
  u32 toSet;
  u32 toBinding;
};

}  // namespace umber
