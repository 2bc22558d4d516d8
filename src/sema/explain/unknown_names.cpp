// A name that is undeclared in many places is often one mistake, in the declaration. It gets one report,
// with one fix for all its uses. A slip in one of WGSL's own names is reported wherever it is made.
#include "sema/explain/unknown_names.h"

#include "diag/suggest.h"
#include "sema/explain/foreign_habits.h"

namespace umber {
namespace {

// Bounds the work of a suggestion in a huge module.
constexpr u32 kMostCandidates = 5000;
constexpr u32 kMostNotedUses = 4;
constexpr char kOtherUse[] = "it is also used here";

class NameExplainer {
 public:
  NameExplainer(const Module& module, ExprId name, Wanted wanted, Diagnostics& diagnostics)
      : diagnostics_(diagnostics),
        earlierCount_(diagnostics.list().size()),
        module_(module),
        tree_(module.tree),
        name_(name),
        symbol_(tree_[name].name),
        span_(module.nameSpan(name)),
        written_(span_.in(module.source)),
        wanted_(wanted),
        suggester_(written_) {}

  UMBER_COLD bool isExcused() const {
    if (!exists(symbol_)) return true;
    for (const UnreadScope& scope : tree_.unreadScopes) {
      if (scope.mayDeclare(written_, span_.start)) return true;
    }
    return isReported(span_) || tree_.unreadNames.get(index(symbol_)) != 0;
  }

  UMBER_COLD void explain(Diagnostic& diagnostic) {
    static constexpr const char* kPlaces[] = {"name",          "function",    "type",
                                              "address space", "access mode", "texel format"};
    diagnostic.message = format("unknown {} '{}'", Str(kPlaces[index(wanted_)]), abbreviate(written_));
    if (wanted_ > Wanted::Type) return suggestEnumerant(diagnostic);
    if (!explainLocalElsewhere(diagnostic)) {
      considerDeclarations();
      const Str declared = suggester_.best();
      considerPredeclared();
      if (suggester_.offer(diagnostic, span_) && suggester_.best() != declared) return;
      if (declared.empty()) suggestDeclaring(diagnostic);
    }
    addOtherUses(diagnostic);
  }

 private:
  UMBER_COLD bool isReported(Span use) const {
    for (const Diagnostic& earlier : diagnostics_.list().first(earlierCount_)) {
      const bool hasOtherUses = !earlier.notes.empty() && earlier.notes.back().message.data() == kOtherUse;
      const Span reach{earlier.span.start, hasOtherUses ? earlier.notes.back().span.end : earlier.span.end};
      if (earlier.code == Code::UnknownName && reach.contains(use.start) &&
          earlier.span.in(module_.source) == written_) {
        return true;
      }
    }
    return false;
  }

  UMBER_COLD void suggestEnumerant(Diagnostic& diagnostic) {
    const NameList choices = wanted_ == Wanted::AddressSpace ? UMBER_NAMES(UMBER_ADDRESS_SPACE_NAMES)
                             : wanted_ == Wanted::AccessMode ? kAccessNames
                                                             : kTexelFormatNames;
    suggester_.consider(choices);
    if (!suggester_.offer(diagnostic, span_)) noteChoices(diagnostic, span_, choices);
  }

  // The global that the name is in.
  UMBER_COLD const Global& enclosingGlobal() const {
    GlobalId id{1};
    while (tree_[id].exprs.stop <= name_) id = static_cast<GlobalId>(index(id) + 1);
    return tree_[id];
  }

  // A local of the same function that has this name, but is not in scope.
  UMBER_COLD bool explainLocalElsewhere(Diagnostic& diagnostic) {
    const Global& global = enclosingGlobal();
    for (const DeclId local : global.locals) {
      const Decl& decl = tree_[local];
      if (decl.name != symbol_) continue;
      const bool isEarly = span_.start < decl.scope.start;
      diagnostic.message = format(
          isEarly ? "'{}' is used before it is declared" : "'{}' is out of scope here", abbreviate(written_));
      diagnostic.addNote(decl.nameSpan, isEarly ? "it comes into scope after this declaration"
                                                : "it is declared here, in a block that has ended");
      reach_ = tree_[global.decl].span;
      return true;
    }
    return false;
  }

  // Inner scopes first, and nothing that would refer to itself.
  UMBER_COLD void considerDeclarations() {
    const Global& global = enclosingGlobal();
    for (u32 id = index(global.locals.stop);
         wanted_ == Wanted::Value && id-- > index(global.children.start);) {
      if (tree_[static_cast<DeclId>(id)].scope.contains(span_.start)) consider(static_cast<DeclId>(id));
    }
    for (const GlobalId other : tree_.globals.ids()) {
      const DeclKind kind = module_.declOf(other).kind;
      const bool isType = kind == DeclKind::Struct || kind == DeclKind::Alias;
      const bool fits =
          kind == DeclKind::Function ? wanted_ == Wanted::Callee : isType != (wanted_ == Wanted::Value);
      if (fits && tree_[other].decl != global.decl) consider(tree_[other].decl);
    }
  }

  UMBER_COLD void consider(DeclId id) {
    if (candidates_++ >= kMostCandidates) return;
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

  UMBER_COLD void considerPredeclared() {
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

  UMBER_COLD void considerSymbols(u32 start, u32 stop) {
    for (u32 symbol = start; symbol < stop; symbol++) {
      suggester_.consider(module_.symbols.text(static_cast<Symbol>(symbol)));
    }
  }

  // `x = 1;` declares `x` in some languages.
  UMBER_COLD void suggestDeclaring(Diagnostic& diagnostic) {
    for (const StmtId id : enclosingGlobal().stmts) {
      if (tree_[id].kind != StmtKind::Assign || tree_[id].target != name_) continue;
      if (tree_[id].span.start == span_.start) {
        diagnostic.fix("declare it with 'var'", Span::at(span_.start), "var ");
      }
    }
  }

  // The notes end with the last use, which tells `isExcused` how far the report reaches.
  UMBER_COLD void addOtherUses(Diagnostic& diagnostic) const {
    u32 count = 0;
    for (const ExprId id : tree_.exprs.ids()) {
      const Expr& expr = tree_[id];
      if ((expr.kind != ExprKind::Name && expr.kind != ExprKind::Callee) || expr.name != symbol_) continue;
      if (exists(module_.exprs[id].decl) || !reach_.contains(expr.span.start)) continue;
      const Span use = module_.nameSpan(id);
      if (isReported(use)) continue;
      if (id != name_ && !suggester_.best().empty()) diagnostic.alsoEdit(use, suggester_.best());
      // Globals are checked in the order of their dependencies, but the report belongs at the first use.
      if (count == 0) {
        diagnostic.span = use;
      } else if (count <= kMostNotedUses) {
        diagnostic.addNote(use, kOtherUse);
      } else {
        diagnostic.notes.back().span = use;
      }
      count++;
    }
  }

  static constexpr Span kEverywhere{0, ~0U};

  Diagnostics& diagnostics_;
  u32 earlierCount_;
  const Module& module_;
  const Tree& tree_;
  ExprId name_;
  Symbol symbol_;
  Span span_;
  Str written_;
  Wanted wanted_;
  Suggester suggester_;
  Span reach_ = kEverywhere;  // Where the same explanation holds.
  u32 candidates_ = 0;
};

}  // namespace

UMBER_COLD void reportUnknownName(const Module& module, ExprId name, Wanted wanted, ExprId call,
                                  Diagnostics& diagnostics) {
  NameExplainer explainer(module, name, wanted, diagnostics);
  const Span span = module.nameSpan(name);
  if (diagnostics.isMuted(span) || explainer.isExcused()) return diagnostics.excuse();
  const bool isShown = !diagnostics.isFull();
  Diagnostic& diagnostic = diagnostics.report(Severity::Error, Code::UnknownName, span, {});
  if (isShown && !explainForeignName(module, name, wanted, call, diagnostic)) explainer.explain(diagnostic);
}

}  // namespace umber
