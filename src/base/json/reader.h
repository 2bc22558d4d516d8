#pragma once

#include "base/slice.h"

namespace umber {

// A JSON value in the arena. Looking into what is not there gives a Missing value, so lookups chain:
// request["vertex"]["entryPoint"].string.
struct Json {
  enum class Kind : u8 { Missing, Null, Boolean, Number, String, Array, Object };

  Kind kind = Kind::Missing;
  Str key;                  // Its name, if it is a member of an object.
  Str string;               // An unpaired surrogate has become U+FFFD.
  double number = 0;        // 0 or 1 for a Boolean.
  Slice<const Json> items;  // An array's elements or an object's members, in order.

  const Json& operator[](const char* name) const;
  bool isPresent() const { return kind != Kind::Missing && kind != Kind::Null; }
  double numberOr(double fallback) const { return isPresent() ? number : fallback; }
  bool booleanOr(bool fallback) const { return isPresent() ? number != 0 : fallback; }
  // Saturates, and is 0 for a negative number.
  u32 u32Or(u32 fallback) const;
};

// Reads what JSON.stringify writes, which has no white space. Strings without escapes point into `text`.
// Text that is cut short or too deeply nested gives a Missing value.
Json readJson(Str text);

}  // namespace umber
