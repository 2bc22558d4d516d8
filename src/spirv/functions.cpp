// Functions, and the IR's nested constructs as SPIR-V's blocks.
//
// A merge block that nothing branches to is treated as any other: it runs on to the end of whatever
// holds it. So every loop has its back edge, and OpUnreachable is never needed.
#include <bit>

#include "spirv/emitter.h"

namespace umber::spirv {
namespace {

constexpr u32 kNoControl = 0;  // No hint for a function, a selection or a loop.

}  // namespace

void Emitter::emitFunction(const ir::Function& function) {
  const Id result = typeId(function.result);
  Id parameterTypes[limits::kParameters];
  u32 count = 0;
  for (const ir::Local& parameter : function.parameters) {
    const bool isValue = parameter.space == Space::None;
    parameterTypes[count++] = isValue ? typeId(parameter.type) : pointerId(parameter.type, parameter.space);
  }
  const Id signature = declareOnce(OpTypeFunction, {result}, {parameterTypes, count});
  code_.add(OpFunction, {result, index(function.id), kNoControl, signature});
  for (u32 i = 0; i < count; i++) {
    code_.add(OpFunctionParameter, {parameterTypes[i], index(function.parameters[i].id)});
  }

  blockCount_ = 0;
  startBlock(newId());
  checkLimit(function.locals.size(), limits::kSpirvLocals, "variables for a function");
  for (const ir::Local& local : function.locals) {
    code_.add(OpVariable, {pointerId(local.type, Space::Function), index(local.id), ClassFunction});
  }
  if (function.entryPoint && function.entryPoint->stage == Stage::Vertex) {
    code_.add(OpStore, {pointSize_, constantId(kF32, std::bit_cast<u32>(1.0F))});
  }
  const bool hasSingleExit = needsSingleExit(function);
  if (hasSingleExit) beginSingleExit(function.result);
  const u32 bodyStart = code_.words().size();
  emitInstructions(program_.body(function));
  if (hasSingleExit) endSingleExit(function.result);
  code_.add(OpFunctionEnd);
  if (!lengths_.words().empty()) code_.takeAt(bodyStart, lengths_);
  checkLimit(blockCount_, limits::kBlocksInFunction, "blocks for a function");
}

UMBER_HOT void Emitter::emitControl(Instruction instruction) {
  using ir::Op;
  const Slice<const u32> operands = instruction.words();
  switch (instruction.op()) {
    case Op::If: return beginIf(operands[0]);
    case Op::Else:
      branch(constructs_.back().merge);
      return startBlock(code_.words()[constructs_.back().falseTarget] = newId());
    case Op::EndIf: return endIf(instruction);

    case Op::Loop: {
      const Id header = newId();
      branch(header);
      startBlock(header);
      breakTarget_ = beginConstruct().merge;
      continueTarget_ = newId();
      code_.add(OpLoopMerge, {breakTarget_, continueTarget_, kNoControl});
      const Id body = newId();
      branch(body);
      return startBlock(body);
    }
    case Op::While: {
      const Id rest = newId();
      code_.add(OpBranchConditional, {operands[0], rest, breakTarget_});
      return startBlock(rest);
    }
    case Op::Continuing: branch(continueTarget_); return startBlock(continueTarget_);
    case Op::EndLoop:
      if (operands.empty()) {
        branch(constructs_.back().header);
      } else {
        code_.add(OpBranchConditional, {operands[0], breakTarget_, constructs_.back().header});
        block_ = 0;
      }
      return endBreakable();

    case Op::Switch: return emitSwitch(ir::SwitchOperands::of(instruction));
    case Op::Case: branch(breakTarget_); return startBlock(constructs_.back().nextCase++);
    case Op::EndSwitch: return endBreakable();

    case Op::Break: return branch(breakTarget_);
    case Op::Continue: return branch(continueTarget_);
    case Op::Return:
      if (exit_.hasReturned != 0) return breakToExit(instruction.values());
      block_ = 0;
      return operands.empty() ? code_.add(OpReturn) : code_.add(OpReturnValue, {operands[0]});
    case Op::Kill: block_ = 0; return code_.add(OpKill);
    case Op::Demote:
      require(CapabilityDemoteToHelperInvocation);
      return code_.add(OpDemoteToHelperInvocation);
    case Op::Line: return code_.add(OpLine, {sourceFile_}, operands);
    default: return;
  }
}

void Emitter::beginIf(Id condition) {
  Construct& construct = beginConstruct();
  const Id then = newId();
  code_.add(OpSelectionMerge, {construct.merge, kNoControl});
  code_.add(OpBranchConditional, {condition, then, construct.merge});
  construct.falseTarget = code_.words().size() - 1;
  startBlock(then);
}

void Emitter::endIf(Instruction instruction) {
  const Id last = block_;
  const Id header = constructs_.back().header;
  endConstruct();
  const Slice<const u32> values = instruction.words();
  if (values.empty()) return;
  code_.add(OpPhi,
            {typeId(instruction.type()), index(instruction.result()), values[0], last, values[1], header},
            {});
}

void Emitter::emitSwitch(const ir::SwitchOperands& operands) {
  Construct& construct = beginConstruct();
  breakTarget_ = construct.merge;
  construct.nextCase = nextId_;
  nextId_ += operands.caseCount;
  code_.add(OpSelectionMerge, {construct.merge, kNoControl});
  u32* out = code_.start(OpSwitch, 2 + 2 * operands.labelCount());
  *out++ = index(operands.selector);
  *out++ = construct.nextCase + operands.defaultCase;
  for (u32 i = 0; i < operands.labelCount(); i++) {
    *out++ = operands.label(i).bits;
    *out++ = construct.nextCase + operands.label(i).target;
  }
  block_ = 0;
}

void Emitter::endBreakable() {
  const bool mayHaveReturned = constructs_.back().deepReturns != exit_.deepReturns;
  endConstruct();
  if (mayHaveReturned) breakIfReturned();
}

UMBER_NOINLINE Emitter::Construct& Emitter::beginConstruct() {
  checkLimit(constructs_.size() + 1, limits::kSpirvNesting, "levels of nested control flow");
  return constructs_.push({newId(), block_, 0, 0, breakTarget_, continueTarget_, exit_.deepReturns});
}

UMBER_NOINLINE void Emitter::endConstruct() {
  const Construct construct = constructs_.pop();
  breakTarget_ = construct.breakTarget;
  continueTarget_ = construct.continueTarget;
  branch(construct.merge);
  startBlock(construct.merge);
}

UMBER_NOINLINE void Emitter::startBlock(Id label) {
  *code_.start(OpLabel, 1) = block_ = label;
  blockCount_++;
}

// Does nothing if the block has already ended.
UMBER_NOINLINE void Emitter::branch(Id target) {
  if (block_ != 0) *code_.start(OpBranch, 1) = target;
  block_ = 0;
}

}  // namespace umber::spirv
