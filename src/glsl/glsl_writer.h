#pragma once

#include "glsl/write.h"
#include "text/writer.h"

namespace umber::glsl {

using text::AddedKind;
using text::Precedence;
using text::Section;

const text::ReservedWords& reservedWords();

// WebGL 1.0, "Maximum Nesting of Structures in GLSL Shaders".
inline constexpr u32 kDeepestWebGlStruct = 4;

inline constexpr Str kClipDistances = "GL_EXT_clip_cull_distance";
inline constexpr Str kShadowLod = "GL_EXT_texture_shadow_lod";

class GlslWriter final : public text::Writer {
 public:
  GlslWriter(const ir::Program& program, const text::Options& options, const GlslOptions& glsl,
             Diagnostics& diagnostics);

 private:
  // Kinds of helper, beyond those that stand for an Op.
  enum Helper : u32 { kWrapper = ir::kOpCount, kAdded, kPaddedStd140, kPaddedStd430 };

  // GL counts the slots of each kind of resource apart.
  enum class SlotKind : u8 { UniformBlock, StorageBlock, TextureUnit, ImageUnit };

  // How GLSL lays out a type in a block.
  struct Layout {
    u32 alignment;  // Zero until it is known.
    u32 size;
    bool fits;      // With padding, it can put every part where WGSL does.
    bool isPadded;  // Some struct in it needs that padding.
  };

  // A texture with the sampler that it is used with, or with none.
  struct Pair {
    Value texture;
    Value sampler;
    Str name;
  };

  // write.cpp
  void declareGlobals() override;
  void writeHeader() override;
  void declarePlainVariable(const ir::Variable& variable);
  Str linkedName(Str wanted);
  u32 takeSlot(SlotKind kind, const ir::Variable& resource, const ir::Variable* sampler = nullptr);
  Str addedUniform(AddedKind kind, Value resource = Value::None);
  void requireExtension(Str name, const char* forWhat);
  bool needs310(const char* what, const char* instead);

  // types.cpp
  Str spellType(TypeId id) override;
  void writeDeclarator(TypeId type, Str name) override;
  void declareStruct(TypeId type, Str name) override;
  void writeIndex(TypeId container, text::Piece position) override;
  Str declareConstant(Str name, Value contents) override;
  Precedence writeZero(TypeId id) override;
  void writeParameter(const ir::Local& parameter) override;
  bool wrapsElements(TypeId array) const;
  Str wrapperOf(TypeId array);
  u32 structDepth(TypeId type);
  void checkStructDepth(TypeId type, u32 extra);
  Precedence writeWrappedArray(Instruction construct);
  Str zeroFunction(TypeId id);

  // buffers.cpp
  void declareBuffer(const ir::Variable& variable);
  void declareBlock(const ir::Variable& variable);
  void declareBufferTexture(const ir::Variable& variable);
  Layout layoutOf(TypeId id, bool isStd140);
  Layout layOutStruct(TypeId id, bool isStd140);
  void writeMembers(TypeId type, bool isStd140, bool padsEnd);
  void writeMember(TypeId type, Str name, bool isStd140);
  void writePadding(u32 from, u32 to);
  bool isWords(Value variable) const;
  Precedence writeWordAccess(Instruction access);
  Str wordLoader(Value variable, TypeId type);
  Precedence writeArrayLength(Value variable);

  // textures.cpp
  void findPairs();
  void addPair(Value texture, Value sampler);
  void declareTexture(const ir::Variable& variable);
  void declareImage(const ir::Variable& variable);
  bool isImage(TypeId texture) const;
  bool isShadow(Value sampler) const { return typeOf(sampler) == TypeId::ComparisonSampler; }
  Str samplerType(TypeId texture, Str kind, bool isShadow);
  const Pair& pairOf(const ir::TextureOperands& operands) const;
  Precedence writeTextureOperation(Instruction instruction);
  Precedence writeSample(const ir::TextureOperands& operands);
  Precedence writeComparison(const ir::TextureOperands& operands);
  Precedence writeGather(const ir::TextureOperands& operands, TypeId result);
  Precedence writeGatherPolyfill(const ir::TextureOperands& operands, TypeId result);
  Precedence writeTexelAccess(const ir::TextureOperands& operands);
  Precedence writeTextureSize(const ir::TextureOperands& operands, TypeId result);
  void writeSignedArgument(Value value);

  // operations.cpp
  text::Naming namingOf(Instruction instruction) const override;
  void writeStatement(Instruction instruction) override;
  Precedence writeOperation(Instruction instruction) override;
  Precedence writeLogic(Instruction instruction);
  Precedence writeSelect(Instruction instruction);
  Precedence writeBitcast(Instruction instruction);
  Precedence writeAtomic(Instruction instruction);

  // polyfills.cpp
  Precedence writePolyfill(Instruction instruction);
  Str bitFunction(Op op, TypeId type);
  Precedence writeSplit(Instruction instruction);

  // entry_point.cpp
  void declareInterface();
  void declareLocation(const ir::StageVariable& variable);
  Str builtinVariable(const ir::StageVariable& variable);
  bool readsRow(Value position) const;
  Precedence writeInput(const ir::StageVariable& variable);
  void beginEntryPoint() override;
  void leaveEntryPoint(bool isLast) override;
  void finishOutput(const ir::StageVariable& variable);

  const GlslOptions glsl_;
  const bool is310_;
  Vec<const ir::Variable*> lateVariables_;  // Their initializers are not constant expressions in GLSL.
  IntMap takenSlots_;
  u32 spareSlotsTried_[4] = {};
  Column<TypeId, Layout> layouts_[2];  // By whether they are std140's.
  Column<TypeId, u8> structDepths_;    // Plus one.
  Slice<bool> isWords_;                // By position among the variables.
  u32 paddingCount_ = 0;
  Vec<Pair> pairs_;
  IntMap pairPositions_;  // By texture and sampler, plus one.
  Slice<Vec<u32>> pairsOfTexture_;
};

}  // namespace umber::glsl
