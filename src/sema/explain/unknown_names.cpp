// A name that is undeclared in many places is often one mistake, in the declaration. It gets one report,
// with one fix for all its uses. A slip in one of WGSL's own names is reported wherever it is made.
#include "lang/foreign_extensions.h"
#include "sema/explain/foreign_habits.h"

namespace umber {
namespace {

constexpr u32 kMostNotedUses = 4;

class NameExplainer {
 public:
  NameExplainer(Module& module, Explainer& explainer, const UnknownName& name)
      : module_(module),
        tree_(module.tree),
        explainer_(explainer),
        global_(explainer.globalAround(name.id)),
        name_(name.id),
        symbol_(tree_[name.id].name()),
        span_(name.span),
        written_(name.text),
        wanted_(name.wanted),
        suggester_(explainer.suggesterFor(written_)) {}

  void explain(Diagnostic& diagnostic) {
    constexpr NameList kPlaces =
        UMBER_NAMES("name", "function", "type", "address space", "access mode", "texel format");
    diagnostic.message = format("unknown {} '{}'", kPlaces.phrase(wanted_), abbreviate(written_));
    if (isEnumerant(wanted_)) return suggestEnumerant(diagnostic);
    if (!explainLocalElsewhere(diagnostic)) {
      considerDeclarations();
      const Str declared = suggester_.best();
      considerPredeclared();
      if (suggester_.offer(diagnostic, span_) && suggester_.best() != declared) return;
      if (declared.empty()) suggestDeclaring(diagnostic);
    }
    addOtherUses(diagnostic);
  }

  // Makes the diagnostic, and its fix, cover every use for which the same explanation holds.
  void addOtherUses(Diagnostic& diagnostic) const {
    const bool replacesName = !diagnostic.fixes.empty() && diagnostic.fixes[0].edits[0].span.size() != 0;
    u32 count = 0;
    for (const ExprId id : explainer_.mentionsOf(symbol_)) {
      ExprInfo& info = module_.exprs[id];
      const Span use = module_.nameSpan(id);
      if (exists(module_.declNamedBy(id)) || !reach_.contains(use.start) || info.has(ExprFlag::Reported))
        continue;
      info.flags.add(ExprFlag::Reported);
      if (id != name_ && replacesName) diagnostic.alsoEdit(use, diagnostic.fixes[0].edits[0].text);
      // Globals are checked in the order of their dependencies, but the report belongs at the first use.
      if (count == 0) {
        diagnostic.span = use;
      } else if (count <= kMostNotedUses) {
        diagnostic.note(use, "it is also used here");
      }
      count++;
    }
  }

 private:
  void suggestEnumerant(Diagnostic& diagnostic) {
    const NameList choices = wanted_ == Wanted::AddressSpace ? UMBER_NAMES(UMBER_ADDRESS_SPACE_NAMES)
                             : wanted_ == Wanted::AccessMode ? kAccessNames
                                                             : kTexelFormatNames;
    suggester_.consider(choices);
    if (!suggester_.offer(diagnostic, span_)) noteChoices(diagnostic, span_, choices);
  }

  // A local of the same function that has this name, but is not in scope.
  bool explainLocalElsewhere(Diagnostic& diagnostic) {
    for (const DeclId local : global_.locals) {
      const Decl& decl = tree_[local];
      if (decl.name != symbol_) continue;
      const bool isEarly = span_.start < decl.scope.start;
      diagnostic.message = format(
          isEarly ? "'{}' is used before it is declared" : "'{}' is out of scope here", abbreviate(written_));
      diagnostic.note(decl.nameSpan, isEarly ? "it comes into scope after this declaration"
                                             : "it is declared here, in a block that has ended");
      reach_ = tree_[global_.decl].span;
      return true;
    }
    return false;
  }

  // Inner scopes first, and nothing that would refer to itself.
  void considerDeclarations() {
    for (u32 id = index(global_.locals.stop);
         wanted_ == Wanted::Value && id-- > index(global_.children.start);) {
      if (suggester_.isSpent()) return;
      if (tree_[static_cast<DeclId>(id)].scope.contains(span_.start)) consider(static_cast<DeclId>(id));
    }
    for (const GlobalId other : tree_.globals.ids()) {
      if (suggester_.isSpent()) return;
      const DeclKind kind = module_.declOf(other).kind;
      const bool isType = kind == DeclKind::Struct || kind == DeclKind::Alias;
      const bool fits =
          kind == DeclKind::Function ? wanted_ == Wanted::Callee : isType != (wanted_ == Wanted::Value);
      if (fits && tree_[other].decl != global_.decl) consider(tree_[other].decl);
    }
  }

  void consider(DeclId id) {
    const Str before = suggester_.best();
    suggester_.consider(module_.nameOf(id));
    // GLSL's uniform blocks put their members in scope.
    const TypeId type = module_.decls[id].type;
    if (wanted_ == Wanted::Value && module_.types[type].kind == TypeKind::Struct &&
        module_.types.findMember(type, symbol_) < module_.types.members(type).size()) {
      suggester_.insistOn(format("{}.{}", module_.nameOf(id), written_));
    }
    if (suggester_.best().data() != before.data()) {
      reach_ = tree_[id].scope.size() != 0 ? tree_[id].scope : kEverywhere;
    }
  }

  void considerPredeclared() {
    if (wanted_ == Wanted::Value) return suggester_.consider(UMBER_NAMES("true", "false"));
    if (wanted_ == Wanted::Callee) considerSymbols(kBuiltinFunctions.start, kBuiltinFunctions.stop);
    // `vec3g` is as near to `vec3` as to `vec3f`, and the template list tells them apart.
    if (tree_[name_].argumentCount == 0) {
      suggester_.consider(UMBER_NAMES("f32", "vec2f", "vec3f", "vec4f"));
      considerSymbols(kVectorAliases.start, kMatrixAliases.stop);
    }
    considerSymbols(kTypeNames.start, kTypeNames.stop);
    const Str best = suggester_.best();
    const bool needsSuffix =
        wanted_ == Wanted::Type && tree_[name_].argumentCount == 0 && best.starts_with("vec");
    if (needsSuffix && best.size() == 4) suggester_.insistOn(format("{}f", best));
  }

  void considerSymbols(u32 start, u32 stop) {
    for (u32 symbol = start; symbol < stop; symbol++) {
      suggester_.consider(module_.symbols.text(static_cast<Symbol>(symbol)));
    }
  }

  // `x = 1;` declares `x` in some languages.
  void suggestDeclaring(Diagnostic& diagnostic) {
    for (const StmtId id : global_.stmts) {
      if (tree_[id].kind != StmtKind::Assign || tree_[id].target() != name_) continue;
      if (tree_[id].span.start == span_.start) {
        diagnostic.fix("declare it with 'var'", Span::at(span_.start), "var ");
      }
    }
  }

  static constexpr Span kEverywhere{0, ~0U};

  Module& module_;
  const Tree& tree_;
  Explainer& explainer_;
  const Global& global_;
  ExprId name_;
  Symbol symbol_;
  Span span_;
  Str written_;
  Wanted wanted_;
  Suggester suggester_;
  Span reach_ = kEverywhere;  // Where the same explanation holds.
};

}  // namespace

void Explainer::unknownName(ExprId id, Wanted wanted, ExprId call) {
  const Symbol name = tree_[id].name();
  const Span span = module_.nameSpan(id);
  const UnknownName unknown{id, call, wanted, span, span.in(module_.source)};
  bool isExcused = !exists(name) || info(id).has(ExprFlag::Reported) ||
                   tree_.unreadNames.get(index(name)) != 0 || diagnostics_.isMuted(span);
  for (const UnreadScope& scope : tree_.unreadScopes) {
    isExcused = isExcused || scope.mayDeclare(unknown.text, span.start);
  }
  if (isExcused) return diagnostics_.excuse();
  if (!diagnostics_.isFull() &&
      reportForeignWord(module_.source, span, WordKind::Name, Code::UnknownName, diagnostics_))
    return;
  Diagnostic& diagnostic = diagnostics_.report(Severity::Error, Code::UnknownName, span, {});
  if (diagnostics_.isFull()) return;
  NameExplainer explainer(module_, *this, unknown);
  if (explainSizedType(unknown, diagnostic)) {
    explainer.addOtherUses(diagnostic);
  } else if (!explainForeignName(module_, unknown, diagnostic)) {
    explainer.explain(diagnostic);
  }
}

}  // namespace umber
