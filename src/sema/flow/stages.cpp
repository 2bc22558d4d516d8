// The rules that follow static access from each entry point.
#include "sema/flow/analyses.h"

namespace umber {
namespace {

constexpr Stage kShaderStages[] = {Stage::Vertex, Stage::Fragment, Stage::Compute};

StageSet stagesAllowing(const Module& module, GlobalId global) {
  if (module.declOf(global).kind != DeclKind::Var) return kAllStages;
  return stagesAllowing(module.infoOf(global), module.types[module.infoOf(global).type]);
}

class StageChecker {
 public:
  StageChecker(const Module& module, Diagnostics& diagnostics)
      : module_(module), diagnostics_(diagnostics), reach_(module.tree.globals.size()) {}

  // Passes each entry point's stage down to all that it uses, users first.
  void spreadStages() {
    for (const GlobalId entryPoint : module_.entryPoints) {
      reach_[entryPoint].stages = module_.function(entryPoint).stage;
    }
    for (u32 i = module_.order.size(); i-- > 0;) {
      const GlobalId user = module_.order[i];
      const StageSet stages = reach_[user].stages;
      if (stages.empty()) continue;
      if (const StageSet allowed = stagesAllowing(module_, user); !(stages - allowed).empty()) {
        reportVariable(user, allowed);
      }
      // A call that was refused leads nowhere, so a function with errors is followed through its sound calls.
      const GlobalInfo& info = module_.globals[user];
      for (const ExprId use : info.uses) {
        if (!info.hasErrors || !module_.globals[module_.globalNamedBy(use)].function)
          spread(stages, user, use);
      }
      if (!info.hasErrors || !info.function) continue;
      for (const ExprId call : info.function->calls) spread(stages, user, module_.tree[call].left());
    }
  }

  void check(GlobalId function) {
    for (const StageBoundUse& use : module_.function(function).stageBoundUses) {
      if (!(reach_[function].stages - use.allowed).empty()) reportOperation(function, use);
    }
  }

 private:
  struct Step {
    GlobalId user;
    ExprId use;
  };
  struct Reach {
    StageSet stages;
    Step via[3];  // How each stage first reached it. Empty for that stage's entry points.
  };

  void spread(StageSet stages, GlobalId user, ExprId use) {
    Reach& used = reach_[module_.globalNamedBy(use)];
    const StageSet added = stages - used.stages;
    if (added.empty()) return;
    used.stages.add(added);
    for (const Stage stage : kShaderStages) {
      if (added.has(stage)) used.via[index(stage)] = {user, use};
    }
  }

  Stage wrongStage(GlobalId global, StageSet allowed) const {
    return static_cast<Stage>(__builtin_ctz((reach_[global].stages - allowed).bits));
  }

  UMBER_COLD void reportVariable(GlobalId variable, StageSet allowed) {
    const Stage stage = wrongStage(variable, allowed);
    const Step step = reach_[variable].via[index(stage)];
    const char* const reason = allowed == Stage::Compute
                                   ? "only compute shaders have workgroup variables"
                                   : "a vertex shader's storage must have 'read' access";
    Diagnostic& error = diagnostics_.error(Code::WrongStage, module_.nameSpan(step.use),
                                           "'{}' cannot be used in a {} shader: {}",
                                           module_.briefNameOf(variable), kStageNames.phrase(stage), reason);
    addCallChain(error, step.user, stage);
  }

  // An atomic operation and the variable that it points to are in the wrong stage together.
  UMBER_COLD Diagnostic* reportOnMemoryOf(ExprId call) {
    const Slice<const ExprId> arguments = module_.tree[call].arguments();
    if (arguments.empty() || module_.types[module_.exprs[arguments[0]].type].kind != TypeKind::Pointer) {
      return nullptr;
    }
    for (Diagnostic& earlier : diagnostics_.list()) {
      if (earlier.code == Code::WrongStage && module_.tree[arguments[0]].span.contains(earlier.span.start)) {
        return &earlier;
      }
    }
    return nullptr;
  }

  UMBER_COLD void reportOperation(GlobalId function, const StageBoundUse& use) {
    const Stage stage = wrongStage(function, use.allowed);
    const bool isCall = exists(use.call);
    const Builtin builtin = isCall ? module_.builtinCalledBy(use.call) : Builtin{};
    Text allowed;
    for (const Stage each : kShaderStages) {
      if (use.allowed.has(each)) allowed.add(allowed.empty() ? "" : " and ").add(kStageNames.phrase(each));
    }
    const Str name = isCall ? spelling(builtin) : "discard";
    if (Diagnostic* earlier = isCall ? reportOnMemoryOf(use.call) : nullptr) {
      earlier->note(use.span, "'{}' works only in {} shaders", name, allowed.str());
      return;
    }
    Diagnostic& error = diagnostics_.error(Code::WrongStage, use.span,
                                           "'{}' cannot be used in a {} shader, only in {} shaders", name,
                                           kStageNames.phrase(stage), allowed.str());
    addCallChain(error, function, stage);
    // A call that has to go is not also held to uniformity.
    if (!diagnostics_.isFull()) diagnostics_.mute(use.span);
    if (isCall && infoOf(builtin).family == Family::Texture && infoOf(builtin).isCollective) {
      const bool compares = builtin == Builtin::TextureSampleCompare;
      error.note(use.span, "'{}' picks a mip level from screen-space derivatives; '{}' works in every stage",
                 name, spelling(compares ? Builtin::TextureSampleCompareLevel : Builtin::TextureSampleLevel));
    }
  }

  UMBER_COLD void addCallChain(Diagnostic& error, GlobalId function, Stage stage) {
    constexpr u32 kMostNotes = 32;
    for (u32 steps = 0; steps < module_.order.size() && !diagnostics_.isFull(); steps++) {
      const Step step = reach_[function].via[index(stage)];
      if (!exists(step.user)) break;
      if (steps < kMostNotes) {
        error.note(module_.nameSpan(step.use), "'{}' is called by '{}' here", module_.briefNameOf(function),
                   module_.briefNameOf(step.user));
      }
      function = step.user;
    }
    error.note(module_.declOf(function).nameSpan, "'{}' is a {} entry point", module_.briefNameOf(function),
               kStageNames.phrase(stage));
  }

  const Module& module_;
  Diagnostics& diagnostics_;
  Column<GlobalId, Reach> reach_;
};

UMBER_COLD void reportCollision(const Module& module, GlobalId entryPoint, GlobalId a, GlobalId b,
                                Diagnostics& diagnostics) {
  const GlobalId first = min(a, b);
  const GlobalId second = max(a, b);
  const GlobalInfo& info = module.globals[second];
  const Str shared =
      format(info.hasBinding ? "both have @group({}) @binding({})" : "are both immediate variables",
             info.group, info.binding);
  const Str firstName = module.briefNameOf(first);
  diagnostics
      .error(Code::BindingCollision, module.declOf(second).nameSpan,
             "'{}' and '{}' {}, and entry point '{}' uses both", firstName, module.briefNameOf(second),
             shared, module.briefNameOf(entryPoint))
      .note(module.declOf(first).nameSpan, "'{}' is declared here", firstName);
}

}  // namespace

UMBER_COLD void checkStages(const Module& module, Diagnostics& diagnostics) {
  StageChecker checker(module, diagnostics);
  checker.spreadStages();
  for (const GlobalId id : module.order) {
    if (module.globals[id].function) checker.check(id);
  }
}

UMBER_NOINLINE void checkBindingCollisions(const Module& module, Diagnostics& diagnostics) {
  // Variables that compete for a slot are all mapped to the first of them.
  Column<GlobalId, GlobalId> slotOf(module.tree.globals.size());
  IntMap firstWithBinding;
  u32 firstImmediate = 0;
  bool anyShared = false;
  for (const GlobalId global : module.tree.globals.ids()) {
    const GlobalInfo& info = module.globals[global];
    if (!info.hasBinding && module.infoOf(global).space != AddressSpace::Immediate) continue;
    u32& first = info.hasBinding ? firstWithBinding[pairKey(info.group, info.binding)] : firstImmediate;
    anyShared |= first != 0;
    if (first == 0) first = index(global);
    slotOf[global] = static_cast<GlobalId>(first);
  }
  if (!anyShared) return;

  struct Claim {
    GlobalId entryPoint;
    GlobalId variable;
  };
  Column<GlobalId, Claim> claims(module.tree.globals.size());
  Column<GlobalId, GlobalId> visitedFor(module.tree.globals.size());
  Column<GlobalId, bool> isReported(module.tree.globals.size());
  Vec<GlobalId> pending;
  u32 steps = 0;
  for (const GlobalId entryPoint : module.entryPoints) {
    for (pending.push(entryPoint); !pending.empty();) {
      const Slice<const ExprId> uses = module.globals[pending.pop()].uses;
      if ((steps += uses.size()) > limits::kAnalysisSteps) {
        diagnostics.error(Code::LimitExceeded, module.declOf(entryPoint).nameSpan,
                          "too many entry points share too much code for their bindings to be compared");
        return;
      }
      for (const ExprId use : uses) {
        const GlobalId used = module.globalNamedBy(use);
        if (visitedFor[used] == entryPoint) continue;
        visitedFor[used] = entryPoint;
        pending.push(used);
        if (!exists(slotOf[used])) continue;
        Claim& claim = claims[slotOf[used]];
        if (claim.entryPoint != entryPoint) {
          claim = {entryPoint, used};
        } else if (bool& reported = isReported[max(used, claim.variable)]; !reported) {
          reported = true;
          reportCollision(module, entryPoint, used, claim.variable, diagnostics);
        }
      }
    }
  }
}

}  // namespace umber
