// How constants are spelled in messages.
#include "base/numbers.h"
#include "lang/constant.h"

namespace umber {
namespace {

constexpr u32 kDescriptionBytes = 240;

void describeLane(Text& text, Scalar scalar, Lane lane) {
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

void describeInto(Text& text, const TypeTable& types, const Constant* constant) {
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

Phrase describe(const TypeTable& types, const Constant* constant) {
  Text text;
  describeInto(text, types, constant);
  return text.phrase();
}

}  // namespace umber
