#include "base/text.h"

#include "base/numbers.h"
#include "base/utf8.h"

namespace umber {

UMBER_NOINLINE Text& Text::add(Str text) {
  copyBytes(chars_.extend(static_cast<u32>(text.size())), text.data(), text.size());
  return *this;
}

UMBER_NOINLINE Text& Text::add(const char* text) {
  for (; *text != '\0'; text++) add(*text);
  return *this;
}

UMBER_NOINLINE Text& Text::addUnsigned(u64 value) {
  char digits[20];
  size_t start = sizeof digits;
  do {
    const u64 rest = tenthOf(value);
    digits[--start] = static_cast<char>('0' + (value - rest * 10));
    value = rest;
  } while (value != 0);
  return add({digits + start, sizeof digits - start});
}

UMBER_NOINLINE Text& Text::addSigned(i64 value) {
  return value < 0 ? add('-').addUnsigned(0 - static_cast<u64>(value)) : addUnsigned(value);
}

UMBER_COLD Phrase Text::phrase() const { return toPhrase(str()); }

UMBER_COLD Phrase toPhrase(Str text) { return *make<Str>(text); }

UMBER_COLD Formatter& Formatter::of(const char* pattern) {
  Formatter& formatter = *make<Formatter>();
  formatter.rest_ = pattern;
  return formatter.copyUpToField(false);
}

UMBER_COLD Formatter& Formatter::operator<<(Str text) { return fill(text, false); }

UMBER_COLD Formatter& Formatter::operator<<(const char* text) { return fill(text, false); }

UMBER_COLD Formatter& Formatter::operator<<(double value) {
  Text number;
  addShortest(number, value, FloatFormat::F64);
  return fill(number.str(), false);
}

UMBER_COLD Formatter& Formatter::fillSigned(i64 value) {
  return fill(Text().addSigned(value).str(), value == 1);
}

UMBER_COLD Formatter& Formatter::fillUnsigned(u64 value) {
  return fill(Text().addUnsigned(value).str(), value == 1);
}

UMBER_COLD Formatter& Formatter::fill(Str text, bool isOne) {
  if (*rest_ == '\0') return *this;
  text_.add(text);
  rest_ += 2;
  return copyUpToField(isOne);
}

UMBER_COLD Formatter& Formatter::copyUpToField(bool isOne) {
  const char* start = rest_;
  for (; rest_[0] != '\0' && (rest_[0] != '{' || rest_[1] != '}'); rest_++) {
    if (rest_[0] != '{' || rest_[1] != 's' || rest_[2] != '}') continue;
    text_.add({start, static_cast<size_t>(rest_ - start)}).add(isOne ? "" : "s");
    start = rest_ + 3;
  }
  text_.add({start, static_cast<size_t>(rest_ - start)});
  return *this;
}

UMBER_COLD Phrase Formatter::finish() const {
  UMBER_CHECK(*rest_ == '\0');
  return text_.phrase();
}

UMBER_COLD Phrase abbreviate(Str text) {
  constexpr size_t kLongest = 80;
  size_t length = min(text.size(), kLongest);
  const bool isCut = length < text.size();
  while (isCut && length > 0 && isUtf8Continuation(text[length])) length--;
  const Str start(text.data(), length);
  return isCut ? format("{}…", start) : toPhrase(start);
}

UMBER_NOINLINE bool operator==(Str text, const char* word) {
  for (const char c : text) {
    if (*word == '\0' || *word++ != c) return false;
  }
  return *word == '\0';
}

}  // namespace umber
