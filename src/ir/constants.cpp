#include <bit>

#include "base/numbers.h"
#include "ir/builder.h"

namespace umber::ir {

UMBER_NOINLINE Value Builder::scalar(TypeId type, u32 bits) {
  const auto add = [&]() UMBER_INLINE_LAMBDA {
    return index(program.scalars.push({newValue(), type, bits}).id);
  };
  return static_cast<Value>(program.scalarIds.getOr(pairKey(index(type), bits), add));
}

UMBER_NOINLINE Value Builder::composite(TypeId type, Slice<const Value> parts) {
  Vec<u32>& pool = program.composites;
  u64 state = index(type);
  for (const Value part : parts) state = state * 0x9e37'79b1 + index(part);
  u32& slot = compositeIndex_.findSlot(mixHash(0, state), [&](u32 candidate) {
    const Instruction known(&pool[candidate - 1]);
    bool same = known.type() == type && known.words().size() == parts.size();
    for (u32 i = 0; same && i < parts.size(); i++) same = known.words()[i] == index(parts[i]);
    return same;
  });
  if (slot == 0) {
    slot = pool.size() + 1;
    u32* out = write(pool.extend(Instruction::kFixedWords + parts.size()),
                     parts.empty() ? Op::Zero : Op::Construct, 0, type, newValue(), parts.size());
    for (const Value part : parts) *out++ = index(part);
  }
  return Instruction(&pool[slot - 1]).result();
}

Value Builder::fromLane(Scalar kind, Lane lane) {
  u32 bits = static_cast<u32>(lane.i);
  if (kind == Scalar::F32) bits = std::bit_cast<u32>(static_cast<float>(lane.f));
  if (kind == Scalar::F16) bits = f16Bits(lane.f);
  return scalar(scalarType(kind), bits);
}

UMBER_NOINLINE Value Builder::fromLanes(TypeId id, const Lane* lanes) {
  if (!isScalarOrVector(id)) return fromColumns(id, lanes);
  Value parts[4];
  for (u32 i = 0; i < widthOf(id); i++) parts[i] = fromLane(scalarOf(id), lanes[i]);
  return isScalar(id) ? parts[0] : composite(id, {parts, widthOf(id)});
}

UMBER_COLD Value Builder::fromColumns(TypeId id, const Lane* lanes) {
  const Type& type = types_[id];
  Value columns[4];
  for (u32 i = 0; i < type.columns; i++) columns[i] = fromLanes(type.element, &lanes[size_t{i} * type.rows]);
  return composite(id, {columns, type.columns});
}

UMBER_COLD Value Builder::fromElements(const Constant* aggregate) {
  const auto address = reinterpret_cast<uintptr_t>(aggregate);
  if (const u32 known = aggregates_.get(address)) return static_cast<Value>(known);
  const Slice<Value> parts = makeSlice<Value>(aggregate->count);
  for (u32 i = 0; i < parts.size(); i++) parts[i] = constant(aggregate->elements()[i]);
  const Value result = composite(aggregate->type, parts);
  aggregates_[address] = index(result);
  return result;
}

UMBER_HOT Value Builder::constant(const Constant* constant) {
  const TypeId type = constant->type;
  if (isScalar(type)) return fromLane(scalarOf(type), constant->lanes()[0]);
  if (!hasLanes(type)) return fromElements(constant);
  return fromLanes(type, constant->lanes().data());
}

UMBER_COLD Value Builder::vector(TypeId type, Slice<const double> components) {
  Lane lanes[4] = {};
  for (u32 i = 0; i < components.size(); i++) {
    lanes[i] =
        isFloat(types_[type].scalar) ? Lane{.f = components[i]} : Lane{.i = static_cast<i64>(components[i])};
  }
  return fromLanes(type, lanes);
}

UMBER_NOINLINE Value Builder::number(TypeId type, double value) {
  const double components[] = {value, value, value, value};
  return vector(type, components);
}

UMBER_NOINLINE Value Builder::zero(TypeId type) {
  return types_[type].kind == TypeKind::Scalar ? scalar(type, 0) : composite(type, {});
}

Value Builder::copyOfConstant(TypeId type, Value constant) {
  const Value copy = newValue();
  *write(program.composites.extend(Instruction::kFixedWords + 1), Op::Copy, 0, type, copy, 1) =
      index(constant);
  return copy;
}

}  // namespace umber::ir
