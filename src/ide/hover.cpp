#include "ide/comments.h"
#include "ide/labels.h"

namespace umber::ide {
namespace {

void hoverOnDeclaration(const Document& document, DeclId id, Hover& hover) {
  const Module& module = document.module;
  const Decl& decl = module.tree[id];
  hover.label = labelOf(module, id);
  hover.comment = commentOn(document, id);
  if (decl.kind == DeclKind::Function) return;
  hover.type = module.decls[id].type;
  if (decl.kind == DeclKind::Const) hover.value = module.values[decl.initializer];
  hover.hasLayout = decl.kind == DeclKind::Struct || decl.kind == DeclKind::Alias ||
                    (decl.kind == DeclKind::Var && exists(module.decls[id].global));
  if (decl.kind != DeclKind::Member) return;
  const TypeId owner = module.infoOf(document.ownerOf(id)).type;
  if (module.types[owner].kind != TypeKind::Struct) return;
  const u32 position = module.types.findMember(owner, decl.name);
  if (position == module.types.members(owner).size()) return;
  hover.member = &module.types.members(owner)[position];
  hover.type = hover.member->type;
  hover.hasLayout = true;
}

void hoverOnValue(const Module& module, ExprId id, Hover& hover) {
  hover.type = module.exprs[id].type;
  if (hover.type == TypeId::Error) return;
  hover.label = module.types.name(hover.type);
  hover.value = module.values[id];
}

// The type that a Callee without a template list turned out to construct.
TypeId constructedType(const Module& module, ExprId callee) {
  for (const ExprId id : IdRange<ExprId>{callee, module.tree.exprs.nextId()}) {
    if (module.tree[id].kind == ExprKind::Call && module.tree[id].left() == callee) {
      return module.exprs[id].type;
    }
  }
  return TypeId::Error;
}

void hoverOnBuiltinType(const Module& module, const Occurrence& name, Hover& hover) {
  const ExprInfo& info = module.exprs[name.expr];
  if (info.category == Category::Type) hover.type = info.type;
  if (info.category == Category::Generator) hover.type = constructedType(module, name.expr);
  hover.label = hover.type == TypeId::Error ? module.symbols.text(name.name) : module.types.name(hover.type);
  hover.hasLayout = true;
}

Hover hoverOnName(const Document& document, const Occurrence& name) {
  const Module& module = document.module;
  const Str text = name.span.in(module.source);
  const bool isMember = name.role == Occurrence::Role::Member;
  Hover hover{name.span, kindOf(document, name)};
  if (exists(name.decl)) {
    hoverOnDeclaration(document, name.decl, hover);
    if (isMember) hover.value = module.values[name.expr];
  } else if (isMember) {
    hoverOnValue(module, name.expr, hover);
    if (!hover.label.empty()) hover.label = format("{}: {}", text, hover.label);
  } else if (hover.kind == SymbolKind::BuiltinFunction) {
    hover.label = format("fn {}", text);
    hover.overloads = usagesOf(kBuiltinFunctions.valueOf(name.name));
  } else if (hover.kind == SymbolKind::BuiltinType) {
    hoverOnBuiltinType(module, name, hover);
  } else if (hover.kind == SymbolKind::Enumerant && name.role == Occurrence::Role::Use) {
    hover.label = text;
  }
  hover.hasLayout = hover.hasLayout && module.types[hover.type].is(Trait::HostShareable);
  return hover;
}

// The literal, or the operation whose operator is the token.
ExprId expressionOfToken(const Tree& tree, Span token) {
  for (const ExprId id : tree.exprs.ids()) {
    const Expr& expr = tree[id];
    // Operands come first, so this is the innermost expression around the token.
    if (expr.kind == ExprKind::Guard || !expr.span.contains(token.start)) continue;
    using enum ExprKind;
    return EnumSet<ExprKind>(Literal, AddressOf, Deref, Unary, Binary, ShortCircuit).has(expr.kind)
               ? id
               : ExprId::None;
  }
  return ExprId::None;
}

Hover hoverOnToken(const Document& document, const Token* token) {
  if (const Occurrence name = document.occurrenceOf(token); exists(name.name))
    return hoverOnName(document, name);
  Hover hover{token->span};
  if (token->kind == Tok::End || bracketEffect(token->kind) != 0) return hover;
  const ExprId expr = expressionOfToken(document.module.tree, token->span);
  if (exists(expr)) hoverOnValue(document.module, expr, hover);
  return hover;
}

}  // namespace

Hover hover(const Document& document, u32 offset) {
  const Token* const under = document.tokens.from(offset);
  const Token* const behind = document.tokens.before(offset);
  Hover hover;
  if (under->span.contains(offset)) hover = hoverOnToken(document, under);
  if (hover.label.empty() && behind->span.end == offset) hover = hoverOnToken(document, behind);
  return hover.label.empty() ? Hover{} : hover;
}

}  // namespace umber::ide
