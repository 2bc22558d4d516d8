#include "text/output.h"

namespace umber::text {

UMBER_NOINLINE Output& Output::add(char c) {
  *extend(1) = c;
  return *this;
}

// A call of memcpy leaves WebAssembly, which costs more than copying a short piece in overlapping words.
UMBER_NOINLINE Output& Output::add(Str text) {
  const auto size = static_cast<u32>(text.size());
  const char* from = text.data();
  char* to = extend(size);
  if (size > 16) {
    std::memcpy(to, from, size);
  } else if (size >= 8) {
    std::memcpy(to, from, 8);
    std::memcpy(to + size - 8, from + size - 8, 8);
  } else if (size >= 4) {
    std::memcpy(to, from, 4);
    std::memcpy(to + size - 4, from + size - 4, 4);
  } else if (size != 0) {
    to[0] = from[0];
    to[size / 2] = from[size / 2];
    to[size - 1] = from[size - 1];
  }
  return *this;
}

UMBER_NOINLINE Output& Output::addNumber(u64 value) {
  u32 count = 1;
  for (u64 rest = value; rest >= 10; rest /= 10) count++;
  char* digits = extend(count);
  for (; count-- != 0; value /= 10) digits[count] = static_cast<char>('0' + value % 10);
  return *this;
}

Output& Output::addSpaces(u32 count) {
  constexpr Str kSpaces = "                ";
  for (; count > kSpaces.size(); count -= kSpaces.size()) add(kSpaces);
  return add({kSpaces.data(), count});
}

UMBER_NOINLINE void Output::parenthesizeFrom(u32 start) {
  const u32 length = size_ - start;
  extend(2)[1] = ')';
  std::memmove(data_ + start + 1, data_ + start, length);
  data_[start] = '(';
}

UMBER_NOINLINE void Output::reserve(u32 capacity) {
  if (capacity <= capacity_) return;
  capacity = max(capacity, 2 * capacity_);
  data_ = static_cast<char*>(Arena::current().grow(data_, capacity_, capacity));
  capacity_ = capacity;
}

UMBER_NOINLINE Str join(Str first, Str second, Str third) {
  Output joined;
  joined.reserve(static_cast<u32>(first.size() + second.size() + third.size()));
  return joined.add(first).add(second).add(third).str();
}

}  // namespace umber::text
