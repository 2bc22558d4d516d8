#include "lower/lowering.h"

namespace umber {

using ir::Value;

// Makes the code for each node that is not a constant. Postorder is WGSL's order of evaluation.
void Lowering::evaluate(ExprId first, ExprId last) {
  for (u32 at = index(first); at <= index(last); at++) {
    const auto id = static_cast<ExprId>(at);
    const Expr& expr = tree_[id];
    if (expr.kind == ExprKind::Guard) {
      if (!beginRightOperand(expr)) at = index(expr.right());
      continue;
    }
    const ExprInfo& info = exprs_[id];
    if (info.phase != Phase::Runtime || !info.isValueOrView()) continue;

    // An assignment loads its own target, and a texture or a sampler stays a variable.
    const Lowered result = lowerNode(id);
    const bool loads = info.has(ExprFlag::Loaded) && !info.has(ExprFlag::Stored) &&
                       places_[result.place()].space != Space::Handle;
    results_[at] = loads ? applyLoadRule(result.place(), id) : result;
  }
}

// False if no code is made for it.
UMBER_COLD bool Lowering::beginRightOperand(const Expr& guard) {
  if (constantOf(guard.right()) || exprs_[guard.right()].phase != Phase::Runtime) return false;
  const Value left = valueOf(guard.left());
  build_.mark(Op::If, guard.op == Builtin::LogicalAnd ? left : build_.add(Op::Not, kBool, left));
  return true;
}

Value Lowering::applyLoadRule(PlaceId place, ExprId view) {
  const ExprInfo& info = exprs_[view];
  const Value loaded = load(place);
  return info.category == Category::SwizzleView ? swizzled(loaded, module_.swizzleOf(view), info.type)
                                                : loaded;
}

UMBER_HOT Value Lowering::evaluateToValue(ExprId root) {
  if (!constantOf(root)) evaluate(root);
  return operand(root);
}

UMBER_NOINLINE Value Lowering::valueOf(ExprId id) {
  if (const Constant* constant = constantOf(id)) {
    const Value value = build_.constant(constant);
    return options_.debug ? namedConstant(id, value) : value;
  }
  const Lowered result = results_[index(id)];
  return result.isPlace() ? load(result.place()) : result.value();
}

UMBER_INLINE Lowered Lowering::lowerNode(ExprId id) {
  const Expr& expr = tree_[id];
  const ExprInfo& info = exprs_[id];
  switch (expr.kind) {
    case ExprKind::Name: {
      const DeclId decl = module_.declNamedBy(id);
      if (exists(module_.decls[decl].global)) {
        const PlaceId variable = globalVariable(decl);
        return types_[info.type].kind == TypeKind::Buffer ? wholeBuffer(variable) : variable;
      }
      Binding& binding = bindings_[decl];
      if (!info.has(ExprFlag::Loaded) || info.has(ExprFlag::Stored)) binding.writes++;
      return binding.lowered;
    }
    case ExprKind::AddressOf:
    case ExprKind::Deref: return results_[index(expr.left())];
    case ExprKind::Member: return lowerMember(id);
    case ExprKind::Index: return lowerIndex(expr, info.type);
    case ExprKind::Unary: return build_.add(opOf(expr.op), info.type, valueOf(expr.left()));
    case ExprKind::Binary: return lowerBinary(expr, info.type);
    case ExprKind::ShortCircuit: {
      const Value right = valueOf(expr.right());
      return build_.add(Op::EndIf, kBool, right, build_.scalar(kBool, expr.op == Builtin::LogicalOr ? 1 : 0));
    }
    case ExprKind::Call:
      if (info.callKind == CallKind::Builtin) {
        if (options_.debug) markCall(id);
        return lowerBuiltin(module_.overloadOf(id), expr.arguments(), info.type);
      }
      if (info.callKind == CallKind::Function)
        return lowerCall(module_.functionCalledBy(id), expr.arguments(), info.type);
      return lowerConstructor(info.type, expr.arguments());
    default: return Value::None;
  }
}

UMBER_HOT Lowered Lowering::lowerMember(ExprId id) {
  const Expr& expr = tree_[id];
  const ExprInfo& info = exprs_[id];
  const Lowered base = results_[index(expr.left())];
  const TypeId baseType = base.isPlace() ? places_[base.place()].type : typeOf(expr.left());
  if (types_[baseType].kind == TypeKind::Struct) {
    if (base.isPlace()) return memberOf(base.place(), module_.memberOf(id));
    return build_.extract(info.type, base.value(), module_.memberOf(id));
  }
  if (info.category == Category::SwizzleView) return base;
  if (info.category == Category::Reference) return partOf(base.place(), module_.swizzleOf(id)[0]);
  return swizzled(operand(expr.left()), module_.swizzleOf(id), info.type);
}

Lowered Lowering::lowerIndex(const Expr& expr, TypeId type) {
  const Constant* constantBase = constantOf(expr.left());
  Lowered base = constantBase ? Value::None : results_[index(expr.left())];
  if (!base.isPlace()) {
    const TypeId baseType = typeOf(expr.left());
    if (const Constant* position = constantOf(expr.right())) {
      return build_.extract(type, valueOf(expr.left()), static_cast<u32>(position->asInteger()));
    }
    if (types_[baseType].kind == TypeKind::Vector) {
      const Value vector = valueOf(expr.left());
      return build_.add(Op::ExtractDynamic, type, vector, indexInto(baseType, PlaceId::None, expr.right()));
    }
    base = constantBase ? constantTable(baseType, valueOf(expr.left())) : spill(baseType, base.value());
  }

  const ExprInfo& left = exprs_[expr.left()];
  if (left.category != Category::SwizzleView) {
    return elementOf(base.place(), indexInto(places_[base.place()].type, base.place(), expr.right()));
  }
  double components[4] = {};
  const Swizzle swizzle = module_.swizzleOf(expr.left());
  for (u32 i = 0; i < swizzle.size; i++) components[i] = swizzle[i];
  const Value position = indexInto(left.type, PlaceId::None, expr.right());
  const Value table = build_.vector(vectorType(Scalar::U32, swizzle.size), components);
  return elementOf(base.place(), build_.add(Op::ExtractDynamic, kU32, table, position));
}

UMBER_HOT Value Lowering::swizzled(Value vector, Swizzle swizzle, TypeId type) {
  const u32 positions[] = {swizzle[0], swizzle[1], swizzle[2], swizzle[3]};
  return build_.pick(type, vector, {positions, swizzle.size});
}

UMBER_HOT Value Lowering::lowerConstructor(TypeId id, Slice<const ExprId> arguments) {
  const Type& type = types_[id];
  if (type.hasLanes() && arguments.size() == 1) {
    const TypeId from = typeOf(arguments[0]);
    const Value value = valueOf(arguments[0]);
    return types_[from].rows == type.rows ? convert(id, from, value) : build_.splat(id, value);
  }

  const bool groupsColumns = type.kind == TypeKind::Matrix && arguments.size() != type.columns;
  const u32 first = parts_.size();
  u32 column = first;
  for (const ExprId argument : arguments) {
    const Value part = operand(argument);
    parts_.push(part);
    if (groupsColumns && parts_.size() - column == type.rows) {
      const Value vector = construct(type.element, column++);
      parts_.push(vector);
    }
  }
  return construct(id, first);
}

// Takes its parts off the stack.
UMBER_NOINLINE Value Lowering::construct(TypeId type, u32 firstPart) {
  const Value result = build_.add(Op::Construct, type, parts_.slice().from(firstPart));
  parts_.truncate(firstPart);
  return result;
}

}  // namespace umber
