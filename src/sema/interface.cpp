#include "sema/interface.h"

namespace umber {
namespace {

void addStageValues(const Module& module, const StageValue& whole, Vec<StageValue>& values) {
  if (module.types[whole.type].kind != TypeKind::Struct) {
    if (whole.type != TypeId::Void) values.push(whole);
    return;
  }
  const Struct& definition = module.types.structOf(whole.type);
  const IdRange<DeclId> decls = module.tree[module.declarationOf(whole.type)].children;
  for (u32 i = 0; i < decls.size(); i++) {
    values.push(
        {decls[i], definition.members[i].type, definition.members[i].io, module.tree[decls[i]].nameSpan});
  }
}

}  // namespace

Vec<StageValue> stageInputs(const Module& module, GlobalId entryPoint) {
  Vec<StageValue> inputs;
  const IdRange<DeclId> parameters = module.tree[entryPoint].children;
  for (u32 i = 0; i < parameters.size(); i++) {
    const DeclId decl = parameters[i];
    const IoAttributes& io = module.function(entryPoint).parameterIo[i];
    addStageValues(module, {decl, module.decls[decl].type, io, module.tree[decl].nameSpan}, inputs);
  }
  return inputs;
}

Vec<StageValue> stageOutputs(const Module& module, GlobalId entryPoint) {
  Vec<StageValue> outputs;
  const Span span = module.tree[module.declOf(entryPoint).type].span;
  const IoAttributes& io = module.function(entryPoint).returnIo;
  addStageValues(module, {DeclId::None, module.infoOf(entryPoint).type, io, span}, outputs);
  return outputs;
}

Vec<GlobalId> staticallyAccessed(const Module& module, Slice<const GlobalId> roots) {
  Column<GlobalId, bool> isReached(module.tree.globals.size());
  for (const GlobalId root : roots) isReached[root] = true;
  // Backwards, every user comes before what it uses.
  for (u32 i = module.order.size(); i-- > 0;) {
    if (!isReached[module.order[i]]) continue;
    for (const ExprId use : module.globals[module.order[i]].uses) isReached[module.globalNamedBy(use)] = true;
  }
  Vec<GlobalId> reached;
  reached.reserve(module.order.size());
  for (const GlobalId global : module.order) {
    if (isReached[global]) reached.push(global);
  }
  return reached;
}

}  // namespace umber
