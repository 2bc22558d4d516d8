#include "base/numbers.h"
#include "minify/shortening.h"

namespace umber::minifying {
namespace {

// Larger expressions are not weighed against their value, which keeps the work linear.
constexpr u32 kMostFoldedNodes = 16;
// The least that `const a=…;` takes beside its value.
constexpr size_t kConstDeclarationBytes = 9;

bool isOperation(const Expr& expr) {
  return expr.kind == ExprKind::Binary || expr.kind == ExprKind::ShortCircuit;
}

bool isPrefixed(const Expr& expr) {
  return expr.kind == ExprKind::Unary || expr.kind == ExprKind::AddressOf || expr.kind == ExprKind::Deref;
}

// Whether it can show a `<` or a `>` that is in no parentheses of its own.
bool mayShowAngle(const Expr& expr) {
  using enum Precedence;
  return isOperation(expr) &&
         EnumSet<Precedence, u16>(OrElse, AndThen, Relation, Shift).has(precedenceOf(expr.op));
}

}  // namespace

void Shortener::shortenExpression(ExprId id) {
  const Expr& expr = tree_[id];
  if (expr.kind == ExprKind::Guard) return;
  const Place place = places_[id];
  // A node that starts within a `--` has no tokens of its own.
  const bool ownsTokens = draft_.token(runOf(id).first).kind != Tok::MinusMinus;
  if (ownsTokens && fold(id)) return dropParentheses(id, false);
  if (ownsTokens) dropParentheses(id, place.needsParentheses || (place.isInList && mayShowAngle(expr)));
  if (!ownsTokens && expr.kind != ExprKind::Unary) dropParentheses(id, true);

  switch (expr.kind) {
    case ExprKind::Name:
    case ExprKind::Callee: return shortenName(id);
    case ExprKind::Call: return shortenCall(id);
    case ExprKind::Member:
    case ExprKind::Index:
      places_[expr.left()].needsParentheses =
          isOperation(tree_[expr.left()]) || isPrefixed(tree_[expr.left()]);
      return expr.kind == ExprKind::Member ? shortenMember(id) : allowEitherSign(expr.right());
    case ExprKind::AddressOf:
    case ExprKind::Deref:
    case ExprKind::Unary: places_[expr.left()].needsParentheses = isOperation(tree_[expr.left()]); return;
    case ExprKind::Binary:
    case ExprKind::ShortCircuit: return shortenBinary(id);
    default: return;
  }
}

// Writes a constant scalar as a literal, if that is no longer.
bool Shortener::fold(ExprId id) {
  const IdRange<ExprId> parts = tree_.subtree(id);
  if (!isConstant(id) || module_.values[id] == nullptr || parts.size() > kMostFoldedNodes) return false;
  const Str literal = spellConstant(id);
  if (literal.empty()) return false;

  const Run run = runOf(id);
  size_t length = run.last - run.first + 1;
  for (const ExprId part : parts) {
    // What `&&` skips still counts as a use.
    if (tree_[part].kind == ExprKind::Guard) return false;
    if (tree_[part].kind == ExprKind::Literal) length += max<size_t>(spellConstant(part).size(), 1) - 1;
  }
  const ExprKind kind = tree_[id].kind;
  const bool pays = kind == ExprKind::Name ? paysToInline(module_.declNamedBy(id), literal.size())
                                           : kind == ExprKind::Literal || literal.size() <= length;
  if (!pays) return false;
  for (const ExprId part : parts) isDone_[part] = true;
  draft_.replace(run, literal);
  return true;
}

bool Shortener::paysToInline(DeclId constant, size_t length) const {
  return !keeping_.keeps(constant) && useCounts_[constant] * (length - 1) <= kConstDeclarationBytes + length;
}

// A literal that means the same in the expression's place, or nothing.
Str Shortener::spellConstant(ExprId id) const {
  const Constant* const value = module_.values[id];
  if (value == nullptr || typeOf(id).kind != TypeKind::Scalar) return {};
  const Scalar scalar = module_.types[value->type].scalar;
  const Place place = places_[id];
  Lane lane = value->lanes()[0];
  if (place.typing == Typing::ByContext && place.converted == Scalar::F32 &&
      scalar == Scalar::AbstractFloat) {
    lane.f = roundTo(FloatFormat::F32, lane.f);
    return spellNumber(Scalar::F32, lane, Typing::ByContext);
  }
  if (place.typing == Typing::ByContext)
    return spellNumber(scalar, lane, scalar == place.converted ? Typing::ByContext : Typing::Exact);

  // A literal is converted as it was before, if it stays as abstract as it was.
  const bool staysAbstract = !place.givesType && tree_[id].kind == ExprKind::Literal;
  const Constant* const written = staysAbstract ? tree_[id].literal() : value;
  if (written->type == kAbstractInt)
    return spellNumber(Scalar::AbstractInt, written->lanes()[0], Typing::Exact);
  if (written->type == kAbstractFloat && scalar == Scalar::F32) return spellAbstractF32(lane.f);
  return spellNumber(module_.types[written->type].scalar, written->lanes()[0], place.typing);
}

bool Shortener::isLiteral(ExprId id, i64 value) const {
  const Expr& expr = tree_[id];
  return expr.kind == ExprKind::Literal && isInteger(module_.types[expr.literal()->type].scalar) &&
         expr.literal()->asInteger() == value;
}

Run Shortener::withParentheses(Run run) const {
  const u32 pairs = parenthesesAround(&draft_.token(run.first), &draft_.token(run.last));
  return {run.first - pairs, run.last + pairs};
}

void Shortener::dropParentheses(ExprId id, bool keepsOne) {
  const Run inner = runOf(id);
  const Run outer = withParentheses(inner);
  if (outer.first == inner.first) return;
  draft_.drop({outer.first + keepsOne, inner.first - 1});
  draft_.drop({inner.last + 1, outer.last - keepsOne});
}

bool Shortener::isTypeRespelled(TypeId type) const {
  // `bitcast` converts an abstract vector to f16 even where f16 cannot be named.
  if (module_.types[type].is(Trait::HasF16) && !module_.used.has(Extension::F16)) return false;
  return keeping_.allowsRespellingTypes() && isPlainType(module_.types[type]);
}

void Shortener::shortenName(ExprId id) {
  const Expr& expr = tree_[id];
  const ExprInfo& info = module_.exprs[id];
  const DeclId decl = module_.declNamedBy(id);
  const Run run = runOf(id);
  if (info.category == Category::Type && isTypeRespelled(info.type) && !keeping_.keeps(decl)) {
    for (const ExprId part : tree_.subtree(id)) isDone_[part] = true;
    draft_[draft_.nameOf(info.type)].type = info.type;
    return draft_.mention(run, draft_.nameOf(info.type));
  }
  if (exists(decl)) draft_.mention({run.first, run.first}, Draft::nameOf(decl));
  for (const ExprId argument : expr.arguments()) {
    places_[argument].isInList = true;
    allowEitherSign(argument);
  }
}

void Shortener::shortenMember(ExprId id) {
  const TypeId type = module_.accessedType(tree_[id].left());
  if (module_.types[type].kind != TypeKind::Struct) return;
  if (module_.types.structOf(type).origin != StructOrigin::User) return;
  const DeclId member = tree_[module_.declarationOf(type)].children[module_.memberOf(id)];
  const u32 name = runOf(id).last;
  draft_.mention({name, name}, Draft::nameOf(member));
}

void Shortener::shortenCall(ExprId id) {
  for (const ExprId argument : tree_[id].arguments()) places_[argument].isInList = true;
  switch (module_.exprs[id].callKind) {
    case CallKind::Constructor: return shortenConstructor(id);
    case CallKind::Builtin: return shortenBuiltinCall(id);
    case CallKind::Function:
      for (const ExprId argument : tree_[id].arguments())
        convertByContext(argument, module_.exprs[argument].type);
      return;
  }
}

void Shortener::shortenConstructor(ExprId id) {
  const Expr& call = tree_[id];
  const TypeId constructed = module_.exprs[id].type;
  const Type& type = typeOf(id);
  const Slice<const ExprId> arguments = call.arguments();
  if (module_.exprs[call.left()].category == Category::Generator) {
    if (!isTypeRespelled(constructed)) return;
    isDone_[call.left()] = true;
    draft_[draft_.nameOf(constructed)].type = constructed;
    draft_.mention(runOf(call.left()), draft_.nameOf(constructed));
  }
  if (type.kind == TypeKind::Scalar) return;
  for (const ExprId argument : arguments)
    convertByContext(argument, type.hasLanes() ? constructed : module_.exprs[argument].type);

  // `vec3f(1, 1, 1)` is `vec3f(1)`, and `vec3f(0)` is `vec3f()`.
  const Constant* const value = isConstant(id) ? module_.values[id] : nullptr;
  if (value == nullptr || type.kind != TypeKind::Vector || type.scalar == Scalar::F16) return;
  for (const ExprId argument : arguments) {
    if (tree_[argument].kind != ExprKind::Literal) return;
  }
  for (const Lane lane : value->lanes()) {
    if (lane.i != value->lanes()[0].i) return;
  }
  const u32 kept = value->lanes()[0].i == 0 ? 0 : 1;
  for (const ExprId argument : arguments.from(min(kept, arguments.size()))) drop(argument);
}

// An argument that is not constant settles the type of the others, where they share one.
void Shortener::shortenBuiltinCall(ExprId id) {
  using enum Builtin;
  const Builtin builtin = module_.builtinCalledBy(id);
  const bool sharesIntegers = builtin == Min || builtin == Max || builtin == Clamp || builtin == Select;
  ScalarSet settled = infoOf(builtin).family == Family::Texture ? ScalarSet(Scalar::F32) : ScalarSet();
  for (const ExprId argument : tree_[id].arguments()) {
    const Type& type = typeOf(argument);
    if (!isConstant(argument) && type.hasLanes() && (sharesIntegers || isFloat(type.scalar)))
      settled.add(type.scalar);
  }
  for (const ExprId argument : tree_[id].arguments()) {
    if (settled.has(typeOf(argument).scalar)) convertByContext(argument, module_.exprs[argument].type);
  }
}

void Shortener::shortenBinary(ExprId id) {
  const Expr& expr = tree_[id];
  const ExprId left = expr.kind == ExprKind::ShortCircuit ? tree_[expr.left()].left() : expr.left();
  const ExprId right = expr.right();
  const Precedence precedence = precedenceOf(expr.op);
  const auto precedenceAt = [this](ExprId operand) {
    return isOperation(tree_[operand]) ? precedenceOf(tree_[operand].op) : Precedence::Unary;
  };
  // Without parentheses, `(a) < b` could open a template list, and `a < (b >> c)` close one.
  const bool isLess = expr.op == Builtin::Less;
  const bool shiftsRight = precedenceAt(right) == Precedence::Shift;
  const bool isInList = places_[id].isInList;
  places_[left].needsParentheses = !needsNoParentheses(precedenceAt(left), Side::Left, precedence) ||
                                   (isLess && (isInList || shiftsRight));
  places_[right].needsParentheses =
      !needsNoParentheses(precedenceAt(right), Side::Right, precedence) || (isLess && shiftsRight);
  places_[left].isInList = places_[right].isInList = isInList;

  if (!isConstant(left)) convertByContext(right, module_.exprs[right].type);
  if (!isConstant(right) && precedence != Precedence::Shift) convertByContext(left, module_.exprs[left].type);
}

}  // namespace umber::minifying
