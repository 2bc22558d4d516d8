#include "lang/types.h"

#include "base/limits.h"

namespace umber {
namespace {

constexpr Traits kPlainData{Trait::Constructible, Trait::CreationFixedFootprint, Trait::FixedFootprint,
                            Trait::HostShareable};
constexpr u32 kLinearMemberSearch = 24;

// A composite keeps a kPlainData trait if all of its parts have it, and gains any other from one part.
constexpr Traits combine(Traits whole, Traits part) { return (whole & part) | ((whole | part) - kPlainData); }

// #alignment-and-size
constexpr Type laneType(Scalar scalar, u32 columns, u32 rows) {
  Type type{.scalar = scalar, .rows = static_cast<u8>(rows), .columns = static_cast<u8>(columns)};
  const u32 laneBytes = scalar == Scalar::F16 ? 2 : 4;
  type.alignment = laneBytes * (rows == 3 ? 4 : rows);
  type.size = columns == 1 ? laneBytes * rows : type.alignment * columns;
  type.traits = kPlainData;
  if (scalar == Scalar::Bool || isAbstract(scalar)) type.traits.remove(Trait::HostShareable);
  if (isAbstract(scalar)) type.traits.add(Trait::Abstract);
  if (scalar == Scalar::F16) type.traits.add(Trait::HasF16);
  type.depth = columns > 1 ? 2 : rows > 1 ? 1 : 0;
  type.kind = columns > 1 ? TypeKind::Matrix : rows > 1 ? TypeKind::Vector : TypeKind::Scalar;
  if (type.depth > 0) {
    type.element = vectorType(scalar, columns > 1 ? rows : 1);
    type.count = columns > 1 ? columns : rows;
  }
  return type;
}

struct FixedTypes {
  Type types[kFixedTypeCount];

  constexpr FixedTypes() {
    // A broken type passes for a scalar, so that what contains it draws no more errors.
    types[index(TypeId::Error)] = {.traits = kPlainData, .size = 4, .alignment = 4};
    types[index(TypeId::Void)].kind = TypeKind::Void;
    types[index(TypeId::Sampler)].kind = TypeKind::Sampler;
    types[index(TypeId::ComparisonSampler)].kind = TypeKind::Sampler;
    for (u32 i = 0; i <= index(Scalar::F16); i++) {
      const auto scalar = static_cast<Scalar>(i);
      for (u32 rows = 1; rows <= 4; rows++) {
        types[index(vectorType(scalar, rows))] = laneType(scalar, 1, rows);
        for (u32 columns = 2; columns <= 4 && rows > 1 && isFloat(scalar); columns++) {
          types[index(matrixType(scalar, columns, rows))] = laneType(scalar, columns, rows);
        }
      }
    }
  }
};
constexpr FixedTypes kFixedTypes;

// With `element` and `count`, what tells two interned types apart.
u64 shapeKey(const Type& type) {
  u64 key = 0;
  for (const u32 field :
       {index(type.kind), index(type.scalar), index(type.sizing), index(type.space), index(type.access),
        index(type.textureKind), index(type.shape), index(type.format)}) {
    key = key << 8 | field;
  }
  return key;
}

}  // namespace

TypeTable::TypeTable(SymbolTable& symbols) : symbols_(&symbols) {
  types_.elements().reserve(2 * kFixedTypeCount);
  types_.elements().append(kFixedTypes.types);
}

TypeId TypeTable::intern(const Type& type) {
  const u64 key = shapeKey(type);
  u32& slot = index_.findSlot(mixHash(key, pairKey(index(type.element), type.count)), [&](u32 id) {
    const Type& known = types_[static_cast<TypeId>(id)];
    return known.element == type.element && known.count == type.count && shapeKey(known) == key;
  });
  if (slot == 0) slot = index(types_.add(type));
  return static_cast<TypeId>(slot);
}

TypeId TypeTable::array(TypeId element, Sizing sizing, u32 count) {
  const Type& part = types_[element];
  const u64 elementStride = roundUp(part.alignment, part.size);
  const u64 size = elementStride * (sizing == Sizing::Fixed ? count : 1);
  if (size > limits::kTypeBytes) return TypeId::Error;

  Traits traits = part.traits | Trait::HasArray;
  if (sizing == Sizing::Fixed && count > limits::kArrayElements) traits.add(Trait::HasLongArray);
  if (sizing != Sizing::Fixed) traits.remove({Trait::Constructible, Trait::CreationFixedFootprint});
  if (sizing == Sizing::Override) traits.remove(Trait::HostShareable);
  if (sizing == Sizing::Runtime) traits.remove(Trait::FixedFootprint);
  const TypeId id = intern({.kind = TypeKind::Array,
                            .sizing = sizing,
                            .traits = traits,
                            .element = element,
                            .count = count,
                            .size = static_cast<u32>(size),
                            .alignment = part.alignment,
                            .depth = part.depth + 1});
  if (uniformLayoutFault(id).kind != UniformLayoutFault::Kind::None) {
    types_[id].traits.add(Trait::NeedsStandardLayout);
  }
  return id;
}

// #structure-member-layout
TypeId TypeTable::addStruct(Struct definition) {
  Type type{.kind = TypeKind::Struct, .traits = kPlainData, .count = structs_.size(), .alignment = 1};
  u64 end = 0;
  for (Member& member : definition.members) {
    const Type& part = types_[member.type];
    const u64 offset = roundUp(member.alignment, end);
    member.offset = static_cast<u32>(offset);
    end = offset + member.size;
    type.traits = combine(type.traits, part.traits);
    type.alignment = max(type.alignment, member.alignment);
    type.depth = max(type.depth, part.depth + 1);
  }
  const u64 size = roundUp(type.alignment, end);
  if (size > limits::kTypeBytes) return TypeId::Error;
  type.size = static_cast<u32>(size);

  structs_.push(definition);
  const TypeId id = types_.add(type);
  if (uniformLayoutFault(id).kind != UniformLayoutFault::Kind::None) {
    types_[id].traits.add(Trait::NeedsStandardLayout);
  }
  if (definition.members.size() > kLinearMemberSearch) {
    for (u32 i = definition.members.size(); i > 0; i--) {
      memberPositions_[pairKey(index(id), index(definition.members[i - 1].name))] = i;
    }
  }
  return id;
}

UMBER_HOT u32 TypeTable::findMember(TypeId id, Symbol name) const {
  const Slice<const Member> all = members(id);
  if (all.size() > kLinearMemberSearch) {
    const u32 ordinal = memberPositions_.get(pairKey(index(id), index(name)));
    return ordinal == 0 ? all.size() : ordinal - 1;
  }
  u32 position = 0;
  while (position < all.size() && all[position].name != name) position++;
  return position;
}

TypeId TypeTable::atomic(TypeId element) {
  const Type& part = types_[element];
  Traits traits = (kPlainData - Trait::Constructible) | Trait::HasAtomic;
  if (part.kind == TypeKind::Vector) traits.add(Trait::HasWideAtomic);
  return intern({.kind = TypeKind::Atomic,
                 .scalar = part.scalar,
                 .traits = traits,
                 .element = element,
                 .size = part.size,
                 .alignment = part.alignment});
}

TypeId TypeTable::buffer(Sizing sizing, u32 count) {
  Traits traits;
  if (sizing == Sizing::Fixed) traits.add(Trait::CreationFixedFootprint);
  if (sizing != Sizing::Runtime) traits.add(Trait::FixedFootprint);
  if (sizing != Sizing::Override) traits.add(Trait::HostShareable);
  const u32 size = sizing == Sizing::Fixed ? count : 4;
  return intern({.kind = TypeKind::Buffer,
                 .sizing = sizing,
                 .traits = traits,
                 .count = count,
                 .size = size,
                 .alignment = 4});
}

TypeId TypeTable::pointer(AddressSpace space, TypeId store, Access access) {
  return intern({.kind = TypeKind::Pointer, .space = space, .access = access, .element = store});
}

TypeId TypeTable::texture(TextureKind kind, TextureShape shape, Scalar sampled) {
  return intern({.kind = TypeKind::Texture, .scalar = sampled, .textureKind = kind, .shape = shape});
}

TypeId TypeTable::storageTexture(TextureShape shape, TexelFormat format, Access access) {
  return intern({.kind = TypeKind::Texture,
                 .scalar = kChannelTypes[index(format)],
                 .access = access,
                 .textureKind = TextureKind::Storage,
                 .shape = shape,
                 .format = format});
}

UMBER_COLD TypeId TypeTable::resultStruct(StructOrigin origin, TypeId argument) {
  const u64 key = pairKey(index(origin), index(argument));
  if (const u32 known = resultStructs_.get(key)) return static_cast<TypeId>(known);

  const Type& first = types_[argument];
  TypeId memberTypes[] = {argument, argument};
  if (origin == StructOrigin::CompareExchange) memberTypes[1] = kBool;
  if (origin == StructOrigin::Frexp) {
    memberTypes[1] = withScalar(first, first.is(Trait::Abstract) ? Scalar::AbstractInt : Scalar::I32);
  }
  const Str names[] = {origin == StructOrigin::CompareExchange ? "old_value" : "fract",
                       origin == StructOrigin::Frexp  ? "exp"
                       : origin == StructOrigin::Modf ? "whole"
                                                      : "exchanged"};
  const Slice<Member> parts = makeSlice<Member>(2);
  for (u32 i = 0; i < 2; i++) {
    const Symbol memberName = symbols_->intern(names[i]);
    const Type& part = types_[memberTypes[i]];
    parts[i] = {memberName, memberTypes[i], 0, part.size, part.alignment, {}};
  }
  const TypeId id = addStruct({.origin = origin, .members = parts});
  resultStructs_[key] = index(id);
  return id;
}

u32 TypeTable::stride(TypeId id) const {
  const Type& element = types_[types_[id].element];
  return static_cast<u32>(roundUp(element.alignment, element.size));
}

u32 TypeTable::minimumSize(TypeId id) const {
  const Type& type = types_[id];
  if (type.kind != TypeKind::Struct || type.is(Trait::FixedFootprint)) return type.size;
  return members(id).back().offset + members(id).back().size;
}

UniformLayoutFault TypeTable::uniformLayoutFault(TypeId id) const {
  using Kind = UniformLayoutFault::Kind;
  if (types_[id].kind == TypeKind::Array) return {stride(id) % 16 != 0 ? Kind::ArrayStride : Kind::None};
  if (types_[id].kind != TypeKind::Struct) return {};
  u64 earliest = 0;
  const Slice<const Member> all = members(id);
  for (u32 i = 0; i < all.size(); i++) {
    const Type& part = types_[all[i].type];
    const bool isStruct = part.kind == TypeKind::Struct;
    if ((isStruct || part.kind == TypeKind::Array) && all[i].offset % 16 != 0) return {Kind::MemberOffset, i};
    if (all[i].offset < earliest) return {Kind::GapAfterStruct, i};
    if (isStruct) earliest = all[i].offset + roundUp(16, part.size);
  }
  return {};
}

bool TypeTable::convertsAbstract(TypeId from, TypeId to) const {
  while (true) {
    const Type& source = types_[from];
    const Type& target = types_[to];
    if (!source.is(Trait::Abstract) || source.kind != target.kind) return false;
    if (source.hasLanes()) {
      return source.rows == target.rows && source.columns == target.columns &&
             automaticConversions(source.scalar).has(target.scalar);
    }
    if (source.kind == TypeKind::Struct) {
      if (structOf(from).origin != structOf(to).origin) return false;
      from = members(from)[0].type;
      to = members(to)[0].type;
    } else {
      if (target.sizing != Sizing::Fixed || source.count != target.count) return false;
      from = source.element;
      to = target.element;
    }
  }
}

TypeId TypeTable::concretizeAbstract(TypeId id) {
  const Type type = types_[id];
  if (type.hasLanes()) {
    return withScalar(type, type.scalar == Scalar::AbstractInt ? Scalar::I32 : Scalar::F32);
  }
  if (const u32 known = concretized_.get(index(id))) return static_cast<TypeId>(known);
  const TypeId concrete = type.kind == TypeKind::Array
                              ? array(concretizeAbstract(type.element), Sizing::Fixed, type.count)
                              : resultStruct(structOf(id).origin, concretizeAbstract(members(id)[0].type));
  concretized_[index(id)] = index(concrete);
  return concrete;
}

TypeId TypeTable::commonType(TypeId a, TypeId b) const {
  if (converts(a, b)) return b;
  return converts(b, a) ? a : TypeId::Error;
}

}  // namespace umber
