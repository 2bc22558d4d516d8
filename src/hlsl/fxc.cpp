// The stores, barriers and returns that FXC refuses or gets wrong, in forms that it takes.
#include "hlsl/hlsl_writer.h"

namespace umber::hlsl {

HlslWriter::Obstacles HlslWriter::obstaclesOf(Instruction store) const {
  const ir::PlaceOperands place = ir::PlaceOperands::of(store);
  Obstacles found;
  if (!hlsl_.isForFxc() || store.space() == Space::Storage) return found;
  TypeId container = typeOf(place.variable);
  u32 firstArray = text::kNone;
  for (u32 step = 0; step < place.indices.size(); step++) {
    const text::ValueInfo& position = info(place.indices[step]);
    const bool isChosen = position.role != text::Role::Scalar;
    if (types_[container].kind == TypeKind::Array) {
      firstArray = min(firstArray, step);
      if (isChosen && firstArray != 0 && store.space() != Space::Workgroup) found.memberArray = firstArray;
    } else if (isChosen && types_[container].hasLanes()) {
      found.lane = step;
      found.laneType = container;
      break;
    }
    if (firstArray == step) found.arrayType = container;
    container = program_.partType(container, position.position);
  }
  return found;
}

void HlslWriter::writeStoreAround(Instruction store, const Obstacles& obstacles) {
  const ir::PlaceOperands place = ir::PlaceOperands::of(store);
  const auto textOf = [&](u32 steps) {
    const u32 start = out_.size();
    writePlace(place.variable, place.indices.first(min(steps, place.indices.size())));
    const Str text = text::join(out_.from(start), {});
    out_.truncate(start);
    return text;
  };

  Str target = textOf(obstacles.lane);
  Str array;
  Str copy;
  if (obstacles.memberArray != text::kNone) {
    array = textOf(obstacles.memberArray);
    copy = namer_.local("copy");
    beginLine();
    writeDeclarator(obstacles.arrayType, copy);
    print(" = $;\n", array);
    target = text::join(copy, target.substr(array.size()));
  }
  if (obstacles.lane == text::kNone) {
    printLine("$ = $;", target, place.values[0]);
  } else {
    writeLaneStore(target, types_[obstacles.laneType], place.indices.from(obstacles.lane), place.values[0]);
  }
  if (!copy.empty()) printLine("$ = $;", array, copy);
}

// A store to one component may write its whole vector, but never another column.
// #component-reference-from-vector-memory-view
void HlslWriter::writeLaneStore(Str target, const Type& type, ir::Values indices, Value value) {
  constexpr Str kComponents = "0, 1, 2, 3";
  const bool isMatrix = type.kind == TypeKind::Matrix;
  for (u32 column = 0; column < type.columns; column++) {
    const Str vector = isMatrix ? format("{}[{}]", target, column) : target;
    beginLine();
    if (isMatrix) print("if (@ == $u) ", indices[0], column);
    if (isMatrix && indices.size() == 1) {
      print("$ = $;\n", vector, value);
      continue;
    }
    print("$ = @ == uint$($) ? ", vector, indices[indices.size() - 1], u32{type.rows},
          kComponents.substr(0, 3 * type.rows - 2));
    print("($)@ : $;\n", vectorType(type.scalar, type.rows), value, vector);
  }
}

// FXC merges stores to neighbouring constant addresses, and can move the result past a later store to one of
// its words. So a fence comes before a store that overwrites one of the same run of statements.
bool HlslWriter::overwritesRecentStore(Instruction store) {
  const ir::PlaceOperands place = ir::PlaceOperands::of(store);
  TypeId container = typeOf(place.variable);
  u32 offset = 0;
  for (const Value position : place.indices) {
    if (info(position).role != text::Role::Scalar) return false;
    const u32 number = info(position).position;
    const bool isMember = types_[container].kind == TypeKind::Struct;
    offset += isMember ? types_.members(container)[number].offset : number * strideOf(container);
    container = program_.partType(container, number);
  }

  bool isSameRun = lastStore_ && lastStore_ < store.address();
  for (Instruction between(lastStore_); isSameRun && between != store; ++between) {
    const Op op = between.op();
    isSameRun = !ir::separatesParts(op) && !ir::closesConstruct(op) && !ir::isJump(op);
  }
  lastStore_ = store.address();
  if (!isSameRun) storeRun_++;
  bool overwrites = false;
  for (u32 at = 0; at < types_[container].size; at += ir::kWordBytes) {
    u32& run = storeRuns_[pairKey(index(place.variable), (offset + at) / ir::kWordBytes)];
    overwrites |= run == storeRun_;
    run = storeRun_;
  }
  return overwrites;
}

// FXC deletes the barrier between a load and a store to an address that the invocation has written before,
// though another may be reading it. An atomic that it cannot rule out, and that never runs, keeps the
// barrier.
Str HlslWriter::keptStorageBarrier() {
  Str& name = helperName(index(Op::StorageBarrier), TypeId::Void);
  if (!name.empty()) return name;
  name = namer_.global("storageBarrier");
  const Diversion diversion(*this, Section::Helpers);
  const Str bytes = namer_.local("bytes");
  print("void $() {\n  uint $;\n", name, bytes);
  for (const ir::Variable& variable : program_.variables) {
    if (variable.space != Space::Storage || variable.access == Access::Read) continue;
    print("  $0.GetDimensions($1);\n  if ($1 == 1u) $0.InterlockedOr(0u, 0u);\n", variable.id, bytes);
  }
  out_.add("  DeviceMemoryBarrierWithGroupSync();\n}\n");
  return name;
}

// FXC takes the result of a function that returns early for one that may be unset, and so for one that varies
// among invocations. It then refuses any barrier that the result leads to. A parameter has a value from the
// start.
bool HlslWriter::returnsThroughParameter(Value function) const {
  const bool hasBarrier =
      plan_.has(Op::WorkgroupBarrier) || plan_.has(Op::StorageBarrier) || plan_.has(Op::TextureBarrier);
  return hlsl_.isForFxc() && hasBarrier && typeOf(function) != TypeId::Void &&
         plan_.functions[info(function).position].returnCount > 1;
}

void HlslWriter::writeSignature(const ir::Function& function) {
  resultParameter_ = {};
  if (!returnsThroughParameter(function.id)) return Writer::writeSignature(function);
  ir::Function procedure = function;
  procedure.result = TypeId::Void;
  Writer::writeSignature(procedure);
  out_.truncate(out_.size() - 1);
  out_.add(function.parameters.empty() ? "inout " : ", inout ");
  resultParameter_ = namer_.local("result");
  writeDeclarator(function.result, resultParameter_);
  out_.add(')');
}

void HlslWriter::writeReturn(Value value) {
  if (resultParameter_.empty()) return Writer::writeReturn(value);
  printLine("$ = $;", resultParameter_, value);
  printLine("return;");
}

void HlslWriter::writeCallForResult(Instruction call) {
  const ir::CallOperands operands = ir::CallOperands::of(call);
  if (!info(call.result()).isHoisted) {
    beginLine();
    writeDefinedName(call.result());
    out_.add(" = ");
    writeZero(call.type());
    out_.add(";\n");
  }
  beginLine();
  print("$(", info(operands.function).name);
  for (const Value argument : operands.arguments) print("$, ", argument);
  print("$);\n", call.result());
}

}  // namespace umber::hlsl
