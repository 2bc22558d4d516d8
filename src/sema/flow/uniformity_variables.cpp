#include "sema/flow/uniformity_variables.h"

namespace umber::uniformity {

UMBER_NOINLINE void Variables::set(DeclId variable, NodeId node) {
  log_.push({variable, slots_[variable].node});
  slots_[variable].node = node;
}

// Appends what each variable held at `since`, if it now holds something else.
UMBER_NOINLINE void Variables::collectChanges(Time since, Vec<Change>& changes) {
  if (graph_.isTooLarge()) return;
  graph_.spend(log_.size() - index(since));
  scans_++;
  for (const Change& change : log_.slice().from(index(since))) {
    Slot& slot = slots_[change.variable];
    if (slot.lastScan != scans_ && slot.node != change.before) changes.push(change);
    slot.lastScan = scans_;
  }
}

UMBER_NOINLINE void Variables::restore(Time time) {
  undone_.clear();
  collectChanges(time, undone_);
  for (const Change& change : undone_) set(change.variable, change.before);
}

UMBER_NOINLINE void Variables::arrive(Junction& junction) {
  if (junction.isReached) collectChanges(junction.latest, junction.earlier);
  junction.isReached = true;
  junction.latest = now();
}

UMBER_NOINLINE void Variables::leave(const Junction& junction) {
  if (!junction.isReached) return;
  restore(junction.latest);
  for (const Change& change : junction.earlier) {
    set(change.variable, graph_.merge(slots_[change.variable].node, change.before));
  }
}

}  // namespace umber::uniformity
