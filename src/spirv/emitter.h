// One pass over the IR. A value's number is its SPIR-V id, so most instructions are simply copied.
#pragma once

#include "ir/program.h"
#include "spirv/emit.h"
#include "spirv/section.h"

namespace umber::spirv {

// By ir::Space.
inline constexpr StorageClass kStorageClasses[] = {
    ClassFunction,     ClassPrivate,         ClassWorkgroup, ClassUniform, ClassStorageBuffer,
    ClassPushConstant, ClassUniformConstant, ClassInput,     ClassOutput};
constexpr StorageClass storageClassOf(ir::Space space) { return kStorageClasses[index(space)]; }

class Emitter {
 public:
  Emitter(const ir::Program& program, const SpirvOptions& options, Diagnostics& diagnostics);

  Slice<const u32> run();

 private:
  using Instruction = ir::Instruction;
  using Space = ir::Space;

  static constexpr u32 kSpaceCount = index(Space::None);

  // Vulkan wants offsets and strides on what the host sees, and forbids them elsewhere, so an array
  // or a struct may be declared twice.
  enum class Layout : u8 { Opaque, Explicit };

  struct TypeIds {
    Id byLayout[2];
    Id block;  // The struct that a buffer of this type is.
    Id pointers[kSpaceCount];
  };

  // An If, a Loop or a Switch that has not ended.
  struct Construct {
    Id merge;
    Id header;
    Id nextCase;
    u32 falseTarget;  // Where an If's branch keeps the label that an Else replaces.
    // Those in force outside it.
    Id breakTarget;
    Id continueTarget;
    u32 deepReturns;  // Those of SingleExit when it began.
  };

  // The variables of a function whose every `return` breaks out to its end.
  struct SingleExit {
    Id result;
    Id hasReturned;   // Zero in any other function.
    u32 deepReturns;  // How many so far are in a loop or a switch, and so need several breaks.
  };

  // A function or a module-scope variable, in the graph of which names which.
  struct Global {
    Slice<const ir::Value> uses;
    ir::Value listedBy;   // The last function whose `uses` took it.
    ir::Value reachedBy;  // The last entry point that reached it.
    enum class Kind : u8 { Other, Variable, Function } kind;
  };

  // emit.cpp
  Id newId() { return nextId_++; }
  void require(Capability capability);
  UMBER_INLINE void checkLimit(u32 value, u32 limit, const char* what) {
    if (value > limit) exceedLimit(limit, what);
  }
  void exceedLimit(u32 limit, const char* what);
  void nameEverything();
  void addName(Opcode opcode, Words target, Str name);
  Slice<const u32> assemble();

  // types.cpp
  Id typeId(TypeId type, Layout layout = Layout::Opaque) {
    const Id id = typeIds_[type].byLayout[index(layout)];
    return id != 0 ? id : declareType(type, layout);
  }
  UMBER_INLINE Id pointerId(TypeId type, Space space) {
    const Id id = typeIds_[type].pointers[index(space)];
    return id != 0 ? id : declarePointer(type, space);
  }
  Id declareType(TypeId type, Layout layout);
  Id declareWithoutLayout(TypeId type);
  Id atomicValueId(TypeId value);
  Id declareArray(TypeId id, Layout layout);
  Id declareStruct(TypeId id, Layout layout);
  Id declareImage(const Type& type);
  Id declarePointer(TypeId type, Space space);
  Id blockId(TypeId type);
  bool isOwnBlock(TypeId type) const;
  void layOutMember(Id structId, u32 position, TypeId type, u32 offset);
  Id declare(Opcode opcode, Words operands, Slice<const u32> more);
  template <size_t N>
  requires(N <= 2) UMBER_INLINE Id declare(Opcode opcode, const u32 (&operands)[N]) {
    return declareShort(opcode, N, operands[0], operands[N - 1]);
  }
  Id declare(Opcode opcode) { return declareShort(opcode, 0, 0, 0); }
  Id declareShort(Opcode opcode, u32 count, u32 first, u32 second);
  Id declareOnce(Opcode opcode, Words operands, Slice<const u32> more = {});
  void declareConstants();
  void declareScalar(Id id, TypeId type, u32 bits);
  Id constantId(TypeId type, u32 bits);
  Id unsignedId(u32 value) { return constantId(kU32, value); }

  // variables.cpp
  void declareVariables();
  void declareVariable(const ir::Variable& variable);
  void bindResource(const ir::Variable& variable);
  void declareStageVariable(const ir::StageVariable& variable, Stage stage);
  void decorateLocation(Id id, const IoAttributes& io, bool isInterpolated);
  void addVariable(Id id, Id pointer, Space space, Id initializer = 0);
  UMBER_INLINE void decorate(Id target, Decoration decoration) {
    annotations_.add(OpDecorate, {target, decoration});
  }
  UMBER_INLINE void decorate(Id target, Decoration decoration, u32 value) {
    annotations_.add(OpDecorate, {target, decoration, value});
  }

  // entry_points.cpp
  void declareEntryPoint(const ir::Function& function);
  void addUsedVariables(const ir::Function& entry, Vec<Id>& interface);
  void findUses();

  // functions.cpp
  void emitFunction(const ir::Function& function);
  void emitControl(Instruction instruction);
  void emitSwitch(const ir::SwitchOperands& operands);
  void beginIf(Id condition);
  void endIf(Instruction instruction);
  void endBreakable();
  Construct& beginConstruct();
  void endConstruct();
  void startBlock(Id label);
  void branch(Id target);

  // single_exit.cpp
  bool needsSingleExit(const ir::Function& function);
  void beginSingleExit(TypeId result);
  void breakToExit(ir::Values result);
  void breakIfReturned();
  void endSingleExit(TypeId result);

  // instructions.cpp
  void emitInstructions(ir::Instructions instructions);
  // Starts an instruction with the same result. Returns room for `extra` words and the same operands.
  UMBER_INLINE u32* startResult(Section& section, Opcode opcode, Instruction instruction, u32 extra) {
    const Id type = typeId(instruction.type());
    u32* out = section.start(opcode, 2 + extra + instruction.words().size());
    out[0] = type;
    out[1] = index(instruction.result());
    return out + 2;
  }
  void emitUnary(Opcode opcode, Instruction instruction);
  Id emitValue(Opcode opcode, Id type, Words operands);
  Id emitPointer(Instruction instruction, const ir::PlaceOperands& place);
  Id emitAccessChain(Id pointerType, ir::Value variable, ir::Values indices);
  void emitIntegerNegation(Instruction instruction);
  void emitAtomic(Opcode opcode, Instruction instruction);
  void emitSubgroup(Opcode opcode, Instruction instruction);
  void emitBarrier(ir::Op op);
  void emitTexture(Instruction instruction);

  const ir::Program& program_;
  const TypeTable& types_;
  const SpirvOptions& options_;
  Diagnostics& diagnostics_;
  bool failed_ = false;
  Id nextId_;
  const Id glsl_;
  Id sourceFile_ = 0;

  Vec<Capability> capabilities_;
  Section entryPoints_;
  Section executionModes_;
  Section debug_;
  Section annotations_;
  Section declarations_;
  Section code_;
  // Bound for the start of the current function, since a driver may measure a buffer on each turn of a loop.
  Section lengths_;

  Column<TypeId, TypeIds> typeIds_;
  HashIndex declared_;  // Positions in declarations_, plus one.
  IntMap ownConstants_;
  IntMap remaps_;  // Positions in SpirvOptions::bindings, plus one.
  u32 globalCount_ = 0;
  // A variable whose contents are the only part of a struct or an array that the IR knows nothing of.
  Column<ir::Value, bool> isWrapped_;
  IntMap lastMembers_;  // Of each variable whose struct ends with a runtime-sized array.
  Id pointSize_ = 0;    // The output that every vertex shader writes.
  Id zero_ = 0;         // The index into a wrapped variable.

  Column<ir::Value, Global> globals_;  // Only for SPIR-V 1.4 and later.
  u32 steps_ = 0;

  const Column<ir::Value, bool>* isCollective_ = nullptr;  // By function. Found on demand.
  SingleExit exit_{};

  Vec<Construct> constructs_;
  Id block_ = 0;  // Zero once it has ended.
  u32 blockCount_ = 0;
  Id breakTarget_ = 0;
  Id continueTarget_ = 0;
};

}  // namespace umber::spirv
