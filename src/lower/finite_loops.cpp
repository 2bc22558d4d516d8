#include "lower/finite_loops.h"

#include "sema/update.h"

namespace umber {
namespace {

// What a loop's update does to its counter, while that is positive.
struct Step {
  enum class Kind : u8 { Unknown, Add, Multiply, Divide } kind = Kind::Unknown;
  i64 amount = 0;
};

Step stepOf(const Specialization& specialization, Update update) {
  using enum Step::Kind;
  const Constant* const operand = specialization.values[update.operand];
  if (!update.isFound || (exists(update.operand) && !operand)) return {};
  const i64 amount = operand ? operand->asInteger() : 1;
  switch (update.op) {
    case Builtin::Add: return {Add, amount};
    case Builtin::Subtract: return {Add, -amount};
    case Builtin::Multiply: return {Multiply, amount};
    case Builtin::Divide: return {Divide, amount};
    case Builtin::ShiftLeft: return {Multiply, i64{1} << amount};
    case Builtin::ShiftRight: return {Divide, i64{1} << amount};
    default: return {};
  }
}

}  // namespace

DeclId finiteCounterOf(const Specialization& specialization, const Stmt& loop) {
  using enum Step::Kind;
  const Module& module = *specialization.module;
  const Tree& tree = module.tree;
  if (loop.kind != StmtKind::For || !exists(loop.init()) || !exists(loop.value) || !exists(loop.other) ||
      tree[loop.init()].kind != StmtKind::Declare) {
    return DeclId::None;
  }
  const DeclId counter = tree[loop.init()].decl();
  const TypeId type = module.decls[counter].type;
  const Expr& condition = tree[loop.value];
  if ((type != kI32 && type != kU32) || condition.kind != ExprKind::Binary ||
      !module.names(condition.left(), counter)) {
    return DeclId::None;
  }

  const auto [kind, amount] = stepOf(specialization, updateOf(module, tree[loop.other], counter));
  if (kind == Add ? amount == 0 : amount < 2) return DeclId::None;
  const bool rises = kind != Divide && amount > 0;
  const bool isStrict = condition.op == (rises ? Builtin::Less : Builtin::Greater);
  if (!isStrict && condition.op != (rises ? Builtin::LessEqual : Builtin::GreaterEqual)) return DeclId::None;
  // Single steps meet any strict bound before they wrap.
  if (isStrict && (amount == 1 || amount == -1)) return counter;

  const Constant* const limit = specialization.values[condition.right()];
  if (!limit) return DeclId::None;
  const i64 bound = limit->asInteger();
  const i64 least = type == kI32 ? INT32_MIN : 0;
  const i64 most = type == kI32 ? INT32_MAX : UINT32_MAX;
  const Constant* const start = specialization.values[tree[counter].initializer];
  // A product or a quotient moves only while the counter is positive.
  const bool ends = kind == Add        ? bound + amount >= least && bound + amount <= most
                    : kind == Multiply ? start && start->asInteger() > 0 && bound <= most / amount
                                       : bound >= (isStrict ? 0 : 1);
  return ends ? counter : DeclId::None;
}

}  // namespace umber
