// Takes the place of the C library's allocator, in a fifth of its code. Only arenas and the input use the
// heap, and their blocks are few and large, so a first fit in one list is fast enough.
#include <emscripten/heap.h>

#include <cstdlib>
#include <cstring>
#include <new>

#include "base/bytes.h"

// The linker puts it after the data.
extern "C" char __heap_base[];

namespace umber {
namespace {

// What precedes each piece of the heap.
struct alignas(8) Chunk {
  size_t bytes;  // With this header.
  Chunk* next;   // Of a free one.

  static Chunk* of(void* memory) { return static_cast<Chunk*>(memory) - 1; }
  void* after(size_t offset) { return reinterpret_cast<char*>(this) + offset; }

  void joinNextIfAdjacent() {
    if (after(bytes) != next) return;
    bytes += next->bytes;
    next = next->next;
  }
};

// By address, and no two are adjacent.
Chunk* freeChunks = nullptr;
char* heapEnd = __heap_base;

// It leaves the contents as they are.
void release(Chunk* chunk) {
  Chunk* before = nullptr;
  Chunk** link = &freeChunks;
  for (; *link && *link < chunk; link = &before->next) before = *link;
  chunk->next = *link;
  *link = chunk;
  chunk->joinNextIfAdjacent();
  if (before) before->joinNextIfAdjacent();
}

// The link to a free chunk of at least this size, for which the heap may grow. Null if it cannot.
Chunk** findRoom(size_t bytes) {
  size_t lacking = bytes;
  for (Chunk** link = &freeChunks; *link; link = &(*link)->next) {
    Chunk* const chunk = *link;
    if (chunk->bytes >= bytes) return link;
    if (chunk->after(chunk->bytes) == heapEnd) lacking -= chunk->bytes;
  }
  // `loadStartOf` reads up to kLanes bytes past the end of a text.
  const auto needed = reinterpret_cast<uintptr_t>(heapEnd) + lacking + kLanes;
  if (needed > emscripten_get_heap_size() && !emscripten_resize_heap(needed)) return nullptr;
  release(new (heapEnd) Chunk{lacking, nullptr});
  heapEnd += lacking;
  return findRoom(bytes);
}

// New memory that starts with the `kept` bytes at `old`, which may lie within it.
void* claim(size_t size, const void* old, size_t kept) {
  if (size > INT32_MAX / 2) return nullptr;
  const auto bytes = static_cast<size_t>(roundUp(sizeof(Chunk), sizeof(Chunk) + size));
  Chunk** const link = findRoom(bytes);
  if (!link) return nullptr;
  Chunk* const chunk = *link;
  if (kept != 0) std::memmove(chunk + 1, old, kept);
  *link = chunk->bytes == bytes ? chunk->next
                                : new (chunk->after(bytes)) Chunk{chunk->bytes - bytes, chunk->next};
  chunk->bytes = bytes;
  return chunk + 1;
}

}  // namespace
}  // namespace umber

extern "C" {

void* malloc(size_t size) { return umber::claim(size, nullptr, 0); }

void free(void* memory) {
  if (memory) umber::release(umber::Chunk::of(memory));
}

// The old memory is released first, so that it can grow in place. After that there is no way back.
void* realloc(void* memory, size_t size) {
  using namespace umber;
  if (!memory) return claim(size, nullptr, 0);
  const size_t kept = min(size, Chunk::of(memory)->bytes - sizeof(Chunk));
  release(Chunk::of(memory));
  void* const moved = claim(size, memory, kept);
  if (!moved) __builtin_trap();
  return moved;
}
}
