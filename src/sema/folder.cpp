#include "sema/folder.h"

namespace umber {

UMBER_HOT bool Folder::gatherOperands(const Expr& expr) {
  ExprId sides[2];
  const Slice<const ExprId> ids = expr.operands(sides);
  operands_.clear();
  Operand* out = operands_.extend(ids.size());
  bool allKnown = true;
  for (const ExprId id : ids) {
    *out++ = {module_.exprs[id].type, module_.exprs[id].phase, values_[id]};
    allKnown &= values_[id] != nullptr;
  }
  return allKnown;
}

const Constant* Folder::evaluate(ExprId id) {
  const Expr& expr = module_.tree[id];
  const ExprInfo& info = module_.exprs[id];
  const Constant* left = values_[expr.left()];
  switch (expr.kind) {
    case ExprKind::Guard: return left;
    case ExprKind::ShortCircuit: return !left || shortCircuits(expr, left) ? left : values_[expr.right()];
    case ExprKind::Member:
      if (!left) return nullptr;
      if (module_.types[left->type].kind == TypeKind::Vector)
        return evaluator_.swizzle(left, module_.swizzleOf(id));
      return elementOf(module_.types, left, module_.memberOf(id));
    case ExprKind::Index:
      if (!checkIndex(expr) || !left || !values_[expr.right()]) return nullptr;
      return elementOf(module_.types, left, static_cast<u32>(values_[expr.right()]->asInteger()));
    case ExprKind::Unary:
      // WGSL has no negative literals, so this is common.
      if (left && left->type == kAbstractFloat) return makeScalar(kAbstractFloat, {.f = -left->asFloat()});
      break;
    default: break;
  }
  if (!gatherOperands(expr)) return nullptr;
  const bool constructs = expr.kind == ExprKind::Call && info.callKind == CallKind::Constructor;
  if (!spend(id, expr.kind == ExprKind::Call && !constructs)) return nullptr;
  const Constant* value = constructs ? evaluator_.construct(info.type, operands_)
                                     : evaluator_.call(module_.overloadOf(id), info.type, operands_);
  if (!value) reportEvaluationError(id);
  return value;
}

bool Folder::spend(ExprId id, bool isFunction) {
  // Functions such as `pow` sum long series, and each component of a matrix product is a dot product.
  constexpr u32 kFunctionSteps = 100;
  constexpr u32 kMatrixSteps = 8;
  if (steps_ > limits::kEvaluationSteps) return false;
  const Type& result = module_.types[module_.exprs[id].type];
  const bool isMatrixOperator = result.kind == TypeKind::Matrix && module_.tree[id].kind == ExprKind::Binary;
  steps_ += result.laneCount() * (isFunction ? kFunctionSteps : isMatrixOperator ? kMatrixSteps : 1);
  if (steps_ <= limits::kEvaluationSteps) return true;
  diagnostics_.error(Code::LimitExceeded, module_.tree[id].span,
                     "the shader's constants take more than {} steps to evaluate", limits::kEvaluationSteps);
  return false;
}

UMBER_COLD const Constant* Folder::convert(ExprId id, const Constant* value, TypeId type) {
  const Constant* converted = evaluator_.convert(value, type);
  if (!converted) [[unlikely]] {
    noteConstants(diagnostics_.report(Severity::Error, evaluator_.error().code, module_.tree[id].span,
                                      evaluator_.error().message),
                  id);
  }
  return converted;
}

UMBER_COLD bool Folder::checkOperands(ExprId id) {
  const Expr& expr = module_.tree[id];
  if (expr.kind == ExprKind::Index) return checkIndex(expr);
  if (isName(expr.kind)) return checkTypeSize(expr);
  gatherOperands(expr);
  // The rules for a view need the size of the buffer.
  if (const Type& first = module_.types[operands_[0].type]; first.kind == TypeKind::Pointer) {
    const Type& buffer = module_.types[first.element];
    if (buffer.sizing == Sizing::Override) operands_[0].value = values_[static_cast<ExprId>(buffer.count)];
  }
  if (evaluator_.checkArguments(module_.overloadOf(id), module_.exprs[id].type, operands_)) return true;
  reportEvaluationError(id);
  return false;
}

UMBER_COLD bool Folder::checkIndex(const Expr& expr) {
  if (!values_[expr.right()]) return true;
  const i64 position = values_[expr.right()]->asInteger();
  const TypeId indexed = module_.accessedType(expr.left());
  const Type& type = module_.types[indexed];
  i64 count = type.sizing == Sizing::Fixed ? type.count : 0;  // Zero where it is not known.
  if (type.sizing == Sizing::Override) {
    const Constant* size = values_[static_cast<ExprId>(type.count)];
    count = size ? size->asInteger() : 0;
  }
  if (position >= 0 && (count <= 0 || position < count)) return true;
  Diagnostic& diagnostic =
      diagnostics_.error(Code::IndexOutOfBounds, module_.tree[expr.right()].span,
                         count > 0 ? "index {} is out of bounds for '{}', whose indices run from 0 to {}"
                                   : "index {} is out of bounds for '{}', whose indices start at 0",
                         position, module_.types.name(indexed), count - 1);
  noteConstants(diagnostic, expr.right());
  return false;
}

// #array-types, #buffer-types
UMBER_COLD bool Folder::checkTypeSize(const Expr& expr) {
  const ExprId id = expr.arguments().back();
  if (!values_[id]) return true;
  const i64 size = values_[id]->asInteger();
  const Span span = module_.tree[id].span;
  const bool isBuffer = expr.name() == kTypeNames.symbolOf(TypeName::Buffer);
  const i64 unit = !isBuffer ? 1 : module_.enabled.has(Extension::F16) ? 2 : 4;
  if (size > 0 && size % unit == 0) return true;
  diagnostics_.error(Code::InvalidArraySize, span,
                     isBuffer ? "a buffer's size is {}, but must be a positive multiple of {}"
                              : "an array's element count is {}, but must be at least {}",
                     size, unit);
  return false;
}

// #workgroup-size-attr, #subgroup-size-attr
UMBER_COLD void Folder::checkDispatchSizes(const FunctionInfo& function) {
  constexpr u64 kMostInvocations = 0xffff'ffff;
  u64 invocations = 1;
  for (const ExprId id : function.workgroupSize) {
    if (!values_[id]) continue;
    const i64 size = values_[id]->asInteger();
    const Span span = module_.tree[id].span;
    if (size <= 0) {
      diagnostics_.error(Code::InvalidAttribute, span,
                         "a size in '@workgroup_size' is {}, but must be at least {}", size, i64{1});
    } else if ((invocations *= size) > kMostInvocations) {
      diagnostics_.error(Code::InvalidAttribute, span, "a workgroup cannot have more than {} invocations",
                         kMostInvocations);
      break;
    }
  }
  if (const Constant* size = values_[function.subgroupSize]; size && !isPowerOfTwo(size->asInteger())) {
    diagnostics_.error(Code::InvalidAttribute, module_.tree[function.subgroupSize].span,
                       "the subgroup size is {}, but must be a power of two", size->asInteger());
  }
}

UMBER_COLD void Folder::reportEvaluationError(ExprId id) {
  const EvaluationError& error = evaluator_.error();
  ExprId sides[2];
  const ExprId culprit = error.operand == EvaluationError::kWholeExpression
                             ? id
                             : module_.tree[id].operands(sides)[error.operand];
  noteConstants(diagnostics_.report(Severity::Error, error.code, module_.tree[culprit].span, error.message),
                id);
}

// A message shows values. These notes tie them to the names that were written.
UMBER_COLD void Folder::noteConstants(Diagnostic& diagnostic, ExprId root) const {
  constexpr u32 kMostNotes = 4;
  if (diagnostics_.isFull()) return;
  for (const ExprId id : module_.tree.subtree(root)) {
    const Constant* const value = values_[id];
    if (module_.tree[id].kind != ExprKind::Name || !value || !module_.types[value->type].isScalarOrVector()) {
      continue;
    }
    const DeclId decl = module_.declNamedBy(id);
    const Span span = module_.tree[decl].nameSpan;
    bool isNew = diagnostic.notes.size() < kMostNotes;
    for (const Note& note : diagnostic.notes) isNew &= note.span.start != span.start;
    if (isNew) {
      diagnostic.note(span, "'{}' is {}", module_.briefNameOf(decl), describe(module_.types, value));
    }
  }
}

}  // namespace umber
