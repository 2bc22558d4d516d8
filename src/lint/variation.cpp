#include "lint/variation.h"

namespace umber::lint {

Variation::Variation(const Linter& lint)
    : lint_(lint),
      module_(lint.module),
      tree_(lint.tree),
      exprs_(tree_.exprs.size()),
      decls_(tree_.decls.size()) {
  // Callers first, so that parameters have their arguments.
  for (u32 i = module_.order.size(); i-- > 0;) {
    const GlobalId id = module_.order[i];
    if (module_.globals[id].function && lint.isWhole(id)) addFunction(id);
  }
}

void Variation::addFunction(GlobalId id) {
  const FunctionInfo& function = module_.function(id);
  Axes used;
  for (const Axis axis : {Axis::X, Axis::Y, Axis::Z}) {
    const ExprId size = function.workgroupSize[index(axis)];
    if (exists(size) && (!module_.values[size] || module_.values[size]->asInteger() > 1)) used.add(axis);
  }
  for (u32 i = 0; i < function.parameterIo.size(); i++) {
    using enum BuiltinValue;
    const BuiltinValue builtin = function.parameterIo[i].builtin;
    const bool isLocal = builtin == LocalInvocationId || builtin == LocalInvocationIndex;
    if (isLocal || builtin == GlobalInvocationId) decls_[tree_[id].children[i]] = {used, isLocal};
  }
  addStatements(tree_[id].body);
}

void Variation::addStatements(StmtId first) {
  for (StmtId id = first; exists(id); id = tree_[id].next) {
    // A chain of `else if` is followed in a loop, because it can be as long as the source.
    for (StmtId clause = id; exists(clause); clause = tree_[clause].other) {
      const Stmt& stmt = tree_[clause];
      if (stmt.kind == StmtKind::For) addStatements(stmt.init());
      const Value value = evaluate(stmt.value);
      if (stmt.kind == StmtKind::Declare) {
        decls_[stmt.decl()] = evaluate(tree_[stmt.decl()].initializer);
        decls_[stmt.decl()].isId &= lint_.useOf(stmt.decl()).writes == 0;
      } else if (stmt.kind == StmtKind::Assign || stmt.kind == StmtKind::Compound) {
        evaluate(stmt.target());
        const DeclId root = module_.exprs[stmt.target()].root;
        if (isPerInvocation(module_.decls[root].space)) decls_[root].axes.add(value.axes);
      }
      addStatements(stmt.body);
    }
  }
}

Variation::Value Variation::evaluate(ExprId root) {
  if (!exists(root)) return {};
  for (const ExprId id : tree_.subtree(root)) exprs_[id] = valueOf(id);
  return exprs_[root];
}

Variation::Value Variation::valueOf(ExprId id) {
  const Expr& expr = tree_[id];
  switch (expr.kind) {
    case ExprKind::Name: return decls_[module_.declNamedBy(id)];
    case ExprKind::Member: {
      const Value base = exprs_[expr.left()];
      const bool isComponentOfId = lint_.typeOf(expr.left()).rows == 3 && lint_.typeOf(id).rows == 1 &&
                                   tree_[lint_.named(expr.left())].kind == DeclKind::Parameter;
      if (!isComponentOfId) return {base.axes, false};
      return {base.axes & static_cast<Axis>(module_.swizzleOf(id)[0]), base.isId};
    }
    case ExprKind::Call: return valueOfCall(id);
    case ExprKind::AddressOf:
    case ExprKind::Deref:
    case ExprKind::Unary:
    case ExprKind::Guard: return {of(expr.left()), false};
    case ExprKind::Index:
    case ExprKind::Binary:
    case ExprKind::ShortCircuit: return {of(expr.left()) | of(expr.right()), false};
    default: return {};
  }
}

Variation::Value Variation::valueOfCall(ExprId id) {
  const Slice<const ExprId> arguments = tree_[id].arguments();
  if (module_.isCall(id, CallKind::Constructor) && arguments.size() == 1) return exprs_[arguments[0]];
  Axes axes;
  for (u32 i = 0; i < arguments.size(); i++) {
    axes.add(of(arguments[i]));
    if (!module_.isCall(id, CallKind::Function)) continue;
    Value& parameter = decls_[tree_[module_.functionCalledBy(id)].children[i]];
    parameter = {parameter.axes | of(arguments[i]), isInvocationId(arguments[i])};
  }
  // An atomic operation gives each invocation something else.
  const bool isAtomic =
      module_.isCall(id, CallKind::Builtin) && infoOf(module_.builtinCalledBy(id)).writesPointer;
  return {isAtomic ? Axes(Axis::X, Axis::Y, Axis::Z) : axes, false};
}

}  // namespace umber::lint
