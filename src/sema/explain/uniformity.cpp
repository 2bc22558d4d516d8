#include "sema/explain/uniformity.h"

#include "sema/explain/adaptation.h"

namespace umber::uniformity {
namespace {

// A longer explanation keeps this many steps from each of its ends.
constexpr u32 kStepsAtEachEnd = 6;
constexpr u32 kMaxNotes = 24;

Span calleeSpan(const Module& module, ExprId call) { return module.nameSpan(module.tree[call].left()); }

Phrase calleeName(const Module& module, ExprId call) {
  return abbreviate(calleeSpan(module, call).in(module.source));
}

void noteMemory(const Module& module, ExprId view, Diagnostic& failure) {
  const DeclId root = module.exprs[view].root;
  const AddressSpace space = module.decls[root].space;
  const char* pattern =
      space == AddressSpace::Storage     ? "'{}' is read_write {} memory, so invocations may read different "
                                           "values; if the shader never writes it, make it 'read'"
      : space == AddressSpace::Workgroup ? "'{}' is {} memory, so invocations may read different values; "
                                           "'workgroupUniformLoad' reads it uniformly"
                                         : "'{}' is {} memory, so invocations may read different values";
  failure.note(module.tree[view].span, pattern, module.briefNameOf(root), kAddressSpaceNames.phrase(space));
}

void noteSourceOfValue(const Module& module, const Node& node, Diagnostic& failure) {
  const Decl& decl = module.tree[node.decl()];
  const char* pattern =
      exists(decl.initializer) ? "'{}' gets its value from '{}'" : "'{}' gets its value here";
  if (node.kind == NodeKind::StageInput) {
    pattern = module.types[module.decls[node.decl()].type].kind == TypeKind::Struct
                  ? "'{}' has a member that differs between invocations, so none of it counts as uniform"
                  : "'{}' is an input that differs between invocations";
  }
  failure.note(decl.nameSpan, pattern, module.briefNameOf(node.decl()), module.briefTextOf(decl.initializer));
}

void noteStep(const Module& module, const Node& node, Diagnostic& failure) {
  using enum NodeKind;
  const ExprId expr = node.expr();
  switch (node.kind) {
    case Declaration:
    case StageInput: return noteSourceOfValue(module, node, failure);
    case Condition:
    case Argument:
      failure.note(module.tree[expr].span,
                   node.kind == Condition ? "control flow depends on '{}'" : "'{}' is passed here",
                   module.briefTextOf(expr));
      return;
    case Assignment:
    case PointerResult:
      failure.note(
          module.tree[expr].span,
          node.kind == Assignment ? "'{}' is assigned here" : "the call may change '{}' through this pointer",
          module.briefNameOf(module.exprs[expr].root));
      return;
    case CallSite:
    case Result:
    case BuiltinResult:
      failure.note(calleeSpan(module, expr),
                   node.kind == CallSite ? "'{}' is called here"
                   : node.kind == Result ? "the value comes from this call of '{}'"
                                         : "the result of '{}' may differ between invocations",
                   calleeName(module, expr));
      return;
    default: return noteMemory(module, expr, failure);
  }
}

void addSteps(const Module& module, const Graph& graph, Slice<const NodeId> path, Diagnostic& failure) {
  Vec<NodeId> steps;
  for (const NodeId id : path) {
    if (graph[id].isWorthTelling()) steps.push(id);
  }
  for (u32 told = 0; !steps.empty(); told++) {
    const Node& node = graph[steps.pop()];
    if (told < kStepsAtEachEnd || steps.size() < kStepsAtEachEnd) noteStep(module, node, failure);
  }
}

const char* wayOut(const Demand& demand) {
  if (exists(demand.argument)) {
    return demand.builtin == Builtin::WorkgroupUniformLoad
               ? "every invocation must load through the same pointer"
               : "'subgroupShuffle' takes an id that may differ between invocations";
  }
  switch (infoOf(demand.builtin).family) {
    case Family::Barrier:
      return "every invocation of the workgroup must reach '{}': move it out of the branch, and let none "
             "leave before it";
    case Family::Subgroup:
      return "call '{}' before the branch, or write '@diagnostic(off, subgroup_uniformity)' if only the "
             "active invocations should take part";
    case Family::Derivative: return "call '{}' before the branch, and use its result inside";
    default:
      return demand.builtin == Builtin::TextureSampleCompare
                 ? "call '{}' before the branch, or use 'textureSampleCompareLevel', which needs no "
                   "derivatives"
                 : "call '{}' before the branch, or use 'textureSampleLevel' or 'textureSampleGrad', which "
                   "need no implicit derivatives";
  }
}

// Where a level would go in a call of textureSample: after the coordinates or the array index.
u32 levelOffset(const Module& module, ExprId call) {
  const Slice<const ExprId> arguments = module.tree[call].arguments();
  const bool hasOffset = roleOf(module.overloadOf(call), arguments.size() - 1) == Role::Offset;
  return endOfArgument(module, arguments[arguments.size() - (hasOffset ? 2 : 1)]);
}

void offerLevelZero(const Module& module, const Demand& demand, Diagnostic& failure) {
  const bool compares = demand.builtin == Builtin::TextureSampleCompare;
  if (!compares && demand.builtin != Builtin::TextureSample) {
    // A fix would leave this call failing.
    failure.fixes.clear();
    return;
  }
  if (failure.fixes.empty()) return;
  failure.alsoEdit(Span::at(calleeSpan(module, demand.call).end), "Level");
  if (!compares) failure.alsoEdit(Span::at(levelOffset(module, demand.call)), ", 0");
}

}  // namespace

void reportFailure(const Module& module, const Graph& graph, const Demand& demand, Slice<const NodeId> path,
                   Diagnostics& diagnostics) {
  const Node& source = graph[path[0]];
  const Str culprit =
      source.kind == NodeKind::BuiltinResult
          ? calleeName(module, source.expr())
          : module.briefNameOf(source.kind == NodeKind::StageInput ? source.decl()
                                                                   : module.exprs[source.expr()].root);
  const bool isArgument = exists(demand.argument);
  const Str name = spelling(demand.builtin);
  const Str message =
      format(isArgument ? "'{}' needs a uniform argument, but this one depends on '{}'"
                        : "'{}' must be called in uniform control flow, but reaching it depends on '{}'",
             name, culprit);
  const Span span = isArgument ? module.tree[demand.argument].span : calleeSpan(module, demand.call);
  Diagnostic& failure = diagnostics.report(demand.severity, Code::NonUniform, span, message);
  addSteps(module, graph, path, failure);
  failure.note(span, wayOut(demand), name);
  failure.beginFix("sample mip level 0 instead, which gives up mipmapping");
  offerLevelZero(module, demand, failure);
}

void addToFailure(const Module& module, const Demand& demand, Diagnostic& failure) {
  if (failure.notes.size() < kMaxNotes) {
    failure.note(calleeSpan(module, demand.call), "this call of '{}' fails for the same reason",
                 spelling(demand.builtin));
  }
  offerLevelZero(module, demand, failure);
}

}  // namespace umber::uniformity
