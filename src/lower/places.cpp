// Forming places, keeping their indices in range, and loading and storing through them.
#include "lower/lowering.h"

namespace umber {

using ir::Value;

UMBER_HOT PlaceId Lowering::wholeVariable(Value variable, TypeId type, Space space) {
  return places_.add({.type = type, .variable = variable, .space = space});
}

PlaceId Lowering::memberOf(PlaceId base, u32 member) {
  const Member& declared = types_.members(places_[base].type)[member];
  if (places_[base].isView) return advanceView(base, declared.type, build_.unsignedInt(declared.offset));
  const Place& parent = places_[base];
  return places_.add({declared.type, parent.variable, parent.space, false, static_cast<u16>(member),
                      parent.depth + 1, base, build_.unsignedInt(member), Value::None});
}

UMBER_NOINLINE PlaceId Lowering::elementOf(PlaceId base, Value position) {
  const Place& parent = places_[base];
  const TypeId type = build_.program.partType(parent.type, 0);
  if (parent.isView) {
    const bool isVector = types_[parent.type].kind == TypeKind::Vector;
    const u32 stride = isVector ? types_[type].size : types_.stride(parent.type);
    return advanceView(base, type, build_.withConstant(Op::Multiply, position, stride));
  }
  return places_.add({type, parent.variable, parent.space, false, Place::kNotMember, parent.depth + 1, base,
                      position, Value::None});
}

UMBER_COLD PlaceId Lowering::partOf(PlaceId place, u32 position) {
  if (types_[places_[place].type].kind == TypeKind::Struct) return memberOf(place, position);
  return elementOf(place, build_.unsignedInt(position));
}

UMBER_NOINLINE PlaceId Lowering::spill(TypeId type, Value value) {
  const PlaceId place = newLocal(type);
  store(place, value);
  return place;
}

UMBER_COLD PlaceId Lowering::constantTable(TypeId type, Value contents) {
  u32& variable = constantTables_[index(contents)];
  if (variable == 0) {
    variable = index(newPrivate(type, contents));
    build_.program.variables.back().access = Access::Read;
  }
  return wholeVariable(static_cast<Value>(variable), type, Space::Private);
}

// An index as a u32 that is in range. A negative one becomes huge, and so picks the last element.
// `place` holds the container if that is runtime-sized.
UMBER_NOINLINE Value Lowering::indexInto(TypeId container, PlaceId place, ExprId position) {
  const Constant* constant = constantOf(position);
  if (types_[container].sizing == Sizing::Runtime) {
    const Value wanted = toUnsigned(position);
    const bool isInRange = constant ? constant->asInteger() == 0 : wrapsAtLength(position, place);
    return options_.boundsChecks && !isInRange ? below(kU32, wanted, runtimeLength(place)) : wanted;
  }
  const u32 last = build_.program.lengthOf(container) - 1;
  if (constant) return build_.unsignedInt(min(static_cast<u32>(constant->asInteger()), last));
  const Value wanted = toUnsigned(position);
  if (!options_.boundsChecks || wrapsBy(position, last)) return wanted;
  return build_.add(Op::Min, kU32, wanted, build_.unsignedInt(last));
}

// Whether an index is a `u32` such as `e % 4` or `e & 3`, which cannot pass `last`.
bool Lowering::wrapsBy(ExprId position, u32 last) const {
  const Expr& expr = tree_[position];
  if (expr.kind != ExprKind::Binary || typeOf(position) != kU32 || !constantOf(expr.right())) return false;
  const i64 right = constantOf(expr.right())->asInteger();
  return expr.op == Builtin::Remainder ? right - 1 <= last : expr.op == Builtin::And && right <= last;
}

// Whether an index is `e % arrayLength(&array)`. A variable has one runtime-sized array, but many views.
bool Lowering::wrapsAtLength(ExprId position, PlaceId array) const {
  const Expr& expr = tree_[position];
  if (expr.kind != ExprKind::Binary || expr.op != Builtin::Remainder) return false;
  const ExprId call = expr.right();
  if (!module_.isCall(call, CallKind::Builtin) || module_.builtinCalledBy(call) != Builtin::ArrayLength)
    return false;
  return places_[placeOf(tree_[call].arguments()[0])].variable == places_[array].variable &&
         !places_[array].isView;
}

// `value`, or the greatest that is less than `count`.
UMBER_NOINLINE Value Lowering::below(TypeId type, Value value, Value count) {
  const Value one = type == kU32 ? build_.unsignedInt(1) : build_.number(type, 1);
  return build_.add(Op::Min, type, value, build_.add(Op::Subtract, type, count, one));
}

UMBER_COLD Value Lowering::runtimeLength(PlaceId array) {
  const Place& place = places_[array];
  if (place.isView) {
    const Value start = build_.add(Op::Min, kU32, place.index, place.end);
    const Value bytes = build_.add(Op::Subtract, kU32, place.end, start);
    return build_.add(Op::Divide, kU32, bytes, build_.unsignedInt(types_.stride(place.type)));
  }
  const Value length = build_.newValue();
  build_.access(Op::ArrayLength, kU32, length, {}, place.variable, place.space, 0);
  return length;
}

UMBER_INLINE void Lowering::access(Op op, TypeId type, Value result, PlaceId id, Slice<const Value> values) {
  const Place* place = &places_[id];
  u32* indices = build_.access(op, type, result, values, place->variable, place->space, place->depth);
  for (; place->depth != 0; place = &places_[place->parent]) indices[place->depth - 1] = index(place->index);
}

UMBER_COLD void Lowering::accessAtomically(Op op, TypeId type, Value result, PlaceId id,
                                           Slice<const Value> values) {
  access(op, type, result, id, values);
}

// A buffer's layout is not a value's, and a store must leave its padding alone.
UMBER_INLINE bool Lowering::movesInParts(const Place& place, bool isStore) const {
  if (!ir::isHostVisible(place.space)) return place.isView;
  const Type& type = types_[place.type];
  return place.isView || !type.hasLanes() || (isStore && type.kind == TypeKind::Matrix && type.rows == 3);
}

UMBER_NOINLINE Value Lowering::load(PlaceId place) {
  if (movesInParts(places_[place], false)) return loadParts(place);
  const Value result = build_.newValue();
  access(Op::Load, places_[place].type, result, place, {});
  return result;
}

UMBER_NOINLINE void Lowering::store(PlaceId place, Value value) {
  if (movesInParts(places_[place], true)) return storeParts(place, value);
  access(Op::Store, places_[place].type, Value::None, place, {&value, 1});
}

UMBER_COLD Value Lowering::loadParts(PlaceId place) {
  if (isOverLimit()) return Value::None;
  const TypeId id = places_[place].type;
  const TypeKind kind = types_[id].kind;
  if (kind == TypeKind::Scalar) return loadFromView(place);
  if (kind == TypeKind::Array) {
    const PlaceId copy = newLocal(id);
    copyElements(copy, place);
    return load(copy);
  }
  const u32 first = parts_.size();
  for (u32 i = 0; i < partCount(id); i++) {
    const Value part = load(partOf(place, i));
    parts_.push(part);
  }
  return construct(id, first);
}

UMBER_COLD void Lowering::storeParts(PlaceId place, Value value) {
  if (isOverLimit()) return;
  const TypeId id = places_[place].type;
  const TypeKind kind = types_[id].kind;
  if (places_[place].isView && (kind == TypeKind::Scalar || id == kTwoHalves || id == kFourHalves))
    return storeToView(place, value);
  if (kind == TypeKind::Array) return copyElements(place, spill(id, value));
  for (u32 i = 0; i < partCount(id); i++) {
    const PlaceId part = partOf(place, i);
    store(part, build_.extract(places_[part].type, value, i));
  }
}

u32 Lowering::partCount(TypeId type) const {
  return types_[type].kind == TypeKind::Struct ? types_.members(type).size() : types_[type].count;
}

UMBER_COLD void Lowering::copyElements(PlaceId to, PlaceId from) {
  const CountedLoop loop = beginCountedLoop(build_.unsignedInt(0), partCount(places_[to].type));
  const Value element = load(elementOf(from, loop.index));
  store(elementOf(to, loop.index), element);
  endCountedLoop(loop, 1);
}

}  // namespace umber
