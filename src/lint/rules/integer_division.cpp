// `f32(i / n)` and `x * (1 / 2)` drop the fraction before there is a float to hold it.
#include "lint/linter.h"

namespace umber::lint {
namespace {

class DivisionChecker {
 public:
  explicit DivisionChecker(Linter& lint) : lint_(lint), tree_(lint.tree) {
    for (const ExprId id : lint.binaries()) {
      // Whoever also takes `i % n` wants the whole number `i / n`, such as a row.
      if (tree_[id].op == Builtin::Remainder) splits_[keyOf(tree_[id].right())] = 1;
    }
  }

  void check(ExprId id) {
    if (!lint_.isOperation(id, Builtin::Divide) || !isInteger(lint_.typeOf(tree_[id].left()).scalar)) return;
    if (isExact(id)) return;
    // An automatic conversion has overwritten its type.
    if (isFloat(lint_.typeOf(id).scalar)) return report(id, lint_.typeOf(id).scalar, true);
    // A last operand is right before its operation.
    const auto parent = static_cast<ExprId>(index(id) + 1);
    if (index(parent) < tree_.exprs.size() && lint_.module.isCall(parent, CallKind::Constructor) &&
        tree_[parent].arguments().size() == 1 && tree_[parent].arguments()[0] == id &&
        isFloat(lint_.typeOf(parent).scalar) && splits_.get(keyOf(tree_[id].right())) == 0) {
      report(id, lint_.typeOf(parent).scalar, false);
    }
  }

 private:
  u64 keyOf(ExprId divisor) const {
    u32 hash = 0;
    for (const char c : abbreviate(lint_.module.textOf(divisor))) hash = mixHash(hash, c);
    return hash;
  }

  bool isExact(ExprId id) const {
    const Constant* const dividend = lint_.module.values[tree_[id].left()];
    const Constant* const divisor = lint_.module.values[tree_[id].right()];
    if (!dividend || !divisor) return false;
    for (u32 i = 0; i < max(dividend->count, divisor->count); i++) {
      const i64 by = divisor->lanes()[i % divisor->count].i;
      if (by != -1 && dividend->lanes()[i % dividend->count].i % by != 0) return false;
    }
    return true;
  }

  void report(ExprId id, Scalar scalar, bool isAutomatic) {
    const Expr& expr = tree_[id];
    Diagnostic& finding = lint_.report(
        expr.span, "'{}' divides integers, so it loses its fraction before it becomes a float", id);
    if (lint_.isFull()) return;
    finding.fixes.push({"divide floats instead", {}});
    for (const ExprId operand : {expr.left(), expr.right()}) {
      const Span span = tree_[operand].span;
      const Str type = lint_.types.name(withScalar(lint_.typeOf(operand), scalar));
      finding.alsoEdit(Span::at(span.start), format("{}(", type)).alsoEdit(Span::at(span.end), ")");
      // The other is abstract, and follows.
      if (isAutomatic) return;
    }
  }

  Linter& lint_;
  const Tree& tree_;
  IntMap splits_;
};

}  // namespace

void checkIntegerDivision(Linter& lint) {
  DivisionChecker checker(lint);
  for (const ExprId id : lint.binaries()) checker.check(id);
}

}  // namespace umber::lint
