// What a rule works with: the module, the facts that several rules need, and a way to report.
#pragma once

#include "lint/lint.h"
#include "lint/silences.h"

namespace umber::lint {

// What the shader does with a variable, by name or through a pointer that a `let` holds.
struct VariableUse {
  u32 writes;
  bool isRead;      // Other than to update the variable itself.
  bool hasAddress;  // It is an operand of `&`, so a callee may do anything with it.
};

class Linter {
 public:
  Linter(const Module& checked, const Settings& settings);
  Vec<Finding> run();

  const Module& module;
  const Tree& tree;
  const TypeTable& types;
  const Settings& settings;

  // A global is whole if it has no error and no hole, and neither has a type or a value that it uses.
  bool isWhole(GlobalId id) const { return isWhole_[id]; }
  Slice<const GlobalId> wholeFunctions() const { return wholeFunctions_; }
  // The module is whole and has an entry point, so what nothing in it uses is not there for others to use.
  bool isProgram() const { return isProgram_; }
  // Whether an entry point statically accesses it.
  bool isReached(GlobalId id) const { return isReached_[id]; }
  const VariableUse& useOf(DeclId variable) const { return uses_[variable]; }
  // Nothing names it, and it does not start with the '_' that says so.
  bool isUnused(DeclId id) const { return !exists(module.decls[id].lastUse) && !isMarkedUnused(id); }
  bool isMarkedUnused(DeclId id) const { return module.nameOf(id).starts_with('_'); }

  // These run over the whole functions, in source order.
  Slice<const ExprId> builtinCalls() const { return builtinCalls_; }
  Slice<const ExprId> binaries() const { return binaries_; }

  // What a Name refers to. None for any other expression.
  DeclId named(ExprId id) const {
    return tree[id].kind == ExprKind::Name ? module.declNamedBy(id) : DeclId::None;
  }
  // The initializer behind a name that a `let` declares, or else the expression itself.
  ExprId throughLets(ExprId id) const { return exists(letValues_[named(id)]) ? letValues_[named(id)] : id; }
  const Type& typeOf(ExprId id) const { return types[module.exprs[id].type]; }
  bool isCallOf(ExprId id, Builtin builtin) const;
  bool isOperation(ExprId id, Builtin op) const;
  // It calls one of the shader's functions, or an atomic one.
  bool mayHaveEffects(ExprId id) const;
  // They differ at most in spacing and parentheses.
  bool areSame(ExprId a, ExprId b) const;

  // A finding of the rule that is running. The result is valid until the next one.
  template <class... Arguments>
  Diagnostic& report(Span span, const char* pattern, Arguments... arguments) {
    return addFinding(span, format(isFull() ? "" : pattern, spell(arguments)...));
  }
  Str spell(DeclId decl) const { return module.briefNameOf(decl); }
  Str spell(ExprId expr) const { return module.briefTextOf(expr); }
  template <class Plain>
  static Plain spell(Plain argument) {
    return argument;
  }
  // The rule has all the findings that are shown, so it can skip costly work.
  bool isFull() const { return ruleFindings_ >= limits::kDiagnostics; }

 private:
  void findWholeGlobals();
  void surveyFunction(GlobalId id);
  Diagnostic& addFinding(Span span, Str message);

  Column<GlobalId, bool> isWhole_;
  Column<GlobalId, bool> isReached_;
  Column<DeclId, VariableUse> uses_;
  Column<DeclId, ExprId> letValues_;
  Vec<GlobalId> wholeFunctions_;
  Vec<ExprId> builtinCalls_;
  Vec<ExprId> binaries_;
  bool isProgram_ = false;

  Silences silences_;
  Rule rule_{};
  u32 ruleFindings_ = 0;
  Vec<Finding> findings_;
  Diagnostic dropped_;
};

#define UMBER_DECLARE_RULE(name, spelling) void check##name(Linter& lint);
UMBER_LINT_RULES(UMBER_DECLARE_RULE)
#undef UMBER_DECLARE_RULE

}  // namespace umber::lint
