// A shuffle may name an invocation that the subgroup does not have, and drivers differ in what they
// read then. Here an id stops at the last invocation, and a distance or a mask that leaves gives zero.
#include "lower/lowering.h"

namespace umber {

using ir::Value;

// Only an entry point has inputs, so it leaves these two where its callees can read them.
UMBER_COLD void Lowering::saveSubgroupInputs() {
  const Value size = readBuiltin(BuiltinValue::SubgroupSize, kU32);
  store(privateScalar(subgroupSize_, kU32), size);
  const Value invocation = readBuiltin(BuiltinValue::SubgroupInvocationId, kU32);
  store(privateScalar(subgroupInvocation_, kU32), invocation);
}

UMBER_COLD Value Lowering::lowerShuffle(Builtin builtin, TypeId type, Value value, Value amount) {
  const Value size = load(privateScalar(subgroupSize_, kU32));
  const Value shuffled = build_.add(opOf(builtin), type, value, below(kU32, amount, size));
  if (builtin == Builtin::SubgroupShuffle) return shuffled;

  Op toSource = builtin == Builtin::SubgroupShuffleUp ? Op::Subtract : Op::Add;
  if (builtin == Builtin::SubgroupShuffleXor) toSource = Op::Xor;
  const Value self = load(privateScalar(subgroupInvocation_, kU32));
  const Value isInside = build_.compare(Op::Less, kU32, build_.add(toSource, kU32, self, amount), size);
  const Value condition = build_.splat(withScalar(types_[type], Scalar::Bool), isInside);
  return build_.add(Op::Select, type, condition, shuffled, build_.zero(type));
}

}  // namespace umber
