#include "text/plan.h"

#include "text/inlining.h"

namespace umber::text {

using ir::Op;
using ir::Value;

namespace {

void describe(Plan& plan, Value id, Role role, TypeId type, u32 position) {
  ValueInfo& info = plan.values[id];
  info.role = role;
  info.type = type;
  info.position = position;
}

void describeGlobals(Plan& plan, const ir::Program& program) {
  u32 position = 0;
  for (const ir::DebugName& named : program.names) {
    plan.values[named.id].name = named.name;
    plan.values[named.id].declaration = ++position;
  }
  for (const ir::ScalarConstant& scalar : program.scalars) {
    describe(plan, scalar.id, Role::Scalar, scalar.type, scalar.bits);
  }
  for (const ir::Instruction constant : ir::Instructions{program.composites}) {
    describe(plan, constant.result(), Role::Composite, constant.type(), 0);
    ValueInfo& info = plan.values[constant.result()];
    info.words = constant.address();
    info.hasLargeZero = constant.op() == Op::Zero && !isSmall((*program.types)[info.type]);
    for (const Value part : constant.values()) info.hasLargeZero |= plan.values[part].hasLargeZero;
  }
  position = 0;
  for (const ir::Variable& variable : program.variables) {
    describe(plan, variable.id, Role::Global, variable.type, position++);
    if (variable.access == Access::Read) plan.values[variable.id].alias = variable.initializer;
  }
  position = 0;
  for (const ir::StageVariable& variable : program.functions[0].entryPoint->interface) {
    describe(plan, variable.id, Role::StageVariable, variable.type, position++);
  }
}

void listSteps(Plan& plan, const ir::Program& program, const ir::Function& function) {
  describe(plan, function.id, Role::Function, function.result, plan.functions.size());
  for (const ir::Local& local : function.parameters) describe(plan, local.id, Role::Parameter, local.type, 0);
  for (const ir::Local& local : function.locals) describe(plan, local.id, Role::Local, local.type, 0);
  FunctionPlan& planned = plan.functions.push({&function, plan.steps.size()});
  for (const ir::Instruction instruction : program.body(function)) {
    plan.hasOp[index(instruction.op())] = true;
    if (instruction.op() == Op::Return) planned.returnCount++;
    if (instruction.op() == Op::Call) planned.callees.push(ir::CallOperands::of(instruction).function);
    if (exists(instruction.result())) {
      describe(plan, instruction.result(), Role::Result, instruction.type(), plan.steps.size());
      plan.values[instruction.result()].words = instruction.address();
    }
    plan.steps.push({instruction});
  }
  planned.endStep = plan.steps.size();
}

// A chain of calls can be too long for the machine's stack.
void orderFunctions(Plan& plan) {
  const Slice<u32> calleesSeen = makeSlice<u32>(plan.functions.size());
  const Slice<bool> isReached = makeSlice<bool>(plan.functions.size());
  Vec<u32> path;
  path.push(0);
  while (!path.empty()) {
    const u32 caller = path.back();
    const Vec<Value>& callees = plan.functions[caller].callees;
    if (calleesSeen[caller] == callees.size()) {
      plan.order.push(path.pop());
      continue;
    }
    const u32 callee = plan.values[callees[calleesSeen[caller]++]].position;
    if (!isReached[callee]) path.push(callee);
    isReached[callee] = true;
  }
}

}  // namespace

Plan::Plan(const ir::Program& program) : values(program.valueCount) {
  describeGlobals(*this, program);
  // Few instructions have no operand.
  steps.reserve(program.code.size() / (ir::Instruction::kFixedWords + 1));
  for (const ir::Function& function : program.functions) listSteps(*this, program, function);
  orderFunctions(*this);
}

bool isSplat(const TypeTable& types, ir::Instruction instruction) {
  const Type& type = types[instruction.type()];
  if (instruction.op() != Op::Construct || type.kind != TypeKind::Vector) return false;
  const ir::Values parts = instruction.values();
  for (const Value part : parts) {
    if (part != parts[0]) return false;
  }
  return parts.size() == type.rows;
}

bool needsHelperInvocations(const ir::Program& program) {
  struct DefaultRules final : InliningRules {};
  if (!program.demotes) return false;
  Plan plan(program);
  decideInlining(plan, program, DefaultRules());
  return plan.convergesAfterDiscard;
}

}  // namespace umber::text
