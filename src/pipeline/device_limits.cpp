#include "pipeline/device_limits.h"

#include "base/enum_set.h"

namespace umber {
namespace {

#define UMBER_LIMIT_DEFAULTS(name, core, compatibility) {core, compatibility},
constexpr u16 kLimitDefaults[][2] = {UMBER_DEVICE_LIMITS(UMBER_LIMIT_DEFAULTS)};
#undef UMBER_LIMIT_DEFAULTS

constexpr Limit kVertexStorageLimits[] = {Limit::StorageBuffersInVertexStage,
                                          Limit::StorageTexturesInVertexStage};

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
  for (const Limit vertex : kVertexStorageLimits) {
    u32* byStage = values_ + index(vertex);
    u32& general = byStage[2];
    if (!isGiven.has(vertex + 2)) general = max(general, max(byStage[0], byStage[1]));
    for (u32 stage = 0; stage < 2; stage++) {
      byStage[stage] = compatibility || isGiven.has(vertex + stage) ? min(byStage[stage], general) : general;
    }
  }
}

}  // namespace umber
