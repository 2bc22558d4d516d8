// The tokens before the cursor say what kind of name fits, and the Module says which there are.
#include "ide/labels.h"

namespace umber::ide {
namespace {

class Completer {
 public:
  Completer(const Document& document, Span word)
      : document_(document),
        module_(document.module),
        tokens_(document.tokens),
        offset_(word.start),
        last_(tokens_.before(word.start)),
        previous_(lastOutsideAttributes(last_)),
        lead_(statementStart(last_)),
        bracket_(innermostBracket(last_)) {}

  Vec<Completion> run() {
    if (last_->kind == Tok::At) {
      addList(kAttributeNames, SymbolKind::Attribute);
    } else if (addContextualNames()) {
    } else if (last_->kind == Tok::Dot) {
      addMembers();
    } else if (declaresName()) {
    } else if (bracket_.kind == Tok::TemplateStart) {
      addTemplateArguments();
    } else if (needsType()) {
      addNames(Names::Types);
    } else {
      addCode();
    }
    return items_;
  }

 private:
  enum class Names : u8 { Types, All };

  bool follows(TokSet kinds) const { return kinds.has(previous_->kind); }
  bool leadIs(TokSet kinds) const { return kinds.has(lead_->kind); }
  bool isInside(Tok bracket, Tok head) const {
    return bracket_.kind == bracket && bracket_.head->kind == head;
  }
  bool isInside(TypeName generator) const {
    return symbolOf(bracket_.head) == kTypeNames.symbolOf(generator);
  }
  bool isInside(AttributeKind attribute) const { return namesAttribute(tokens_, bracket_.head, attribute); }

  void addKeywords(TokSet kinds) {
    for (u32 symbol = kKeywords.start; symbol < kKeywords.stop; symbol++) {
      const Tok kind = kindOfWord(static_cast<Symbol>(symbol));
      if (kinds.has(kind)) items_.push({kTokenSpellings[kind], SymbolKind::Keyword, {}});
    }
  }

  void addList(NameList names, SymbolKind kind) {
    for (const Str name : names) {
      if (!name.empty()) items_.push({name, kind, {}});
    }
  }

  // Leaves out those that a declaration hides.
  void addPredeclared(u32 start, u32 stop, SymbolKind kind) {
    for (const Symbol symbol : IdRange<Symbol>{static_cast<Symbol>(start), static_cast<Symbol>(stop)}) {
      if (taken_.get(index(symbol)) == 0) items_.push({module_.symbols.text(symbol), kind, {}});
    }
  }

  bool addContextualNames() {
    const bool isFirst = bracket_.commas == 0;
    if (isInside(AttributeKind::Builtin)) {
      addList(isFirst ? kBuiltinValueNames : kDepthModeNames,
              isFirst ? SymbolKind::BuiltinValue : SymbolKind::Enumerant);
    } else if (isInside(AttributeKind::Interpolate)) {
      addList(isFirst ? kInterpolationNames : kSamplingNames, SymbolKind::Enumerant);
    } else if (isInside(Tok::LeftParen, Tok::Diagnostic)) {
      addList(isFirst ? kSeverityNames : kFilterRuleNames, SymbolKind::Enumerant);
    } else if (leadIs({Tok::Enable, Tok::Requires})) {
      addExtensions(leadIs(Tok::Enable));
    } else {
      return false;
    }
    return true;
  }

  void addExtensions(bool enable) {
    u32 position = 0;
    for (const Str name : kExtensionNames) {
      const auto extension = static_cast<Extension>(position++);
      if (exists(extension) && isEnableExtension(extension) == enable &&
          module_.options.available.has(extension)) {
        items_.push({name, SymbolKind::Enumerant, {}});
      }
    }
  }

  void addMembers() {
    const u32 dot = last_->span.start;
    for (const ExprId id : module_.tree.exprs.ids()) {
      const Expr& expr = module_.tree[id];
      if (expr.kind != ExprKind::Member || !expr.span.contains(dot) ||
          module_.tree[expr.left()].span.end > dot) {
        continue;
      }
      const TypeId type = document_.accessedType(expr.left());
      if (module_.types[type].kind == TypeKind::Vector) addSwizzles(module_.types[type]);
      if (module_.types[type].kind != TypeKind::Struct) return;
      for (const Member& member : module_.types.members(type)) {
        if (!exists(member.name)) continue;
        items_.push({module_.symbols.text(member.name), SymbolKind::Member, module_.types.name(member.type)});
      }
      return;
    }
  }

  // The runs of consecutive components. The hundreds of other swizzles are quicker typed than chosen.
  void addSwizzles(const Type& vector) {
    static constexpr const char* kLetters[] = {"xyzw", "rgba"};
    for (const char* letters : kLetters) {
      for (u32 size = 1; size <= vector.rows; size++) {
        for (u32 first = 0; first + size <= vector.rows; first++) {
          items_.push({{letters + first, size},
                       SymbolKind::Swizzle,
                       module_.types.name(vectorType(vector.scalar, size))});
        }
      }
    }
  }

  bool declaresName() const {
    if (follows(kDeclaringKeywords)) return true;
    if (follows(Tok::TemplateEnd)) return innermostBracket(previous_ - 1).head->kind == Tok::Var;
    const bool isParameterList = bracket_.kind == Tok::LeftParen && previous(bracket_.head)->kind == Tok::Fn;
    return (isInside(Tok::LeftBrace, Tok::Struct) || isParameterList) &&
           follows({Tok::LeftBrace, Tok::LeftParen, Tok::Comma});
  }

  bool needsType() const {
    return follows(Tok::Arrow) || (follows(Tok::Colon) && !leadIs({Tok::Case, Tok::Default})) ||
           (follows(Tok::Equal) && leadIs(Tok::Alias));
  }

  void addTemplateArguments() {
    using enum TypeName;
    const u32 position = bracket_.commas;
    const bool isVariable = bracket_.head->kind == Tok::Var;
    const bool isStorageTexture = isInside(TextureStorage1d) || isInside(TextureStorage2d) ||
                                  isInside(TextureStorage2dArray) || isInside(TextureStorage3d);
    if (position == 0 && (isVariable || isInside(Ptr))) {
      addPredeclared(kAddressSpaces.start, kAddressSpaces.stop, SymbolKind::Enumerant);
    } else if (position == 0 && isStorageTexture) {
      addPredeclared(kTexelFormats.start, kTexelFormats.stop, SymbolKind::Enumerant);
    } else if (isStorageTexture || isVariable || (position == 2 && isInside(Ptr))) {
      addPredeclared(kAccessModes.start, kAccessModes.stop, SymbolKind::Enumerant);
    } else {
      addNames(isInside(Buffer) || (position == 1 && isInside(Array)) ? Names::All : Names::Types);
    }
  }

  void addNames(Names names) {
    for (const DeclId id : document_.declarationsInScope(offset_)) {
      const Decl& decl = module_.tree[id];
      // An unfinished declaration seems to end before the cursor.
      if (decl.scope.end != 0 && decl.span.start == lead_->span.start) continue;
      if (!exists(decl.name) || taken_[index(decl.name)]++ != 0) continue;
      const bool isType = decl.kind == DeclKind::Struct || decl.kind == DeclKind::Alias;
      if (names == Names::Types && !isType) continue;
      const Str detail = decl.kind == DeclKind::Function ? labelOf(module_, id)
                         : decl.kind == DeclKind::Struct ? Str()
                                                         : typeTextOf(module_, id);
      items_.push({module_.nameOf(id), symbolKindOf(decl.kind), detail});
    }
    addPredeclared(kTypeNames.start, kMatrixAliases.stop, SymbolKind::BuiltinType);
    if (names == Names::All) {
      addPredeclared(kBuiltinFunctions.start, kBuiltinFunctions.stop, SymbolKind::BuiltinFunction);
    }
  }

  void addCode() {
    using enum Tok;
    const bool startsStatement = follows({End, Semicolon, LeftBrace, RightBrace});
    if (startsStatement && bracket_.kind == End) {
      addKeywords({Alias, Const, ConstAssert, Diagnostic, Enable, Fn, Override, Requires, Struct, Var});
    } else if (startsStatement && isInside(LeftBrace, Switch)) {
      addKeywords({Case, Default});
    } else if (follows({Else, Break})) {
      addKeywords(If);
    } else {
      addNames(Names::All);
      if (leadIs(Case) && follows({Case, Comma})) addKeywords(Default);
      if (startsStatement && bracket_.kind == LeftBrace) {
        addKeywords({Break, Const, ConstAssert, Continue, Continuing, Discard, For, If, Let, Loop, Return,
                     Switch, Var, While});
        if (follows(RightBrace)) addKeywords(Else);
      } else {
        addKeywords(follows(LeftParen) && isInside(LeftParen, For) ? TokSet{Let, Var} : TokSet{False, True});
      }
    }
  }

  const Document& document_;
  const Module& module_;
  const Tokens& tokens_;
  u32 offset_;
  const Token* last_;
  const Token* previous_;  // The same, but for attributes.
  const Token* lead_;
  Bracket bracket_;
  IntMap taken_;  // The symbols that are declared here.
  Vec<Completion> items_;
};

}  // namespace

CompletionList complete(const Document& document, u32 offset) {
  const Tokens& tokens = document.tokens;
  const Token* const word = wordAt(tokens, offset);
  const Span span = word != tokens.end() ? word->span : Span::at(offset);
  const Token* const last = tokens.before(offset);
  if (isInComment(tokens, offset) || (last->kind == Tok::Literal && offset <= last->span.end))
    return {span, {}};
  return {span, Completer(document, span).run()};
}

}  // namespace umber::ide
