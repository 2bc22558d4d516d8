// Types, and the constants that GLSL cannot write as other languages do.
#include "glsl/glsl_writer.h"

namespace umber::glsl {
namespace {

constexpr NameList kVectorNames =
    UMBER_NAMES("bool", "bvec2", "bvec3", "bvec4", "int", "ivec2", "ivec3", "ivec4", "uint", "uvec2", "uvec3",
                "uvec4", "float", "vec2", "vec3", "vec4");
constexpr NameList kMatrixNames =
    UMBER_NAMES("mat2", "mat2x3", "mat2x4", "mat3x2", "mat3", "mat3x4", "mat4x2", "mat4x3", "mat4");

constexpr u32 familyOf(Scalar scalar) {
  if (scalar == Scalar::Bool) return 0;
  if (scalar == Scalar::I32) return 1;
  return scalar == Scalar::U32 ? 2 : 3;
}

}  // namespace

Str GlslWriter::spellType(TypeId id) {
  const Type& type = types_[id];
  if (!type.hasLanes()) {
    if (wrapsElements(id)) return format("{}[{}]", wrapperOf(type.element), program_.lengthOf(id));
    Text lengths;
    for (; types_[id].kind == TypeKind::Array; id = types_[id].element) {
      lengths.add('[').addUnsigned(program_.lengthOf(id)).add(']');
    }
    return text::join(typeName(id), lengths.str());
  }
  if (type.scalar == Scalar::F16)
    unsupported("GLSL ES has no 'f16': use 'f32', or 'pack2x16float' in buffers");
  if (type.columns > 1) return kMatrixNames.at((type.columns - 2) * 3 + type.rows - 2);
  return kVectorNames.at(familyOf(type.scalar) * 4 + type.rows - 1);
}

// 3.00 has no arrays of arrays, so each inner array is the one member of a struct.
bool GlslWriter::wrapsElements(TypeId array) const {
  const Type& type = types_[array];
  return !is310_ && type.kind == TypeKind::Array && types_[type.element].kind == TypeKind::Array;
}

Str GlslWriter::wrapperOf(TypeId array) {
  Str& name = helperName(kWrapper, array);
  if (!name.empty()) return name;
  name = newHelperName("Array", array);
  checkStructDepth(array, 1);
  const Diversion diversion(*this, Section::Types);
  print("struct $ {\n  ", name);
  writeDeclarator(array, "items");
  out_.add(";\n};\n");
  return name;
}

void GlslWriter::writeDeclarator(TypeId type, Str name) {
  if (!wrapsElements(type)) return Writer::writeDeclarator(type, name);
  print("$ $[$]", wrapperOf(types_[type].element), name, program_.lengthOf(type));
}

void GlslWriter::writeIndex(TypeId container, text::Piece position) {
  print(wrapsElements(container) ? "[$].items" : "[$]", position);
}

Precedence GlslWriter::writeWrappedArray(Instruction construct) {
  const Str wrapper = wrapperOf(types_[construct.type()].element);
  print("$(", construct.type());
  for (u32 i = 0; i < construct.values().size(); i++) {
    print(i == 0 ? "$($)" : ", $($)", wrapper, construct.value(i));
  }
  return print(")");
}

void GlslWriter::declareStruct(TypeId type, Str name) {
  checkStructDepth(type, 0);
  Writer::declareStruct(type, name);
}

u32 GlslWriter::structDepth(TypeId type) {
  if (structDepths_[type] != 0) return structDepths_[type] - 1U;
  u32 depth = 0;
  if (types_[type].kind == TypeKind::Struct) {
    for (const Member& member : types_.members(type)) depth = max(depth, structDepth(member.type) + 1);
  } else if (types_[type].kind == TypeKind::Array) {
    depth = structDepth(types_[type].element) + (wrapsElements(type) ? 1 : 0);
  }
  structDepths_[type] = static_cast<u8>(min(depth + 1, 255U));
  return depth;
}

void GlslWriter::checkStructDepth(TypeId type, u32 extra) {
  if (is310_ || structDepth(type) + extra <= kDeepestWebGlStruct) return;
  unsupported(
      "WebGL allows 4 levels of structs and inner arrays: flatten the type, or translate to '310 es'");
}

// A global's initializer cannot call the function that makes a large zero.
Str GlslWriter::declareConstant(Str name, Value contents) {
  if (!info(contents).hasLargeZero) return Writer::declareConstant(name, contents);
  const Diversion diversion(*this, Section::Helpers, source_);
  print("$ $() {\n  return ", typeOf(contents), name);
  writeContents(contents);
  out_.add(";\n}\n");
  return text::join(name, "()");
}

Precedence GlslWriter::writeZero(TypeId id) {
  const Type& type = types_[id];
  if (type.kind == TypeKind::Scalar || type.kind == TypeKind::Atomic)
    return writeLiteral(scalarType(type.scalar), 0);
  if (!text::isSmall(type)) return print("$()", zeroFunction(id));
  print("$(", id);
  if (type.hasLanes()) writeLiteral(scalarType(type.scalar), 0);
  const u32 count = type.kind == TypeKind::Struct ? types_.members(id).size() : type.count;
  for (u32 i = 0; i < count && !type.hasLanes(); i++) {
    if (i != 0) out_.add(", ");
    if (wrapsElements(id)) print("$(", wrapperOf(type.element));
    writeZero(program_.partType(id, i));
    if (wrapsElements(id)) out_.add(')');
  }
  return print(")");
}

Str GlslWriter::zeroFunction(TypeId id) {
  Str& name = helperName(index(Op::Zero), id);
  if (!name.empty()) return name;
  name = newHelperName("zero", id);
  const Diversion diversion(*this, Section::Helpers);
  print("$ $() {\n  ", id, name);
  const Str value = namer_.local("value");
  writeDeclarator(id, value);
  out_.add(";\n");
  if (types_[id].kind == TypeKind::Struct) {
    for (u32 i = 0; i < types_.members(id).size(); i++) {
      print("  $.$ = ", value, memberNames(id)[i]);
      writeZero(program_.partType(id, i));
      out_.add(";\n");
    }
  } else {
    const Str counter = namer_.local("i");
    print("  for (int $0 = 0; $0 < $1; $0++) $2", counter, program_.lengthOf(id), value);
    writeIndex(id, counter);
    out_.add(" = ");
    writeZero(types_[id].element);
    out_.add(";\n");
  }
  print("  return $;\n}\n", value);
  return name;
}

// `inout` copies the value back, which could undo a write that the callee makes to the variable by name.
// WGSL's rules on aliasing forbid such a write only if the pointer is used.
void GlslWriter::writeParameter(const ir::Local& parameter) {
  if (info(parameter.id).stores != 0) out_.add("inout ");
  writeDeclarator(parameter.type, info(parameter.id).name);
}

}  // namespace umber::glsl
