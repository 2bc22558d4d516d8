// A buffer keeps WGSL's layout. It is a block of the author's members, with padding where attributes ask for
// it. What std140 cannot lay out so, and what 3.00 reads from a texture, is an array of uvec4 instead.
#include "glsl/glsl_writer.h"

namespace umber::glsl {
namespace {

constexpr u32 kTexelBytes = 16;
// A row of a buffer's texture has 2,048 texels, which is the most that every WebGL 2 allows.
constexpr u32 kRowShift = 11;
// OpenGL ES gives the size of a uniform block as a GLint.
constexpr u64 kMostUniformBytes = 0x7fff'ffff;

}  // namespace

void GlslWriter::declareBuffer(const ir::Variable& variable) {
  const Type& type = types_[variable.type];
  if (type.is(Trait::HasWideAtomic)) unsupported("GLSL ES has no 64-bit atomics: use 'atomic<u32>'");
  if (variable.space == Space::Storage && !is310_) return declareBufferTexture(variable);
  declareBlock(variable);
}

void GlslWriter::declareBlock(const ir::Variable& variable) {
  const Type& type = types_[variable.type];
  const bool isStd140 = variable.space != Space::Storage;
  const bool isTooDeep = !is310_ && structDepth(variable.type) > kDeepestWebGlStruct;
  const bool asWords = isStd140 && (isTooDeep || !layoutOf(variable.type, true).fits);
  isWords_[info(variable.id).position] = asWords;
  const u64 bytes = type.kind == TypeKind::Buffer && isStd140
                        ? u64{program_.lengthOf(variable.type)} * strideOf(variable.type)
                        : type.size;
  if (isStd140 && roundUp(kTexelBytes, bytes) > kMostUniformBytes) {
    unsupported("a uniform block holds less than 2 GiB");
  }
  const auto size = static_cast<u32>(roundUp(kTexelBytes, bytes));
  const u32 slot = takeSlot(isStd140 ? SlotKind::UniformBlock : SlotKind::StorageBlock, variable);

  // The members of a block with no instance name are linked by name themselves.
  const bool hasInstance = type.kind == TypeKind::Struct && !asWords;
  const Str wanted = info(variable.id).name;
  const Str name = hasInstance ? namer_.global(wanted) : linkedName(wanted);
  const Str block = linkedName(text::join(wanted, "_block"));
  setName(variable.id, name);

  out_.add(isStd140 ? "layout(std140" : "layout(std430");
  if (is310_) print(", binding = $", slot);
  out_.add(") ");
  if (!isStd140 && variable.access == Access::Read) out_.add("readonly ");
  if (!isStd140 && variable.access != Access::Read && plan_.has(Op::StorageBarrier)) out_.add("coherent ");
  print(isStd140 ? "uniform $ {\n" : "buffer $ {\n", block);
  if (asWords) {
    print("  uvec4 $[$];\n", name, size / kTexelBytes);
  } else if (hasInstance) {
    writeMembers(variable.type, isStd140, false);
  } else {
    writeMember(variable.type, name, isStd140);
  }
  print(hasInstance ? "} $;\n" : "};\n", name);

  if (variable.space == Space::Immediate) {
    result_.added.push({.kind = AddedKind::Immediates, .name = block, .slot = slot, .size = size});
    return;
  }
  text::Binding& binding = addBinding(variable, block);
  binding.slot = slot;
  if (isStd140) binding.size = size;
}

void GlslWriter::declareBufferTexture(const ir::Variable& variable) {
  isWords_[info(variable.id).position] = true;
  setName(variable.id, linkedName(info(variable.id).name));
  print("uniform highp usampler2D $;\n", info(variable.id).name);
  text::Binding& binding = addBinding(variable, info(variable.id).name);
  binding.slot = takeSlot(SlotKind::TextureUnit, variable);
  binding.textureTarget = "TEXTURE_2D";
}

// OpenGL ES 3.1, section 7.6.2.2. std430 is std140 without the rounding up to 16.
GlslWriter::Layout GlslWriter::layoutOf(TypeId id, bool isStd140) {
  Layout& known = layouts_[isStd140 ? 1 : 0][id];
  if (known.alignment != 0) return known;
  const Type& type = types_[id];
  if (type.kind == TypeKind::Struct) return known = layOutStruct(id, isStd140);
  if (type.isScalarOrVector() || type.kind == TypeKind::Atomic)
    return known = {type.alignment, type.size, true, false};
  const Layout element = layoutOf(elementType(id), isStd140);
  const u32 alignment = max(element.alignment, isStd140 ? 16U : 1U);
  const bool fits = element.fits && !wrapsElements(id) && roundUp(alignment, element.size) == strideOf(id);
  return known = {alignment, type.size, fits, element.isPadded};
}

GlslWriter::Layout GlslWriter::layOutStruct(TypeId id, bool isStd140) {
  Layout layout{isStd140 ? 16U : 1U, 0, true, false};
  u64 end = 0;
  for (const Member& member : types_.members(id)) {
    const Layout part = layoutOf(member.type, isStd140);
    layout.alignment = max(layout.alignment, part.alignment);
    layout.fits &= part.fits && member.offset >= end && member.offset % part.alignment == 0;
    layout.isPadded |= part.isPadded || member.offset > roundUp(part.alignment, end);
    end = u64{member.offset} + part.size;
  }
  layout.isPadded |= types_[id].size > roundUp(layout.alignment, end);
  layout.size = static_cast<u32>(roundUp(layout.alignment, types_[id].size));
  return layout;
}

void GlslWriter::writeMembers(TypeId type, bool isStd140, bool padsEnd) {
  const Slice<const Member> members = types_.members(type);
  u32 end = 0;
  for (u32 i = 0; i < members.size(); i++) {
    const Layout layout = layoutOf(members[i].type, isStd140);
    if (members[i].offset > roundUp(layout.alignment, end)) writePadding(end, members[i].offset);
    writeMember(members[i].type, memberNames(type)[i], isStd140);
    end = members[i].offset + layout.size;
  }
  if (padsEnd && types_[type].size > roundUp(layoutOf(type, isStd140).alignment, end)) {
    writePadding(end, types_[type].size);
  }
}

// No struct moves in or out of a buffer whole, so one with padding can be a type of its own.
void GlslWriter::writeMember(TypeId type, Str name, bool isStd140) {
  out_.add("  ");
  if (!layoutOf(type, isStd140).isPadded) {
    writeDeclarator(type, name);
    out_.add(";\n");
    return;
  }
  TypeId element = type;
  while (types_[element].kind == TypeKind::Array) element = types_[element].element;
  Str& padded = helperName(isStd140 ? kPaddedStd140 : kPaddedStd430, element);
  if (padded.empty()) {
    padded = namer_.global(text::join(typeSuffix(element), isStd140 ? "_std140" : "_std430"));
    const Diversion diversion(*this, Section::Types, program_.structSources[index(element)]);
    print("struct $ {\n", padded);
    writeMembers(element, isStd140, true);
    out_.add("};\n");
  }
  print("$ $", padded, name);
  writeLengths(type);
  out_.add(";\n");
}

// Counts whole words, since the writer goes on after it has refused an f16, which can end inside one.
void GlslWriter::writePadding(u32 from, u32 to) {
  const u32 end = to / ir::kWordBytes;
  for (u32 word = from / ir::kWordBytes; word < end;) {
    const u32 vectors = word % 4 == 0 ? (end - word) / 4 : 0;
    print(vectors == 0 ? "  uint padding_$;\n" : "  uvec4 padding_$[$];\n", paddingCount_++, vectors);
    word += vectors == 0 ? 1 : 4 * vectors;
  }
}

bool GlslWriter::isWords(Value variable) const {
  return info(variable).role == text::Role::Global && isWords_[info(variable).position];
}

// A `read_write` buffer will do in 3.00, if this entry point only reads it.
Precedence GlslWriter::writeWordAccess(Instruction access) {
  const ir::PlaceOperands place = ir::PlaceOperands::of(access);
  if (!place.values.empty()) {
    needs310("writes to storage buffers", "draw the results to a texture");
    return Precedence::Postfix;
  }
  print("$(", wordLoader(place.variable, access.type()));
  writeByteOffset(place.variable, place.indices);
  return print(")");
}

// A function from a byte offset to a scalar, a vector or a matrix. No vector straddles two uvec4s.
Str GlslWriter::wordLoader(Value variable, TypeId id) {
  Str& name = helperName(index(Op::Load), id, variable);
  if (!name.empty()) return name;
  name = newHelperName(text::join("load_", authorsName(variable)), id);
  const Type& type = types_[id];
  const Diversion diversion(*this, Section::Helpers, sourceOf(variable));
  const Str offset = namer_.local("offset");
  print("$ $(uint $) {\n", id, name, offset);
  if (type.kind == TypeKind::Matrix) {
    print("  return $(", id);
    for (u32 i = 0; i < type.columns; i++) {
      print(i == 0 ? "\n      $($)" : ",\n      $($ + $u)", wordLoader(variable, type.element), offset,
            i * strideOf(id));
    }
    out_.add(");\n}\n");
    return name;
  }

  const Str words = namer_.local("words");
  const bool isTexture = variableOf(variable).space == Space::Storage;
  print(isTexture ? "  uvec4 $0 = texelFetch($1, ivec2(($2 >> 4) & $3u, $2 >> $4), 0);\n  return "
                  : "  uvec4 $0 = $1[$2 >> 4];\n  return ",
        words, info(variable).name, offset, (1U << kRowShift) - 1, kRowShift + 4);
  if (type.scalar != Scalar::U32) print("$(", isFloat(type.scalar) ? "uintBitsToFloat" : typeName(id));
  static constexpr const char* kPicks[] = {"$0[($1 >> 2) & 3u]", "($1 & 8u) == 0u ? $0.xy : $0.zw", "$0.xyz",
                                           "$0"};
  print(kPicks[type.rows - 1], words, offset);
  out_.add(type.scalar != Scalar::U32 ? ");\n}\n" : ";\n}\n");
  return name;
}

Precedence GlslWriter::writeArrayLength(Value variable) {
  const Member array = runtimeArrayOf(typeOf(variable));
  if (isWords(variable)) {
    const Str size = addedUniform(AddedKind::BufferSize, variable);
    print(array.offset == 0 ? "$0 / $2u" : "($0 - $1u) / $2u", size, array.offset, strideOf(array.type));
    return Precedence::Multiplicative;
  }
  if (array.type == typeOf(variable)) return print("uint($.length())", variable);
  return print("uint($.$.length())", variable, memberNames(typeOf(variable)).back());
}

}  // namespace umber::glsl
