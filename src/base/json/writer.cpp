#include "base/json/writer.h"

namespace umber {

Text& JsonWriter::beginValue(Key key) {
  if (!text_.empty() && str().back() != '{' && str().back() != '[') text_.add(',');
  if (key) text_.add('"').add(key).add('"').add(':');
  return text_;
}

JsonWriter& JsonWriter::beginObject(Key key) {
  beginValue(key).add('{');
  return *this;
}

JsonWriter& JsonWriter::endObject() {
  text_.add('}');
  return *this;
}

JsonWriter& JsonWriter::beginArray(Key key) {
  beginValue(key).add('[');
  return *this;
}

JsonWriter& JsonWriter::endArray() {
  text_.add(']');
  return *this;
}

JsonWriter& JsonWriter::string(Key key, Str value) {
  beginValue(key).add('"');
  for (const char c : value) {
    if (static_cast<u8>(c) < ' ') [[unlikely]] {
      text_.add(c < 16 ? "\\u000" : "\\u001").add("0123456789abcdef"[c & 15]);
      continue;
    }
    if (c == '"' || c == '\\') text_.add('\\');
    text_.add(c);
  }
  text_.add('"');
  return *this;
}

JsonWriter& JsonWriter::integer(Key key, i64 value) {
  beginValue(key).addSigned(value);
  return *this;
}

JsonWriter& JsonWriter::number(Key key, double value, FloatFormat format) {
  addShortest(beginValue(key), value, format);
  return *this;
}

JsonWriter& JsonWriter::boolean(Key key, bool value) {
  beginValue(key).add(value ? "true" : "false");
  return *this;
}

JsonWriter& JsonWriter::null(Key key) {
  beginValue(key).add("null");
  return *this;
}

}  // namespace umber
