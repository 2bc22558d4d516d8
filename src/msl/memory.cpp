// Buffers in WGSL's layout, and the loads, stores and atomics that are not plain assignments.
//
// Metal's layout is WGSL's but for two things: a vector of three takes the room of four, and there is no
// @size or @align. A struct with either gets a packed twin for buffers. Lowering never moves one whole.
#include "msl/msl_writer.h"

namespace umber::msl {
namespace {

constexpr bool isVec3(const Type& type) { return type.kind == TypeKind::Vector && type.rows == 3; }

Str atomicNameOf(ir::Op op) {
  using enum ir::Op;
  switch (op) {
    case AtomicLoad: return "load";
    case AtomicStore: return "store";
    case AtomicAdd: return "fetch_add";
    case AtomicSub: return "fetch_sub";
    case AtomicMax: return "fetch_max";
    case AtomicMin: return "fetch_min";
    case AtomicAnd: return "fetch_and";
    case AtomicOr: return "fetch_or";
    case AtomicXor: return "fetch_xor";
    case AtomicStoreMax: return "max";
    case AtomicStoreMin: return "min";
    default: return "exchange";
  }
}

// Metal's is weak, and may fail though the values are equal. Lowering takes equal values for a success.
constexpr const char* kCompareExchange =
    "$T $0($1 atomic_$T* place, $T expected, $T value) {\n"
    "  $T old = expected;\n"
    "  while (!atomic_compare_exchange_weak_explicit(place, &old, value, memory_order_relaxed,\n"
    "                                                memory_order_relaxed) && old == expected) {}\n"
    "  return old;\n"
    "}\n";

}  // namespace

Str MslWriter::parameterTypeOf(const ir::Variable& variable) {
  const TypeId type = variable.type;
  if (variable.space == Space::Handle) return typeName(type);
  if (variable.space == Space::Private) return text::join("thread ", typeName(type), "&");
  if (variable.space == Space::Workgroup) return text::join("threadgroup ", typeName(type), "&");
  Str space = "constant ";
  if (variable.space == Space::Storage) space = variable.access == Access::Read ? "const device " : "device ";
  if (types_[type].sizing != Sizing::Runtime) return text::join(space, storedType(type, true), "&");
  return text::join(space, storedType(elementType(type), false), "*");
}

bool MslWriter::isNative(TypeId id) {
  if (types_[id].kind == TypeKind::Array) return isNative(elementType(id));
  if (types_[id].kind != TypeKind::Struct) return true;
  Layout& layout = layouts_[id];
  if (!layout.isKnown) {
    layout.isKnown = layout.isNative = true;
    for (const Member& member : types_.members(id)) {
      const Type& type = types_[member.type];
      layout.isNative &= !isVec3(type) && member.size == type.size && member.alignment == type.alignment &&
                         isNative(member.type);
    }
  }
  return layout.isNative;
}

// A vector of three is packed unless it is an element, whose stride is Metal's anyway.
Str MslWriter::storedType(TypeId id, bool isPacked) {
  if (isPacked && isVec3(types_[id])) return text::join("packed_", typeName(id));
  if (isNative(id)) return typeName(id);
  if (types_[id].kind == TypeKind::Array) return arrayOf(storedType(elementType(id), false), id);
  Str& name = layouts_[id].name;
  if (name.empty()) {
    name = text::join("packed_", layoutNamer_.global(typeSuffix(id)));
    declarePackedStruct(id, name);
  }
  return name;
}

// Every gap is spelled out, so that nothing depends on how the packed parts are aligned.
void MslWriter::declarePackedStruct(TypeId type, Str name) {
  const Diversion diversion(*this, Section::Types, program_.structSources[index(type)]);
  const Slice<const Member> members = types_.members(type);
  print("struct $", name);
  const u32 scope = openBlock();
  for (u32 i = 0; i < members.size(); i++) {
    const Member& member = members[i];
    if (types_[member.type].sizing == Sizing::Runtime) {
      printLine("$ $[1];", storedType(elementType(member.type), false), memberNames(type)[i]);
      break;
    }
    printLine("$ $;", storedType(member.type, true), memberNames(type)[i]);
    const u32 end = member.offset + types_[member.type].size;
    const u32 next = i + 1 < members.size() ? members[i + 1].offset : types_[type].size;
    if (next > end) printLine("char padding_$[$];", end, next - end);
  }
  closeBlock(scope, ";\n");
}

TypeId MslWriter::typeAt(Value variable, ir::Values indices) const {
  TypeId type = typeOf(variable);
  for (const Value position : indices) type = program_.partType(type, info(position).position);
  return type;
}

// Of a vector of three in a buffer.
bool MslWriter::isPacked(Value variable, ir::Values indices) const {
  return indices.empty() ||
         types_[typeAt(variable, indices.first(indices.size() - 1))].kind == TypeKind::Struct;
}

Precedence MslWriter::writeLoad(Instruction instruction) {
  const auto [values, variable, indices] = ir::PlaceOperands::of(instruction);
  const bool unpacks = ir::isHostVisible(instruction.space()) && isVec3(types_[instruction.type()]) &&
                       isPacked(variable, indices);
  if (unpacks) print("$(", instruction.type());
  writePlace(variable, indices);
  return print(unpacks ? ")" : "");
}

// A store to a vector of three that is not packed, or to a component of one, might write its padding.
Precedence MslWriter::writeStore(Instruction instruction) {
  if (instruction.space() != Space::Storage) return Writer::writeOperation(instruction);
  const auto [values, variable, indices] = ir::PlaceOperands::of(instruction);
  const bool isWhole = isVec3(types_[instruction.type()]);
  const ir::Values path = isWhole || indices.empty() ? indices : indices.first(indices.size() - 1);
  const TypeId vector = typeAt(variable, path);
  const bool isBare = isVec3(types_[vector]) && !isPacked(variable, path);
  if (!isWhole && !isBare) return Writer::writeOperation(instruction);

  if (isBare) print("reinterpret_cast<device packed_$&>(", vector);
  writePlace(variable, path);
  if (isBare) out_.add(')');
  if (!isWhole) print("[$]", indices[path.size()]);
  print(" = $", values[0]);
  return Precedence::Any;
}

Precedence MslWriter::writeArrayLength(Value buffer) {
  const Member array = runtimeArrayOf(typeOf(buffer));
  print(array.offset == 0 ? "$0 / $2u" : "($0 - $1u) / $2u", sizeOf_[info(buffer).position], array.offset,
        strideOf(array.type));
  return Precedence::Multiplicative;
}

// An atomic is declared as a plain integer, so that a struct of them can be zeroed, and as a buffer's words
// are.
Precedence MslWriter::writeAtomic(Instruction instruction) {
  const Op op = instruction.op();
  const auto [values, variable, indices] = ir::PlaceOperands::of(instruction);
  const bool isWide = op == Op::AtomicStoreMin || op == Op::AtomicStoreMax;
  if (isWide && msl_.version < 24) {
    unsupported("MSL 2.3 has no 64-bit atomics: use 'atomic<u32>', or translate to '2.4'");
  }
  const bool isShared = instruction.space() == Space::Workgroup;
  const Str space = isShared ? "threadgroup" : "device";
  const bool compares = op == Op::AtomicCompareExchangeWeak;
  if (compares) {
    // There is one helper for each space, so another operation's key stands for the second.
    print("$(", helper(isShared ? Op::AtomicExchange : op, instruction.type(), "compareExchange",
                       kCompareExchange, space));
  } else {
    print("atomic_$_explicit(", atomicNameOf(op));
  }
  print("($ atomic_$*)&", space, isWide ? "ulong" : typeName(instruction.type()));
  writePlace(variable, indices);
  for (const Value value : values) print(isWide ? ", as_type<ulong>($)" : ", $", value);
  return print(compares ? ")" : ", memory_order_relaxed)");
}

}  // namespace umber::msl
