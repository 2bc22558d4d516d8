#include "base/text.h"

#include "base/numbers.h"
#include "base/utf8.h"

namespace umber {

UMBER_NOINLINE Text& Text::add(Str text) {
  chars_.append({text.data(), static_cast<u32>(text.size())});
  return *this;
}

UMBER_NOINLINE Text& Text::add(char c) {
  chars_.push(c);
  return *this;
}

UMBER_NOINLINE Text& Text::addUnsigned(u64 value) {
  char digits[20];
  size_t start = sizeof digits;
  do {
    digits[--start] = static_cast<char>('0' + value % 10);
    value /= 10;
  } while (value != 0);
  return add({digits + start, sizeof digits - start});
}

UMBER_NOINLINE Text& Text::addSigned(i64 value) {
  return value < 0 ? add('-').addUnsigned(0 - static_cast<u64>(value)) : addUnsigned(value);
}

UMBER_COLD Text& Text::formatList(const char* pattern, const FormatArgument* arguments) {
  using Kind = FormatArgument::Kind;
  bool singular = false;
  for (const char* at = pattern; *at != '\0'; at++) {
    if (at[0] == '{' && at[1] == 's' && at[2] == '}') {
      if (!singular) add('s');
      at += 2;
    } else if (at[0] == '{' && at[1] == '}') {
      const FormatArgument& argument = *arguments++;
      switch (argument.kind) {
        case Kind::String: add({argument.string, argument.size}); break;
        case Kind::Signed: addSigned(static_cast<i64>(argument.integer)); break;
        case Kind::Unsigned: addUnsigned(argument.integer); break;
        case Kind::Float: addShortest(*this, argument.real, FloatFormat::F64); break;
      }
      singular = (argument.kind == Kind::Signed || argument.kind == Kind::Unsigned) && argument.integer == 1;
      at++;
    } else {
      add(*at);
    }
  }
  return *this;
}

UMBER_COLD Str formatList(const char* pattern, const FormatArgument* arguments) {
  return Text().formatList(pattern, arguments).str();
}

UMBER_COLD Str abbreviate(Str text) {
  size_t length = 80;
  if (text.size() <= length) return text;
  while (length > 0 && isUtf8Continuation(text[length])) length--;
  return format("{}…", Str(text.data(), length));
}

}  // namespace umber
