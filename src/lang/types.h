// Types are interned, so equal types have equal ids. Scalars, vectors, matrices and samplers have
// fixed ids. A reference is not a type here: it is a category of expression (see sema/module.h).
#pragma once

#include "base/hash.h"
#include "base/id.h"
#include "base/text.h"
#include "lang/io.h"
#include "lang/symbols.h"

namespace umber {

// Error is the type of whatever has already been reported as broken. It causes no further message.
enum class TypeId : u32 { Error, Void, Sampler, ComparisonSampler };

enum class TypeKind : u8 {
  Error,
  Void,
  Scalar,
  Vector,
  Matrix,
  Atomic,
  Array,
  Struct,
  Buffer,
  Pointer,
  Sampler,
  Texture
};

// When the length of an array or a buffer is known.
enum class Sizing : u8 { Fixed, Override, Runtime };

enum class Trait : u8 {
  Abstract,
  Constructible,           // #constructible-types
  CreationFixedFootprint,  // #fixed-footprint-types
  FixedFootprint,
  HostShareable,  // #host-shareable-types
  // What the type is or contains:
  HasAtomic,
  HasWideAtomic,  // atomic<vec2u>
  HasArray,
  HasLongArray,  // Of more than limits::kArrayElements.
  HasF16,
  // It breaks the rules that uniform buffers have without uniform_buffer_standard_layout.
  NeedsStandardLayout,
};
using Traits = EnumSet<Trait, u16>;

struct Type {
  TypeKind kind = TypeKind::Error;
  // The component type of a scalar, vector, matrix or atomic; the sampled or channel type of a texture.
  Scalar scalar = Scalar::Bool;
  u8 rows = 0;                                  // 1 for a scalar; a vector's width; a matrix's rows.
  u8 columns = 0;                               // 1 for a scalar or a vector.
  Sizing sizing = Sizing::Fixed;                // Array, buffer.
  AddressSpace space = AddressSpace::Function;  // Pointer.
  Access access = Access::Read;                 // Pointer, storage texture.
  TextureKind textureKind = TextureKind::Sampled;
  TextureShape shape = TextureShape::D1;
  TexelFormat format = TexelFormat::Rgba8Unorm;  // Storage texture.
  Traits traits;
  // A vector's component, a matrix's column, an array's element, a pointer's or an atomic's store type.
  TypeId element = TypeId::Error;
  // How many elements a vector, matrix or array has, or bytes a buffer. With Sizing::Override it is
  // the ExprId that gives that number. For a struct, its place in the table of structs.
  u32 count = 0;
  // SizeOf, with one element for a length that is not fixed. Abstract types measure as concrete ones.
  u32 size = 0;
  u32 alignment = 0;
  u32 depth = 0;  // NestDepth.

  bool is(Trait trait) const { return traits.has(trait); }
  // A scalar, a vector or a matrix: its value is rows × columns lanes.
  bool hasLanes() const { return rows != 0; }
  u32 laneCount() const { return u32{rows} * columns; }
  bool isScalarOrVector() const { return columns == 1; }
  bool isPointerOrHandle() const { return kind == TypeKind::Pointer || isHandle(); }
  bool isHandle() const { return kind == TypeKind::Sampler || kind == TypeKind::Texture; }
};

struct Member {
  Symbol name = Symbol::None;
  TypeId type = TypeId::Error;
  u32 offset = 0;
  u32 size = 0;       // SizeOfMember.
  u32 alignment = 0;  // AlignOfMember.
  IoAttributes io;
};

enum class StructOrigin : u8 { User, Frexp, Modf, CompareExchange };
inline constexpr NameList kStructOriginNames = UMBER_NAMES("", "frexp", "modf", "atomic_compare_exchange");

struct Struct {
  StructOrigin origin = StructOrigin::User;
  Symbol name = Symbol::None;  // User only.
  u32 global = 0;              // User only: the GlobalId that declares it.
  Slice<Member> members;
};

// #address-space-layout-constraints
struct UniformLayoutFault {
  enum class Kind : u8 { None, ArrayStride, MemberOffset, GapAfterStruct };
  Kind kind = Kind::None;
  u32 member = 0;  // The one that is misplaced.
};

inline constexpr u32 kFirstVectorId = 4;
inline constexpr u32 kFirstMatrixId = kFirstVectorId + 7 * 4;
inline constexpr u32 kFixedTypeCount = kFirstMatrixId + 3 * 9;

// A scalar, a vector or a matrix.
constexpr bool hasLanes(TypeId id) { return index(id) >= kFirstVectorId && index(id) < kFixedTypeCount; }

constexpr bool isScalarOrVector(TypeId id) {
  return index(id) - kFirstVectorId < kFirstMatrixId - kFirstVectorId;
}
constexpr bool isScalar(TypeId id) { return isScalarOrVector(id) && index(id) % 4 == kFirstVectorId % 4; }
// These two take a scalar or a vector.
constexpr Scalar scalarOf(TypeId id) { return static_cast<Scalar>((index(id) - kFirstVectorId) / 4); }
constexpr u32 widthOf(TypeId id) { return (index(id) - kFirstVectorId) % 4 + 1; }

// A width of 1 gives the scalar.
constexpr TypeId vectorType(Scalar scalar, u32 width) {
  UMBER_CHECK(width >= 1 && width <= 4);
  return static_cast<TypeId>(kFirstVectorId + index(scalar) * 4 + width - 1);
}
constexpr TypeId scalarType(Scalar scalar) { return vectorType(scalar, 1); }

constexpr TypeId matrixType(Scalar scalar, u32 columns, u32 rows) {
  UMBER_CHECK(isFloat(scalar) && columns >= 2 && rows >= 2);
  const u32 family = scalar == Scalar::AbstractFloat ? 0 : index(scalar) - index(Scalar::F32) + 1;
  return static_cast<TypeId>(kFirstMatrixId + family * 9 + (columns - 2) * 3 + rows - 2);
}

inline constexpr TypeId kBool = scalarType(Scalar::Bool);
inline constexpr TypeId kAbstractInt = scalarType(Scalar::AbstractInt);
inline constexpr TypeId kAbstractFloat = scalarType(Scalar::AbstractFloat);
inline constexpr TypeId kI32 = scalarType(Scalar::I32);
inline constexpr TypeId kU32 = scalarType(Scalar::U32);
inline constexpr TypeId kF32 = scalarType(Scalar::F32);
inline constexpr TypeId kF16 = scalarType(Scalar::F16);

// The same scalar, vector or matrix with other components.
constexpr TypeId withScalar(const Type& type, Scalar scalar) {
  UMBER_CHECK(type.rows != 0);
  return type.columns == 1 ? vectorType(scalar, type.rows) : matrixType(scalar, type.columns, type.rows);
}

// The types that `scalar` converts to automatically, itself included. Of any two, the one that comes
// first in Scalar has the lower rank, except that an abstract integer prefers i32 and u32 to
// abstract-float. #conversion-rank
inline constexpr ScalarSet kAutomaticConversions[] = {
    Scalar::Bool,
    {Scalar::AbstractInt, Scalar::AbstractFloat, Scalar::I32, Scalar::U32, Scalar::F32, Scalar::F16},
    {Scalar::AbstractFloat, Scalar::F32, Scalar::F16},
    Scalar::I32,
    Scalar::U32,
    Scalar::F32,
    Scalar::F16};
UMBER_INLINE constexpr ScalarSet automaticConversions(Scalar scalar) {
  return kAutomaticConversions[index(scalar)];
}

class TypeTable {
 public:
  explicit TypeTable(SymbolTable& symbols);

  // A reference into the table is valid until the next new type.
  const Type& operator[](TypeId id) const { return types_[id]; }
  u32 size() const { return types_.size(); }
  const Struct& structOf(TypeId id) const {
    UMBER_CHECK(types_[id].kind == TypeKind::Struct);
    return structs_[types_[id].count];
  }
  Slice<const Member> members(TypeId id) const { return structOf(id).members; }
  // The member's position, or the number of members if there is none.
  u32 findMember(TypeId id, Symbol name) const;

  // These two give TypeId::Error for a type of more than limits::kTypeBytes.
  TypeId array(TypeId element, Sizing sizing, u32 count);
  // Lays out members that have their type, size and alignment. Every call makes a new type.
  TypeId addStruct(Struct definition);

  TypeId atomic(TypeId element);
  TypeId buffer(Sizing sizing, u32 count);
  TypeId pointer(AddressSpace space, TypeId store, Access access);
  TypeId texture(TextureKind kind, TextureShape shape, Scalar sampled);
  TypeId storageTexture(TextureShape shape, TexelFormat format, Access access);
  // What frexp, modf or atomicCompareExchangeWeak returns for `argument`.
  TypeId resultStruct(StructOrigin origin, TypeId argument);

  // StrideOf an array, or the distance between a matrix's columns.
  u32 stride(TypeId id) const;
  // MinTypeSize: the size with one element in its runtime-sized array, and no padding after that.
  u32 minimumSize(TypeId id) const;

  // The first way in which the type's own layout, leaving aside that of its parts, NeedsStandardLayout.
  UniformLayoutFault uniformLayoutFault(TypeId id) const;

  // Whether ConversionRank(from, to) is finite.
  UMBER_INLINE bool converts(TypeId from, TypeId to) const {
    return from == to || convertsAbstract(from, to);
  }
  UMBER_INLINE TypeId concretize(TypeId id) {
    if (id == kAbstractInt) return kI32;
    return types_[id].is(Trait::Abstract) ? concretizeAbstract(id) : id;
  }
  // The type that both convert to with the lowest rank, or TypeId::Error.
  TypeId commonType(TypeId a, TypeId b) const;

  // As WGSL spells it: "vec3<f32>".
  Phrase name(TypeId id) const;

  // Gives the source text of the expression that sizes a Sizing::Override type, for `name`.
  void nameOverrideCount(u32 count, Str text);

 private:
  TypeId intern(const Type& type);
  bool convertsAbstract(TypeId from, TypeId to) const;
  TypeId concretizeAbstract(TypeId id);
  void addName(Text& text, TypeId id) const;

  SymbolTable* symbols_;
  IdVec<TypeId, Type> types_;
  Vec<Struct> structs_;
  HashIndex index_;
  IntMap resultStructs_;
  IntMap memberPositions_;  // For large structs only.
  IntMap concretized_;      // For arrays and structs.
  IntMap countNameOrdinals_;
  Vec<Str> countNames_;
};

}  // namespace umber
