// Expressions that cannot be read, or have another type or phase than their place needs.
#include "sema/explain/adaptation.h"
#include "sema/explain/explainer.h"

namespace umber {

void Explainer::unloadable(ExprId id) {
  const ExprInfo& operand = info(id);
  if (operand.category == Category::Value) {
    const ExprId callee = tree_[id].left();
    const DeclId function = module_.declNamedBy(callee);
    if (isFirstComplaintAbout(function)) {
      Diagnostic& diagnostic = error(Code::InvalidCall, spanOf(id), "'{}' returns no value", callee);
      if (exists(function)) noteDeclaration(diagnostic, function);
    }
  } else if (!operand.isMemoryView()) {
    wrongKind(id, Wanted::Value);
  } else if (typeOf(id).kind == TypeKind::Atomic) {
    error(Code::InvalidType, spanOf(id),
          "'{}' is an atomic: read it with 'atomicLoad', or update it with 'atomicAdd' and the like", id)
        .wrap("call 'atomicLoad'", "atomicLoad(&", spanOf(id), ")")
        .safe();
  } else {
    error(Code::InvalidType, spanOf(id),
          "'{}' cannot be read whole, because '{}' is not constructible: use its parts, or point to it with "
          "'&'",
          id, operand.type);
  }
  markBroken(id);
}

Diagnostic& Explainer::mismatch(ExprId id, TypeId expected, const char* what, Symbol subject) {
  const TypeId actual = info(id).type;
  Diagnostic& diagnostic = error(Code::TypeMismatch, spanOf(id), "{} '{}', but this is '{}'",
                                 format(what, spell(subject)), expected, actual);
  if (!isShown(spanOf(id))) return diagnostic;
  const ExprId target = destinationOf(id).target;
  if (types_[actual].kind == TypeKind::Scalar) blameLiteral(diagnostic, target, types_[actual].scalar);

  const Changes changes = changesFor(module_, id, actual, expected);
  if (changes.empty() || changes.has(Change::Impossible)) return diagnostic;
  Rewrite result = rewrite(module_, id, module_.textOf(id), expected, changes);
  const auto offer = [&] {
    diagnostic.beginFix(format("write '{}'", abbreviate(result.text())));
    addEdits(diagnostic, module_, spanOf(id), result);
  };
  offer();
  // An assigned variable's inferred type may be the mistake. So may a swizzle that is missing, on either
  // side.
  const bool mayBeTarget = hasInferredType(tree_[declarationBehind(target)]) && changes != Change::Follow;
  const bool mayLackSwizzle =
      changes.has(Change::Splat) && (exists(target) || info(id).phase != Phase::Const);
  diagnostic.safe(keepMeaning(module_, id, changes) && !mayBeTarget && !mayLackSwizzle);
  if (changes.has(Change::Reduce) && !diagnostic.fixes.back().safe) {
    result.prefix = result.prefix == "all(" ? "any(" : "all(";
    offer();
  }
  return diagnostic;
}

void Explainer::blameLiteral(Diagnostic& diagnostic, ExprId id, Scalar wanted) {
  if (tree_[id].kind != ExprKind::Name || (wanted != Scalar::U32 && !isFloat(wanted))) return;
  const DeclId variable = module_.declNamedBy(id);
  const Decl& decl = tree_[variable];
  const Expr& literal = tree_[decl.initializer];
  if (decl.kind != DeclKind::Var || exists(decl.type) || literal.kind != ExprKind::Literal ||
      literal.literal()->type != kAbstractInt) {
    return;
  }
  const Str text = format(wanted == Scalar::U32   ? "{}u"
                          : wanted == Scalar::F16 ? "{}h"
                                                  : "{}.0",
                          literal.literal()->asInteger());
  info(variable).isSuspect = true;
  diagnostic.note(literal.span, "'{}' is 'i32' because of this literal", spell(variable))
      .fix(format("start '{}' at '{}'", spell(variable), text), literal.span, text);
}

Diagnostic* Explainer::latePhase(ExprId id, Phase latest, Str what) {
  // The first late node in postorder is late in its own right.
  ExprId culprit = id;
  for (const ExprId part : tree_.subtree(id)) {
    if (info(part).phase > latest) culprit = min(culprit, part);
  }
  const bool isCall = tree_[culprit].kind == ExprKind::Call;
  const DeclId declId = isName(tree_[culprit].kind) ? module_.declNamedBy(culprit) : DeclId::None;
  const Decl& decl = tree_[declId];
  const bool isLet = decl.kind == DeclKind::Let;
  if (isLet && !isFirstComplaintAbout(declId)) return nullptr;
  const Str reason = format(
      isCall                             ? "is called only when the shader runs"
      : decl.kind == DeclKind::Override  ? "is an override, which has no value until a pipeline is created"
      : decl.kind == DeclKind::Parameter ? "is a parameter, which has no value until the shader runs"
                                         : "is a '{}', which has no value until the shader runs",
      isLet ? "let" : "var");
  Diagnostic& diagnostic =
      error(Code::NotConstant, spanOf(culprit), "{} must be {}, but '{}' {}", what,
            latest == Phase::Const ? "a const-expression" : "a const- or override-expression",
            isCall ? tree_[culprit].left() : culprit, reason);
  if (!exists(declId)) return &diagnostic;
  noteDeclaration(diagnostic, declId);
  if (const Token& keyword = firstToken(decl.span);
      keyword.kind == Tok::Let && module_.values[decl.initializer]) {
    // Without its type, a constant would stay abstract, and could be converted in another way.
    diagnostic.fix("declare it with 'const'", keyword.span, "const")
        .safe(exists(decl.type) || !isFloat(typeOf(decl.initializer).scalar));
  }
  return &diagnostic;
}

void Explainer::lateInitializer(const Decl& decl, Phase latest, TypeId type) {
  const bool isLone = module_.options.loneExpression.contains(module_.tree[decl.initializer].span.start);
  const Str subject = format(isLone ? "the expression" : "the initializer of '{}'", spell(decl.name));
  Diagnostic* const diagnostic = latePhase(decl.initializer, latest, subject);
  const Token& keyword = firstToken(decl.span);
  if (!diagnostic || keyword.kind != Tok::Const) return;
  if (exists(decl.owner)) {
    diagnostic->fix("declare it with 'let'", keyword.span, "let").safe(diagnostic->fixes.size() == 1);
  } else if (info(decl.initializer).phase == Phase::Override && types_[type].kind == TypeKind::Scalar) {
    diagnostic->fix("declare it with 'override'", keyword.span, "override");
  }
}

void Explainer::noAddress(ExprId id) {
  const Expr& expr = tree_[id];
  const ExprInfo& operand = info(expr.left());
  const Type& type = typeOf(expr.left());
  const char* problem = "'{}' has no address, because it is a value: only a 'var' and its parts have one";
  if (operand.category == Category::SwizzleView || operand.has(ExprFlag::VectorComponent)) {
    problem =
        "'{}' has no address, because it is part of a vector: point to the whole vector, or copy this part "
        "to a 'var'";
  } else if (type.kind == TypeKind::Pointer) {
    problem = "'{}' is a pointer already";
  } else if (type.isHandle()) {
    problem = "'{}' has no address: pass textures and samplers by value";
  }
  Diagnostic& diagnostic = error(Code::InvalidPointer, expr.span, problem, expr.left());
  if (type.isPointerOrHandle()) {
    // The token may be `&&`, of which this is one half.
    diagnostic.fix("remove the '&'", {expr.span.start, expr.span.start + 1}, "").safe();
  } else if (const DeclId value = declarationBehind(expr.left());
             exists(value) && operand.category == Category::Value && isFirstComplaintAbout(value)) {
    offerVariable(noteDeclaration(diagnostic, value), value, id);
  }
}

void Explainer::notPointer(ExprId id) {
  const Expr& expr = tree_[id];
  const Token* const star = &firstToken(expr.span);
  if (star[-1].kind == Tok::Star && star[-1].span.end == star->span.start) {
    error(Code::ForeignSyntax, {star[-1].span.start, star->span.end},
          "WGSL has no '**'; use 'pow(base, exponent)'");
    return;
  }
  const TypeId type = info(expr.left()).type;
  Diagnostic& diagnostic =
      error(Code::InvalidPointer, expr.span, "'*' needs a pointer, but '{}' is '{}'", expr.left(), type);
  const DeclId named =
      tree_[expr.left()].kind == ExprKind::Name ? module_.declNamedBy(expr.left()) : DeclId::None;
  if (tree_[named].kind == DeclKind::Parameter && star[-1].kind != Tok::Equal &&
      module_.function(info(globalAround(id).decl).global).stage == Stage::None) {
    // Its other uses, and the function's callers, most likely take it for a pointer too.
    info(named).isSuspect = info(globalAround(id).decl).isSuspect = true;
    diagnostic.wrap(format("make '{}' a 'ptr<function, {}>'", spell(named), spell(type)), "ptr<function, ",
                    spanOf(tree_[named].type), ">");
  }
  // Never safe: the '*' may also be a product that lacks its left operand.
  diagnostic.fix("remove the '*'", star->span, "");
}

}  // namespace umber
