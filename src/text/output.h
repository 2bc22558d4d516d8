#pragma once

#include "base/bytes.h"
#include "base/slice.h"

namespace umber::text {

// Growing text, tuned for the very short pieces that code is made of.
class Output {
 public:
  Output& add(char c) {
    *extend(1) = c;
    return *this;
  }
  void addPair(char first, char second) {
    char* const room = extend(2);
    room[0] = first;
    room[1] = second;
  }
  // An operator of one or two characters, with a space on each side.
  void addSpaced(Str symbol) {
    char* const room = extend(static_cast<u32>(symbol.size()) + 2);
    room[0] = room[symbol.size() + 1] = ' ';
    room[1] = symbol.front();
    room[symbol.size()] = symbol.back();
  }
  UMBER_INLINE Output& add(Str text) { return addBytes(text.data(), static_cast<u32>(text.size())); }
  // The same in more code, for the few places that write most of the text.
  UMBER_INLINE Output& addOften(Str text) {
    if (text.size() > kLanes) return add(text);
    storeBytes(extend(static_cast<u32>(text.size())), loadStartOf(text.data(), text.size()));
    return *this;
  }
  // Adds what comes before a pattern's next `$` or `@`, or its end, and returns that place.
  const char* addUpToField(const char* pattern);
  // The last `decimals` digits, of which there are at most 20, follow a point.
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
  // WebAssembly passes a Str through memory, and these two in registers.
  Output& addBytes(const char* bytes, u32 count);

  // There is room for kLanes more bytes after them.
  UMBER_INLINE char* extend(u32 count) {
    if (size_ + count + kLanes > capacity_) [[unlikely]] {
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
