#pragma once

#include "base/slice.h"

namespace umber {

// The part of Vec that does not depend on the element type, so that it is compiled once.
class VecStorage {
 protected:
  // Hot code inlines it, and cold code calls it.
  void* addRoomForOne(size_t elementBytes) {
    if (size_ == capacity_) [[unlikely]] {
      growTo(size_ + 1, elementBytes);
    }
    return static_cast<char*>(data_) + size_++ * elementBytes;
  }
  void growTo(u32 capacity, size_t elementBytes);
  void resizeZeroed(u32 size, size_t elementBytes);
  void appendBytes(const void* elements, u32 count, size_t elementBytes);

  void* data_ = nullptr;
  u32 size_ = 0;
  u32 capacity_ = 0;
};

// A growable array in the current arena. Copies share their elements, and growth invalidates
// copies, slices and references.
template <class T>
class Vec : private VecStorage {
 public:
  T* data() { return static_cast<T*>(data_); }
  const T* data() const { return static_cast<const T*>(data_); }
  u32 size() const { return size_; }
  bool empty() const { return size_ == 0; }
  T* begin() { return data(); }
  T* end() { return data() + size_; }
  const T* begin() const { return data(); }
  const T* end() const { return data() + size_; }
  T& operator[](u32 i) { return slice()[i]; }
  const T& operator[](u32 i) const { return slice()[i]; }
  T& back() { return slice().back(); }
  const T& back() const { return slice().back(); }

  Slice<T> slice() { return {data(), size_}; }
  Slice<const T> slice() const { return {data(), size_}; }
  operator Slice<const T>() const { return slice(); }

  UMBER_INLINE T& push(T element) {
    static_assert(std::is_trivially_copyable_v<T>);
    return *new (addRoomForOne(sizeof(T))) T(element);
  }
  // For a loop that must make no call. The caller has made room.
  UMBER_INLINE T& pushReserved(T element) { return *new (extendReserved(1)) T(element); }

  // Room for `count` more elements, which the caller must write. It may scribble on `spare` more.
  UMBER_INLINE T* extend(u32 count, u32 spare = 0) {
    if (size_ + count + spare > capacity_) [[unlikely]] {
      growTo(size_ + count + spare, sizeof(T));
    }
    return extendReserved(count);
  }
  UMBER_INLINE T* extendReserved(u32 count) {
    UMBER_CHECK(size_ + count <= capacity_);
    T* const room = end();
    size_ += count;
    return room;
  }

  T pop() {
    UMBER_CHECK(!empty());
    return data()[--size_];
  }
  void append(Slice<const T> elements) { appendBytes(elements.data(), elements.size(), sizeof(T)); }
  UMBER_INLINE void reserve(u32 capacity) {
    if (capacity > capacity_) growTo(capacity, sizeof(T));
  }
  // New elements have every byte zero.
  void resize(u32 size) { resizeZeroed(size, sizeof(T)); }
  void truncate(u32 size) {
    UMBER_CHECK(size <= size_);
    size_ = size;
  }
  void clear() { size_ = 0; }
};

}  // namespace umber
