// How types are spelled in messages.
#include "lang/types.h"

namespace umber {
namespace {

void addTextureName(Text& text, const Type& type) {
  constexpr const char* kPatterns[] = {"texture_{}<{}>",
                                       "texture_multisampled_{}<{}>",
                                       "texture_depth_{}",
                                       "texture_depth_multisampled_{}",
                                       "texture_storage_{}<{}, {}>",
                                       "texture_external"};
  const bool isStorage = type.textureKind == TextureKind::Storage;
  text.format(kPatterns[index(type.textureKind)], kTextureShapeNames.phrase(type.shape),
              isStorage ? kTexelFormatNames.phrase(type.format) : kScalarNames.phrase(type.scalar),
              kAccessNames.phrase(type.access));
}

}  // namespace

void TypeTable::nameOverrideCount(u32 count, Str text) {
  countNames_.push(text);
  countNameOrdinals_[count] = countNames_.size();
}

Phrase TypeTable::name(TypeId id) const {
  Text text;
  addName(text, id);
  return text.phrase();
}

void TypeTable::addName(Text& text, TypeId id) const {
  const Type& type = types_[id];
  const Str scalar = kScalarNames.phrase(type.scalar);
  const auto addCount = [&] {
    if (type.sizing == Sizing::Fixed) text.addUnsigned(type.count);
    if (type.sizing == Sizing::Override) {
      text.add(abbreviate(countNames_[countNameOrdinals_.get(type.count) - 1]));
    }
  };
  switch (type.kind) {
    case TypeKind::Error: text.add('?'); return;
    case TypeKind::Void: text.add("nothing"); return;
    case TypeKind::Scalar: text.add(scalar); return;
    case TypeKind::Vector: text.format("vec{}<{}>", type.count, scalar); return;
    case TypeKind::Matrix: text.format("mat{}x{}<{}>", type.count, u32{type.rows}, scalar); return;
    case TypeKind::Sampler: text.add(id == TypeId::Sampler ? "sampler" : "sampler_comparison"); return;
    case TypeKind::Texture: addTextureName(text, type); return;
    case TypeKind::Struct: {
      const Struct& definition = structOf(id);
      if (definition.origin == StructOrigin::User) {
        text.add(abbreviate(symbols_->text(definition.name)));
        return;
      }
      text.format("__{}_result<", kStructOriginNames.phrase(definition.origin));
      addName(text, definition.members[0].type);
      break;
    }
    case TypeKind::Buffer:
      text.add("buffer");
      if (type.sizing == Sizing::Runtime) return;
      text.add('<');
      addCount();
      break;
    case TypeKind::Atomic: addName(text.add("atomic<"), type.element); break;
    case TypeKind::Array:
      addName(text.add("array<"), type.element);
      if (type.sizing != Sizing::Runtime) text.add(", ");
      addCount();
      break;
    case TypeKind::Pointer:
      addName(text.format("ptr<{}, ", kAddressSpaceNames.phrase(type.space)), type.element);
      if (type.space == AddressSpace::Storage) text.format(", {}", kAccessNames.phrase(type.access));
      break;
  }
  text.add('>');
}

}  // namespace umber
