#include "minify/shortening.h"

namespace umber::minifying {

Shortener::Shortener(const Module& module, const Keeping& keeping, Draft& draft)
    : module_(module),
      tree_(module.tree),
      keeping_(keeping),
      draft_(draft),
      places_(tree_.exprs.size()),
      isDone_(tree_.exprs.size()),
      useCounts_(tree_.decls.size()) {
  for (const ExprId id : tree_.exprs.ids()) {
    if (tree_[id].kind == ExprKind::Name) useCounts_[module.declNamedBy(id)]++;
  }
}

void Shortener::shorten(GlobalId id) {
  const Global& global = tree_[id];
  shortenDeclaration(global.decl);
  for (const DeclId child : global.children) shortenDeclaration(child);
  for (const Attribute& attribute : global.returnAttributes) shortenAttribute(attribute);
  for (const StmtId stmt : global.stmts) shortenStatement(tree_[stmt], module_.infoOf(id).type);

  // Backwards, so that a node comes before its operands, and the uses of a constant before its declaration.
  for (u32 at = index(global.exprs.stop); at-- > index(global.exprs.start);) {
    const auto expr = static_cast<ExprId>(at);
    const DeclId constant = places_[expr].initializes;
    if (exists(constant) && draft_[Draft::nameOf(constant)].mentions == 1) {
      draft_[Draft::nameOf(constant)].mentions = 0;
      draft_.drop(draft_.runOf(tree_[constant].span));
      if (exists(tree_[constant].type)) drop(tree_[constant].type);
      drop(expr);
    }
    if (!isDone_[expr]) shortenExpression(expr);
  }
}

void Shortener::shortenDeclaration(DeclId id) {
  const Decl& decl = tree_[id];
  const DeclInfo& info = module_.decls[id];
  for (const Attribute& attribute : decl.attributes) shortenAttribute(attribute);
  if (decl.kind == DeclKind::ConstAssert) {
    drop(decl.initializer);
    return draft_.drop(draft_.runOf(decl.span));
  }
  const Run name = draft_.runOf(decl.nameSpan);
  draft_.mention(name, Draft::nameOf(id));

  const Slice<const ExprId> modes = decl.templateArguments;
  if (!modes.empty() && info.space == AddressSpace::Function) {
    drop(modes[0]);
    draft_.drop({draft_.runOf(decl.span).first + 1, name.first - 1});
  } else if (modes.size() == 2 && info.access == defaultAccess(info.space)) {
    drop(modes[1]);
  }

  if (!exists(decl.initializer)) return;
  Place& place = places_[decl.initializer];
  if (decl.kind == DeclKind::Const && !exists(info.global) && !keeping_.keeps(id)) place.initializes = id;
  if (exists(decl.type) && !impliesType(decl.initializer))
    return convertByContext(decl.initializer, info.type);
  if (exists(decl.type)) {
    drop(decl.type);
    draft_.drop({name.last + 1, name.last + 1});
    place.givesType = true;
  }
  if (decl.kind != DeclKind::Const) place.typing = Typing::ByDefault;
}

// Whether it has the declared type by itself, once it is shortened.
bool Shortener::impliesType(ExprId initializer) const {
  const ExprInfo& info = module_.exprs[initializer];
  if (!isConstant(initializer) || info.type == kBool) return true;
  if (tree_[initializer].kind == ExprKind::Literal) {
    return !spellNumber(typeOf(initializer).scalar, module_.values[initializer]->lanes()[0], Typing::Exact)
                .empty();
  }
  if (tree_[initializer].kind != ExprKind::Call || info.callKind != CallKind::Constructor) return false;
  return module_.exprs[tree_[initializer].left()].category == Category::Type || isTypeRespelled(info.type);
}

void Shortener::shortenAttribute(const Attribute& attribute) {
  Slice<const ExprId> arguments = attribute.arguments;
  while (attribute.kind == AttributeKind::WorkgroupSize && arguments.size() > 1 &&
         isLiteral(arguments.back(), 1)) {
    drop(arguments.back());
    arguments = arguments.first(arguments.size() - 1);
  }
  for (const ExprId argument : arguments) {
    places_[argument].isInList = true;
    allowEitherSign(argument);
  }
}

void Shortener::shortenStatement(const Stmt& stmt, TypeId returnType) {
  switch (stmt.kind) {
    case StmtKind::Declare: return shortenDeclaration(stmt.decl());
    case StmtKind::Assign:
    case StmtKind::Compound: return shortenAssignment(stmt);
    case StmtKind::Return:
      if (exists(stmt.value)) convertByContext(stmt.value, returnType);
      return;
    case StmtKind::Case:
      for (const ExprId selector : stmt.selectors) places_[selector].isInList = true;
      return;
    default: return;
  }
}

// `i = i + 1` becomes `i += 1`, and that `i++`.
void Shortener::shortenAssignment(const Stmt& stmt) {
  const Expr& value = tree_[stmt.value];
  const TypeId type = module_.exprs[stmt.target()].type;
  const u32 sign = withParentheses(runOf(stmt.target())).last + 1;
  if (stmt.kind == StmtKind::Assign) {
    convertByContext(stmt.value, type);
    const bool updatesVariable =
        value.kind == ExprKind::Binary && precedenceOf(value.op) != Precedence::Relation &&
        tree_[stmt.target()].kind == ExprKind::Name && tree_[value.left()].kind == ExprKind::Name &&
        module_.declNamedBy(value.left()) == module_.declNamedBy(stmt.target());
    const u32 op = updatesVariable ? withParentheses(runOf(value.left())).last + 1 : 0;
    if (!updatesVariable || draft_.token(op).kind == Tok::MinusMinus) return;
    drop(value.left());
    draft_.replace({sign, sign}, format("{}=", draft_[op].text));
    draft_.drop({op, op});
    dropParentheses(stmt.value, false);
  }

  // The right operand now stands alone.
  shortenBinary(stmt.value);
  isDone_[stmt.value] = true;
  places_[value.right()].needsParentheses = places_[stmt.target()].needsParentheses = false;
  const bool steps = value.op == Builtin::Add || value.op == Builtin::Subtract;
  const bool canStep = (type == kI32 || type == kU32) && !module_.storesThroughSwizzle(stmt.target());
  if (steps && canStep && isLiteral(value.right(), 1)) {
    drop(value.right());
    draft_.replace({sign, sign}, value.op == Builtin::Add ? "++" : "--");
  }
}

void Shortener::convertByContext(ExprId id, TypeId type) {
  if (!module_.types[type].hasLanes()) return;
  places_[id].typing = Typing::ByContext;
  places_[id].converted = module_.types[type].scalar;
}

// A constant count, index or attribute means the same as an i32 and as a u32.
void Shortener::allowEitherSign(ExprId id) {
  constexpr i64 kLargestI32 = 0x7fff'ffff;
  const Constant* const value = isConstant(id) ? module_.values[id] : nullptr;
  if (value != nullptr && isInteger(typeOf(id).scalar) && value->asInteger() <= kLargestI32)
    convertByContext(id, value->type);
}

void Shortener::drop(ExprId id) {
  for (const ExprId part : tree_.subtree(id)) isDone_[part] = true;
  draft_.drop(withParentheses(runOf(id)));
}

}  // namespace umber::minifying
