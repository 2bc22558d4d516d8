#include "api/reflected_types.h"

namespace umber {
namespace {

// By TypeKind.
constexpr NameList kKindNames = UMBER_NAMES("", "", "scalar", "vector", "matrix", "atomic", "array", "struct",
                                            "buffer", "", "sampler", "texture");

// Neither identifiers nor the spellings of types need escaping.
JsonWriter::Key asKey(Str name) { return Text().add(name).add('\0').str().data(); }

}  // namespace

Phrase ReflectedTypes::keyOf(TypeId id) {
  Str& key = keys_[id];
  if (!key.empty()) return key;
  listed_.push(id);
  key = module_.types.name(id);
  u32 hash = 0;
  for (const char c : key) hash = mixHash(hash, static_cast<u8>(c));
  u32& holder = byKey_.findSlot(hash, [&](u32 other) { return keys_[static_cast<TypeId>(other)] == key; });
  // A struct can take the name of a predeclared type.
  if (holder != 0) return key = format("{}#{}", key, listed_.size());
  holder = index(id);
  return key;
}

void ReflectedTypes::writeTable() {
  json_.beginObject("types");
  // Writing one type can list more.
  for (u32 i = 0; i < listed_.size() && !isFull(); i++) writeType(listed_[i]);
  json_.endObject();
}

void ReflectedTypes::writeType(TypeId id) {
  const Type& type = module_.types[id];
  const TypeKind kind = type.kind;
  json_.beginObject(asKey(keys_[id])).string("kind", kKindNames.phrase(kind));
  if (kind != TypeKind::Buffer && !type.isHandle())
    json_.integer("size", type.size).integer("alignment", type.alignment);

  const bool hasStride = kind == TypeKind::Matrix || kind == TypeKind::Array;
  const bool hasElements = hasStride || kind == TypeKind::Vector;
  if (hasElements || kind == TypeKind::Atomic) json_.string("element", keyOf(type.element));
  if (type.sizing == Sizing::Runtime) {
    json_.null("count");
  } else if (hasElements || kind == TypeKind::Buffer) {
    json_.integer("count", type.count);
  }
  if (hasStride) json_.integer("stride", module_.types.stride(id));
  if (kind == TypeKind::Struct) writeMembers(id);
  json_.endObject();
}

void ReflectedTypes::writeMembers(TypeId id) {
  json_.beginArray("members");
  for (const Member& member : module_.types.members(id)) {
    if (isFull()) break;
    json_.beginObject()
        .string("name", module_.symbols.text(member.name))
        .string("type", keyOf(member.type))
        .integer("offset", member.offset)
        .integer("size", member.size)
        .integer("alignment", member.alignment)
        .endObject();
  }
  json_.endArray();
}

void ReflectedTypes::writeScalar(JsonWriter::Key key, Scalar scalar, Lane lane) {
  constexpr i64 kLargestSafeInteger = (i64{1} << 53) - 1;
  if (scalar == Scalar::Bool) {
    json_.boolean(key, lane.i != 0);
  } else if (isFloat(scalar)) {
    // Adding zero turns -0, which JSON.stringify would lose, into 0.
    json_.number(key, lane.f + 0.0, isAbstract(scalar) ? FloatFormat::F64 : FloatFormat::F32);
  } else if (lane.i >= -kLargestSafeInteger && lane.i <= kLargestSafeInteger) {
    json_.integer(key, lane.i);
  } else {
    json_.string(key, format("{}", lane.i));
  }
}

void ReflectedTypes::writeValue(JsonWriter::Key key, const Constant* value) {
  if (!value) {
    json_.null(key);
    return;
  }
  const TypeTable& types = module_.types;
  const Type& type = types[value->type];
  if (type.kind == TypeKind::Scalar) {
    writeScalar(key, type.scalar, value->lanes()[0]);
  } else if (type.kind == TypeKind::Struct) {
    json_.beginObject(key);
    const Slice<const Member> members = types.members(value->type);
    for (u32 i = 0; i < members.size() && !isFull(); i++) {
      writeValue(asKey(module_.symbols.text(members[i].name)), elementOf(types, value, i));
    }
    json_.endObject();
  } else {
    json_.beginArray(key);
    for (u32 i = 0; i < type.count && !isFull(); i++) writeValue(nullptr, elementOf(types, value, i));
    json_.endArray();
  }
}

}  // namespace umber
