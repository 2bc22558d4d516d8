#include "lang/constant.h"

#include "base/numbers.h"

namespace umber {
namespace {

constexpr u32 kDescriptionBytes = 240;

UMBER_COLD void describeLane(Text& text, Scalar scalar, Lane lane) {
  if (scalar == Scalar::Bool) {
    text.add(lane.i != 0 ? "true" : "false");
  } else if (isInteger(scalar)) {
    text.addSigned(lane.i);
  } else {
    const u32 start = text.size();
    const FloatFormat format = scalar == Scalar::F16 ? FloatFormat::F16 : FloatFormat::F32;
    addShortest(text, lane.f, scalar == Scalar::AbstractFloat ? FloatFormat::F64 : format);
    bool looksWhole = true;
    for (u32 i = start; i < text.size(); i++) looksWhole &= text.str()[i] != '.' && text.str()[i] != 'e';
    if (looksWhole) text.add(".0");
  }
}

UMBER_COLD void describeInto(Text& text, const TypeTable& types, const Constant* constant) {
  const Type& type = types[constant->type];
  if (type.kind == TypeKind::Scalar) {
    describeLane(text, type.scalar, constant->lanes()[0]);
    return;
  }
  const Str name = types.name(constant->type);
  // An abstract type has no spelling, but its generator infers it.
  text.add(type.is(Trait::Abstract) ? Str(name.data(), name.find('<')) : name).add('(');
  for (u32 i = 0; i < constant->count; i++) {
    if (i > 0) text.add(", ");
    if (text.size() > kDescriptionBytes) {
      text.add("…");
      break;
    }
    if (type.hasLanes()) {
      describeLane(text, type.scalar, constant->lanes()[i]);
    } else {
      describeInto(text, types, constant->elements()[i]);
    }
  }
  text.add(')');
}

}  // namespace

const Constant* zeroValue(const TypeTable& types, TypeId type) {
  Constant* zero = makeConstant(type, types[type].laneCount());
  for (Lane& lane : zero->lanes()) lane.i = 0;
  return zero;
}

const Constant* elementOf(const TypeTable& types, const Constant* composite, u32 position) {
  const Type& type = types[composite->type];
  if (type.hasLanes()) {
    const u32 width = type.kind == TypeKind::Matrix ? type.rows : 1;
    Constant* part = makeConstant(type.element, width);
    for (u32 i = 0; i < width; i++) part->lanes()[i] = composite->lanes()[position * width + i];
    return part;
  }
  if (composite->count != 0) return composite->elements()[position];
  return zeroValue(
      types, type.kind == TypeKind::Array ? type.element : types.members(composite->type)[position].type);
}

UMBER_COLD Str describe(const TypeTable& types, const Constant* constant) {
  Text text;
  describeInto(text, types, constant);
  return text.str();
}

}  // namespace umber
