// Types are declared when they are first named.
#include "ir/print.h"
#include "text/writer.h"

namespace umber::text {
namespace {

constexpr bool isList(const Type& type) {
  return type.kind == TypeKind::Array || type.kind == TypeKind::Buffer;
}

}  // namespace

UMBER_NOINLINE const Str& Writer::typeName(TypeId id) {
  Str& name = typeNames_[id].name;
  if (!name.empty()) return name;
  const Type& type = types_[id];
  if (type.kind == TypeKind::Void) return name = "void";
  if (type.kind == TypeKind::Atomic) return name = typeName(type.element);
  if (type.kind != TypeKind::Struct) return name = spellType(id);
  name = namer_.global(typeSuffix(id));
  const Diversion diversion(*this, Section::Types, program_.structSources[index(id)]);
  declareStruct(id, name);
  return name;
}

void Writer::declareStruct(TypeId type, Str name) {
  const Slice<const Str> names = memberNames(type);
  print("struct $", name);
  const u32 scope = openBlock();
  for (u32 i = 0; i < names.size(); i++) {
    beginLine();
    writeDeclarator(types_.members(type)[i].type, names[i]);
    out_.add(";\n");
  }
  closeBlock(scope, ";\n");
}

void Writer::writeDeclarator(TypeId type, Str name) {
  TypeId element = type;
  while (isList(types_[element])) element = elementType(element);
  out_.addOften(typeName(element)).add(' ').addOften(name);
  writeLengths(type);
}

void Writer::writeLengths(TypeId type) {
  for (; isList(types_[type]); type = elementType(type)) {
    out_.add('[');
    if (types_[type].sizing != Sizing::Runtime) out_.addNumber(program_.lengthOf(type));
    out_.add(']');
  }
}

UMBER_NOINLINE const Slice<const Str>& Writer::memberNames(TypeId type) {
  if (!typeNames_[type].members.empty()) return typeNames_[type].members;
  const Slice<const Member> members = types_.members(type);
  const Slice<Str> names = makeSlice<Str>(members.size());
  // A member with the name of a member's type would hide that type from the members after it.
  for (const Member& member : members) {
    TypeId part = member.type;
    while (types_[part].kind == TypeKind::Array) part = types_[part].element;
    if (types_[part].kind == TypeKind::Struct && !memberNamer_.isTaken(typeSuffix(part))) {
      memberNamer_.local(typeSuffix(part));
    }
  }
  for (u32 i = 0; i < members.size(); i++) {
    names[i] = memberNamer_.local(program_.symbols->text(members[i].name));
  }
  memberNamer_.leaveScope(0);
  return typeNames_[type].members = names;
}

Str Writer::typeSuffix(TypeId id) {
  const Type& type = types_[id];
  if (type.kind == TypeKind::Struct) {
    const Struct& definition = types_.structOf(id);
    if (definition.origin == StructOrigin::User) return program_.symbols->text(definition.name);
    Str base = definition.origin == StructOrigin::Frexp ? "FrexpResult_" : "ModfResult_";
    if (definition.origin == StructOrigin::CompareExchange) base = "ExchangeResult_";
    return join(base, typeSuffix(definition.members[0].type));
  }
  if (type.kind == TypeKind::Array) {
    return namer_.legalized(format("{}_{}", typeSuffix(type.element), program_.lengthOf(id)));
  }
  if (type.kind == TypeKind::Texture) return kTextureShapeNames[type.shape];
  return ir::shortName(type);
}

u32 Writer::strideOf(TypeId container) const {
  const Type& element = types_[elementType(container)];
  return static_cast<u32>(roundUp(element.alignment, element.size));
}

Member Writer::runtimeArrayOf(TypeId type) const {
  return types_[type].kind == TypeKind::Struct ? types_.members(type).back() : Member{.type = type};
}

}  // namespace umber::text
