#include "sema/explain/adaptation.h"

namespace umber {
namespace {

// The value of a literal, or of a negated one, if it is a whole number that every numeric type holds exactly.
bool isSmallWholeLiteral(const Module& module, ExprId id, i64& number) {
  constexpr double kLargest = 1 << 24;
  const Expr& expr = module.tree[id];
  const bool isNegated = expr.kind == ExprKind::Unary && expr.op == Builtin::Negate;
  const Constant* const value = module.values[id];
  if (module.tree[isNegated ? expr.left() : id].kind != ExprKind::Literal || !value || value->type == kBool)
    return false;
  const double exact =
      isFloat(module.types[value->type].scalar) ? value->asFloat() : static_cast<double>(value->asInteger());
  if (__builtin_fabs(exact) > kLargest || exact != __builtin_trunc(exact)) return false;
  number = static_cast<i64>(exact);
  return true;
}

Changes changesOfScalar(const Module& module, ExprId id, Scalar from, Scalar to) {
  if (automaticConversions(from).has(to)) return {};
  if (isAbstract(to)) return Change::Impossible;
  if (from == Scalar::Bool || to == Scalar::Bool) return Change::Convert;
  const bool dropsFraction = isFloat(from) && isInteger(to);
  if (i64 number = 0; isSmallWholeLiteral(module, id, number)) {
    return number < 0 && to == Scalar::U32 ? Change::Impossible
           : dropsFraction                 ? Change::DropPoint
                                           : Change::Respell;
  }
  // Whoever wrote 0.5 did not mean 0.
  if (dropsFraction) return module.tree[id].kind == ExprKind::Literal ? Change::Impossible : Change::Truncate;
  return to == Scalar::F32 ? Change::Widen : Change::Convert;
}

// The conversion may belong before a division, or in a declaration that infers its type.
bool mayConvertEarlier(const Module& module, ExprId root) {
  for (const ExprId id : module.tree.subtree(root)) {
    const Expr& expr = module.tree[id];
    if (expr.kind == ExprKind::Binary && expr.op == Builtin::Divide) return true;
    if (expr.kind == ExprKind::Name && hasInferredType(module.tree[module.declNamedBy(id)])) return true;
  }
  return false;
}

}  // namespace

UMBER_NOINLINE Phrase Rewrite::text() const { return format("{}{}{}", prefix, core, suffix); }

Changes changesFor(const Module& module, ExprId id, TypeId from, TypeId to) {
  const TypeTable& types = module.types;
  if (types.converts(from, to)) return {};
  const Type& source = types[from];
  const Type& target = types[to];
  const ExprInfo& info = module.exprs[id];
  if (target.kind == TypeKind::Pointer) {
    const DeclInfo& root = module.decls[info.root];
    const bool hasThatAddress = info.category == Category::Reference &&
                                !info.has(ExprFlag::VectorComponent) && target.element == from &&
                                root.space == target.space && root.access == target.access;
    return hasThatAddress ? Change::TakeAddress : Change::Impossible;
  }
  if (source.kind == TypeKind::Pointer) {
    if (source.element != to) return Change::Impossible;
    return module.tree[id].kind == ExprKind::AddressOf ? Change::DropAddress : Change::Follow;
  }
  if (!source.hasLanes() || source.columns != target.columns ||
      (source.columns > 1 && source.rows != target.rows)) {
    return Change::Impossible;
  }
  if (to == kBool && source.scalar == Scalar::Bool) return Change::Reduce;
  Changes changes = changesOfScalar(module, id, source.scalar, target.scalar);
  if (source.rows > target.rows) changes.add(to == kBool ? Change::Impossible : Change::Swizzle);
  if (source.rows < target.rows) changes.add(source.rows == 1 ? Change::Splat : Change::Pad);
  if (changes.has(Change::Pad) && source.scalar == Scalar::Bool) changes.add(Change::Impossible);
  return changes;
}

u32 costOf(Changes changes) {
  using enum Change;
  struct Cost {
    Changes changes;
    u32 cost;
  };
  constexpr Cost kCosts[] = {{{TakeAddress, Follow, DropAddress, Respell}, 1},
                             {Splat, 2},
                             {Widen, 3},
                             {{Convert, DropPoint}, 4},
                             {{Swizzle, Reduce}, 5},
                             {Pad, 6},
                             {Truncate, 7}};
  u32 total = 0;
  for (const Cost& each : kCosts) total += changes.hasAny(each.changes) ? each.cost : 0;
  return total;
}

bool keepMeaning(const Module& module, ExprId id, Changes changes) {
  using enum Change;
  const Expr& expr = module.tree[id];
  // GLSL's `==` and `!=` on vectors are `all` and `any`. No other comparison has such a custom.
  if (changes.has(Reduce))
    return expr.kind == ExprKind::Binary && (expr.op == Builtin::Equal || expr.op == Builtin::NotEqual);
  if (changes.has(Widen) && mayConvertEarlier(module, id)) return false;
  return !changes.hasAny({DropAddress, Convert, Truncate, Swizzle, Pad});
}

UMBER_NOINLINE u32 endOfArgument(const Module& module, ExprId id) {
  return module.tree.tokens.withParentheses(module.tree[id].span).end;
}

bool isPrimary(const Module& module, ExprId id) {
  using enum ExprKind;
  return !exists(id) || EnumSet<ExprKind>(Literal, Name, Call, Member, Index).has(module.tree[id].kind);
}

bool isRepeatable(const Module& module, ExprId root) {
  for (const ExprId id : module.tree.subtree(root)) {
    if (module.tree[id].kind == ExprKind::Call) return false;
  }
  return isPrimary(module, root);
}

Rewrite rewrite(const Module& module, ExprId id, Str text, TypeId to, Changes changes) {
  using enum Change;
  const Expr& expr = module.tree[id];
  const Type& target = module.types[to];
  Rewrite result{{}, text, {}};
  // `before` is a pattern, for the width of the new type.
  const auto wrap = [&](const char* before, const char* after) {
    result.prefix = format("{}{}", format(before, target.rows), result.prefix);
    result.suffix = format("{}{}", result.suffix, after);
  };
  if (changes.has(TakeAddress)) wrap("&", "");
  if (changes.has(Follow)) {
    // A '*' straight after a '/' would start a comment.
    const Token* const before = module.tree.tokens.before(expr.span.start);
    before->isOperator(Builtin::Divide) || before->kind == Tok::Star ? wrap("(*", ")") : wrap("*", "");
  }
  if (changes.has(DropAddress)) result.core.remove_prefix(1);
  if (changes.has(Reduce))
    wrap(expr.kind == ExprKind::Binary && expr.op == Builtin::NotEqual ? "any(" : "all(", ")");
  if (i64 number = 0; changes.hasAny({Respell, DropPoint}) && isSmallWholeLiteral(module, id, number)) {
    result.core = format(isFloat(target.scalar)         ? "{}.0"
                         : target.scalar == Scalar::U32 ? "{}u"
                                                        : "{}",
                         number);
  }
  if (changes.has(Swizzle)) {
    if (!isPrimary(module, id)) wrap("(", ")");
    wrap("", target.rows == 1 ? ".x" : target.rows == 2 ? ".xy" : ".xyz");
  }
  if (changes.has(Pad)) {
    const u32 missing = target.rows - module.types[module.exprs[id].type].rows;
    wrap("vec{}(", target.rows == 3 ? ", 0)" : missing == 1 ? ", 1)" : ", 0, 1)");
  }
  if (changes.hasAny({Widen, Convert, Truncate})) {
    wrap("(", ")");
    result.prefix =
        format("{}{}", module.types.name(changes.has(Splat) ? scalarType(target.scalar) : to), result.prefix);
  }
  if (changes.has(Splat)) wrap("vec{}(", ")");
  return result;
}

void addEdits(Diagnostic& diagnostic, const Module& module, const Span& span, const Rewrite& rewrite) {
  if (rewrite.core != span.in(module.source)) {
    diagnostic.alsoEdit(span, rewrite.text());
    return;
  }
  if (!rewrite.prefix.empty()) diagnostic.alsoEdit(Span::at(span.start), rewrite.prefix);
  if (!rewrite.suffix.empty()) diagnostic.alsoEdit(Span::at(span.end), rewrite.suffix);
}

}  // namespace umber
