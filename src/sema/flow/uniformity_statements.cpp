// #uniformity-statements
#include "sema/flow/uniformity_walk.h"

namespace umber::uniformity {

Walk::Walk(const Module& module, Graph& graph, Column<GlobalId, Summary> summaries)
    : module_(module),
      tree_(module.tree),
      graph_(graph),
      summaries_(summaries),
      variables_(graph, tree_.decls.size()),
      values_(tree_.exprs.size()),
      bindings_(tree_.decls.size()) {}

UMBER_NOINLINE void Walk::Filters::apply(Attributes attributes) {
  for (const Attribute& filter : attributes) {
    if (filter.kind == AttributeKind::Error || (filter.kind == AttributeKind::Diagnostic && filter.broken)) {
      // It has been reported, and may have been meant to turn either rule off.
      of[0] = of[1] = Severity::Off;
    } else if (filter.kind == AttributeKind::Diagnostic && filter.rule != FilterRule::Unknown) {
      of[index(filter.rule)] = filter.severity;
    }
  }
}

void Walk::addFunction(GlobalId id) {
  const Global& global = tree_[id];
  const FunctionInfo& function = module_.function(id);
  const IdRange<DeclId> parameters = global.children;
  Summary& summary = summaries_[id];
  const auto isLocalPointer = [&](DeclId parameter) {
    return module_.types[module_.decls[parameter].type].kind == TypeKind::Pointer && isLocalMemory(parameter);
  };

  Junction exit;
  returnTarget_ = nullptr;
  summary.inputs = graph_.add(NodeKind::Input, 0);
  for (const DeclId parameter : parameters) {
    bindings_[parameter] = graph_.add(NodeKind::Input, 0);
    variables_.declare(parameter, graph_.add(NodeKind::Input, 0));
    if (summary.hasNeededOutputs && isLocalPointer(parameter)) returnTarget_ = &exit;
  }
  for (u32 i = 0; i < function.parameterIo.size(); i++) {
    bindings_[parameters[i]] = stageInput(function, i, parameters[i]);
  }

  filters_ = {};
  filters_.apply(tree_.filters);
  filters_.apply(tree_[global.decl].attributes);
  horizon_ = summary.horizon;
  unscanned_ = global.exprs;
  returned_ = NodeId::Uniform;
  variables_.forgetHistory();
  statement(global.body, summary.inputs);

  if (summary.hasNeededOutputs) summary.result = graph_.dependenciesOf(returned_);
  if (returnTarget_ == nullptr) return;
  if (mayGoOn(global.body)) variables_.arrive(exit);
  variables_.leave(exit);
  summary.contents = makeSlice<Dependencies>(parameters.size());
  for (u32 i = 0; i < parameters.size() && !graph_.isTooLarge(); i++) {
    if (isLocalPointer(parameters[i])) summary.contents[i] = graph_.dependenciesOf(variables_[parameters[i]]);
  }
}

NodeId Walk::statement(StmtId id, NodeId flow) {
  const Stmt& stmt = tree_[id];
  const Filters outerFilters = filters_;
  if (!stmt.attributes.empty()) filters_.apply(stmt.attributes);
  NodeId after = flow;
  switch (stmt.kind) {
    case StmtKind::Block: after = statementsOf(id, flow); break;
    case StmtKind::If: after = ifStatement(id, flow); break;
    case StmtKind::Switch: after = switchStatement(stmt, flow); break;
    case StmtKind::Loop:
    case StmtKind::For:
    case StmtKind::While: after = loopStatement(stmt, flow); break;
    case StmtKind::Declare: declare(stmt.decl(), flow); break;
    case StmtKind::Assign: {
      const NodeId address = evaluate(stmt.target(), flow);
      assign(stmt.target(), graph_.merge(address, expression(stmt.value, flow)));
      break;
    }
    case StmtKind::Compound: assign(stmt.target(), expression(stmt.value, flow)); break;
    case StmtKind::Increment:
    case StmtKind::Decrement: {
      const NodeId address = expression(stmt.target(), flow);
      assign(stmt.target(), graph_.merge(address, load(stmt.target())));
      break;
    }
    case StmtKind::Phony:
    case StmtKind::Call: evaluate(stmt.value, flow); break;
    case StmtKind::BreakIf: after = condition(stmt.value, flow); [[fallthrough]];
    case StmtKind::Break: jump(id, breakTarget_); break;
    case StmtKind::Continue: jump(id, continueTarget_); break;
    case StmtKind::Return:
      if (exists(stmt.value)) returned_ = graph_.merge(returned_, expression(stmt.value, flow));
      jump(id, returnTarget_);
      break;
    case StmtKind::Case:
    case StmtKind::Discard:
    case StmtKind::Error: break;
  }
  filters_ = outerFilters;
  return reconverges(id) ? flow : after;
}

void Walk::jump(StmtId id, Junction* target) {
  // A misplaced jump has been reported, and goes on to the next statement.
  if (target != nullptr && !reconverges(id)) variables_.arrive(*target);
}

NodeId Walk::statementsOf(StmtId block, NodeId flow) {
  for (StmtId id = tree_[block].body; exists(id) && tree_[id].span.start < horizon_; id = tree_[id].next) {
    flow = statement(id, flow);
    if (!mayGoOn(id) || graph_.isTooLarge()) break;
  }
  return flow;
}

// One of several alternatives. It leaves the variables as it found them.
UMBER_NOINLINE NodeId Walk::branch(StmtId block, NodeId flow, Junction& end) {
  const Variables::Time start = variables_.now();
  if (exists(block)) flow = statement(block, flow);
  if (!exists(block) || mayGoOn(block)) variables_.arrive(end);
  variables_.restore(start);
  return flow;
}

NodeId Walk::ifStatement(StmtId id, NodeId flow) {
  Junction end;
  NodeId after = NodeId::Uniform;
  // An `else if` is a statement of its own, which may reconverge although the whole does not.
  bool diverges = true;
  for (; exists(id) && tree_[id].kind == StmtKind::If; id = tree_[id].other) {
    diverges = diverges && !reconverges(id);
    flow = condition(tree_[id].value, flow);
    const NodeId branchEnd = branch(tree_[id].body, flow, end);
    if (diverges) after = graph_.merge(after, branchEnd);
  }
  const NodeId elseEnd = branch(id, flow, end);
  variables_.leave(end);
  return diverges && exists(id) ? graph_.merge(after, elseEnd) : after;
}

NodeId Walk::switchStatement(const Stmt& stmt, NodeId flow) {
  flow = condition(stmt.value, flow);
  filters_.apply(tree_[stmt.body].attributes);
  Junction end;
  Junction* const outerBreak = breakTarget_;
  breakTarget_ = &end;
  NodeId after = flow;
  for (StmtId clause = tree_[stmt.body].body; exists(clause); clause = tree_[clause].next) {
    const NodeId clauseEnd = branch(tree_[clause].body, flow, end);
    if (clauseEnd != flow) after = graph_.merge(after, clauseEnd);
  }
  breakTarget_ = outerBreak;
  variables_.leave(end);
  return after;
}

NodeId Walk::loopStatement(const Stmt& stmt, NodeId flow) {
  if (stmt.kind == StmtKind::For && exists(stmt.init())) statement(stmt.init(), flow);
  Junction end;
  Junction continuing;
  Junction* const outerBreak = breakTarget_;
  Junction* const outerContinue = continueTarget_;
  breakTarget_ = &end;
  continueTarget_ = &continuing;

  const NodeId head = graph_.add(NodeKind::Merge, 0, flow);
  const IdRange<NodeId> carried = addLoopCarriedNodes(stmt.span);
  flow = head;
  if (exists(stmt.value)) {
    flow = condition(stmt.value, flow);
    variables_.arrive(end);
  }
  flow = statement(stmt.body, flow);
  if (mayGoOn(stmt.body)) variables_.arrive(continuing);
  if (continuing.isReached) {
    variables_.leave(continuing);
    if (stmt.kind == StmtKind::Loop) filters_.apply(tree_[stmt.body].attributes);
    if (exists(stmt.other)) flow = statement(stmt.other, flow);
    graph_.addDependency(head, flow);
    for (const NodeId node : carried) graph_.addDependency(node, variables_[graph_[node].decl()]);
  }

  breakTarget_ = outerBreak;
  continueTarget_ = outerContinue;
  variables_.leave(end);
  return flow;
}

// Gives each variable that the loop may write a node for its value at the start of an iteration.
IdRange<NodeId> Walk::addLoopCarriedNodes(Span loop) {
  while (!unscanned_.empty() && tree_[unscanned_.start].span.end <= loop.start) unscanned_.dropFirst();
  const NodeId first = graph_.nextId();
  for (const ExprId id : unscanned_) {
    if (tree_[id].span.end > loop.end) break;
    graph_.spend(1);
    const ExprInfo& info = module_.exprs[id];
    const bool mayWrite = info.has(ExprFlag::Stored) || info.category == Category::Value;
    if (mayWrite && isLocalMemory(info.root) && variables_[info.root] < first) {
      variables_.set(info.root, graph_.add(NodeKind::Merge, index(info.root), variables_[info.root]));
    }
  }
  return {first, graph_.nextId()};
}

void Walk::declare(DeclId id, NodeId flow) {
  const Decl& decl = tree_[id];
  if (decl.kind != DeclKind::Var && decl.kind != DeclKind::Let) return;
  NodeId value = exists(decl.initializer) ? evaluate(decl.initializer, flow) : NodeId::Uniform;
  if (exists(value)) value = graph_.add(NodeKind::Declaration, index(id), value);
  // Wherever the name is used, the control flow depends on all that it depends on here.
  if (decl.kind == DeclKind::Var) {
    variables_.declare(id, value);
  } else {
    bindings_[id] = value;
  }
}

void Walk::assign(ExprId target, NodeId value) {
  if (isLocalMemory(module_.exprs[target].root)) store(target, NodeKind::Assignment, value);
}

UMBER_NOINLINE void Walk::store(ExprId view, NodeKind kind, NodeId value) {
  const DeclId variable = module_.exprs[view].root;
  const NodeId stored = graph_.add(kind, index(view), value);
  variables_.set(variable, coversVariable(view) ? stored : graph_.merge(stored, variables_[variable]));
}

// Whether a write to `view` is a full assignment.
bool Walk::coversVariable(ExprId view) const {
  const ExprInfo& info = module_.exprs[view];
  if (info.category != Category::SwizzleView) return !info.has(ExprFlag::Partial);
  const Swizzle swizzle = module_.swizzleOf(view);
  while (module_.exprs[view].category == Category::SwizzleView) view = tree_[view].left();
  const ExprInfo& vector = module_.exprs[view];
  const TypeId type = module_.accessedType(view);
  // An assigned swizzle names no component twice.
  return !vector.has(ExprFlag::Partial) && swizzle.size == module_.types[type].rows;
}

NodeId Walk::condition(ExprId id, NodeId flow) {
  evaluate(id, flow);
  return branchOn(id, flow);
}

UMBER_NOINLINE NodeId Walk::branchOn(ExprId evaluated, NodeId flow) {
  if (!exists(values_[evaluated])) return flow;
  return graph_.merge(graph_.add(NodeKind::Condition, index(evaluated), values_[evaluated]), flow);
}

}  // namespace umber::uniformity
