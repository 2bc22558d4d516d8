#pragma once

#include "msl/write.h"
#include "text/writer.h"

namespace umber::msl {

using text::Piece;
using text::Precedence;
using text::Section;

const text::ReservedWords& reservedWords();

class MslWriter final : public text::Writer {
 public:
  MslWriter(const ir::Program& program, const text::Options& options, const MslOptions& msl,
            Diagnostics& diagnostics);

 private:
  // Metal numbers each kind of resource apart.
  enum class Table : u8 { Buffer, Texture, Sampler };
  static constexpr u32 kMostSlots = 128;

  // Metal has no variables at module scope. The entry point has them, and passes them down the calls.
  struct Carrier {
    Str name;
    Str type;       // As a parameter.
    Str attribute;  // Of a resource, which the entry point receives. It declares the others.
  };

  // How a buffer holds a type.
  struct Layout {
    bool isKnown;
    bool isNative;  // Metal lays the value's own type out as WGSL does.
    Str name;       // Of the type that stands in for it otherwise.
  };

  // write.cpp
  void declareGlobals() override;
  void writeHeader() override;
  void declareResources(Slice<const ir::Variable*> resources);
  void declareSizes(Slice<const ir::Variable*> resources);
  Str declareOwnVariables(Space space, Str groupName);
  Table tableOf(const ir::Variable& variable) const;
  u32 wantedSlot(const ir::Variable& variable) const;
  void takeSlot(Table table, u32 slot);
  u32 takeFreeSlot(Table table);
  u32 addResource(Table table, u32 slot, Str name, Str type);

  // calls.cpp
  u32 addCarrier(Carrier carrier);
  void findCarried();
  Slice<bool> carriedBy(Value function) const;
  void writeSignature(const ir::Function& function) override;
  void writeParameter(const ir::Local& parameter) override;
  Precedence writeUserCall(Instruction instruction);

  // types.cpp
  Str spellType(TypeId id) override;
  void writeDeclarator(TypeId type, Str name) override;
  Precedence writeZero(TypeId id) override;
  Str arrayOf(Str element, TypeId array) const;

  // memory.cpp
  Str parameterTypeOf(const ir::Variable& variable);
  bool isNative(TypeId id);
  Str storedType(TypeId id, bool isPacked);
  void declarePackedStruct(TypeId type, Str name);
  TypeId typeAt(Value variable, ir::Values indices) const;
  bool isPacked(Value variable, ir::Values indices) const;
  Precedence writeLoad(Instruction instruction);
  Precedence writeStore(Instruction instruction);
  Precedence writeArrayLength(Value buffer);
  Precedence writeAtomic(Instruction instruction);

  // operations.cpp
  text::Naming namingOf(Instruction instruction) const override;
  void writeStatement(Instruction instruction) override;
  Precedence writeOperation(Instruction instruction) override;
  bool hasCompoundAssignment(Instruction operation) const override;
  Precedence writeLogic(Instruction instruction);
  Precedence writePolyfill(Instruction instruction);

  // textures.cpp
  Str spellTexture(const Type& texture);
  bool repeatsOrDropsOperand(Instruction instruction) const;
  bool givesDepth(Instruction instruction) const;
  Precedence writeTextureOperation(Instruction instruction);
  Precedence writeTextureSize(const ir::TextureOperands& operands, TypeId result);
  Precedence writeSampling(Op op, const ir::TextureOperands& operands);
  void writeCoordinates(const ir::TextureOperands& operands);

  // entry_point.cpp
  Str declareStageStruct(Space space);
  Str attributeOf(const ir::StageVariable& variable);
  void beginEntryPoint() override;
  void writeEntryParameters();
  void defineOwnVariables(Space space, Str groupType);
  void leaveEntryPoint(bool isLast) override;

  const MslOptions msl_;
  bool isSlotTaken_[3][kMostSlots] = {};  // By Table.
  Column<TypeId, Layout> layouts_;
  text::Namer layoutNamer_;

  Vec<Carrier> carriers_;
  // By a variable's position. Each is a position in `carriers_` plus one, or zero.
  Slice<u32> carrierOf_;
  u32 sizesCarrier_ = 0;
  Slice<bool> isCarried_;  // For each function, for each carrier.
  Slice<Str> sizeOf_;      // By a variable's position: its bound size, if the code asks for it.

  // The entry point's parameter and the variable that it returns, and their types. Empty if it has none.
  Str input_;
  Str output_;
  Str inputType_;
  Str outputType_;
  Str pointSize_;
  // The structs of the private and of the workgroup variables, where those are too many to pass one by one.
  Str privateType_;
  Str workgroupType_;
};

}  // namespace umber::msl
