#pragma once

#include "base/slice.h"

namespace umber::text {

// Growing text, tuned for the very short pieces that code is made of.
class Output {
 public:
  Output& add(char c) {
    *extend(1) = c;
    return *this;
  }
  Output& add(Str text);
  // The last `decimals` digits follow a point.
  Output& addNumber(u64 value, u32 decimals = 0);
  Output& addSpaces(u32 count);
  // Puts parentheses around all that was added from `start` on.
  void parenthesizeFrom(u32 start);

  void reserve(u32 capacity);
  void truncate(u32 size) { size_ = size; }
  u32 size() const { return size_; }
  bool empty() const { return size_ == 0; }
  // Valid until more is added.
  Str from(u32 start) const { return {data_ + start, size_ - start}; }
  Str str() const { return from(0); }

 private:
  UMBER_INLINE char* extend(u32 count) {
    if (capacity_ - size_ < count) [[unlikely]] {
      reserve(size_ + count);
    }
    size_ += count;
    return data_ + size_ - count;
  }

  char* data_ = nullptr;
  u32 size_ = 0;
  u32 capacity_ = 0;
};

// The three texts as one, in the arena.
Str join(Str first, Str second, Str third = {});

}  // namespace umber::text
