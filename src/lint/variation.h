// How each value differs between the invocations of a workgroup, as far as arithmetic on their ids shows it.
// It is an estimate, for telling one invocation's element of an array from another's.
#pragma once

#include "lint/linter.h"

namespace umber::lint {

// The components of local_invocation_id that a value varies with.
enum class Axis : u8 { X, Y, Z };
using Axes = EnumSet<Axis, u8>;

class Variation {
 public:
  explicit Variation(const Linter& lint);

  Axes of(ExprId id) const { return exprs_[id].axes; }
  // It is the invocation's own number along its axes, so any other number is another invocation's.
  bool isInvocationId(ExprId id) const { return exprs_[id].isId; }

 private:
  struct Value {
    Axes axes;
    bool isId;
  };

  void addFunction(GlobalId id);
  void addStatements(StmtId first);
  Value evaluate(ExprId root);
  Value valueOf(ExprId id);
  Value valueOfCall(ExprId id);

  const Linter& lint_;
  const Module& module_;
  const Tree& tree_;
  Column<ExprId, Value> exprs_;
  Column<DeclId, Value> decls_;
};

}  // namespace umber::lint
