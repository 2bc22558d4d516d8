// A driver may assume that every loop ends, and delete a bounds check that this seems to make needless.
// So a loop that is not plainly finite also counts its iterations, up to a number that no run reaches.
#include "lower/finite_loops.h"
#include "lower/lowering.h"

namespace umber {

using ir::Value;

void Lowering::lowerLoop(const Stmt& stmt) {
  const bool repeats = module_.behaviors[stmt.body].hasAny({Behavior::Next, Behavior::Continue});
  const bool mustEnd = repeats && options_.boundsChecks && options_.finiteLoops;
  const DeclId counter = finiteCounterOf(specialization_, stmt);
  const Value turns = mustEnd && !exists(counter) ? declareTurns() : Value::None;
  if (stmt.kind == StmtKind::For && exists(stmt.init())) lowerStatement(tree_[stmt.init()]);
  const u32 writesBefore = bindings_[counter].writes;
  const u32 reservedStore = build_.reserveStore();

  build_.mark(Op::Loop);
  if (exists(stmt.value)) {
    markLine(tree_[stmt.value].span);
    build_.mark(Op::While, evaluateToValue(stmt.value));
  }
  if (exists(turns)) takeTurn(turns);
  lowerBlock(tree_[stmt.body]);
  const bool isFinite = exists(turns) || (exists(counter) && bindings_[counter].writes == writesBefore);

  build_.mark(Op::Continuing);
  // If nothing continues, the body may have stopped before declarations that the rest would use.
  if (!repeats || isOverLimit()) return build_.mark(Op::EndLoop, build_.scalar(kBool, 1));
  Value ends = exists(stmt.other) ? lowerContinuing(tree_[stmt.other]) : Value::None;
  if (mustEnd && !isFinite) {
    const PlaceId count = newLocal(kTurnCount);
    build_.fillStore(reservedStore, kTurnCount, build_.zero(kTurnCount), places_[count].variable);
    const Value isExhausted = countIteration(count);
    ends = exists(ends) ? build_.add(Op::Or, kBool, ends, isExhausted) : isExhausted;
  }
  build_.mark(Op::EndLoop, ends);
}

// A `continuing` block or a `for` loop's update. Gives the condition of its `break if`, if it has one.
Value Lowering::lowerContinuing(const Stmt& stmt) {
  lowerStatement(stmt);
  if (stmt.kind != StmtKind::Block || isOverLimit()) return Value::None;
  for (StmtId id = stmt.body; exists(id); id = tree_[id].next) {
    if (tree_[id].kind == StmtKind::BreakIf) return evaluateToValue(tree_[id].value);
  }
  return Value::None;
}

// Steps a 64-bit counter, and says whether it has run out.
Value Lowering::countIteration(PlaceId counter) {
  const Value zero = build_.unsignedInt(0);
  const Value one = build_.unsignedInt(1);
  const Value count = load(counter);
  const Value low = build_.add(Op::Add, kU32, build_.extract(kU32, count, 0), one);
  const Value carry = build_.add(Op::Select, kU32, build_.compare(Op::Equal, kU32, low, zero), one, zero);
  const Value high = build_.add(Op::Add, kU32, build_.extract(kU32, count, 1), carry);
  store(counter, build_.add(Op::Construct, kTurnCount, low, high));
  return build_.compare(Op::Equal, kU32, high, build_.unsignedInt(~0U));
}

UMBER_COLD Lowering::CountedLoop Lowering::beginCountedLoop(Value start, u32 stop) {
  const PlaceId counter = spill(kU32, start);
  build_.mark(Op::Loop);
  const Value position = load(counter);
  build_.mark(Op::While, build_.compare(Op::Less, kU32, position, build_.unsignedInt(stop)));
  return {counter, position};
}

UMBER_COLD void Lowering::endCountedLoop(CountedLoop loop, u32 step) {
  build_.mark(Op::Continuing);
  store(loop.counter, build_.withConstant(Op::Add, loop.index, step));
  build_.mark(Op::EndLoop);
}

}  // namespace umber
