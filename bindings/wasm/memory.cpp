// An engine leaves WebAssembly for each `memory.copy` and `memory.fill`, which costs more than moving a few
// hundred bytes does. So the core is compiled without them, and calls these.
#include <cstddef>

#include "base/bytes.h"

namespace {

using namespace umber;

constexpr size_t kBulkBytes = 256;

// Whether the engine would be slower.
constexpr bool isShort(size_t size) { return size - kLanes <= kBulkBytes; }

}  // namespace

extern "C" {

void* memmove(void* to, const void* from, size_t size) { return __builtin_memmove(to, from, size); }

void* memcpy(void* destination, const void* source, size_t size) {
  char* const to = static_cast<char*>(destination);
  const char* const from = static_cast<const char*>(source);
  if (!isShort(size)) return __builtin_memcpy(to, from, size);
  for (size_t done = 0; done < size - kLanes; done += kLanes) storeBytes(to + done, loadBytes(from + done));
  storeBytes(to + size - kLanes, loadBytes(from + size - kLanes));
  return to;
}

void* memset(void* destination, int value, size_t size) {
  char* const to = static_cast<char*>(destination);
  if (!isShort(size)) return __builtin_memset(to, value, size);
  const Bytes bytes = Bytes{} + static_cast<u8>(value);
  for (size_t done = 0; done < size - kLanes; done += kLanes) storeBytes(to + done, bytes);
  storeBytes(to + size - kLanes, bytes);
  return to;
}

}  // extern "C"
