// Workgroup variables start as zero. The invocations share the stores, and then wait for each other.
#include "lower/lowering.h"

namespace umber {

using ir::Value;

// A member, or every element of an array.
struct Lowering::PathStep {
  u32 member;
  u32 length;  // Zero for a member.
};

UMBER_COLD void Lowering::zeroWorkgroupMemory(GlobalId entryPoint) {
  Vec<PathStep> path;
  Vec<GlobalId> pending;
  pending.push(entryPoint);
  while (!pending.empty()) {
    const GlobalId global = pending.pop();
    const DeclId decl = tree_[global].decl;
    if (tree_[decl].kind == DeclKind::Var) zeroParts(globalVariable(decl), module_.decls[decl].type, path, 1);
    steps_ += module_.globals[global].uses.size();
    for (const ExprId use : module_.globals[global].uses) {
      const GlobalId used = module_.globalNamedBy(use);
      if (!needs_[used].has(Need::ZeroedWorkgroupMemory) || zeroedBy_[used] == entryPoint) continue;
      zeroedBy_[used] = entryPoint;
      pending.push(used);
    }
  }
  build_.mark(Op::WorkgroupBarrier);
}

// `path` leads from `variable` to `copies` parts of `type`.
UMBER_COLD void Lowering::zeroParts(PlaceId variable, TypeId type, Vec<PathStep>& path, u32 copies) {
  if (isOverLimit()) return;
  const TypeKind kind = types_[type].kind;
  if (kind == TypeKind::Array || kind == TypeKind::Buffer) {
    const u32 length = path.push({0, build_.program.lengthOf(type)}).length;
    zeroParts(variable, build_.program.partType(type, 0), path, copies * length);
    path.pop();
    return;
  }
  if (types_[type].is(Trait::HasArray)) {
    for (u32 i = 0; i < types_.members(type).size(); i++) {
      path.push({i, 0});
      zeroParts(variable, types_.members(type)[i].type, path, copies);
      path.pop();
    }
    return;
  }

  const u32 placesBefore = places_.size();
  const u32* size = entryPoint_->workgroupSize;
  const u32 invocations = size[0] * size[1] * size[2];
  Value copy = readBuiltin(BuiltinValue::LocalInvocationIndex, kU32);
  CountedLoop loop{};
  if (copies > invocations) {
    loop = beginCountedLoop(copy, copies);
    copy = loop.index;
  } else {
    build_.mark(Op::If, build_.compare(Op::Less, kU32, copy, build_.unsignedInt(copies)));
  }

  PlaceId part = variable;
  u32 copiesWithin = copies;
  for (const PathStep step : path) {
    if (step.length == 0) {
      part = memberOf(part, step.member);
      continue;
    }
    copiesWithin /= step.length;
    Value position = copy;
    if (copiesWithin > 1) {
      position = build_.withConstant(Op::Divide, copy, copiesWithin);
      copy = build_.withConstant(Op::Remainder, copy, copiesWithin);
    } else {
      copy = build_.unsignedInt(0);
    }
    part = elementOf(part, position);
  }
  store(part, build_.zero(kind == TypeKind::Atomic ? types_[type].element : type));

  if (copies > invocations) {
    endCountedLoop(loop, invocations);
  } else {
    build_.mark(Op::EndIf);
  }
  places_.elements().truncate(placesBefore);
}

}  // namespace umber
