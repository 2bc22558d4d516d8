// Building strings in the arena.
#pragma once

#include "base/vec.h"

namespace umber {

// A string whose view is in the arena too. WebAssembly returns it in a register, whereas a Str comes back
// through the stack of every caller.
using Phrase = const Str&;
Phrase toPhrase(Str text);

// Each `{}` takes the next argument. `{s}` is "s" unless the argument before it was the integer 1.
// Any other brace stands for itself, and arguments that are left over are ignored.
template <class... Arguments>
UMBER_COLD Phrase format(const char* pattern, Arguments... arguments);

class Text {
 public:
  Text& add(Str text);
  Text& add(const char* text);
  Text& add(char c) {
    chars_.push(c);
    return *this;
  }
  Text& addUnsigned(u64 value);
  Text& addSigned(i64 value);

  template <class... Arguments>
  UMBER_INLINE Text& format(const char* pattern, Arguments... arguments) {
    return add(umber::format(pattern, arguments...));
  }

  Str str() const { return {chars_.data(), chars_.size()}; }
  Phrase phrase() const;
  u32 size() const { return chars_.size(); }
  bool empty() const { return chars_.empty(); }
  void truncate(u32 size) { chars_.truncate(size); }

 private:
  Vec<char> chars_;
};

// A pattern that takes its arguments one by one, so that a template over them is only a chain of calls.
class Formatter {
 public:
  static Formatter& of(const char* pattern);

  Formatter& operator<<(Str text);
  Formatter& operator<<(const char* text);
  Formatter& operator<<(double value);
  template <class Integer>
  requires std::is_integral_v<Integer> Formatter& operator<<(Integer value) {
    return std::is_signed_v<Integer> ? fillSigned(static_cast<i64>(value))
                                     : fillUnsigned(static_cast<u64>(value));
  }

  Phrase finish() const;

 private:
  Formatter& fillSigned(i64 value);
  Formatter& fillUnsigned(u64 value);
  Formatter& fill(Str text, bool isOne);
  Formatter& copyUpToField(bool isOne);

  Text text_;
  const char* rest_ = nullptr;  // At a `{}`, or at the end.
};

template <class... Arguments>
Phrase format(const char* pattern, Arguments... arguments) {
  return (Formatter::of(pattern) << ... << arguments).finish();
}

// The start of a user's text, short enough to quote in a message.
Phrase abbreviate(Str text);

// In less code than the standard library's, which every use inlines.
bool operator==(Str text, const char* word);

}  // namespace umber
