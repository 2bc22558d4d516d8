// A buffer is an array of words, and a view of it is a byte offset that loads and stores turn into words
// one at a time. An integer never passes through a float, which could change its bits.
// #buffer-view-builtin-functions
#include "lower/lowering.h"

namespace umber {

using ir::Value;

UMBER_COLD PlaceId Lowering::newView(PlaceId buffer, TypeId type, Value offset, Value end) {
  const Place& parent = places_[buffer];
  return places_.add({type, parent.variable, parent.space, true, Place::kNotMember, 1, buffer, offset, end});
}

UMBER_COLD PlaceId Lowering::wholeBuffer(PlaceId variable) {
  const TypeId type = places_[variable].type;
  const Value end =
      types_[type].sizing == Sizing::Runtime
          ? build_.add(Op::Multiply, kU32, wordsIn(variable), build_.unsignedInt(ir::kWordBytes))
          : build_.unsignedInt(specialization_.countOf(type));
  return newView(variable, type, build_.unsignedInt(0), end);
}

UMBER_COLD PlaceId Lowering::advanceView(PlaceId view, TypeId type, Value bytes) {
  const Place from = places_[view];
  return newView(from.parent, type, build_.add(Op::Add, kU32, from.index, bytes), from.end);
}

UMBER_COLD Value Lowering::wordsIn(PlaceId buffer) {
  const TypeId type = places_[buffer].type;
  return types_[type].sizing == Sizing::Runtime ? runtimeLength(buffer)
                                                : build_.unsignedInt(build_.program.lengthOf(type));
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
  const Value offset = build_.withConstant(Op::And, wanted, ~(alignment - 1));
  Value end = buffer.end;
  if (builtin == Builtin::BufferArrayView) {
    const Value room = build_.add(Op::Subtract, kU32, end, offset);
    end = build_.add(Op::Add, kU32, offset, build_.add(Op::Min, kU32, toUnsigned(arguments[2]), room));
  }
  return newView(buffer.parent, viewed, offset, end);
}

// A view that does not fit is invalid, and may touch any part of its buffer, but nothing else.
UMBER_COLD PlaceId Lowering::wordAt(PlaceId view) {
  const Place place = places_[view];
  Value word = build_.withConstant(Op::ShiftRight, place.index, 2);
  if (options_.boundsChecks) word = below(kU32, word, wordsIn(place.parent));
  return elementOf(place.parent, word);
}

// 0 or 16: the first bit of a view's f16 within its word.
UMBER_COLD Value Lowering::firstBitOfHalf(PlaceId view) {
  const Value byte = build_.withConstant(Op::And, places_[view].index, 2);
  return build_.withConstant(Op::Multiply, byte, 8);
}

UMBER_COLD Value Lowering::loadFromView(PlaceId view) {
  const TypeId type = places_[view].type;
  const Value word = load(wordAt(view));
  if (type != kF16) return type == kU32 ? word : build_.add(Op::Bitcast, type, word);
  const Value lowered = build_.add(Op::ShiftRight, kU32, word, firstBitOfHalf(view));
  return build_.extract(kF16, build_.add(Op::Bitcast, kTwoHalves, lowered), 0);
}

// Of a scalar, or of a vector of f16 that fills its words.
UMBER_COLD void Lowering::storeToView(PlaceId view, Value value) {
  const TypeId type = places_[view].type;
  if (type == kFourHalves) {
    const TypeId words = vectorType(Scalar::U32, 2);
    return store(advanceView(view, words, build_.unsignedInt(0)), build_.add(Op::Bitcast, words, value));
  }
  const PlaceId word = wordAt(view);
  if (type != kF16) return store(word, type == kU32 ? value : build_.add(Op::Bitcast, kU32, value));

  // Another invocation may be storing to the other half.
  const Value mask = build_.add(Op::ShiftLeft, kU32, build_.unsignedInt(0xffff), firstBitOfHalf(view));
  const Value others = build_.add(Op::Complement, kU32, mask);
  const Value twice = build_.add(Op::Bitcast, kU32, build_.splat(kTwoHalves, value));
  const Value bits = build_.add(Op::And, kU32, twice, mask);
  accessAtomically(Op::AtomicAnd, kU32, build_.newValue(), word, {&others, 1});
  accessAtomically(Op::AtomicOr, kU32, build_.newValue(), word, {&bits, 1});
}

}  // namespace umber
