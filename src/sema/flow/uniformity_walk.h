// Adds functions to the uniformity graph, callees before callers.
#pragma once

#include "sema/flow/uniformity_variables.h"

namespace umber::uniformity {

// How much of a function matters, and what its callers need to know of it.
struct Summary {
  // It makes a collective call, itself or through another function.
  bool isCollective;
  // Its result, or what it writes through pointers, may decide whether such a call is valid.
  bool hasNeededOutputs;
  // Nothing that starts at or after this offset matters. Zero if none of the function does.
  u32 horizon;

  // Its Input nodes are consecutive: control flow, then each parameter's value and contents.
  NodeId inputs;
  Dependencies result;
  Slice<Dependencies> contents;  // For each parameter that points into the function address space.
};

class Walk {
 public:
  Walk(const Module& module, Graph& graph, Column<GlobalId, Summary> summaries);

  void addFunction(GlobalId id);
  Slice<const Demand> demands() const { return demands_; }

 private:
  using Junction = Variables::Junction;
  // The severity of each FilterRule.
  struct Filters {
    Severity of[2] = {Severity::Error, Severity::Error};
    void apply(Attributes attributes);
  };

  // Statements take the control flow before them, and return the control flow after.
  NodeId statement(StmtId id, NodeId flow);
  NodeId statementsOf(StmtId block, NodeId flow);
  NodeId branch(StmtId block, NodeId flow, Junction& end);
  void jump(StmtId id, Junction* target);
  NodeId ifStatement(StmtId id, NodeId flow);
  NodeId switchStatement(const Stmt& stmt, NodeId flow);
  NodeId loopStatement(const Stmt& stmt, NodeId flow);
  IdRange<NodeId> addLoopCarriedNodes(Span loop);
  void declare(DeclId id, NodeId flow);
  void assign(ExprId target, NodeId value);
  void store(ExprId view, NodeKind kind, NodeId value);
  NodeId condition(ExprId id, NodeId flow);
  NodeId branchOn(ExprId evaluated, NodeId flow);

  // What `values_` holds for the root.
  NodeId evaluate(ExprId root, NodeId flow);
  // The same, with the control flow.
  NodeId expression(ExprId root, NodeId flow) { return graph_.merge(evaluate(root, flow), flow); }
  NodeId load(ExprId view);
  NodeId builtinCall(ExprId id, NodeId flow, NodeId operands);
  void linkCall(ExprId id, NodeId calleeInputs);
  NodeId functionCall(ExprId id, NodeId flow);
  NodeId stageInput(const FunctionInfo& entryPoint, u32 position, DeclId parameter);

  bool isLocalMemory(DeclId root) const {
    return exists(root) && module_.decls[root].space == AddressSpace::Function;
  }
  bool pointsToLocal(ExprId argument) const {
    const ExprInfo& info = module_.exprs[argument];
    return !info.isMemoryView() && isLocalMemory(info.root);
  }
  bool coversVariable(ExprId view) const;
  bool mayGoOn(StmtId id) const { return module_.behaviors[id].has(Behavior::Next); }
  bool reconverges(StmtId id) const { return module_.behaviors[id] == Behavior::Next; }

  const Module& module_;
  const Tree& tree_;
  Graph& graph_;
  Column<GlobalId, Summary> summaries_;
  Variables variables_;
  Vec<Demand> demands_;
  // These leave out the control flow, which every value depends on, until a statement or a call uses
  // them. For a reference or a pointer they stand for the address.
  Column<ExprId, NodeId> values_;
  Column<DeclId, NodeId> bindings_;
  Vec<NodeId> outerFlows_;  // One for each open `&&` or `||`.
  Vec<NodeId> callInputs_;

  Filters filters_;
  u32 horizon_ = 0;
  IdRange<ExprId> unscanned_;  // The function's expressions, from the latest loop on.
  NodeId returned_ = NodeId::Uniform;
  Junction* breakTarget_ = nullptr;
  Junction* continueTarget_ = nullptr;
  Junction* returnTarget_ = nullptr;  // Null unless the function has pointers to write through.
};

}  // namespace umber::uniformity
