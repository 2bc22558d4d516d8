// Values known before the shader runs. They are immutable and share their parts, so a huge array
// costs no more than the text that describes it.
#pragma once

#include "lang/types.h"

namespace umber {

// One scalar. Integers and bools are `i` (u32 zero-extended); floats are `f`, rounded to their type.
union Lane {
  i64 i;
  double f;
};

// Followed in memory by `count` lanes (a scalar, a vector, or a matrix column by column) or by `count`
// elements (an array or a struct). An array or a struct with no elements is the zero value.
struct alignas(Lane) Constant {
  TypeId type;
  u32 count;

  Slice<const Lane> lanes() const {
    UMBER_CHECK(hasLanes(type));
    return {reinterpret_cast<const Lane*>(this + 1), count};
  }
  Slice<Lane> lanes() { return {reinterpret_cast<Lane*>(this + 1), count}; }
  Slice<const Constant* const> elements() const {
    UMBER_CHECK(!hasLanes(type));
    return {reinterpret_cast<const Constant* const*>(this + 1), count};
  }
  Slice<const Constant*> elements() { return {reinterpret_cast<const Constant**>(this + 1), count}; }

  // A scalar's value.
  i64 asInteger() const { return lanes()[0].i; }
  double asFloat() const { return lanes()[0].f; }
  bool asBool() const { return lanes()[0].i != 0; }
};

// The caller fills in the `count` lanes or elements.
inline Constant* makeConstant(TypeId type, u32 count) {
  return new (Arena::current().allocate(sizeof(Constant) + count * sizeof(Lane))) Constant{type, count};
}

inline const Constant* makeScalar(TypeId type, Lane lane) {
  Constant* constant = makeConstant(type, 1);
  constant->lanes()[0] = lane;
  return constant;
}

const Constant* zeroValue(const TypeTable& types, TypeId type);

// A vector's component, a matrix's column, an array's element or a struct's member. It is in range.
const Constant* elementOf(const TypeTable& types, const Constant* composite, u32 position);

// As WGSL would write it, such as "vec2<f32>(1.0, 0.5)", and cut short if it is long.
Phrase describe(const TypeTable& types, const Constant* constant);

}  // namespace umber
