#pragma once

#include "base/numbers.h"

namespace umber {

// Writes compact JSON, and places the commas itself. Every call that writes a value takes the name of
// the member, which is left out in an array: json.beginObject().string("kind", "var").endObject().
class JsonWriter {
 public:
  // No member's name needs escaping, because each is a literal.
  using Key = const char*;

  JsonWriter& beginObject(Key key = nullptr);
  JsonWriter& endObject();
  JsonWriter& beginArray(Key key = nullptr);
  JsonWriter& endArray();

  JsonWriter& string(Key key, Str value);
  JsonWriter& integer(Key key, i64 value);
  // `value` is finite, and gets as few digits as tell it from the other values of `format`.
  JsonWriter& number(Key key, double value, FloatFormat format = FloatFormat::F64);
  JsonWriter& boolean(Key key, bool value);
  JsonWriter& null(Key key = nullptr);

  Str str() const { return text_.str(); }

 private:
  Text& beginValue(Key key);

  Text text_;
};

}  // namespace umber
