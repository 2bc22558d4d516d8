#include "ide/labels.h"

namespace umber::ide {
namespace {

void hoverOnDeclaration(const Document& document, DeclId id, Hover& hover) {
  const Module& module = document.module;
  const Decl& decl = module.tree[id];
  hover.kind = symbolKindOf(decl.kind);
  hover.label = labelOf(module, id);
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
    if (module.tree[id].kind == ExprKind::Call && module.tree[id].left == callee) {
      return module.exprs[id].type;
    }
  }
  return TypeId::Error;
}

void hoverOnPredeclared(const Module& module, const Occurrence& name, Hover& hover) {
  const Str text = name.span.in(module.source);
  const Symbol symbol = module.symbols.find(text);
  if (kBuiltinFunctions.has(symbol)) {
    hover.kind = SymbolKind::BuiltinFunction;
    hover.label = format("fn {}", text);
    hover.overloads = usagesOf(kBuiltinFunctions.valueOf(symbol));
  } else if (kTypeNames.has(symbol) || kVectorAliases.has(symbol) || kMatrixAliases.has(symbol)) {
    const ExprInfo& info = module.exprs[name.expr];
    hover.kind = SymbolKind::BuiltinType;
    if (info.category == Category::Type) hover.type = info.type;
    if (info.category == Category::Generator) hover.type = constructedType(module, name.expr);
    hover.label = hover.type == TypeId::Error ? text : module.types.name(hover.type);
    hover.hasLayout = true;
  } else if (kAddressSpaces.has(symbol) || kAccessModes.has(symbol) || kTexelFormats.has(symbol)) {
    hover.kind = SymbolKind::Enumerant;
    hover.label = text;
  }
}

// The literal, or the operation whose operator is the token.
ExprId expressionOfToken(const Tree& tree, Span token) {
  for (const ExprId id : tree.exprs.ids()) {
    const Expr& expr = tree[id];
    // Operands come first, so this is the innermost expression around the token.
    if (expr.kind == ExprKind::Guard || !expr.span.contains(token.start)) continue;
    return expr.kind == ExprKind::Literal || expr.kind >= ExprKind::AddressOf ? id : ExprId::None;
  }
  return ExprId::None;
}

void hoverOnToken(const Document& document, TokenId token, Hover& hover) {
  if (document.tokens.isOneOf(token, UMBER_NAMES("(", ")"))) return;
  hover.span = document.tokens.span(token);
  const ExprId expr = expressionOfToken(document.module.tree, hover.span);
  if (exists(expr)) hoverOnValue(document.module, expr, hover);
}

}  // namespace

Hover hover(const Document& document, u32 offset) {
  const Module& module = document.module;
  const TokenView& tokens = document.tokens;
  const Occurrence name = document.occurrenceAt(offset);
  const Str text = name.span.in(module.source);
  Hover hover{name.span};
  if (exists(name.decl)) {
    hoverOnDeclaration(document, name.decl, hover);
    if (name.role == Occurrence::Role::Member) hover.value = module.values[name.expr];
  } else if (name.role == Occurrence::Role::Member) {
    hoverOnValue(module, name.expr, hover);
    const bool isSwizzle =
        module.types[document.accessedType(module.tree[name.expr].left)].kind == TypeKind::Vector;
    hover.kind = isSwizzle ? SymbolKind::Swizzle : SymbolKind::Member;
    if (!hover.label.empty()) hover.label = format("{}: {}", text, hover.label);
  } else if (!text.empty() && text != "true" && text != "false") {
    if (name.role == Occurrence::Role::Use) hoverOnPredeclared(module, name, hover);
  } else {
    const TokenId under = tokens.lastBefore(offset + 1);
    const TokenId behind = text.empty() ? tokens.lastBefore(offset) : tokens.wordAt(offset);
    if (tokens.span(under).contains(offset)) hoverOnToken(document, under, hover);
    if (hover.label.empty() && tokens.span(behind).end == offset) hoverOnToken(document, behind, hover);
  }
  hover.hasLayout = hover.hasLayout && module.types[hover.type].is(Trait::HostShareable);
  return hover.label.empty() ? Hover{} : hover;
}

}  // namespace umber::ide
