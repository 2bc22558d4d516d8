#include "base/bytes.h"
#include "spirv/emitter.h"
#include "spirv/encodings.h"

namespace umber::spirv {
namespace {

using ir::Op;

// From the IR's code to room in a Section, both of which have words to spare.
UMBER_INLINE void copyOperands(u32* out, Slice<const u32> operands) {
  static_assert(Section::kSpareWords == ir::kSpareWords && ir::kSpareWords * sizeof(u32) == kLanes);
  if (operands.size() > ir::kSpareWords) [[unlikely]] {
    std::memcpy(out, operands.data(), operands.size() * sizeof(u32));
  } else {
    storeBytes(reinterpret_cast<char*>(out), loadBytes(reinterpret_cast<const char*>(operands.data())));
  }
}

// The operand of OpGroupNonUniformQuadSwap, which the grammar does not enumerate.
enum QuadDirection : u8 { QuadHorizontal, QuadVertical, QuadDiagonal };

constexpr Capability capabilityOf(Opcode opcode) {
  switch (opcode) {
    case OpGroupNonUniformElect: return CapabilityGroupNonUniform;
    case OpGroupNonUniformAll:
    case OpGroupNonUniformAny: return CapabilityGroupNonUniformVote;
    case OpGroupNonUniformBroadcast:
    case OpGroupNonUniformBroadcastFirst:
    case OpGroupNonUniformBallot: return CapabilityGroupNonUniformBallot;
    case OpGroupNonUniformShuffle:
    case OpGroupNonUniformShuffleXor: return CapabilityGroupNonUniformShuffle;
    case OpGroupNonUniformShuffleUp:
    case OpGroupNonUniformShuffleDown: return CapabilityGroupNonUniformShuffleRelative;
    case OpGroupNonUniformQuadBroadcast:
    case OpGroupNonUniformQuadSwap: return CapabilityGroupNonUniformQuad;
    default: return CapabilityGroupNonUniformArithmetic;
  }
}

constexpr GroupOperation groupOperationOf(Op op) {
  if (op == Op::SubgroupExclusiveAdd || op == Op::SubgroupExclusiveMul) return GroupExclusiveScan;
  return op == Op::SubgroupInclusiveAdd || op == Op::SubgroupInclusiveMul ? GroupInclusiveScan : GroupReduce;
}

}  // namespace

UMBER_NOINLINE void Emitter::emitInstructions(ir::Instructions instructions) {
  for (const Instruction instruction : instructions) {
    const Encoding encoding = encodingOf(instruction.op(), instruction.scalar());
    const Opcode opcode = encoding.opcode();
    switch (encoding.form()) {
      case Form::Plain: copyOperands(startResult(code_, opcode, instruction, 0), instruction.words()); break;
      case Form::Convert: {
        const Scalar to = types_[instruction.type()].scalar;
        emitUnary(isFloat(to) ? OpFConvert : to == Scalar::U32 ? OpConvertFToU : OpConvertFToS, instruction);
        break;
      }
      case Form::Derivative:
        require(CapabilityDerivativeControl);
        emitUnary(opcode, instruction);
        break;
      case Form::Glsl: {
        u32* out = startResult(code_, OpExtInst, instruction, 2);
        out[0] = glsl_;
        out[1] = opcode;
        copyOperands(out + 2, instruction.words());
        break;
      }
      case Form::Shuffle: {
        const auto [vector, positions] = ir::PickOperands::of(instruction);
        u32* out = startResult(code_, OpVectorShuffle, instruction, 1);
        out[0] = out[1] = index(vector);
        copyOperands(out + 2, positions);
        break;
      }
      case Form::Load: {
        const Id pointer = emitPointer(instruction, ir::PlaceOperands::of(instruction, Op::Load));
        code_.addInline(OpLoad, {typeId(instruction.type()), index(instruction.result()), pointer});
        break;
      }
      case Form::Store: {
        const auto place = ir::PlaceOperands::of(instruction, Op::Store);
        code_.addInline(OpStore, {emitPointer(instruction, place), index(place.values[0])});
        break;
      }
      case Form::ArrayLength: {
        const Id variable = index(ir::PlaceOperands::of(instruction).variable);
        Section& section = continueTarget_ != 0 ? lengths_ : code_;
        section.add(OpArrayLength,
                    {typeId(kU32), index(instruction.result()), variable, lastMembers_.get(variable)});
        break;
      }
      case Form::IntegerNegation: emitIntegerNegation(instruction); break;
      case Form::Control: emitControl(instruction); break;
      case Form::Subgroup: emitSubgroup(opcode, instruction); break;
      case Form::Atomic: emitAtomic(opcode, instruction); break;
      case Form::Barrier: emitBarrier(instruction.op()); break;
      case Form::Texture: emitTexture(instruction); break;
    }
  }
}

UMBER_COLD void Emitter::emitUnary(Opcode opcode, Instruction instruction) {
  code_.add(opcode, {typeId(instruction.type()), index(instruction.result()), instruction.words()[0]});
}

UMBER_NOINLINE Id Emitter::emitValue(Opcode opcode, Id type, Words operands) {
  const Id id = newId();
  code_.add(opcode, {type, id}, {operands.begin(), static_cast<u32>(operands.size())});
  return id;
}

UMBER_INLINE Id Emitter::emitPointer(Instruction instruction, const ir::PlaceOperands& place) {
  if (place.indices.empty() && !isWrapped_[place.variable]) return index(place.variable);
  return emitAccessChain(pointerId(instruction.type(), instruction.space()), place.variable, place.indices);
}

UMBER_HOT Id Emitter::emitAccessChain(Id pointerType, ir::Value variable, ir::Values indices) {
  const bool isWrapped = isWrapped_[variable];
  if (isWrapped && zero_ == 0) zero_ = unsignedId(0);
  u32* out = code_.start(OpAccessChain, indices.size() + (isWrapped ? 4 : 3));
  const Id id = newId();
  *out++ = pointerType;
  *out++ = id;
  *out++ = index(variable);
  if (isWrapped) *out++ = zero_;
  copyOperands(out, indices.words);
  return id;
}

// Some drivers take the negation of a signed integer never to wrap, so this is the unsigned `~x + 1`.
UMBER_COLD void Emitter::emitIntegerNegation(Instruction instruction) {
  const TypeId words = withScalar(types_[instruction.type()], Scalar::U32);
  const Id type = typeId(words);
  const Id complement = emitValue(OpNot, type, {emitValue(OpBitcast, type, {index(instruction.value(0))})});
  const Id sum = emitValue(OpIAdd, type, {complement, constantId(words, 1)});
  code_.add(OpBitcast, {typeId(instruction.type()), index(instruction.result()), sum});
}

UMBER_COLD void Emitter::emitAtomic(Opcode opcode, Instruction instruction) {
  const auto place = ir::PlaceOperands::of(instruction);
  const Slice<const u32> values = place.values.words;
  const Space space = instruction.space();
  const Id type = atomicValueId(instruction.type());
  const Id scope = unsignedId(space == Space::Workgroup ? ScopeWorkgroup : ScopeDevice);
  const Id relaxed = unsignedId(SemanticsRelaxed);
  if (types_[instruction.type()].kind == TypeKind::Vector) {
    require(CapabilityInt64Atomics);
    const Id pointer = emitAccessChain(declareOnce(OpTypePointer, {ClassStorageBuffer, type}), place.variable,
                                       place.indices);
    emitValue(opcode, type, {pointer, scope, relaxed, emitValue(OpBitcast, type, {values[0]})});
    return;
  }

  const Id pointer = emitPointer(instruction, place);
  const Id result = index(instruction.result());
  if (opcode == OpAtomicStore) {
    code_.add(opcode, {pointer, scope, relaxed, values[0]});
  } else if (opcode == OpAtomicCompareExchange) {
    code_.add(opcode, {type, result, pointer, scope, relaxed, relaxed, values[1], values[0]}, {});
  } else {
    code_.add(opcode, {type, result, pointer, scope, relaxed}, values);
  }
}

UMBER_COLD void Emitter::emitSubgroup(Opcode opcode, Instruction instruction) {
  const Capability capability = capabilityOf(opcode);
  require(capability);
  const Op op = instruction.op();
  u32 words[3];
  u32 count = 0;
  if (capability == CapabilityGroupNonUniformArithmetic) words[count++] = groupOperationOf(op);
  for (const ir::Value operand : instruction.values()) words[count++] = index(operand);
  if (op == Op::QuadSwapX) words[count++] = unsignedId(QuadHorizontal);
  if (op == Op::QuadSwapY) words[count++] = unsignedId(QuadVertical);
  if (op == Op::QuadSwapDiagonal) words[count++] = unsignedId(QuadDiagonal);
  code_.add(opcode, {typeId(instruction.type()), index(instruction.result()), unsignedId(ScopeSubgroup)},
            {words, count});
}

UMBER_COLD void Emitter::emitBarrier(Op op) {
  u32 memory = SemanticsWorkgroupMemory;
  if (op == Op::StorageBarrier) memory = SemanticsUniformMemory;
  if (op == Op::TextureBarrier) memory = SemanticsImageMemory;
  const Id workgroup = unsignedId(ScopeWorkgroup);
  code_.add(OpControlBarrier, {workgroup, workgroup, unsignedId(memory | SemanticsAcquireRelease)});
}

UMBER_COLD void Emitter::emitTexture(Instruction instruction) {
  const auto texture = ir::TextureOperands::of(instruction);
  const Id imageType = typeId(texture.type);
  Id image = emitValue(OpLoad, imageType, {index(texture.texture)});
  if (exists(texture.sampler)) {
    const Id sampler = emitValue(OpLoad, typeId(TypeId::Sampler), {index(texture.sampler)});
    image = emitValue(OpSampledImage, declareOnce(OpTypeSampledImage, {imageType}), {image, sampler});
  }

  u32 words[ir::TextureOperands::kWords];
  u32 count = 0;
  const auto add = [&](ir::Value value) {
    if (exists(value)) words[count++] = index(value);
    return exists(value);
  };
  for (const ir::Value value : {texture.coords, texture.reference, texture.component, texture.texel}) {
    add(value);
  }
  if (exists(texture.coords)) {
    u32& mask = words[count++] = 0;
    if (add(texture.bias)) mask |= ImageBias;
    if (add(texture.level)) mask |= ImageLod;
    if (add(texture.ddx) && add(texture.ddy)) mask |= ImageGrad;
    if (add(texture.offset)) mask |= ImageConstOffset;
    if (add(texture.sample)) mask |= ImageSample;
    if (mask == 0) count--;
  } else {
    require(CapabilityImageQuery);
    add(texture.level);
  }

  const bool compares = exists(texture.reference);
  const bool isExplicit = exists(texture.level) || exists(texture.ddx);
  Opcode opcode;
  switch (instruction.op()) {
    case Op::TextureStore: return code_.add(OpImageWrite, {image}, {words, count});
    case Op::TextureSample:
      opcode = isExplicit ? OpImageSampleExplicitLod : OpImageSampleImplicitLod;
      if (compares) opcode = isExplicit ? OpImageSampleDrefExplicitLod : OpImageSampleDrefImplicitLod;
      break;
    case Op::TextureGather: opcode = compares ? OpImageDrefGather : OpImageGather; break;
    case Op::TextureLoad:
      opcode = types_[texture.type].textureKind == TextureKind::Storage ? OpImageRead : OpImageFetch;
      break;
    case Op::TextureSize: opcode = isExplicit ? OpImageQuerySizeLod : OpImageQuerySize; break;
    case Op::TextureLevels: opcode = OpImageQueryLevels; break;
    default: opcode = OpImageQuerySamples; break;
  }
  code_.add(opcode, {typeId(instruction.type()), index(instruction.result()), image}, {words, count});
}

}  // namespace umber::spirv
