// Decides which functions matter, builds their graph, and checks each collective call against it.
#include "sema/explain/uniformity.h"
#include "sema/flow/analyses.h"
#include "sema/flow/uniformity_walk.h"

namespace umber::uniformity {
namespace {

// Whatever has a mistake of meaning counts as uniform, so the rest of its function can still be judged.
bool isAnalyzable(const Module& module, GlobalId id) {
  return module.declOf(id).kind == DeclKind::Function && !module.tree[id].hasSyntaxErrors;
}

// The end of the function's last call that is collective or leads to one, or zero.
u32 lastCollectiveCall(const Module& module, GlobalId id, const Column<GlobalId, Summary>& summaries) {
  const FunctionInfo& function = module.function(id);
  ExprId last = ExprId::None;
  for (const ExprId call : function.calls) {
    if (summaries[module.functionCalledBy(call)].isCollective) last = max(last, call);
  }
  // Each collective built-in is bound to some stages.
  for (const StageBoundUse& use : function.stageBoundUses) {
    if (exists(use.call) && infoOf(module.builtinCalledBy(use.call)).isCollective) last = max(last, use.call);
  }
  return module.tree[last].span.end;
}

// Whether the function can fail by itself: by a branch before its horizon, or by the argument of a built-in.
bool mayFail(const Module& module, GlobalId id, u32 horizon) {
  constexpr EnumSet<StmtKind> kBranches{StmtKind::If, StmtKind::Switch, StmtKind::Loop, StmtKind::For,
                                        StmtKind::While};
  for (const StmtId stmt : module.tree[id].stmts) {
    if (module.tree[stmt].span.start >= horizon) break;
    if (kBranches.has(module.tree[stmt].kind)) return true;
  }
  for (const StageBoundUse& use : module.function(id).stageBoundUses) {
    if (!exists(use.call) || module.tree[use.call].argumentCount == 0) continue;
    const Family family = infoOf(module.builtinCalledBy(use.call)).family;
    if (family == Family::Barrier || family == Family::Subgroup) return true;
  }
  for (const ExprId expr : module.tree[id].exprs) {
    if (module.tree[expr].span.start >= horizon) break;
    if (module.tree[expr].kind == ExprKind::Guard) return true;
  }
  return false;
}

// Says whether any collective function may fail. Most shaders sample their textures before any branch.
bool findCollectiveFunctions(const Module& module, Column<GlobalId, Summary>& summaries) {
  bool found = false;
  for (const GlobalId id : module.order) {
    if (!isAnalyzable(module, id)) continue;
    const u32 lastCall = lastCollectiveCall(module, id, summaries);
    if (lastCall == 0) continue;
    summaries[id].isCollective = true;
    // The call may be in a loop, so the rest of the outermost statement around it matters too.
    StmtId stmt = module.tree[module.tree[id].body].body;
    for (; exists(stmt) && summaries[id].horizon < lastCall; stmt = module.tree[stmt].next) {
      summaries[id].horizon = module.tree[stmt].span.end;
    }
    found = found || mayFail(module, id, summaries[id].horizon);
  }
  return found;
}

void findNeededOutputs(const Module& module, Column<GlobalId, Summary>& summaries) {
  for (u32 i = module.order.size(); i-- > 0;) {
    const GlobalId caller = module.order[i];
    if (summaries[caller].horizon == 0) continue;
    for (const ExprId call : module.function(caller).calls) {
      const GlobalId callee = module.functionCalledBy(call);
      if (module.tree[call].span.start >= summaries[caller].horizon || !isAnalyzable(module, callee)) {
        continue;
      }
      bool hasOutputs = module.infoOf(callee).type != TypeId::Void;
      for (const ExprId argument : module.tree[call].arguments()) {
        hasOutputs |= module.types[module.exprs[argument].type].kind == TypeKind::Pointer;
      }
      if (!hasOutputs) continue;
      summaries[callee].hasNeededOutputs = true;
      summaries[callee].horizon = ~0U;
    }
  }
}

Vec<NodeId> findFailure(Module& module, Graph& graph, const Demand& demand) {
  constexpr Extension kExtension = Extension::SubgroupUniformity;
  if (infoOf(demand.builtin).family != Family::Subgroup || !module.options.available.has(kExtension)) {
    return graph.pathToSource(demand.node, Scope::Whole);
  }
  const Vec<NodeId> path = graph.pathToSource(demand.node, Scope::Subgroup);
  if (path.empty() && demand.severity == Severity::Error && !module.used.has(kExtension) &&
      !graph.pathToSource(demand.node, Scope::Whole).empty()) {
    module.noteUse(kExtension, module.nameSpan(module.tree[demand.call].left()));
  }
  return path;
}

void checkDemands(Module& module, Graph& graph, Slice<const Demand> demands, Diagnostics& diagnostics) {
  // Calls of one kind at one point of control flow share a diagnostic. This has its position, plus one.
  IntMap failures;
  ExprId lastFailedCall = ExprId::None;
  u32 errors = 0;
  u32 others = 0;
  for (const Demand& demand : demands) {
    if (demand.severity == Severity::Off || demand.call == lastFailedCall || graph.isTooLarge()) continue;
    const u32 kind = index(demand.severity) * 2 + (infoOf(demand.builtin).family == Family::Subgroup ? 1 : 0);
    const u64 cause = pairKey(index(demand.node), kind);
    if (const u32 known = failures.get(cause); known != 0) {
      addToFailure(module, demand, diagnostics.list()[known - 1]);
      lastFailedCall = demand.call;
      continue;
    }
    // A search that finds a source may have to be repeated, so their number is bounded.
    u32& count = demand.severity == Severity::Error ? errors : others;
    if (count > limits::kDiagnostics) continue;
    const Vec<NodeId> path = findFailure(module, graph, demand);
    if (path.empty()) continue;
    count++;
    lastFailedCall = demand.call;
    const u32 listed = diagnostics.list().size();
    reportFailure(module, graph, demand, path, diagnostics);
    if (diagnostics.list().size() > listed) failures[cause] = listed + 1;
  }
}

UMBER_NOINLINE void checkGraph(Module& module, Column<GlobalId, Summary>& summaries,
                               Diagnostics& diagnostics) {
  findNeededOutputs(module, summaries);

  Graph graph;
  Walk walk(module, graph, summaries);
  GlobalId latest = GlobalId::None;
  for (const GlobalId id : module.order) {
    if (summaries[id].horizon == 0 || graph.isTooLarge()) continue;
    walk.addFunction(id);
    latest = id;
  }
  checkDemands(module, graph, walk.demands(), diagnostics);
  if (graph.isTooLarge()) {
    diagnostics.error(Code::LimitExceeded, module.declOf(latest).nameSpan,
                      "the shader is too complex for uniformity analysis");
  }
}

}  // namespace
}  // namespace umber::uniformity

namespace umber {

UMBER_NOINLINE void checkUniformity(Module& module, Diagnostics& diagnostics) {
  using namespace uniformity;
  Column<GlobalId, Summary> summaries(module.tree.globals.size());
  if (findCollectiveFunctions(module, summaries)) checkGraph(module, summaries, diagnostics);
}

}  // namespace umber
