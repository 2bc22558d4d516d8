// All of the compiler's memory comes from the thread's current arena and is released at once.
// The arena is ambient, so that containers are three words and no constructor passes it along.
#pragma once

#include <new>
#include <type_traits>

#include "base/basics.h"

namespace umber {

class Arena {
 public:
  Arena() = default;
  // Smaller blocks waste less in an arena that is kept.
  explicit Arena(size_t blockBytes) : blockBytes_(blockBytes) {}
  Arena(const Arena&) = delete;
  Arena& operator=(const Arena&) = delete;
  ~Arena();

  static Arena& current() { return *current_; }

  // Uninitialized, and aligned for any of the compiler's types.
  void* allocate(size_t bytes) {
    bytes = (bytes + kAlignment - 1) & ~(kAlignment - 1);
    if (bytes >= kLargeBytes || bytes > static_cast<size_t>(end_ - next_)) return allocateSlowly(bytes);
    void* memory = next_;
    next_ += bytes;
    return memory;
  }

  // The same, with every byte zero. A call of memset leaves WebAssembly, so small pieces share one.
  void* allocateZeroed(size_t bytes) {
    bytes = (bytes + kAlignment - 1) & ~(kAlignment - 1);
    if (bytes > zeroesLeft_) return allocateZeroedSlowly(bytes);
    return zeroes_ + (zeroesLeft_ -= bytes);
  }

  // Enlarges an allocation of `oldBytes`, which may move. A large one leaves no copy behind.
  void* grow(void* memory, size_t oldBytes, size_t newBytes);

  // Frees everything, but keeps one block so that the next small job never calls malloc.
  void reset();

  size_t bytesHeld() const { return bytesHeld_; }

 private:
  friend class ArenaScope;
  struct Block;

  static constexpr size_t kAlignment = 8;
  static constexpr size_t kBlockBytes = size_t{1} << 20;
  // An allocation of this size has a block to itself. AddressSanitizer sees only the edges of blocks.
#if defined(UMBER_SANITIZE)
  static constexpr size_t kLargeBytes = 1;
#else
  static constexpr size_t kLargeBytes = kBlockBytes / 4;
#endif

  void* allocateSlowly(size_t bytes);
  void* allocateZeroedSlowly(size_t bytes);
  char* addBlock(size_t bytes);

  static inline thread_local constinit Arena* current_ = nullptr;

  char* next_ = nullptr;
  char* end_ = nullptr;
  char* zeroes_ = nullptr;
  size_t zeroesLeft_ = 0;
  Block* blocks_ = nullptr;
  char* kept_ = nullptr;
  size_t blockBytes_ = kBlockBytes;
  size_t bytesHeld_ = 0;
};

// Makes an arena current for its own lifetime.
class ArenaScope {
 public:
  explicit ArenaScope(Arena& arena) : outer_(Arena::current_) { Arena::current_ = &arena; }
  ArenaScope(const ArenaScope&) = delete;
  ArenaScope& operator=(const ArenaScope&) = delete;
  ~ArenaScope() { Arena::current_ = outer_; }

 private:
  Arena* outer_;
};

// A new object in the current arena. No destructor will run.
template <class T, class... Arguments>
T* make(Arguments&&... arguments) {
  static_assert(std::is_trivially_destructible_v<T>);
  return new (Arena::current().allocate(sizeof(T))) T{static_cast<Arguments&&>(arguments)...};
}

}  // namespace umber
