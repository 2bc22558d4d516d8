#include "spirv/emitter.h"

namespace umber::spirv {
namespace {

// By Stage.
constexpr ExecutionModel kExecutionModels[] = {ModelVertex, ModelFragment, ModelGLCompute};

}  // namespace

void Emitter::declareEntryPoint(const ir::Function& function) {
  const ir::EntryPoint& entryPoint = *function.entryPoint;
  const Id id = index(function.id);
  const auto addMode = [&](ExecutionMode mode) { executionModes_.add(OpExecutionMode, {id, mode}); };
  if (entryPoint.stage == Stage::Fragment) addMode(ModeOriginUpperLeft);
  if (entryPoint.stage == Stage::Compute) {
    executionModes_.add(OpExecutionMode, {id, ModeLocalSize}, entryPoint.workgroupSize);
  }

  Vec<Id> interface;
  for (const ir::StageVariable& variable : entryPoint.interface) {
    declareStageVariable(variable, entryPoint.stage);
    interface.push(index(variable.id));
    if (variable.io.builtin != BuiltinValue::FragDepth) continue;
    addMode(ModeDepthReplacing);
    if (variable.io.depthMode == DepthMode::Less) addMode(ModeDepthLess);
    if (variable.io.depthMode == DepthMode::Greater) addMode(ModeDepthGreater);
  }
  // Vulkan leaves the size of a point undefined unless it is written, and WebGPU's is one pixel.
  if (entryPoint.stage == Stage::Vertex) {
    pointSize_ = interface.push(newId());
    addVariable(pointSize_, pointerId(kF32, Space::Output), Space::Output);
    decorate(pointSize_, DecorationBuiltIn, BuiltInPointSize);
  }
  if (options_.minorVersion >= 4) addUsedVariables(function, interface);

  checkLimit(3 + Section::wordsFor(entryPoint.name) + interface.size(), limits::kSpirvInstructionWords,
             "words for an entry point's name and variables");
  entryPoints_.addWithText(OpEntryPoint, {kExecutionModels[index(entryPoint.stage)], id}, entryPoint.name,
                           interface);
}

// From SPIR-V 1.4 on, an entry point lists every module-scope variable that it reaches.
UMBER_COLD void Emitter::addUsedVariables(const ir::Function& entry, Vec<Id>& interface) {
  if (steps_ == 0) findUses();
  Vec<ir::Value> pending;
  pending.push(entry.id);
  while (!pending.empty()) {
    const Slice<const ir::Value> uses = globals_[pending.pop()].uses;
    steps_ += uses.size() + 1;
    for (const ir::Value used : uses) {
      Global& global = globals_[used];
      if (global.reachedBy == entry.id) continue;
      global.reachedBy = entry.id;
      if (global.kind == Global::Kind::Variable) {
        interface.push(index(used));
      } else {
        pending.push(used);
      }
    }
  }
  checkLimit(steps_, limits::kAnalysisSteps, "uses of functions and variables by entry points");
}

UMBER_COLD void Emitter::findUses() {
  globals_ = Column<ir::Value, Global>(program_.valueCount);
  for (const ir::Variable& variable : program_.variables) globals_[variable.id].kind = Global::Kind::Variable;
  for (const ir::Function& function : program_.functions) globals_[function.id].kind = Global::Kind::Function;
  for (const ir::Function& function : program_.functions) {
    Vec<ir::Value> uses;
    for (const Instruction instruction : program_.body(function)) {
      for (const ir::Value used : instruction.values()) {
        Global& global = globals_[used];
        if (global.kind == Global::Kind::Other || global.listedBy == function.id) continue;
        global.listedBy = function.id;
        uses.push(used);
      }
    }
    globals_[function.id].uses = uses;
  }
}

}  // namespace umber::spirv
