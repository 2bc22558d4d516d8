#include "base/arena.h"

#include <cstdlib>
#include <cstring>

namespace umber {

// Doubly linked, because realloc may move a block in the middle of the list.
struct alignas(8) Arena::Block {
  Block* previous;
  Block* next;

  char* data() { return reinterpret_cast<char*>(this + 1); }
  static Block* of(void* data) { return static_cast<Block*>(data) - 1; }

  static Block* resize(Block* block, size_t bytes) {
    void* memory = std::realloc(block, sizeof(Block) + bytes);
    if (!memory) __builtin_trap();
    return static_cast<Block*>(memory);
  }
};

Arena::~Arena() {
  reset();
  std::free(blocks_);
}

void Arena::reset() {
  Block* kept = kept_ ? Block::of(kept_) : nullptr;
  for (Block* block = blocks_; block;) {
    Block* next = block->next;
    if (block != kept) std::free(block);
    block = next;
  }
  blocks_ = kept;
  zeroesLeft_ = 0;
  bytesHeld_ = kept ? blockBytes_ : 0;
  if (!kept) return;
  *kept = {};
  next_ = kept_;
  end_ = kept_ + blockBytes_;
}

char* Arena::addBlock(size_t bytes) {
  Block* block = Block::resize(nullptr, bytes);
  *block = {.previous = nullptr, .next = blocks_};
  if (blocks_) blocks_->previous = block;
  blocks_ = block;
  bytesHeld_ += bytes;
  return block->data();
}

void* Arena::allocateSlowly(size_t bytes) {
  if (bytes >= min(kLargeBytes, blockBytes_ / 4)) return addBlock(bytes);
  char* data = addBlock(blockBytes_);
  if (!kept_) kept_ = data;
  next_ = data + bytes;
  end_ = data + blockBytes_;
  return data;
}

void* Arena::allocateZeroedSlowly(size_t bytes) {
  constexpr size_t kSharedBytes = 4096;
  if (bytes >= min(kSharedBytes / 4, kLargeBytes)) return std::memset(allocate(bytes), 0, bytes);
  zeroes_ = static_cast<char*>(std::memset(allocate(kSharedBytes), 0, kSharedBytes));
  zeroesLeft_ = kSharedBytes - bytes;
  return zeroes_ + zeroesLeft_;
}

void* Arena::grow(void* memory, size_t oldBytes, size_t newBytes) {
  if (oldBytes < kLargeBytes) {
    void* moved = allocate(newBytes);
    if (oldBytes != 0) std::memcpy(moved, memory, oldBytes);
    return moved;
  }
  Block* block = Block::resize(Block::of(memory), newBytes);
  bytesHeld_ += newBytes - oldBytes;
  (block->previous ? block->previous->next : blocks_) = block;
  if (block->next) block->next->previous = block;
  return block->data();
}

}  // namespace umber
