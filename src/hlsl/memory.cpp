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
  const auto [values, buffer, indices] = ir::PlaceOperands::of(instruction);
  const TypeId id = instruction.type();
  const Type& type = types_[id];
  const bool isLoad = values.empty();
  const bool isDirect = instruction.space() == Space::Storage && type.isScalarOrVector();
  const bool isReinterpreted = isDirect && (type.scalar == Scalar::I32 || type.scalar == Scalar::F32);
  if (isLoad && isReinterpreted) out_.add(type.scalar == Scalar::I32 ? "asint(" : "asfloat(");
  if (!isDirect) {
    print("$(", accessorOf(instruction.op(), buffer, id));
  } else {
    print(isLoad ? "$.Load" : "$.Store", buffer);
    print(type.scalar == Scalar::F16 ? "<$0>(" : type.rows > 1 ? "$1(" : "(", id, u32{type.rows});
  }
  writeByteOffset(buffer, indices);
  if (!isLoad) {
    out_.add(isReinterpreted ? ", asuint(" : ", ");
    writeTyped(values[0]);
  }
  return print(isReinterpreted ? "))" : ")");
}

// A function that moves a matrix column by column, or that reads from an array of uint4 scalar by scalar.
Str HlslWriter::accessorOf(Op op, Value buffer, TypeId id) {
  Str& name = helperName(index(op), id, buffer);
  if (!name.empty()) return name;
  name = newHelperName(text::join(op == Op::Load ? "load_" : "store_", authorsName(buffer)), id);
  const Type& type = types_[id];
  const Diversion diversion(*this, Section::Helpers, sourceOf(buffer));
  const Str offset = namer_.local("offset");
  const bool isHalf = type.scalar == Scalar::F16;
  if (op == Op::Store) {
    const Str value = namer_.local("value");
    print("void $(uint $, $ $) {\n", name, offset, id, value);
    for (u32 i = 0; i < type.count; i++) {
      print(isHalf ? "  $0.Store<$1>($3 + $4u, $5[$6]);\n" : "  $0.Store$2($3 + $4u, asuint($5[$6]));\n",
            buffer, type.element, u32{type.rows}, offset, i * strideOf(id), value, i);
    }
    out_.add("}\n");
    return name;
  }

  print("$ $(uint $) {\n  return ", id, name, offset);
  if (type.kind == TypeKind::Scalar) {
    writeRegisterLoad(buffer, id, offset);
    out_.add(";\n}\n");
    return name;
  }
  print("$(", id);
  for (u32 i = 0; i < type.count; i++) {
    out_.add(i == 0 ? "\n      " : ",\n      ");
    if (variableOf(buffer).space == Space::Storage) {
      print(isHalf ? "$0.Load<$1>($3 + $4u)" : "asfloat($0.Load$2($3 + $4u))", buffer, type.element,
            u32{type.rows}, offset, i * strideOf(id));
    } else {
      print("$($ + $u)", accessorOf(op, buffer, type.element), offset, i * strideOf(id));
    }
  }
  out_.add(");\n}\n");
  return name;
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

// FXC cannot assign to a matrix's column or a vector's component that is chosen at run time. This is the
// position of the first such index, or the number of indices.
u32 HlslWriter::firstUnaddressableStep(Instruction store) const {
  const ir::PlaceOperands place = ir::PlaceOperands::of(store);
  if (!hlsl_.isForFxc() || store.space() == Space::Storage) return place.indices.size();
  TypeId container = typeOf(place.variable);
  u32 step = 0;
  for (const Value position : place.indices) {
    if (types_[container].hasLanes() && info(position).role != text::Role::Scalar) break;
    container = program_.partType(container, info(position).position);
    step++;
  }
  return step;
}

// A store to one component may write its whole vector, but never another column.
// #component-reference-from-vector-memory-view
void HlslWriter::writeStoreByCases(Instruction store, u32 step) {
  const auto [values, variable, indices] = ir::PlaceOperands::of(store);
  TypeId container = typeOf(variable);
  for (const Value position : indices.first(step))
    container = program_.partType(container, info(position).position);
  const Type& type = types_[container];
  const bool isMatrix = type.kind == TypeKind::Matrix;
  for (u32 column = 0; column < type.columns; column++) {
    beginLine();
    if (isMatrix) print("if (@ == $u) ", indices[step], column);
    const u32 start = out_.size();
    writePlace(variable, indices.first(step));
    if (isMatrix) print("[$]", column);
    if (isMatrix && step + 1 == indices.size()) {
      print(" = $;\n", values[0]);
      continue;
    }
    const Str vector = format("{}", out_.from(start));
    print(" = @ == uint$($) ? ", indices[indices.size() - 1], u32{type.rows},
          Str("0, 1, 2, 3", 3 * type.rows - 2));
    print("($)@ : $;\n", vectorType(type.scalar, type.rows), values[0], vector);
  }
}

}  // namespace umber::hlsl
