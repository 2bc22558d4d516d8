// The uniformity graph of a whole module. A node stands for a value or a point of control flow, and
// is uniform if all that it depends on is. #uniformity-function
//
// A function is summarized while its inputs depend on nothing, and its calls then copy the summary,
// so one call's arguments never reach another's result. Its inputs are linked to every call's
// arguments afterwards, so a search from a built-in's call goes on up through the callers. That takes
// the place of the specification's call site tags and parameter tags.
#pragma once

#include "sema/module.h"

namespace umber::uniformity {

enum class NodeId : u32 { Uniform };

// Among which invocations a value must agree. #uniformity-concepts
enum class Scope : u8 { Subgroup, Whole };

// What a node says in an explanation.
enum class NodeKind : u8 {
  Merge,          // Nothing.
  Input,          // Nothing: a function's control flow, a parameter, or what one points to.
  Condition,      // expr
  Declaration,    // decl
  Assignment,     // expr, the target
  CallSite,       // expr, the call
  Argument,       // expr, the argument
  Result,         // expr, the call
  PointerResult,  // expr, the argument
  // The sources of non-uniformity. They depend on nothing, so a caller may point to its callee's.
  StageInput,     // decl
  SharedMemory,   // expr, the reference
  BuiltinResult,  // expr, the call
};

struct Node {
  NodeKind kind = NodeKind::Merge;
  bool agreesInSubgroup = false;  // For a source.
  u32 subject = 0;
  NodeId first = NodeId::Uniform;
  NodeId second = NodeId::Uniform;

  ExprId expr() const { return static_cast<ExprId>(subject); }
  DeclId decl() const { return static_cast<DeclId>(subject); }
  bool isSource() const {
    return kind == NodeKind::StageInput || kind == NodeKind::SharedMemory || kind == NodeKind::BuiltinResult;
  }
  bool isWorthTelling() const { return kind != NodeKind::Merge && kind != NodeKind::Input; }
  bool variesIn(Scope scope) const { return isSource() && (scope == Scope::Whole || !agreesInSubgroup); }
};

// What a function's result, or the memory behind one of its pointer parameters, depends on.
struct Dependencies {
  NodeId source = NodeId::Uniform;  // The one that varies in the narrowest scope, if any.
  Vec<NodeId> inputs;
};

// A call of a built-in that needs uniform control flow, or a uniform argument.
struct Demand {
  NodeId node;
  ExprId call;
  ExprId argument;  // None for control flow.
  Builtin builtin;
  Severity severity;
};

class Graph {
 public:
  Graph() { nodes_.add({}); }

  const Node& operator[](NodeId id) const { return nodes_[id]; }
  NodeId nextId() const { return nodes_.nextId(); }

  NodeId add(NodeKind kind, u32 subject, NodeId first = NodeId::Uniform, NodeId second = NodeId::Uniform);
  NodeId addSource(NodeKind kind, u32 subject, bool agreesInSubgroup);
  UMBER_INLINE NodeId merge(NodeId a, NodeId b) {
    if (!exists(a) || a == b) return b;
    return exists(b) ? add(NodeKind::Merge, 0, a, b) : a;
  }
  void addDependency(NodeId node, NodeId dependency);

  Dependencies dependenciesOf(NodeId node);
  // A shortest path from `node` to a source that varies in `scope`, source first. Empty if there is
  // none. The graph must be complete.
  Vec<NodeId> pathToSource(NodeId node, Scope scope);

  void spend(u32 steps) { steps_ += steps; }
  bool isTooLarge() const { return steps_ > limits::kAnalysisSteps; }

 private:
  // A bit for each Scope in which the node is known to be uniform, or is in the queue.
  using Marks = EnumSet<Scope, u8>;
  struct Visit {
    NodeId node;
    u32 from;  // A position in the queue.
  };

  u32 search(NodeId start, Scope scope);
  void forgetSearch(Scope scope);

  IdVec<NodeId, Node> nodes_;
  Vec<Marks> marks_;
  Vec<Visit> queue_;
  u64 steps_ = 0;
};

}  // namespace umber::uniformity
