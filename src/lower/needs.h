#pragma once

#include "sema/module.h"

namespace umber {

// Something that an entry point must set up, if it or anything that it reaches calls for it.
enum class Need : u8 { ZeroedWorkgroupMemory, DiscardFlag, SubgroupInputs };
using Needs = EnumSet<Need, u8>;

constexpr bool isShuffle(Builtin builtin) {
  return builtin == Builtin::SubgroupShuffle || builtin == Builtin::SubgroupShuffleDown ||
         builtin == Builtin::SubgroupShuffleUp || builtin == Builtin::SubgroupShuffleXor;
}

// For each global, its own needs and those of all that it uses.
Column<GlobalId, Needs> findNeeds(const Module& module, bool canDemote);

}  // namespace umber
