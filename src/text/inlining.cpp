// The one rule of inlining. A result is written where it is used if the author gave it no name, it has
// one use in its own block, and nothing that it conflicts with happens on the way there. Operands whose
// order matters therefore never share an expression, which C's kin could evaluate in any order.
//
// A load with constant indices is cheap, so it may also be repeated at each of several uses.
#include "text/inlining.h"

namespace umber::text {
namespace {

using ir::Instruction;
using ir::Op;
using ir::Space;
using ir::Value;

// Compilers limit the depth of an expression, and the writer recurses over it.
constexpr u32 kDeepestExpression = 48;
constexpr u32 kEffectCount = index(Effect::Discards) + 1;

// In every dialect, with each operand written once.
bool isAlwaysExpression(Instruction instruction) {
  const Op op = instruction.op();
  return op == Op::Load ? instruction.space() != Space::Input : ir::isPure(op) && op != Op::Construct;
}

class Inliner {
 public:
  Inliner(Plan& plan, const ir::Program& program, const InliningRules& rules)
      : plan_(plan),
        values_(plan.values),
        steps_(plan.steps.slice()),
        program_(program),
        types_(*program.types),
        rules_(rules) {
    blocks_.push({});
  }

  void run(FunctionPlan& function) {
    function_ = &function;
    functionEffects_ = {};
    for (u32& step : latest_) step = 0;
    lastWrite_ = 0;
    countUses();
    openBlock(0, 0);
    for (at_ = function.firstStep; at_ < function.endStep; at_++) {
      if (!steps_[at_].isHidden) visit(steps_[at_]);
    }
    closeBlock();
    values_[function.function->id].effects =
        functionEffects_ - Effects(Effect::ReadsLocal, Effect::WritesLocal);
  }

 private:
  // One part of a construct, or a function's body.
  struct Block {
    u32 parent;
    u32 construct;  // The step that opens the construct.
    u32 start;      // The step that opens this part.
    u32 loop;       // The step of the innermost Loop, plus one.
    bool isOpen;
    bool isLeftForContinuing;  // A loop's body, which stays open as no Continue skips any of it.
  };

  // What an instruction does, with the operands that are inlined into it.
  struct Expression {
    Effects effects;
    u32 depth = 0;

    void include(Expression part) {
      effects.add(part.effects);
      depth = max(depth, part.depth);
    }
  };

  // The values that an instruction's text mentions.
  ir::Values operandsOf(Instruction instruction) const {
    const bool isOne = instruction.op() == Op::Construct && isSplat(types_, instruction);
    return isOne ? instruction.values().first(1) : instruction.values();
  }

  // Backwards, so that what only unused results need is unused too.
  void countUses() {
    for (u32 at = function_->endStep; at-- != function_->firstStep;) {
      Step& step = steps_[at];
      const Instruction instruction = step.instruction;
      const Op op = instruction.op();
      const ValueInfo& result = values_[instruction.result()];
      const bool isUnused = exists(instruction.result()) && result.uses == 0 && result.name.empty();
      step.isHidden = op == Op::Source || op == Op::Nop ||
                      (isUnused && op != Op::Call && op != Op::EndIf && !ir::isAtomic(op));
      if (step.isHidden) continue;
      for (const Value operand : operandsOf(instruction)) {
        ValueInfo& info = values_[operand];
        info.uses++;
        info.lastUse = max(info.lastUse, at);
      }
      if (op == Op::Store) countStore(ir::PlaceOperands::of(instruction).variable);
      if (op == Op::Call) forEachWrittenArgument(instruction, [&](Value variable) { countStore(variable); });
    }
  }

  void countStore(Value variable) {
    u8& stores = values_[variable].stores;
    stores = stores == 0 ? 1 : 2;
  }

  template <class Visit>
  void forEachWrittenArgument(Instruction instruction, Visit visit) const {
    const ir::CallOperands call = ir::CallOperands::of(instruction);
    const ir::Function& callee = *plan_.functions[values_[call.function].position].function;
    for (u32 i = 0; i < call.arguments.size(); i++) {
      if (values_[callee.parameters[i].id].stores != 0) visit(call.arguments[i]);
    }
  }

  void visit(Step& step) {
    const Instruction instruction = step.instruction;
    const Op op = instruction.op();
    if (op == Op::Store && beginsVariable(step)) return;
    const Naming naming = isAlwaysExpression(instruction) ? Naming() : rules_.namingOf(instruction);

    // Only one branch of `?:` is evaluated.
    const Effects forbidden = op == Op::Select ? kWrites | Effect::Converges : Effects();
    Expression expression;
    for (const Value operand : operandsOf(instruction)) {
      if (exists(operand)) use(operand, forbidden, naming.has(Named::Operands), expression);
    }
    bool isExpression = true;
    if (!ir::isPure(op)) {
      const Effects own = effectsOf(instruction);
      record(own);
      expression.effects.add(own);
      isExpression = op == Op::Load || !followStructure(step, expression);
    }
    if (!exists(instruction.result())) return;
    ValueInfo& result = values_[instruction.result()];
    result.block = block_;
    result.effects = expression.effects;
    result.depth = static_cast<u8>(expression.depth + 1);
    result.isInlined = isExpression && result.name.empty() && !naming.has(Named::Result) &&
                       expression.depth < kDeepestExpression &&
                       (result.uses == 1 || (result.uses > 1 && isRepeatable(instruction)));
    step.isHidden = result.isInlined;
  }

  // Notes a local variable's first store. Returns true if the variable is only another name for the value.
  bool beginsVariable(Step& step) {
    const ir::PlaceOperands place = ir::PlaceOperands::of(step.instruction);
    ValueInfo& variable = values_[place.variable];
    if (variable.role != Role::Local || variable.block != 0 || !place.indices.empty()) return false;
    variable.block = block_;
    step.declares = true;
    if (variable.stores != 1 || !variable.name.empty()) return false;
    useByName(place.values[0]);
    variable.alias = place.values[0];
    return step.isHidden = true;
  }

  bool isRepeatable(Instruction instruction) const {
    if (instruction.op() != Op::Load) return false;
    for (const Value position : ir::PlaceOperands::of(instruction).indices) {
      if (values_[position].role != Role::Scalar) return false;
    }
    return true;
  }

  UMBER_INLINE void use(Value value, Effects forbidden, bool needsName, Expression& user) {
    if (exists(values_[value].alias)) value = values_[value].alias;
    ValueInfo& info = values_[value];
    if (info.isInlined) {
      if (!needsName && !info.effects.hasAny(forbidden) && canMoveHere(info)) {
        user.include({info.effects, info.depth});
        return;
      }
      info.isInlined = false;
      steps_[info.position].isHidden = false;
    }
    if (info.role == Role::Result || info.role == Role::Local) keepInScope(value, info);
  }

  UMBER_NOINLINE void useByName(Value value) {
    Expression unchanged;
    use(value, {}, true, unchanged);
  }

  UMBER_INLINE bool canMoveHere(const ValueInfo& info) {
    if (info.block != block_ || info.uses != 1) return canRepeatHere(info);
    return !conflictsSince(info.effects, info.position);
  }

  UMBER_NOINLINE bool canRepeatHere(const ValueInfo& info) {
    if (!isRepeatable(info.instruction())) return false;
    const Value variable = ir::PlaceOperands::of(info.instruction()).variable;
    useByName(variable);
    if (info.effects.empty()) return true;
    // A write further down an inner loop would come before its next turn.
    if (blocks_[info.block].loop != blocks_[block_].loop) return false;
    if (info.effects.has(Effect::ReadsLocal)) return values_[variable].position <= info.position;
    return !conflictsSince(info.effects, info.position);
  }

  bool happenedSince(Effect effect, u32 step) const { return latest_[index(effect)] > step; }

  bool conflictsSince(Effects effects, u32 step) const {
    if (step >= lastWrite_ && !effects.hasAny(kWrites)) return false;
    const auto conflicts = [&](Effect read, Effect write) {
      return (effects.hasAny({read, write}) && happenedSince(write, step)) ||
             (effects.has(write) && happenedSince(read, step));
    };
    if (effects.has(Effect::Converges) && happenedSince(Effect::Discards, step)) return true;
    return conflicts(Effect::ReadsLocal, Effect::WritesLocal) ||
           conflicts(Effect::ReadsShared, Effect::WritesShared);
  }

  void keepInScope(Value value, ValueInfo& info) {
    const Block& home = blocks_[info.block];
    if (home.isOpen) {
      if (home.isLeftForContinuing) steps_[home.construct].continuesInBody = true;
    } else if (!info.isHoisted) {
      info.isHoisted = true;
      function_->hoisted.push(value);
      // A variable that is filled part by part has no store that declares it.
      if (info.block == 0) info.block = block_;
    }
  }

  Effects effectsOf(Instruction instruction) {
    const Op op = instruction.op();
    switch (op) {
      case Op::Load: return effectsOfLoad(instruction);
      case Op::Store:
        if (instruction.space() == Space::Output) return {};
        return noteWrite(ir::PlaceOperands::of(instruction).variable, instruction.space() == Space::Function);
      case Op::Call: return effectsOfCall(instruction);
      case Op::TextureSample:
      case Op::TextureLoad: {
        const ir::TextureOperands operands = ir::TextureOperands::of(instruction);
        if (types_[operands.type].access == Access::ReadWrite) return Effect::ReadsShared;
        const bool derives = op == Op::TextureSample && !exists(operands.level) && !exists(operands.ddx);
        return derives ? Effect::Converges : Effects();
      }
      case Op::Loop: return Effect::Loops;
      case Op::TextureStore: return Effect::WritesShared;
      case Op::Demote:
      case Op::Kill: return {Effect::WritesShared, Effect::Discards};
      default:
        if (ir::isAtomic(op) || ir::isBarrier(op)) return {Effect::ReadsShared, Effect::WritesShared};
        return ir::isDerivative(op) || ir::isSubgroupOp(op) ? Effect::Converges : Effects();
    }
  }

  Effects effectsOfLoad(Instruction instruction) const {
    const ValueInfo& variable = values_[ir::PlaceOperands::of(instruction).variable];
    if (exists(variable.alias) || variable.role == Role::StageVariable) return {};
    if (instruction.space() == Space::Function) return Effect::ReadsLocal;
    const bool isFixed =
        variable.role == Role::Global && program_.variables[variable.position].access == Access::Read;
    return isFixed ? Effects() : Effect::ReadsShared;
  }

  Effects effectsOfCall(Instruction instruction) {
    const ir::CallOperands call = ir::CallOperands::of(instruction);
    Effects effects = values_[call.function].effects;
    for (const Value argument : call.arguments) {
      const Role role = values_[argument].role;
      if (role == Role::Local || role == Role::Parameter) effects.add(Effect::ReadsLocal);
    }
    // A write through a pointer to private memory is among the callee's own effects.
    forEachWrittenArgument(instruction, [&](Value variable) { effects.add(noteWrite(variable, true)); });
    return effects;
  }

  Effects noteWrite(Value variable, bool isLocal) {
    ValueInfo& info = values_[variable];
    if (info.role == Role::Global || !isLocal) return Effect::WritesShared;
    info.position = at_;
    return Effect::WritesLocal;
  }

  void record(Effects effects) {
    if (effects.has(Effect::Converges) && functionEffects_.has(Effect::Discards)) {
      plan_.convergesAfterDiscard = true;
    }
    functionEffects_.add(effects);
    if (effects.hasAny(kWrites | Effect::Discards)) lastWrite_ = at_;
    for (u32 left = effects.bits; left != 0; left &= left - 1) latest_[__builtin_ctz(left)] = at_;
  }

  // Keeps track of the blocks. Returns whether the step is part of a construct that remains a statement.
  bool followStructure(Step& step, Expression& expression) {
    const Op op = step.instruction.op();
    if (op == Op::Continue) markContinue();
    if (ir::opensConstruct(op)) {
      if (op == Op::If) conditions_.push(expression);
      openBlock(at_, op == Op::Loop ? at_ + 1 : blocks_[block_].loop);
      return true;
    }
    if (!ir::separatesParts(op) && !ir::closesConstruct(op)) return false;

    const Block part = blocks_[block_];
    steps_[part.start].next = at_;
    if (op == Op::Continuing && !steps_[part.construct].isContinued) {
      blocks_[block_].isLeftForContinuing = true;
    } else {
      closeBlock();
    }
    if (ir::separatesParts(op)) {
      openBlock(part.construct, part.loop);
      return true;
    }
    step.next = part.construct;
    if (op == Op::EndLoop) endLoop(part.construct);
    return op != Op::EndIf || !foldShortCircuit(step, expression);
  }

  void endLoop(u32 loop) {
    if (!steps_[loop].isContinued) closeBlock();
    steps_[loop].converges = happenedSince(Effect::Converges, loop);
    if (steps_[loop].converges && happenedSince(Effect::Discards, loop)) plan_.convergesAfterDiscard = true;
  }

  void markContinue() {
    for (u32 block = block_;; block = blocks_[block].parent) {
      Step& construct = steps_[blocks_[block].construct];
      construct.isContinued = true;
      if (construct.instruction.op() == Op::Loop) return;
    }
  }

  // An If that only makes the right operand of `&&` or `||` becomes that operator.
  bool foldShortCircuit(const Step& end, Expression& expression) {
    const Expression condition = conditions_.pop();
    if (end.instruction.type() != kBool || plan_.visibleFrom(end.next + 1) != at_) return false;
    if (expression.effects.hasAny(kWrites | Effect::Loops) && !rules_.shortCircuits()) return false;
    expression.include(condition);
    steps_[end.next].isHidden = true;
    return true;
  }

  void openBlock(u32 construct, u32 loop) {
    blocks_.push({block_, construct, at_, loop, true, false});
    block_ = blocks_.size() - 1;
  }

  void closeBlock() {
    blocks_[block_].isOpen = false;
    block_ = blocks_[block_].parent;
  }

  Plan& plan_;
  // Views of its tables, which save a load at every use.
  Column<Value, ValueInfo> values_;
  Slice<Step> steps_;
  const ir::Program& program_;
  const TypeTable& types_;
  const InliningRules& rules_;

  FunctionPlan* function_ = nullptr;
  Effects functionEffects_;
  Vec<Block> blocks_;
  Vec<Expression> conditions_;  // Of the open Ifs.
  u32 block_ = 0;
  u32 at_ = 0;
  u32 latest_[kEffectCount] = {};  // The last step with each effect.
  u32 lastWrite_ = 0;              // Or discard.
};

}  // namespace

void decideInlining(Plan& plan, const ir::Program& program, const InliningRules& rules) {
  Inliner inliner(plan, program, rules);
  for (const u32 function : plan.order) inliner.run(plan.functions[function]);
}

}  // namespace umber::text
