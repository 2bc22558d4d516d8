#include "lower/needs.h"

namespace umber {
namespace {

UMBER_COLD bool shuffles(const Module& module, const Global& global) {
  for (const ExprId id : global.exprs) {
    if (module.isCall(id, CallKind::Builtin) && isShuffle(module.builtinCalledBy(id))) return true;
  }
  return false;
}

bool discards(const FunctionInfo& function) {
  for (const StageBoundUse& use : function.stageBoundUses) {
    if (!exists(use.call)) return true;
  }
  return false;
}

UMBER_COLD void spreadNeeds(const Module& module, bool canDemote, Column<GlobalId, Needs>& needs) {
  for (const GlobalId id : module.order) {
    const Global& global = module.tree[id];
    if (module.declOf(id).kind == DeclKind::Var && module.infoOf(id).space == AddressSpace::Workgroup) {
      needs[id].add(Need::ZeroedWorkgroupMemory);
    }
    const FunctionInfo* const function = module.globals[id].function;
    if (!canDemote && function && discards(*function)) needs[id].add(Need::DiscardFlag);
    if (module.enabled.has(Extension::Subgroups) && shuffles(module, global)) {
      needs[id].add(Need::SubgroupInputs);
    }
    for (const ExprId use : module.globals[id].uses) needs[id].add(needs[module.globalNamedBy(use)]);
  }
}

}  // namespace

Column<GlobalId, Needs> findNeeds(const Module& module, bool canDemote) {
  Column<GlobalId, Needs> needs(module.tree.globals.size());
  const Census& census = module.census;
  if (census.hasWorkgroupVariable || census.hasDiscard || module.enabled.has(Extension::Subgroups)) {
    spreadNeeds(module, canDemote, needs);
  }
  return needs;
}

}  // namespace umber
