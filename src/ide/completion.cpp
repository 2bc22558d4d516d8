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
        last_(tokens_.lastBefore(word.start)),
        nesting_(tokens_.nestingAfter(last_)),
        bracket_(nesting_.open.empty() ? Bracket{} : nesting_.open.back()) {}

  Vec<Completion> run() {
    if (tokens_.is(last_, "@")) {
      addList(kAttributeNames, SymbolKind::Attribute);
    } else if (addContextualNames()) {
    } else if (tokens_.is(last_, ".")) {
      addMembers();
    } else if (declaresName()) {
    } else if (bracket_.kind == '<') {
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

  bool follows(NameList spellings) const { return tokens_.isOneOf(nesting_.previous, spellings); }
  bool leadIs(NameList spellings) const { return tokens_.isOneOf(nesting_.lead, spellings); }
  bool isInside(NameList heads) const { return tokens_.isOneOf(bracket_.head, heads); }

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
    const bool isAttribute = bracket_.kind == '(' && tokens_.is(before(bracket_.head), "@");
    if (isAttribute && isInside(UMBER_NAMES("builtin"))) {
      addList(isFirst ? kBuiltinValueNames : kDepthModeNames,
              isFirst ? SymbolKind::BuiltinValue : SymbolKind::Enumerant);
    } else if (isAttribute && isInside(UMBER_NAMES("interpolate"))) {
      addList(isFirst ? kInterpolationNames : kSamplingNames, SymbolKind::Enumerant);
    } else if (bracket_.kind == '(' && isInside(UMBER_NAMES("diagnostic"))) {
      addList(isFirst ? kSeverityNames : kFilterRuleNames, SymbolKind::Enumerant);
    } else if (leadIs(UMBER_NAMES("enable", "requires"))) {
      addExtensions(leadIs(UMBER_NAMES("enable")));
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
    const u32 dot = tokens_.span(last_).start;
    for (const ExprId id : module_.tree.exprs.ids()) {
      const Expr& expr = module_.tree[id];
      if (expr.kind != ExprKind::Member || !expr.span.contains(dot) ||
          module_.tree[expr.left].span.end > dot) {
        continue;
      }
      const TypeId type = document_.accessedType(expr.left);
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
    if (follows(UMBER_NAMES("var", "let", "const", "override", "fn", "struct", "alias"))) return true;
    if (follows(UMBER_NAMES(">")) && bracket_.kind != '<') {
      const Nesting inner = tokens_.nestingAfter(before(nesting_.previous));
      return !inner.open.empty() && tokens_.is(inner.open.back().head, "var");
    }
    const bool isMemberList = bracket_.kind == '{' && isInside(UMBER_NAMES("struct"));
    return (isMemberList || isParameterList()) && follows(UMBER_NAMES("{", "(", ","));
  }

  bool isParameterList() const { return bracket_.kind == '(' && tokens_.is(before(bracket_.head), "fn"); }

  bool needsType() const {
    return follows(UMBER_NAMES("->")) ||
           (follows(UMBER_NAMES(":")) && !leadIs(UMBER_NAMES("case", "default"))) ||
           (follows(UMBER_NAMES("=")) && leadIs(UMBER_NAMES("alias")));
  }

  void addTemplateArguments() {
    const u32 position = bracket_.commas;
    const bool isStorageTexture = tokens_.text(bracket_.head).starts_with("texture_storage");
    if (position == 0 && isInside(UMBER_NAMES("var", "ptr"))) {
      addPredeclared(kAddressSpaces.start, kAddressSpaces.stop, SymbolKind::Enumerant);
    } else if (position == 0 && isStorageTexture) {
      addPredeclared(kTexelFormats.start, kTexelFormats.stop, SymbolKind::Enumerant);
    } else if (isStorageTexture || isInside(UMBER_NAMES("var")) ||
               (position == 2 && isInside(UMBER_NAMES("ptr")))) {
      addPredeclared(kAccessModes.start, kAccessModes.stop, SymbolKind::Enumerant);
    } else {
      addNames(isInside(UMBER_NAMES("buffer")) || (position == 1 && isInside(UMBER_NAMES("array")))
                   ? Names::All
                   : Names::Types);
    }
  }

  void addNames(Names names) {
    for (const DeclId id : document_.declarationsInScope(offset_)) {
      const Decl& decl = module_.tree[id];
      // An unfinished declaration seems to end before the cursor.
      if (decl.scope.end != 0 && decl.span.start == tokens_.span(nesting_.lead).start) continue;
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
    const bool startsStatement = !exists(nesting_.previous) || follows(UMBER_NAMES(";", "{", "}"));
    if (startsStatement && nesting_.open.empty()) {
      addList(UMBER_NAMES("alias", "const", "const_assert", "diagnostic", "enable", "fn", "override",
                          "requires", "struct", "var"),
              SymbolKind::Keyword);
    } else if (startsStatement && bracket_.kind == '{' && isInside(UMBER_NAMES("switch"))) {
      addList(UMBER_NAMES("case", "default"), SymbolKind::Keyword);
    } else if (follows(UMBER_NAMES("else", "break"))) {
      addList(UMBER_NAMES("if"), SymbolKind::Keyword);
    } else {
      addNames(Names::All);
      if (leadIs(UMBER_NAMES("case")) && follows(UMBER_NAMES("case", ",")))
        addList(UMBER_NAMES("default"), SymbolKind::Keyword);
      if (startsStatement && bracket_.kind == '{') {
        addList(UMBER_NAMES("break", "const", "const_assert", "continue", "continuing", "discard", "for",
                            "if", "let", "loop", "return", "switch", "var", "while"),
                SymbolKind::Keyword);
        if (follows(UMBER_NAMES("}"))) addList(UMBER_NAMES("else"), SymbolKind::Keyword);
      } else {
        addList(follows(UMBER_NAMES("(")) && isInside(UMBER_NAMES("for")) ? UMBER_NAMES("let", "var")
                                                                          : UMBER_NAMES("false", "true"),
                SymbolKind::Keyword);
      }
    }
  }

  const Document& document_;
  const Module& module_;
  const TokenView& tokens_;
  u32 offset_;
  TokenId last_;
  Nesting nesting_;
  Bracket bracket_;  // The innermost.
  IntMap taken_;     // The symbols that are declared here.
  Vec<Completion> items_;
};

}  // namespace

CompletionList complete(const Document& document, u32 offset) {
  const TokenView& tokens = document.tokens;
  const TokenId word = tokens.wordAt(offset);
  const Span span = exists(word) ? tokens.span(word) : Span::at(offset);
  const TokenId last = tokens.lastBefore(offset);
  if (tokens.isInComment(offset) || (tokens.isNumber(last) && offset <= tokens.span(last).end)) {
    return {span, {}};
  }
  return {span, Completer(document, span).run()};
}

}  // namespace umber::ide
