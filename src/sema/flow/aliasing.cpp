// #alias-analysis
#include "sema/flow/analyses.h"

namespace umber {
namespace {

enum class MemoryUse : u8 { Read, Write };
using MemoryUses = EnumSet<MemoryUse, u8>;

MemoryUses usesFor(bool reads, bool writes) {
  return (reads ? MemoryUse::Read : MemoryUses()) | (writes ? MemoryUse::Write : MemoryUses());
}

bool usesConflict(MemoryUses a, MemoryUses b) {
  return !a.empty() && !b.empty() && (a | b).has(MemoryUse::Write);
}

const char* verbOf(MemoryUses uses) { return uses.has(MemoryUse::Write) ? "writes" : "reads"; }

class AliasAnalysis {
 public:
  AliasAnalysis(const Module& module, Diagnostics& diagnostics)
      : module_(module), tree_(module.tree), diagnostics_(diagnostics), roots_(tree_.decls.size()) {}

  void run() {
    for (const GlobalId id : module_.order) {
      if (isSound(id)) functions_.push(id);
    }
    for (const GlobalId id : functions_) findPassedVariables(id);
    // Only the variables that are passed by pointer have a column in the table.
    rowBytes_ = (passedCount_ + kUsesPerByte - 1) / kUsesPerByte;
    if (u64{rowBytes_} * (tree_.globals.size() + callCount_) > limits::kAnalysisSteps) {
      diagnostics_.error(Code::LimitExceeded, module_.declOf(functions_.back()).nameSpan,
                         "the shader is too complex for alias analysis");
      return;
    }
    table_ = makeSlice<u8>(rowBytes_ * tree_.globals.size());
    for (const GlobalId id : functions_) {
      if (passedCount_ != 0 || takesPointer(module_, id)) recordUses(id);
      for (const ExprId call : module_.function(id).calls) checkCall(call);
    }
  }

  static bool takesPointer(const Module& module, GlobalId id) {
    for (const DeclId parameter : module.tree[id].children) {
      if (module.types[module.decls[parameter].type].kind == TypeKind::Pointer) return true;
    }
    return false;
  }

 private:
  static constexpr u32 kUsesPerByte = 4;

  struct Touch {
    ExprId view;
    MemoryUses uses;
  };
  struct Root {
    MemoryUses uses;  // For a parameter: what its function does through it.
    u32 column;       // For a module-scope variable that is passed by pointer: its place, plus one.
    // The latest call that was given it, through which argument, and what the callee does with that.
    ExprId call;
    ExprId argument;
    MemoryUses argumentUses;
  };

  bool isSound(GlobalId id) const {
    return module_.declOf(id).kind == DeclKind::Function && !module_.globals[id].hasErrors;
  }

  void findPassedVariables(GlobalId id) {
    for (const ExprId call : module_.function(id).calls) {
      callCount_++;
      for (const ExprId argument : tree_[call].arguments()) {
        if (module_.exprs[argument].isMemoryView()) continue;
        const DeclId root = module_.exprs[argument].root;
        const DeclInfo& variable = module_.decls[root];
        // Read-only memory cannot be in conflict.
        if (exists(variable.global) && variable.access != Access::Read && roots_[root].column == 0) {
          roots_[root].column = ++passedCount_;
        }
      }
    }
  }

  u8* rowOf(GlobalId function) const { return table_.data() + index(function) * rowBytes_; }

  MemoryUses variableUses(GlobalId function, DeclId variable) const {
    if (roots_[variable].column == 0) return {};
    const u32 column = roots_[variable].column - 1;
    return MemoryUses::fromBits(rowOf(function)[column / kUsesPerByte] >> (column % kUsesPerByte * 2) & 3);
  }

  // What a function itself does to the memory of each reference or pointer. Valid until the next call.
  UMBER_NOINLINE const Vec<Touch>& touchesIn(GlobalId function) {
    touches_.clear();
    for (const ExprId id : tree_[function].exprs) {
      const ExprInfo& info = module_.exprs[id];
      addTouch(id, usesFor(info.has(ExprFlag::Loaded), info.has(ExprFlag::Stored)));
      if (tree_[id].kind != ExprKind::Call) continue;
      const Slice<const ExprId> arguments = tree_[id].arguments();
      if (info.callKind == CallKind::Builtin && !arguments.empty()) {
        const BuiltinInfo& builtin = infoOf(module_.builtinCalledBy(id));
        addTouch(arguments[0], usesFor(builtin.readsPointer, builtin.writesPointer));
      } else if (info.callKind == CallKind::Function && isSound(module_.functionCalledBy(id))) {
        for (u32 i = 0; i < arguments.size(); i++) {
          addTouch(arguments[i], roots_[tree_[module_.functionCalledBy(id)].children[i]].uses);
        }
      }
    }
    return touches_;
  }

  void addTouch(ExprId view, MemoryUses uses) {
    if (!uses.empty()) touches_.push({view, uses});
  }

  void recordUse(GlobalId function, ExprId view, MemoryUses uses) {
    Root& root = roots_[module_.exprs[view].root];
    if (module_.types[module_.decls[module_.exprs[view].root].type].isHandle()) return;
    root.uses.add(uses);
    if (root.column == 0) return;
    const u32 column = root.column - 1;
    rowOf(function)[column / kUsesPerByte] |= static_cast<u8>(uses.bits << (column % kUsesPerByte * 2));
  }

  void recordUses(GlobalId function) {
    for (const auto [view, uses] : touchesIn(function)) recordUse(function, view, uses);
    for (const ExprId call : module_.function(function).calls) {
      const u8* callee = rowOf(module_.functionCalledBy(call));
      for (u32 i = 0; i < rowBytes_; i++) rowOf(function)[i] |= callee[i];
    }
  }

  void checkCall(ExprId call) {
    const GlobalId callee = module_.functionCalledBy(call);
    if (!isSound(callee)) return;
    const Slice<const ExprId> arguments = tree_[call].arguments();
    for (u32 i = 0; i < arguments.size(); i++) {
      const MemoryUses uses = roots_[tree_[callee].children[i]].uses;
      if (uses.empty()) continue;
      const DeclId variable = module_.exprs[arguments[i]].root;
      Root& root = roots_[variable];
      if (root.call == call && usesConflict(uses, root.argumentUses)) {
        report(call, i, "another argument does too")
            .note(tree_[root.argument].span, "'{}' {} it through this one", module_.nameOf(callee),
                  verbOf(root.argumentUses));
        return;
      }
      if (usesConflict(uses, variableUses(callee, variable))) {
        explainDirectUse(report(call, i, "the function also uses that variable by name"), callee, variable);
        return;
      }
      root.call = call;
      root.argument = arguments[i];
      root.argumentUses = uses;
    }
  }

  UMBER_COLD Diagnostic& report(ExprId call, u32 position, const char* conflict) {
    const GlobalId callee = module_.functionCalledBy(call);
    const ExprId argument = tree_[call].arguments()[position];
    const DeclId parameter = tree_[callee].children[position];
    return diagnostics_
        .error(Code::AliasedPointer, tree_[argument].span,
               "this argument of '{}' points into '{}', and {}; memory that a function writes must reach it "
               "in one way only",
               module_.briefNameOf(callee), module_.briefNameOf(module_.exprs[argument].root), conflict)
        .note(tree_[parameter].nameSpan, "'{}' {} it through '{}'", module_.nameOf(callee),
              verbOf(roots_[parameter].uses), module_.nameOf(parameter));
  }

  // Follows calls down to the function that names the variable, and points at its strongest use.
  UMBER_COLD void explainDirectUse(Diagnostic& diagnostic, GlobalId function, DeclId variable) {
    if (diagnostics_.isFull()) return;
    const MemoryUse wanted =
        variableUses(function, variable).has(MemoryUse::Write) ? MemoryUse::Write : MemoryUse::Read;
    for (GlobalId next = function; exists(next);) {
      function = next;
      next = GlobalId::None;
      for (const ExprId call : module_.function(function).calls) {
        if (variableUses(module_.functionCalledBy(call), variable).has(wanted)) {
          next = module_.functionCalledBy(call);
        }
      }
    }
    ExprId found = ExprId::None;
    for (const auto [view, uses] : touchesIn(function)) {
      if (module_.exprs[view].root == variable && uses.has(wanted)) found = view;
    }
    diagnostic.note(tree_[found].span, "'{}' {} '{}' here", module_.nameOf(function), verbOf(wanted),
                    module_.nameOf(variable));
  }

  const Module& module_;
  const Tree& tree_;
  Diagnostics& diagnostics_;
  Column<DeclId, Root> roots_;
  Vec<GlobalId> functions_;
  Vec<Touch> touches_;
  // A row for each function, with two bits for what it and its callees do to each passed variable.
  Slice<u8> table_;
  u32 rowBytes_ = 0;
  u32 passedCount_ = 0;
  u32 callCount_ = 0;
};

}  // namespace

UMBER_COLD void checkAliasing(const Module& module, Diagnostics& diagnostics) {
  AliasAnalysis(module, diagnostics).run();
}

}  // namespace umber
