// What an editor shows for a whole text at once: kinds of names, folds and inlay hints.
#include "base/sort.h"
#include "ide/comments.h"
#include "ide/labels.h"

namespace umber::ide {
namespace {

void addCommentFolds(const Tokens& tokens, const Token* token, Vec<Fold>& folds) {
  bool isInRun = false;
  for (const Comment& comment : tokens.commentsBefore(token)) {
    if (isInRun && !comment.isBlock && areNeighbours(tokens, folds.back().span, comment.span)) {
      folds.back().span.end = comment.span.end;
    } else {
      folds.push({comment.span, true});
      isInRun = !comment.isBlock && !endsLineOf(tokens, token - 1, comment);
    }
  }
}

// A constructor that names its type in full has said it all.
bool showsItsType(const Module& module, ExprId initializer) {
  const Expr& expr = module.tree[initializer];
  return expr.kind == ExprKind::Call && module.exprs[expr.left()].category == Category::Type;
}

void addTypeHint(const Module& module, DeclId id, Vec<InlayHint>& hints) {
  const Decl& decl = module.tree[id];
  const TypeId type = module.decls[id].type;
  if (!exists(decl.name) || exists(decl.type) || !exists(decl.initializer)) return;
  if (type == TypeId::Error || type == TypeId::Void || showsItsType(module, decl.initializer)) return;
  hints.push({decl.nameSpan.end, HintKind::Type, format(": {}", module.types.name(type))});
}

// The stages pass such a struct by its attributes, not through memory.
bool isStageInterface(const Module& module, GlobalId global) {
  for (const DeclId child : module.tree[global].children) {
    const Attributes attributes = module.tree[child].attributes;
    if (findAttribute(attributes, AttributeKind::Location) ||
        findAttribute(attributes, AttributeKind::Builtin)) {
      return true;
    }
  }
  return false;
}

void addLayoutHints(const Module& module, GlobalId global, Vec<InlayHint>& hints) {
  const TypeId id = module.infoOf(global).type;
  const Type& type = module.types[id];
  if (module.declarationOf(id) != global || !type.is(Trait::HostShareable)) return;
  const Slice<const Member> members = module.types.members(id);
  const IdRange<DeclId> children = module.tree[global].children;
  if (module.declOf(global).broken || members.size() != children.size()) return;
  if (isStageInterface(module, global)) return;

  for (u32 i = 0; i < members.size(); i++) {
    const Token* last = module.tree.tokens.before(module.tree[children[i]].span.end);
    if (last[1].kind == Tok::Comma) last++;
    hints.push({last->span.end, HintKind::Offset, format("offset {}", members[i].offset)});
    const Type& own = module.types[members[i].type];
    const u32 next = i + 1 < members.size() ? members[i + 1].offset : type.size;
    const u32 padding = next - members[i].offset - own.size;
    if (padding != 0 && own.is(Trait::CreationFixedFootprint)) {
      hints.push({last->span.end, HintKind::Padding, format("+{} bytes of padding", padding)});
    }
  }
}

}  // namespace

SymbolKind kindOf(const Document& document, const Occurrence& name) {
  using Role = Occurrence::Role;
  const Module& module = document.module;
  if (exists(name.decl)) return symbolKindOf(module.tree[name.decl].kind);
  if (name.role == Role::OpenMember) return SymbolKind::UnknownMember;
  if (name.role == Role::Member) {
    const bool isSwizzle = module.types[document.accessedType(module.tree[name.expr].left())].hasLanes();
    return isSwizzle ? SymbolKind::Swizzle : SymbolKind::Member;
  }
  if (name.role == Role::Contextual) {
    const Token* const word = document.tokens.from(name.span.start);
    if (word[-1].kind == Tok::At) return SymbolKind::Attribute;
    const bool isBuiltin = namesAttribute(document.tokens, previous(word - 1), AttributeKind::Builtin);
    return isBuiltin ? SymbolKind::BuiltinValue : SymbolKind::Enumerant;
  }
  if (name.role == Role::Unread || !isPredeclared(name.name)) return SymbolKind::Unknown;
  if (kBuiltinFunctions.has(name.name)) return SymbolKind::BuiltinFunction;
  const bool isType =
      kTypeNames.has(name.name) || kVectorAliases.has(name.name) || kMatrixAliases.has(name.name);
  return isType ? SymbolKind::BuiltinType : SymbolKind::Enumerant;
}

Vec<Fold> folds(const Tokens& tokens) {
  Vec<Fold> found;
  Vec<const Token*> open;
  for (const Token& token : tokens) {
    addCommentFolds(tokens, &token, found);
    if (token.kind == Tok::LeftBrace || token.kind == Tok::LeftParen) open.push(&token);
    if (token.kind != Tok::RightBrace && token.kind != Tok::RightParen) continue;
    const Tok opener = token.kind == Tok::RightBrace ? Tok::LeftBrace : Tok::LeftParen;
    // A parenthesis that was left open ends with its block.
    while (opener == Tok::LeftBrace && !open.empty() && open.back()->kind != opener) open.pop();
    if (!open.empty() && open.back()->kind == opener)
      found.push({{open.pop()->span.start, token.span.end}, false});
  }
  addCommentFolds(tokens, tokens.end(), found);
  stableSort(found.slice(), [](const Fold& a, const Fold& b) { return a.span.start < b.span.start; });
  return found;
}

Vec<InlayHint> inlayHints(const Module& module) {
  Vec<InlayHint> hints;
  for (const GlobalId global : module.tree.globals.ids()) {
    if (module.declOf(global).kind == DeclKind::Struct) addLayoutHints(module, global, hints);
    addTypeHint(module, module.tree[global].decl, hints);
    for (const DeclId local : module.tree[global].locals) addTypeHint(module, local, hints);
  }
  return hints;
}

}  // namespace umber::ide
