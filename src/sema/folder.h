// Applies the evaluator to checked expressions. The checker runs it over const-expressions, and
// pipeline creation runs it again, with a column of its own, once overrides have values.
#pragma once

#include "lang/evaluator.h"
#include "sema/module.h"

namespace umber {

class Folder {
 public:
  Folder(const Module& module, const Column<ExprId, const Constant*>& values, Diagnostics& diagnostics)
      : module_(module),
        values_(values),
        diagnostics_(diagnostics),
        evaluator_(module.types, module.options.available) {}

  // The value of an operation on known operands. Null if this reports why it has none, or if an
  // operand has none.
  const Constant* evaluate(ExprId id);
  // The automatic conversion of an expression's value. Null if this reports that it does not fit.
  const Constant* convert(ExprId id, const Constant* value, TypeId type);

  // The rules on whichever operands are known, for an Index or a built-in that is not evaluated as
  // a whole, and for the Name of an array or buffer type. False if it reports an error.
  bool checkOperands(ExprId id);
  // The rules on an entry point's @workgroup_size and @subgroup_size, as far as they are known.
  void checkDispatchSizes(const FunctionInfo& function);

 private:
  // Gathers the operands of a Call, Unary or Binary, and says whether all are known.
  bool gatherOperands(const Expr& expr);
  // Counts the cost of an evaluation. False once the limit has been reported.
  bool spend(ExprId id, bool isFunction);
  bool checkIndex(const Expr& expr);
  bool checkTypeSize(const Expr& expr);
  void reportEvaluationError(ExprId id);
  void noteConstants(Diagnostic& diagnostic, ExprId root) const;

  const Module& module_;
  const Column<ExprId, const Constant*>& values_;
  Diagnostics& diagnostics_;
  Evaluator evaluator_;
  Vec<Operand> operands_;
  u32 steps_ = 0;
};

// The right operand of `guard` is not evaluated when its left one is `left`.
inline bool shortCircuits(const Expr& guard, const Constant* left) {
  return left && left->asBool() == (guard.op == Builtin::LogicalOr);
}

}  // namespace umber
