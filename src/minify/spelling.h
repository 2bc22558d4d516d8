// The shortest ways to write numbers and types.
#pragma once

#include "lang/constant.h"

namespace umber::minifying {

// How much a literal must say about its own type.
enum class Typing : u8 {
  Exact,      // All: it has a suffix unless it is abstract.
  ByDefault,  // An abstract value becomes an i32 or an f32 here.
  ByContext,  // An abstract value is converted to the type here.
};

// Empty if no literal, or negated literal, has that value in every implementation.
Str spellNumber(Scalar scalar, Lane value, Typing typing);
// An abstract float that converts to this f32.
Str spellAbstractF32(double value);

// Whether the type can be written without any of the module's declarations, and so can have an alias.
bool isPlainType(const Type& type);
Str spellType(const TypeTable& types, TypeId id);

}  // namespace umber::minifying
