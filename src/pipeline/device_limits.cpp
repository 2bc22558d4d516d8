#include "pipeline/device_limits.h"

#include "base/enum_set.h"

namespace umber {
namespace {

#define UMBER_LIMIT_DEFAULTS(name, core, compatibility) {core, compatibility},
constexpr u16 kLimitDefaults[][2] = {UMBER_DEVICE_LIMITS(UMBER_LIMIT_DEFAULTS)};
#undef UMBER_LIMIT_DEFAULTS

struct StorageLimits {
  Limit general;
  Limit vertex;
  Limit fragment;
};

constexpr StorageLimits kStorageLimits[] = {
    {Limit::StorageBuffersPerShaderStage, Limit::StorageBuffersInVertexStage,
     Limit::StorageBuffersInFragmentStage},
    {Limit::StorageTexturesPerShaderStage, Limit::StorageTexturesInVertexStage,
     Limit::StorageTexturesInFragmentStage},
};

}  // namespace

DeviceLimits::DeviceLimits(const Json& given, bool compatibility) {
  u32* value = values_;
  for (const auto& defaults : kLimitDefaults) *value++ = defaults[compatibility];

  EnumSet<Limit> isGiven;
  for (const Json& member : given.items) {
    const u32 position = kLimitNames.find(member.key);
    if (position == NameList::kAbsent) continue;
    values_[position] = member.u32Or(0);
    isGiven.add(static_cast<Limit>(position));
  }

  // As "create a new device" does: a stage's own storage limit never passes the general one, and in core
  // it follows it.
  for (const StorageLimits& storage : kStorageLimits) {
    u32& general = values_[index(storage.general)];
    if (!isGiven.has(storage.general)) {
      general = max(general, max((*this)[storage.vertex], (*this)[storage.fragment]));
    }
    for (const Limit limit : {storage.vertex, storage.fragment}) {
      u32& own = values_[index(limit)];
      own = compatibility || isGiven.has(limit) ? min(own, general) : general;
    }
  }
}

Limit DeviceLimits::strictest(Limit general, Stage stage) const {
  Limit own = general;
  for (const StorageLimits& storage : kStorageLimits) {
    if (storage.general == general && stage == Stage::Vertex) own = storage.vertex;
    if (storage.general == general && stage == Stage::Fragment) own = storage.fragment;
  }
  return (*this)[own] < (*this)[general] ? own : general;
}

}  // namespace umber
