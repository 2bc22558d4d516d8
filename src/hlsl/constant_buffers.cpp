// A constant buffer is a run of 16-byte registers. No vector straddles two, and each struct, matrix row and
// array element starts one, though what follows it may share its last. Where padding can make that WGSL's
// layout, the buffer has the author's members. Otherwise it is an array of uint4.
#include "hlsl/hlsl_writer.h"

namespace umber::hlsl {
namespace {

constexpr u32 kRegisterBytes = 16;
constexpr u64 kMostBufferBytes = 64 << 10;

constexpr u32 toRegister(u32 bytes) { return static_cast<u32>(roundUp(kRegisterBytes, bytes)); }

}  // namespace

// Returns its size.
u32 HlslWriter::declareConstantBuffer(const ir::Variable& variable, Str block, HlslRegister place) {
  const Type& type = types_[variable.type];
  const u64 bytes =
      type.kind == TypeKind::Buffer ? u64{program_.lengthOf(variable.type)} * ir::kWordBytes : type.size;
  if (bytes > kMostBufferBytes) {
    unsupported("a constant buffer holds 65,536 bytes: use 'var<storage, read>'");
    return 0;
  }
  const u32 size = toRegister(static_cast<u32>(bytes));
  print("cbuffer $", block);
  writeRegister('b', place);
  const u32 scope = openBlock();
  if (packingOf(variable.type).fits) {
    writePackedMember(variable.type, info(variable.id).name);
  } else {
    printLine("uint4 $[$];", variable.id, size / kRegisterBytes);
  }
  closeBlock(scope, ";\n");
  return size;
}

// Where a member goes if the one before it ends at `end`.
u32 HlslWriter::offsetAfter(u32 end, TypeId next) const {
  const Type& type = types_[next];
  const bool sharesRegister = type.isScalarOrVector() && end % kRegisterBytes + type.size <= kRegisterBytes;
  return sharesRegister ? end : toRegister(end);
}

HlslWriter::Packing HlslWriter::packingOf(TypeId id) {
  Packing& packing = packings_[id];
  if (packing.size != 0) return packing;
  const Type& type = types_[id];
  if (type.is(Trait::HasF16) || type.kind == TypeKind::Buffer) return packing = {1, false, false};
  if (type.isScalarOrVector()) return packing = {type.size, true, false};
  if (type.kind != TypeKind::Struct) {
    const Packing element = packingOf(type.element);
    const bool fits = element.fits && toRegister(element.size) == strideOf(id);
    return packing = {(type.count - 1) * strideOf(id) + element.size, fits, element.isPadded};
  }

  Packing whole{0, true, false};
  for (const Member& member : types_.members(id)) {
    const Packing part = packingOf(member.type);
    whole.fits &=
        part.fits && member.offset >= whole.size && offsetAfter(member.offset, member.type) == member.offset;
    whole.isPadded |= part.isPadded || offsetAfter(whole.size, member.type) != member.offset;
    whole.size = member.offset + part.size;
  }
  // An array's stride must span the whole struct.
  if (toRegister(whole.size) < type.size) whole = {type.size, whole.fits, true};
  return packing = whole;
}

// No struct moves in or out of a buffer whole, so one with padding can be a type of its own.
void HlslWriter::writePackedMember(TypeId type, Str name) {
  beginMember(type);
  if (!packingOf(type).isPadded) {
    writeDeclarator(type, name);
    out_.add(";\n");
    return;
  }
  TypeId element = type;
  while (types_[element].kind == TypeKind::Array) element = types_[element].element;
  Str& padded = helperName(kPaddedStruct, element);
  if (padded.empty()) {
    padded = namer_.global(text::join(typeSuffix(element), "_padded"));
    declarePaddedStruct(element, padded);
  }
  print("$ $", padded, name);
  writeLengths(type);
  out_.add(";\n");
}

void HlslWriter::declarePaddedStruct(TypeId type, Str name) {
  const Diversion diversion(*this, Section::Types, program_.structSources[index(type)]);
  print("struct $", name);
  const u32 scope = openBlock();
  u32 end = 0;
  u32 position = 0;
  for (const Member& member : types_.members(type)) {
    if (offsetAfter(end, member.type) != member.offset) writePadding(end, member.offset);
    writePackedMember(member.type, memberNames(type)[position++]);
    end = member.offset + packingOf(member.type).size;
  }
  writePadding(end, packingOf(type).size);
  closeBlock(scope, ";\n");
}

void HlslWriter::writePadding(u32 from, u32 to) {
  while (from < to) {
    const u32 registers = from % kRegisterBytes == 0 ? (to - from) / kRegisterBytes : 0;
    const u32 words = (min(to, toRegister(from + 1)) - from) / ir::kWordBytes;
    if (registers > 1) {
      printLine("uint4 padding_$[$];", from, registers);
    } else {
      printLine("$ padding_$;", vectorType(Scalar::U32, words), from);
    }
    from += registers > 1 ? registers * kRegisterBytes : words * ir::kWordBytes;
  }
}

}  // namespace umber::hlsl
