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
