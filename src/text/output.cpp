#include "text/output.h"

namespace umber::text {

UMBER_NOINLINE Output& Output::addBytes(const char* bytes, u32 count) {
  char* const room = extend(count);
  if (count <= kLanes) {
    storeBytes(room, loadStartOf(bytes, count));
  } else {
    std::memcpy(room, bytes, count);
  }
  return *this;
}

const char* Output::addUpToField(const char* pattern) {
  for (;; pattern += kLanes) {
    const Bytes c = loadStartOf(pattern, std::strlen(pattern) + 1);
    const u32 count = __builtin_ctz(laneBits((c == '$') | (c == '@') | (c == 0)) | 1 << kLanes);
    storeBytes(extend(count), c);
    if (count < kLanes) return pattern + count;
  }
}

UMBER_NOINLINE Output& Output::addNumber(u64 value, u32 decimals) {
  if (value < 10 && decimals == 0) return add(static_cast<char>('0' + value));
  char room[24];
  char* const end = room + sizeof room;
  char* start = end;
  for (u32 place = 0; value != 0 || place <= decimals; place++) {
    const u64 rest = tenthOf(value);
    if (place == decimals && place != 0) *--start = '.';
    *--start = static_cast<char>('0' + (value - rest * 10));
    value = rest;
  }
  return addBytes(start, static_cast<u32>(end - start));
}

Output& Output::addSpaces(u32 count) {
  constexpr Str kSpaces = "                ";
  for (; count > kSpaces.size(); count -= kSpaces.size()) add(kSpaces);
  return addOften({kSpaces.data(), count});
}

UMBER_NOINLINE void Output::parenthesizeFrom(u32 start) {
  const u32 length = size_ - start;
  extend(2)[1] = ')';
  std::memmove(data_ + start + 1, data_ + start, length);
  data_[start] = '(';
}

UMBER_NOINLINE void Output::reserve(u32 capacity) {
  if (capacity + kLanes <= capacity_) return;
  capacity = max(capacity + kLanes, max(2 * capacity_, 48U));
  data_ = static_cast<char*>(Arena::current().grow(data_, capacity_, capacity));
  capacity_ = capacity;
}

UMBER_NOINLINE Str join(Str first, Str second, Str third) {
  return Output().add(first).add(second).add(third).str();
}

}  // namespace umber::text
