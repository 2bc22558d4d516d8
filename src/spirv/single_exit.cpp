// Invocations that return from different places of a function meet again after the call in WGSL, but need
// not in SPIR-V, which promises that only at a construct's merge block. Where that can be seen, the
// function's body is the one case of a switch, and each `return` breaks out of it.
#include "spirv/emitter.h"

namespace umber::spirv {
namespace {

using ir::Op;
using ir::Value;

// Whether its result depends on which other invocations run it at the same time.
bool isCollective(ir::Instruction instruction) {
  const Op op = instruction.op();
  if (op != Op::TextureSample) return ir::isBarrier(op) || ir::isDerivative(op) || ir::isSubgroupOp(op);
  const auto texture = ir::TextureOperands::of(instruction);
  return !exists(texture.level) && !exists(texture.ddx);
}

// Edges between functions.
class Graph {
 public:
  explicit Graph(u32 valueCount) : lastEdges_(valueCount) { edges_.push({}); }

  void add(Value from, Value to) {
    edges_.push({to, lastEdges_[from]});
    lastEdges_[from] = edges_.size() - 1;
  }

  Column<Value, bool> reachedFrom(Vec<Value> pending, u32 valueCount) const {
    Column<Value, bool> isReached(valueCount);
    while (!pending.empty()) {
      const Value function = pending.pop();
      if (isReached[function]) continue;
      isReached[function] = true;
      for (u32 at = lastEdges_[function]; at != 0; at = edges_[at].previous) pending.push(edges_[at].to);
    }
    return isReached;
  }

 private:
  struct Edge {
    Value to;
    u32 previous;
  };

  Column<Value, u32> lastEdges_;
  Vec<Edge> edges_;
};

// The functions of each entry point that reaches a collective operation.
UMBER_COLD Column<Value, bool> findCollectiveFunctions(const ir::Program& program) {
  Graph callees(program.valueCount);
  Graph callers(program.valueCount);
  Vec<Value> sources;
  for (const ir::Function& function : program.functions) {
    for (const ir::Instruction instruction : program.body(function)) {
      if (isCollective(instruction)) sources.push(function.id);
      if (instruction.op() != Op::Call) continue;
      const Value callee = ir::CallOperands::of(instruction).function;
      callees.add(function.id, callee);
      callers.add(callee, function.id);
    }
  }
  const Column<Value, bool> leadsToSource = callers.reachedFrom(sources, program.valueCount);
  Vec<Value> entryPoints;
  for (const ir::Function& function : program.functions) {
    if (function.entryPoint && leadsToSource[function.id]) entryPoints.push(function.id);
  }
  return callees.reachedFrom(entryPoints, program.valueCount);
}

}  // namespace

bool Emitter::needsSingleExit(const ir::Function& function) {
  if (function.entryPoint || function.returnCount <= 1 || !program_.mayBeCollective) return false;
  if (!isCollective_) isCollective_ = make<Column<Value, bool>>(findCollectiveFunctions(program_));
  return (*isCollective_)[function.id];
}

// Follows the function's own variables.
UMBER_COLD void Emitter::beginSingleExit(TypeId result) {
  const auto addLocal = [&](TypeId type) {
    return emitValue(OpVariable, pointerId(type, Space::Function), {ClassFunction});
  };
  exit_ = {.result = result == TypeId::Void ? 0 : addLocal(result), .hasReturned = addLocal(kBool)};
  code_.add(OpStore, {exit_.hasReturned, constantId(kBool, 0)});
  emitSwitch({.selector = static_cast<Value>(unsignedId(0)), .caseCount = 1});
  startBlock(constructs_.back().nextCase);
}

UMBER_COLD void Emitter::breakToExit(ir::Values result) {
  if (!result.empty()) code_.add(OpStore, {exit_.result, index(result[0])});
  if (breakTarget_ != constructs_[0].merge) {
    code_.add(OpStore, {exit_.hasReturned, constantId(kBool, 1)});
    exit_.deepReturns++;
  }
  branch(breakTarget_);
}

// Follows a loop or a switch that a `return` has left.
UMBER_COLD void Emitter::breakIfReturned() {
  beginIf(emitValue(OpLoad, typeId(kBool), {exit_.hasReturned}));
  branch(breakTarget_);
  endConstruct();
}

UMBER_COLD void Emitter::endSingleExit(TypeId result) {
  endConstruct();
  if (exit_.result != 0) {
    code_.add(OpReturnValue, {emitValue(OpLoad, typeId(result), {exit_.result})});
  } else {
    code_.add(OpReturn);
  }
  exit_ = {};
}

}  // namespace umber::spirv
