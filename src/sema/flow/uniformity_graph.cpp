#include "sema/flow/uniformity_graph.h"

namespace umber::uniformity {

UMBER_NOINLINE NodeId Graph::add(NodeKind kind, u32 subject, NodeId first, NodeId second) {
  // A node costs memory as well as time.
  constexpr u32 kStepsPerNode = 4;
  spend(kStepsPerNode);
  return isTooLarge() ? NodeId::Uniform : nodes_.add({kind, false, subject, first, second});
}

NodeId Graph::addSource(NodeKind kind, u32 subject, bool agreesInSubgroup) {
  const NodeId source = add(kind, subject);
  nodes_[source].agreesInSubgroup = agreesInSubgroup;
  return source;
}

UMBER_NOINLINE void Graph::addDependency(NodeId node, NodeId dependency) {
  if (isTooLarge()) return;
  const NodeId merged = merge(nodes_[node].second, dependency);
  nodes_[node].second = merged;
}

// Breadth first, over unmarked nodes. Returns the position in the queue of the first source that
// varies in `scope`, or else the queue's size.
UMBER_NOINLINE u32 Graph::search(NodeId start, Scope scope) {
  marks_.resize(nodes_.size());
  queue_.clear();
  u32 position = 0;
  const auto enqueue = [&](NodeId node) {
    if (!exists(node) || marks_[index(node)].has(scope)) return;
    marks_[index(node)].add(scope);
    queue_.push({node, position});
  };
  for (enqueue(start); position < queue_.size(); position++) {
    const Node& node = nodes_[queue_[position].node];
    if (node.variesIn(scope)) break;
    enqueue(node.first);
    enqueue(node.second);
  }
  spend(position);
  return position;
}

void Graph::forgetSearch(Scope scope) {
  for (const Visit& visit : queue_) marks_[index(visit.node)].remove(scope);
}

Dependencies Graph::dependenciesOf(NodeId node) {
  Dependencies found;
  // Nothing else matters once a source varies even within a subgroup, so the search may stop there.
  const u32 stop = search(node, Scope::Subgroup);
  forgetSearch(Scope::Subgroup);
  if (stop < queue_.size()) return {queue_[stop].node, {}};
  for (const Visit& visit : queue_) {
    if (nodes_[visit.node].kind == NodeKind::Input) found.inputs.push(visit.node);
    if (nodes_[visit.node].variesIn(Scope::Whole) && !exists(found.source)) found.source = visit.node;
  }
  return found;
}

Vec<NodeId> Graph::pathToSource(NodeId node, Scope scope) {
  Vec<NodeId> path;
  u32 position = search(node, scope);
  // A search that finds nothing leaves its marks, so all such searches together visit a node once.
  if (position == queue_.size()) return path;
  forgetSearch(scope);
  for (; position != 0; position = queue_[position].from) path.push(queue_[position].node);
  path.push(node);
  return path;
}

}  // namespace umber::uniformity
