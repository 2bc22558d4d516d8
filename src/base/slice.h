#pragma once

#include <cstring>

#include "base/arena.h"
#include "base/check.h"

namespace umber {

// A view of consecutive elements.
template <class T>
class Slice {
 public:
  constexpr Slice() = default;
  constexpr Slice(T* data, u32 size) : data_(data), size_(size) {}
  template <size_t N>
  constexpr Slice(T (&array)[N]) : data_(array), size_(N) {}
  constexpr operator Slice<const T>() const { return {data_, size_}; }

  constexpr T* data() const { return data_; }
  constexpr u32 size() const { return size_; }
  constexpr bool empty() const { return size_ == 0; }
  constexpr T* begin() const { return data_; }
  constexpr T* end() const { return data_ + size_; }
  constexpr T& operator[](u32 i) const {
    UMBER_CHECK(i < size_);
    return data_[i];
  }
  constexpr T& back() const { return (*this)[size_ - 1]; }
  constexpr Slice first(u32 count) const {
    UMBER_CHECK(count <= size_);
    return {data_, count};
  }
  constexpr Slice from(u32 start) const {
    UMBER_CHECK(start <= size_);
    return {data_ + start, size_ - start};
  }

 private:
  T* data_ = nullptr;
  u32 size_ = 0;
};

// As memcpy, whose call leaves WebAssembly. That costs more than copying a short piece in overlapping words.
UMBER_INLINE void copyBytes(char* to, const char* from, size_t size) {
  if (size > 16) {
    std::memcpy(to, from, size);
  } else if (size >= 4) {
    const size_t second = size >= 8 ? 4 : 0;
    std::memcpy(to, from, 4);
    std::memcpy(to + second, from + second, 4);
    std::memcpy(to + size - 4 - second, from + size - 4 - second, 4);
    std::memcpy(to + size - 4, from + size - 4, 4);
  } else if (size != 0) {
    to[0] = from[0];
    to[size / 2] = from[size / 2];
    to[size - 1] = from[size - 1];
  }
}

// Most lists of operands are short, and a loop over them would be mispredicted. Returns the end of the copy.
template <class T>
UMBER_INLINE T* copyFew(T* to, const T* from, u32 count) {
  if (count - 1 < 4) {
    to[0] = from[0];
    to[(count - 1) / 2] = from[(count - 1) / 2];
    to[count / 2] = from[count / 2];
    to[count - 1] = from[count - 1];
  } else {
    for (u32 i = 0; i < count; i++) to[i] = from[i];
  }
  return to + count;
}

// Arena memory for `count` elements, every byte zero.
void* allocateZeroed(u32 count, size_t elementBytes);

template <class T>
Slice<T> makeSlice(u32 count) {
  return {static_cast<T*>(allocateZeroed(count, sizeof(T))), count};
}

template <class T>
Slice<std::remove_const_t<T>> copySlice(Slice<T> source) {
  auto* data = static_cast<std::remove_const_t<T>*>(Arena::current().allocate(source.size() * sizeof(T)));
  for (u32 i = 0; i < source.size(); i++) data[i] = source[i];
  return {data, source.size()};
}

}  // namespace umber
