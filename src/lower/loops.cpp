// A driver may assume that every loop ends, and delete a bounds check that this seems to make needless.
// So a loop that is not plainly finite also counts its iterations, up to a number that no run reaches.
#include "lower/lowering.h"

namespace umber {

using ir::Value;

void Lowering::lowerLoop(const Stmt& stmt) {
  const bool repeats = module_.behaviors[stmt.body].hasAny({Behavior::Next, Behavior::Continue});
  const bool mustEnd = repeats && options_.boundsChecks && options_.finiteLoops;
  const DeclId counter = finiteCounterOf(stmt);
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

// The variable of `for (var i = a; i < b; i++)` and the like, if the loop ends provided that nothing
// but its update changes that variable.
DeclId Lowering::finiteCounterOf(const Stmt& loop) const {
  if (loop.kind != StmtKind::For || !exists(loop.init()) || !exists(loop.value) || !exists(loop.other) ||
      tree_[loop.init()].kind != StmtKind::Declare) {
    return DeclId::None;
  }
  const DeclId counter = tree_[loop.init()].decl();
  const TypeId type = module_.decls[counter].type;
  const Expr& condition = tree_[loop.value];
  if ((type != kI32 && type != kU32) || condition.kind != ExprKind::Binary ||
      !names(condition.left(), counter)) {
    return DeclId::None;
  }

  const i64 step = stepOf(tree_[loop.other], counter);
  const Builtin strict = step > 0 ? Builtin::Less : Builtin::Greater;
  const Builtin inclusive = step > 0 ? Builtin::LessEqual : Builtin::GreaterEqual;
  if (step == 0 || (condition.op != strict && condition.op != inclusive)) return DeclId::None;
  // Single steps meet any strict bound before they wrap.
  if (condition.op == strict && (step == 1 || step == -1)) return counter;
  const Constant* bound = constantOf(condition.right());
  if (!bound) return DeclId::None;
  const i64 past = bound->asInteger() + step;
  const bool wraps = type == kI32 ? past != static_cast<i32>(past) : past != static_cast<u32>(past);
  return wraps ? DeclId::None : counter;
}

// What a statement adds to `counter`, or zero if that is not a known constant.
i64 Lowering::stepOf(const Stmt& update, DeclId counter) const {
  const bool assigns = update.kind == StmtKind::Assign || update.kind == StmtKind::Compound;
  const bool counts = update.kind == StmtKind::Increment || update.kind == StmtKind::Decrement;
  if (!(assigns || counts) || !names(update.target(), counter)) return 0;
  if (counts) return update.kind == StmtKind::Increment ? 1 : -1;
  const Expr& sum = tree_[update.value];
  if (sum.kind != ExprKind::Binary || !names(sum.left(), counter) || !constantOf(sum.right())) return 0;
  const i64 amount = constantOf(sum.right())->asInteger();
  if (sum.op == Builtin::Subtract) return -amount;
  return sum.op == Builtin::Add ? amount : 0;
}

bool Lowering::names(ExprId id, DeclId decl) const {
  return tree_[id].kind == ExprKind::Name && module_.declNamedBy(id) == decl;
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
