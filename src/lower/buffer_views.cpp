// A buffer is an array of 32-bit or 16-bit units, and a view of it is a byte offset that loads and
// stores turn into scalars one at a time. #buffer-view-builtin-functions
#include "lower/lowering.h"

namespace umber {

using ir::Value;

namespace {

constexpr TypeId kTwoHalves = vectorType(Scalar::F16, 2);

}  // namespace

UMBER_COLD PlaceId Lowering::newView(PlaceId buffer, TypeId type, Value offset, Value end) {
  const Place& parent = places_[buffer];
  return places_.add({type, parent.variable, parent.space, true, Place::kNotMember, 1, buffer, offset, end});
}

UMBER_COLD PlaceId Lowering::wholeBuffer(PlaceId variable) {
  const Value unitBytes = build_.unsignedInt(types_[program_.bufferUnit].size);
  const Value end = build_.add(Op::Multiply, kU32, unitsIn(variable), unitBytes);
  return newView(variable, places_[variable].type, build_.unsignedInt(0), end);
}

UMBER_COLD PlaceId Lowering::advanceView(PlaceId view, TypeId type, Value bytes) {
  const Place from = places_[view];
  return newView(from.parent, type, build_.add(Op::Add, kU32, from.index, bytes), from.end);
}

UMBER_COLD Value Lowering::unitsIn(PlaceId buffer) {
  const TypeId type = places_[buffer].type;
  return types_[type].sizing == Sizing::Runtime ? runtimeLength(buffer)
                                                : build_.unsignedInt(program_.lengthOf(type));
}

UMBER_COLD Lowered Lowering::lowerMemoryBuiltin(Builtin builtin, Slice<const ExprId> arguments,
                                                TypeId result) {
  if (builtin == Builtin::ArrayLength) return runtimeLength(placeOf(arguments[0]));
  const Place buffer = places_[placeOf(arguments[0])];
  if (builtin == Builtin::BufferLength) return buffer.end;

  const TypeId viewed = types_[result].element;
  u32 alignment = types_[viewed].alignment;
  if (buffer.space == Space::Uniform && !types_[viewed].hasLanes() &&
      !module_.options.available.has(Extension::UniformBufferStandardLayout)) {
    alignment = max(alignment, 16U);
  }
  const Value wanted = build_.add(Op::Min, kU32, toUnsigned(arguments[1]), buffer.end);
  const Value offset = build_.add(Op::And, kU32, wanted, build_.unsignedInt(~(alignment - 1)));
  Value end = buffer.end;
  if (builtin == Builtin::BufferArrayView) {
    const Value room = build_.add(Op::Subtract, kU32, end, offset);
    end = build_.add(Op::Add, kU32, offset, build_.add(Op::Min, kU32, toUnsigned(arguments[2]), room));
  }
  return newView(buffer.parent, viewed, offset, end);
}

// A view that does not fit is invalid, and may touch any part of its buffer, but nothing else.
UMBER_COLD PlaceId Lowering::unitAt(PlaceId view, u32 position) {
  const Place place = places_[view];
  const u32 shift = program_.bufferUnit == kU32 ? 2 : 1;
  Value unit = build_.add(Op::ShiftRight, kU32, place.index, build_.unsignedInt(shift));
  if (position != 0) unit = build_.add(Op::Add, kU32, unit, build_.unsignedInt(position));
  if (options_.boundsChecks) unit = below(kU32, unit, unitsIn(place.parent));
  return elementOf(place.parent, unit);
}

UMBER_COLD Value Lowering::loadFromView(PlaceId view) {
  const TypeId type = places_[view].type;
  Value bits = load(unitAt(view, 0));
  if (type == program_.bufferUnit) return bits;
  if (program_.bufferUnit == kF16) bits = build_.add(Op::Construct, kTwoHalves, bits, load(unitAt(view, 1)));
  return build_.add(Op::Bitcast, type, bits);
}

UMBER_COLD void Lowering::storeToView(PlaceId view, Value value) {
  const bool isUnit = places_[view].type == program_.bufferUnit;
  if (isUnit || program_.bufferUnit == kU32) {
    const Value bits = isUnit ? value : build_.add(Op::Bitcast, kU32, value);
    return store(unitAt(view, 0), bits);
  }
  const Value halves = build_.add(Op::Bitcast, kTwoHalves, value);
  for (u32 i = 0; i < 2; i++) {
    const Value half = build_.extract(kF16, halves, i);
    store(unitAt(view, i), half);
  }
}

}  // namespace umber
