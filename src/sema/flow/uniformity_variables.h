// The node that each function-scope variable holds at the current point of a walk.
// #func-var-value-analysis
//
// Every change is logged, so a branch or a jump costs only as much as has changed since the last one,
// however many variables are alive.
#pragma once

#include "sema/flow/uniformity_graph.h"

namespace umber::uniformity {

class Variables {
 public:
  // A moment of the walk.
  enum class Time : u32 {};

  struct Change {
    DeclId variable;
    NodeId before;
  };

  // A place that several paths lead to. Its state is the latest arrival's, merged with `earlier`.
  struct Junction {
    bool isReached = false;
    Time latest{};
    Vec<Change> earlier;
  };

  Variables(Graph& graph, u32 declCount) : graph_(graph), slots_(declCount) {}

  NodeId operator[](DeclId variable) const { return slots_[variable].node; }
  void set(DeclId variable, NodeId node);
  // No other point can see a variable that is only now declared, so this is not logged.
  void declare(DeclId variable, NodeId node) { slots_[variable].node = node; }

  Time now() const { return static_cast<Time>(log_.size()); }
  // Gives each variable what it held then.
  void restore(Time time);
  void forgetHistory() { log_.clear(); }

  void arrive(Junction& junction);
  // Goes on from a junction at which nothing more will arrive.
  void leave(const Junction& junction);

 private:
  struct Slot {
    NodeId node;
    u32 lastScan;
  };

  void collectChanges(Time since, Vec<Change>& changes);

  Graph& graph_;
  Column<DeclId, Slot> slots_;
  Vec<Change> log_;
  Vec<Change> undone_;
  u32 scans_ = 0;
};

}  // namespace umber::uniformity
