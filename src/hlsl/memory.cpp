// The loads, stores and atomics that are not plain assignments.
#include "hlsl/hlsl_writer.h"

namespace umber::hlsl {
namespace {

Str interlockedNameOf(ir::Op op) {
  using enum ir::Op;
  switch (op) {
    case AtomicAdd:
    case AtomicSub: return "Add";
    case AtomicMax: return "Max";
    case AtomicMin: return "Min";
    case AtomicAnd: return "And";
    case AtomicLoad:
    case AtomicOr: return "Or";
    case AtomicXor: return "Xor";
    case AtomicCompareExchangeWeak: return "CompareExchange";
    case AtomicStoreMax: return "Max64";
    case AtomicStoreMin: return "Min64";
    default: return "Exchange";
  }
}

}  // namespace

// Whether a variable's parts are found by their byte offsets.
bool HlslWriter::isBytes(Value variable) {
  if (info(variable).role != text::Role::Global) return false;
  const Space space = variableOf(variable).space;
  return space == Space::Storage || (ir::isHostVisible(space) && !packingOf(typeOf(variable)).fits);
}

// A Load or a Store.
Precedence HlslWriter::writeBufferAccess(Instruction instruction) {
  const ir::PlaceOperands place = ir::PlaceOperands::of(instruction);
  const Str end = beginAccess(instruction.op(), place.variable, instruction.type());
  writeByteOffset(place.variable, place.indices);
  if (place.values.empty()) return print("$", end);
  out_.add(end.size() > 1 ? ", asuint(" : ", ");
  writeTyped(place.values[0]);
  return print("$", end);
}

// Writes what comes before the offset, and returns the parentheses that end the access: two if the value is
// reinterpreted as words.
Str HlslWriter::beginAccess(Op op, Value buffer, TypeId id) {
  const Type& type = types_[id];
  if (variableOf(buffer).space != Space::Storage || !type.isScalarOrVector() || isEmulated(type)) {
    print("$(", accessorOf(op, buffer, id));
    return ")";
  }
  const bool isReinterpreted = type.scalar == Scalar::I32 || type.scalar == Scalar::F32;
  if (op == Op::Load && isReinterpreted) out_.add(type.scalar == Scalar::I32 ? "asint(" : "asfloat(");
  print(op == Op::Load ? "$.Load" : "$.Store", buffer);
  print(type.scalar == Scalar::F16 ? "<$0>(" : type.rows > 1 ? "$1(" : "(", id, u32{type.rows});
  return isReinterpreted ? "))" : ")";
}

// A function for what a buffer has no method for. It moves a matrix or a vector part by part.
Str HlslWriter::accessorOf(Op op, Value buffer, TypeId id) {
  Str& name = helperName(index(op), id, buffer);
  if (!name.empty()) return name;
  name = newHelperName(text::join(op == Op::Load ? "load_" : "store_", authorsName(buffer)), id);
  const Type& type = types_[id];
  const Diversion diversion(*this, Section::Helpers, sourceOf(buffer));
  const Str offset = namer_.local("offset");
  if (op == Op::Load) {
    print("$ $(uint $) {\n  return ", id, name, offset);
    if (type.kind == TypeKind::Scalar) {
      writeScalarLoad(buffer, id, offset);
    } else {
      print("$(", id);
      for (u32 i = 0; i < type.count; i++) {
        out_.add(i == 0 ? "\n      " : ",\n      ");
        const Str end = beginAccess(op, buffer, type.element);
        print("$ + $u$", offset, i * strideOf(id), end);
      }
      out_.add(')');
    }
    out_.add(";\n}\n");
    return name;
  }

  const Str value = namer_.local("value");
  print("void $(uint $, $ $) {\n", name, offset, id, value);
  if (type.kind == TypeKind::Scalar) {
    // It is an emulated f16. Another invocation may be storing to the other half of its word.
    print(
        "  $0.InterlockedAnd($1 & ~3u, 0xffff0000u >> ($1 % 4u * 8u));\n"
        "  $0.InterlockedOr($1 & ~3u, f32tof16($2) << ($1 % 4u * 8u));\n",
        buffer, offset, value);
  }
  for (u32 i = 0; type.kind != TypeKind::Scalar && i < type.count; i++) {
    out_.add("  ");
    const Str end = beginAccess(op, buffer, type.element);
    print(end.size() > 1 ? "$ + $u, asuint($[$]));\n" : "$ + $u, $[$]);\n", offset, i * strideOf(id), value,
          i);
  }
  out_.add("}\n");
  return name;
}

// From a constant buffer that is an array of uint4, or an emulated f16 from any buffer.
void HlslWriter::writeScalarLoad(Value buffer, TypeId scalar, Str offset) {
  const Str word =
      format(variableOf(buffer).space == Space::Storage ? "{}.Load({} & ~3u)" : "{}[{} / 16u][{} / 4u % 4u]",
             info(buffer).name, offset, offset);
  if (scalar != kF16) {
    print(scalar == kF32 ? "asfloat($)" : scalar == kI32 ? "asint($)" : "$", word);
  } else {
    print(emulatesF16() ? "f16tof32($ >> ($ % 4u * 8u))" : "asfloat16(uint16_t($ >> ($ % 4u * 8u)))", word,
          offset);
  }
}

Precedence HlslWriter::writeArrayLength(Value buffer) {
  Str& name = helperName(index(Op::ArrayLength), kU32, buffer);
  if (name.empty()) {
    name = namer_.global(text::join(authorsName(buffer), "_length"));
    const Diversion diversion(*this, Section::Helpers, sourceOf(buffer));
    const Member array = runtimeArrayOf(typeOf(buffer));
    const Str bytes = namer_.local("bytes");
    print("uint $0() {\n  uint $1;\n  $2.GetDimensions($1);\n", name, bytes, buffer);
    print(array.offset == 0 ? "  return $0 / $2u;\n}\n" : "  return ($0 - $1u) / $2u;\n}\n", bytes,
          array.offset, strideOf(array.type));
  }
  return print("$()", name);
}

// The old value comes back through a parameter. A load is an Or of zero, and a store an exchange.
void HlslWriter::writeAtomic(Instruction instruction) {
  const Op op = instruction.op();
  const auto [values, variable, indices] = ir::PlaceOperands::of(instruction);
  const bool isWide = instruction.type() != kU32 && instruction.type() != kI32;
  if (isWide) needsModel(66, "64-bit atomics", "use 'atomic<u32>'");

  const text::ValueInfo& result = info(instruction.result());
  const Str function = interlockedNameOf(op);
  Str old;
  if (exists(instruction.result()) && (result.uses != 0 || !result.name.empty())) {
    if (!result.isHoisted) {
      beginLine();
      writeDefinedName(instruction.result());
      out_.add(";\n");
    }
    old = result.name;
  } else if (function.ends_with("Exchange")) {
    old = namer_.local("unused");
    printLine("$ $;", instruction.type(), old);
  }

  beginLine();
  // FXC takes what an atomic gives to vary among invocations, which workgroupUniformLoad's result must not.
  if (op == Op::AtomicLoad && instruction.space() == Space::Workgroup && !old.empty() &&
      plan_.steps[result.position + 1].instruction.op() == Op::WorkgroupBarrier) {
    print("$ = ", old);
    writePlace(variable, indices);
    out_.add(";\n");
    return;
  }
  if (instruction.space() == Space::Storage) {
    print("$.Interlocked$(", variable, function);
    writeByteOffset(variable, indices);
  } else {
    print("Interlocked$(", function);
    writePlace(variable, indices);
  }
  if (op == Op::AtomicLoad) out_.add(", 0");
  for (const Value value : values) {
    out_.add(", ");
    if (isWide) {
      print("uint64_t(@0.y) << 32 | @0.x", value);
    } else if (op == Op::AtomicSub) {
      print(typeOf(value) == kU32 ? "0u - @" : "asint(0u - uint($))", value);
    } else {
      writeTyped(value);
    }
  }
  print(old.empty() ? ");\n" : ", $);\n", old);
}

}  // namespace umber::hlsl
