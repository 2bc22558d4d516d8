#pragma once

#include "hlsl/write.h"
#include "text/writer.h"

namespace umber::hlsl {

using text::AddedKind;
using text::Precedence;
using text::Section;

const text::ReservedWords& reservedWords();

class HlslWriter final : public text::Writer {
 public:
  HlslWriter(const ir::Program& program, const text::Options& options, const HlslOptions& hlsl,
             Diagnostics& diagnostics);

 private:
  // Kinds of helper, beyond those that stand for an Op.
  enum Helper : u32 { kPaddedStruct = ir::kOpCount };

  // How a constant buffer packs a type.
  struct Packing {
    u32 size;       // Up to the last byte of data or padding. Zero until it is known.
    bool fits;      // With padding, it can put every part where WGSL does.
    bool isPadded;  // Some struct in it needs that padding.
  };

  // The steps of a place that FXC cannot assign through, by their positions among its indices.
  struct Obstacles {
    u32 memberArray = text::kNone;  // An array in a struct, with an index at or below it chosen at run time.
    u32 lane = text::kNone;         // A column or a component that is chosen at run time.
    TypeId arrayType{};
    TypeId laneType{};

    bool any() const { return memberArray != text::kNone || lane != text::kNone; }
  };

  // Before shader model 6.2 an f16 is a float, which each operation rounds to a value that an f16 can hold.
  bool emulatesF16() const { return !hlsl_.has16BitTypes(); }
  bool isEmulated(const Type& type) const { return type.scalar == Scalar::F16 && emulatesF16(); }

  // write.cpp
  void declareGlobals() override;
  void writeHeader() override;
  void declareResource(const ir::Variable& variable);
  void declarePlainVariable(const ir::Variable& variable);
  void writeRegister(char kind, HlslRegister place);
  u64 sharedBytes(TypeId id);
  bool needsModel(u32 shaderModel, const char* what, const char* instead);

  // types.cpp
  Str spellType(TypeId id) override;
  void declareStruct(TypeId type, Str name) override;
  Str declareConstant(Str name, Value contents) override;
  Precedence writeZero(TypeId type) override;
  void writeParameter(const ir::Local& parameter) override;
  void beginMember(TypeId type);
  Precedence writeConstruct(Instruction instruction);
  Precedence writeInitializer(Instruction construct);
  Str constructorOf(TypeId id);

  // constant_buffers.cpp
  u32 declareConstantBuffer(const ir::Variable& variable, Str block, HlslRegister place);
  Packing packingOf(TypeId id);
  u32 offsetAfter(u32 end, TypeId next) const;
  void writePackedMember(TypeId type, Str name);
  void declarePaddedStruct(TypeId type, Str name);
  void writePadding(u32 from, u32 to);

  // memory.cpp
  bool isBytes(Value variable);
  Precedence writeBufferAccess(Instruction instruction);
  Str beginAccess(Op op, Value buffer, TypeId id);
  void writeScalarLoad(Value buffer, TypeId scalar, Str offset);
  Str accessorOf(Op op, Value buffer, TypeId id);
  Precedence writeArrayLength(Value buffer);
  void writeAtomic(Instruction instruction);

  // fxc.cpp
  Obstacles obstaclesOf(Instruction store) const;
  void writeStoreAround(Instruction store, const Obstacles& obstacles);
  void writeLaneStore(Str target, const Type& type, ir::Values indices, Value value);
  bool overwritesRecentStore(Instruction store);
  Str keptStorageBarrier();
  bool returnsThroughParameter(Value function) const;
  bool givesResultThroughParameter(Instruction instruction) const {
    return instruction.op() == Op::Call &&
           returnsThroughParameter(ir::CallOperands::of(instruction).function);
  }
  void writeSignature(const ir::Function& function) override;
  void writeReturn(Value value) override;
  void writeCallForResult(Instruction call);

  // operations.cpp
  text::Naming namingOf(Instruction instruction) const override;
  bool shortCircuits() const override { return !hlsl_.isForFxc(); }
  void writeStatement(Instruction instruction) override;
  Precedence writeOperation(Instruction instruction) override;
  Precedence writeUnrounded(Instruction instruction);
  bool hasCompoundAssignment(Instruction operation) const override;
  Precedence writeLogic(Instruction instruction);
  Precedence writeSelect(Instruction instruction);
  Precedence writeBitcast(Instruction instruction);
  Precedence writeOnWords(const char* function, Instruction instruction);
  Precedence writeSubgroupOperation(Instruction instruction);
  void writeTyped(Value value);
  bool isZero(Value value) const;
  bool isNumber(Value value, u32 number) const;

  // polyfills.cpp
  Precedence writePolyfill(Instruction instruction);
  Str halvesFunction(TypeId result);
  Precedence writePacking(Instruction instruction);

  // textures.cpp
  Str spellTexture(const Type& texture);
  Precedence writeTextureOperation(Instruction instruction);
  Precedence writeSampling(Op op, const ir::TextureOperands& operands);
  Str textureQuery(Op op, TypeId texture, TypeId result);

  // entry_point.cpp
  Str declareStageStruct(Space space);
  void declareVaryings(Space space);
  void declareVarying(const ir::StageVariable& variable);
  void declareLocation(const ir::StageVariable& variable);
  void declareBuiltin(const ir::StageVariable& variable);
  Str declareField(Space space, Str qualifiers, TypeId type, Str wanted, Str semantic,
                   u32 number = text::kNone);
  void declareAddedConstants();
  void beginEntryPoint() override;
  void leaveEntryPoint(bool isLast) override;
  void numberSubgroups();
  const ir::StageVariable* findBuiltin(Space space, BuiltinValue builtin) const;
  bool isVarying(Space space) const;
  Precedence writeInput(const ir::StageVariable& variable);
  void writeOutput(Instruction store);

  const HlslOptions hlsl_;
  bool usesF16_ = false;
  bool isInConstant_ = false;
  Str resultParameter_;       // Of the function being written, if it has one.
  IntMap takenRegisters_[4];  // For b, s, t and u.
  Column<TypeId, Packing> packings_;
  Column<TypeId, u64> sharedBytes_;

  // Of the stores to constant addresses in buffers: the last, and the run of statements that wrote each word.
  const u32* lastStore_ = nullptr;
  u32 storeRun_ = 0;
  IntMap storeRuns_;

  // The entry point's parameter and the variable that it returns, and their types. Empty if it has none.
  Str input_;
  Str output_;
  Str inputType_;
  Str outputType_;
  Str localIndex_;     // The input that holds local_invocation_index.
  Str clipFields_[2];  // Four distances each.
};

}  // namespace umber::hlsl
