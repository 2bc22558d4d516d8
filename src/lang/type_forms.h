// What each predeclared type name stands for. #predeclared-types
#pragma once

#include "lang/types.h"

namespace umber {

// Names of one family take the same template list.
enum class TypeFamily : u8 {
  Simple,
  Vector,
  Matrix,
  Array,
  Atomic,
  Pointer,
  Buffer,
  SampledTexture,
  StorageTexture,
  FixedTexture
};

struct TypeForm {
  TypeFamily family;
  u8 simpleType = 0;  // A TypeId.
  u8 columns = 0;
  u8 rows = 0;
  TextureKind textureKind{};
  TextureShape shape{};

  // A type generator can be called without its template list. #type-generator
  constexpr bool isGenerator() const {
    return family != TypeFamily::Simple && family != TypeFamily::Buffer && family != TypeFamily::FixedTexture;
  }
  constexpr bool hasLanes() const { return rows != 0; }
  // For a vector or a matrix.
  constexpr TypeId of(Scalar scalar) const {
    return columns == 1 ? vectorType(scalar, rows) : matrixType(scalar, columns, rows);
  }
};

namespace type_forms {

using enum TypeFamily;
using enum TextureShape;
using Kind = TextureKind;

constexpr TypeForm simple(TypeId type) { return {Simple, static_cast<u8>(type)}; }
constexpr TypeForm lanes(u8 columns, u8 rows) { return {columns == 1 ? Vector : Matrix, 0, columns, rows}; }
constexpr TypeForm texture(Kind kind, TextureShape shape) {
  const bool isSampled = kind == Kind::Sampled || kind == Kind::Multisampled;
  return {isSampled ? SampledTexture : kind == Kind::Storage ? StorageTexture : FixedTexture,
          0,
          0,
          0,
          kind,
          shape};
}

#define UMBER_TYPE_FORM(name, spelling, form) form,
inline constexpr TypeForm kTable[] = {UMBER_TYPE_NAMES(UMBER_TYPE_FORM)};
#undef UMBER_TYPE_FORM

// The type that an alias such as "vec3f" or "mat2x4h" spells.
consteval u8 aliasedBy(Str name) {
  const char suffix = name.back();
  const Scalar scalar = suffix == 'i'   ? Scalar::I32
                        : suffix == 'u' ? Scalar::U32
                        : suffix == 'f' ? Scalar::F32
                                        : Scalar::F16;
  const auto rows = static_cast<u8>(name[name.size() - 2] - '0');
  return static_cast<u8>(lanes(name[0] == 'v' ? 1 : name[3] - '0', rows).of(scalar));
}

// By Symbol, from the first type name to the last alias.
struct PlainTypes {
  u8 types[kMatrixAliases.stop - kTypeNames.start] = {};

  consteval PlainTypes() {
    u8* next = types;
    for (const TypeForm& form : kTable) *next++ = form.simpleType;
    for (const char* alias : {UMBER_VECTOR_ALIASES, UMBER_MATRIX_ALIASES}) *next++ = aliasedBy(alias);
  }
};
inline constexpr PlainTypes kPlainTypes;

}  // namespace type_forms

constexpr const TypeForm& formOf(TypeName name) { return type_forms::kTable[index(name)]; }

// The scalar, sampler or alias that a word is by itself, or TypeId::Error. #predeclared-aliases
constexpr TypeId plainTypeNamed(Symbol name) {
  const u32 position = index(name) - kTypeNames.start;
  return position < sizeof type_forms::kPlainTypes
             ? static_cast<TypeId>(type_forms::kPlainTypes.types[position])
             : TypeId::Error;
}

}  // namespace umber
