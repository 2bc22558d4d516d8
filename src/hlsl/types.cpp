// Types, and the making of their values. A matCxR is a floatCxR, whose rows are WGSL's columns.
#include "hlsl/hlsl_writer.h"

namespace umber::hlsl {

Str HlslWriter::spellType(TypeId id) {
  const Type& type = types_[id];
  if (type.kind == TypeKind::Sampler)
    return id == TypeId::Sampler ? "SamplerState" : "SamplerComparisonState";
  if (type.kind == TypeKind::Texture) return spellTexture(type);
  if (!type.hasLanes()) {
    // Only a function's result needs an array's type to have a name.
    const Str name = namer_.global(text::join("array_", typeSuffix(id)));
    const Diversion diversion(*this, Section::Types);
    out_.add("typedef ");
    writeDeclarator(id, name);
    out_.add(";\n");
    return name;
  }

  text::Output name;
  switch (type.scalar) {
    case Scalar::Bool: name.add("bool"); break;
    case Scalar::I32: name.add("int"); break;
    case Scalar::U32: name.add("uint"); break;
    case Scalar::F16:
      // Without the compiler's flag `half` would silently be a float, where this is an error.
      usesF16_ = !emulatesF16();
      name.add(usesF16_ ? "float16_t" : "float");
      break;
    default: name.add("float");
  }
  if (type.columns > 1) name.addNumber(type.columns).add('x');
  if (type.rows > 1) name.addNumber(type.rows);
  return name.str();
}

void HlslWriter::declareStruct(TypeId type, Str name) {
  const Slice<const Str> names = memberNames(type);
  print("struct $", name);
  const u32 scope = openBlock();
  for (u32 i = 0; i < names.size(); i++) {
    beginMember(types_.members(type)[i].type);
    writeDeclarator(types_.members(type)[i].type, names[i]);
    out_.add(";\n");
  }
  closeBlock(scope, ";\n");
}

// Whatever the compiler's default is, a matrix in a constant buffer must lie as WGSL's does.
void HlslWriter::beginMember(TypeId type) {
  while (types_[type].kind == TypeKind::Array) type = types_[type].element;
  beginLine();
  if (types_[type].kind == TypeKind::Matrix) out_.add("row_major ");
}

Str HlslWriter::declareConstant(Str name, Value contents) {
  const bool wasInConstant = isInConstant_;
  isInConstant_ = true;
  Writer::declareConstant(name, contents);
  isInConstant_ = wasInConstant;
  return name;
}

Precedence HlslWriter::writeZero(TypeId type) {
  TypeId element = type;
  while (types_[element].kind == TypeKind::Array) element = types_[element].element;
  print("($", element);
  writeLengths(type);
  out_.add(")0");
  return Precedence::Unary;
}

// An `inout` parameter is copied back, so one that is only read could undo a write to its variable.
void HlslWriter::writeParameter(const ir::Local& parameter) {
  if (info(parameter.id).stores != 0) out_.add("inout ");
  writeDeclarator(parameter.type, info(parameter.id).name);
}

Precedence HlslWriter::writeConstruct(Instruction instruction) {
  if (text::isSplat(types_, instruction)) {
    spell("($T)@0", instruction);
    return Precedence::Unary;
  }
  if (types_[instruction.type()].hasLanes()) return Writer::writeOperation(instruction);
  if (isInConstant_) return writeInitializer(instruction);
  print("$(", constructorOf(instruction.type()));
  writeParts(instruction.values());
  return print(")");
}

Precedence HlslWriter::writeInitializer(Instruction construct) {
  out_.add('{');
  writeParts(construct.values());
  return print("}");
}

// Braces make a struct or an array only in a declaration, so an expression calls a function.
Str HlslWriter::constructorOf(TypeId id) {
  Str& name = helperName(index(Op::Construct), id);
  if (!name.empty()) return name;
  name = newHelperName("make", id);
  const bool isStruct = types_[id].kind == TypeKind::Struct;
  const Slice<Str> parts = makeSlice<Str>(isStruct ? types_.members(id).size() : types_[id].count);
  const Diversion diversion(*this, Section::Helpers);
  print("$ $(", id, name);
  for (u32 i = 0; i < parts.size(); i++) {
    parts[i] = namer_.local(isStruct ? memberNames(id)[i] : "element");
    if (i != 0) out_.add(", ");
    writeDeclarator(program_.partType(id, i), parts[i]);
  }
  const Str result = namer_.local("result");
  print(") {\n  $ $ = {", id, result);
  for (u32 i = 0; i < parts.size(); i++) print(i == 0 ? "$" : ", $", parts[i]);
  print("};\n  return $;\n}\n", result);
  return name;
}

}  // namespace umber::hlsl
