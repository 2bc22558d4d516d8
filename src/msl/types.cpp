// The types of values. memory.cpp has those of buffers.
#include "msl/msl_writer.h"

namespace umber::msl {

Str MslWriter::spellType(TypeId id) {
  const Type& type = types_[id];
  if (type.kind == TypeKind::Sampler) return "sampler";
  if (type.kind == TypeKind::Texture) return spellTexture(type);
  if (!type.hasLanes()) return arrayOf(typeName(elementType(id)), id);

  text::Output name;
  switch (type.scalar) {
    case Scalar::Bool: name.add("bool"); break;
    case Scalar::I32: name.add("int"); break;
    case Scalar::U32: name.add("uint"); break;
    case Scalar::F16: name.add("half"); break;
    default: name.add("float");
  }
  if (type.columns > 1) name.addNumber(type.columns).add('x');
  if (type.rows > 1) name.addNumber(type.rows);
  return name.str();
}

// Unlike C's arrays, Metal's `array` is a value.
Str MslWriter::arrayOf(Str element, TypeId array) const {
  return format("array<{}, {}>", element, program_.lengthOf(array));
}

// A runtime-sized array is a struct's last member, which compilers let run past its one element.
void MslWriter::writeDeclarator(TypeId type, Str name) {
  if (types_[type].sizing == Sizing::Runtime) {
    print("$ $[1]", elementType(type), name);
  } else {
    out_.add(typeName(type)).add(' ').add(name);
  }
}

Precedence MslWriter::writeZero(TypeId id) {
  if (!types_[id].hasLanes()) return print("${}", id);
  print("$(", id);
  writeLiteral(scalarType(types_[id].scalar), 0);
  return print(")");
}

}  // namespace umber::msl
