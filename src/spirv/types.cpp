// Types and constants. Each is declared when it is first needed, and so after its parts.
#include "spirv/emitter.h"

namespace umber::spirv {
namespace {

// By TexelFormat.
constexpr ImageFormat kImageFormats[] = {
    FormatRgba8,       FormatRgba8Snorm, FormatRgba8ui,   FormatRgba8i,      FormatRgba16ui, FormatRgba16i,
    FormatRgba16f,     FormatR32ui,      FormatR32i,      FormatR32f,        FormatRg32ui,   FormatRg32i,
    FormatRg32f,       FormatRgba32ui,   FormatRgba32i,   FormatRgba32f,     FormatRgba8,    FormatRgba16,
    FormatRgba16Snorm, FormatRg8,        FormatRg8Snorm,  FormatRg8ui,       FormatRg8i,     FormatRg16,
    FormatRg16Snorm,   FormatRg16ui,     FormatRg16i,     FormatRg16f,       FormatR8,       FormatR8Snorm,
    FormatR8ui,        FormatR8i,        FormatR16,       FormatR16Snorm,    FormatR16ui,    FormatR16i,
    FormatR16f,        FormatRgb10A2,    FormatRgb10a2ui, FormatR11fG11fB10f};
static_assert(std::size(kImageFormats) == std::size(kChannelTypes));

constexpr bool isExtended(TexelFormat format) {
  return isTier1(format) || format == TexelFormat::Rg32Uint || format == TexelFormat::Rg32Sint ||
         format == TexelFormat::Rg32Float;
}

// By TextureShape.
constexpr Dim kDims[] = {Dim1D, Dim2D, Dim2D, Dim3D, DimCube, DimCube};

}  // namespace

UMBER_NOINLINE Id Emitter::declare(Opcode opcode, Words operands, Slice<const u32> more) {
  const Id id = newId();
  u32* out = declarations_.start(opcode, 1 + static_cast<u32>(operands.size()) + more.size());
  *out++ = id;
  for (const u32 word : operands) *out++ = word;
  for (const u32 word : more) *out++ = word;
  return id;
}

UMBER_NOINLINE Id Emitter::declareShort(Opcode opcode, u32 count, u32 first, u32 second) {
  u32* const out = declarations_.start(opcode, 1 + count);
  out[1] = first;
  out[2] = second;
  return out[0] = newId();
}

// For a type that no one TypeId stands for. SPIR-V forbids declaring it twice.
UMBER_COLD Id Emitter::declareOnce(Opcode opcode, Words operands, Slice<const u32> more) {
  const u32 position = declarations_.words().size();
  const Id id = declare(opcode, operands, more);
  const Slice<u32> words = declarations_.words();
  const Slice<u32> fresh = words.from(position);
  u32 hash = opcode;
  for (const u32 word : fresh.from(2)) hash = mixHash(hash, word);
  u32& slot = declared_.findSlot(hash, [&](u32 candidate) {
    const u32* known = &words[candidate - 1];
    bool same = known[0] == fresh[0];
    for (u32 i = 2; same && i < fresh.size(); i++) same = known[i] == fresh[i];
    return same;
  });
  if (slot == 0) {
    slot = position + 1;
    return id;
  }
  nextId_--;
  declarations_.truncate(position);
  return words[slot];
}

UMBER_NOINLINE Id Emitter::declareType(TypeId id, Layout layout) {
  const Type& type = types_[id];
  checkLimit(type.depth, limits::kSpirvTypeDepth, "levels of nesting in a type");
  Id(&known)[2] = typeIds_[id].byLayout;
  if (type.kind == TypeKind::Struct) return known[index(layout)] = declareStruct(id, layout);
  if (type.kind == TypeKind::Array || type.kind == TypeKind::Buffer)
    return known[index(layout)] = declareArray(id, layout);
  return known[0] = known[1] = declareWithoutLayout(id);
}

UMBER_HOT Id Emitter::declareWithoutLayout(TypeId id) {
  const Type& type = types_[id];
  switch (type.kind) {
    case TypeKind::Scalar:
      if (id == kBool) return declare(OpTypeBool);
      if (isInteger(type.scalar)) return declare(OpTypeInt, {32, id == kI32 ? 1U : 0U});
      if (id == kF16) require(CapabilityFloat16);
      return declare(OpTypeFloat, {type.size * 8});
    case TypeKind::Vector:
    case TypeKind::Matrix:
      return declare(type.kind == TypeKind::Vector ? OpTypeVector : OpTypeMatrix,
                     {typeId(type.element), type.count});
    case TypeKind::Atomic: return atomicValueId(type.element);
    case TypeKind::Sampler: return declareOnce(OpTypeSampler, {});
    case TypeKind::Texture: return declareImage(type);
    default: return declare(OpTypeVoid);
  }
}

// An atomic<vec2u> is a 64-bit integer.
UMBER_COLD Id Emitter::atomicValueId(TypeId value) {
  if (types_[value].kind == TypeKind::Scalar) return typeId(value);
  require(CapabilityInt64);
  return declareOnce(OpTypeInt, {64, 0});
}

UMBER_COLD Id Emitter::declareArray(TypeId id, Layout layout) {
  const Type& type = types_[id];
  const bool isBuffer = type.kind == TypeKind::Buffer;
  const Id element = typeId(program_.partType(id, 0), layout);
  const Id array = type.sizing == Sizing::Runtime
                       ? declare(OpTypeRuntimeArray, {element})
                       : declare(OpTypeArray, {element, unsignedId(program_.lengthOf(id))});
  if (layout == Layout::Explicit) {
    decorate(array, DecorationArrayStride, isBuffer ? ir::kWordBytes : types_.stride(id));
  }
  return array;
}

UMBER_COLD Id Emitter::declareStruct(TypeId id, Layout layout) {
  const Struct& definition = types_.structOf(id);
  const Slice<const Member> members = definition.members;
  Vec<Id> parts;
  parts.reserve(members.size());
  for (const Member& member : members) parts.push(typeId(member.type, layout));
  const Id result = declare(OpTypeStruct, {}, parts);

  const SymbolTable* symbols = definition.origin == StructOrigin::User ? program_.symbols : nullptr;
  if (symbols) addName(OpName, {result}, symbols->text(definition.name));
  for (u32 i = 0; i < members.size(); i++) {
    if (layout == Layout::Explicit) layOutMember(result, i, members[i].type, members[i].offset);
    if (symbols) addName(OpMemberName, {result, i}, symbols->text(members[i].name));
  }
  return result;
}

UMBER_COLD void Emitter::layOutMember(Id structId, u32 position, TypeId type, u32 offset) {
  annotations_.add(OpMemberDecorate, {structId, position, DecorationOffset, offset});
  while (types_[type].kind == TypeKind::Array) type = types_[type].element;
  if (types_[type].kind != TypeKind::Matrix) return;
  annotations_.add(OpMemberDecorate, {structId, position, DecorationColMajor});
  annotations_.add(OpMemberDecorate, {structId, position, DecorationMatrixStride, types_.stride(type)});
}

// Vulkan ignores whether an image is declared as depth, so a depth texture is an f32 one.
UMBER_COLD Id Emitter::declareImage(const Type& type) {
  const bool isStorage = type.textureKind == TextureKind::Storage;
  const bool isMultisampled =
      type.textureKind == TextureKind::Multisampled || type.textureKind == TextureKind::DepthMultisampled;
  if (type.shape == TextureShape::D1) require(isStorage ? CapabilityImage1D : CapabilitySampled1D);
  if (type.shape == TextureShape::CubeArray) require(CapabilitySampledCubeArray);
  if (isStorage && isExtended(type.format)) require(CapabilityStorageImageExtendedFormats);
  return declareOnce(
      OpTypeImage, {typeId(isInteger(type.scalar) ? scalarType(type.scalar) : kF32), kDims[index(type.shape)],
                    0, isArrayed(type.shape), isMultisampled, isStorage ? 2U : 1U,
                    isStorage ? kImageFormats[index(type.format)] : FormatUnknown});
}

UMBER_NOINLINE Id Emitter::declarePointer(TypeId type, Space space) {
  const Id pointee = typeId(type, ir::isHostVisible(space) ? Layout::Explicit : Layout::Opaque);
  return typeIds_[type].pointers[index(space)] = declare(OpTypePointer, {storageClassOf(space), pointee});
}

// A struct that ends with a runtime-sized array cannot be a member, and so is never wrapped.
bool Emitter::isOwnBlock(TypeId type) const {
  return types_[type].kind == TypeKind::Struct && !types_[type].is(Trait::FixedFootprint);
}

Id Emitter::blockId(TypeId type) {
  Id& block = typeIds_[type].block;
  if (block != 0) return block;
  block = typeId(type, Layout::Explicit);
  if (!isOwnBlock(type)) {
    block = declare(OpTypeStruct, {block});
    layOutMember(block, 0, type, 0);
  }
  decorate(block, DecorationBlock);
  return block;
}

// Scalars come first, because the lengths of array types are among them.
void Emitter::declareConstants() {
  for (const ir::ScalarConstant& scalar : program_.scalars) {
    declareScalar(index(scalar.id), scalar.type, scalar.bits);
  }
  for (const Instruction constant : ir::Instructions{program_.composites}) {
    const Opcode opcode = constant.op() == ir::Op::Zero ? OpConstantNull : OpConstantComposite;
    const Slice<const u32> parts = constant.words();
    copyFew(startResult(declarations_, opcode, constant, 0), parts.data(), parts.size());
  }
}

UMBER_INLINE void Emitter::declareScalar(Id id, TypeId type, u32 bits) {
  const Id resultType = typeId(type);
  if (type == kBool) return declarations_.add(bits != 0 ? OpConstantTrue : OpConstantFalse, {resultType, id});
  declarations_.addInline(OpConstant, {resultType, id, bits});
}

// A scalar, or a vector whose every component has these bits.
UMBER_COLD Id Emitter::constantId(TypeId type, u32 bits) {
  const u64 key = pairKey(index(type), bits);
  if (const Id id = program_.scalarIds.get(key)) return id;
  if (const Id id = ownConstants_.get(key)) return id;
  const Id id = newId();
  if (types_[type].kind == TypeKind::Scalar) {
    declareScalar(id, type, bits);
  } else {
    const Id part = constantId(types_[type].element, bits);
    const Id parts[] = {part, part, part, part};
    declarations_.add(OpConstantComposite, {typeId(type), id}, {parts, types_[type].rows});
  }
  return ownConstants_[key] = id;
}

}  // namespace umber::spirv
