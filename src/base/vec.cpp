#include "base/vec.h"

namespace umber {
namespace {

size_t checkedBytes(u64 count, size_t elementBytes) {
  const u64 bytes = count * elementBytes;
  if (bytes > 0x7fff'ffff) __builtin_trap();
  return static_cast<size_t>(bytes);
}

}  // namespace

UMBER_NOINLINE void* allocateZeroed(u32 count, size_t elementBytes) {
  if (count == 0) return nullptr;
  return Arena::current().allocateZeroed(checkedBytes(count, elementBytes));
}

UMBER_NOINLINE void VecStorage::growTo(u32 capacity, size_t elementBytes) {
  capacity = max(capacity, max(capacity_ * 2, 8U));
  const size_t bytes = checkedBytes(capacity, elementBytes);
  const size_t oldBytes = capacity_ * elementBytes;
  capacity_ = capacity;
  Arena& arena = Arena::current();
  data_ = oldBytes == 0 ? arena.allocate(bytes) : arena.grow(data_, oldBytes, bytes);
}

UMBER_NOINLINE void VecStorage::resizeZeroed(u32 size, size_t elementBytes) {
  if (size > capacity_) growTo(size, elementBytes);
  if (size > size_) {
    std::memset(static_cast<char*>(data_) + size_ * elementBytes, 0, (size - size_) * elementBytes);
  }
  size_ = size;
}

UMBER_NOINLINE void VecStorage::appendBytes(const void* elements, u32 count, size_t elementBytes) {
  if (count == 0) return;
  if (size_ + count > capacity_) growTo(size_ + count, elementBytes);
  std::memcpy(static_cast<char*>(data_) + size_ * elementBytes, elements, count * elementBytes);
  size_ += count;
}

}  // namespace umber
