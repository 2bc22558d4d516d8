// Building strings in the arena.
#pragma once

#include "base/vec.h"

namespace umber {

// What a `{}` in a pattern stands for.
struct FormatArgument {
  enum class Kind : u8 { String, Signed, Unsigned, Float };

  FormatArgument(Str text) : kind(Kind::String), size(static_cast<u32>(text.size())), string(text.data()) {}
  FormatArgument(const char* text) : FormatArgument(Str(text)) {}
  FormatArgument(double value) : kind(Kind::Float), real(value) {}
  template <class Integer>
  requires std::is_integral_v<Integer> FormatArgument(Integer value)
      : kind(std::is_signed_v<Integer> ? Kind::Signed : Kind::Unsigned), integer(static_cast<u64>(value)) {}

  Kind kind;
  u32 size = 0;
  union {
    const char* string;
    u64 integer;
    double real;
  };
};

class Text {
 public:
  Text& add(Str text);
  Text& add(char c);
  Text& addUnsigned(u64 value);
  Text& addSigned(i64 value);

  // Each `{}` takes the next argument. `{s}` is "s" unless the argument before it was the integer 1.
  // Any other brace stands for itself.
  template <class... Arguments>
  UMBER_NOINLINE Text& format(const char* pattern, Arguments... arguments) {
    const FormatArgument list[] = {arguments..., 0};
    return formatList(pattern, list);
  }

  Str str() const { return {chars_.data(), chars_.size()}; }
  u32 size() const { return chars_.size(); }
  bool empty() const { return chars_.empty(); }
  void truncate(u32 size) { chars_.truncate(size); }
  Text& formatList(const char* pattern, const FormatArgument* arguments);

 private:
  Vec<char> chars_;
};

Str formatList(const char* pattern, const FormatArgument* arguments);

template <class... Arguments>
UMBER_COLD Str format(const char* pattern, Arguments... arguments) {
  const FormatArgument list[] = {arguments..., 0};
  return formatList(pattern, list);
}

// The start of a user's text, short enough to quote in a message.
Str abbreviate(Str text);

}  // namespace umber
