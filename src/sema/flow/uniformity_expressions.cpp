// #uniformity-expressions, #uniformity-function-calls
#include "sema/flow/uniformity_walk.h"

namespace umber::uniformity {
namespace {

// The subgroup operations that give every invocation of a subgroup the same result.
bool isSubgroupWide(Builtin builtin) {
  switch (builtin) {
    case Builtin::SubgroupAdd:
    case Builtin::SubgroupAll:
    case Builtin::SubgroupAnd:
    case Builtin::SubgroupAny:
    case Builtin::SubgroupBallot:
    case Builtin::SubgroupBroadcast:
    case Builtin::SubgroupBroadcastFirst:
    case Builtin::SubgroupMax:
    case Builtin::SubgroupMin:
    case Builtin::SubgroupMul:
    case Builtin::SubgroupOr:
    case Builtin::SubgroupXor: return true;
    default: return false;
  }
}

constexpr EnumSet<BuiltinValue> kUniformInputs{BuiltinValue::WorkgroupId, BuiltinValue::NumWorkgroups,
                                               BuiltinValue::SubgroupSize, BuiltinValue::NumSubgroups};

}  // namespace

NodeId Walk::stageInput(const FunctionInfo& entryPoint, u32 position, DeclId parameter) {
  EnumSet<BuiltinValue> varying;
  const auto add = [&](const IoAttributes& io) {
    // An input with neither attribute has been reported, and may have been meant as a uniform one.
    if (io.hasLocation || io.builtin != BuiltinValue::None) varying.add(io.builtin);
  };
  const TypeId type = module_.decls[parameter].type;
  if (module_.types[type].kind == TypeKind::Struct) {
    for (const Member& member : module_.types.members(type)) add(member.io);
  } else {
    add(entryPoint.parameterIo[position]);
  }
  if (entryPoint.stage == Stage::Compute) varying.remove(kUniformInputs);
  if (varying.empty()) return NodeId::Uniform;
  return graph_.addSource(NodeKind::StageInput, index(parameter), varying == BuiltinValue::SubgroupId);
}

UMBER_NOINLINE NodeId Walk::evaluate(ExprId root, NodeId flow) {
  for (const ExprId id : tree_.subtree(root)) {
    const Expr& expr = tree_[id];
    const ExprInfo& info = module_.exprs[id];
    NodeId value = NodeId::Uniform;
    switch (expr.kind) {
      case ExprKind::Error:
      case ExprKind::Literal:
      case ExprKind::Callee: continue;
      case ExprKind::Name: value = bindings_[module_.declNamedBy(id)]; break;
      case ExprKind::Member:
      case ExprKind::AddressOf:
      case ExprKind::Deref:
      case ExprKind::Unary: value = values_[expr.left()]; break;
      case ExprKind::Guard:
        outerFlows_.push(flow);
        value = values_[expr.left()];
        flow = branchOn(expr.left(), flow);
        break;
      case ExprKind::ShortCircuit: flow = outerFlows_.pop(); [[fallthrough]];
      case ExprKind::Index:
      case ExprKind::Binary: value = graph_.merge(values_[expr.left()], values_[expr.right()]); break;
      case ExprKind::Call:
        if (info.callKind == CallKind::Function) {
          value = functionCall(id, flow);
        } else {
          for (const ExprId argument : expr.arguments()) value = graph_.merge(value, values_[argument]);
          if (info.callKind == CallKind::Builtin) value = builtinCall(id, flow, value);
        }
        break;
    }
    values_[id] = info.has(ExprFlag::Loaded) ? graph_.merge(value, load(id)) : value;
  }
  return values_[root];
}

// The memory behind a reference or a pointer, whatever its address depends on.
NodeId Walk::load(ExprId view) {
  const DeclId root = module_.exprs[view].root;
  const DeclInfo& memory = module_.decls[root];
  if (memory.space == AddressSpace::Function) return variables_[root];
  if (memory.access == Access::Read || memory.space == AddressSpace::Handle) return NodeId::Uniform;
  return graph_.addSource(NodeKind::SharedMemory, index(view), false);
}

NodeId Walk::builtinCall(ExprId id, NodeId flow, NodeId operands) {
  const Slice<const ExprId> arguments = tree_[id].arguments();
  const OverloadId overload = module_.overloadOf(id);
  const Builtin builtin = builtinOf(overload);
  const BuiltinInfo& info = infoOf(builtin);

  if (info.isCollective) {
    const FilterRule rule =
        info.family == Family::Subgroup ? FilterRule::SubgroupUniformity : FilterRule::DerivativeUniformity;
    const Severity severity = info.family == Family::Barrier ? Severity::Error : filters_.of[index(rule)];
    demands_.push({flow, id, ExprId::None, builtin, severity});
    for (u32 i = 0; i < arguments.size(); i++) {
      if (info.family == Family::Barrier || roleOf(overload, i) == Role::UniformDelta) {
        demands_.push({values_[arguments[i]], id, arguments[i], builtin, severity});
      }
    }
  }

  const bool readsWritableTexture =
      builtin == Builtin::TextureLoad &&
      module_.types[module_.exprs[arguments[0]].type].access == Access::ReadWrite;
  const bool varies = readsWritableTexture || info.family == Family::Atomic ||
                      (info.isCollective && info.family != Family::Barrier);
  if (!varies) return operands;
  return graph_.merge(graph_.addSource(NodeKind::BuiltinResult, index(id), isSubgroupWide(builtin)),
                      operands);
}

// Makes each of the callee's inputs depend on what this call gives it.
void Walk::linkCall(ExprId id, NodeId calleeInputs) {
  // Arguments depend on the control flow too, but so does every use of one in the callee.
  for (u32 i = 0; i < callInputs_.size(); i++) {
    if (!exists(callInputs_[i])) continue;
    const NodeKind kind = i == 0 ? NodeKind::CallSite : NodeKind::Argument;
    const ExprId subject = i == 0 ? id : tree_[id].arguments()[(i - 1) / 2];
    graph_.addDependency(static_cast<NodeId>(index(calleeInputs) + i),
                         graph_.add(kind, index(subject), callInputs_[i]));
  }
}

NodeId Walk::functionCall(ExprId id, NodeId flow) {
  const Summary& callee = summaries_[module_.functionCalledBy(id)];
  if (!exists(callee.inputs)) return NodeId::Uniform;
  const Slice<const ExprId> arguments = tree_[id].arguments();

  // What stands for each of the callee's inputs, in their order.
  callInputs_.clear();
  callInputs_.push(flow);
  for (const ExprId argument : arguments) {
    const NodeId value = values_[argument];
    callInputs_.push(value);
    callInputs_.push(pointsToLocal(argument) ? graph_.merge(value, load(argument)) : NodeId::Uniform);
  }
  if (callee.isCollective) linkCall(id, callee.inputs);

  const auto instantiate = [&](const Dependencies& output) {
    NodeId value = output.source;
    graph_.spend(output.inputs.size());
    for (const NodeId input : output.inputs) {
      value = graph_.merge(value, callInputs_[index(input) - index(callee.inputs)]);
    }
    return value;
  };
  for (u32 i = 0; i < callee.contents.size() && !graph_.isTooLarge(); i++) {
    if (!pointsToLocal(arguments[i])) continue;
    const NodeId place = graph_.merge(values_[arguments[i]], flow);
    store(arguments[i], NodeKind::PointerResult, graph_.merge(instantiate(callee.contents[i]), place));
  }
  const NodeId result = instantiate(callee.result);
  return exists(result) && result != flow ? graph_.add(NodeKind::Result, index(id), result) : NodeId::Uniform;
}

}  // namespace umber::uniformity
